"""Activated abilities: which can be used, and setting one going."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from decks.clash.language.abilities import ClashActivated, ClashSacrifice
from decks.clash.language.ability_text import ability_text
from decks.clash.language.parts import ClashCondition, ClashFilter
from games.clash.rules import costs, selecting
from games.clash.rules.labels import distinct, piece_words
from games.clash.rules.state import Piece, Resolving, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option

_VILLAGERS = (ClashFilter(kinds=("villager",)), ClashFilter(kinds=("villager",), where="this_row"))


class Activation(Struct, frozen=True, gc=False):
    """An ability that its own piece is ready to use. The rest of the board may not allow it."""

    cause: Resolving
    ability: ClashActivated
    villagers: int
    """How many it sacrifices, if that is its only cost besides taxing and any will do."""
    from_this_row: bool
    aims: bool
    """Whether all that it does is to a target, so that it needs one."""
    condition: ClashCondition | None
    """That of an ability that would do nothing at all without it."""


def usable(table: Table, piece: Piece) -> Iterator[int]:
    return (each.cause.ability for each in _ready(table, piece) if is_allowed(table, each))


def _ready(table: Table, piece: Piece) -> Iterator[Activation]:
    for number, ability in enumerate(table.abilities(piece)):
        if not isinstance(ability, ClashActivated) or (ability.tax and piece.taxed):
            continue
        if not (ability.once_a_turn and number in piece.used):
            yield Activation(Resolving(piece, number), ability, *_needs(ability))


@lru_cache(maxsize=1024)
def _needs(ability: ClashActivated) -> tuple[int, bool, bool, ClashCondition | None]:
    villagers, here = 0, False
    match ability.costs:
        case [ClashSacrifice(to=given)] if given.filter in _VILLAGERS:
            villagers, here = given.count, given.filter == _VILLAGERS[1]
    first = ability.sentences[0]
    plain = len(ability.sentences) == len(first.effects) == 1
    pick = getattr(first.effects[0], "to", None)
    aims = plain and pick and pick.who == "target" and pick.filter.where != "that_row"
    return villagers, here, bool(aims), first.condition if plain and not ability.costs else None


def is_allowed(table: Table, ready: Activation) -> bool:
    """Whether its costs can be paid, and its first effect has something to act on."""
    state, ability, cause = table.state, ready.ability, ready.cause
    if short := ready.villagers:
        branch = state.players[cause.source.owner].branch
        for number in [cause.source.row] if ready.from_this_row else branch:
            for villager in state.rows[number].villagers if number in branch else ():
                short -= villager.shift is None or table.can_sacrifice(villager)
        if short > 0:
            return False
    elif ability.costs and not costs.can_pay(table, ability, cause):
        return False
    if ready.aims:
        begun = Resolving(cause.source, cause.ability, 0)
        if not costs.is_possible(table, ability.sentences[0].effects[0], begun):
            return False
    return selecting.holds(table, ready.condition, cause)


def holders(table: Table) -> list[Piece]:
    """One of each sort of the active player's pieces that have activated abilities."""
    return [piece for row in table.state.rows.values() for piece in _holders_in(table, row)]


def _holders_in(table: Table, row: Row) -> Sequence[Piece]:
    cards, seat, here = table.cards, table.state.active, []
    for piece in [*row.units, *row.buildings, row.village] if row.village else row.units:
        if cards[piece.key].has_activated and piece.owner == seat and piece.token is None:
            here.append(piece)
    return here and distinct(here)


def offers_in(table: Table, row: Row, where: str) -> list[tuple[Activation, Option]]:
    """For the turn prompt. They hold for as long as the row is unchanged."""
    found = []
    for piece in _holders_in(table, row):
        for ready in _ready(table, piece):
            name = piece_words(table, piece, piece.owner, where)
            found.append((ready, _option(ready, f"{name}: use")))
    return found


def options_of(table: Table, piece: Piece) -> list[Option]:
    return [_option(ready, "Use") for ready in _ready(table, piece) if is_allowed(table, ready)]


def _option(ready: Activation, opening: str) -> Option:
    piece, label = ready.cause.source, f"{opening} \u201c{ability_text(ready.ability)}\u201d"
    return Option(
        f"activate:{piece.id}:{ready.cause.ability}", label, "activate", piece.id, piece.key
    )


def activate(table: Table, option: Option) -> None:
    use(table, table.state.piece(option.card), int(option.id.rpartition(":")[2]))


def use(table: Table, piece: Piece, number: int) -> None:
    ability = table.abilities(piece)[number]
    assert isinstance(ability, ClashActivated)
    piece.taxed = piece.taxed or ability.tax
    piece.used += (number,)
    table.state.agenda += (Resolving(piece.__copy__(), number),)
