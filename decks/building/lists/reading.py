"""From the lines of a deck list to a deck, or to everything that is wrong with them."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, get_args

from core.files import whole_number
from decks.building.lists.layouts import lines_of
from decks.building.lists.lines import (
    LEFT_OUT,
    MAX_LINE_LENGTH,
    Blank,
    Heading,
    LineReader,
    ListedCard,
    ListLine,
    Place,
    Section,
    Title,
)
from decks.cards.names import CardNames
from decks.language.base import Card, DeckList, Language, Slot

MOST_NAMES = 250
MOST_COPIES = 250
USUAL_DECK, USUAL_SIDEBOARD = 60, 15

_NAMING = re.compile(r"(?:deck )?(?:name|title)\s?[:=]\s?(.+)", re.IGNORECASE)
_NAMING_IN_ABOUT = re.compile(r"name\s(.+)", re.IGNORECASE)


@dataclass(frozen=True)
class BadLine:
    """`line` is None for a fault of the whole list."""

    line: int | None
    code: str
    message: str

    def __str__(self) -> str:
        return f"Line {self.line}: {self.message}" if self.line else self.message


class BadList(ValueError):
    def __init__(self, lines: list[BadLine]) -> None:
        super().__init__(" ".join(map(str, lines)))
        self.lines = lines


@dataclass(frozen=True)
class Reading:
    """`notes` tell the player of all that was left out or assumed."""

    deck: DeckList
    mode: str | None
    title: str | None
    notes: list[str]


def read_list(
    text: str, language: Language[Any], cards: Mapping[str, Card], mode: str | None = None
) -> Reading:
    """Raises `BadList` or `UnreadableFile`. With no mode, a named champion chooses one."""
    names = CardNames(cards.values())
    slots = [slot for each in language.modes or (None,) for slot in language.slots(each)]
    kinds = [kind.__struct_config__.tag for kind in get_args(language.card_type)]
    lines = lines_of(text, LineReader(names, slots, kinds))
    sorter = _Sorter(language, names)
    entries = sorter.placed(sorter.without_title(lines))
    mode = sorter.mode_for(entries, mode)
    deck = sorter.deck(entries, mode, _lone_last_line(lines))
    if sorter.faults:
        raise BadList(sorted(sorter.faults, key=lambda fault: fault.line or 0))
    notes = [*sorter.notes, *_unmarked_sideboard(lines)]
    return Reading(deck, mode, sorter.title, notes)


def _unmarked_sideboard(lines: list[ListLine]) -> list[str]:
    """MTGO's text sets its sideboard apart by a blank line alone, which may also mean nothing."""
    if any(isinstance(line, Heading) or getattr(line, "place", None) for line in lines):
        return []
    runs = groupby(lines, lambda line: isinstance(line, ListedCard))
    blocks = [[e for e in run if isinstance(e, ListedCard)] for has_cards, run in runs if has_cards]
    if len(blocks) != 2 or _lone_last_line(lines):
        return []
    first, second = (sum(whole_number(e.count or "1") or 0 for e in block) for block in blocks)
    if first < USUAL_DECK or second > USUAL_SIDEBOARD:
        return []
    where = _lines([blocks[1]])
    return [f"The cards on {where} joined the deck. If they are a sideboard, take them out."]


def _lines(runs: list[list[ListedCard]]) -> str:
    """`line 4`, or `lines 2, 7 to 9`."""
    ends = [dict.fromkeys((str(run[0].number), str(run[-1].number))) for run in runs]
    several = len(ends) > 1 or len(ends[0]) > 1
    return f"line{'s' * several} " + ", ".join(" to ".join(pair) for pair in ends)


def _lone_last_line(lines: list[ListLine]) -> ListedCard | None:
    """A single card that stands alone after the last blank line, below other cards."""
    said = [line for line in lines if not isinstance(line, Heading) or line.place]
    match said[-2:]:
        case [
            Blank(),
            ListedCard(card=Card(), count=None | "1", place=None | Section.SIDEBOARD) as entry,
        ]:
            return entry if any(isinstance(line, ListedCard) for line in said[:-2]) else None
    return None


