"""Making and changing decks."""

import secrets
from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from accounts.models import User
from accounts.users.sanctions import check_not_muted
from core.api.errors import Conflict, FieldError, Forbidden, Refusal
from decks.cards.catalogue import Catalogue, current_catalogue
from decks.language.base import DeckList
from decks.models import Deck
from decks.registry import LANGUAGES

DECKS_PER_PLAYER = 500
NAME_LENGTH = 80
# Suggestions are slow to find, so only the first few unknown cards get them.
MOST_SUGGESTIONS = 10


def checked_mode(game: str, mode: str | None) -> str | None:
    try:
        return LANGUAGES[game].chosen_mode(mode)
    except ValueError as error:
        raise Refusal.of_field("mode", "unknown_mode", str(error)) from None


def create_deck(
    owner: User, game: str, mode: str | None, name: str, deck: DeckList, description: str = ""
) -> Deck:
    """Save a deck. It may break deck-building rules, but only with cards that exist."""
    mode = checked_mode(game, mode)
    _check_references(current_catalogue(game), mode, deck)
    return add_deck(owner, game, mode, name, deck, description)


def copy_deck(owner: User, original: Deck, name: str | None = None) -> Deck:
    name = name or f"{original.name[: NAME_LENGTH - 7]} (copy)"
    return add_deck(
        owner, original.game, original.mode, name, original.deck_list, original.description
    )


def change_deck(user: User, deck: Deck, changes: dict[str, Any]) -> Deck:
    """Replace any of `name`, `description`, `mode`, `cards` and `slots`."""
    _check_owner(user, deck)
    kept = {*deck.cards, *deck.slots.values()}
    for field, value in changes.items():
        setattr(deck, field, value)
    mode = checked_mode(deck.game, deck.mode)
    deck.mode = mode or ""
    _check_references(current_catalogue(deck.game), mode, deck.deck_list, kept)
    deck.save(update_fields=[*changes, "updated_at"])
    return deck


def delete_deck(user: User, deck: Deck) -> None:
    """Matches are not affected: each has its own copy."""
    _check_owner(user, deck)
    deck.delete()


def share_deck(user: User, deck: Deck) -> str:
    """The token of the deck's link, which is made if it has none."""
    _check_owner(user, deck)
    check_not_muted(user)
    stored = Deck.objects.filter(id=deck.id)
    token = secrets.token_urlsafe(16)
    stored.filter(share_token="").update(share_token=token)
    return stored.values_list("share_token", flat=True).first() or token


def unshare_deck(user: User, deck: Deck) -> None:
    _check_owner(user, deck)
    Deck.objects.filter(id=deck.id).update(share_token="")


def add_deck(
    owner: User, game: str, mode: str | None, name: str, deck: DeckList, description: str = ""
) -> Deck:
    """Save a deck whose mode and cards are known to exist."""
    if owner.decks.count() >= DECKS_PER_PLAYER:
        raise Conflict("too_many_decks", f"You may keep {DECKS_PER_PLAYER} decks. Delete one.")
    return owner.decks.create(
        game=game,
        mode=mode or "",
        name=name,
        description=description,
        cards=deck.cards,
        slots=deck.slots,
    )


def _check_owner(user: User, deck: Deck) -> None:
    if deck.owner_id != user.id:
        raise Forbidden("not_your_deck", "This deck is not yours to change. Copy it first.")


def _check_references(
    catalogue: Catalogue, mode: str | None, deck: DeckList, kept: set[str] | None = None
) -> None:
    """`kept` cards pass though the release lacks them, so that an old deck can still be edited."""
    errors = [
        *_unknown_slots(catalogue, mode, deck),
        *_unknown_cards(catalogue, deck, kept or set()),
    ]
    if errors:
        raise Refusal("invalid", " ".join(error.detail for error in errors[:5]), errors)


def _unknown_slots(catalogue: Catalogue, mode: str | None, deck: DeckList) -> Iterator[FieldError]:
    slots = [slot.key for slot in catalogue.language.slots(mode)]
    for slot in deck.slots:
        if slot not in slots:
            detail = f"There is no slot {slot!r}. Use: {', '.join(slots)}."
            yield FieldError(f"slots.{slot}", "unknown_slot", detail)


def _unknown_cards(catalogue: Catalogue, deck: DeckList, kept: set[str]) -> Iterator[FieldError]:
    named = {f"slots.{slot}": key for slot, key in deck.slots.items()}
    named |= {f"cards.{key}": key for key in deck.cards}
    unknown = [
        (f, key) for f, key in named.items() if key not in catalogue.cards and key not in kept
    ]
    for place, (field, key) in enumerate(unknown):
        detail = f"There is no card with the key {key!r}."
        if place < MOST_SUGGESTIONS and (near := get_close_matches(key.lower(), catalogue.cards)):
            detail += f" Nearest: {', '.join(near)}."
        yield FieldError(field, "unknown_card", detail)
