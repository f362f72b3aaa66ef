"""Fits weights.json to the outcomes of `normal`'s duels with the starter decks.

    python -m games.clash.bots.hard.fitting

It takes a minute or two and needs numpy, which requirements-dev.txt lists.
"""

from pathlib import Path
from random import Random

import numpy as np
from msgspec.structs import astuple

from decks.cards.starter_sets import starter_set
from decks.clash import LANGUAGE
from games.clash.bots.hard import candidates
from games.clash.bots.hard.evaluation import WEIGHTS, Features, features
from games.clash.bots.normal import turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules.interface import ClashRules
from games.clash.rules.options import ClashOptions
from games.engine.bots.fitting import Duel, fit
from games.engine.dice import SEED_BYTES
from games.engine.log import Log
from games.engine.rules import Entrant

DUELS = 800
EXPLORATION = 0.2
"""The share of turns played by a random plan, so that positions which `normal` avoids are seen."""
LONGEST = 30
"""Rounds after which a duel is dropped, since a few long stand-offs would outweigh the rest."""
TRACE = 0.8
"""How far a position is judged by what came later, and not by the very next one: TD(lambda)."""
PASSES = 12


def record(table: ImaginedTable, random: Random) -> Duel | None:
    state, seen, movers = table.state, [], []
    while not state.outcome and state.round <= LONGEST:
        movers.append(mover := state.active)
        own, other = (astuple(features(table, seat)) for seat in (mover, 1 - mover))
        seen.append([*own, *(-measure for measure in other)])
        plan: candidates.Plan = turns.whole_turn
        if random.random() < EXPLORATION:
            turns.play(table, turns.building(table))
            if state.outcome:
                break
            plan = random.choice([plan, *candidates.alternatives(table)])
        turns.play(table, plan(table))
    winner = state.outcome.winner if state.outcome else None
    return None if winner is None else Duel(np.array(seen), movers, winner)


def self_play(duels: int, mode: str) -> list[Duel]:
    starters, random = starter_set(LANGUAGE), Random(f"fitting {mode}")
    rules, decks, records = (
        ClashRules(starters.cards, mode, ClashOptions.for_new_match()),
        starters.decks_for(mode),
        [],
    )
    for _ in range(duels):
        entrants = [Entrant(name, random.choice(decks).deck) for name in "AB"]
        state = rules.start(entrants, random.randbytes(SEED_BYTES), Log())
        records.append(record(ImaginedTable(rules, state, hasty=True), random))
    return [found for found in records if found]


def main() -> None:
    modes, names = [], Features.__struct_fields__
    for mode in LANGUAGE.modes:
        weights = fit(self_play(DUELS, mode), trace=TRACE, passes=PASSES).tolist()
        pairs = zip(names, weights, weights[len(names) :], strict=False)
        lines = ",\n".join(f'    "{name}": [{own:.3f}, {other:.3f}]' for name, own, other in pairs)
        modes.append(f'  "{mode}": {{\n{lines}\n  }}')
    Path(str(WEIGHTS)).write_text("{\n" + ",\n".join(modes) + "\n}\n")


if __name__ == "__main__":
    main()
