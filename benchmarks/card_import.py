"""How long importing 5,000 new cards takes beside 500, in each form of file, over HTTP.

`text` is a designer's own CSV, in which no two cards share their rules text. The texts are random
ones from the whole grammar, which take minutes to make, so that form has one round.

The server is the embedded default. Each import goes to the same catalogue: the tables are
put back as they were before the next.
"""

import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from tests.harness.player import Player
from tests.harness.server import Server

SIZES = (500, 5_000)
FORMS = ("json", "csv", "xlsx", "text")
ROUNDS = 3
SET_UP = """
from pathlib import Path
from accounts.models import User
from benchmarks.card_import import write_files
User.objects.filter(username={name!r}).update(is_staff=True, is_superuser=True)
write_files(Path({folder!r}))
"""


def write_files(folder: Path) -> None:
    """Renamed copies of Clamor's deck cards, abilities and all. It needs Django to be set up."""
    from msgspec.structs import replace

    from decks.cards.catalogue import Catalogue, Printing, current_catalogue
    from decks.studio.exporting import export_cards

    current = current_catalogue("clamor")
    originals = [x.card for x in current.listings.values() if x.facets.in_decks]
    tokens = {k: p for k, p in current.printings.items() if p.card.kind == "token"}
    for size in SIZES:
        copies = {
            f"copy-{number}": Printing(replace(card, key=f"copy-{number}", name=f"Copy {number}"))
            for number, card in enumerate(islice(cycle(originals), size))
        }
        catalogue = Catalogue(current.release, current.language, tokens | copies)
        for form in FORMS[:-1]:
            (folder / f"{size}.{form}").write_bytes(export_cards(catalogue, form))


def write_own_sheet(file: Path, size: int, seed: int) -> None:
    command = [sys.executable, "-m", "tests.games.clamor.random_texts", str(size), str(seed)]
    file.write_bytes(subprocess.run(command, check=True, capture_output=True).stdout)


def time_import(designer: Player, file: Path, size: int) -> float:
    began = time.perf_counter()
    reply = designer.http.post("studio/clamor/import/", files={"file": file.read_bytes()})
    seconds = time.perf_counter() - began
    if len(reply.raise_for_status().json()["changes"]) != size:
        raise RuntimeError(f"{file.name} did not add {size} cards.")
    return seconds


def forget_copies(database: Path) -> None:
    with closing(sqlite3.connect(database, timeout=30)) as connection, connection:
        copies = "SELECT id FROM decks_card WHERE key LIKE 'copy-%'"
        for table in ("decks_draftentry", "decks_historyentry", "decks_cardrevision"):
            connection.execute(f"DELETE FROM {table} WHERE card_id IN ({copies})")
        connection.execute(f"DELETE FROM decks_card WHERE id IN ({copies})")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, Server(folder := Path(name)) as server:
        designer = Player(server.url)
        set_up = SET_UP.format(name=designer.name, folder=name)
        server.manage("shell", "-c", set_up).check_returncode()
        for form in FORMS:
            times: dict[int, list[float]] = {size: [] for size in SIZES}
            for seed, size in enumerate(SIZES * (1 if form == "text" else ROUNDS)):
                if form == "text":
                    write_own_sheet(folder / f"{size}.{form}", size, seed)
                times[size].append(time_import(designer, folder / f"{size}.{form}", size))
                forget_copies(folder / "data" / "bellpost.sqlite3")
            small, large = (median(times[size]) for size in SIZES)
            print(
                f"{form}: {SIZES[0]} cards in {small:.2f} s, {SIZES[1]:,} in {large:.2f} s, "
                f"{large / small:.1f} times as long"
            )


if __name__ == "__main__":
    main()
