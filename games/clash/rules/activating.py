"""Activated abilities: which can be used, and setting one going."""

from collections.abc import Iterator

from decks.clash.language.abilities import ClashActivated
from decks.clash.language.ability_text import ability_text
from games.clash.rules import costs, selecting
from games.clash.rules.labels import distinct, piece_words, row_words
from games.clash.rules.state import Piece, Resolving
from games.clash.rules.table import Table
from games.engine.prompts import Option


def usable(table: Table, piece: Piece) -> Iterator[int]:
    """Those whose costs can be paid, and whose first effect has something to act on."""
    for number, ability in enumerate(table.abilities(piece)):
        if not isinstance(ability, ClashActivated) or (ability.tax and piece.taxed):
            continue
        if ability.once_a_turn and number in piece.used:
            continue
        cause = Resolving(piece, number)
        if ability.costs and not costs.can_pay(table, ability, cause):
            continue
        first = ability.sentences[0]
        plain = len(ability.sentences) == len(first.effects) == 1
        pick = getattr(first.effects[0], "to", None)
        aimed = plain and pick and pick.who == "target" and pick.filter.where != "that_row"
        if aimed and not costs.is_possible(table, first.effects[0], Resolving(piece, number, 0)):
            continue
        if not plain or ability.costs or selecting.holds(table, first.condition, cause):
            yield number


def holders(table: Table) -> list[Piece]:
    """One of each sort of the active player's pieces that have activated abilities."""
    cards, seat = table.cards, table.state.active
    found: list[Piece] = []
    for row in table.state.rows.values():
        pieces = [*row.units, *row.buildings, row.village] if row.village else row.units
        here = []
        for piece in pieces:
            if piece.owner == seat and cards[piece.key].has_activated and piece.token is None:
                here.append(piece)
        if here:
            found += distinct(here)
    return found


def options_of(table: Table, piece: Piece, *, named: bool) -> Iterator[Option]:
    for number in usable(table, piece):
        label = f"Use \u201c{ability_text(table.abilities(piece)[number])}\u201d"
        if named:
            where = row_words(table, table.state.rows[piece.row])
            label = f"{piece_words(table, piece, piece.owner, where)}: u{label[1:]}"
        yield Option(f"activate:{piece.id}:{number}", label, "activate", piece.id, piece.key)


def activate(table: Table, option: Option) -> None:
    use(table, table.state.piece(option.card), int(option.id.rpartition(":")[2]))


def use(table: Table, piece: Piece, number: int) -> None:
    ability = table.abilities(piece)[number]
    assert isinstance(ability, ClashActivated)
    piece.taxed = piece.taxed or ability.tax
    piece.used += (number,)
    table.state.agenda += (Resolving(piece.__copy__(), number),)
