"""Fit `hard`'s three networks to matches of `self_play`.

    python -m games.clamor.bots.hard.fitting [MATCHES]

The evaluation is fitted to matches between the policy's networks as they are, and then they are
fitted to it. Run it after changing `features`, `traits` or `rollout_policy`. After changing
`move_features`, first give each new feature a row of a 1 and zeros in the policy's files. It
needs numpy, which the server does not.
"""

import sys
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from games.clamor.bots.hard import evaluation, fitted_policy, move_training, self_play
from games.clamor.bots.hard.features import NAMES, features
from games.clamor.bots.hard.move_trials import Trial, trials
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import ClamorOptions
from games.engine.bots.networks.descent import as_saved, save
from games.engine.bots.networks.training import Match, Settings, Turn, train

MATCHES = 30_000
SETTINGS = Settings(units=48, epochs=16, decay=0.3, trace=0.4)
FOR_THE_POLICY = 0.08
"""As a share of `MATCHES`, the further matches whose moves are tried out."""


def record(numbers: Iterable[int]) -> Iterator[Match]:
    """Less any that are drawn."""
    for rules, state, random in _deals(numbers):
        table = rules.table(state)
        turns = [
            Turn(np.array(features(table), np.float32), state.living(state.active + 1), explored)
            for explored in self_play.turn_ends(rules, state, random)
        ]
        if state.outcome and state.outcome.winner is not None:
            yield Match(turns, state.outcome.winner)


def try_moves(numbers: Iterable[int]) -> dict[str, list[Trial]]:
    """For each network of the policy."""
    found: dict[str, list[Trial]] = {name: [] for name in fitted_policy.NAMES}
    for rules, state, random in _deals(numbers):
        for answer in self_play.answers(rules, state, random):
            for name, trial in trials(rules, state, answer.prompt, random):
                found[name].append(trial)
    return found


def _deals(numbers: Iterable[int]) -> Iterator[tuple[ClamorRules, ClamorState, Random]]:
    rules = ClamorRules(starter_set(LANGUAGE).cards, None, ClamorOptions.for_new_match())
    for number in numbers:
        random = Random(f"fitting {number}")
        yield rules, self_play.deal(rules, number, random), random


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else MATCHES
    save(as_saved(*train([*record(range(count))], SETTINGS), NAMES), evaluation.WEIGHTS_FILE)
    for name, found in try_moves(range(count, round(count * (1 + FOR_THE_POLICY)))).items():
        fitted = as_saved(*move_training.train(found), fitted_policy.NAMES[name])
        save(fitted, fitted_policy.FOLDER / f"{name}.json")


if __name__ == "__main__":
    main()
