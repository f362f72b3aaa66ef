"""Pushes about matches: when they go, what they say, and passing from one."""

import json

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Move
from tests.support.cups import Cup
from tests.support.mailbox import collect, verify
from tests.support.phones import Phone
from tests.support.positions import RITE_AND_DENY, cast_the_rite
from tests.support.receivers import FakeNetwork
from tests.support.staging import arrange, stored
from tests.support.timing import SLOW, at_anas_turn
from tests.support.visitors import browser_of

pytestmark = pytest.mark.usefixtures("in_process", "fake_time")

PASS, CHOICES = "push/pass/", "accounts/me/notifications/"


@pytest.fixture
def network(monkeypatch):
    return FakeNetwork(monkeypatch)


@pytest.fixture
def phone(ben, network):
    """Ben's."""
    return Phone(ben, network)


@pytest.fixture
def match(ana, ben, phone):
    match = at_anas_turn(ana, ben, players=RITE_AND_DENY, clock=SLOW)
    assert phone.pushes() == []
    return match


@pytest.fixture
def window(ana, match, phone):
    """The push that tells Ben that he may respond."""
    cast_the_rite(ana, match)
    [push] = phone.pushes()
    return push


def test_each_device_gets_one_push_a_visit_which_replaces_the_last(
    ana, ben, match, phone, network, fake_time
):
    tablet = Phone(ben, network)
    ana.play(match, "End turn")
    [first] = phone.pushes()
    assert (first["title"], first["waiting"]) == ("Your turn: Clamor with Ana", 1)
    assert first["url"].endswith(f"/matches/{match['id']}/")
    assert first["pass_token"] is None
    assert first["expires_at"] == ben.look(match)["prompt"]["deadline"]
    assert tablet.titles() == ["Your turn"]
    ben.play(match, "End turn")
    fake_time.wait(minutes=1)
    assert phone.pushes() == []
    ana.post(f"matches/{match['id']}/concede/")
    [last] = phone.pushes()
    assert (last["title"], last["waiting"]) == ("You won: Clamor with Ana", 0)
    assert last["tag"] == first["tag"] == last["headers"]["Topic"]


def test_a_player_who_is_at_the_table_gets_no_push_until_they_leave(
    ana, ben, match, phone, fake_time
):
    for player in (ana, ben, ana):
        player.play(match, "End turn")
    fake_time.wait(seconds=29)
    assert phone.pushes() == []
    fake_time.wait(seconds=1)
    assert phone.titles() == ["Your turn"]


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_push_names_no_card_in_hand(ana, ben, phone, game):
    match = ben.join(ana.host({"user": "Ben"}, game=game))
    while not ben.look(match)["prompt"]:
        ana.play_default(match)
    [push] = phone.pushes()
    zones = ben.get(f"matches/{match['id']}/board/")["zones"]
    hand = [piece["name"] for zone in zones if zone["kind"] == "hand" for piece in zone["pieces"]]
    assert hand
    assert push["body"]
    assert not any(name in push["body"] for name in hand)


def test_a_window_is_passed_from_its_push_once(nobody, ben, match, window):
    assert window["title"] == "You may respond: Clamor with Ana"
    assert "Wildfire Rite" in window["body"]
    assert "Deny" not in json.dumps(window)
    assert nobody.post(PASS, pass_token=window["pass_token"]) == {"waiting": 0}
    assert Move.objects.get(seat=1, actor="player").picks == ["pass"]
    before = stored(match)
    assert nobody.refusal("post", PASS, {"pass_token": window["pass_token"]})[0] == 409
    assert stored(match) == before


def test_an_attack_in_clash_is_let_through_from_its_push(nobody, ana, ben, phone):
    match = ben.join(ana.host({"user": "Ben"}, game="clash"))
    row = {"villagers": 1, "units": ["Temple Guard"], "raiders": ["Holy Avenger"]}
    arrange(match, {"players": {"Ben": {"rows": [row]}}})
    ana.play(match, "Holy Avenger")
    ana.play(match, "Attack Ben's villager")
    [push] = phone.pushes()
    assert "Holy Avenger" in push["body"]
    nobody.post(PASS, pass_token=push["pass_token"])
    assert Move.objects.get(seat=1, actor="player").picks == ["guard:none"]


def test_a_pass_answers_no_later_window_and_shows_nothing_of_it(nobody, ana, match, window):
    arrange(match, {"players": RITE_AND_DENY})
    cast_the_rite(ana, match)
    before = stored(match)
    reply = nobody.call("post", PASS, {"pass_token": window["pass_token"]})
    assert (reply.status_code, reply.json()["code"]) == (409, "stale_prompt")
    assert "Deny" not in reply.text
    assert stored(match) == before


