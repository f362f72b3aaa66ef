from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from decks.cards.catalogue import current_catalogue
from decks.models import Release, Trial
from decks.studio import playtests, smoke, trial_work
from games.clamor.rules import battlefield
from games.models import Match, Seat
from tests.support.staging import arrange, stored
from tests.support.studio import CLAMOR, RINGER, card, change, finish, publish

pytestmark = pytest.mark.usefixtures("in_process")

GHOST = {"kind": "token", "name": "Ghost", "power": 1, "toughness": 1}


def creating(token):
    effects = [{"do": "create", "token": token}]
    return [{"type": "triggered", "when": "enters", "effects": effects}]


def test_the_release_is_made_only_after_the_changed_card_was_played(pat, ana):
    pat.post(f"{CLAMOR}/cards/", definition=RINGER)
    [shown] = pat.get(f"{CLAMOR}/draft/")["changes"]
    assert (shown["key"], shown["change"]) == ("dawn-ringer", "created")
    trial = pat.post(f"{CLAMOR}/publish/")
    assert (trial["status"], trial["done"]) == ("running", 0)
    assert ana.refusal("get", "cards/clamor/dawn-ringer/") == (404, "not_found")
    trial = finish(pat, trial)
    assert (trial["release"], trial["smoke"]["played"]) == (2, ["dawn-ringer"])
    assert ana.get("cards/clamor/dawn-ringer/")["release"] == 2
    assert pat.get(f"{CLAMOR}/draft/")["changes"] == []


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_smoke_matches_bring_every_kind_of_card_into_play(pat, game):
    keys = {c.kind: key for key, c in current_catalogue(game).cards.items()}.values()
    for key in keys:
        change(pat, key, game, fields={"flavor": "New."})
    assert set(publish(pat, game)["smoke"]["played"]) == set(keys)


def test_a_card_that_nothing_brings_into_play_is_reported_as_untried(pat, monkeypatch):
    monkeypatch.setattr(smoke, "MOST_TRIES", 1)
    pat.post(f"{CLAMOR}/cards/", definition=GHOST)
    assert publish(pat)["smoke"]["unplayed"] == ["ghost"]


def test_a_card_that_crashes_the_engine_is_not_published(pat, monkeypatch):
    enter = battlefield.enter

    def faulty(table, key, *rest, **named):
        return 1 / 0 if key == "dawn-ringer" else enter(table, key, *rest, **named)

    monkeypatch.setattr(battlefield, "enter", faulty)
    pat.post(f"{CLAMOR}/cards/", definition=RINGER)
    trial = finish(pat, pat.post(f"{CLAMOR}/publish/"))
    assert trial["status"] == "failed"
    assert "with Dawn Ringer, crashed: ZeroDivisionError" in trial["failure"]
    assert current_catalogue("clamor").release.number == 1
    assert card(pat, "dawn-ringer")["changed"]


def test_a_publisher_is_told_if_the_draft_changed_since_they_looked(pat, dee):
    change(dee, "deny", name="Refuse")
    seen = {"version": pat.get(f"{CLAMOR}/draft/")["version"]}
    change(dee, "deny", name="Rebuff")
    assert pat.refusal("post", f"{CLAMOR}/publish/", seen) == (409, "draft_changed")


def test_an_edit_made_during_the_smoke_matches_stays_in_the_draft(pat, dee):
    change(dee, "parish-watchman", name="First")
    trial = pat.post(f"{CLAMOR}/publish/")
    assert pat.refusal("post", f"{CLAMOR}/publish/", {}) == (409, "already_publishing")
    change(dee, "parish-watchman", name="Second")
    finish(pat, trial)
    assert pat.get("cards/clamor/parish-watchman/")["name"] == "First"
    assert [c["name"] for c in pat.get(f"{CLAMOR}/draft/")["changes"]] == ["Second"]


