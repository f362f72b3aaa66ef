"""Releases in memory share each card that they have in common, and nothing else."""

import pytest
from django.db import transaction
from msgspec.structs import replace

from decks.cards.catalogue import current_catalogue
from decks.studio.publishing import release_cards
from games.registry import GAMES

pytestmark = pytest.mark.usefixtures("in_process")


def changed(game, card, **changes):
    release_cards(game, [replace(card, **changes)], note="")
    return current_catalogue(game)


def compiled(catalogue):
    cards = GAMES[catalogue.release.game].rules(catalogue.cards).compiled
    return getattr(cards, "by_key", cards)


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_new_release_costs_only_the_card_that_changed(game):
    old = current_catalogue(game)
    card = next(each.card for each in old.listings.values() if each.facets.in_decks)
    new = changed(game, card, flavor="Reprinted.")
    for part in (lambda c: c.printings, lambda c: c.listings, compiled):
        before, after = part(old), part(new)
        assert [key for key in after if after[key] is not before[key]] == [card.key]


def test_a_card_is_worded_afresh_when_a_card_that_it_names_changes():
    old = current_catalogue("clamor")
    boss = next(card for card in old.cards.values() if card.kind == "boss")
    before = old.listings[boss.key].text
    new = changed("clamor", old.cards[boss.behaviours[0]], name="Sudden Squall")
    assert "Sudden Squall" in new.listings[boss.key].text
    assert "Sudden Squall" not in before
    assert read_again(old).listings[boss.key].text == before


def read_again(catalogue):
    return type(catalogue)(catalogue.release, catalogue.language, catalogue.printings)


def test_a_revision_that_was_rolled_back_is_not_taken_for_the_next():
    deny = current_catalogue("clamor").cards["deny"]
    with transaction.atomic():
        undone = changed("clamor", deny, name="Refuse")
        transaction.set_rollback(True)
    assert changed("clamor", deny, name="Decline").cards["deny"].name == "Decline"
    assert undone.cards["deny"].name == "Refuse"
