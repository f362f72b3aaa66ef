"""Marching, Infiltrate and Teleport."""

from typing import Literal

from games.clash.rules import rows
from games.clash.rules.events import UnitMoved
from games.clash.rules.labels import aimed_at
from games.clash.rules.state import ClashState, Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option


def steps(table: Table, unit: Piece, row: Row) -> list[Row]:
    """Where one step from the row could take the unit."""
    keywords = table.card(unit).keywords
    if "cannot_move" in keywords:
        return []
    found = _steps(table.state, unit, row, "infiltrate" in keywords)
    return short_of_invading(unit, found) if "cannot_invade" in keywords else found


def short_of_invading(unit: Piece, ways: list[Row]) -> list[Row]:
    return [row for row in ways if row.village is None or row.seat == unit.owner]


def pushes(table: Table, unit: Piece) -> list[Row]:
    keywords, row = table.card(unit).keywords, table.state.rows[unit.row]
    if "cannot_be_pushed" in keywords:
        return []
    found = _steps(table.state, unit, row, "infiltrate" in keywords)
    return short_of_invading(unit, found) if "cannot_invade" in keywords else found


def destinations(table: Table, unit: Piece) -> list[Row]:
    keywords = table.card(unit).keywords
    if "teleport" not in keywords or "cannot_move" in keywords:
        return steps(table, unit, table.state.rows[unit.row])
    found = walkable(table.state, unit, "infiltrate" in keywords)
    return short_of_invading(unit, found) if "cannot_invade" in keywords else found


def walkable(state: ClashState, unit: Piece, infiltrates: bool) -> list[Row]:
    reached, seen = [state.rows[unit.row]], {unit.row}
    for row in reached:
        for onward in _steps(state, unit, row, infiltrates):
            if onward.id not in seen:
                seen.add(onward.id)
                reached.append(onward)
    return reached[1:]


def _steps(state: ClashState, unit: Piece, row: Row, infiltrates: bool) -> list[Row]:
    if row.village and row.seat != unit.owner and not infiltrates:
        return rows.inward(state, row)
    return rows.beside(state, row)


def move_option(unit: Piece, row: Row, label: str) -> Option:
    return Option(f"move:{unit.id}:{row.id}", label, "move", unit.id, unit.key, f"row:{row.id}")


def march(table: Table, option: Option) -> None:
    go(table, table.state.piece(option.card), table.state.rows[aimed_at(option)])


def go(table: Table, unit: Piece, row: Row) -> None:
    state = table.state
    unit.taxed = True
    leaps = rows.distance(state, state.rows[unit.row], row) > 1
    shift(table, unit, row, "teleport" if leaps else "march")


def shift(
    table: Table,
    unit: Piece,
    row: Row,
    how: Literal["march", "teleport", "charge", "knock_back", "ability"],
) -> None:
    state, origin = table.state, table.state.rows[unit.row]
    table.notice("leaves_row", unit)
    origin.units.remove(unit)
    row.units.append(unit)
    unit.row = row.id
    places = rows.place(state, origin), rows.place(state, row)
    table.log.emit(UnitMoved(table.figure(unit), *places, how))
    table.notice("moves", unit)
    table.notice("enters_row", unit, amount=1)
