"""Time that the server loses is given back."""

from datetime import datetime, timedelta
from itertools import count
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError
from django.utils import timezone

from games.matches import due_work, expiry, lost_time, outages, uptime
from games.models import Heartbeat, Match, Outage
from tests.harness.player import seconds_clock
from tests.support.mailbox import collect, subjects, verify
from tests.support.positions import RITE_AND_DENY, WITH_A_CHOICE_OF_TARGETS, cast_the_rite
from tests.support.staging import stored
from tests.support.timing import HOUR, SLOW, at_anas_turn, hours_left, notices

pytestmark = pytest.mark.usefixtures("in_process")

REMINDER = ("ana", "Your time is running out: Clamor with Ben")


class Machine:
    """Lets time pass with some halves of the server beating."""

    def __init__(self, fake_time):
        self.shift = fake_time.traveller.shift
        outages.beat_for_web()

    def run(self, *halves, **span):
        self.shift(timedelta(**span))
        Heartbeat.objects.update(**{f"{half}_at": timezone.now() for half in halves})
        uptime.renew()
        if "workers" in halves:
            due_work.sweep()

    def up(self, **span):
        self.run("web", "workers", **span)

    def down(self, **span):
        self.run(**span)
        self.restart()

    def restart(self):
        outages.beat_for_web()
        due_work.sweep()


@pytest.fixture
def machine(fake_time, monkeypatch):
    monkeypatch.setattr(uptime, "_copy", None)
    return Machine(fake_time)


@pytest.fixture
def match(ana, ben, machine):
    """Ana has 16 hours."""
    return at_anas_turn(ana, ben, clock=SLOW)


def missed(client, match):
    return [e["seat"] for e in client.events(match) if e["type"] == "deadline_missed"]


@pytest.mark.parametrize("still_up", [(), ("web",), ("workers",)])
@pytest.mark.parametrize("hours", [2, 200])
def test_an_outage_is_given_back_once_and_then_time_runs_out(
    ana, ben, match, machine, still_up, hours
):
    machine.up(hours=6)
    machine.run(*still_up, hours=hours)
    due_work.advance(match["id"])
    for _ in range(2):
        machine.restart()
        due_work.advance(match["id"])
    assert hours_left(ana, match) == 10
    [told] = notices(ana, match, "time_given_back")
    assert "The server was down" in told
    assert notices(ben, match) == []
    machine.up(hours=9, minutes=59)
    assert missed(ana, match) == []
    machine.up(minutes=1)
    assert missed(ana, match) == [0]


def test_workers_that_return_before_the_web_time_nobody_out(ana, match, machine):
    machine.run(hours=20)
    due_work.sweep()
    machine.run("workers", hours=20)
    machine.restart()
    assert hours_left(ana, match) == 16


def test_a_deadline_in_an_outages_first_second_does_not_pass(ana, match, machine):
    machine.up(hours=16, seconds=-1)
    machine.run("workers", seconds=2)
    machine.down(minutes=10)
    assert missed(ana, match) == []
    machine.up(seconds=1)
    assert missed(ana, match) == [0]


def test_a_deadline_that_had_passed_before_an_outage_stands(ana, match, machine):
    machine.up(hours=16, minutes=-2)
    machine.run("web", minutes=3)
    machine.down(minutes=1)
    assert missed(ana, match) == [0]


@pytest.mark.parametrize(("still_up", "seconds"), [("workers", 5), ("web", 300)])
def test_a_short_silence_is_no_outage(machine, still_up, seconds):
    machine.run(still_up, seconds=seconds)
    machine.restart()
    assert not Outage.objects.exists()
    machine.run(still_up, seconds=seconds + 1)
    machine.restart()
    assert Outage.objects.count() == 1


def test_two_processes_that_see_one_gap_record_it_once(machine, monkeypatch):
    machine.run("workers", hours=1)
    seen = uptime.renew()
    monkeypatch.setattr(uptime, "renew", lambda: seen)
    outages.beat_for_web()
    outages.beat_for_web()
    assert Outage.objects.count() == 1


