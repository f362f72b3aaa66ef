"""Cards at their true size, for a browser to print or to save as a PDF."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from rest_framework import serializers

from core.api.errors import NotFound
from core.api.inputs import Line, Query
from core.web.forms import filled_in, read_form
from core.web.pages import paged
from decks.cards.mentions import with_named
from decks.language.base import Card
from decks.selectors import named_catalogue
from decks.studio.deck_repair import starter_lists
from decks.studio.draft import Draft
from decks.studio.previews import face_url

ON_A_SHEET = 9
MOST_SHEETS = 50


class PrintQuery(Query):
    release = serializers.IntegerField(min_value=1, max_value=1_000_000, default=None)
    deck = Line(max_length=80, default=None)
    changed = serializers.BooleanField(default=False)
    copies = serializers.IntegerField(min_value=1, max_value=4, default=1)


def sheets(request: HttpRequest, draft: Draft) -> HttpResponse:
    """A release or the draft: every card, a starter deck, or the changed cards."""
    query = read_form(PrintQuery, filled_in(request.GET))
    number = query["release"]
    catalogue = named_catalogue(f"{draft.game}-{number}") if number else draft.catalogue
    starters = {starter.key: (starter, deck) for starter, deck in starter_lists(catalogue)}
    language = catalogue.language
    cards = sorted(catalogue.cards.values(), key=lambda card: (card.kind, card.name.casefold()))
    if query["deck"]:
        if query["deck"] not in starters:
            raise NotFound("starter deck")
        deck = starters[query["deck"]][1]
        aside = [key for key in deck.slots.values() if key not in deck.cards]
        own = [*aside, *deck.pile()]
        named = with_named(language, catalogue.cards, own, language.named_kinds)
        cards = [catalogue.cards[key] for key in (*own, *(k for k in named if k not in own))]
    if query["changed"]:
        cards = [card for card in cards if _is_changed(draft, card)]
    # A keyword is printed on the cards that have it.
    cards = [card for card in cards if card.kind != language.keyword_kind]
    copies = [card for card in cards for _ in range(query["copies"])]
    page = paged(request, copies, ON_A_SHEET * MOST_SHEETS)
    shown = list(page)
    context = {
        "title": f"{language.title}: " + (f"release {number}" if number else "the draft"),
        "query": query,
        "decks": [starter for starter, _ in starters.values()],
        "page": page,
        "faces": {
            key: face_url(catalogue.printings[key], catalogue) for key in {c.key for c in shown}
        },
        "sheets": [shown[at : at + ON_A_SHEET] for at in range(0, len(shown), ON_A_SHEET)],
    }
    return render(request, "studio/print.html", context)


def _is_changed(draft: Draft, card: Card) -> bool:
    """Itself, or by a keyword that it has."""
    language, cards = draft.catalogue.language, draft.catalogue.cards
    keys = with_named(language, cards, [card.key], [language.keyword_kind])
    return any(key in draft.changes for key in keys)
