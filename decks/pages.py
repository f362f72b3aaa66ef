"""The page behind a deck's link."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.models import User
from config.api.errors import NotFound, Refusal
from decks.catalogue import current_catalogue
from decks.models import Deck
from decks.selectors import shared_deck
from decks.services.decks import copy_deck
from decks.statistics import deck_statistics


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def shared_deck_page(request: HttpRequest, token: str) -> HttpResponse:
    try:
        deck = shared_deck(token)
    except NotFound:
        raise Http404 from None
    if request.method != "POST":
        return render(request, "decks/shared_deck.html", _shown(deck))
    if not isinstance(request.user, User):
        return redirect_to_login(request.path)
    try:
        messages.success(request, f"{copy_deck(request.user, deck).name} is now one of your decks.")
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect(request.path)


def _shown(deck: Deck) -> dict[str, Any]:
    catalogue, mode = current_catalogue(deck.game), deck.mode or None
    listings, slots = catalogue.listings, catalogue.language.slots(mode)

    def place(key: str) -> tuple[bool, int, str]:
        cost = listings[key].facets.cost if key in listings else None
        return cost is None, cost or 0, catalogue.name_of(key)

    captions = [(deck.slots[slot.key], slot.heading) for slot in slots if slot.key in deck.slots]
    captions += [(key, f"{deck.cards[key]}\u00d7") for key in sorted(deck.cards, key=place)]
    figures = deck_statistics(deck.deck_list, catalogue.cards, catalogue.language)
    return {
        "deck": deck,
        "game": catalogue.language.title,
        "mode": deck.mode.replace("_", " ").title(),
        "release": catalogue.release.id,
        "cards": [(key, catalogue.name_of(key), caption) for key, caption in captions],
        "problems": catalogue.deck_problems(deck.deck_list, mode),
        "figures": figures,
        "tallest": max(figures.cost_curve, default=1),
    }