@pytest.mark.parametrize("is_recorded", [True, False])
def test_a_move_before_any_worker_is_back_pays_nothing_for_the_outage(
    ana, match, machine, is_recorded
):
    machine.up(hours=5)
    machine.run(hours=100)
    if is_recorded:
        outages.beat_for_web()
    assert ana.play(match, "End turn")["seats"][0]["clock"]["bank_seconds"] == 11 * HOUR


def test_a_response_window_is_kept_open(ana, ben, machine):
    match = at_anas_turn(ana, ben, players=RITE_AND_DENY, clock="live")
    cast_the_rite(ana, match)
    machine.up(seconds=12)
    machine.down(seconds=40)
    assert hours_left(ben, match) * HOUR == 18


def test_an_outage_within_a_pause_gives_nothing_more(ana, ben, match, machine):
    for player in (ana, ben):
        player.post(f"matches/{match['id']}/pause/", days=1)
    machine.down(hours=10)
    assert (hours_left(ana, match), notices(ana, match, "time_given_back")) == (30, [])
    machine.down(hours=20)
    assert hours_left(ana, match) == 16


def test_a_short_outage_leaves_a_far_deadline_alone_until_it_falls_due(ana, match, machine):
    before = stored(match)
    machine.down(seconds=36)
    assert stored(match) == before
    assert Outage.objects.get().is_settled
    machine.up(hours=16, seconds=-36)
    assert (missed(ana, match), hours_left(ana, match)) == ([], 0.01)


def test_a_secret_step_moves_no_deadline(ana, ben, machine):
    match = at_anas_turn(ana, ben, players=RITE_AND_DENY | WITH_A_CHOICE_OF_TARGETS, clock=SLOW)
    cast_the_rite(ana, match)
    machine.down(seconds=10)
    before = ana.look(match)
    assert ben.play(match, "Cast")["prompt"]["cancel"]
    assert ana.look(match) == before


def test_deadlines_are_moved_in_time_slices_that_reach_every_match(ana, ben, machine, monkeypatch):
    matches = [at_anas_turn(ana, ben, clock=SLOW) for _ in range(5)]
    monkeypatch.setattr(due_work, "SWEEP_SIZE", 2)
    ticks = count()
    monkeypatch.setattr(due_work, "monotonic", lambda: next(ticks) / 2)
    machine.down(hours=1)
    assert {hours_left(ana, match) for match in matches} == {15, 16}
    for _ in range(3):
        due_work.sweep()
    assert {hours_left(ana, match) for match in matches} == {16}
    assert not Outage.objects.filter(is_settled=False).exists()


def test_a_sweep_leaves_the_rest_of_a_backlog_to_the_next(ana, ben, machine, monkeypatch):
    matches = [at_anas_turn(ana, ben, clock=SLOW) for _ in range(3)]
    monkeypatch.setattr(due_work, "BATCH_SIZE", 1)
    monkeypatch.setattr(due_work, "SWEEP_SIZE", 1)
    monkeypatch.setattr(due_work, "monotonic", count().__next__)
    machine.down(hours=20)
    assert sorted(hours_left(ana, match) for match in matches) == [-4, 16, 16]
    due_work.sweep()
    assert [hours_left(ana, match) for match in matches] == [16] * 3


@pytest.mark.parametrize("lost", [timedelta(days=20), timedelta(minutes=1)])
def test_a_table_waits_its_full_fortnight(ana, machine, lost):
    table = ana.host({"open": True})
    closes = datetime.fromisoformat(table["expires_at"])
    machine.run("workers", seconds=lost.total_seconds())
    expiry.close_expired_tables()
    machine.restart()
    machine.up(days=14, seconds=-1)
    expiry.close_expired_tables()
    assert datetime.fromisoformat(ana.look(table)["expires_at"]) == closes + lost
    machine.up(seconds=1)
    expiry.close_expired_tables()
    assert ana.look(table)["status"] == "abandoned"


