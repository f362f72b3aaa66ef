"""Callers' shares of the threads, with a plain WSGI function whose calls say what they cost."""

import asyncio
import io
import sys
import threading
from collections import OrderedDict
from functools import wraps
from types import SimpleNamespace

import httpx
import pytest
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.test import Client

from core.web import adapter
from core.web.body_limits import BodyLimits
from core.web.downloads import Download
from core.web.shares import callers, costs, threads
from core.web.streams.middleware import Waiting
from core.web.streams.subscribers import subscribers
from core.web.streams.views import SCOPE_KEY
from tests.support.visitors import browser_of

MOVE = "/api/v1/matches/%s/moves/"


class Site:
    """A token is its account's name and a number. A call with `?held` ends when it is let go."""

    def __init__(self):
        self.begun, self.rests = [], []
        self.let_go = threading.Semaphore(0)
        self.spent = threading.local()
        self.asgi = BodyLimits(Waiting(adapter.Adapter(self.wsgi, threads=8)))
        transport = httpx.ASGITransport(self.asgi)
        self.http = httpx.AsyncClient(transport=transport, base_url="http://localhost")

    def wsgi(self, environ, start_response):
        name = environ.get("HTTP_AUTHORIZATION", "").rstrip("0123456789")
        callers.note_account(SimpleNamespace(META=environ), name if name != "wrong" else None)
        self.begun.append(name)
        self.spent.seconds = float(environ.get("HTTP_COST", 0))
        listener = environ["asgi.scope"].get(SCOPE_KEY)
        if environ["PATH_INFO"] == "/poll/" and not listener.reads:
            subscribers.connect(listener, f"account:{name}", ["news"])
            listener.stay_seconds = 60
        elif environ["QUERY_STRING"] == "held":
            assert self.let_go.acquire(timeout=30)
        start_response("200 OK", [])
        if environ["PATH_INFO"] == "/export/":
            return Download(self.parts(), "text/plain", "export.txt")
        return io.BytesIO()

    def parts(self):
        for number in range(3):
            self.begun.append("part")
            assert self.let_go.acquire(timeout=30)
            yield b"%d" % number

    def with_cost(self, job):
        self.spent.seconds = 0
        return job(), self.spent.seconds

    def call(self, token, path="/", cost=0, method="GET", **headers):
        headers |= {"Cost": str(cost)} | ({"Authorization": token} if token else {})
        return asyncio.create_task(self.http.request(method, path, headers=headers))

    async def until_begun(self, count):
        async with asyncio.timeout(30):
            while len(self.begun) < count:
                await asyncio.sleep(0.001)

    async def sign_in(self, *tokens, cost=0):
        for token in tokens:
            await self.call(token)
            await self.call(token, cost=cost)
        self.begun.clear()

    async def finish(self, calls):
        self.let_go.release(1_000)
        return [reply.status_code for reply in await asyncio.gather(*calls)]


@pytest.fixture
def site(monkeypatch, settings):
    """Its clock stands still, and a rest is noted and not taken."""
    site, settings.RATE_LIMITS = Site(), True

    async def rest(seconds):
        site.rests.append(round(seconds, 3))

    monkeypatch.setattr(callers, "_accounts", OrderedDict())
    monkeypatch.setattr(threads, "with_cost", site.with_cost)
    monkeypatch.setattr(threads, "monotonic", lambda: 1_000)
    monkeypatch.setattr(threads, "sleep", rest)
    yield site
    site.let_go.release(1_000)


def on_a_loop(test):
    @wraps(test)
    def run(**fixtures):
        asyncio.run(test(**fixtures))

    return run


@on_a_loop
async def test_an_account_has_two_threads_however_many_tokens_it_uses(site):
    tokens = [f"ana{number}" for number in range(20)]
    await site.sign_in(*tokens)
    calls = [site.call(token, "/?held") for token in tokens]
    await site.until_begun(2)
    assert (await site.call("ben")).status_code == 200
    assert site.begun == ["ana", "ana", "ben"]
    assert await site.finish(calls) == [200] * 20


@on_a_loop
async def test_made_up_tokens_and_no_token_count_against_their_address(site):
    await site.sign_in("ben")
    calls = [site.call(token, "/?held") for n in range(9) for token in (f"wrong{n}", None)]
    await site.until_begun(4)
    assert (await site.call("ben")).status_code == 200
    assert sorted(site.begun) == ["", "", "ben", "wrong", "wrong"]
    assert await site.finish(calls) == [200] * 18


