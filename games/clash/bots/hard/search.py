"""Choosing among plans, by playing each on through the next turns against guesses at the cards.

The work is counted, not timed, and every result depends only on the position. That lets the later
prompts of a turn look up what the first one worked out, though nothing is changed if they cannot.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from games.clash.bots.hard import candidates, evaluation, guessing, lookahead
from games.clash.bots.hard.plans import Plan
from games.clash.bots.normal import turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import End, Move
from games.clash.rules.interface import ClashRules


class Heat(NamedTuple):
    """One round of the trial of plans."""

    deep: bool
    """Whether a duel is played on through a second round."""
    samples: int
    places: int
    """The most plans that go on to the next heat."""
    margin: float
    """How far behind the best they may be."""


PLANS = 20
GLANCE = Heat(False, 1, 5, 0.4)
"""Comes first, when there are more plans than it has places."""
HEATS = (Heat(True, 1, 3, 0.2), Heat(True, 2, 2, 0.12), Heat(True, 4, 1, 0))
CLOSE_HEATS = (Heat(True, 2, 4, 0.2), Heat(True, 4, 2, 0.1), Heat(True, 8, 1, 0))
"""For a duel that is `CLOSE`, where a better move is worth most."""
CLOSE = (-4.5, 1.2)
"""In log-odds. Those are `normal`'s, and a search wins many a match that `normal` would lose."""
HABIT = 0.004
"""The head start of the plan in hand, so that noise alone does not overrule it."""
LOST, WON = -7.0, 4.5
"""Log-odds beyond which the match is as good as over, and not worth a search."""
CROWD = 16
"""With more units than this on the board, fewer plans are tried, since each takes longer."""


class OutOfTime(Exception):
    pass


@dataclass(frozen=True)
class Deadline:
    """All are equal, so that one makes no difference to a cache."""

    has_passed: Callable[[], bool] = field(compare=False)

    def check(self) -> None:
        if self.has_passed():
            raise OutOfTime


@lru_cache(maxsize=8)
def best_move(rules: ClashRules, position: bytes, deadline: Deadline) -> Move:
    """The first move of the best plan for a position that `guessing.known` gave."""
    table, plan = guessing.recalled(rules, position), Plan()
    lead = evaluation.log_odds(guessing.guessed(rules, position, 0), table.state.active)
    if not LOST < lead < WON:
        return next(turns.whole_turn(table))
    is_close = CLOSE[0] < lead < CLOSE[1] and len(table.state.living()) == 2
    heats = CLOSE_HEATS if is_close else HEATS
    units = sum(len(row.units) for row in table.state.rows.values())
    most = PLANS * CROWD**2 // max(CROWD, units) ** 2
    for part in candidates.PARTS:
        for _ in range(part.revisions):
            others = [*islice(part.others(plan, table), most)]
            best = _best_plan(table, [plan, *others], heats, deadline) if others else plan
            if best is plan:
                break
            plan = best
        if move := plan.opening or next(part.moves(plan, table), None):
            return move
    return End()


def _best_plan(
    table: ImaginedTable, plans: list[Plan], heats: tuple[Heat, ...], deadline: Deadline
) -> Plan:
    by_ending: dict[bytes, Plan] = {}
    for plan in plans:
        deadline.check()
        by_ending.setdefault(lookahead.ending_of(plan, table), plan)
    endings, seat = [*by_ending], table.state.active
    usual = endings[0]
    heats = (GLANCE, *heats) if len(endings) > GLANCE.places else heats
    for deep, samples, places, margin in heats:
        if len(endings) == 1:
            break
        scores = {}
        for ending in endings:
            deadline.check()
            total = sum(
                lookahead.outlook(table.rules, ending, seat, n, deep) for n in range(samples)
            )
            scores[ending] = total / samples + HABIT * (ending is usual)
        endings = sorted(endings, key=scores.__getitem__, reverse=True)[:places]
        endings = [e for e in endings if scores[e] >= scores[endings[0]] - margin]
    return by_ending[endings[0]]
