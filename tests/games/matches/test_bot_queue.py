"""The order in which bots think, with a list in place of the broker."""

from uuid import UUID

import pytest
from django.utils import timezone

from games import tasks
from games.engine.bots import time_limit
from games.matches import bot_queue, bot_turns, locked, seating
from games.models import BotTurn, Match, Move
from games.operations.oversight import overseen_matches
from games.registry import GAMES

pytestmark = pytest.mark.usefixtures("in_process")

BOT = {"bot": "random"}


class Queue(list):
    def send(self, task, *arguments):
        if task == "games.tasks.play_bots":
            self.append(arguments)

    def work(self, count=None):
        """The match of each task in which a bot moved."""
        played = []
        while self and len(played) != count:
            arguments, before = self.pop(0), Move.objects.count()
            tasks.play_bots(*arguments)
            played += [arguments[0]] * (Move.objects.count() > before)
        return played


@pytest.fixture
def queue(in_process, monkeypatch):
    """A turn is one decision."""
    queue = Queue()
    for module in (locked, bot_queue):
        monkeypatch.setattr(module, "wake", queue.send)
    monkeypatch.setattr(bot_turns, "SLICE_SECONDS", -1)
    return queue


def tables(player, count):
    return [player.host(BOT)["id"] for _ in range(count)]


def left_to_bots(player):
    match = player.host(BOT, BOT, BOT)
    player.post(f"matches/{match['id']}/concede/")
    return match["id"]


def test_accounts_are_served_in_turn_each_oldest_match_first(queue, ana, ben, cy, monkeypatch):
    monkeypatch.setitem(GAMES["clamor"].bots, "random", lambda sight: sight.prompt.default)
    many, two, one = tables(ana, 4), tables(ben, 2), tables(cy, 1)
    assert queue.work() == [many[0], two[0], one[0], many[1], two[1], many[2], many[3]]
    assert not BotTurn.objects.exists()


def test_a_person_who_waits_comes_before_every_table_left_to_bots(queue, ana, ben):
    left = [left_to_bots(ana) for _ in range(3)]
    assert queue.work() == []
    bot_queue.sweep()
    assert queue.work(4) == [*left, left[0]]
    newcomers, own = tables(ben, 1), tables(ana, 1)
    assert queue.work(2) == newcomers + own
    assert queue.work(1) == [left[1]]


def test_those_who_left_tables_to_bots_share_the_idle_time(queue, ana, ben):
    many, one = [left_to_bots(ana) for _ in range(3)], left_to_bots(ben)
    queue.work()
    bot_queue.sweep()
    played = queue.work(4)
    assert (played.count(one), set(played)) == (2, {one, *many[:2]})


def test_a_table_whose_maker_has_gone_is_still_played(queue, ana):
    match = left_to_bots(ana)
    Match.objects.get().seats.update(user=None)
    queue.work()
    bot_queue.sweep()
    assert queue.work(2) == [match] * 2


def test_a_shared_table_does_not_wait_behind_its_hosts_others(queue, ana, ben):
    many = tables(ana, 4)
    shared = ben.join(ana.host({"user": "Ben"}, BOT))["id"]
    assert queue.work(2) == [many[0], shared]


def test_a_slow_queue_holds_one_task_for_an_account(queue, ana, ben, cy, fake_time):
    for player in (ana, ben, cy):
        tables(player, 3)
    queue.clear()
    for _ in range(6):
        bot_queue.sweep()
        assert len(queue) == 3
        assert len(queue.work(1)) == 1
        fake_time.wait(seconds=0.7 * bot_queue.LEASE.total_seconds())


@pytest.mark.parametrize("seconds", [13, -3_600])
def test_a_lost_task_is_sent_again_and_does_nothing_if_it_turns_up(queue, ana, fake_time, seconds):
    match = left_to_bots(ana)
    queue.clear()
    bot_queue.sweep()
    bot_queue.sweep()
    assert len(queue) == 1
    fake_time.wait(seconds=seconds)
    bot_queue.sweep()
    assert len(queue) == 2
    assert queue.work(1) == [match]
    assert len(queue) == 1
    assert bot_queue.LEASE.total_seconds() > 2 * time_limit.MOST_SECONDS


@pytest.mark.parametrize(
    ("others", "is_left", "hurried", "moves"),
    [(1, False, False, 1), (2, False, True, 1), (0, True, True, 0)],
)
def test_thinking_gives_way_with_a_backlog_or_with_nobody_there(
    queue, ana, ben, monkeypatch, others, is_left, hurried, moves
):
    def interrupted(sight):
        seen.append(sight.out_of_time)
        ben.host(BOT)
        seen.append(sight.out_of_time)
        return sight.prompt.default

    match, seen = left_to_bots(ana) if is_left else tables(ana, 1)[0], []
    tables(ana, others)
    monkeypatch.setitem(GAMES["clamor"].bots, "random", interrupted)
    monkeypatch.setattr(bot_queue, "LOOK_SECONDS", 0)
    queue.clear()
    bot_queue.sweep()
    tasks.play_bots(*queue.pop())
    assert seen == [False, hurried]
    assert Move.objects.filter(match=match, actor="bot").count() == moves


def test_a_match_that_crashes_or_awaits_no_bot_is_not_queued_for_ever(queue, ana, duel):
    broken, sound = tables(ana, 2)
    Match.objects.filter(id=broken).update(snapshot=b"rubbish")
    Match.objects.filter(id=duel["id"]).update(bots_due_at=timezone.now())
    assert queue.work() == [sound]
    bot_queue.sweep()
    assert queue == []


def test_tables_left_to_bots_count_against_their_maker(queue, ana, ben, monkeypatch):
    monkeypatch.setattr(seating, "LIVE_MATCHES_PER_PLAYER", 2)
    left = [left_to_bots(ana) for _ in range(2)]
    table = {"game": "clamor", "deck": ana.starter_deck()["id"], "opponents": [BOT]}
    refused = ana.call("post", "matches/", table)
    assert (refused.status_code, refused["Retry-After"]) == (429, "30")
    assert Match.objects.count() == 2
    tables(ben, 1)
    with locked.lock_match(UUID(left[0])) as match:
        match.abandon()
    tables(ana, 1)


def test_a_table_that_waits_for_an_idle_worker_is_not_called_stuck(queue, ana, fake_time):
    waited_for, _ = tables(ana, 1), left_to_bots(ana)
    fake_time.wait(hours=1)
    assert [str(match.id) for match in overseen_matches().filter(stuck=True)] == waited_for
