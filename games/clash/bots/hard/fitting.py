"""Fits weights.json to `normal`'s matches with the starter decks.

    python -m games.clash.bots.hard.fitting [MATCHES]

Run it after changing `features` or `normal`. It needs numpy, which the server does not.
"""

import sys
from collections.abc import Iterable, Iterator
from random import Random

import numpy as np

from decks.cards.starter_sets import starter_set
from decks.clash import LANGUAGE
from games.clash.bots.hard import candidates
from games.clash.bots.hard.evaluation import NAMES, WEIGHTS_FILE, measures
from games.clash.bots.hard.plans import Plan
from games.clash.bots.normal import economy, turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules.interface import ClashRules
from games.clash.rules.options import ClashOptions
from games.engine.bots.networks.descent import as_saved, save
from games.engine.bots.networks.training import Match, Settings, Turn, train
from games.engine.dice import SEED_BYTES
from games.engine.log import Log
from games.engine.rules import Entrant

MATCHES = 9_900
TABLES = (*[("annihilation", 2)] * 7, *[("hero_battle", 2)] * 3, ("annihilation", 4))
"""The modes and numbers of seats, in rotation."""
SETTINGS = Settings(units=48, epochs=20, decay=0.3, trace=0.5)
EXPLORATION = (0.1, 0.3, 0.5)
"""Each player plays one of these shares of turns by a random plan, so that positions which
`normal` avoids are seen."""
PATIENCE = 16
"""Rounds for each seat, after which a match is cut off: long stand-offs would outweigh the rest."""


def record(table: ImaginedTable, random: Random) -> Match:
    state, seen, plan = table.state, [], Plan()
    shares = [random.choice(EXPLORATION) for _ in state.players]
    while not state.outcome:
        features = np.array(measures(table), np.float32)
        seen.append(Turn(features, state.living(state.active), plan != Plan()))
        if state.round > PATIENCE * len(state.players):
            break
        plan = _random_plan(table, random) if random.random() < shares[state.active] else Plan()
        if not state.outcome:
            turns.play(table, plan.moves(table))
    return Match(seen, state.outcome.winner if state.outcome and plan == Plan() else None)


def _random_plan(table: ImaginedTable, random: Random) -> Plan:
    """Plays as `normal` up to some part of the turn, and departs from it there if it can."""
    turns.play(table, economy.production(table))
    first = random.randrange(len(candidates.PARTS))
    for place, part in enumerate(candidates.PARTS):
        if table.state.outcome:
            break
        if place >= first and (others := [*part.others(Plan(), table)]):
            return random.choice(others)
        if part is not candidates.PARTS[-1]:
            turns.play(table, part.moves(Plan(), table))
    return Plan()


def self_play(numbers: Iterable[int]) -> Iterator[Match]:
    starters, options = starter_set(LANGUAGE), ClashOptions.for_new_match()
    rules = {mode: ClashRules(starters.cards, mode, options) for mode in dict(TABLES)}
    for number in numbers:
        random, (mode, seats) = Random(f"fitting {number}"), TABLES[number % len(TABLES)]
        entrants = [Entrant("", s.deck) for s in random.choices(starters.decks_for(mode), k=seats)]
        state = rules[mode].start(entrants, random.randbytes(SEED_BYTES), Log())
        yield record(ImaginedTable(rules[mode], state), random)


def main() -> None:
    matches = [*self_play(range(int(sys.argv[1]) if sys.argv[1:] else MATCHES))]
    save(as_saved(*train(matches, SETTINGS), NAMES), WEIGHTS_FILE)


if __name__ == "__main__":
    main()
