"""Shroud. It is a standing choice on the card, so nobody is asked as each turn ends."""

from games.clash.rules.events import HabitChanged, UnitShrouded
from games.clash.rules.state import Piece
from games.clash.rules.table import Table
from games.engine.prompts import Option


def switch_option(unit: Piece) -> Option:
    label = "Stop turning face down" if unit.shrouds else "Turn face down as each turn ends"
    name = f"shroud:{unit.id}:{'off' if unit.shrouds else 'on'}"
    return Option(name, label, "shroud", unit.id, unit.key)


def switch(table: Table, option: Option) -> None:
    unit = table.state.piece(option.card)
    unit.shrouds = not unit.shrouds
    table.log.emit(HabitChanged(table.figure(unit), "shroud", unit.shrouds))


def shroud_all(table: Table) -> None:
    for row in table.state.rows.values():
        for unit in row.units:
            if unit.shrouds and not unit.face_down and "shroud" in table.card(unit).keywords:
                turn_down(table, unit)


def turn_down(table: Table, unit: Piece) -> None:
    if "cannot_be_face_down" not in table.card(unit).keywords:
        unit.face_down = True
        table.log.emit(UnitShrouded(table.figure(unit)))
        table.notice("is_shrouded", unit)
