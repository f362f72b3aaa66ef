"""A card from what a designer typed, or everything that is wrong with it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

import msgspec
from msgspec import inspect

from core.files import column_name
from decks.language.base import Card, Language, Problem
from decks.language.reading import (
    MAX_CARD_DEPTH,
    MAX_CARD_VALUES,
    InvalidCard,
    card_key,
    cards_at_hand,
    described_cards,
    read_card,
)
from decks.language.refusals import UnreadableText
from decks.studio.wording import in_plain_words

PRINTED_FIELDS = ("type_line", "stats", "cost")
"""Those that `Language.read_printed` takes as text."""


@dataclass(frozen=True)
class OtherCards:
    """The cards that a text may mention, which a file may be adding to or renaming."""

    before: Mapping[str, Card]
    after: Mapping[str, Card]
    nameable: Mapping[str, Card]
    """Those of `after` that reading a text needs."""
    described: Mapping[str, Card]
    """New ones that the written texts describe, such as tokens."""

    @staticmethod
    def of(
        language: Language[Any], cards: Mapping[str, Card], written: Sequence[dict[str, Any]] = ()
    ) -> "OtherCards":
        described = described_cards(language, written, cards)
        nameable = cards_at_hand(language, written, cards) | described
        return OtherCards(cards, {**cards, **nameable}, nameable, described)

    def needed_by(self, cards: Iterable[Card]) -> list[Card]:
        """Those of the `described` that these cards name."""
        if not self.described:
            return []
        stored = msgspec.json.encode(list(cards)).decode()
        return [card for key, card in self.described.items() if f'"{key}"' in stored]


def checked_card(
    language: Language[Any], data: object, others: OtherCards, before: Card | None = None
) -> Card:
    """`before` is the card that was edited. Raises `InvalidCard`."""
    if not isinstance(data, dict):
        raise InvalidCard([Problem("malformed", "A card is a set of named fields.")])
    data = tidied(language, data)
    if not isinstance(name := data.get("name"), str) or not name:
        raise InvalidCard([Problem("malformed", "Give the card a name.", None, "name")])
    data = {"key": card_key(name)} | data
    try:
        edited = _text_or_fields(language, data, others, before)
        card: Card = read_card(language, edited, others.nameable)
    except InvalidCard as error:
        found = {problem.field: problem for problem in map(in_plain_words, error.problems)}
        if all(problem.code != "too_large" for problem in error.problems):
            for problem in map(in_plain_words, _other_mistakes(language, data)):
                found.setdefault(problem.field, problem)
        raise InvalidCard(list(found.values())) from None
    for field in ("name", "flavor"):
        if re.search("[\ufffe\uffff\u2028\u2029]", getattr(card, field)):
            message = "Write one line of printable text."
            raise InvalidCard([Problem("malformed", message, card.key, field)])
    return card


def without_text_fields(language: Language[Any], data: Mapping[str, Any]) -> dict[str, Any]:
    return {field: value for field, value in data.items() if field not in language.text_fields}


def numbered(language: Language[Any], data: dict[str, Any], free: Iterator[int]) -> dict[str, Any]:
    """A kind of card that has a printed number, as bosses do, gets the next if it has none."""
    kind = _kinds(language).get(str(data.get("kind")).lower())
    if kind and "number" in kind.__struct_fields__ and data.get("number") is None:
        return data | {"number": next(free)}
    return data


def tidied(language: Language[Any], data: dict[str, Any]) -> dict[str, Any]:
    """With `1.0` as 1, choices and field names in any case, and no spaces around the name."""
    data = _coerced(data, _type_of(language), MAX_CARD_DEPTH)
    # Spaces around a text would not survive a spreadsheet.
    texts = {f: data[f].strip() for f in ("key", "name", "flavor") if isinstance(data.get(f), str)}
    if "name" in texts:
        texts["name"] = texts["name"].replace("\xa0", " ")
    return {**data, **texts}


def _text_or_fields(
    language: Language[Any], data: dict[str, Any], others: OtherCards, before: Card | None
) -> dict[str, Any]:
    """Of the rules text and the fields that it stands for, without the one that was not edited.

    If both were, `read_card` refuses them unless they agree.
    """
    text = data.get("rules_text")
    if not isinstance(text, str) or not text.strip():
        return data
    fields = {field: value for field, value in data.items() if field != "rules_text"}
    text_alone = without_text_fields(language, data)
    has_fields = len(text_alone) < len(data)
    with suppress(InvalidCard):
        if _squashed(language.text(read_card(language, fields), others.after)) == _squashed(text):
            return fields
    if before is None:
        return data
    old = msgspec.to_builtins(before)
    old_fields = {field: old[field] for field in language.text_fields if field in old}
    old_text = language.text(before, others.before)
    with suppress(InvalidCard):
        if _squashed(text) == _squashed(old_text) or (
            language.text(read_card(language, text_alone, others.nameable), others.after)
            == old_text
        ):
            if has_fields:
                # A spell whose effects were emptied can only mean its text.
                read_card(language, fields)
                return fields
            return fields | old_fields if data.get("kind") == before.kind else data
    if data.get("kind") == before.kind and language.grammar:
        text_alone = _yielding_to_text(language, text_alone, before, others)
    with suppress(InvalidCard):
        given = {field: data[field] for field in language.text_fields if field in data}
        if read_card(language, without_text_fields(language, old) | given) == before:
            return text_alone
    return data if has_fields else text_alone


def _yielding_to_text(
    language: Language[Any], data: dict[str, Any], before: Card, others: OtherCards
) -> dict[str, Any]:
    """Without the untouched fields that edited text gives too, such as what a village supports."""
    old = msgspec.json.decode(msgspec.json.encode(before))
    try:
        bare = {field: data[field] for field in ("kind", "key", "name")}
        said = language.read_text(data["rules_text"], bare, others.nameable)
    except UnreadableText:
        return data
    return {f: value for f, value in data.items() if f not in said or value != old.get(f)}


def _squashed(text: str) -> str:
    """An export has ` / ` between lines."""
    return " ".join(text.replace(" / ", " ").split())


def _other_mistakes(language: Language[Any], data: dict[str, Any]) -> Iterator[Problem]:
    """Reading stops at the first mistake, so each field is tried by itself."""
    data, unread = dict(data), False
    has_text = bool(data.pop("rules_text", None))
    printed = {f: data.pop(f) for f in PRINTED_FIELDS if isinstance(data.get(f), str | int)}
    for field, text in printed.items():
        try:
            data = language.read_printed(data | {field: text})
        except InvalidCard as error:
            unread = True
            yield from error.problems
    if kind := _kinds(language).get(str(data.get("kind"))):
        for problem in _field_mistakes(kind, data, ""):
            is_in_text = (
                has_text and re.split(r"\W", problem.field or "")[0] in language.text_fields
            )
            if not (is_in_text or (unread and problem.message == "Fill this in.")):
                yield problem


def _field_mistakes(struct: Any, data: dict[str, Any], path: str) -> Iterator[Problem]:
    fields = {field.encode_name: field for field in _fields(struct)}
    for name in sorted(data.keys() - {*fields, struct.__struct_config__.tag_field}):
        yield Problem("malformed", "There is no such field here.", None, path + name[:80])
    for name, field in fields.items():
        if name not in data:
            if field.required:
                yield Problem("malformed", "Fill this in.", None, path + name)
        elif isinstance(data[name], dict) and hasattr(field.type, "__struct_fields__"):
            yield from _field_mistakes(field.type, data[name], f"{path}{name}.")
        else:
            try:
                msgspec.convert(data[name], field.type)
            except msgspec.ValidationError as error:
                message, _, inner = str(error).partition(" - at `$")
                yield Problem("malformed", message, None, path + name + inner.rstrip("`"))


def _coerced(value: Any, kind: inspect.Type, depth: int) -> Any:
    if isinstance(kind, inspect.Metadata):
        return _coerced(value, kind.type, depth)
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if not depth or (isinstance(value, list | dict) and len(value) > MAX_CARD_VALUES):
        return value
    choices = kind.types if isinstance(kind, inspect.UnionType) else (kind,)
    for choice in (c.type if isinstance(c, inspect.Metadata) else c for c in choices):
        match value, choice:
            case str(), inspect.LiteralType() if column_name(value[:80]) in choice.values:
                return column_name(value)
            case list(), inspect.VarTupleType():
                return [_coerced(item, choice.item_type, depth - 1) for item in value]
            case dict(), inspect.StructType():
                named = {
                    name.lower() if name.lower() not in value else name: part
                    for name, part in value.items()
                }
                tag = {choice.tag_field: choice.tag} if choice.tag_field else {}
                if all(column_name(str(named.get(f))[:80]) == word for f, word in tag.items()):
                    types = {field.encode_name: field.type for field in choice.fields}
                    return {
                        name: _coerced(part, types[name], depth - 1) if name in types else part
                        for name, part in named.items()
                    } | tag
    return value


@cache
def _type_of(language: Language[Any]) -> inspect.Type:
    return inspect.type_info(language.card_type)


@cache
def _kinds(language: Language[Any]) -> dict[str, Any]:
    return {kind.__struct_config__.tag: kind for kind in get_args(language.card_type)}


_fields = cache(msgspec.structs.fields)
