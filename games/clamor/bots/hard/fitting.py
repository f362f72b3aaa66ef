"""Fit `weights.json` to matches of `self_play`.

    python -m games.clamor.bots.hard.fitting [MATCHES]

Run it after changing `features`, `traits` or `rollout_policy`. It needs numpy, which the server
does not.
"""

import json
import sys
from random import Random

import numpy as np

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from games.clamor.bots.hard import evaluation, self_play
from games.clamor.bots.hard.features import NAMES, features
from games.clamor.bots.hard.training import UNITS, Match, Samples, Turn, Weights, train
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.table import ClamorOptions

MATCHES = 26_400
_STEPS = 500
"""The weights of a standardised feature are saved as whole numbers of so many to the unit."""


def record(count: int) -> list[Match]:
    """So many matches, less any that are drawn."""
    rules = ClamorRules(starter_set(LANGUAGE).cards, None, ClamorOptions.for_new_match())
    matches = []
    for number in range(count):
        random = Random(f"fitting {number}")
        state = self_play.deal(rules, number, random)
        table = rules.table(state)
        turns = [
            Turn(np.array(features(table), np.float32), state.living(state.active + 1), explored)
            for explored in self_play.turn_ends(rules, state, random)
        ]
        if state.outcome and state.outcome.winner is not None:
            matches.append(Match(turns, state.outcome.winner))
    return matches


def as_saved(weights: Weights, samples: Samples) -> dict[str, list[float]]:
    """For features as they come: the means go into the biases, and the spreads into divisors."""
    steps = np.rint(weights.inputs * _STEPS).astype(int)
    shifts = (samples.means / samples.spreads) @ steps / _STEPS
    biases = weights.biases - shifts[:UNITS] - shifts[UNITS:-1]
    rows = zip(NAMES, samples.spreads.tolist(), steps.tolist(), strict=True)
    return {
        evaluation.BIASES: [round(bias, 4) for bias in biases.tolist()],
        evaluation.OUTPUTS: [round(weight, 4) for weight in weights.outputs.tolist()],
        **{name: [round(spread * _STEPS, 3), *row] for name, spread, row in rows},
    }


def save(fitted: dict[str, list[float]]) -> None:
    lines = (f'"{name}":{json.dumps(row, separators=(",", ":"))}' for name, row in fitted.items())
    evaluation.WEIGHTS_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def main() -> None:
    samples = Samples(record(int(sys.argv[1]) if sys.argv[1:] else MATCHES))
    save(as_saved(train(samples), samples))


if __name__ == "__main__":
    main()