@pytest.mark.parametrize("stop", ["cancel", "discard", "discard and edit", "rollback"])
def test_a_publication_that_was_overtaken_makes_no_release(pat, stop):
    change(pat, "muffled-scout", name="Scout")
    publish(pat)
    version = change(pat, "parish-watchman", name="First")["version"]
    trial = pat.post(f"{CLAMOR}/publish/")
    path, body = {
        "cancel": (f"trials/{trial['id']}/cancel/", {}),
        "discard": ("cards/parish-watchman/discard/", {"version": version}),
        "rollback": ("rollback/", {"release": 1}),
    }[stop.split()[0]]
    pat.post(f"{CLAMOR}/{path}", **body)
    if stop.endswith("edit"):
        change(pat, "parish-watchman", fields={"flavor": "New."})
    assert finish(pat, trial)["failure"]
    assert pat.get("cards/clamor/parish-watchman/")["name"] == "Parish Watchman"


def test_a_part_of_the_draft_is_published_only_if_it_stands_alone(pat):
    pat.post(f"{CLAMOR}/cards/", definition=GHOST)
    pat.post(f"{CLAMOR}/cards/", definition=RINGER | {"abilities": creating("ghost")})
    change(pat, "deny", name="Refuse")
    errors = pat.field_errors("post", f"{CLAMOR}/publish/", {"cards": ["dawn-ringer"]})
    assert errors == {"cards.dawn-ringer": "missing_token"}
    assert len(publish(pat, cards=["dawn-ringer", "ghost"])["smoke"]["played"]) == 2
    assert [c["key"] for c in pat.get(f"{CLAMOR}/draft/")["changes"]] == ["deny"]


def test_a_lost_wake_up_call_is_made_again_and_a_repeated_one_does_nothing(pat, monkeypatch):
    calls = []
    monkeypatch.setattr(trial_work, "wake", lambda task, *arguments: calls.append(arguments))
    monkeypatch.setattr(trial_work, "SLICE_SECONDS", 0)
    change(pat, "deny", name="Refuse")
    trial = pat.post(f"{CLAMOR}/playtests/", matches=5)
    Trial.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    trial_work.sweep()
    trial_work.sweep()
    assert calls == [(trial["id"], 0)]
    trial_work.work_on(*calls[0])
    trial_work.work_on(*calls[0])
    assert pat.get(f"{CLAMOR}/trials/{trial['id']}/")["done"] == 1


@pytest.mark.parametrize("path", ["playtests", "publish"])
def test_a_trial_gives_way_to_a_person_who_waits_but_not_for_ever(pat, ana, monkeypatch, path):
    calls = []
    monkeypatch.setattr(trial_work, "wake", lambda task, *arguments: calls.append(arguments))
    monkeypatch.setattr(trial_work, "MOST_INTERRUPTIONS", 2)
    monkeypatch.setattr(smoke, "FEWEST_MATCHES", 6)
    change(pat, "deny", name="Refuse")
    trial, done = pat.post(f"{CLAMOR}/{path}/"), []
    ana.host({"bot": "random"})
    calls.append((trial["id"], 0))
    for _ in range(4):
        trial_work.work_on(*calls.pop())
        shown = pat.get(f"{CLAMOR}/trials/{trial['id']}/")
        done.append(shown["done"])
    assert (shown["status"], done[:2]) == ("running", [0, 0])
    assert 0 < done[2] == done[3] <= 2


def test_a_playtest_that_is_interrupted_part_way_reports_the_same(pat, monkeypatch):
    def interrupted_once():
        return next(looks) == 250

    change(pat, "deny", name="Refuse")
    whole = finish(pat, pat.post(f"{CLAMOR}/playtests/", matches=2))["playtest"]
    assert whole["matches"] == 2
    looks = count()
    monkeypatch.setattr(trial_work, "watch_for_people", lambda: interrupted_once)
    assert finish(pat, pat.post(f"{CLAMOR}/playtests/", matches=2))["playtest"] == whole
    assert next(looks) > 250


