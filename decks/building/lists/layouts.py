"""Splitting a deck list into lines, whether it is plain text, CSV or XML."""

import re
from dataclasses import replace

from core.files import Grid, Row, UnreadableFile, plain_lines, read_table
from decks.building.lists.lines import (
    MAX_LINE_LENGTH,
    Blank,
    Heading,
    LineReader,
    ListedCard,
    ListLine,
    Place,
    Section,
    tidied,
)
from decks.building.lists.xml_files import is_xml, xml_lines
from decks.cards.names import plain

MAX_LINES = 1_000

_COUNT_COLUMNS = ("quantity", "count", "amount", "qty", "copies")
_NAME_COLUMNS = ("card_name", "cardname", "name", "card")
_PLACE_COLUMNS = ("section", "board", "zone", "slot", "category", "categories")
_YES = ("yes", "y", "true", "x", "1")
# Backticks are only a fence at either end of a line, and may be followed by a language.
_FENCE = re.compile(r"^[ \t]*(?:`{3,9}|~{3,9})(?:[a-z]{0,12}[ \t]*$)?|`{3,9}$", re.MULTILINE)


def lines_of(text: str, reader: LineReader) -> list[ListLine]:
    text = _FENCE.sub("", plain_lines(text)).rstrip()
    if is_xml(text):
        return xml_lines(text, reader)
    written = text.split("\n")
    if len(written) > MAX_LINES:
        raise UnreadableFile("too_large", f"A deck list may have at most {MAX_LINES:,} lines.")
    table = read_table(text, _is_header)
    if table is None:
        return [reader.read(number, line) for number, line in enumerate(written, 1)]
    lines = _above_table(written[: table.header_line - 1], reader)
    for row in table.rows:
        if row.line - 1 > table.header_line and not written[row.line - 2].strip(',;\t "'):
            lines.append(Blank(row.line - 1))
        lines.append(_row(row, table, reader))
    return lines


def _is_header(columns: set[str]) -> bool:
    return not (columns.isdisjoint(_COUNT_COLUMNS) or columns.isdisjoint(_NAME_COLUMNS))


def _above_table(written: list[str], reader: LineReader) -> list[ListLine]:
    """Only the first of the title rows can name the deck, and the others are passed over."""
    texts = [(number, line.strip(',;\t "')) for number, line in enumerate(written, 1)]
    lines = [reader.read(n, text) for n, text in texts if text and not text.startswith("sep=")]
    return [
        line
        for at, line in enumerate(lines)
        if not isinstance(line, ListedCard) or line.card or line.place or not (at or line.count)
    ]


def _row(row: Row, table: Grid, reader: LineReader) -> ListLine:
    count_column = next(column for column in _COUNT_COLUMNS if column in row.cells)
    name_column = next(column for column in _NAME_COLUMNS if column in row.cells)
    count, name = tidied(row.cells[count_column]), tidied(row.cells[name_column])
    filled = [cell for cell in (*row.cells.values(), *row.overflow) if cell]
    if len(filled) == 1:
        return reader.read(row.line, filled[0])
    if plain(filled[0]).rstrip(":") == "total" or plain(name).rstrip(":") == "total":
        return Heading(row.line)
    entry = reader.entry(row.line, name, count or None)
    if row.overflow and name_column == table.columns[-1]:
        # A comma in the name was not put in quotes.
        whole = reader.entry(row.line, ", ".join((name, *row.overflow)), count or None)
        entry = whole if whole.card else entry
    return replace(entry, place=_place_of(row, reader) or entry.place)


def _place_of(row: Row, reader: LineReader) -> Place | None:
    for column in _PLACE_COLUMNS:
        words = row.cells.get(column, "")[:MAX_LINE_LENGTH]
        is_kind = column.startswith("categor") and plain(words) in reader.groups
        place = reader.outside_mark(words) or reader.place_named(words)
        if not is_kind and place not in (None, Section.DECK):
            return place
    # A column such as `Sideboarded` says yes or no.
    for column, answer in row.cells.items():
        place = reader.outside_mark(column.removeprefix("is_").replace("_", " "))
        if place and answer.lower() in _YES:
            return place
    return None
