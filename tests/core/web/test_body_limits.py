import asyncio

import pytest

from core.api.codecs import MAX_UPLOAD_BYTES
from core.web import body_limits


async def status_of(server, receive, size=MAX_UPLOAD_BYTES, address="192.0.2.1"):
    sent = []

    async def send(message):
        sent.append(message)

    headers = [(b"content-type", b"multipart/form-data"), (b"content-length", b"%d" % size)]
    await server({"headers": headers, "client": (address, 1)}, receive, send)
    return sent[0]["status"]


async def accept(scope, receive, send):
    await send({"status": 200})


async def whole():
    return {"type": "http.request", "body": b"a file"}


def stalling_after(size):
    unsent = [{"type": "http.request", "body": bytes(size), "more_body": True}]

    async def receive():
        return unsent.pop() if unsent else await asyncio.Event().wait()

    return receive


def beside(stalled, size=MAX_UPLOAD_BYTES):
    """The statuses of uploads from 192.0.2.1 and .99 while those stall, and of the first after."""
    server = body_limits.BodyLimits(accept)

    async def crowd():
        *held, own, other = await asyncio.gather(
            *(status_of(server, stalling_after(came), address=at) for at, came in stalled),
            status_of(server, whole, size),
            status_of(server, whole, size, "192.0.2.99"),
        )
        assert held == [408] * len(stalled)
        return own, other, await status_of(server, whole)

    return asyncio.run(crowd())


@pytest.fixture(autouse=True)
def _impatient(monkeypatch, settings):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(body_limits, "BODY_SECONDS", 0.05)


def test_uploads_that_announce_much_and_send_nothing_take_no_room():
    assert beside([("192.0.2.1", 0)] * 50) == (200, 200, 200)


def test_a_caller_whose_uploads_stall_is_the_only_one_refused():
    assert beside([("192.0.2.1", MAX_UPLOAD_BYTES)] * 2) == (429, 200, 200)


def test_stalled_uploads_hold_only_so_much_memory_for_only_so_long():
    stalled = [(f"198.51.100.{number}", MAX_UPLOAD_BYTES) for number in range(10)]
    assert beside(stalled) == (429, 429, 200)
    assert beside(stalled, size=6) == (200, 200, 200)


def test_a_small_body_that_stalls_is_given_up_too():
    server = body_limits.BodyLimits(accept)
    assert asyncio.run(status_of(server, asyncio.Event().wait, 6)) == 408
