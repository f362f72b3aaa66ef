"""What changed between two sets of cards. No Django."""

from collections.abc import Iterator, Mapping
from itertools import zip_longest
from typing import Any

import msgspec
from msgspec import Struct

from decks.language.base import Card


class FieldChange(Struct, frozen=True):
    """`field` is a path in the card's definition, such as `abilities[0].cost`. A side on which
    the field does not exist is null."""

    field: str
    before: Any
    after: Any


class ChangedCard(Struct, frozen=True):
    key: str
    before: Card
    after: Card
    fields: list[FieldChange]


class CardChanges(Struct, frozen=True):
    """Each list is in order of key."""

    added: list[Card]
    removed: list[Card]
    changed: list[ChangedCard]

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.changed)


def card_changes(old_cards: Mapping[str, Card], new_cards: Mapping[str, Card]) -> CardChanges:
    """Cards are matched by key, so a renamed card is a changed one."""
    kept = [(old_cards[key], new_cards[key]) for key in sorted(old_cards.keys() & new_cards.keys())]
    return CardChanges(
        added=[new_cards[key] for key in sorted(new_cards.keys() - old_cards.keys())],
        removed=[old_cards[key] for key in sorted(old_cards.keys() - new_cards.keys())],
        changed=[
            ChangedCard(new.key, old, new, field_changes(old, new))
            for old, new in kept
            if old != new
        ],
    )


def field_changes(old: Card, new: Card) -> list[FieldChange]:
    before, after = (msgspec.json.decode(msgspec.json.encode(card)) for card in (old, new))
    return list(_changes("", before, after))


def _changes(path: str, before: Any, after: Any) -> Iterator[FieldChange]:
    if before == after:
        return
    # Parts with different fields are different operations, which read better whole.
    if _all_parts([before, after]) and (not path or before.keys() == after.keys()):
        for name in before | after:
            yield from _changes(f"{path}.{name}".lstrip("."), before.get(name), after.get(name))
    elif isinstance(before, list) and isinstance(after, list) and _all_parts(before + after):
        for place, pair in enumerate(zip_longest(before, after)):
            yield from _changes(f"{path}[{place}]", *pair)
    else:
        yield FieldChange(path, before, after)


def _all_parts(values: list[Any]) -> bool:
    return all(isinstance(value, dict) for value in values)
