"""What comes of a plan, when the next turns are played on one guess at the cards."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, islice, takewhile
from math import tanh

from games.clash.bots.hard import candidates, evaluation, guessing, plans
from games.clash.bots.hard.plans import Plan
from games.clash.bots.normal import turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import End, Move
from games.clash.rules.interface import ClashRules

SEQUELS = 3
"""The marches that are tried on the bot's next turn, besides `normal`'s."""
NEAR = 0.25
"""How much the position after one round counts, beside the one after two."""
SOFTNESS = 3.0
"""The log-odds that count as about three quarters of the way to a win."""


def ending_of(plan: Plan, table: ImaginedTable) -> bytes:
    """The position just before the plan ends the turn."""
    fork = ImaginedTable(table.rules, table.state.clone(), hasty=True)
    turns.play(fork, takewhile(lambda move: not isinstance(move, End), plan.moves(fork)))
    return guessing.known(fork)


@lru_cache(maxsize=1024)
def outlook(rules: ClashRules, ending: bytes, seat: int, sample: int, deep: bool) -> float:
    """From about -1 for a lost match to 1 for a won one. The enemies play as `normal` would."""
    table = guessing.guessed(rules, ending, sample)
    near = _after_the_round(table, seat, [End()])
    if not deep or _is_over(table, seat) or len(table.state.living()) > 2:
        return near
    return NEAR * near + (1 - NEAR) * _best_sequel(table, seat)


def _best_sequel(table: ImaginedTable, seat: int) -> float:
    """The bot will choose its next march too, so a plan is not blamed for `normal`'s."""
    turns.play(table, chain(turns.building(table), turns.fighting(table)))
    if _is_over(table, seat):
        return _score(table, seat)
    scores = []
    for plan in (Plan(), *islice(candidates.other_marches(Plan(), table), SEQUELS)):
        fork = table.fork()
        moves = chain(plans.marching(plan, fork), plans.closing(plan, fork))
        scores.append(_after_the_round(fork, seat, moves))
    return max(scores)


def _after_the_round(table: ImaginedTable, seat: int, moves: Iterable[Move]) -> float:
    """The score once the moves have ended the seat's turn, and each enemy has had one."""
    if not _is_over(table, seat):
        turns.play(table, moves)
    while not _is_over(table, seat) and table.state.active != seat:
        turns.play(table, turns.whole_turn(table))
    return _score(table, seat)


def _is_over(table: ImaginedTable, seat: int) -> bool:
    return table.state.outcome is not None or seat in table.state.fallen


def _score(table: ImaginedTable, seat: int) -> float:
    state, outcome = table.state, table.state.outcome
    if not _is_over(table, seat):
        return tanh(evaluation.log_odds(table, seat) / SOFTNESS)
    if outcome and outcome.winner is None and outcome.places[seat] == 1:
        return 0
    # A win is better soon, and a loss late.
    return (1 if outcome and outcome.winner == seat else -1) * (1 + 1 / (10 + state.turn))
