"""Mail about matches: when it is sent, and what it says."""

import email
import email.policy
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from accounts.models import Delivery
from games.matches import on_change, pauses
from games.matches.locked import lock_match
from games.models import Block, Move, Seat
from tests.support.mailbox import collect, link_in, subjects, verify
from tests.support.positions import RITE_AND_DENY, WITH_A_CHOICE_OF_TARGETS, cast_the_rite
from tests.support.staging import arrange, work
from tests.support.timing import at_anas_turn

pytestmark = pytest.mark.usefixtures("in_process")

DAY = 86_400
FOUR_DAYS = {
    "bank_seconds": 4 * DAY,
    "cap_seconds": 4 * DAY,
    "increment_seconds": 4 * DAY,
    "response_seconds": 600,
    "vacation": True,
}


@pytest.fixture(autouse=True)
def _verified(fake_time, ana, ben):
    verify(ana, ben)


@pytest.fixture
def later(fake_time):
    """The mail that comes in the time given, by default enough for any turn mail."""

    def wait(**span):
        fake_time.wait(**span or {"minutes": 6})
        return collect()

    return wait


@pytest.fixture
def match(ana, ben, later):
    """At Ana's turn, of which she has been told."""
    match = at_anas_turn(ana, ben, clock=FOUR_DAYS)
    assert subjects(later()) == [("ana", "Your turn: Clamor with Ben")]
    return match


def test_a_turn_mail_tells_what_happened_and_links_to_the_match(ana, ben, match, later):
    ben.ok("patch", "accounts/me/availability/", {"time_zone": "Asia/Tokyo"})
    cast_the_rite(ana, match)
    ana.play(match, "End turn")
    [letter] = later()
    assert subjects([letter]) == [("ben", "Your turn: Clamor with Ana")]
    assert link_in(letter) == f"/matches/{match['id']}/"
    told = [line[2:] for line in letter.body.splitlines() if line.startswith("- ")]
    lines = ben.get(f"matches/{match['id']}/recap/")["lines"]
    assert told == [line["text"] for line in sorted(lines, key=lambda line: line["seqs"])]
    assert "\nYour hand\n" in letter.body
    assert "Wildfire Rite" in letter.body
    assert "21:06 JST" in letter.body


def test_a_turn_mail_names_its_readers_cards_and_no_others(ana, ben, later):
    match = ben.join(ana.host({"user": "Ben"}))
    letters = {letter.to[0]: letter.body for letter in later()}
    for player in (ana, ben):
        body = letters[player.user.email]
        draws = [e for e in player.events(match) if e["type"] == "cards_drawn"]
        assert [bool(draw["cards"]) for draw in draws].count(True) == 1 < len(draws)
        [own] = [draw["cards"] for draw in draws if draw["cards"]]
        assert all(card["name"] in body for card in own)
        assert all(draw["text"][:-1] in body for draw in draws if not draw["cards"])


def test_a_turn_mail_quotes_new_chat_as_text_unless_its_author_is_blocked(ana, ben, match, later):
    def said_with_the_turn(text):
        ana.post(f"matches/{match['id']}/chat/", text=text)
        ana.play(match, "End turn")
        [letter] = later()
        ben.play(match, "End turn")
        above_the_board = letter.body.partition("You have until")[0]
        return [line for line in above_the_board.splitlines() if "Ana:" in line]

    assert said_with_the_turn("<b>Hi</b>\n-- \nBcc: cy") == ["> Ana: <b>Hi</b> -- Bcc: cy"]
    assert said_with_the_turn("Again") == ["> Ana: Again"]
    Block.objects.create(blocker=ben.user, blocked=ana.user)
    assert said_with_the_turn("Hello?") == []


def test_five_windows_passed_by_an_order_send_nothing_and_a_real_decision_one(
    ana, ben, match, later
):
    no_answer = {"hand": ["Wildfire Rite"], "sources": {"water": 4}}
    for _ in range(5):
        arrange(match, {"players": RITE_AND_DENY | {"Ben": no_answer}})
        cast_the_rite(ana, match)
        assert later() == []
    assert Move.objects.filter(actor="order", seat=1).count() >= 5
    ana.play(match, "End turn")
    assert subjects(later()) == [("ben", "Your turn: Clamor with Ana")]
    assert later(hours=12) == []


def test_looking_just_before_or_after_the_turn_arrives_does_not_stop_its_mail(
    ana, ben, match, later
):
    ben.look(match), ben.events(match)
    later(seconds=5)
    ana.play(match, "End turn")
    ben.look(match), ben.events(match)
    assert later(seconds=59) == []
    assert subjects(later(seconds=1)) == [("ben", "Your turn: Clamor with Ana")]


def test_a_turn_that_comes_and_goes_and_comes_again_is_mailed_once(ana, ben, match, later):
    for active in ("Ben", "Ana", "Ben"):
        arrange(match, {"active": active})
    assert subjects(later()) == [("ben", "Your turn: Clamor with Ana")]


