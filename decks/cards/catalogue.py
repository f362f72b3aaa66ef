"""The cards of a release, read once and kept in memory."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from typing import Any
from uuid import UUID
from weakref import WeakValueDictionary

import msgspec
from django.db.models import TextField
from django.db.models.functions import Cast

from core.api.errors import Conflict
from decks.language.base import Card, DeckList, Facets, Language, Problem
from decks.language.sharing import SharedByReleases
from decks.models import Art, CardRevision, Release
from decks.models.cards import Standing
from decks.registry import LANGUAGES

RELEASES_KEPT = 128


@dataclass(frozen=True)
class Printing:
    """All that one revision fixes about a card. Two are equal if they say the same."""

    card: Card
    standing: Standing = Standing.ACTIVE
    art: str | None = None
    revision: int | None = field(default=None, compare=False)
    reason: str = ""
    """Why it is banned or retired. Players see it."""

    @staticmethod
    def of(language: Language[Any], revision: CardRevision) -> "Printing":
        card = stored_card(language, revision.data)
        standing = Standing(revision.standing)
        return Printing(card, standing, revision.art_id, revision.id, revision.reason)

    @property
    def definition(self) -> dict[str, Any]:
        """The card as plain data, as JSON would give it."""
        data: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self.card))
        return data

    @cached_property
    def version(self) -> str:
        """A digest of its content. The letter keeps a spreadsheet from reading it as a number."""
        parts = [self.card, self.standing.value, self.art, *filter(None, [self.reason])]
        said = msgspec.json.encode(parts, order="sorted")
        return "v" + hashlib.blake2b(said, digest_size=6).hexdigest()


@dataclass(frozen=True)
class Listing:
    """A card, with what is worked out from it."""

    card: Card
    text: str
    facets: Facets


@cache
def _lister(language: Language[Any]) -> SharedByReleases[Card, Listing]:
    return SharedByReleases(
        lambda card, cards: Listing(card, language.text(card, cards), language.facets(card))
    )


@dataclass(frozen=True)
class Catalogue:
    release: Release
    language: Language[Any]
    printings: Mapping[str, Printing]
    """Retired cards too."""

    @cached_property
    def cards(self) -> Mapping[str, Card]:
        """The cards that are in the game, banned or not."""
        return {k: p.card for k, p in self.printings.items() if p.standing != Standing.RETIRED}

    @cached_property
    def banned(self) -> frozenset[str]:
        return frozenset(k for k, p in self.printings.items() if p.standing == Standing.BANNED)

    @cached_property
    def listings(self) -> dict[str, Listing]:
        """By key, in order of name."""
        listing = _lister(self.language)
        by_name = sorted(self.cards.values(), key=lambda card: card.name.casefold())
        return {card.key: listing(card, self.cards) for card in by_name}

    def name_of(self, key: str) -> str:
        return self.printings[key].card.name if key in self.printings else key

    def art_id_of(self, key: str) -> str | None:
        """A digest of the card's art, if it has any. Asking costs no query."""
        return self.printings[key].art if key in self.printings else None

    def art_of(self, key: str) -> tuple[str, bytes] | None:
        """The content type and bytes of the card's art, if it has any."""
        if (art_id := self.art_id_of(key)) is None:
            return None
        art = Art.objects.get(id=art_id)
        return art.content_type, bytes(art.image)

    def deck_problems(self, deck: DeckList, mode: str | None) -> list[Problem]:
        """Every reason why the deck cannot be played with this release."""
        missing = [
            self._why_barred(key)
            for key in dict.fromkeys([*deck.slots.values(), *deck.cards])
            if key not in self.cards or key in self.banned
        ]
        known = DeckList(
            {key: copies for key, copies in deck.cards.items() if key in self.cards},
            {slot: key for slot, key in deck.slots.items() if key in self.cards},
        )
        return missing + self.language.check_deck(known, self.cards, mode)

    def _why_barred(self, key: str) -> Problem:
        if (printing := self.printings.get(key)) is None:
            return Problem("unknown_card", f"There is no card {key!r} in this release.", key)
        message = f"{printing.card.name} is {printing.standing}, so no deck may hold it."
        if printing.reason:
            message += f" The reason given: {printing.reason}"
        return Problem(f"{printing.standing}_card", message, key)


def current_release(game: str) -> Release | None:
    return Release.objects.filter(game=game).order_by("-number").first()


def current_catalogue(game: str) -> Catalogue:
    if (release := current_release(game)) is None:
        raise Conflict("no_cards", f"{game} has no cards yet. An admin must run `prepare`.")
    return catalogue_of(release.id)


@lru_cache(maxsize=4096)
def release_number(release_id: UUID) -> int:
    """Without reading its cards."""
    return Release.with_drafts.values_list("number", flat=True).get(id=release_id)


_printings: WeakValueDictionary[tuple[Any, ...], Printing] = WeakValueDictionary()
"""Those of the releases in memory, by their whole row: SQLite reuses a rolled-back id."""


@lru_cache(maxsize=RELEASES_KEPT)
def catalogue_of(release_id: UUID) -> Catalogue:
    release = Release.with_drafts.get(id=release_id)
    language = LANGUAGES[release.game]
    revisions = CardRevision.objects.filter(entries__release=release).order_by("card__key")
    printings = {}
    for row in revisions.values_list(Cast("data", TextField()), "standing", "art", "id", "reason"):
        if (printing := _printings.get(row)) is None:
            data, standing, art, revision, reason = row
            card = stored_card(language, msgspec.json.decode(data))
            printing = _printings[row] = Printing(card, Standing(standing), art, revision, reason)
        printings[printing.card.key] = printing
    return Catalogue(release, language, printings)


def stored_card(language: Language[Any], data: Any) -> Card:
    """A revision's card. It is not linted again, so that a stricter lint stops no match."""
    card: Card = msgspec.convert(data, language.card_type)
    return card
