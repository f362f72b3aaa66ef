"""How a card of the draft looks."""

from base64 import b64encode
from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from core.api.errors import FieldError, Refusal
from decks.cards.catalogue import Catalogue, Printing
from decks.cards.faces import draw_face
from decks.language.base import Card
from decks.studio.draft import Draft
from decks.studio.editing import TextRefused, check_among_others, proposal


class UnreadWord(Struct):
    """Where reading the rules text stopped, counted from 1. `word` is empty if the text ends too
    soon. `suggestions` could come there, and `example` is a whole text that works."""

    line: int
    column: int
    word: str
    suggestions: tuple[str, ...]
    example: str


class Preview(Struct):
    """`face` is an SVG document, and `text` the house wording. They and `definition` are null if
    the card cannot be read at all. `can_cost_a_visit` is whether the card can make a match wait
    for a player who is not moving."""

    face: str | None
    text: str | None
    errors: list[FieldError]
    definition: Card | None = None
    can_cost_a_visit: bool = False
    unread: UnreadWord | None = None


def face_of(printing: Printing, catalogue: Catalogue) -> str:
    """The card is one of the catalogue's."""
    art_url = None
    if art := catalogue.art_of(printing.card.key):
        art_url = f"data:{art[0]};base64,{b64encode(art[1]).decode()}"
    return draw_face(printing.card, catalogue.cards, catalogue.language, art_url)


def preview(draft: Draft, key: str | None, fields: Mapping[str, Any]) -> Preview:
    """The card as it would be saved, and all that would stop it from being saved."""
    old = draft.printing(key) if key else None
    shown = Preview(None, None, [])
    try:
        printing, *tokens = proposal(draft, old, fields)
        catalogue = draft.with_changes([printing, *tokens]).catalogue
        shown.face = face_of(printing, catalogue)
        shown.text = catalogue.language.text(printing.card, catalogue.cards)
        shown.definition = printing.card
        shown.can_cost_a_visit = catalogue.language.can_cost_a_visit(printing.card)
        check_among_others(draft, printing, *tokens)
    except Refusal as refusal:
        shown.errors = list(refusal.errors)
        if isinstance(refusal, TextRefused):
            at = refusal.problem
            shown.unread = UnreadWord(at.line, at.column, at.word, at.suggestions, at.example)
    return shown


def face_url(printing: Printing, catalogue: Catalogue) -> str:
    return "data:image/svg+xml;base64," + b64encode(face_of(printing, catalogue).encode()).decode()
