"""Marching several units as one move: all of a row, or those that the player picks."""

from collections import Counter
from collections.abc import Iterable

from games.clash.rules import movement, rows
from games.clash.rules.frames import Marching
from games.clash.rules.labels import CANCEL, aimed_at, alike, piece_words, row_words
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

MARCH_THESE = Option("march", "March several units: choose which", "march")


def ready_in(table: Table, row: Row) -> list[Piece]:
    return [unit for unit in row.units if unit.owner == table.state.active and not unit.taxed]


def all_options(row: Row, ways: list[list[int]], words: dict[int, str]) -> list[Option]:
    """Each step that all of the row's ready units can take together, given the steps of each."""
    count, found = len(ways), []
    opening = f"March {'both' if count == 2 else f'all {count}'} from {words[row.id]} to "
    shared = set(ways[0]).intersection(*ways)
    for goal in filter(shared.__contains__, ways[0]):
        name, label = f"march:{row.id}:{goal}", opening + words[goal]
        found.append(Option(name, label, "march_all", None, None, f"row:{goal}", count))
    return found


def march_all(table: Table, option: Option) -> None:
    origin = table.state.rows[int(option.id.split(":")[1])]
    march(table, [(unit.id, aimed_at(option)) for unit in ready_in(table, origin)])


def open_march(table: Table, option: Option) -> None:
    table.state.step = Marching()


def march_prompt(table: Table) -> Prompt:
    options, most = [], 0
    for group in _groups(table):
        unit = group[0]
        name = piece_words(table, unit, unit.owner, row_words(table, table.state.rows[unit.row]))
        ways = movement.destinations(table, unit)
        most += len(group) if ways else 0
        options += [
            Option(
                f"move:{unit.id}:{way.id}",
                f"{name} to {row_words(table, way)}",
                "move",
                unit.id,
                unit.key,
                f"row:{way.id}",
                group=f"card:{unit.id}",
                max_times=len(group),
            )
            for way in ways
        ]
    text = "Which units march, and where to?"
    return Prompt(table.state.active, "march", text, options, (), 0, most, CANCEL)


def answer(table: Table, picked: list[Option]) -> None:
    table.state.step = None
    groups = {group[0].id: group for group in _groups(table)}
    march(
        table,
        [
            (unit.id, aimed_at(option))
            for option, times in Counter(picked).items()
            for unit in groups[option.card or 0][:times]
        ],
    )


def march(table: Table, steps: Iterable[tuple[int, int]]) -> None:
    """One after another. A unit stays ready if ruins have merged and its step is gone."""
    for number, goal in steps:
        unit = table.state.piece(number)
        for row in movement.destinations(table, unit):
            if row.id == goal:
                movement.go(table, unit, row)
                rows.clear_ruins(table)


def _groups(table: Table) -> list[list[Piece]]:
    return [group for row in table.state.rows.values() for group in alike(ready_in(table, row))]
