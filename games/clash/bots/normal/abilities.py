"""Using abilities and answering their questions, by trying each way on a copy of the table."""

from collections.abc import Iterator, Sequence
from itertools import islice
from operator import itemgetter
from typing import TypeVar

from msgspec.structs import replace

from decks.clash.language.abilities import ClashActivated, ClashAlter, ClashSacrifice, effects_of
from games.clash.bots.normal.forces import Forces, reach
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import Action, Activate, Move, Muster, make
from games.clash.bots.normal.valuation import CARD, COUNTER, MATCH, READINESS, VILLAGER
from games.clash.rules import activating, mustering, prompts, resolving, rows, tax_other, villagers
from games.clash.rules.cards import CompiledCard
from games.clash.rules.frames import Deciding
from games.clash.rules.labels import aimed_at, distinct
from games.clash.rules.state import Piece, Row
from games.engine.dice import Dice
from games.engine.limits import AUTOMATIC_STEPS
from games.engine.prompts import Option, Prompt, picked_options

MOST_USES = 3
"""Of one card's abilities in a turn, so that one which pays for itself is not used for ever."""
MOST_TRIED = 8
MOST_TAXED = 3
MOST_QUESTIONS = 12
LONGEST_CHAIN = 30
"""Of abilities that set each other off. A longer one is taken for a loop, and avoided."""
WORTHWHILE = 0.2
BEST_ANSWERS = 2
"""How many of an ability's questions are thought about in judging it. The rest take defaults."""
IDLE = 0.3
"""The worth of a villager that has nothing to pay for."""
SAVED = 2.2
"""The worth of one that is saving up for a card."""

M = TypeVar("M", bound=Activate | Muster)


def early_use(table: ImaginedTable, idle: int) -> Activate | None:
    """Before the units act: one that beats their other actions, and spends only idle villagers."""
    found = [(move, cost) for move, cost in _usable(table) if cost <= idle]
    if table.hasty:
        return next((move for move, cost in found if cost), None)
    return _best(table, [(move, (VILLAGER - IDLE) * cost) for move, cost in found], eager=True)


def late_use(table: ImaginedTable) -> Activate | Muster | None:
    spells = [(move, _thrown_in(table.cards[move.key])) for move in _castable(table)]
    others = [(move, (VILLAGER - SAVED) * cost) for move, cost in _usable(table)]
    return _best(table, spells, eager=True) or _best(table, others, eager=False)


def uses(table: ImaginedTable, idle: int) -> list[Activate | Muster]:
    """Every spell that could be cast now, and every ability that spends only idle villagers."""
    return [*_castable(table), *(move for move, cost in _usable(table) if cost <= idle)]


def taxings(forces: Forces, ready: list[Piece]) -> Iterator[tuple[float, Action]]:
    """Tax Other for the sake of an ability that it sets off, on the dearest cards in range."""
    table, seat = forces.board, forces.seat
    for unit in ready if table.state.lively and not table.hasty else ():
        card = table.card(unit)
        if "tax_other" not in card.keywords or table.is_decisive(unit):
            continue
        if not any(getattr(ability, "when", None) == "taxes" for ability in card.abilities):
            continue
        marks = [
            piece
            for row in rows.within(table.state, table.state.rows[unit.row], card.range)
            for piece in distinct([*row.units, *row.buildings[:1], *filter(None, [row.village])])
            if piece.owner != seat and tax_other.can_tax(table, unit, piece)
        ]
        before = standing(table, seat, False) if marks else 0
        for mark in sorted(marks, key=table.worth, reverse=True)[:MOST_TAXED]:
            move = Action("tax", unit.id, mark.id)
            if (gain := _gain(table, move, False) - before) >= WORTHWHILE:
                yield gain, move


def is_brief(spell: CompiledCard) -> bool:
    """Whether it changes something for a while, and so has to come before the fighting."""
    effects = effects_of(spell.abilities[0])
    return any(isinstance(e, ClashAlter) and e.until != "forever" for e in effects)


def _usable(table: ImaginedTable) -> Iterator[tuple[Activate, int]]:
    """Each with the villagers that it costs."""
    for piece in activating.holders(table) if table.state.lively else ():
        for number in activating.usable(table, piece) if len(piece.used) < MOST_USES else ():
            ability = table.abilities(piece)[number]
            assert isinstance(ability, ClashActivated)
            given = [cost.to for cost in ability.costs if isinstance(cost, ClashSacrifice)]
            folk = sum(to.count for to in given if to.filter and to.filter.kinds == ("villager",))
            yield Activate(piece.id, number), folk


