import signal
import time
from contextlib import suppress
from datetime import timedelta
from types import SimpleNamespace
from uuid import UUID

import pytest
from django.db import connection
from django.utils import timezone

from core.db import pacing
from games.engine.bots import time_limit
from games.engine.sight import THINKING_SECONDS
from games.matches import bot_turns, due_work
from games.models import Match
from games.registry import GAMES
from tests.support.staging import arrange, stored

pytestmark = pytest.mark.usefixtures("in_process")

BOSS_ROUND_ENDS = {"active": "Ben", "boss": {"card": "The Cinder Toll", "health": 15}}


def types(client, match):
    return [event["type"] for event in client.events(match)]


def test_a_boss_waits_for_a_worker_and_a_repeated_task_is_harmless(ana, ben, duel):
    arrange(duel, BOSS_ROUND_ENDS)
    ben.play(duel, "End turn")
    assert "behaviour_flipped" not in types(ana, duel)
    assert ana.look(duel)["prompt"] is None
    due_work.sweep()
    assert {"behaviour_flipped", "boss_struck"} <= set(types(ana, duel))
    before = stored(duel)
    due_work.advance(UUID(duel["id"]))
    assert stored(duel) == before


def test_a_match_that_crashes_the_sweep_is_set_aside_and_others_go_on(ana, ben, duel, caplog):
    other = ben.join(ana.host({"user": "Ben"}))
    for match in (duel, other):
        arrange(match, BOSS_ROUND_ENDS)
        ben.play(match, "End turn")
    broken = Match.objects.filter(id=duel["id"])
    snapshot = broken.get().snapshot
    broken.update(snapshot=b"rubbish")
    due_work.sweep()
    assert "boss_struck" in types(ana, other)
    assert duel["id"] in caplog.text
    assert broken.get().fault
    assert broken.get().due_at > timezone.now()

    broken.update(snapshot=snapshot, due_at=timezone.now())
    due_work.sweep()
    assert "boss_struck" in types(ana, duel)
    assert broken.get().fault == ""


@pytest.mark.parametrize("bot", [lambda sight: 1 / 0, lambda sight: ["nonsense"]])
def test_a_failing_bot_plays_the_default_and_is_reported(ana, monkeypatch, caplog, bot):
    match = ana.host({"bot": "random"})
    monkeypatch.setitem(GAMES["clamor"].bots, "random", bot)
    bot_turns.play_bots(UUID(match["id"]))
    assert "opening_hand_kept" in types(ana, match)
    assert "The random bot failed" in caplog.text


def test_a_bot_whose_prompt_closed_while_it_thought_does_not_move(ana, monkeypatch):
    match = ana.host({"bot": "random"})

    def slow(sight):
        ana.post(f"matches/{match['id']}/concede/")
        return sight.prompt.default

    monkeypatch.setitem(GAMES["clamor"].bots, "random", slow)
    bot_turns.play_bots(UUID(match["id"]))
    assert not Match.objects.get().moves.filter(actor="bot").exists()
    assert Match.objects.get().fault == ""


def spins(sight):
    while True:
        with suppress(Exception):
            sight.imagine()


@pytest.mark.parametrize("bot", [spins, lambda sight: time.sleep(600)])
def test_a_bot_that_never_returns_is_stopped_and_plays_the_default(ana, monkeypatch, caplog, bot):
    match = ana.host({"bot": "random"})
    monkeypatch.setitem(GAMES["clamor"].bots, "random", bot)
    monkeypatch.setattr(time_limit, "MOST_SECONDS", 0.05)
    bot_turns.play_bots(UUID(match["id"]))
    assert "opening_hand_kept" in types(ana, match)
    assert "The bot thought for more than 0.05 seconds" in caplog.text
    assert signal.getitimer(signal.ITIMER_REAL) == (0, 0)


def test_a_search_is_told_when_to_answer_however_little_cpu_it_got(ana, monkeypatch, caplog):
    def patient(sight):
        assert not sight.out_of_time
        clock.now += THINKING_SECONDS
        assert sight.out_of_time
        return sight.prompt.default

    match = ana.host({"bot": "random"})
    monkeypatch.setitem(GAMES["clamor"].bots, "random", patient)
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(bot_turns, "time", clock)
    bot_turns.play_bots(UUID(match["id"]))
    assert "opening_hand_kept" in types(ana, match)
    assert "failed" not in caplog.text


def test_a_sweep_takes_hosts_in_turn(ana, ben, monkeypatch):
    many, two = (
        [one.host({"open": True})["id"] for _ in range(n)] for one, n in ((ana, 4), (ben, 2))
    )
    for place, match in enumerate([*many, *two]):
        Match.objects.filter(id=match).update(due_at=timezone.now() - timedelta(seconds=9 - place))
    done = []
    monkeypatch.setattr(due_work, "advance", lambda match_id: done.append(str(match_id)))
    due_work.sweep()
    assert done == [many[0], two[0], many[1], two[1], many[2], many[3]]


def test_a_sweep_leaves_sqlites_lock_free_for_longer_than_it_held_it(ana, monkeypatch):
    for _ in range(2):
        ana.host({"open": True})
    Match.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    pauses, clock = [], SimpleNamespace(now=0)
    monkeypatch.setattr(pacing, "monotonic", lambda: clock.now)
    monkeypatch.setattr(due_work, "advance", lambda _: setattr(clock, "now", clock.now + 0.01))
    monkeypatch.setattr(pacing, "sleep", pauses.append)
    due_work.sweep()
    assert pauses == pytest.approx([0.03, 0.03] if connection.vendor == "sqlite" else [])


def test_a_sweep_stops_at_the_match_that_uses_up_its_time(ana, monkeypatch):
    for _ in range(4):
        ana.host({"open": True})
    Match.objects.update(due_at=timezone.now() - timedelta(seconds=1))
    done = []
    monkeypatch.setattr(due_work, "monotonic", lambda: 0.6 * due_work.SLICE_SECONDS * len(done))
    monkeypatch.setattr(due_work, "advance", done.append)
    due_work.sweep()
    assert len(done) == 2