def test_playing_live_against_a_bot_brings_no_mail_until_the_player_leaves(ana, later):
    match = ana.host({"bot": "easy"})
    for _ in range(8):
        ana.play_default(match)
        work(match)
        assert later(minutes=2) == []
    assert Delivery.objects.filter(topic="match.turn").count() > 3
    while ana.play_default(match)["prompt"]:
        pass
    work(match)
    assert subjects(later()) == [("ana", "Your turn: Clamor with Easy bot 2")]


def test_an_unverified_player_gets_no_mail_and_costs_the_outbox_nothing(ana, cy, later):
    cy.join(ana.host({"user": "Cy"}))
    assert subjects(later()) == [
        ("cy", "Please Confirm Your Email Address"),
        ("ana", "Your turn: Clamor with Cy"),
    ]
    assert not cy.user.deliveries.exclude(topic="account").exists()


def test_a_move_costs_one_insert_if_it_passes_the_turn_and_otherwise_nothing(ana, match):
    def outbox_queries(label):
        with CaptureQueriesContext(connection) as queries:
            ana.play(match, label)
        tables = ("accounts_delivery", "accounts_webhook", "account_emailaddress", "preferences")
        return [q["sql"].split()[0] for q in queries if any(t in q["sql"] for t in tables)]

    assert outbox_queries("Cast Wildfire Rite") == []
    arrange(match, {})
    assert outbox_queries("End turn") == ["INSERT"]


def test_a_move_that_is_rolled_back_sends_nothing(match, later, monkeypatch, ana):
    def fail(change):
        raise RuntimeError("the disk is on fire")

    monkeypatch.setattr(on_change, "_FOLLOWERS", [*on_change._FOLLOWERS, fail])
    prompt = ana.look(match)["prompt"]
    move = {"prompt": prompt["id"], "picks": prompt["default"]}
    assert ana.call("post", f"matches/{match['id']}/moves/", move).status_code == 500
    assert later() == []


def test_a_seat_has_seen_up_to_its_last_move_or_the_last_event_it_read(ana, ben, match):
    def seen():
        return [seat.seen_seq for seat in Seat.objects.order_by("number")]

    last = ana.play(match, "End turn")["last_seq"]
    ben.look(match)
    assert seen() == [last, 0]
    ben.get(f"matches/{match['id']}/events/", limit=3)
    ben.get(f"matches/{match['id']}/events/", limit=1)
    assert seen() == [last, 3]


def test_one_reminder_comes_as_the_deadline_nears(match, later):
    assert later(days=2, hours=23) == []
    assert subjects(later(hours=1)) == [("ana", "Your time is running out: Clamor with Ben")]
    assert later(hours=23) == []


def test_a_turn_that_was_played_has_no_reminder(ana, ben, match, later):
    later(days=2)
    ana.play(match, "End turn")
    ben.play(match, "End turn")
    assert subjects(later(days=1, hours=12)) == [("ana", "Your turn: Clamor with Ben")]


def test_a_short_wait_has_no_reminder(ana, match, later):
    arrange(match, {"players": RITE_AND_DENY})
    cast_the_rite(ana, match)
    assert subjects(later(minutes=9)) == [("ben", "Your turn: Clamor with Ana")]
    assert later(minutes=2) == []


def test_a_reminder_follows_its_deadline_through_a_pause_that_ends_early(match, later):
    with lock_match(UUID(match["id"])) as table:
        pauses.pause(table)
    assert later(days=10) == []
    with lock_match(UUID(match["id"])) as table:
        pauses.resume(table)
    assert later(days=2) == []
    assert subjects(later(days=1)) == [("ana", "Your time is running out: Clamor with Ben")]
    with lock_match(UUID(match["id"])) as table:
        pauses.pause(table)
        pauses.resume(table)
    assert later() == []


def test_a_player_is_told_when_their_automatic_vacation_begins(ana, match, later):
    ana.ok("patch", "accounts/me/availability/", {"auto_vacation": True})
    assert subjects(later(days=4)) == [("ana", "Your vacation has begun: Clamor with Ben")]


def test_an_invitation_is_mailed_unless_it_is_answered_first(ana, ben):
    match = ana.host({"user": "Ben"}, title="Friday")
    [letter] = collect()
    assert subjects([letter]) == [("ben", 'Invitation: Clamor with Ana ("Friday")')]
    assert link_in(letter) == f"/matches/{match['id']}/"
    ben.post(f"matches/{ana.host({'user': 'Ben'})['id']}/decline/")
    assert subjects(collect()) == [("ana", "Called off: Clamor with Ben")]


def test_both_players_get_the_result(ana, match, later):
    ana.post(f"matches/{match['id']}/concede/")
    lost, won = later(days=9)
    assert subjects([lost, won]) == [
        ("ana", "You lost: Clamor with Ben"),
        ("ben", "You won: Clamor with Ana"),
    ]
    assert "- Ana concedes.\n- You win." in won.body


@pytest.mark.parametrize(
    "title",
    ["<b>&amp;</b> {{ x }} %s", "=?utf-8?q?x=0D=0ABcc:_cy@example.org?=", "Колокол 🔔 " * 9 + "!"],
)
def test_a_title_stays_text_in_the_subject_and_the_body(ana, title):
    ana.host({"user": "Ben"}, title=title)
    [letter] = collect()
    parsed = email.message_from_bytes(letter.message().as_bytes(), policy=email.policy.default)
    assert title in parsed["Subject"].replace("\N{ZERO WIDTH SPACE}", "")
    assert title in parsed.get_body(["plain"]).get_content()
    assert escape(title) in parsed.get_body(["html"]).get_content()


