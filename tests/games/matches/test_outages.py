"""Time that the server loses is given back."""

from datetime import datetime, timedelta
from itertools import count

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError

from games.matches import due_work, expiry, lost_time, match_requests, outages, uptime
from games.models import Match, Outage
from tests.support.cups import Cup
from tests.support.mailbox import collect, subjects, verify
from tests.support.positions import RITE_AND_DENY, WITH_A_CHOICE_OF_TARGETS, cast_the_rite
from tests.support.staging import stored
from tests.support.timing import HOUR, NOON, SLOW, at_anas_turn, hours_left, missed, notices

pytestmark = pytest.mark.usefixtures("in_process")

REMINDER = ("ana", "Your time is running out: Clamor with Ben")


@pytest.fixture
def match(ana, ben, machine):
    """Ana has 16 hours."""
    return at_anas_turn(ana, ben, clock=SLOW)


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


@pytest.mark.parametrize("lost", [timedelta(days=20), timedelta(minutes=1)])
def test_a_request_for_a_game_waits_its_full_hour(ana, machine, lost):
    def look():
        match_requests.pair_due()
        return ana.everything("match-requests/")[0]

    deck = ana.starter_deck("clamor", None)["id"]
    asked = ana.post("match-requests/", game="clamor", deck=deck, clock="live")
    machine.run("workers", seconds=lost.total_seconds())
    assert look()["status"] == "waiting"
    machine.restart()
    machine.up(hours=1, seconds=-1)
    ends = datetime.fromisoformat(look()["expires_at"])
    assert ends == datetime.fromisoformat(asked["expires_at"]) + lost
    machine.up(seconds=1)
    assert look()["status"] == "expired"


@pytest.mark.parametrize(
    ("down_from", "down_for", "starts"), [(70, 5, 77), (50, 3, 75), (1, 100, 125), (1, 40, 72)]
)
def test_a_tournaments_last_day_for_entries_is_whole(
    ana, ben, cy, machine, down_from, down_for, starts
):
    cup = Cup(cy, "swiss", ana, starts_at=(NOON + timedelta(hours=72)).isoformat())
    machine.up(hours=down_from)
    machine.run("workers", hours=down_for)
    assert cup.look()["status"] == "open"
    machine.restart()
    machine.up(hours=starts - down_from - down_for, seconds=-1)
    cup.join(ben)
    assert cup.look()["status"] == "open"
    assert sum("The server was down" in line for line in cup.news()) == (starts > 72)
    machine.up(seconds=1)
    assert cup.look()["status"] == "running"
