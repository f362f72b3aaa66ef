"""Adds a generation of frozen fixtures: `python -m tests.upgrades.freeze NAME`."""

import os
import re
import shutil
import sys
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.test.utils import setup_test_environment
from django.utils import timezone

from tests.upgrades.generations import DATABASE, FROZEN, KNOWN, SNAPSHOTS, SUMS, sums_of, write


def freeze(name):
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,39}", name):
        sys.exit("Name the generation with up to 40 small letters, digits, dots and hyphens.")
    if (FROZEN / name).exists():
        sys.exit(f"The generation {name} exists, and is never made again. Give a new name.")
    with TemporaryDirectory() as scratch:
        _use_a_new_database(Path(scratch, "data"))
        (folder := Path(scratch, name)).mkdir()
        _fill(folder)
        shutil.copytree(folder, FROZEN / name)
    print(f"Froze {FROZEN / name}. Commit it.")


def _use_a_new_database(folder):
    for setting in [s for s in os.environ if s.startswith(("BELLPOST_", "DATABASE_", "REDIS_"))]:
        del os.environ[setting]
    os.environ["BELLPOST_DATA_DIR"] = str(folder)
    os.environ["BELLPOST_SECRET_KEY"] = "the-key-of-the-frozen-fixtures-and-of-no-real-server"
    os.environ["BELLPOST_RATE_LIMITS"] = "off"
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    setup_test_environment()
    call_command("prepare", stdout=StringIO())


def _fill(folder):
    from games.registry import GAMES
    from tests.upgrades.club import found_club
    from tests.upgrades.positions import find_positions
    from tests.upgrades.season import hold_season

    known = found_club()
    season = hold_season(known["tokens"])
    write(folder / KNOWN, known | {"season": season, "made_at": timezone.now()})
    call_command("backup", str(folder / DATABASE))
    write(folder / SNAPSHOTS, {game: find_positions(game) for game in GAMES})
    (folder / SUMS).write_text(sums_of(folder))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    freeze(sys.argv[1])
