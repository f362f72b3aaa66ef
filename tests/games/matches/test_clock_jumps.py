"""The server recovers from a system clock that jumps."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.delivery import queue
from accounts.delivery.messages import Outcome
from accounts.delivery.outbox import check_resend
from accounts.models import Availability, Delivery, Device
from accounts.users.availability import end_vacation, start_vacation
from decks.studio import trial_work
from games.matches import due_work, match_requests, outages, pauses
from games.matches.loaded import LoadedMatch
from games.matches.locked import lock_match
from games.models import Heartbeat, Match, Outage
from games.tournaments.waiting import seconds_waited
from tests.harness.player import seconds_clock
from tests.support.cups import Cup, match_of
from tests.support.mailbox import collect, subjects, verify
from tests.support.receivers import URL, FakeNetwork
from tests.support.staging import arrange
from tests.support.studio import CLAMOR, change
from tests.support.timing import (
    HOUR,
    SLOW,
    SOMETHING_TO_DO,
    at_anas_turn,
    hours_left,
    missed,
    notices,
)

pytestmark = pytest.mark.usefixtures("in_process")


@pytest.fixture
def match(ana, ben, machine):
    """Ana has 16 hours."""
    return at_anas_turn(ana, ben, clock=SLOW)


def pause(match, *players, days=7):
    for player in players:
        player.post(f"matches/{match['id']}/pause/", days=days)
    if not players:
        with lock_match(match["id"]) as locked:
            pauses.pause(locked, by_operator=True)


def lift(match):
    with lock_match(match["id"]) as locked:
        pauses.resume(locked)


@pytest.mark.parametrize("was_forward", [False, True])
def test_a_countdown_keeps_its_time_when_the_clock_is_set_back(
    ana, ben, match, machine, caplog, was_forward
):
    quick = at_anas_turn(ana, ben, clock=seconds_clock(900))
    machine.up(minutes=5)
    left = hours_left(ana, quick)
    if was_forward:
        machine.down(days=1)
    promised = ana.look(match)["prompt"]["deadline"]
    machine.set_back(days=1)
    assert caplog.text.count("The clock was set back by 1 day") == 1
    assert not Outage.objects.filter(ended_at__gt=timezone.now()).exists()
    assert hours_left(ana, quick) == left
    assert ana.look(match)["prompt"]["deadline"] >= promised
    machine.up(hours=left, seconds=-1)
    assert missed(ana, quick) == []
    machine.up(seconds=1)
    assert missed(ana, quick) == [0]


def test_another_machine_whose_clock_is_ahead_is_no_jump(machine):
    for _ in range(5):
        Heartbeat.objects.update(web_at=timezone.now() + timedelta(seconds=30))
        outages.beat_for_web()
        machine.shift(timedelta(seconds=1))
    assert not Outage.objects.exists()


def test_mail_that_was_queued_in_the_future_is_sent(machine, ana, ben):
    verify(ana)
    machine.down(days=1)
    ben.host({"user": "Ana"})
    machine.set_back(days=1)
    machine.up(minutes=2)
    assert "ana" in dict(subjects(collect()))


@pytest.mark.parametrize("was_forward", [False, True])
def test_each_player_is_charged_the_time_that_they_really_took(ana, ben, cy, machine, was_forward):
    match = ana.look(match_of(Cup(cy, "swiss", ana, ben, clock="weekly").start()["pairings"][0]))
    arrange(match, {"players": {"Ana": SOMETHING_TO_DO, "Ben": SOMETHING_TO_DO}})
    first, second = (ana, ben) if ana.look(match)["prompt"] else (ben, ana)
    machine.up(hours=2)
    machine.down(hours=5)
    pause(match, ana, ben)
    machine.up(hours=7)
    lift(match)
    first.play(match, "End turn")
    machine.up(hours=1)
    if was_forward:
        machine.down(days=1)
    machine.up(hours=2)
    second.play(match, "End turn")
    machine.up(hours=1)
    machine.set_back(days=1)
    machine.up(hours=3)
    first.play(match, "End turn")
    machine.up(hours=30)
    waited = seconds_waited(LoadedMatch.read(match["id"]), timezone.now())
    assert waited == [6 * HOUR, 33 * HOUR]


@pytest.mark.parametrize("by_operator", [False, True])
def test_a_lifted_pause_stays_lifted(ana, ben, match, machine, by_operator):
    pause(match, *(() if by_operator else (ana, ben)))
    machine.up(hours=3)
    lift(match)
    machine.up(hours=1)
    promised = ana.look(match)["prompt"]["deadline"]
    machine.set_back(days=1)
    assert ana.look(match)["pause"] is None
    due_work.advance(match["id"])
    assert ana.look(match)["prompt"]["deadline"] == promised
    ana.play(match, "End turn")


def test_a_pause_that_only_a_wrong_clock_ended_goes_on(ana, ben, match, machine):
    pause(match, ana, ben)
    agreed = ana.look(match)["pause"]
    machine.down(days=30)
    machine.set_back(days=30)
    assert ana.look(match)["pause"] == agreed


@pytest.mark.parametrize("by_operator", [False, True])
def test_a_paused_countdown_stays_stopped(ana, ben, machine, by_operator):
    quick = at_anas_turn(ana, ben, clock=seconds_clock(900))
    machine.up(minutes=5)
    left = hours_left(ana, quick)
    pause(quick, *(() if by_operator else (ana, ben)))
    machine.up(hours=1)
    machine.set_back(days=1)
    machine.up(hours=2)
    lift(quick)
    assert hours_left(ana, quick) == left


def test_an_ended_vacation_stays_ended_and_a_new_one_stops_clocks(ana, ben, machine):
    for player in (ana, ben):
        start_vacation(player.user, 3)
    machine.up(hours=1)
    end_vacation(ben.user)
    machine.set_back(days=1)
    assert not Availability.objects.get(user=ben.user).is_on_vacation(timezone.now())
    match = at_anas_turn(ana, ben, clock=SLOW | {"vacation": True})
    assert hours_left(ana, match) == 71 + 16
    assert end_vacation(ana.user).vacation_days_left(timezone.now()) == 29


def test_a_match_that_was_set_aside_is_tried_again(match, machine, monkeypatch):
    Match.objects.update(due_at=timezone.now(), bots_due_at=timezone.now())
    with due_work.setting_aside(match["id"]):
        raise ValueError
    tried = []
    monkeypatch.setattr(due_work, "advance", tried.append)
    machine.set_back(days=1)
    assert set(map(str, tried)) == {match["id"]}
    assert Match.objects.get().bots_due_at == timezone.now()


@pytest.mark.parametrize("outcome", [None, Outcome("Busy", retry_after=timedelta(minutes=30))])
def test_a_lease_a_retry_and_a_rest_end_on_time(ana, machine, monkeypatch, outcome):
    FakeNetwork(monkeypatch)
    collect()
    hook = ana.post("webhooks/", url=URL)
    ana.post(f"webhooks/{hook['id']}/test/")
    Delivery.objects.exclude(webhook=None).update(topic="turn")
    monkeypatch.setattr(queue, "_prepare", lambda _: "send")
    machine.up(days=2)
    delivery, _ = queue.take(hook["id"])
    if outcome:
        queue.record_attempt(delivery, outcome)
    machine.set_back(days=1)
    assert queue.take(hook["id"]) is None
    machine.up(minutes=30)
    assert queue.take(hook["id"]) == (delivery, "send")


def test_a_devices_rest_ends_on_time(ana, machine):
    rest = timedelta(minutes=30)
    Device.objects.create(user=ana.user, resting_until=timezone.now() + rest)
    machine.set_back(days=1)
    assert Device.objects.get().resting_until == timezone.now() + rest


def test_a_move_in_the_future_holds_back_no_mail(machine, ana, ben):
    verify(ana, ben)
    match = at_anas_turn(ana, ben, clock=SLOW)
    ana.play(match, "End turn")
    machine.up(hours=1)
    collect()
    machine.set_back(days=1)
    ben.play(match, "End turn")
    machine.up(hours=1)
    assert "ana" in dict(subjects(collect()))


def test_what_was_done_in_the_future_counts_against_no_limit(machine, settings, ana, ben, match):
    collect()
    pause(match, ana)
    ana.ok("delete", f"matches/{match['id']}/pause/")
    machine.set_back(days=1)
    pause(match, ana)
    assert len(notices(ben, match, "pause_asked")) == 2
    settings.RATE_LIMITS = True
    check_resend(ana.user, ana.user.email)


def test_requests_that_were_made_in_the_future_are_paired(ana, ben, machine):
    for player in (ana, ben):
        deck = player.starter_deck("clamor", None)["id"]
        player.post("match-requests/", game="clamor", deck=deck, clock="live")
    machine.set_back(days=1)
    match_requests.pair_due()
    assert ana.everything("match-requests/")[0]["status"] == "paired"


def test_a_tournament_that_a_wrong_clock_put_off_starts_on_its_date(ana, ben, cy, machine):
    cup = Cup(cy, "swiss", ana, ben, starts_at=(timezone.now() + timedelta(days=3)).isoformat())
    machine.down(days=30)
    assert cup.look()["status"] == "open"
    machine.set_back(days=30)
    machine.up(days=3)
    assert cup.look()["status"] == "running"


def test_a_trial_whose_task_was_lost_gets_another(pat, machine, monkeypatch):
    calls = []
    monkeypatch.setattr(trial_work, "wake", lambda task, *arguments: calls.append(arguments))
    change(pat, "deny", name="Refuse")
    trial = pat.post(f"{CLAMOR}/playtests/", matches=5)
    machine.set_back(days=1)
    trial_work.sweep()
    assert calls == [(trial["id"], 0)]
