"""Reading a game's starter set from its `starter_folder`."""

from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any, Generic

import msgspec
import yaml

from decks.language.base import C, DeckList, Language
from decks.language.reading import InvalidCard, catalogue_problems, key_for, read_cards

DECKS_FILE = "decks.yaml"
PARSED_FILE = "parsed.json"
"""The cards in their stored form. Parsing their rules text would add a second to every start."""


@dataclass(frozen=True)
class StarterDeck:
    key: str
    name: str
    description: str
    mode: str | None
    deck: DeckList
    retired: bool = False


@dataclass(frozen=True)
class StarterSet(Generic[C]):
    cards: dict[str, C]
    decks: tuple[StarterDeck, ...]

    def decks_for(self, mode: str | None) -> list[StarterDeck]:
        return [deck for deck in self.decks if deck.mode == mode]


class _WrittenDeck(msgspec.Struct, forbid_unknown_fields=True):
    """An entry of `decks.yaml`, which names cards as people do."""

    name: str
    description: str
    cards: dict[str, int]
    slots: dict[str, str] = {}
    mode: str | None = None


class _Parsed(msgspec.Struct):
    """`digest` is of the files that the cards were parsed from."""

    digest: str
    cards: list[Any]


@cache
def starter_set(language: Language[C]) -> StarterSet[C]:
    folder = language.starter_folder
    listed = _parsed_before(language) or _parse(language)
    cards = {card.key: card for card in listed}
    if len(cards) != len(listed):
        raise ValueError(f"Two cards of the {language.title} starter set share a key.")
    if problems := catalogue_problems(language, cards):
        raise InvalidCard(problems)
    keys = {card.name: card.key for card in listed}
    written = msgspec.convert(_read(folder / DECKS_FILE), list[_WrittenDeck])
    return StarterSet(cards, tuple(_starter_deck(deck, keys) for deck in written))


def parsed_file(language: Language[C]) -> bytes:
    """What `PARSED_FILE` should hold, with a card to a line."""
    cards = b",\n".join(map(msgspec.json.encode, _parse(language)))
    return b'{"digest":"%s","cards":[\n%s\n]}\n' % (_digest(language).encode(), cards)


def _parsed_before(language: Language[C]) -> list[C]:
    """Nothing once a file of cards is edited, so that the edit can be tried at once."""
    if not (path := language.starter_folder / PARSED_FILE).exists():
        return []
    parsed = msgspec.json.decode(path.read_bytes(), type=_Parsed)
    cards = parsed.cards if parsed.digest == _digest(language) else []
    return [msgspec.convert(data, language.card_type) for data in cards]


def _parse(language: Language[C]) -> list[C]:
    return read_cards(language, [data for path in _card_files(language) for data in _read(path)])


def _digest(language: Language[C]) -> str:
    texts = (path.read_text(encoding="utf-8") for path in _card_files(language))
    return sha256("".join(texts).encode()).hexdigest()


def _card_files(language: Language[C]) -> list[Path]:
    return sorted(p for p in language.starter_folder.glob("*.yaml") if p.name != DECKS_FILE)


def _starter_deck(written: _WrittenDeck, keys: dict[str, str]) -> StarterDeck:
    deck = DeckList(
        {keys[name]: copies for name, copies in written.cards.items()},
        {slot: keys[name] for slot, name in written.slots.items()},
    )
    return StarterDeck(key_for(written.name), written.name, written.description, written.mode, deck)


def _read(path: Path) -> Any:
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