@pytest.mark.parametrize("standing", ["banned", "retired"])
def test_a_deck_made_illegal_says_why_and_its_match_goes_on(pat, ana, ben, duel, standing):
    deck = ana.post(f"decks/{ana.starter_deck()['id']}/copy/")
    key = next(key for key, copies in deck["cards"].items() if copies == 4)
    name = change(pat, key, standing=standing, note="It ends games too soon.")["name"]
    change(pat, key, fields={"flavor": "Gone."}, note="A later note")
    assert any(name in line for line in pat.get(f"{CLAMOR}/draft/")["starter_deck_changes"])
    before = stored(duel), ana.look(duel)["view"]
    publish(pat)
    problem = ana.get(f"decks/{deck['id']}/")["problems"][0]
    assert (problem["code"], problem["card"]) == (f"{standing}_card", key)
    assert name in problem["message"]
    assert problem["message"].endswith("It ends games too soon.")
    again = {"game": "clamor", "deck": deck["id"], "opponents": [{"user": "Ben"}]}
    assert ana.refusal("post", "matches/", again) == (400, "illegal_deck")
    assert (stored(duel), ana.look(duel)["view"]) == before


def test_rolling_back_makes_a_new_release_with_the_old_cards(pat):
    first = current_catalogue("clamor").cards
    pat.post(f"{CLAMOR}/cards/", definition=RINGER)
    change(pat, "parish-watchman", fields={"power": 9})
    publish(pat)
    assert pat.post(f"{CLAMOR}/rollback/", release=1) == {"release": 3}
    assert current_catalogue("clamor").cards == first
    assert card(pat, "dawn-ringer")["standing"] == "retired"
    back = f"{CLAMOR}/rollback/"
    assert pat.refusal("post", back, {"release": 1}) == (409, "nothing_to_roll_back")
    assert pat.refusal("post", back, {"release": 9}) == (404, "not_found")
    assert pat.refusal("post", back, {"release": 2, "base_release": 2}) == (409, "release_changed")
    pat.post(back, release=2, base_release=3)
    assert current_catalogue("clamor").cards["dawn-ringer"].name == "Dawn Ringer"


def test_a_playtest_finds_an_overpowered_card(dee):
    giant = RINGER | {"cost": {}, "power": 30, "toughness": 30, "keywords": ["charge", "flying"]}
    dee.post(f"{CLAMOR}/cards/", definition=giant)
    report = finish(dee, dee.post(f"{CLAMOR}/playtests/", matches=24))["playtest"]
    before, after = report["before"], report["after"]
    assert report["win_rate_change"]["value"] > 0.1
    assert after["rounds"]["value"] < before["rounds"]["value"]
    assert before["play_rates"]["dawn-ringer"]["value"] == 0
    assert after["play_rates"]["dawn-ringer"]["value"] > 0.5
    assert sum(after["lengths"].values()) == report["matches"] == 24
    assert Release.objects.filter(game="clamor").count() == 1


def test_a_change_that_cannot_matter_gives_the_same_matches(dee):
    [unit] = dee.get("studio/clash/cards/", kind="unit", limit=1)["results"]
    change(dee, unit["key"], "clash", fields={"flavor": "New."})
    trial = dee.post("studio/clash/playtests/", matches=3, mode="hero_battle")
    report = finish(dee, trial)["playtest"]
    assert report["before"] == report["after"]
    assert report["win_rate_change"]["low"] < 0 < report["win_rate_change"]["high"]


def test_win_rates_have_wilsons_interval():
    share = playtests.share(81, 263)
    assert (share.low, share.high) == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_a_match_on_the_draft_has_the_new_card_no_rating_and_no_treasures(dee, ben):
    dee.post(f"{CLAMOR}/cards/", definition=RINGER)
    match = ben.join(dee.look(dee.post(f"{CLAMOR}/matches/", opponent="Ben")))
    assert (match["status"], match["release"], match["rated"]) == ("active", 0, False)
    assert Match.objects.get().release.is_draft
    assert Seat.objects.get(number=0).deck["cards"]["dawn-ringer"] == 4
    position = {
        "players": {"Dee": {"hand": ["Wildfire Rite"], "sources": {"fire": 6}}},
        "boss": {"card": "The Cinder Toll", "health": 1},
        "treasures": ["Cracked Clapper"],
    }
    arrange(match, position)
    prompt = dee.play(match, "Cast Wildfire Rite")["prompt"]
    picks = [option["id"] for option in prompt["options"] if option["target"] == "boss"]
    dee.post(f"matches/{match['id']}/moves/", prompt=prompt["id"], picks=picks * prompt["min"])
    assert "treasure_found" in [event["type"] for event in dee.events(match)]
    assert dee.everything("treasures/") == []
    assert current_catalogue("clamor").release.number == 1
