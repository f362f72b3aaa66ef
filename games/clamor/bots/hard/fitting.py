"""Fit `weights.json` to duels with the starter decks, played by `rollout_policy`.

    python -m games.clamor.bots.hard.fitting [DUELS]

Run it after changing `features` or `rollout_policy`. It needs numpy, which the server does not.
"""

import json
import sys
from random import Random

import numpy as np

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from games.clamor.bots import rollout_policy
from games.clamor.bots.fights import armies
from games.clamor.bots.hard import evaluation
from games.clamor.bots.hard.rollouts import ends_turn
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import ClamorOptions
from games.engine.bots.fitting import Duel, Numbers, fit
from games.engine.bots.random_bot import random_answer
from games.engine.dice import SEED_BYTES
from games.engine.log import Log
from games.engine.rules import Entrant

DUELS = 4000
EXPLORATION = 0.06
"""The share of answers made at random, so that the fit also sees positions the policy avoids."""
TRACE = 0.6
"""How far a turn is judged by the turns after the next, as in TD(lambda)."""
PASSES = 20


def record(rules: ClamorRules, state: ClamorState, random: Random) -> Duel | None:
    seen, movers = [], []
    while state.outcome is None:
        if rules.step_due(state):
            rules.step(state, Log())
            continue
        prompt, table = rules.prompts(state)[0], rules.table(state)
        explores = (
            prompt.kind in ("main", "attack", "block", "block_boss")
            and random.random() < EXPLORATION
        )
        picks = random_answer(prompt, random) if explores else rollout_policy.answer(table, prompt)
        if ends_turn(picks):
            movers.append(1 - state.active)
            seen.append(
                evaluation.duel(table, armies(table, lasting=True), movers[-1], state.active)
            )
        rules.apply(state, prompt, picks, Log())
    winner = state.outcome.winner
    return None if winner is None else Duel(np.array(seen), movers, winner)


def self_play(duels: int) -> list[Duel]:
    starters, random = starter_set(LANGUAGE), Random("fitting")
    rules, records = ClamorRules(starters.cards, None, ClamorOptions.for_new_match()), []
    for _ in range(duels):
        # With one deck on both sides, no feature is credited with the strength of a deck.
        entrants = [Entrant("", random.choice(starters.decks).deck)] * 2
        state = rules.start(entrants, random.randbytes(SEED_BYTES), Log())
        state.lingers = True
        records.append(record(rules, state, random))
    return [found for found in records if found]


def save(weights: Numbers) -> None:
    tempo, *rest = (round(weight, 3) for weight in weights.tolist())
    pairs = zip(evaluation.NAMES, rest, rest[len(evaluation.NAMES) :], strict=False)
    fitted = {evaluation.TEMPO: tempo} | {
        name: [first, 0 - second] for name, first, second in pairs
    }
    lines = ",\n".join(f'  "{name}": {json.dumps(weight)}' for name, weight in fitted.items())
    evaluation.WEIGHTS_FILE.write_text(f"{{\n{lines}\n}}\n")


def main() -> None:
    duels = self_play(int(sys.argv[1]) if sys.argv[1:] else DUELS)
    save(fit(duels, trace=TRACE, passes=PASSES))


if __name__ == "__main__":
    main()
