"""A server that ran release 1.0.0 gets today's starter sets, and keeps what is its own."""

import pytest
from msgspec.structs import replace

from accounts.models import User
from decks.cards.catalogue import current_catalogue
from decks.cards.starter_sets import starter_set
from decks.models import Deck, DraftEntry
from decks.selectors import starter_decks
from decks.studio.publishing import release_cards, roll_back
from decks.studio.starter_sets import load_starter_sets
from games.matches.loaded import LoadedMatch
from games.models import Match, Seat
from games.registry import GAMES
from tests.upgrades.commands import manage, on_sqlite
from tests.upgrades.generations import DATABASE, FROZEN

REVISED = {"clamor": "the-pale-ferryman", "clash": "cutpurse"}
"""A card that has changed since, which the admin edits first."""


def own_rows():
    tables = (Match.objects, Seat.objects, DraftEntry.objects, Deck.objects.exclude(owner=None))
    return [list(table.order_by("pk").values()) for table in tables]


@on_sqlite
@pytest.mark.parametrize("game", GAMES)
def test_the_new_cards_and_decks_come_as_a_release_of_their_own(database, game):
    manage("restore", FROZEN / "release-1" / DATABASE)
    admin, shipped = User.objects.get(is_superuser=True), starter_set(GAMES[game].language)
    if key := REVISED.get(game):
        edit = replace(current_catalogue(game).cards[key], flavor="Ours.")
        release_cards(game, [edit], note="An edit", author=admin)
    old, rows = current_catalogue(game), own_rows()
    edited = {k: c for k, c in old.cards.items() if c.flavor in ("Frozen in time.", "Ours.")}
    drafted = DraftEntry.objects.get(card__game=game).card.key
    running = Match.objects.filter(game=game, status="active")
    played_with = [dict(LoadedMatch.read(match.id).rules.cards) for match in running]
    assert edited
    assert played_with

    load_starter_sets()

    new = current_catalogue(game)
    assert new.cards == shipped.cards | edited | {drafted: old.cards[drafted]}
    assert old.cards.keys() <= shipped.cards.keys()
    assert new.release.number == old.release.number + (new.cards != old.cards)
    assert own_rows() == rows
    assert [LoadedMatch.read(match.id).rules.cards for match in running] == played_with
    for mode in GAMES[game].language.modes or [None]:
        offered = {deck.name: deck.deck_list for deck in starter_decks(game, mode)}
        assert offered == {starter.name: starter.deck for starter in shipped.decks_for(mode)}
    assert load_starter_sets() == []

    back = roll_back(admin, game, 1)
    assert load_starter_sets() == []
    assert current_catalogue(game).release == back
    for deck in Deck.objects.filter(game=game, owner=None):
        assert current_catalogue(game).deck_problems(deck.deck_list, deck.mode or None) == []
