"""Turning plain data into checked cards."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import Any
from zlib import crc32

import msgspec
from msgspec import UNSET
from msgspec.structs import replace

from decks.language.base import C, Language, Problem
from decks.language.own_keywords import explained
from decks.language.refusals import InvalidCard as InvalidCard
from decks.language.refusals import UnreadableText

MAX_CARD_DEPTH = 24
MAX_CARD_VALUES = 500


def key_for(name: str) -> str:
    """The key that a new card of this name gets: `Tidecaller's Gift` is `tidecallers-gift`."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters.lower().replace("'", "")))


def card_key(name: str) -> str:
    """As `key_for`, but a name in another script, with no letters to make a key of, gets one."""
    key = key_for(name)
    if key and any(map(str.isalpha, key)) == any(map(str.isalpha, name)):
        return key
    return f"card-{crc32(name.encode(errors='replace')):08x}"


def read_card(language: Language[C], data: object, cards: Mapping[str, C] | None = None) -> C:
    """A card from plain data. One without a `key` takes it from its name.

    Its `rules_text` may name any of `cards`. Fields that the text stands for may be given too,
    if they say the same, and are then kept as they are.
    """
    if not isinstance(data, dict):
        raise InvalidCard([Problem("malformed", "A card is a set of named fields.")])
    name = data.get("name")
    data = {"key": card_key(name), **data} if isinstance(name, str) else dict(data)
    key = data["key"] if isinstance(data.get("key"), str) else None
    if excess := _excess(data):
        raise InvalidCard([Problem("too_large", excess, key)])
    text = data.pop("rules_text", None)
    try:
        data = language.read_printed(data)
        if text is None or (isinstance(text, str) and not text.strip()):
            return _checked(language, data)
        return _from_text(language, data, text, cards or {})
    except InvalidCard as error:
        typed = data | {"rules_text": text}
        problems = [explained(language, each, typed, cards or {}) for each in error.problems]
        raise InvalidCard([replace(problem, card=key) for problem in problems]) from None


def read_cards(
    language: Language[C], written: Sequence[object], cards: Mapping[str, C] | None = None
) -> list[C]:
    """Cards whose texts may name each other and any of `cards`, then those that they describe."""
    described = described_cards(language, written, cards or {})
    known = cards_at_hand(language, written, cards or {}) | described
    return [*(read_card(language, data, known) for data in written), *described.values()]


def described_cards(
    language: Language[C], written: Sequence[object], cards: Mapping[str, C]
) -> dict[str, C]:
    """The new cards, such as tokens, that these texts describe. Reading the texts needs them."""
    texts = [d for d in written if isinstance(d, dict) and isinstance(d.get("rules_text"), str)]
    known, found = cards_at_hand(language, written, cards) if texts else {}, dict[str, C]()
    taken = {*cards, *(card_key(card.name) for card in cards.values())}
    for data in (data for data in written if isinstance(data, dict)):
        taken |= {card_key(str(data.get("name"))[:200]), str(data.get("key"))}
    for data in texts:
        with suppress(InvalidCard):
            bare = language.read_printed(data)
            for new in language.cards_described(data["rules_text"], bare, known):
                name = next(n for n in _names_for(new) if card_key(n) not in taken)
                card = read_card(language, new | {"name": name})
                known[card.key] = found[card.key] = card
                taken.add(card.key)
    return found


def _names_for(data: Mapping[str, Any]) -> Iterator[str]:
    """`Wolf`, or if another card has that name, `Wolf 2/2`, and then `Wolf 2/2 Mark 2`."""
    sized = f"{data['name']} {data.get('power')}/{data.get('toughness')}"
    if data.get("subtypes"):
        yield data["name"]
    yield sized
    yield from (f"{sized} Mark {number}" for number in count(2))


def cards_at_hand(
    language: Language[C], written: Iterable[object], cards: Mapping[str, C]
) -> dict[str, C]:
    """The few that rules text can name, of `cards` and of those about to be read.

    They are the cards of the named kinds, and one with each set of subtypes. The written ones
    may be unchecked and without their abilities, so they are only good for passing to `read_card`.
    """
    known, texts = dict(cards), []
    for data in written:
        if isinstance(data, dict) and isinstance(data.get("name"), str) and not _excess(data):
            bare = {f: value for f, value in data.items() if f != "rules_text"}
            with suppress(InvalidCard):
                bare = language.read_printed({"key": card_key(data["name"]), **bare})
                card = _converted(language, bare)
                known[card.key] = card
                texts += [data] * (card.kind in language.named_kinds and "rules_text" in data)
    tribes = {getattr(card, "subtypes", None): card for card in known.values()}
    named = [card for card in known.values() if card.kind in language.named_kinds]
    found = {card.key: card for card in (*tribes.values(), *named)}
    for data in texts:
        with suppress(InvalidCard):
            card = read_card(language, data, found)
            found[card.key] = card
    return found


def _from_text(
    language: Language[C], data: dict[str, Any], text: object, cards: Mapping[str, C]
) -> C:
    if not isinstance(text, str) or language.grammar is None:
        message = "Write this as text." if language.grammar else "This game reads no rules text."
        raise InvalidCard([Problem("malformed", message, None, "rules_text")])
    bare = {field: value for field, value in data.items() if field not in language.text_fields}
    given = None
    if any(data.get(field) for field in language.text_fields):
        given = _checked(language, data)
        if language.text(given, cards) == text:
            return given
    try:
        fields = language.read_text(text, bare, cards)
    except UnreadableText as error:
        raise InvalidCard([error.problem]) from None
    if excess := _excess(bare | fields):
        raise InvalidCard([Problem("too_large", excess, None, "rules_text")])
    try:
        card = _checked(language, bare | fields)
    except InvalidCard as error:
        raise InvalidCard([_in_the_text(language, p) for p in error.problems]) from None
    if given and language.text(given, cards) != language.text(card, cards):
        message = f"The card's other fields say something else: {language.text(given, cards)}"
        raise InvalidCard([Problem("text_disagrees", message, None, "rules_text")])
    return given or card


def _in_the_text(language: Language[C], problem: Problem) -> Problem:
    field = re.split(r"\W", problem.field or "")[0]
    return replace(problem, field="rules_text") if field in language.text_fields else problem


def _converted(language: Language[C], data: dict[str, Any]) -> C:
    try:
        card: C = msgspec.convert(data, language.card_type)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at `$")
        raise InvalidCard([Problem("malformed", message, None, path.strip(".`") or None)]) from None
    # A field that defaults to UNSET is left out of the stored card while it is empty.
    defaults = zip(card.__struct_fields__[::-1], card.__struct_defaults__[::-1], strict=False)
    empty = [
        f for f, default in defaults if default is UNSET and getattr(card, f) in ("", (), None)
    ]
    return replace(card, **dict.fromkeys(empty, UNSET))


def _checked(language: Language[C], data: dict[str, Any]) -> C:
    card = _converted(language, data)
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