class _Sorter:
    """Sorts lines into a deck, keeping its notes and the faults that it meets."""

    def __init__(self, language: Language[Any], names: CardNames) -> None:
        self.language, self.names = language, names
        self.title: str | None = None
        self.notes: list[str] = []
        self.faults: list[BadLine] = []

    def without_title(self, lines: list[ListLine]) -> list[ListLine]:
        first = next((line for line in lines if not isinstance(line, Blank)), None)
        if isinstance(first, Title):
            self.title = first.text
            return lines
        if isinstance(first, Heading) and first.guessed:
            self.title = first.guessed
        elif isinstance(first, ListedCard) and self._is_title(first, lines):
            written = first.text or first.name
            self.title = named[1] if (named := _NAMING.fullmatch(written)) else written
        else:
            return lines
        self.notes.append(f"Line {first.number} was read as a title, not a card.")
        return [line for line in lines if line is not first]

    def _is_title(self, first: ListedCard, lines: list[ListLine]) -> bool:
        others = [line for line in lines if isinstance(line, ListedCard) and line is not first]
        is_year = re.fullmatch(r"20\d\d", first.count or "")
        if not others or (first.count and not is_year) or first.place not in (None, Section.DECK):
            return False
        if first.card is None:
            return len(first.name) <= MAX_LINE_LENGTH and not self.names.is_slip(first.name)
        # Decks are often named for their champion, who is then listed too.
        placed = _Sorter(self.language, self.names).placed(lines[lines.index(first) + 1 :])
        champions = [entry.card for entry in placed if entry.place is Section.CHAMPION]
        return not first.count and first.card in champions

    def placed(self, lines: list[ListLine]) -> list[ListedCard]:
        """Each entry with its place. A slot's heading holds for one card."""
        entries: list[ListedCard] = []
        place: Place = Section.DECK
        for line in lines:
            if isinstance(line, Heading):
                place = line.place or place
                if line.guessed:
                    self.notes.append(f"Line {line.number} was read as a heading, not a card.")
            elif isinstance(line, ListedCard) and not self._is_about(line, place):
                place = Section.DECK if place is Section.ABOUT else place
                entries.append(replace(line, place=line.place or place))
                place = place if place in (Section.SIDEBOARD, Section.OUTSIDE) else Section.DECK
        return entries

    def _is_about(self, line: ListedCard, place: Place) -> bool:
        if line.card or line.text[:1].isdigit():
            return False
        about = place is Section.ABOUT
        if named := _NAMING.fullmatch(line.text) or (about and _NAMING_IN_ABOUT.match(line.text)):
            self.title = named[1]
        elif about:
            self.notes.append(f"Line {line.number} was read as a description, not a card.")
        return about or bool(named)

    def mode_for(self, entries: list[ListedCard], mode: str | None) -> str | None:
        chosen = self.language.chosen_mode(mode)
        named = any(entry.place is Section.CHAMPION for entry in entries)
        if named and not mode and not self._champion(chosen):
            for other in filter(self._champion, self.language.modes):
                self.notes.append(f"The list sets a card aside, so its mode is {other}.")
                return other
        return chosen

    def _champion(self, mode: str | None) -> Slot | None:
        return next((slot for slot in self.language.slots(mode) if not slot.in_deck), None)

    def deck(
        self, entries: list[ListedCard], mode: str | None, last: ListedCard | None
    ) -> DeckList:
        champion = self._champion(mode)
        unnamed = all(entry.place is not Section.CHAMPION for entry in entries)
        if champion and unnamed and last and self.language.fits(champion, last.card):
            entries[-1] = replace(last, place=Section.CHAMPION)
            self.notes.append(f"Line {last.number} stands alone, so it is the {champion.heading}.")
        runs = groupby(entries, lambda entry: entry.place in LEFT_OUT)
        if aside := [sorted(run, key=lambda e: e.number) for left_out, run in runs if left_out]:
            where = _lines(aside)
            self.notes.append(f"{self.language.title} has no sideboard, so it ignored {where}.")
        entries = [entry for entry in entries if entry.place not in LEFT_OUT]
        if not entries:
            self.faults.append(BadLine(None, "empty", "The list has no cards in it."))
        checked = [(e, e.card, n) for e in entries if (n := self._copies(e)) and e.card]
        cards, slots = Counter[str](), dict[str, str]()
        for entry, card, copies in checked:
            if entry.place is Section.DECK:
                self._add(cards, entry, card, copies)
        for entry, card, copies in checked:
            if entry.place is not Section.DECK:
                slot = entry.place if isinstance(entry.place, Slot) else champion
                self._fill(slots, slot, entry, card, copies)
                if slot and slot.in_deck and card.key not in cards:
                    self._add(cards, entry, card, copies)
        for slot in self.language.slots(mode):
            fitting = (c.key for _, c, _ in checked if self.language.fits(slot, c))
            if slot.in_deck and slot.key not in slots and (first := next(fitting, None)):
                slots[slot.key] = first
        return DeckList(dict(cards), slots)

    def _copies(self, entry: ListedCard) -> int:
        """How many copies a good line names, or 0 for a bad one."""
        copies = whole_number((entry.count or "1").strip("xX ")) or 0
        if len(entry.name) > MAX_LINE_LENGTH:
            self._fault(entry, "too_long", f"A line may have {MAX_LINE_LENGTH} characters.")
        elif not entry.name:
            self._fault(entry, "no_name", "There is no card name.")
        elif entry.card is None:
            near = self.names.nearest(entry.name) if len(self.faults) < MOST_NAMES else []
            hint = f" Nearest: {'; '.join(near)}." if near else ""
            self._fault(entry, "unknown_card", f'There is no card named "{entry.name}".{hint}')
        elif not 1 <= copies <= MOST_COPIES:
            count = (entry.count or "")[:20]
            self._fault(entry, "bad_count", f'"{count}" is not a count from 1 to {MOST_COPIES}.')
        else:
            return copies
        return 0

    def _add(self, cards: Counter[str], entry: ListedCard, card: Card, copies: int) -> None:
        if card.key not in cards and len(cards) == MOST_NAMES:
            self._fault(entry, "too_many", f"A list may name {MOST_NAMES} different cards.")
        elif cards[card.key] + copies > MOST_COPIES:
            self._fault(entry, "bad_count", f"That makes over {MOST_COPIES} of {card.name}.")
        else:
            cards[card.key] += copies

    def _fill(
        self, slots: dict[str, str], slot: Slot | None, entry: ListedCard, card: Card, copies: int
    ) -> None:
        if slot is None:
            message = f"This mode sets no card aside. Put {card.name} under Deck, or change mode."
            self._fault(entry, "unknown_slot", message)
        elif slots.setdefault(slot.key, card.key) != card.key:
            self._fault(entry, "slot_taken", f"The list has already named its {slot.heading}.")
        elif copies > 1 and not slot.in_deck:
            self._fault(entry, "bad_count", f"A deck has one {slot.heading}, not {copies}.")

    def _fault(self, entry: ListedCard, code: str, message: str) -> None:
        self.faults.append(BadLine(entry.number, code, message))
