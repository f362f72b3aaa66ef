"""Splitting a file of cards into its cards, whatever its format and headings."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import msgspec

from core.api.errors import FieldError, Refusal, TooLarge
from core.files import Grid, UnreadableFile, column_name, decode_text, plain_lines, read_table
from core.files.workbooks import is_workbook, read_workbook
from decks.language.base import Language, Problem
from decks.language.refusals import TextProblem
from decks.registry import LANGUAGES
from decks.studio.cells import NOTHING, columns_by_kind, headings
from decks.studio.checks import MOST_CARDS
from decks.studio.definitions import PRINTED_FIELDS
from decks.studio.exporting import EXTRA_COLUMNS, FILE_FORMAT, unguarded
from decks.studio.wording import field_in_words

MOST_VALUES = 1_200_000

_USUAL_HEADINGS = {
    "name": "card_name card title",
    "kind": "type type_line typeline card_type types",
    "cost": "mana_cost mana casting_cost",
    "stats": "p/t pt p_/_t power/toughness power_/_toughness pow/tou a/d/l a/d/h atk/def/life",
    "rules_text": "text rules card_text oracle_text ability_text rule_text ability effect",
    "flavor": "flavour flavor_text flavour_text",
    "clamor": "clamour",
    "subtypes": "subtype creature_type",
    "attack": "atk",
    "defense": "defence def armor armour",
    "life": "health hp",
}
"""For each column, other headings that designers give it. One counts only if it is alone."""
_FENCE = re.compile(r"\A\s*```\w*[ \t]*$|^```\s*\Z", re.MULTILINE)
_VALUE = re.compile(r"[{\[]|[^,;\s{\[][^,;\t\n{\[]*")


@dataclass(frozen=True)
class Written:
    """One card as a file has it: a JSON object, or a row's texts by heading."""

    place: str
    fields: Mapping[str, Any]
    is_row: bool

    def error(self, problem: Problem) -> FieldError:
        field, message = problem.field, problem.message
        is_heading = self.is_row and field in self.fields and "." in (field or "")
        column = field if is_heading else field_in_words(field or "")
        where = [self.place + self._label, column]
        # The file has lines and columns too, so a place in the rules text takes other words.
        if isinstance(problem, TextProblem):
            where += [f"paragraph {problem.line}"] * (problem.line > 1)
            where.append(f"character {problem.column}")
            message = problem.why
        return FieldError("file", problem.code, f"{', '.join(filter(None, where))}: {message}")

    @property
    def _label(self) -> str:
        name = self.fields.get("name") or self.fields.get("key")
        name = name.replace("\xa0", " ").strip() if isinstance(name, str) else ""
        return f" ({name})" if 0 < len(name) <= 80 and name.isprintable() else ""


@dataclass(frozen=True)
class CardFile:
    cards: list[Written]
    ignored_columns: tuple[str, ...] = ()


def read_file(language: Language[Any], source: bytes | str) -> CardFile:
    """An upload, or pasted text. The format is detected from the contents."""
    try:
        if isinstance(source, bytes) and is_workbook(source):
            sheet = read_workbook(source, _is_header, MOST_CARDS)
            _count_values(
                cell for row in (sheet.rows if sheet else ()) for cell in row.cells.values()
            )
            file = _rows(language, sheet, "Row")
        else:
            text = plain_lines(source) if isinstance(source, str) else decode_text(source)
            _count_values([text])
            if re.match(r'\s*(\{\s*["}]|\[\s*[{\]])', text := _FENCE.sub("", text)):
                file = _objects(language, text)
            else:
                file = _rows(language, read_table(text, _is_header, MOST_CARDS), "Line")
    except UnreadableFile as error:
        kind = TooLarge if error.code == "too_large" else Refusal
        raise kind.of_field("file", error.code, str(error)) from None
    if not file.cards:
        raise Refusal.of_field("file", "empty_file", "The file has no cards in it.")
    return file


def _count_values(texts: Iterable[str]) -> None:
    """Each cell or JSON value becomes an object, which takes far more memory than its text."""
    left = MOST_VALUES
    for text in filter(None, texts):
        left -= _VALUE.subn("", text, left + 1)[1]
        if left < 0:
            message = f"A file may have at most {MOST_VALUES:,} cells and JSON values."
            raise UnreadableFile("too_large", message)


def _is_header(names: set[str]) -> bool:
    if len(names - {""}) > 1 and names & {"name", "key"}:
        return True
    usual = (names & {heading, *others.split()} for heading, others in _USUAL_HEADINGS.items())
    return bool(next(usual)) and any(usual)


