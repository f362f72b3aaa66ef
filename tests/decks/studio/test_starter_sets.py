from dataclasses import replace

import msgspec
import pytest

from decks.cards.catalogue import current_catalogue
from decks.cards.starter_sets import starter_set
from decks.models import Deck, Release
from decks.registry import LANGUAGES
from decks.studio import starter_sets
from decks.studio.publishing import release_cards

pytestmark = pytest.mark.usefixtures("in_process")

SHIPPED = starter_set(LANGUAGES["clamor"])


def changed(card, **fields):
    return msgspec.structs.replace(SHIPPED.cards[card], **fields)


@pytest.fixture
def ship(monkeypatch):
    """Load the sets as a later Bellpost would, with these Clamor cards changed or added."""

    def load(*cards):
        later = replace(SHIPPED, cards=SHIPPED.cards | {card.key: card for card in cards})
        monkeypatch.setattr(
            starter_sets, "starter_set", lambda x: later if x.game == "clamor" else starter_set(x)
        )
        return starter_sets.load_starter_sets()

    return load


def test_loading_again_changes_nothing(ship):
    before = list(Release.objects.values()), list(Deck.objects.values())
    assert ship() == []
    assert (list(Release.objects.values()), list(Deck.objects.values())) == before


def test_a_new_version_of_the_set_updates_only_cards_that_nobody_edited(ship):
    release_cards("clamor", [changed("deny", flavor="Ours.")], note="An edit")
    ship(changed("deny", flavor="Shipped."), changed("levy", flavor="Shipped."))
    catalogue = current_catalogue("clamor")
    assert (catalogue.cards["deny"].flavor, catalogue.cards["levy"].flavor) == ("Ours.", "Shipped.")
    assert catalogue.cards.keys() == SHIPPED.cards.keys()


def test_a_new_starter_card_that_clashes_with_an_admins_is_held_back(ship):
    release = release_cards("clamor", [changed("deny", key="ours", name="Hush")], note="New")
    [line] = ship(changed("deny", key="hush", name="Hush"))
    assert "held back" in line
    assert current_catalogue("clamor").release == release


def test_the_other_new_cards_are_released_without_one_that_is_held_back(ship):
    release_cards("clamor", [changed("deny", key="ours", name="Hush")], note="New")
    held, released = ship(*(changed("deny", key=n.lower(), name=n) for n in ("Hush", "Shush")))
    assert "held back: Hush." in held
    assert "has 1 new" in released
    assert current_catalogue("clamor").cards.keys() - SHIPPED.cards.keys() == {"ours", "shush"}