@on_a_loop
async def test_a_flood_with_a_new_token_leaves_the_queue_of_its_address(site):
    calls = [site.call("ana", "/?held") for _ in range(20)]
    await site.until_begun(2)
    site.let_go.release(2)
    await site.until_begun(4)
    assert (await site.call("ben")).status_code == 200
    assert site.begun.count("ana") <= 5
    assert await site.finish(calls) == [200] * 20


@on_a_loop
async def test_a_heavy_account_has_one_thread_and_can_still_move(site):
    await site.sign_in("ana", cost=0.6)
    calls = [site.call("ana", "/?held") for _ in range(5)]
    await site.until_begun(1)
    assert (await site.call("ana", MOVE % 1, method="POST")).status_code == 200
    assert len(site.begun) == 2
    assert sys.getswitchinterval() < 0.001
    assert await site.finish(calls) == [200] * 5
    assert sys.getswitchinterval() == 0.005


@on_a_loop
async def test_heavy_accounts_together_leave_half_of_the_threads(site):
    await site.sign_in(*"abcdefghij", cost=0.6)
    calls = [site.call(name, "/?held") for name in "abcdefghij"]
    await site.until_begun(4)
    assert (await site.call("newcomer")).status_code == 200
    assert len(site.begun) == 5
    assert await site.finish(calls) == [200] * 10


@on_a_loop
async def test_a_heavy_accounts_moves_go_one_at_a_time(site):
    await site.sign_in("ana", cost=0.6)
    calls = [site.call("ana", MOVE % number + "?held", method="POST") for number in range(5)]
    await site.until_begun(1)
    assert (await site.call("ben", MOVE % 1, method="POST")).status_code == 200
    assert site.begun == ["ana", "ben"]
    assert await site.finish(calls) == [200] * 5


@pytest.mark.parametrize(("method", "path"), [("GET", "/"), ("POST", MOVE % 1)])
@on_a_loop
async def test_only_a_heavy_account_rests_and_only_after_work_beside_another(site, method, path):
    async def rests_after(token, cost, beside):
        site.begun.clear()
        call = site.call(token, f"{path}?held", cost, method)
        await site.until_begun(1)
        site.rests.clear()
        if beside:
            await site.call(beside)
        site.let_go.release()
        await call
        await site.call(token, path, method=method)
        return site.rests

    await site.sign_in("ana", cost=0.6)
    await site.sign_in("ben")
    assert await rests_after("ana", 0.05, beside=None) == []
    assert await rests_after("ben", 0.05, beside="ana") == []
    assert await rests_after("ana", 0.002, beside="ben") == [0.008]
    assert await rests_after("ana", threads.CHEAP_SECONDS + 0.01, beside="ben") == [0.232]
    assert await rests_after("ana", 60, beside="ben") == [1]


@on_a_loop
async def test_an_account_is_light_again_once_its_share_has_covered_its_use(site, monkeypatch):
    await site.sign_in("ana", cost=60)
    monkeypatch.setattr(threads, "monotonic", lambda: 1_005)
    calls = [site.call("ana", "/?held") for _ in range(2)]
    await site.until_begun(2)
    assert await site.finish(calls) == [200] * 2


@on_a_loop
async def test_calls_past_a_share_are_refused_at_once_with_nothing_done(site, monkeypatch):
    monkeypatch.setattr(threads, "MOST_WAITING", 3)
    await site.sign_in("ana")
    calls = [site.call("ana", "/?held") for _ in range(5)]
    await site.until_begun(2)
    refused = await site.call("ana", Origin="https://app.example")
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_calls")
    assert refused.headers["Retry-After"] == "1"
    assert "Retry-After" in refused.headers["Access-Control-Expose-Headers"]
    page = await site.call("ana", Accept="text/html")
    form = await site.call("ana", method="POST", Accept="text/html")
    assert (page.status_code, page.headers["Refresh"]) == (429, "1")
    assert "Refresh" not in form.headers
    assert "send the form again" in form.text
    assert (await site.call("ben")).status_code == 200
    assert await site.finish(calls) == [200] * 5
    assert site.begun.count("ana") == 5
    assert (await site.call("ana")).status_code == 200


@on_a_loop
async def test_one_address_cannot_fill_the_room_of_the_whole_process(site, monkeypatch):
    monkeypatch.setattr(adapter, "MOST_UNDER_WAY", 40)
    await site.sign_in("ben")
    calls = [site.call(token, "/?held") for _ in range(30) for token in ("wrong", None)]
    await site.until_begun(4)
    assert (await site.call("ben", MOVE % 1, method="POST")).status_code == 200
    assert sorted(await site.finish(calls)) == [200] * 20 + [429] * 40


