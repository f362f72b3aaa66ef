import json
import uuid

import pytest
from django.apps import apps
from django.db import models
from django.utils import timezone

from accounts.models import User
from core.api import rate_limits
from decks.building.treasures import award_treasure
from games.matches.loaded import LoadedMatch
from games.models import Match, Notice, Seat
from games.reading.history import personal_data
from games.reading.history.personal_data import relations_to
from tests.harness.player import PASSWORD
from tests.support.api_client import begun, signed_in
from tests.support.timing import at_anas_turn

pytestmark = pytest.mark.usefixtures("in_process")

EXPORT, DELETE = "accounts/me/export/", "accounts/me/delete/"


@pytest.fixture
def zelda(ben, cy):
    """A player who has left a mark in many places. All that she wrote holds her name."""
    zelda = signed_in("Zelda")
    deck = zelda.post(f"decks/{zelda.starter_deck()['id']}/copy/")["id"]
    zelda.user.decks.update(name="Zelda's deck")
    zelda.finished, zelda.live = (
        begun(
            ben.join(zelda.host({"user": "Ben"}, deck=deck, rated=True, title="Zelda's table")),
            zelda,
            ben,
        )
        for _ in range(2)
    )
    ben.post(f"matches/{zelda.finished['id']}/concede/")
    zelda.post(f"matches/{zelda.live['id']}/chat/", text="Zelda says hello")
    ben.post(f"matches/{zelda.live['id']}/chat/", text="Ben's own words")
    zelda.ok("put", f"matches/{zelda.live['id']}/note/", {"text": "Zelda's plan"})
    zelda.ok("put", "blocks/Cy/")
    award_treasure(zelda.user.id, "clamor", "cracked-clapper", uuid.uuid4())
    return zelda


def test_both_need_the_password(ana):
    for path in (EXPORT, DELETE):
        assert ana.field_errors("post", path, {"password": "no"}) == {"password": "wrong_password"}
    assert ana.get("accounts/me/")["username"] == "Ana"


def test_an_export_has_what_is_the_players_and_nothing_that_is_not(zelda, ben):
    ben.ok("put", "blocks/Zelda/")
    export = zelda.post(EXPORT, password=PASSWORD)
    records = export["records"]
    assert (export["email"], len(export["matches"])) == ("zelda@example.org", 2)
    assert records["decks.deck"][0]["cards"] == zelda.user.decks.get().cards
    assert records["games.seat"][0]["deck"]["cards"] == zelda.user.decks.get().cards
    assert [row["text"] for row in records["games.message"]] == ["Zelda says hello"]
    assert [row["text"] for row in records["games.note"]] == ["Zelda's plan"]
    assert [row["blocked"] for row in records["games.block"]] == ["Cy"]
    assert [row["card"] for row in records["decks.treasure"]] == ["clamor/cracked-clapper"]
    assert [row["points"] for row in records["games.rating"]] == [1138]
    seed = bytes(LoadedMatch.read(zelda.live["id"]).match.seed).hex()
    for secret in (seed, zelda.user.password, zelda.user.tokens.get().digest, "ben@example.org"):
        assert secret not in json.dumps(export)


def test_deletion_leaves_no_trace_of_the_person_in_any_table(zelda, cy):
    cy.host({"user": "Zelda"})
    zelda.post(DELETE, password=PASSWORD)
    assert zelda.refusal("get", "accounts/me/")[0] == 401
    for model in apps.get_models():
        assert "zelda" not in str(list(model._base_manager.values_list())).lower(), model
    assert signed_in("Zelda").everything("matches/") == []


def test_an_opponents_history_is_whole_after_a_deletion(zelda, ben):
    events = ben.events(zelda.finished)
    zelda.post(DELETE, password=PASSWORD)
    renamed = json.dumps(events).replace("Zelda", "Former player 1")
    assert ben.events(zelda.finished) == json.loads(renamed)
    conceded = ben.look(zelda.live)
    assert (conceded["result"]["winner"], conceded["seats"][0]["user"]) == (1, None)
    assert [row["rated_matches"] for row in ben.everything("leaderboard/", game="clamor")] == [2]
    record = ben.get("players/Ben/")["records"][0]
    assert (record["wins"], record["losses"]) == (1, 1)
    path = f"matches/{zelda.finished['id']}/"
    for route in ("replay", "report", "export"):
        assert b"Former player 1" in ben.call("get", f"{path}{route}/").content
    assert ben.refusal("post", f"{path}rematch/") == (409, "player_gone")


