"""Tax Other."""

from collections.abc import Iterator

from games.clash.rules import rows
from games.clash.rules.events import UnitTaxed
from games.clash.rules.labels import aimed_at, distinct, option_on, owned_words
from games.clash.rules.state import Piece
from games.clash.rules.table import Table
from games.engine.prompts import Option


def tax_options(table: Table, unit: Piece) -> Iterator[Option]:
    here = table.state.rows[unit.row]
    for row in rows.within(table.state, here, table.card(unit).range):
        cards = [*row.units, *row.buildings, row.village] if row.village else row.units
        for other in distinct([u for u in cards if u is not unit and can_tax(table, unit, u)]):
            yield option_on("tax", f"Tax {owned_words(table, other, here)}", unit, other)


def can_tax(table: Table, by: Piece, other: Piece) -> bool:
    if other.taxed or other.shift is None:
        return not other.taxed
    return by.owner == other.owner or other.face_down or "cannot_be_taxed" not in other.shift.gains


def tax(table: Table, option: Option) -> None:
    tire(table, table.state.piece(option.card), table.state.piece(aimed_at(option)))


def tire(table: Table, unit: Piece, other: Piece) -> None:
    unit.taxed = other.taxed = True
    table.reveal(unit)
    table.log.emit(UnitTaxed(table.figure(other), table.figure(unit)))
    table.notice("taxes", unit, [other])
