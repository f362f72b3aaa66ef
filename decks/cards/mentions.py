"""The cards that come with a card: its tokens and its keywords. No Django."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from decks.language.base import Card, Language


def with_named(
    language: Language[Any], cards: Mapping[str, Card], keys: Iterable[str], kinds: Collection[str]
) -> list[str]:
    """The keys, then the cards of these kinds that they name, and those that those name."""
    found = list(dict.fromkeys(keys))
    for key in found:
        for named in language.cards_named(cards[key]) if key in cards else ():
            if named in cards and cards[named].kind in kinds and named not in found:
                found.append(named)
    return found
