"""The cards of a release, read once and kept in memory."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any
from uuid import UUID

import msgspec

from config.api.errors import Conflict
from decks.language.base import Card, DeckList, Facets, Language, Problem
from decks.language.registry import LANGUAGES
from decks.models import Release


@dataclass(frozen=True)
class Listing:
    """A card, with what is worked out from it."""

    card: Card
    text: str
    facets: Facets


@dataclass(frozen=True)
class Catalogue:
    release: Release
    language: Language[Any]
    cards: Mapping[str, Card]

    @cached_property
    def listings(self) -> dict[str, Listing]:
        """By key, in order of name."""
        language = self.language
        return {
            card.key: Listing(card, language.text(card, self.cards), language.facets(card))
            for card in sorted(self.cards.values(), key=lambda card: card.name.casefold())
        }

    def name_of(self, key: str) -> str:
        return self.cards[key].name if key in self.cards else key

    def deck_problems(self, deck: DeckList, mode: str | None) -> list[Problem]:
        """Every reason why the deck cannot be played with this release."""
        missing = [
            Problem("unknown_card", f"There is no card {key!r} in this release.", key)
            for key in dict.fromkeys([*deck.slots.values(), *deck.cards])
            if key not in self.cards
        ]
        known = DeckList(
            {key: copies for key, copies in deck.cards.items() if key in self.cards},
            {slot: key for slot, key in deck.slots.items() if key in self.cards},
        )
        return missing + self.language.check_deck(known, self.cards, mode)


def current_release(game: str) -> Release | None:
    return Release.objects.filter(game=game).order_by("-number").first()


def current_catalogue(game: str) -> Catalogue:
    if (release := current_release(game)) is None:
        raise Conflict("no_cards", f"{game} has no cards yet. An admin must run `prepare`.")
    return catalogue_of(release.id)


@lru_cache(maxsize=32)
def catalogue_of(release_id: UUID) -> Catalogue:
    release = Release.objects.get(id=release_id)
    language = LANGUAGES[release.game]
    stored = release.entries.order_by("card__key").values_list("revision__data", flat=True)
    cards = [stored_card(language, data) for data in stored]
    return Catalogue(release, language, {card.key: card for card in cards})


def stored_card(language: Language[Any], data: Any) -> Card:
    """A revision's card. It is not linted again, so that a stricter lint stops no match."""
    card: Card = msgspec.convert(data, language.card_type)
    return card
