"""Deck files in XML: Cockatrice's `.cod` and MTGO's `.dek`."""

import io
import re
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from core.files import UnreadableFile
from decks.building.lists.lines import (
    LEFT_OUT,
    Blank,
    LineReader,
    ListedCard,
    ListLine,
    Section,
    Title,
    tidied,
)

MOST_ENTRIES = 1_000


def is_xml(text: str) -> bool:
    return bool(re.match(r"\s*<(?:[?!]|cockatrice_deck\b|Deck\b)", text))


def xml_lines(text: str, reader: LineReader) -> list[ListLine]:
    handler = _DeckHandler(reader)
    try:
        sax.parse(io.StringIO(text.lstrip()), handler)
    except SAXParseException as error:
        raise UnreadableFile("malformed", "This XML is not whole.", error.getLineNumber()) from None
    except DefusedXmlException:
        raise UnreadableFile("malformed", "A deck's XML may not declare entities.") from None
    if not handler.entries:
        message = "This XML lists no cards as Cockatrice's .cod or MTGO's .dek does."
        raise UnreadableFile("unknown_format", message)
    title = [Title(1, handler.title.strip())] if handler.title.strip() else []
    outside = [entry for entry in handler.entries if entry.place is Section.OUTSIDE]
    side = [entry for entry in handler.entries if entry.place is Section.SIDEBOARD]
    deck = [entry for entry in handler.entries if entry.place not in LEFT_OUT]
    # These programs keep a commander as the sideboard's only card.
    return [*title, *deck, *outside, Blank(0), *side]


class _DeckHandler(ContentHandler):
    def __init__(self, reader: LineReader) -> None:
        super().__init__()
        self.reader = reader
        self.entries: list[ListedCard] = []
        self.title = self.element = ""
        self.zone = "main"

    def setDocumentLocator(self, locator: Locator) -> None:
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.element, said = name.lower(), {key.lower(): text for key, text in attrs.items()}
        if self.element == "zone":
            self.zone = said.get("name", "main")
        elif self.element in ("card", "cards") and "name" in said:
            if len(self.entries) == MOST_ENTRIES:
                raise UnreadableFile("too_large", f"A deck may have {MOST_ENTRIES:,} entries.")
            zone = "sideboard" if said.get("sideboard", "").lower() == "true" else self.zone
            place = self.reader.place_named(zone) or Section.OUTSIDE
            line = self.locator.getLineNumber() or 1
            count = said.get("number", said.get("quantity"))
            self.entries.append(self.reader.entry(line, tidied(said["name"]), count or "1", place))

    def endElement(self, name: str) -> None:
        self.element = ""

    def characters(self, content: str) -> None:
        if self.element == "deckname":
            self.title += content