def test_ten_waiting_matches_make_one_digest_a_day(ana, ben, later):
    ben.ok("patch", "accounts/me/availability/", {"time_zone": "Asia/Tokyo"})
    ben.ok("patch", "accounts/me/notifications/", {"mode": "digest", "digest_hour": 7})
    ana.ok("patch", "accounts/me/notifications/", {"mode": "off"})
    later(seconds=1)
    over, *waiting = [ben.join(ana.host({"user": "Ben"}, clock="weekly")) for _ in range(11)]
    ana.post(f"matches/{over['id']}/concede/")
    invitation = ana.host({"user": "Ben"})
    assert later(hours=9, minutes=59) == []
    [digest] = later(minutes=1)
    assert digest.subject == "Your day on Bellpost: 10 turns, 1 invitation and 1 result"
    assert all(f"/matches/{m['id']}/" in digest.body for m in (over, invitation, *waiting))
    assert later(hours=23) == []
    assert subjects(later(hours=1)) == [("ben", "Your day on Bellpost: 10 turns and 1 invitation")]


def test_a_day_with_nothing_to_tell_has_no_digest_and_a_deadline_waits_for_none(ana, ben, later):
    for player in (ana, ben):
        player.ok("patch", "accounts/me/notifications/", {"mode": "digest"})
    assert later(days=1) == []
    at_anas_turn(ana, ben, clock=FOUR_DAYS)
    assert subjects(later(days=2, hours=20)) == [("ana", "Your day on Bellpost: 1 turn")]
    assert subjects(later(hours=4)) == [("ana", "Your time is running out: Clamor with Ben")]


def test_one_click_unsubscribes_from_that_kind_of_mail_and_a_get_does_not(ana, ben, client):
    ana.host({"user": "Ben"})
    [letter] = collect()
    assert letter.extra_headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    link = letter.extra_headers["List-Unsubscribe"].strip("<>")
    assert link in letter.body
    before = ben.get("accounts/me/notifications/")
    client.handler.enforce_csrf_checks = True
    assert "invitations" in client.get(link).text
    assert client.post(link.replace(".invitations.", ".all.")).status_code == 404
    assert ben.get("accounts/me/notifications/") == before
    assert client.post(link, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert ben.get("accounts/me/notifications/") == before | {"invitations": False}
    ana.host({"user": "Ben"})
    assert collect() == []
    client.post(link, {"everything": ""})
    assert ben.get("accounts/me/notifications/")["mode"] == "off"


def test_preferences_can_be_set_on_a_page(ana, client):
    client.force_login(ana.user)
    assert "ana@example.org" in client.get("/accounts/notifications/").text
    client.post("/accounts/notifications/", {"mode": "digest", "turns": "on", "digest_hour": 6})
    chosen = ana.get("accounts/me/notifications/")
    assert (chosen["mode"], chosen["turns"], chosen["results"]) == ("digest", True, False)


def test_the_page_warns_when_nothing_tells_of_a_turn(ana, client):
    client.force_login(ana.user)
    for mode, warns in [("instant", False), ("off", True)]:
        ana.ok("patch", "accounts/me/notifications/", {"mode": mode})
        assert ("Nothing will tell you" in client.get("/accounts/notifications/").text) == warns


@pytest.mark.parametrize("address", ["", "play@example.org"])
def test_the_page_tells_of_the_app_and_of_replies_where_they_work(ana, client, settings, address):
    settings.REPLY_ADDRESS = address
    client.force_login(ana.user)
    page = client.get("/accounts/notifications/").text
    assert "Add to Home Screen" in page
    assert ("move by replying" in page) == bool(address)


@pytest.mark.parametrize("choice", [{"mode": "pigeon"}, {"digest_hour": 24}, {"turns": None}])
def test_a_bad_preference_names_its_field(ana, choice):
    assert list(ana.field_errors("patch", "accounts/me/notifications/", choice)) == list(choice)


def test_an_opponents_orders_leave_no_trace_in_ones_outbox(ana, ben, match):
    before = list(ana.user.deliveries.values())
    ben.ok("put", f"matches/{match['id']}/orders/", {"preset": "fast"})
    assert list(ana.user.deliveries.values()) == before


def test_another_players_private_step_does_not_move_a_reminder(ana, ben, cy, later):
    ready = {"hand": ["Deny"], "sources": {"water": 4}}
    players = {"Ben": ready, "Cy": WITH_A_CHOICE_OF_TARGETS["Ben"]}
    match = at_anas_turn(ana, ben, cy, players=players, clock="three_days")
    cast_the_rite(ana, match)
    later(hours=17)
    assert cy.play(match, "Cast")["prompt"]["cancel"]
    assert subjects(later(hours=1)) == [("ben", "Your time is running out: Clamor with Ana and Cy")]
