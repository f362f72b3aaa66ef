"""A move that waits for its match's lock on PostgreSQL must not hold up the web process."""

import signal
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psycopg
import pytest
import redis

from tests.harness.player import Player
from tests.harness.processes import HOST, end, eventually, free_port, is_listening
from tests.harness.server import MANAGE


@pytest.fixture
def web(production, tmp_path):
    """One more web process, with two threads."""
    port, log = free_port(), tmp_path / "web.log"
    command = [*MANAGE, "web", "--port", str(port), "--processes", "1"]
    settings = {
        "BELLPOST_WEB_THREADS": "2",
        "BELLPOST_SECRET_KEY": "0123456789abcdef" * 4,
        "BELLPOST_RATE_LIMITS": "on",
    }
    with log.open("wb") as out:
        process = subprocess.Popen(
            command, env=production.environment | settings, stdout=out, stderr=out
        )
    try:
        eventually(lambda: "listens on" in log.read_text(), "the web process")
        process.port, process.url = port, f"http://{HOST}:{port}"
        yield process
    finally:
        end(process, signal.SIGTERM)
    assert "Traceback" not in log.read_text()


def duel(ana, ben):
    return ana.look(ben.join(ana.host("clamor", {"user": ben.name})))


def is_unavailable(reply):
    told = (reply.status_code, reply.headers["Retry-After"], reply.json()["code"])
    return told == (503, "2", "unavailable")


@contextmanager
def locked(postgres, match):
    """Holds the match, as a move in another process does. Gives the count of those who wait."""
    with psycopg.connect(postgres.url) as holder:
        holder.execute("SELECT FROM games_match WHERE id = %s FOR UPDATE", [match["id"]])
        yield lambda: holder.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount


def test_a_move_that_waits_for_its_match_holds_up_nothing_else(production, web):
    ana, ben = Player(web.url), Player(web.url)
    held, free = duel(ana, ben), duel(ana, ben)
    with ThreadPoolExecutor() as pool:
        with locked(production.postgres, held) as waiting:
            sent = pool.submit(ana.send, held, ["keep"])
            eventually(waiting, "the move to wait")
            assert ana.send(free, ["keep"]).status_code == 200
            assert ana.look(held)["prompt"]["id"] == held["prompt"]["id"]
            assert httpx.get(f"{web.url}/healthz", trust_env=False, timeout=90).status_code == 200
            assert not sent.done()
        assert sent.result().status_code == 200


def test_a_move_sent_again_and_again_to_a_held_match_takes_one_thread(production, web):
    ana, ben = Player(web.url), Player(web.url)
    held, free = duel(ana, ben), duel(ana, ben)
    with ThreadPoolExecutor(8) as pool:
        with locked(production.postgres, held) as waiting:
            sent = [pool.submit(ana.send, held, ["keep"]) for _ in range(6)]
            eventually(waiting, "a move to wait")
            assert ana.send(free, ["keep"]).status_code == 200
            assert ben.send(ben.look(free), ["keep"]).status_code == 200
            assert waiting() == 1
        assert [reply.result().status_code for reply in sent] == [200] * 6


def test_moves_give_up_on_held_matches_so_that_others_go_on(production, web):
    ana, ben = Player(web.url), Player(web.url)
    one, other, free = (duel(ana, ben) for _ in range(3))
    with (
        ThreadPoolExecutor() as pool,
        locked(production.postgres, one),
        locked(production.postgres, other) as waiting,
    ):
        sent = [pool.submit(ana.send, match, ["keep"]) for match in (one, other)]
        eventually(lambda: waiting() == 2, "both threads to wait")
        assert ana.send(free, ["keep"]).status_code == 200
        assert all(is_unavailable(reply.result()) for reply in sent)
    assert ana.send(one, ["keep"]).status_code == 200


def test_no_call_waits_long_for_a_held_match(production, web):
    ana, ben = Player(web.url), Player(web.url)
    match = duel(ana, ben)
    with ThreadPoolExecutor(8) as pool, locked(production.postgres, match):
        sent = [pool.submit(ana.send, match, ["keep"]) for _ in range(4)]
        conceding = pool.submit(ben.http.post, f"matches/{match['id']}/concede/")
        assert all(is_unavailable(reply.result()) for reply in (*sent, conceding))
        assert sum("held up" in reply.result().text for reply in sent) >= 2
    assert ana.send(match, ["keep"]).status_code == 200


def test_of_rival_answers_in_two_processes_only_one_is_taken(production, web):
    ana, ben = Player(web.url), Player(web.url)
    match = duel(ana, ben)
    path, prompt = f"/api/v1/matches/{match['id']}/moves/", match["prompt"]
    with ThreadPoolExecutor() as pool:
        with locked(production.postgres, match) as waiting:
            sent = [
                pool.submit(ana.http.post, url + path, json={"prompt": prompt["id"], "picks": [id]})
                for url, id in ((web.url, "keep"), (production.url, "mulligan"))
            ]
            eventually(lambda: waiting() == 2, "both to wait")
        assert sorted(reply.result().status_code for reply in sent) == [200, 409]


def test_more_moves_than_threads_each_get_their_own_reply(web):
    ana, ben = Player(web.url), Player(web.url)
    matches = [duel(ana, ben) for _ in range(6)]
    moves = [(player, player.look(match)) for match in matches for player in (ana, ben)] * 2
    with ThreadPoolExecutor(len(moves)) as pool:
        replies = list(pool.map(lambda move: move[0].send(move[1], ["keep"]).json(), moves))
    assert [(r["id"], r["seat"]) for r in replies] == [(m["id"], m["seat"]) for _, m in moves]
    assert {ana.look(match)["round"] for match in matches} == {1}


def test_a_process_that_is_told_to_stop_first_answers_its_waiting_move(production, web):
    ana, ben = Player(web.url), Player(web.url)
    match = duel(ana, ben)
    with ThreadPoolExecutor() as pool:
        with locked(production.postgres, match) as waiting:
            sent = pool.submit(ana.send, match, ["keep"])
            eventually(waiting, "the move to wait")
            web.send_signal(signal.SIGTERM)
            eventually(lambda: not is_listening(web.port), "the port to close")
        assert sent.result().status_code == 200
    web.wait(30)


def test_a_move_that_outlasts_the_stop_is_told_to_come_again(production, web):
    ana, ben = Player(web.url), Player(web.url)
    match = duel(ana, ben)
    with ThreadPoolExecutor() as pool, locked(production.postgres, match) as waiting:
        sent = [pool.submit(ana.send, match, ["keep"]) for _ in range(2)]
        eventually(waiting, "a move to wait")
        ana.look(match)
        web.send_signal(signal.SIGTERM)
        assert all(is_unavailable(reply.result()) for reply in sent)
        assert web.wait(30) == 0


def test_calls_made_at_once_count_once_each_towards_the_limit(production, web):
    ana, ben = Player(web.url), Player(web.url)
    match = duel(ana, ben)
    counts = redis.Redis.from_url(production.redis.url)

    def counted():
        return Counter({key: int(counts.get(key) or 0) for key in counts.keys("bellpost:rate:*")})

    before = counted()
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(ana.look, [match] * 800))
    by_minute = counted() - before
    # In each minute, each of the two threads may be left with a batch.
    assert 700 <= by_minute.total() <= 800 + 200 * len(by_minute)
