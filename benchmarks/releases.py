"""What a look at a match costs with 70 releases of 5,000 cards in play, beside one release.

Each release changes ten cards and has a match of its own. Two web processes serve the same
database: one is asked only about the first match, and the other about all 70 in turn.
"""

import argparse
from collections.abc import Sequence
from itertools import cycle, islice
from statistics import median

import psutil

from benchmarks.databases import django_on_postgres
from benchmarks.production import production
from tests.harness.player import Json, Player
from tests.harness.server import Server

CARDS, CHANGED, ROUNDS, LOOKS = 5_000, 10, 5, 350


def release(game: str, number: int) -> None:
    """The first fills the game up with renamed copies of its deck cards."""
    from msgspec.structs import replace

    from decks.cards.catalogue import current_catalogue
    from decks.studio.publishing import release_cards

    current = current_catalogue(game)
    originals = [each.card for each in current.listings.values() if each.facets.in_decks]
    if number:
        changed = originals[number * CHANGED :][:CHANGED]
        cards = [replace(card, flavor=f"Reprinted in set {number}.") for card in changed]
    else:
        copied = enumerate(islice(cycle(originals), CARDS - len(current.cards)))
        cards = [replace(card, key=f"copy-{n}", name=f"Copy {n}") for n, card in copied]
    release_cards(game, cards, note="")


def web_process(server: Server) -> psutil.Process:
    return next(
        child
        for child in psutil.Process().children(recursive=True)
        if any(open_.laddr.port == server.port for open_ in child.net_connections())
        and any(open_.status == psutil.CONN_LISTEN for open_ in child.net_connections())
    )


def cpu_of_a_look(server: Server, host: Player, matches: Sequence[Json], looks: int) -> float:
    """In milliseconds."""
    process = web_process(server)
    before = sum(process.cpu_times()[:2])
    for match in islice(cycle(matches), looks):
        host.http.get(f"{server.url}/api/v1/matches/{match['id']}/").raise_for_status()
    return float(1_000 * (sum(process.cpu_times()[:2]) - before) / looks)


def measure(url: str, game: str, mode: str | None, releases: int) -> None:
    with production(url, 1, BELLPOST_RATE_LIMITS="off") as many:
        host, guest, matches = Player(many.url), Player(many.url), []
        for number in range(releases):
            release(game, number)
            matches.append(guest.join(host.host(game, {"user": guest.name}, mode=mode)))
        with production(url, 1, BELLPOST_RATE_LIMITS="off") as one:
            cpu_of_a_look(one, host, matches[:1], 1)
            rounds = [
                (
                    cpu_of_a_look(one, host, matches[:1], LOOKS),
                    cpu_of_a_look(many, host, matches, LOOKS),
                )
                for _ in range(ROUNDS)
            ]
            single, several = (median(side) for side in zip(*rounds, strict=True))
            sizes = [web_process(server).memory_info().rss / 1e6 for server in (many, one)]
            first = cpu_of_a_look(one, host, matches[1:], releases - 1)
            print(
                f"{game}: a look takes {several:.1f} ms of CPU against {single:.1f}, "
                f"{median(b / a for a, b in rounds):.2f} times; the process has {sizes[0]:.0f} MB "
                f"against {sizes[1]:.0f}; a process's first look at a release takes {first:.0f} ms"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--releases", type=int, default=70)
    options = parser.parse_args()
    with django_on_postgres() as postgres:
        for game, mode in (("clamor", None), ("clash", "annihilation")):
            measure(postgres.url, game, mode, options.releases)


if __name__ == "__main__":
    main()
