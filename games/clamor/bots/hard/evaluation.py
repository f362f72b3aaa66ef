"""A seat's chance of winning as a turn ends, from a small network that `fitting` trains."""

import json
from functools import cache
from pathlib import Path

from games.clamor.bots.hard.features import NAMES, features
from games.clamor.rules.table import Table
from games.engine.bots.networks.evaluator import Evaluator

WEIGHTS_FILE = Path(__file__).with_name("weights.json")


@cache
def _network() -> Evaluator:
    """Read on first use, so that `fitting` can run while the file does not match the features."""
    return Evaluator(json.loads(WEIGHTS_FILE.read_text()), NAMES)


def chance(table: Table, seat: int, doubt: float = 1) -> float:
    """`doubt` divides the log odds."""
    state = table.state
    if state.outcome or seat in state.fallen:
        winner = state.outcome and state.outcome.winner
        return 1 if winner == seat else 0 if seat in state.fallen or winner is not None else 0.5
    place = state.living(state.active + 1).index(seat)
    return 1 / (1 + _network().odds_against(features(table), place, doubt))
