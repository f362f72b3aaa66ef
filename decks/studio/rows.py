"""A card's definition from a sheet's row, over the card that the row changes."""

import re
from collections.abc import Mapping
from typing import Any

from msgspec import inspect

from core.files import column_name
from decks.cards.catalogue import Printing
from decks.language.base import Card, Language, Problem
from decks.language.reading import InvalidCard
from decks.studio.cells import NOTHING, columns_by_kind, from_cells, to_cells
from decks.studio.definitions import PRINTED_FIELDS, without_text_fields

_BETWEEN_LINES = re.compile(r"(?<![\d*]) / | / (?![-+]?[\d*])")
_DATE = re.compile(
    r"\d{4}-\d\d-\d\d\b.*|\d\d?[- ][a-z]{3}\b.*|[a-z]{3}[- ]\d\d?|\d+/\d+/\d{4}", re.I
)


def row_definition(
    language: Language[Any], row: Mapping[str, str], old: Printing | None
) -> tuple[dict[str, Any], list[Problem]]:
    """With the problems of cells that were left out. Raises `InvalidCard` if it has no kind."""
    cells, problems = dict(row), list[Problem]()
    printed = _kind(language, cells.pop("kind", "") or (old.card.kind if old else ""))
    cells = language.read_columns(printed, cells)
    for heading in {*language.derived_columns} - columns_by_kind(language)[printed["kind"]].keys():
        cells.pop(heading, None)
    text = cells.pop("rules_text", None)
    for field in PRINTED_FIELDS:
        if (written := cells.pop(field, "")).lower() in NOTHING:
            continue
        try:
            if _DATE.fullmatch(written):
                message = "The spreadsheet made a date of this. Format it as text, and retype it."
                raise InvalidCard([Problem("malformed", message, None, field)])
            printed = language.read_printed(printed | {field: written})
        except InvalidCard as error:
            problems += error.problems
    kept = {}
    if old and old.card.kind == printed["kind"]:
        # A column that the file lacks keeps its value, so a sheet may hold only a few.
        kept = {h: str(cell) for h, cell in to_cells(language, old.definition).items()}
        del kept["kind"]
    is_text_alone = text is not None and cells == _outside_text(language, cells)
    kept = _outside_text(language, kept) if is_text_alone else kept
    definition, strays = from_cells(language, printed["kind"], kept | cells)
    stated = {heading for heading, cell in cells.items() if cell.lower() not in NOTHING}
    problems += [
        Problem("malformed", "Another cell of this row says something else.", None, field)
        for field in sorted(stated & printed.keys())
        if definition.get(field, printed[field]) != printed[field]
    ]
    if is_text_alone and (text or "").lower() not in NOTHING:
        definition = without_text_fields(language, definition)
    if text and text.lower() not in NOTHING:
        definition["rules_text"] = _BETWEEN_LINES.sub("\n", text)
        # An emptied cell is an edit too.
        columns = columns_by_kind(language)[printed["kind"]]
        for heading in cells.keys() & columns.keys() & {*language.text_fields}:
            if isinstance(columns[heading].type, inspect.VarTupleType):
                definition.setdefault(heading, [])
    return definition | printed, problems + strays


def derived_problems(language: Language[Any], row: Mapping[str, str], card: Card) -> list[Problem]:
    """Of the cells that `row_definition` passed over, which only the whole card can bear out."""
    return [
        Problem("malformed", mistake, None, heading)
        for heading in language.derived_columns
        if row.get(heading, "").lower() not in NOTHING
        if (mistake := language.derived_mistake(card, heading, row[heading]))
    ]


def _kind(language: Language[Any], written: str) -> dict[str, Any]:
    """The fields that a kind, or a whole type line, gives."""
    kinds = columns_by_kind(language)
    if column_name(written) in kinds:
        return {"kind": column_name(written)}
    try:
        fields = language.read_printed({"type_line": written})
    except InvalidCard:
        fields = {}
    if fields.get("kind") not in kinds:
        message = f"A {language.title} card is one of: {', '.join(kinds)}."
        raise InvalidCard([Problem("malformed", message, None, "kind")])
    return fields


def _outside_text(language: Language[Any], cells: Mapping[str, str]) -> dict[str, str]:
    return {h: cell for h, cell in cells.items() if h.partition(".")[0] not in language.text_fields}
