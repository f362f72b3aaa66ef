"""Making releases."""

from collections.abc import Iterable, Mapping

import msgspec
from django.db import transaction

from accounts.models import User
from decks.catalogue import current_release
from decks.language import base
from decks.models import Card, CardRevision, Release, ReleaseEntry


@transaction.atomic
def release_cards(
    game: str,
    cards: Iterable[base.Card],
    *,
    note: str,
    author: User | None = None,
    from_starter_set: bool = False,
) -> Release:
    """Release new revisions of these cards beside the current ones of all others.

    The caller has checked the cards, alone and together.
    """
    cards = list(cards)
    Card.objects.bulk_create([Card(game=game, key=c.key) for c in cards], ignore_conflicts=True)
    identities = dict(Card.objects.filter(game=game).values_list("key", "id"))
    revisions = CardRevision.objects.bulk_create(
        CardRevision(
            card_id=identities[card.key],
            data=msgspec.to_builtins(card),
            from_starter_set=from_starter_set,
            author=author,
            note=note,
        )
        for card in cards
    )
    return _release(game, {r.card_id: r.id for r in revisions}, note, author)


def _release(game: str, changed: Mapping[int, int], note: str, author: User | None) -> Release:
    previous = current_release(game)
    kept = dict(previous.entries.values_list("card_id", "revision_id")) if previous else {}
    number = previous.number + 1 if previous else 1
    release = Release.objects.create(game=game, number=number, note=note, author=author)
    ReleaseEntry.objects.bulk_create(
        ReleaseEntry(release=release, card_id=card, revision_id=revision)
        for card, revision in {**kept, **changed}.items()
    )
    return release
