"""Choosing among plans, by playing each on through the next turns against guesses at the cards.

The work is counted, not timed, and every result depends only on the position. That lets the later
prompts of a turn look up what the first one worked out, though nothing is changed if they cannot.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice
from math import tanh

from games.clash.bots.hard import candidates, evaluation, guessing
from games.clash.bots.normal import turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import End, Move
from games.clash.rules.interface import ClashRules

PLANS = 24
HEATS = ((1, 6), (3, 3), (5, 1))
"""In turn: on how many guesses the plans have been tried, and how many of them then go on."""
HORIZON = 3
"""The turns that are played after this one: with four players, one for each enemy."""
HABIT = 0.004
"""The head start of `normal`'s plan, so that noise alone does not overrule it."""
SETTLED = 3.5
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
    """The first move of the best plan for a position that `guesses.known` gave."""
    table = guessing.recalled(rules, position)
    units = sum(len(row.units) for row in table.state.rows.values())
    others = [*islice(candidates.alternatives(table), PLANS * CROWD**2 // max(CROWD, units) ** 2)]
    if not others or _is_settled(rules, position):
        return next(turns.whole_turn(table))
    openings: dict[bytes, Move] = {}
    for plan in [turns.whole_turn, *others]:
        deadline.check()
        first, ending = _carried_out(ImaginedTable(rules, table.state.clone(), hasty=True), plan)
        openings.setdefault(ending, first)
    endings = [*openings]
    usual = endings[0]
    for samples, places in HEATS:
        if len({openings[ending] for ending in endings}) == 1:
            break
        scores = {}
        for ending in endings:
            deadline.check()
            total = sum(outlook(rules, ending, table.state.active, n) for n in range(samples))
            scores[ending] = total / samples + HABIT * (ending is usual)
        endings = sorted(endings, key=scores.__getitem__, reverse=True)[:places]
    if endings[0] is usual:
        return next(turns.whole_turn(table))
    # The plans were carried out in haste, which leaves spells and most abilities out.
    best = openings[endings[0]]
    return next(turns.afterthoughts(table), best) if isinstance(best, End) else best


def _is_settled(rules: ClashRules, position: bytes) -> bool:
    table = guessing.guessed(rules, position, 0)
    return abs(evaluation.log_odds(table, table.state.active)) > SETTLED


def _carried_out(table: ImaginedTable, plan: candidates.Plan) -> tuple[Move, bytes]:
    """The plan's first move, and the position just before it ends the turn."""
    made: list[Move] = []

    def moves() -> Iterator[Move]:
        for move in plan(table):
            made.append(move)
            if isinstance(move, End):
                return
            yield move

    turns.play(table, moves())
    return made[0], guessing.known(table)


@lru_cache(maxsize=1024)
def outlook(rules: ClashRules, ending: bytes, seat: int, sample: int) -> float:
    """From about -1 for a lost match to 1 for a won one."""
    table = guessing.guessed(rules, ending, sample)
    state, played = table.state, -1
    while played < HORIZON and not state.outcome and seat not in state.fallen:
        turns.play(table, [End()] if played < 0 else turns.whole_turn(table))
        played += 1
    if state.outcome and state.outcome.places[seat] == 1 and state.outcome.winner is None:
        return 0
    if state.outcome or seat in state.fallen:
        # A win is better soon, and a loss late.
        won = state.outcome is not None and state.outcome.winner == seat
        return (1 if won else -1) * (1 + 0.1 / (2 + played))
    return tanh(evaluation.log_odds(table, seat) / 3)
