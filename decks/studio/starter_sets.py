"""Bringing the starter sets into the database."""

from collections.abc import Iterator
from typing import Any

from django.db import transaction

from decks.cards.catalogue import catalogue_of, current_release, stored_card
from decks.cards.starter_sets import starter_set
from decks.language.base import Card, Language
from decks.language.reading import InvalidCard, catalogue_problems
from decks.models import CardRevision, DraftEntry, ReleaseEntry
from decks.registry import LANGUAGES
from decks.studio.publishing import lock_cards, release_cards
from decks.studio.starter_decks import fit_starter_decks


@transaction.atomic
def load_starter_sets() -> list[str]:
    """Release what is new in each set, and say what was done. An edited card is left alone."""
    return [line for language in LANGUAGES.values() for line in _load(language)]


def _load(language: Language[Any]) -> Iterator[str]:
    game = language.game
    lock_cards(game)
    fresh, previous = _fresh_cards(language), current_release(game)
    current = catalogue_of(previous.id).cards if previous and fresh else {}
    # A card that clashes with an admin's waits, and so does any that needs it.
    while fresh and (problems := catalogue_problems(language, {**current, **fresh})):
        held = {problem.card for problem in problems} & fresh.keys() or fresh.keys()
        names = ", ".join(card.name for key, card in fresh.items() if key in held)
        yield f"{language.title}: starter cards held back: {names}. {InvalidCard(problems)}"
        fresh = {key: card for key, card in fresh.items() if key not in held}
    if fresh:
        release = release_cards(game, fresh.values(), note="Starter set", from_starter_set=True)
        yield f"{language.title}: release {release.number} has {len(fresh)} new starter cards."
    fit_starter_decks(game)


def _fresh_cards(language: Language[Any]) -> dict[str, Card]:
    """The set's cards that differ from when they were last loaded and that nobody has edited."""
    shipped = CardRevision.objects.filter(card__game=language.game, from_starter_set=True)
    loaded = dict(shipped.order_by("id").values_list("card__key", "data"))
    drafted = DraftEntry.objects.filter(card__game=language.game)
    released = ReleaseEntry.objects.filter(
        release=current_release(language.game), revision__from_starter_set=False
    )
    edited = {
        key for rows in (drafted, released) for key in rows.values_list("card__key", flat=True)
    }
    return {
        key: card
        for key, card in starter_set(language).cards.items()
        if key not in edited and (key not in loaded or stored_card(language, loaded[key]) != card)
    }
