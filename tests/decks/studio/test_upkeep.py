"""What the studio keeps in order by itself: the starter decks, and its own leavings."""

import io
from collections import Counter
from dataclasses import replace
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone
from msgspec import structs
from PIL import Image

from decks.cards.catalogue import current_catalogue
from decks.models import Art, Deck, Release
from decks.models.cards import Standing
from decks.studio.deck_repair import repaired
from decks.studio.draft import Draft
from decks.studio.starter_sets import load_starter_sets
from decks.tasks import prune_studio
from tests.support.studio import CLAMOR, change, publish, starters, upload

pytestmark = pytest.mark.usefixtures("in_process")


def ban(client, keys):
    sheet = "key,standing\n" + "".join(f"{key},banned\n" for key in keys)
    assert upload(client, f"{CLAMOR}/import/", sheet.encode()).status_code == 200


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_starter_deck_can_lose_any_one_card_and_keeps_its_size_and_most_others(game):
    released = current_catalogue(game)
    for deck, mode in starters(game).values():
        for key in {*deck.cards, *deck.slots.values()}:
            gone = replace(released.printings[key], standing=Standing.RETIRED)
            catalogue = Draft(released, {key: gone}).catalogue
            new = repaired(catalogue, deck, mode)
            assert catalogue.deck_problems(new, mode) == [], key
            assert len(new.pile()) == len(deck.pile())
            if key not in deck.slots.values():
                assert Counter(deck.cards) - Counter(new.cards) == {key: deck.cards[key]}


def test_a_card_that_changes_element_leaves_a_starter_deck_whose_ascendant_stays():
    released = current_catalogue("clamor")
    deck = Deck.objects.filter(owner=None, game="clamor").earliest("starter_key").deck_list
    key = next(key for key in deck.cards if released.cards[key].kind == "creature")
    old = released.printings[key]
    cost = structs.replace(old.card.cost, fire=1, water=1, earth=1, air=1)
    edited = replace(old, card=structs.replace(old.card, cost=cost))
    new = repaired(Draft(released, {key: edited}).catalogue, deck, None)
    assert (key in new.cards, new.slots, len(new.pile())) == (False, deck.slots, 60)


def test_newcomers_and_bots_can_play_after_a_ban_and_lifting_it_restores_the_decks(pat, ana):
    before = starters()
    ban(pat, {deck.slots["ascendant"] for deck, _ in before.values()})
    assert len(pat.get(f"{CLAMOR}/draft/")["starter_deck_changes"]) == len(before)
    assert pat.look(pat.post(f"{CLAMOR}/matches/"))["status"] == "active"
    assert starters() == before
    publish(pat)
    load_starter_sets()
    assert not [deck for deck in ana.everything("decks/") if deck["problems"]]
    assert ana.host({"bot": "random"})["status"] == "active"
    pat.post(f"{CLAMOR}/rollback/", release=1)
    assert starters() == before


def test_a_draft_that_leaves_no_legal_deck_is_not_published(pat):
    cards = current_catalogue("clamor").cards
    ban(pat, [key for key, card in cards.items() if card.kind == "creature"])
    assert pat.get(f"{CLAMOR}/draft/")["problems"][0]["code"] == "starter_deck_illegal"
    assert pat.refusal("post", f"{CLAMOR}/publish/", {}) == (400, "draft_has_problems")


def test_old_frozen_drafts_and_pictures_are_pruned_unless_they_are_in_use(dee):
    def picture(colour):
        Image.new("RGB", (4, 4), colour).save(file := io.BytesIO(), "PNG")
        return upload(dee, f"{CLAMOR}/art/", file.getvalue()).json()["id"]

    def prune_after(days):
        with time_machine.travel(timezone.now() + timedelta(days=days)):
            prune_studio()
        return Release.with_drafts.filter(number=0).count(), Art.objects.count()

    picture("red")
    change(dee, "deny", art=picture("blue"))
    match = dee.post(f"{CLAMOR}/matches/")
    change(dee, "deny", name="Refuse", art=None)
    dee.post(f"{CLAMOR}/playtests/")
    change(dee, "deny", name="Rebuff")
    over = f"{CLAMOR}/trials/{dee.post(f'{CLAMOR}/playtests/')['id']}/"
    dee.post(f"{over}cancel/")
    assert prune_after(6) == (3, 2)
    assert prune_after(8) == (2, 1)
    assert (dee.get(over)["status"], dee.look(match)["status"]) == ("cancelled", "active")
    assert dee.post(f"{CLAMOR}/playtests/")["status"] == "running"