@on_a_loop
async def test_a_queue_is_cut_short_as_soon_as_its_calls_prove_costly(site):
    await site.sign_in("ana", cost=0.6)
    calls = [site.call("ana", "/?held", cost=16) for _ in range(20)]
    await site.until_begun(1)
    site.let_go.release()
    assert [(await call).status_code for call in calls[6:]] == [429] * 14
    assert (await site.finish(calls))[:2] == [200, 200]


@on_a_loop
async def test_a_call_that_waits_too_long_is_refused_and_never_run(site, monkeypatch):
    await site.sign_in("ana")
    calls = [site.call("ana", "/?held") for _ in range(2)]
    await site.until_begun(2)
    monkeypatch.setattr(threads, "LONGEST_WAIT_SECONDS", 0)
    assert (await site.call("ana")).status_code == 429
    assert await site.finish(calls) == [200] * 2
    assert len(site.begun) == 2


@on_a_loop
async def test_moves_sent_to_another_players_match_do_not_hold_it(site):
    await site.sign_in("ana", "ben")
    calls = [site.call("ana", MOVE % 1 + "?held", method="POST") for _ in range(20)]
    await site.until_begun(1)
    assert (await site.call("ben", MOVE % 1, method="POST")).status_code == 200
    assert site.begun == ["ana", "ben"]
    assert await site.finish(calls) == [200] * 20


@on_a_loop
async def test_an_accounts_listeners_read_one_at_a_time_and_others_go_between(site, monkeypatch):
    monkeypatch.setattr(subscribers, "_running", True)
    await site.sign_in("ana", "ben")
    polls = [site.call("ana", "/poll/?held") for _ in range(20)]
    await site.until_begun(20)
    other = site.call("ben", "/poll/")
    await site.until_begun(21)
    await site.call("ben")
    site.begun.clear()
    subscribers.wake_all()
    await site.until_begun(2)
    assert (await other).status_code == 200
    assert (await site.call("ana")).status_code == 200
    assert site.begun.count("ana") == 2
    assert await site.finish(polls) == [200] * 20


@on_a_loop
async def test_downloads_are_made_part_by_part_and_only_a_few_at_once(site):
    await site.sign_in("ana")
    calls = [site.call("ana", "/export/") for _ in range(adapter.MOST_DOWNLOADS + 1)]
    await site.until_begun(3)
    site.let_go.release(2)
    (refused,), served = await asyncio.wait(calls, return_when=asyncio.FIRST_COMPLETED)
    assert (refused.result().status_code, refused.result().headers["Retry-After"]) == (429, "5")
    assert await site.finish(served) == [200] * adapter.MOST_DOWNLOADS
    assert {call.result().text for call in served} == {"012"}
    assert (await site.call("ana", "/export/")).text == "012"


@on_a_loop
async def test_a_download_stops_when_its_caller_leaves(site):
    async def gone():
        return {"type": "http.disconnect"}

    async def send(message):
        pass

    scope = {"type": "http", "method": "GET", "path": "/export/", "query_string": b""}
    site.let_go.release(3)
    await site.asgi(scope | {"http_version": "1.1", "headers": []}, gone, send)
    assert site.begun == ["", "part"]


def test_hashing_a_password_costs_nothing_and_gives_djangos_hash():
    hashed, cost = costs.with_cost(lambda: costs.PBKDF2PasswordHasher().encode("a", "b", 50_000))
    same, full = costs.with_cost(lambda: PBKDF2PasswordHasher().encode("a", "b", 50_000))
    assert hashed == same
    assert cost < full / 2


@pytest.mark.usefixtures("in_process")
def test_tokens_and_sessions_count_as_their_account_until_they_end(ana):
    def caller_after(client, path, header, method="get"):
        scope = {"headers": [header], "client": ("192.0.2.1", 1)}
        getattr(client, method)(path, **{"asgi.scope": scope})
        callers.remember(scope)
        return callers.caller_of(scope)

    browser, account = browser_of(ana), f"account:{ana.user.pk}"
    cookie = (b"cookie", f"a=b; sessionid={browser.cookies['sessionid'].value}".encode())
    token = (b"authorization", ana.http._credentials["HTTP_AUTHORIZATION"].encode())
    assert caller_after(Client(), "/lobby/", (b"cookie", b"a=b")) == "address:192.0.2.1"
    assert caller_after(browser, "/lobby/", cookie) == account
    assert caller_after(browser, "/static/site.css", cookie) == account
    assert caller_after(browser, "/accounts/logout/", cookie, "post") == "unchecked:192.0.2.1"
    assert caller_after(ana.http, "/api/v1/matches/", token) == account
    ana.user.tokens.all().delete()
    assert caller_after(ana.http, "/api/v1/matches/", token) == "unchecked:192.0.2.1"
