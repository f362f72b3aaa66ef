"""Fits weights.json to `normal`'s duels with the starter decks.

    python -m games.clash.bots.hard.fitting

It takes about seven minutes and needs numpy, which requirements-dev.txt lists.
"""

from pathlib import Path
from random import Random

import msgspec
import numpy as np

from decks.cards.starter_sets import starter_set
from decks.clash import LANGUAGE
from games.clash.bots.hard import candidates
from games.clash.bots.hard.evaluation import WEIGHTS, inputs, measures
from games.clash.bots.hard.plans import Plan
from games.clash.bots.hard.training import Duel, fit
from games.clash.bots.normal import economy, turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules.interface import ClashRules
from games.clash.rules.options import ClashOptions
from games.engine.dice import SEED_BYTES
from games.engine.log import Log
from games.engine.rules import Entrant

DUELS = {"annihilation": 7500, "hero_battle": 3000}
EXPLORATION = (0.1, 0.3, 0.5)
"""Each player plays one of these shares of turns by a random plan, so that positions which
`normal` avoids are seen."""
LONGEST = 32
"""Rounds after which a duel is cut off, since a few long stand-offs would outweigh the rest."""


def record(table: ImaginedTable, random: Random) -> Duel:
    state, seen, judged, mover = table.state, [], [], table.state.active
    shares = [random.choice(EXPLORATION) for _ in state.players]
    while not state.outcome:
        mover = state.active
        seen.append(inputs(measures(table, mover), measures(table, 1 - mover)))
        if state.round > LONGEST:
            judged.append(False)
            break
        plan = _random_plan(table, random) if random.random() < shares[mover] else Plan()
        judged.append(plan == Plan())
        if not state.outcome:
            turns.play(table, plan.moves(table))
    winner = state.outcome.winner if state.outcome else None
    return Duel(np.array(seen, np.float32), judged, 0.5 if winner is None else winner == mover)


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


def self_play(duels: int, mode: str) -> list[Duel]:
    starters, random = starter_set(LANGUAGE), Random(f"fitting {mode}")
    rules = ClashRules(starters.cards, mode, ClashOptions.for_new_match())
    decks, records = starters.decks_for(mode), []
    for _ in range(duels):
        entrants = [Entrant(name, random.choice(decks).deck) for name in "AB"]
        state = rules.start(entrants, random.randbytes(SEED_BYTES), Log())
        records.append(record(ImaginedTable(rules, state), random))
    return records


def main() -> None:
    network = fit([duel for mode, count in DUELS.items() for duel in self_play(count, mode)])
    text = msgspec.json.encode(network).replace(b"],", b"],\n")
    Path(str(WEIGHTS)).write_bytes(text + b"\n")


if __name__ == "__main__":
    main()
