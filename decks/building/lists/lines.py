"""What one line of a deck list says, taken by itself."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum

from core.files import UnreadableFile
from decks.cards.names import CardNames, plain
from decks.language.base import Card, Slot

MAX_LINE_LENGTH = 200
MAX_UNKNOWN_TEXT = 20_000


class Section(Enum):
    DECK = "deck"
    CHAMPION = "champion"
    SIDEBOARD = "sideboard"
    OUTSIDE = "outside"
    COMPANION = "companion"
    ABOUT = "about"


Place = Section | Slot
LEFT_OUT = (Section.SIDEBOARD, Section.OUTSIDE, Section.COMPANION)

_SECTIONS = {
    word: section
    for section, words in {
        Section.DECK: "deck, main, main deck, maindeck, mainboard, deck list, decklist",
        Section.CHAMPION: "ascendant, hero, commander, champion",
        Section.SIDEBOARD: "sideboard, side board, side, sb, side deck, sideboarded",
        Section.OUTSIDE: "maybeboard, maybe board, maybe, considering, scratchpad, wishlist, "
        "acquireboard, acquire, tokens & extras, nodeck, attractions, stickers",
        Section.COMPANION: "companion, companions",
        Section.ABOUT: "about, metadata",
    }.items()
    for word in words.split(", ")
}
_GROUPS = ("card", "spell", "land", "other", "total", "total card")

_COMMENT = re.compile(r"(//|#)[/#\s]*")
_BULLET = re.compile(r"^[-*\u2022>] ")
_HEADING = re.compile(
    r"[\[*_=\s-]*(.*?)(:? ?[(\[]\d+(?: cards?)?[)\]]|(?::| -) ?\d+)?([\]*_=:\s-]*)"
)
_NUMBER = r"(?P<count>[-+]?\d+(?:[.,]\d+)?)"
_COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_NUMBER}[\s,;]+(?P<name>.+)",
        rf"[x\u00d7]?{_NUMBER} ?[x\u00d7]?[\s,;]+(?P<name>.+)",
        rf"{_NUMBER}[x\u00d7](?P<name>.+)",
        rf"(?P<name>.+?)\s[x\u00d7] ?{_NUMBER}",
        rf"(?P<name>.+?)\s{_NUMBER}[x\u00d7]",
        rf"(?P<name>.+?) ?[\t,;] ?{_NUMBER}",
        rf"(?P<name>.+?) \({_NUMBER}\)",
    )
]
# A set code with its collector's number, a mark such as *F*, a tag, a comment or Forge's suffix.
_DECORATION = re.compile(
    r"\s*(?:(?:\([^()]*\)|\[[^\[\]]*\])(?:\s(?![x\u00d7X]\d)\w*-?\d\S*)?"
    r"|\^[^^]*\^|<[^<>]*>|\{[^{}]*\}|\+|\*\w+\*|\s(?:#|//)[^#]*|\|[^|]*)$"
)
# A forum's link or emphasis around a name, and a set code before it.
_MARKUP = re.compile(r"\[\[|\]\](?:\(http\S*\))?|\[/?(?:card|c|mtg|b)\]|\*\*", re.IGNORECASE)
_LEADING_CODE = re.compile(r"^([x\u00d7]?\d+ ?[x\u00d7]? ?)?(?:\[[^\[\]]*\]|\([^()]*\)) ?", re.I)
_TAGS = re.compile(r"[\[({][^\[\]()]*[\])}]|\*\w+\*|\s#!?\w+")
_CHAMPION_MARK = re.compile(r"\*CMDR\*|\[(?:[^\[\]]*,)?Commander\b|#!Commander", re.IGNORECASE)
# XMage's record of how the cards lay on its screen.
_LAYOUT = re.compile(r"LAYOUT (?:MAIN|SIDEBOARD):|AUTHOR:")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))


@dataclass(frozen=True)
class Blank:
    number: int


@dataclass(frozen=True)
class Heading:
    """One with no `place` only groups cards. `guessed` has the words of an unfamiliar one."""

    number: int
    place: Place | None = None
    guessed: str = ""


@dataclass(frozen=True)
class ListedCard:
    """`count` is as written, or None. `place` is set if the line itself says where it goes."""

    number: int
    name: str
    card: Card | None
    count: str | None = None
    place: Place | None = None
    text: str = ""
    """All that was written, if it names no card."""


@dataclass(frozen=True)
class Title:
    """The deck's name, from a file that has a field for it."""

    number: int
    text: str


ListLine = Blank | Heading | ListedCard | Title


