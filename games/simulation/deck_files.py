"""The decks that `--decks` names: starter decks, and files of deck lists."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from core.files import UnreadableFile, decode_text
from decks.building.lists.reading import BadList, read_list
from decks.cards.starter_sets import StarterDeck, starter_set
from decks.language.base import Language
from decks.language.reading import key_for

MOST_DECKS = 32
MOST_BYTES = 256 * 1024
_MOST_FAULTS = 5


class UnusableDeck(ValueError):
    pass


def chosen_decks(
    language: Language[Any], mode: str | None, names: Sequence[str]
) -> tuple[tuple[str, ...], tuple[StarterDeck, ...]]:
    """The keys of them all, and the decks from files, described by the reader's notes."""
    if len(names := list(dict.fromkeys(names))) > MOST_DECKS:
        raise UnusableDeck(f"Name at most {MOST_DECKS} decks, not {len(names)}.")
    starters = {deck.key: deck.name for deck in starter_set(language).decks_for(mode)}
    keys, own, taken = [], [], set(starters.values())
    for name in names:
        if (deck := _read(language, mode, name, starters)) is None:
            keys.append(key_for(name))
            continue
        # Two versions of one deck often share their title.
        own.append(replace(deck, name=name) if deck.name in taken else deck)
        keys.append(deck.key)
        taken.add(deck.name)
    return tuple(keys), tuple(own)


def _read(
    language: Language[Any], mode: str | None, name: str, starters: dict[str, str]
) -> StarterDeck | None:
    """None for a starter deck, whose name comes before a file's."""
    if key_for(name) in starters and "/" not in name:
        return None
    path, cards = Path(name), starter_set(language).cards
    try:
        with path.open("rb") as file:
            text = decode_text(file.read(MOST_BYTES + 1), MOST_BYTES)
        reading = read_list(text, language, cards, mode)
    except FileNotFoundError:
        choices = f"Choose from: {', '.join(starters.values())}, or a deck list file."
        missing = f"starter deck {name!r}{f' for --mode {mode}' if mode else ''}, and no such file"
        raise UnusableDeck(f"There is no {missing}. {choices}") from None
    except OSError as error:
        raise UnusableDeck(f"Cannot read {name!r}: {error.strerror}.") from None
    except UnreadableFile as error:
        raise UnusableDeck(f"{name}: {error}") from None
    except BadList as error:
        raise UnusableDeck(f"{name}: {_first_of(error.lines)}") from None
    if problems := language.check_deck(reading.deck, cards, mode):
        raise UnusableDeck(f"{name} is not legal. {_first_of([p.message for p in problems])}")
    title = " ".join((reading.title or path.stem).split())
    return StarterDeck(f"file:{name}", title, " ".join(reading.notes), mode, reading.deck)


def _first_of(faults: Sequence[object]) -> str:
    more = f" And {len(faults) - _MOST_FAULTS} more." if len(faults) > _MOST_FAULTS else ""
    return " ".join(map(str, faults[:_MOST_FAULTS])) + more
