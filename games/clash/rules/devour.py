"""Devour: feeding, and what becomes of the unfed."""

from collections.abc import Iterator

from games.clash.rules import damage
from games.clash.rules.events import UnitFed
from games.clash.rules.labels import aimed_at, distinct, option_on, piece_words
from games.clash.rules.payment import sacrifices
from games.clash.rules.state import Piece
from games.clash.rules.table import Table
from games.engine.prompts import Option


def is_hungry(table: Table, unit: Piece) -> bool:
    return not unit.fed and "devour" in table.card(unit).keywords


def feed_options(table: Table, unit: Piece) -> Iterator[Option]:
    """Villagers come first."""
    for food in distinct(
        [
            p
            for p in sacrifices(table, table.state.rows[unit.row], circles=True, tokens=True)
            if p is not unit
        ]
    ):
        yield option_on("feed", f"Devour {piece_words(table, food, unit.owner)}", unit, food)


def feed(table: Table, option: Option) -> None:
    eat(table, table.state.piece(option.card), table.state.piece(aimed_at(option)))


def eat(table: Table, unit: Piece, food: Piece) -> None:
    unit.fed = True
    table.sacrifice(food)
    table.notice("devours", unit, [food])
    table.log.emit(UnitFed(table.figure(unit), table.figure(food)))


def starve(table: Table) -> None:
    for unit in table.state.units(table.state.active):
        if is_hungry(table, unit):
            damage.slay(table, unit, "hunger")
        unit.fed = False