def test_a_pass_that_is_altered_or_whose_device_is_gone_is_refused(nobody, ben, phone, window):
    token = window["pass_token"]
    for bad in (token[:-2], f"x{token}", "é:1:2"):
        assert nobody.refusal("post", PASS, {"pass_token": bad}) == (403, "bad_pass_token")
    ben.ok("delete", phone.path)
    assert nobody.refusal("post", PASS, {"pass_token": token}) == (403, "bad_pass_token")


def test_a_pass_that_leads_to_another_question_brings_another_push(nobody, ana, match, phone):
    ben = RITE_AND_DENY["Ben"] | {"hand": ["Spit of Embers"], "sources": {"fire": 4}}
    fighter = {"battlefield": ["Kiln Hound"]}
    arrange(match, {"players": {"Ana": fighter, "Ben": ben | fighter}})
    ana.play(match, "Attack")
    ana.play(match, "Attack Ben")
    [push] = phone.pushes()
    assert nobody.post(PASS, pass_token=push["pass_token"]) == {"waiting": 1}
    assert phone.titles() == ["Your turn"]


def test_a_retry_does_not_replace_later_news(ana, match, phone, network, fake_time):
    network.answer(503)
    ana.post(f"matches/{match['id']}/draw/")
    assert phone.titles() == ["You are offered a draw"]
    network.answer(201)
    ana.post(f"matches/{match['id']}/concede/")
    assert phone.titles() == ["You won"]
    fake_time.wait(hours=1)
    assert phone.titles() == []


def test_a_push_waits_for_the_morning_and_a_reminder_comes_once(ana, ben, match, phone, fake_time):
    night = {"time_zone": "Asia/Tokyo", "sleep_start": "20:00", "sleep_hours": 8}
    ben.ok("patch", "accounts/me/availability/", night)
    ana.play(match, "End turn")
    assert phone.titles() == []
    fake_time.wait(hours=6, minutes=59)
    assert phone.titles() == []
    fake_time.wait(minutes=1)
    assert phone.titles() == ["Your turn"]
    later = []
    for _ in range(14):
        fake_time.wait(hours=1)
        later += phone.titles()
    assert later == ["Your time is running out"]


@pytest.mark.parametrize("ticked", [["invitations"], ["push_invitations"]])
def test_each_kind_comes_by_the_channels_that_are_ticked(ana, ben, phone, ticked):
    verify(ben)
    ana.host({"user": "Ben"})
    assert (len(collect()), phone.titles()) == (1, ["Invitation"])
    form = {"mode": "instant", "digest_hour": 8} | dict.fromkeys(ticked, "on")
    browser_of(ben).post("/accounts/notifications/", form)
    assert [name for name, on in ben.get(CHOICES).items() if on is True] == ticked
    ana.host({"user": "Ben"})
    sent = (len(collect()), len(phone.pushes()))
    assert sent == ((1, 0) if ticked == ["invitations"] else (0, 1))


def test_a_tournament_is_pushed_although_mail_is_off(ana, ben, phone, fake_time):
    ben.ok("patch", CHOICES, {"mode": "off"})
    cup = Cup(ana, "swiss", ana, ben)
    cup.start(), cup.look()
    assert sorted(phone.titles()) == ["Cup", "Your turn"]


def test_the_longest_title_fits_in_a_push(ana, phone):
    ana.host({"user": "Ben"}, title="🔔" * 100)
    assert "🔔" * 100 in phone.pushes()[0]["title"]


def test_push_costs_a_move_only_the_outboxs_one_insert(ana, match):
    with CaptureQueriesContext(connection) as queries:
        ana.play(match, "End turn")
    tables = ("accounts_delivery", "accounts_device", "preferences")
    assert [q["sql"][:6] for q in queries if any(t in q["sql"] for t in tables)] == ["INSERT"]


def test_push_is_offered_after_a_first_move_against_a_person(ana, ben, cy):
    def is_offered(match):
        return 'data-push="offer"' in browser_of(ana).get(f"/matches/{match['id']}/").text

    with_a_bot, with_ben = ana.host({"bot": "easy"}), ana.host({"user": "Ben"})
    assert not is_offered(with_ben)
    assert not is_offered(ben.join(with_ben))
    for match in (with_a_bot, with_ben):
        ana.play_default(match)
    assert (is_offered(with_a_bot), is_offered(with_ben)) == (False, True)
