"""The waiting layer's timers, made short, around an application that only counts its reads."""

import asyncio
import math

import pytest

from core.web.streams import middleware, subscribers
from core.web.streams.transports import FileTransport
from core.web.streams.views import SCOPE_KEY


def stream_until(wanted, read):
    """The chunks that a stream sends, up to the wanted one. `read` gives a status and a body."""
    chunks = []

    async def application(scope, receive, send):
        status, body = read(listener := scope[SCOPE_KEY])
        if status == 200:
            subscribers.subscribers.connect(listener, "someone", ["quiet"])
            listener.stay_seconds = math.inf
        await send({"type": "http.response.start", "status": status, "headers": []})
        await send({"type": "http.response.body", "body": body})

    async def run():
        leaving = asyncio.Event()

        async def receive():
            await leaving.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            chunks.append(message.get("body"))
            if message.get("body") == wanted:
                leaving.set()

        async with asyncio.timeout(20):
            await middleware.Waiting(application)({"method": "GET"}, receive, send)

    asyncio.run(run())
    return chunks


def test_a_quiet_stream_is_kept_alive(monkeypatch):
    monkeypatch.setattr(middleware, "KEEP_ALIVE_SECONDS", 0.05)
    assert b": still here\n\n" in stream_until(b": still here\n\n", lambda _: (200, b""))


def test_a_listener_looks_again_although_nothing_is_published(monkeypatch):
    monkeypatch.setattr(subscribers, "RECHECK_SECONDS", 0.05)
    assert b"3" in stream_until(b"3", lambda listener: (200, b"%d" % listener.reads))


@pytest.mark.parametrize("status", [500, 503])
def test_a_stream_outlasts_a_failed_read(monkeypatch, status):
    monkeypatch.setattr(middleware, "RETRY_SECONDS", 0.05)

    def read(listener):
        listener.again_seconds = 0 if listener.reads == 0 else None
        return (status, b"failed") if listener.reads == 1 else (200, b"%d" % listener.reads)

    chunks = stream_until(b"2", read)
    assert b"2" in chunks
    assert b"failed" not in chunks


def test_a_stream_ends_cleanly_when_its_reads_keep_failing(monkeypatch):
    monkeypatch.setattr(middleware, "RETRY_SECONDS", 0.05)

    def read(listener):
        listener.again_seconds = 0
        return (503, b"failed") if listener.reads else (200, b"first")

    assert stream_until(b"never", read) == [None, b"retry: 50\n\nfirst", b""]


def test_the_file_of_topics_starts_afresh_and_its_readers_look_again(tmp_path, monkeypatch):
    monkeypatch.setattr(FileTransport, "MOST_BYTES", 10)
    line = FileTransport(tmp_path / "topics")
    heard = line.receive()
    assert next(heard) is None
    line.send(b"one\n")
    assert next(heard) == b"one"
    line.send(b"a long one\n")
    assert next(heard) is None
    line.send(b"two\n")
    assert next(heard) == b"two"


def test_rechecks_never_queue_up_in_front_of_real_changes(monkeypatch):
    async def woken_with(queued):
        exchange, woken = subscribers.Subscribers(), []
        monkeypatch.setattr(subscribers.Listener, "wake", lambda listener: woken.append(listener))
        exchange._running, exchange.rereading = True, queued
        for _ in range(50):
            exchange.connect(subscribers.Listener(), "someone", ["quiet"])
        exchange._recheck(-1)
        return len(woken)

    assert [asyncio.run(woken_with(queued)) for queued in (0, 3, 9)] == [5, 2, 0]
