import queue
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from redis import Redis

from core.web.streams.subscribers import MOST_LISTENERS
from tests.harness.player import PASSWORD, Player
from tests.harness.processes import eventually
from tests.harness.server import SeededServer
from tests.harness.streams import PUSH_SECONDS, Stream


def duel(server, **more):
    ana, ben = Player(server.url), Player(server.url)
    return ana, ben, ben.join(ana.host("clamor", {"open": True}, **more))


def play_default(player, match):
    match = player.look(match)
    return player.send(match, match["prompt"]["default"]).raise_for_status().json()


def stream_of(player, match, resume=None):
    return Stream(player.http, f"matches/{match['id']}/stream/", resume)


@pytest.mark.parametrize("path", ["matches/{id}/stream/", "matches/stream/"])
def test_a_player_plays_from_a_stream_that_keeps_dropping(server, path):
    ana = Player(server.url)
    with Stream(ana.http, "matches/stream/") as lobby:
        match = ana.host("clamor", {"bot": "random"})
        lobby.match()
    events, last = (lobby.events, lobby.heard[-1].id) if "{" not in path else ([], None)
    for _ in range(6):
        with Stream(ana.http, path.format(**match), last) as stream:
            for _ in range(2):
                mine = stream.match(lambda shown: shown["prompt"], seconds=90)
                ana.send(mine, mine["prompt"]["default"])
        events, last = events + stream.events, stream.heard[-1].id
    assert len(events) > 20
    assert events == ana.events(match)[: len(events)]


def test_a_long_poll_returns_with_the_next_event_or_empty_handed(server):
    ana, ben, match = duel(server)
    path, after = f"matches/{match['id']}/events/", match["last_seq"]
    began = time.monotonic()
    assert ana.get(path, after=after, wait=1) == {"results": [], "next": None}
    assert time.monotonic() - began >= 1
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ana.get, path, after=after, wait=50)
        time.sleep(0.3)
        ben.post(f"matches/{match['id']}/concede/")
        assert waiting.result(PUSH_SECONDS)["results"][0]["seq"] == after + 1


def test_a_client_waits_for_its_match_to_differ(server):
    ana, ben, match = duel(server)
    path = f"matches/{match['id']}/"
    mine = {"If-None-Match": ana.http.get(path).headers["ETag"]}
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ana.http.get, path, params={"wait": 50}, headers=mine)
        assert ana.http.get(path, params={"wait": 1}, headers=mine).status_code == 304
        assert not waiting.done()
        play_default(ben, match)
        assert waiting.result(PUSH_SECONDS).json() == ana.look(match)


def test_what_only_the_opponent_may_know_reaches_nobody_else(server):
    ana, ben, match = duel(server)
    with stream_of(ana, match) as one, Stream(ana.http, "matches/stream/") as every:
        one.match(), every.match()
        # Ben is blocked, so what he says wakes the streams and is not for Ana.
        ana.http.put(f"blocks/{ben.name}/").raise_for_status()
        ben.post(f"matches/{match['id']}/chat/", text="Unheard")
        for stream in (one, every):
            with pytest.raises(queue.Empty):
                stream.next(0.5)
        ana.post(f"matches/{match['id']}/chat/", text="Hello")
        assert one.next().data["message"]["text"] == "Hello"


def test_revoking_its_token_ends_a_stream(server):
    ana, _, match = duel(server)
    with stream_of(ana, match) as stream:
        stream.match()
        ana.http.delete(f"tokens/{ana.get('tokens/')['results'][0]['id']}/").raise_for_status()
        assert stream.next().data["code"] == "invalid_token"
        assert stream.next() is None


def test_a_stream_ends_when_its_token_expires(embedded):
    ana, _, match = duel(embedded)
    lasting = ana.http.headers["Authorization"]
    with ExitStack() as streams:
        for seconds in (2, 8, 32):
            ends = datetime.now(UTC) + timedelta(seconds=seconds)
            ana.http.headers["Authorization"] = lasting
            try:
                brief = ana.post(f"matches/{match['id']}/tokens/", expires_at=ends.isoformat())
                ana.http.headers["Authorization"] = f"Bearer {brief['token']}"
                (stream := streams.enter_context(stream_of(ana, match))).match()
                break
            except (RuntimeError, httpx.HTTPStatusError, EOFError):
                # On a slow machine the token may expire before its stream is open.
                assert datetime.now(UTC) >= ends
        assert stream.next(seconds + PUSH_SECONDS).data["detail"] == "The token has expired."