class LineReader:
    def __init__(self, names: CardNames, slots: Iterable[Slot], kinds: Iterable[str]) -> None:
        self.names = names
        self._unknown_text = 0
        self._places: dict[str, Place] = {
            **{plain(slot.heading): slot for slot in slots if slot.in_deck},
            **_SECTIONS,
        }
        self.groups = {word + s for word in (*kinds, *_GROUPS) for s in ("", "s", "es")}

    def place_named(self, words: str) -> Place | None:
        return self._places.get(plain(words))

    def outside_mark(self, labels: str) -> Section | None:
        """Where one of a tool's labels, as in `Ramp,Maybeboard{noDeck}`, puts a card."""
        places = (self.place_named(label) for label in re.split(r"[,;\[\](){}*#!]", labels))
        return next((p for p in places if isinstance(p, Section) and p in LEFT_OUT), None)

    def read(self, number: int, written: str) -> ListLine:
        text = tidied(written)
        if not text:
            return Blank(number)
        if _LAYOUT.match(text):
            return Heading(number)
        comment = _COMMENT.match(text)
        text = text[comment.end() :] if comment else _BULLET.sub("", text)
        if len(text) > MAX_LINE_LENGTH:
            return Heading(number) if comment else ListedCard(number, text, None)
        heading = _HEADING.fullmatch(text)
        words, stated_count, ending = heading.groups() if heading else (text, None, "")
        if place := self.place_named(words):
            return Heading(number, place)
        label, _, rest = text.partition(":")
        if (place := self.place_named(label)) and not self.entry(number, text).card:
            entry = self.entry(number, rest.strip(), place=place)
            if entry.card or not comment:
                return entry
        if comment or not any(map(str.isalnum, text)):
            return Heading(number)
        if plain(words) in self.groups and (stated_count or not self.names.find(text)):
            return Heading(number)
        entry = self.entry(number, text)
        headed = (stated_count or ":" in ending) and not words[:1].isdigit()
        if headed and not (entry.card or self.names.find(words) or self.names.is_slip(words)):
            return Heading(number, guessed=words)
        return entry

    def entry(
        self, number: int, text: str, count: str | None = None, place: Place | None = None
    ) -> ListedCard:
        """The first reading that names a card. Decoration is only stripped if it has to be."""
        if len(text) > MAX_LINE_LENGTH:
            return ListedCard(number, text, None, count, place)
        if _CHAMPION_MARK.search(text) and place not in LEFT_OUT:
            place = Section.CHAMPION
        readings = [(text, count)]
        for stripped in _undecorated(text):
            readings = [*_counted(stripped), (stripped, None)] if not count else [(stripped, count)]
            for name, copies in readings:
                if card := self.names.find(name) or self.names.find(name.strip('"')):
                    marked = self._marked(text.replace(name, "", 1))
                    return ListedCard(number, name, card, copies, marked or place)
        # Trying every reading of a line is slow, so a file of other text is given up on.
        self._unknown_text += len(text)
        if self._unknown_text > MAX_UNKNOWN_TEXT:
            message = f"Over {MAX_UNKNOWN_TEXT:,} characters name no card. Is this a deck list?"
            raise UnreadableFile("too_large", message, number)
        name, copies = readings[0]
        return ListedCard(number, name, None, copies, self._marked(text) or place, text)

    def _marked(self, decoration: str) -> Section | None:
        return self.outside_mark(",".join(_TAGS.findall(decoration)))


def tidied(text: str) -> str:
    """Without invisible characters or repeated spaces. A gap with a tab in it is one tab."""
    visible = text.translate(_INVISIBLE).strip()
    return re.sub(r"\s+", lambda gap: "\t" if "\t" in gap[0] else " ", visible)


def _undecorated(text: str) -> Iterator[str]:
    """The text, and then the text with one decoration fewer each time."""
    yield text
    unwrapped = _MARKUP.sub("", text)
    bare = _LEADING_CODE.sub(lambda code: f"{(code[1] or '').strip()} ", unwrapped).strip()
    if bare and bare != text:
        yield (text := bare)
    for _ in range(8):
        decoration = _DECORATION.search(text)
        if not decoration or not decoration.start():
            return
        yield (text := text[: decoration.start()])


def _counted(text: str) -> Iterator[tuple[str, str | None]]:
    for pattern in _COUNTED:
        if found := pattern.fullmatch(text):
            yield found["name"], found["count"]
    # `Deny (CLM) x4` has its decoration before its count.
    if found := _COUNTED[3].fullmatch(text):
        yield from ((name, found["count"]) for name in _undecorated(found["name"]))