def _castable(table: ImaginedTable) -> list[Muster]:
    return [
        Muster(key, row.id)
        for key in dict.fromkeys(table.state.players[table.state.active].hand)
        if table.cards[key].kind == "spell"
        for row in _casting_rows(table, table.cards[key])
    ]


def _casting_rows(table: ImaginedTable, spell: CompiledCard) -> list[Row]:
    """The foremost village that can pay, and the rearmost."""
    able = [r for r in table.state.villages(table.state.active) if mustering.plan(table, r, spell)]
    return able[:1] + able[1:][-1:]


def _best(table: ImaginedTable, moves: list[tuple[M, float]], *, eager: bool) -> M | None:
    """Each move comes with what it is worth beyond what `standing` sees."""
    if not moves:
        return None
    before = standing(table, table.state.active, eager)
    gains = [(_gain(table, move, eager) + more - before, move) for move, more in moves]
    gain, best = max(gains, key=itemgetter(0))
    return best if gain >= WORTHWHILE else None


def _thrown_in(spell: CompiledCard) -> float:
    """A spell is kept while it would bring less than half of what it costs."""
    return (CARD + VILLAGER * spell.price) / 2


def spell_gain(table: ImaginedTable, move: Muster) -> float:
    if table.hasty:
        return 0
    gain = _gain(table, move, True) - standing(table, table.state.active, True)
    return gain + _thrown_in(table.cards[move.key])


def best_answer(table: ImaginedTable, prompt: Prompt) -> Sequence[str]:
    answers: list[Sequence[str]] = [prompt.default]
    if prompt.min <= 1 <= prompt.max:
        answers += [(option.id,) for option in islice(prompt.options, MOST_TRIED)]
    if any(option.key for option in prompt.options):
        return _cards(table, prompt)
    if idlest := _idlest_villagers(table, prompt):
        return idlest
    if table.hasty:
        return prompt.default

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
            worth += (
                READINESS * worth * (_has_room(table, piece) if piece.kind == "village" else eager)
            )
        if table.is_decisive(piece):
            worth += 2 * table.life_left(piece)
        score += worth if piece.owner == seat else -worth
    return score


def _has_room(table: ImaginedTable, village: Piece) -> bool:
    """A full village makes no villager, so it loses nothing by being taxed for an ability."""
    row = table.state.rows[village.row]
    return len(row.villagers) < villagers.population_cap(table, row)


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
    """The best card is taken, the worst are discarded, and the deck is left as it lies.

    A village or building counts double if the hand asks for its class.
    """
    if not prompt.min:
        return prompt.default
    copies = [o for o in prompt.options if o.key for _ in range(o.max_times)]
    player = table.state.players[prompt.seat]
    wanted = {n for key in player.hand for n, amount in enumerate(table.cards[key].cost) if amount}

    def merit(option: Option) -> float:
        card = table.cards[option.key or ""]
        has_use = bool(card.villager_class) and card.villager_class in wanted
        return table.ratings[card.key].worth / (2 + card.price) * (2 if has_use else 1)

    copies.sort(key=merit)
    chosen = copies[::-1] if copies[0].label.startswith("Take") else copies
    return [option.id for option in chosen[: prompt.min]]


def _idlest_villagers(table: ImaginedTable, prompt: Prompt) -> list[str]:
    """For a cost in villagers: from rows that have no class first, and then from the fullest."""
    state, picks = table.state, []
    for option in prompt.options if state.agenda[0].sentence == resolving.COSTS else ():
        piece = state.find(aimed_at(option)) if option.id.startswith("card:") else None
        if piece is None or piece.kind != "villager":
            return []
        row = state.rows[piece.row]
        homes = [*row.buildings, row.village or piece]
        has_class = any(table.card(home).villager_class for home in homes)
        picks += [(has_class, -len(row.villagers), option.id)] * option.max_times
    return [pick[2] for pick in sorted(picks, key=itemgetter(0, 1))[: prompt.min]]


def _gain(table: ImaginedTable, move: Move, eager: bool) -> float:
    fork = _fork(table)
    make(fork, move)
    for _ in range(BEST_ANSWERS):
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