def _rows(language: Language[Any], table: Grid | None, unit: str) -> CardFile:
    if table is None:
        message = "There is no header row. Give the columns headings, such as Name, Type and Text."
        raise UnreadableFile("no_header", message)
    heading_of = _headings_of(language, table)
    kinds = [name for name, heading in heading_of.items() if heading == "kind"]
    _check_game(language, [row.cells[name] for row in table.rows for name in kinds])
    ignored = tuple(name[:80] for name in table.columns if name not in heading_of)
    # A designer's own column, such as notes, is passed over. A misspelt one would lose its values.
    missing = {*headings(language), *EXTRA_COLUMNS} - set(heading_of.values())
    for name in ignored:
        if near := get_close_matches(name, missing, 1, 0.8):
            message = f"There is no column {name!r}. Is it {near[0]!r}?"
            raise UnreadableFile("unknown_column", message, table.header_line)
    return CardFile(list(_written_rows(table, heading_of, unit)), ignored)


def _headings_of(language: Language[Any], table: Grid) -> dict[str, str]:
    """What each of the table's columns holds, for those that hold a part of a card."""
    known = {*headings(language), *EXTRA_COLUMNS, *PRINTED_FIELDS} - {"type_line"}
    spellings = {heading.replace(".", "_"): heading for heading in known}
    found = {n: h for n in table.columns if (h := spellings.get(n.replace(".", "_")))}
    if "cost" in found and any(heading.startswith("cost.") for heading in found.values()):
        # Beside the parts of a cost, it is a designer's own total.
        del found["cost"]
    for heading, others in _USUAL_HEADINGS.items():
        given = [name for name in others.split() if name in table.columns]
        is_taken = any(f"{taken}.".startswith(f"{heading}.") for taken in found.values())
        if given and heading in known and not is_taken:
            found[given[0]] = heading
    # Beside an export's dotted headings, any other is a designer's own note.
    if not any("." in name for name in found):
        for name in table.columns:
            meant = None if name in found else language.heading_by_words(name)
            if meant and meant not in found.values():
                found[name] = meant
    for name in found.keys() & {"abilities", "effects"}:
        has_json = any(row.cells[name].startswith(("[", '{"')) for row in table.rows)
        if not has_json and "rules_text" not in found.values():
            found[name] = "rules_text" if any(row.cells[name] for row in table.rows) else name
    return found


def _written_rows(table: Grid, heading_of: Mapping[str, str], unit: str) -> Iterator[Written]:
    is_own_text = "rules_text" not in heading_of
    for row in table.rows:
        if row.overflow:
            message = "A cell has no heading. Put text that has a separator in it in quotes."
            raise UnreadableFile("extra_cells", message, row.line)
        cells = {heading: row.cells[name] for name, heading in heading_of.items()}
        if unit == "Line":
            cells = {heading: unguarded(text) for heading, text in cells.items()}
        if is_own_text and (text := cells.get("rules_text")) and cells.get("keywords"):
            # A sheet with both lists its keywords apart from the rest of the text.
            words = re.split(r"\s*[,;\n]\s*", cells.pop("keywords").replace("_", " "))
            said = {*re.split(r"\s*[,.\n]\s*", text.lower()), *NOTHING}
            more = ", ".join(word for word in words if word.lower() not in said)
            cells["rules_text"] = f"{text}\n{more}".strip()
        yield Written(f"{unit} {row.line}", cells, is_row=True)


def _check_game(language: Language[Any], kinds: list[str]) -> None:
    words = [set(column_name(kind[:200]).split("_")) for kind in kinds if kind]

    def rows_of(game: Language[Any]) -> int:
        return sum(not row.isdisjoint(columns_by_kind(game)) for row in words)

    likeliest = max(LANGUAGES.values(), key=rows_of)
    if rows_of(likeliest) > max(rows_of(language), len(words) / 2):
        message = f"These are {likeliest.title} cards. Import them in that game's studio."
        raise UnreadableFile("wrong_game", message)


def _objects(language: Language[Any], text: str) -> CardFile:
    try:
        whole = msgspec.json.decode(text)
    except msgspec.DecodeError as error:
        at = re.search(r"\(byte (\d+)\)", str(error))
        line = 1 + text.encode()[: int(at[1]) if at else None].count(b"\n")
        raise UnreadableFile("malformed_json", "This is not valid JSON.", line) from None
    except RecursionError:
        raise UnreadableFile("too_deep", "The JSON is nested too deeply.") from None
    if isinstance(whole, dict) and "cards" in whole:
        if whole.get("format", FILE_FORMAT) != FILE_FORMAT:
            raise UnreadableFile("unknown_format", "This file is from a newer Bellpost.")
        if str(whole.get("game", language.game)).lower() != language.game:
            raise UnreadableFile("wrong_game", f"These cards are not for {language.game}.")
        whole = whole["cards"]
    cards = whole if isinstance(whole, list) else [whole]
    if len(cards) > MOST_CARDS:
        raise UnreadableFile("too_large", f"A file may have at most {MOST_CARDS:,} cards.")
    if strays := [place for place, card in enumerate(cards, 1) if not isinstance(card, dict)]:
        raise UnreadableFile("malformed", f"Card {strays[0]}: A card is a set of named fields.")
    cards = [{name.lower(): value for name, value in card.items()} for card in cards]
    _check_game(language, [card["kind"] for card in cards if isinstance(card.get("kind"), str)])
    return CardFile([Written(f"Card {n}", card, is_row=False) for n, card in enumerate(cards, 1)])
