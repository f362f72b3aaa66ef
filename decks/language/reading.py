"""Turning plain data into checked cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping

import msgspec

from decks.language.base import C, Language, Problem

MAX_CARD_DEPTH = 12
MAX_CARD_VALUES = 500


class InvalidCard(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("; ".join(_located(problem) for problem in problems))
        self.problems = problems


def _located(problem: Problem) -> str:
    return ": ".join(filter(None, (problem.card, problem.field, problem.message)))


def key_for(name: str) -> str:
    """The key that a new card of this name gets: `Tidecaller's Gift` is `tidecallers-gift`."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower().replace("'", "")))


def read_card(language: Language[C], data: object) -> C:
    """A card from plain data. One without a `key` takes it from its name."""
    if not isinstance(data, dict):
        raise InvalidCard([Problem("malformed", "A card is a set of named fields.")])
    name = data.get("name")
    data = {"key": key_for(name), **data} if isinstance(name, str) else data
    key = data["key"] if isinstance(data.get("key"), str) else None
    if excess := _excess(data):
        raise InvalidCard([Problem("too_large", excess, key)])
    try:
        card: C = msgspec.convert(data, language.card_type)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at `$")
        field = path.strip(".`") or None
        raise InvalidCard([Problem("malformed", message, key, field)]) from None
    if problems := _unprintable(card.key, name=card.name, flavor=card.flavor):
        raise InvalidCard(problems)
    if problems := language.check_card(card):
        raise InvalidCard(problems)
    return card


def catalogue_problems(language: Language[C], cards: Mapping[str, C]) -> list[Problem]:
    """Why these cards could not be a release together."""
    names = Counter(card.name.casefold() for card in cards.values())
    doubled = [
        Problem("duplicate_name", f"Another card is also named {card.name}.", card.key, "name")
        for card in cards.values()
        if names[card.name.casefold()] > 1
    ]
    return doubled + language.check_catalogue(cards)


def _unprintable(key: str, **texts: str) -> list[Problem]:
    return [
        Problem("malformed", "Write one line, with no control characters.", key, field)
        for field, text in texts.items()
        if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text)
    ]


def _excess(data: object) -> str | None:
    """Which size limit the data passes, found without recursion."""
    pending: list[tuple[object, int]] = [(data, 1)]
    for _ in range(MAX_CARD_VALUES + 1):
        if not pending:
            return None
        value, depth = pending.pop()
        if depth > MAX_CARD_DEPTH:
            return f"A card may be nested at most {MAX_CARD_DEPTH} levels deep."
        if isinstance(value, dict | list | tuple):
            parts = value.values() if isinstance(value, dict) else value
            pending.extend((part, depth + 1) for part in parts)
    return f"A card may hold at most {MAX_CARD_VALUES} values."
