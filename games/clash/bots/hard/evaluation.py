"""How a position stands as a turn begins, by a small network that `fitting` trains."""

import json
from functools import cache
from math import log, log1p
from pathlib import Path

from msgspec.structs import astuple

from games.clash.bots.hard.features import Features, features
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.engine.bots.networks.evaluator import Evaluator

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
NAMES = Features.__struct_fields__


def log_odds(table: ImaginedTable, seat: int) -> float:
    """Of the seat's winning."""
    place = table.state.living(table.state.active).index(seat)
    return -log(_network().odds_against(measures(table), place, 1))


def measures(table: ImaginedTable) -> list[list[float]]:
    """For each living player, from the active one on.

    They are on a log scale, so that armies compare by their ratio and a huge one is no surprise.
    """
    seats = table.state.living(table.state.active)
    return [[*map(log1p, astuple(features(table, seat)))] for seat in seats]


@cache
def _network() -> Evaluator:
    return Evaluator(json.loads(WEIGHTS_FILE.read_text()), NAMES)