def test_an_onlooker_loses_a_private_table_when_it_fills(server):
    ana, ben, cy = (Player(server.url) for _ in range(3))
    match = ana.host("clamor", {"open": True})
    with stream_of(cy, match) as stream:
        stream.match()
        ben.join(match)
        assert stream.next().data["code"] == "not_found"
        assert stream.next() is None


def test_an_account_may_hold_only_so_many_streams(embedded):
    ana, ben, match = duel(embedded)
    path = f"matches/{match['id']}/stream/?after=1000"
    many = httpx.Client(
        base_url=ana.http.base_url,
        headers=ana.http.headers,
        limits=httpx.Limits(),
        trust_env=False,
        timeout=90,
    )
    with many, ExitStack() as streams:
        opened = [streams.enter_context(many.stream("GET", path)) for _ in range(MOST_LISTENERS)]
        assert {response.status_code for response in opened} == {200}
        refused = ana.http.get(path)
        assert (refused.status_code, refused.json()["code"]) == (429, "too_many_streams")
        assert refused.headers["Retry-After"]
        with stream_of(ben, match) as other:
            assert other.match()
    events = f"matches/{match['id']}/events/?wait=1"
    eventually(lambda: ana.http.get(events).is_success, "closed streams to be forgotten", 10)


def test_a_listener_outlives_redis(production):
    ana, ben, match = duel(production)
    with stream_of(ana, match) as stream:
        stream.match()
        production.redis.stop()
        try:
            seq = play_default(ben, match)["last_seq"]
            stream.match(lambda shown: shown["last_seq"] == seq)
        finally:
            production.redis.start()
        with Redis.from_url(production.redis.url) as redis:
            eventually(redis.pubsub_channels, "the web process to subscribe again")
        ben.post(f"matches/{match['id']}/concede/")
        assert stream.match(lambda shown: shown["result"])["result"]["winner"] == 0


def test_a_move_reaches_another_web_process_which_then_stops_gracefully(server, tmp_path):
    ana, ben, match = duel(server)
    shared = ("BELLPOST_DATA_DIR", "DATABASE_URL", "REDIS_URL")
    second = SeededServer(tmp_path, **{k: v for k, v in server.environment.items() if k in shared})
    there = httpx.Client(
        base_url=f"{second.url}/api/v1/", headers=ana.http.headers, trust_env=False, timeout=90
    )
    with there, ThreadPoolExecutor() as pool, ExitStack() as streams:
        with second:
            stream = streams.enter_context(Stream(there, f"matches/{match['id']}/stream/"))
            waiting = pool.submit(there.get, f"matches/{match['id']}/events/?after=999&wait=60")
            stream.match()
            seq = play_default(ben, match)["last_seq"]
            assert stream.match()["last_seq"] == seq
        assert stream.next() is None
        assert waiting.result(PUSH_SECONDS).json()["results"] == []
    assert "ERROR" not in second.output()


def test_a_page_follows_its_match_by_cookie_until_it_signs_out(embedded, page):
    ana, ben, match = duel(embedded)
    page.goto(f"{embedded.url}/accounts/login/?next=/healthz")
    page.fill("[name=login]", ana.name)
    page.fill("[name=password]", PASSWORD)
    page.press("[name=password]", "Enter")
    page.wait_for_url(f"{embedded.url}/healthz")
    page.evaluate(
        """id => {
            const source = new EventSource(`/api/v1/matches/${id}/stream/`);
            source.addEventListener("match", m => document.title = JSON.parse(m.data).match.status);
            source.addEventListener("end", () => { source.close(); document.title = "end" });
        }""",
        match["id"],
    )
    eventually(lambda: page.title() == "active", "the match")
    ben.post(f"matches/{match['id']}/concede/")
    eventually(lambda: page.title() == "finished", "the result", PUSH_SECONDS)
    other = page.context.new_page()
    other.goto(f"{embedded.url}/accounts/logout/?next=/healthz")
    other.click("main [type=submit]")
    eventually(lambda: page.title() == "end", "the stream to end", PUSH_SECONDS)