def test_a_reminder_follows_an_outage_but_a_short_one_does_not_repeat_it(machine, ana, ben):
    verify(ana, ben)
    at_anas_turn(ana, ben, clock=SLOW)
    machine.up(hours=1)
    collect()
    machine.run(hours=20)
    assert collect() == []
    machine.restart()
    machine.up(hours=14)
    assert subjects(collect()) == [REMINDER]
    machine.down(minutes=2)
    assert collect() == []
    machine.down(hours=3)
    assert subjects(collect()) == [REMINDER]


def test_an_operator_declares_an_outage_and_doing_so_twice_gives_no_more(ana, match, machine):
    machine.up(hours=6)
    for _ in range(2):
        call_command("declare_outage", "--since=2031-06-02T13:00", "--until=2031-06-02T18:00+02:00")
        due_work.sweep()
        assert hours_left(ana, match) == 13


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--since=yesterday"], "must be like"),
        (["--since=2031-06-03"], "must end after it begins"),
        (["--since=2031-06-01", "--until=2031-06-03"], "not in the future"),
        (["--since=2030-06-01"], "30 days at most"),
    ],
)
def test_an_absurd_outage_is_refused(machine, arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("declare_outage", *arguments)


def test_a_match_that_fails_in_a_batch_is_set_aside_alone(ana, ben, machine, monkeypatch):
    bad, good = (at_anas_turn(ana, ben, clock=SLOW) for _ in range(2))
    give_back = lost_time.give_back
    monkeypatch.setattr(
        lost_time, "give_back", lambda one: 1 / (str(one.match.id) != bad["id"]) and give_back(one)
    )
    machine.down(hours=1)
    assert [hours_left(ana, match) for match in (bad, good)] == [15, 16]
    assert str(Match.objects.exclude(fault="").get().id) == bad["id"]


def test_time_in_which_no_move_could_be_stored_is_an_outage(ana, match, machine, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(outages, "obstacle", lambda: "disk_full")
        for _ in range(20):
            machine.run("workers", hours=1)
            with pytest.raises(OperationalError, match="disk_full"):
                outages.beat_for_web()
    machine.restart()
    assert (hours_left(ana, match), missed(ana, match)) == (16, [])


@pytest.fixture
def set_back(machine, monkeypatch):
    """Sets the clock back, and beats until that has been noticed."""
    monkeypatch.setattr(outages, "_ahead", {})
    monkeypatch.setattr(outages, "time", SimpleNamespace(monotonic=count(0, 3).__next__))

    def jump(**span):
        machine.shift(-timedelta(**span))
        for _ in range(3):
            machine.restart()

    return jump


@pytest.mark.parametrize("was_forward", [False, True])
def test_a_countdown_keeps_its_time_when_the_clock_is_set_back(
    ana, ben, match, machine, set_back, caplog, was_forward
):
    quick = at_anas_turn(ana, ben, clock=seconds_clock(900))
    machine.up(minutes=5)
    left = hours_left(ana, quick)
    if was_forward:
        machine.down(days=1)
    promised = ana.look(match)["prompt"]["deadline"]
    set_back(days=1)
    assert caplog.text.count("The clock was set back by 1 day") == 1
    assert not Outage.objects.filter(ended_at__gt=timezone.now()).exists()
    assert hours_left(ana, quick) == left
    assert ana.look(match)["prompt"]["deadline"] >= promised
    machine.up(hours=left, seconds=-1)
    assert missed(ana, quick) == []
    machine.up(seconds=1)
    assert missed(ana, quick) == [0]


def test_another_machine_whose_clock_is_ahead_is_no_jump(machine, set_back):
    for _ in range(5):
        Heartbeat.objects.update(web_at=timezone.now() + timedelta(seconds=30))
        outages.beat_for_web()
        machine.shift(timedelta(seconds=1))
    assert not Outage.objects.exists()


def test_mail_that_was_queued_in_the_future_is_sent(machine, ana, ben, set_back):
    verify(ana)
    machine.down(days=1)
    ben.host({"user": "Ana"})
    set_back(days=1)
    machine.up(minutes=2)
    assert "ana" in dict(subjects(collect()))
