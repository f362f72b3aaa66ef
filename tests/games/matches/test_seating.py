import uuid

import pytest

from games.matches import seating
from games.models import Match

pytestmark = pytest.mark.usefixtures("in_process")


def test_a_match_against_a_bot_starts_at_once(ana):
    match = ana.host({"bot": "random"}, title="First game")
    assert (match["status"], match["seat"], match["result"]) == ("active", 0, None)
    assert match["prompt"]["deadline"]
    assert [seat["name"] for seat in match["seats"]] == ["Ana", "Random bot 2"]


def test_a_match_starts_when_its_last_seat_fills(ana, ben, cy):
    match = ana.host({"open": True}, {"user": "ben"})
    assert (match["status"], match["view"], match["prompt"]) == ("waiting", None, None)
    assert [m["id"] for m in ben.everything("matches/")] == [match["id"]]
    assert (ben.join(match)["seat"], ben.join(match)["status"]) == (2, "waiting")
    assert (cy.join(match)["seat"], cy.look(match)["status"]) == (1, "active")


def test_an_invited_players_seat_is_kept_for_them(ana, ben, cy):
    body = {"deck": cy.starter_deck()["id"]}
    for public, refusal in ((False, (404, "not_found")), (True, (409, "no_open_seat"))):
        match = ana.host({"user": "Ben"}, public=public)
        assert cy.refusal("post", f"matches/{match['id']}/join/", body) == refusal
    ben.join(match)
    assert cy.refusal("post", f"matches/{match['id']}/join/", body) == (409, "match_not_open")


def test_declining_closes_the_table(ana, ben):
    match = ana.host({"user": "Ben"})
    path = f"matches/{match['id']}/decline/"
    assert ana.refusal("post", path) == (409, "already_joined")
    assert ben.post(path) == ben.post(path)
    seen = ana.look(match)
    assert (seen["status"], seen["seats"][1]["status"]) == ("abandoned", "declined")
    assert ben.everything("matches/") == []


def test_a_guest_who_leaves_frees_a_public_seat_and_a_host_closes_the_table(ana, ben, nobody):
    match = ben.join(ana.host({"open": True}, {"open": True}, public=True))
    left = ben.post(f"matches/{match['id']}/concede/")
    assert (left["status"], left["seat"], left["seats"][1]["status"]) == ("waiting", None, "open")
    assert [m["id"] for m in nobody.everything("lobby/")] == [match["id"]]
    assert ana.post(f"matches/{match['id']}/concede/")["status"] == "abandoned"
    assert nobody.everything("lobby/") == []


def test_a_private_open_table_is_not_in_the_lobby(ana, ben):
    ana.host({"open": True})
    assert ben.everything("lobby/") == []


def test_my_turn_lists_the_matches_that_wait_for_me(ana, ben, duel):
    ana.host({"open": True})
    assert [m["id"] for m in ana.everything("matches/", my_turn="true")] == [duel["id"]]
    ana.play(duel, "Keep")
    assert ana.everything("matches/", my_turn="true") == []
    assert len(ben.everything("matches/", my_turn="true")) == 1
    assert len(ana.everything("matches/", status="waiting")) == 1


@pytest.mark.parametrize(
    ("change", "errors"),
    [
        ({"opponents": []}, {"opponents": "min_length"}),
        ({"opponents": [{"open": True}] * 4}, {"opponents": "max_length"}),
        ({"opponents": [{}]}, {"opponents.0": "invalid"}),
        ({"opponents": [{"open": True, "bot": "random"}]}, {"opponents.0": "invalid"}),
        ({"opponents": [{"bot": "genius"}]}, {"opponents.0.bot": "unknown_bot"}),
        ({"opponents": [{"user": "Zed"}]}, {"opponents.0.user": "unknown_user"}),
        ({"opponents": [{"user": "Ana"}]}, {"opponents.0.user": "seated_twice"}),
        ({"opponents": [{"user": "Ben"}] * 2}, {"opponents.1.user": "seated_twice"}),
        ({"deck": str(uuid.uuid4())}, {"deck": "unknown_deck"}),
        ({"game": "chess"}, {"game": "invalid_choice"}),
        ({"mode": "blitz"}, {"mode": "unknown_mode"}),
        ({"options": {"bells": "never"}}, {"options": "invalid_option"}),
        ({"title": "t" * 101}, {"title": "max_length"}),
    ],
)
def test_a_bad_table_names_the_field_and_is_not_made(ana, ben, change, errors):
    body = {"game": "clamor", "deck": ana.starter_deck()["id"], "opponents": [{"bot": "random"}]}
    assert ana.field_errors("post", "matches/", body | change) == errors
    assert not Match.objects.exists()


def test_an_illegal_deck_or_another_players_cannot_be_brought(ana, ben):
    unfinished = {"deck": ben.post("decks/", game="clamor", name="Unfinished")["id"]}
    anas = {"deck": ana.post(f"decks/{ana.starter_deck()['id']}/copy/")["id"]}
    path = f"matches/{ana.host({'open': True})['id']}/join/"
    assert ben.refusal("post", path, unfinished) == (400, "illegal_deck")
    assert ben.refusal("post", path, anas) == (400, "unknown_deck")
    assert ben.everything("matches/") == []


def test_a_match_keeps_the_deck_that_was_brought(ana, ben):
    deck = ana.post(f"decks/{ana.starter_deck()['id']}/copy/")["id"]
    match = ana.host({"open": True}, deck=deck)
    ana.ok("delete", f"decks/{deck}/")
    assert ben.join(match)["status"] == "active"


def test_a_tables_options_are_kept(ana):
    assert ana.host({"bot": "random"})["options"] == {
        "bells": "per_player",
        "bell_during_boss": "replaces",
    }
    assert ana.host({"bot": "random"}, options={"bells": "per_table"})["options"] == {
        "bells": "per_table",
        "bell_during_boss": "replaces",
    }


def test_an_option_takes_the_value_that_a_match_gives_back(ana):
    options = {"ransack": "row", "mulligan": True}
    assert ana.host({"bot": "random"}, game="clash", options=options)["options"] == options


@pytest.mark.parametrize("value", ["maybe", "", 1, None, ["true"], "x" * 500])
def test_any_other_value_of_an_option_gets_the_choices(ana, value):
    body = {"game": "clash", "deck": ana.starter_deck("clash")["id"], "opponents": [{"open": True}]}
    [error] = ana.call("post", "matches/", body | {"options": {"mulligan": value}}).json()["errors"]
    assert (error["field"], error["detail"]) == (
        "options",
        "For mulligan, choose from: false, true.",
    )


def test_there_is_a_limit_on_live_matches(ana, duel, monkeypatch):
    monkeypatch.setattr(seating, "LIVE_MATCHES_PER_PLAYER", 1)
    body = {"game": "clamor", "deck": ana.starter_deck()["id"], "opponents": [{"bot": "random"}]}
    assert ana.refusal("post", "matches/", body) == (409, "too_many_matches")
    ana.post(f"matches/{duel['id']}/concede/")
    assert ana.post("matches/", **body)["status"] == "active"


def test_a_guest_who_leaves_takes_their_orders_with_them(ana, ben, cy):
    match = ana.host({"open": True}, {"open": True}, public=True)
    orders = f"matches/{match['id']}/orders/"
    ben.join(match)
    ben.ok("put", orders, {"preset": "fast"})
    ben.post(f"matches/{match['id']}/concede/")
    cy.join(match)
    assert (cy.get(orders)["preset"], cy.get(orders)["from_account"]) == ("default", True)
