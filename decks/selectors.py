"""Reading decks and treasure collections."""

from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User
from config.api.errors import NotFound
from decks.models import Deck, TreasureDeck

TREASURE_DECK_SIZE = 10


def starter_decks(game: str, mode: str | None) -> QuerySet[Deck]:
    return Deck.objects.filter(owner=None, game=game, mode=mode or "").order_by("starter_key")


def playable_decks(user: User | None) -> QuerySet[Deck]:
    """The starter decks and the user's own."""
    return Deck.objects.filter(Q(owner=None) | Q(owner=user))


def playable_deck(user: User | None, deck_id: UUID) -> Deck:
    if (deck := playable_decks(user).filter(id=deck_id).first()) is None:
        raise NotFound("deck")
    return deck


def treasure_deck(user: User, game: str) -> tuple[list[str], bool]:
    """The keys of the treasures that the user brings to a match, and whether they chose them."""
    if chosen := TreasureDeck.objects.filter(owner=user, game=game).first():
        return chosen.cards, True
    newest = user.treasures.filter(card__game=game).order_by("-won_at", "-id")
    return list(newest.values_list("card__key", flat=True)[:TREASURE_DECK_SIZE]), False