def test_others_play_on_and_waiting_tables_are_left(ana, ben, cy):
    three = cy.join(ben.join(ana.host({"open": True}, {"open": True}, rated=True)))
    begun(three, ana, cy)
    hosted, invited = ana.host({"user": "Ben"}), ben.host({"user": "Ana"})
    joined = ana.join(ben.host({"open": True}, {"open": True}, public=True))
    ana.post(DELETE, password=PASSWORD)
    statuses = [ben.look(match)["status"] for match in (three, hosted, invited, joined)]
    assert statuses == ["active", "abandoned", "abandoned", "waiting"]
    assert ben.look(joined)["seats"][1]["status"] == "open"
    ben.play(three, "Keep")
    cy.post(f"matches/{three['id']}/concede/")
    assert [row["user"] for row in ben.everything("leaderboard/", game="clamor")] == ["Ben", "Cy"]


def test_every_relation_to_a_user_gives_way_to_deletion():
    """Make a new one cascade if the row is the user's own, which also exports it, or else null."""
    blocking, owned = set(), [User]
    for model in owned:
        for relation in relations_to(model):
            if relation.on_delete is models.CASCADE:
                owned += [relation.related_model] * (relation.related_model not in owned)
            elif relation.on_delete is not models.SET_NULL:
                blocking.add(relation.field)
    assert blocking == {Seat._meta.get_field("user")}
    assert Seat not in owned


def test_a_players_own_notices_are_exported_and_deleted(ana, ben, cy):
    match = cy.join(ben.join(ana.host({"open": True}, {"open": True})))
    ana.post(f"matches/{match['id']}/pause/")
    assert [
        row["seat"] for row in ben.post(EXPORT, password=PASSWORD)["records"]["games.notice"]
    ] == [1]
    assert "id" not in ben.post(EXPORT, password=PASSWORD)["records"]["games.notice"][0]
    ben.post(DELETE, password=PASSWORD)
    assert list(Notice.objects.values_list("seat", flat=True)) == [2]


def test_a_seats_standing_orders_are_exported_and_deleted(ana, duel):
    ana.ok("put", f"matches/{duel['id']}/orders/", {"preset": "fast"})
    assert ana.post(EXPORT, password=PASSWORD)["records"]["games.seat"][0]["orders"]
    ana.post(DELETE, password=PASSWORD)
    assert Seat.objects.get(number=0).orders is None


def test_a_deleted_player_whose_seat_went_to_a_bot_is_not_taken_for_that_bot(ana, ben, fake_time):
    match = at_anas_turn(ana, ben, clock={"preset": "daily", "on_timeout": "bot"})
    fake_time.run_out(ana, match)
    ana.post(DELETE, password=PASSWORD)
    assert ben.look(match)["seats"][0]["name"] == "Former player 1"
    assert ben.refusal("post", f"matches/{match['id']}/rematch/") == (409, "player_gone")


def test_guesses_at_export_and_deletion_share_one_limit(ana, fake_time):
    for _ in range(rate_limits.WRONG_PASSWORDS.most):
        ana.refusal("post", EXPORT, {"password": "a guess"})
    assert ana.refusal("post", DELETE, {"password": PASSWORD})[0] == 429


def test_an_export_is_the_same_in_parts_of_any_size(zelda, ben, fake_time, monkeypatch):
    for _ in range(3):
        zelda.host({"user": "Ben"})
    Match.objects.update(created_at=timezone.now())
    at_once = zelda.post(EXPORT, password=PASSWORD)
    monkeypatch.setattr(personal_data, "MATCHES_IN_A_PART", 1)
    monkeypatch.setattr(personal_data, "RECORDS_IN_A_PART", 1)
    parts = list(personal_data.export_account(User.objects.get(id=zelda.user.id)))
    assert json.loads(b"".join(parts)) == at_once
    assert len(at_once["matches"]) == len(at_once["records"]["games.seat"]) == 5
    assert max(part.count(b'"deck_name"') + part.count(b'"seats"') for part in parts) == 1
