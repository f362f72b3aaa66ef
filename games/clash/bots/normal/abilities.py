"""Using abilities and answering their questions, by trying each way on a copy of the table."""

from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from games.clash.bots.normal.forces import reach
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import Activate, Muster, make
from games.clash.bots.normal.valuation import CARD, COUNTER, MATCH, READINESS, VILLAGER
from games.clash.rules import activating, prompts
from games.clash.rules.frames import Deciding
from games.clash.rules.state import Piece
from games.engine.dice import Dice
from games.engine.limits import AUTOMATIC_STEPS
from games.engine.prompts import Prompt, picked_options

MOST_USES = 3
"""Of one card's abilities in a turn, so that one which pays for itself is not used for ever."""
MOST_TRIED = 8
MOST_QUESTIONS = 12
LONGEST_CHAIN = 30
"""Of abilities that set each other off. A longer one is taken for a loop, and avoided."""
WORTHWHILE = 0.2


def uses(table: ImaginedTable, *, eager: bool) -> Iterator[Activate]:
    """While any is worth it. An `eager` use must be worth more than the unit's other actions."""
    while table.state.lively:
        before = standing(table, table.state.active, eager)
        gains = [
            (_gain(table, Activate(piece.id, number), eager) - before, Activate(piece.id, number))
            for piece in activating.holders(table)
            if len(piece.used) < MOST_USES
            for number in activating.usable(table, piece)
        ]
        gain, best = max(gains, key=lambda pair: pair[0], default=(0, None))
        if best is None or gain < WORTHWHILE:
            return
        yield best


def spell_gain(table: ImaginedTable, move: Muster) -> float:
    """What casting it now brings. It is kept while that is less than half of what it costs."""
    price = CARD + VILLAGER * table.cards[move.key].price
    return _gain(table, move, True) - standing(table, table.state.active, True) + price / 2


def best_answer(table: ImaginedTable, prompt: Prompt) -> Sequence[str]:
    answers: list[Sequence[str]] = [prompt.default]
    if prompt.min <= 1 <= prompt.max:
        answers += [(option.id,) for option in islice(prompt.options, MOST_TRIED)]
    if any(option.key for option in prompt.options):
        return _cards(table, prompt)

    def outcome(picks: Sequence[str]) -> float:
        fork = _fork(table)
        prompts.answer(fork, picked_options(prompt, picks) or [])
        return standing(_by_default(fork), prompt.seat, True)

    return max(dict.fromkeys(answers), key=outcome)


def standing(table: ImaginedTable, seat: int, eager: bool) -> float:
    """What the seat has, less what its enemies have."""
    state = table.state
    if state.outcome or seat in state.fallen:
        return MATCH * (1 if state.outcome and state.outcome.winner == seat else -1)
    score = 0.0
    for other in state.living():
        score += CARD * len(state.players[other].hand) * (1 if other == seat else -1)
    for piece in state.pieces():
        worth = _worth(table, piece) + COUNTER * sum(count for _, count in piece.counters)
        if piece.owner == state.active and not piece.taxed and piece.kind != "building":
            worth += READINESS * worth * (piece.kind == "village" or eager)
        if table.is_decisive(piece):
            worth += 2 * table.life_left(piece)
        score += worth if piece.owner == seat else -worth
    return score


def _worth(table: ImaginedTable, piece: Piece) -> float:
    """A change that ends with the turn counts only for a unit that could be in a fight by then."""
    state = table.state
    if piece.kind != "unit" or not piece.lasting or any(e.until != "turn" for e in piece.lasting):
        return table.worth(piece)
    gaps, mover = table.gaps(), piece.owner == state.active
    for other in (unit for row in state.rows.values() for unit in row.units):
        attacker, target = (piece, other) if mover else (other, piece)
        can_strike = attacker.owner == state.active != target.owner and not attacker.taxed
        if can_strike and target.row in reach(table, attacker, gaps):
            return table.worth(piece)
    return table.worth(replace(piece, shift=None))


def _cards(table: ImaginedTable, prompt: Prompt) -> Sequence[str]:
    """The best card is taken, the worst are discarded, and the deck is left as it lies."""
    if not prompt.min:
        return prompt.default
    copies = [o for o in prompt.options if o.key for _ in range(o.max_times)]
    copies.sort(
        key=lambda o: table.ratings[o.key or ""].worth / (2 + table.cards[o.key or ""].price)
    )
    chosen = copies[::-1] if copies[0].label.startswith("Take") else copies
    return [option.id for option in chosen[: prompt.min]]


def _gain(table: ImaginedTable, move: Activate | Muster, eager: bool) -> float:
    fork = _fork(table)
    make(fork, move)
    if isinstance(fork.state.pending, Deciding) and not fork.state.outcome:
        prompt = prompts.ask(fork)
        prompts.answer(fork, picked_options(prompt, best_answer(fork, prompt)) or [])
    return standing(_by_default(fork), table.state.active, eager)


def _fork(table: ImaginedTable) -> ImaginedTable:
    """With the same luck each time, so that every prompt of a move leads the same way."""
    fork = table.fork()
    fork.state.dice = Dice(b"")
    fork.state.chain = max(fork.state.chain, AUTOMATIC_STEPS - LONGEST_CHAIN)
    return fork


def _by_default(table: ImaginedTable) -> ImaginedTable:
    for _ in range(MOST_QUESTIONS):
        if table.state.outcome or not isinstance(table.state.pending, Deciding):
            break
        prompt = prompts.ask(table)
        prompts.answer(table, picked_options(prompt, prompt.default) or [])
    return table
