"""ASGI middleware that takes in a request's whole body before a thread is spent on it."""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings
from django.template.loader import render_to_string

from core.api.codecs import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, too_large
from core.api.errors import Error, Refusal, Throttled
from core.web.cors import Header, cors_headers
from core.web.shares.callers import caller_of

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

UPLOAD_ROOM_BYTES = 10 * MAX_UPLOAD_BYTES
UPLOAD_SHARE_BYTES = 2 * MAX_UPLOAD_BYTES
"""Of that room, for one caller."""
BODY_SECONDS = 300


class _TooSlow(Refusal):
    status = 408


class BodyLimits:
    """Refuses oversized bodies as they arrive, and gives chunked ones the length Django needs."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application
        self._uploaded: Counter[str] = Counter()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return await self.application(scope, receive, send)
        is_upload = headers.get(b"content-type", b"").startswith(b"multipart/")
        limit = MAX_UPLOAD_BYTES if is_upload else MAX_BODY_BYTES
        size = int(headers.get(b"content-length", limit))
        if size > limit:
            return await refuse(scope, send, too_large(limit))
        if size <= MAX_BODY_BYTES:
            return await self._pass_on(scope, receive, send, limit)
        return await self._upload(scope, receive, send, size)

    async def _upload(self, scope: Message, receive: Receive, send: Send, size: int) -> None:
        """Anyone may begin one, so the bytes that have come get only so much memory."""
        caller, held = caller_of(scope), 0

        async def receive_within_room() -> Message:
            nonlocal held
            message = await receive()
            if came := len(message.get("body", b"")):
                held += came
                self._uploaded[caller] += came
                is_past_share = self._uploaded[caller] > UPLOAD_SHARE_BYTES and settings.RATE_LIMITS
                if is_past_share or self._uploaded.total() > UPLOAD_ROOM_BYTES:
                    raise Throttled("Too many uploads are under way. Try again shortly.", wait=5)
            return message

        try:
            return await self._pass_on(scope, receive_within_room, send, size)
        finally:
            self._uploaded -= Counter({caller: held})

    async def _pass_on(self, scope: Message, receive: Receive, send: Send, limit: int) -> None:
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body = await _read(receive, limit)
        except TimeoutError:
            detail = f"A request's body may take at most {BODY_SECONDS} seconds to arrive."
            return await refuse(scope, send, _TooSlow("too_slow", detail))
        except Throttled as no_room:
            return await refuse(scope, send, no_room)
        if body is None:
            return None
        if len(body) > limit:
            return await refuse(scope, send, too_large(limit))
        waiting = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        if all(name != b"content-length" for name, _ in scope["headers"]):
            scope["headers"] = [*scope["headers"], (b"content-length", b"%d" % len(body))]
        return await self.application(scope, replay, send)


async def _read(receive: Receive, limit: int) -> bytes | None:
    """The body, as far as the piece that passes the limit. None if the caller has gone."""
    body, more = bytearray(), True
    while more and len(body) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message["body"]
        more = message.get("more_body", False)
    return bytes(body)


async def until_disconnected(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def refuse(scope: Message, send: Send, refusal: Refusal) -> None:
    headers = [(b"content-type", b"application/json")]
    body = msgspec.json.encode(Error(refusal.code, refusal.detail))
    if isinstance(refusal, Throttled):
        if refusal.status == 429 and _is_navigation(scope):
            headers, body = _try_again_page(scope, refusal)
        headers.append((b"retry-after", b"%d" % refusal.wait))
    headers += cors_headers(scope["headers"])
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    await send({"type": "http.response.body", "body": body})


def _is_navigation(scope: Message) -> bool:
    accepted: bytes = dict(scope["headers"]).get(b"accept", b"")
    return accepted.startswith(b"text/html") and not scope["path"].startswith("/api/")


def _try_again_page(scope: Message, refusal: Throttled) -> tuple[list[Header], bytes]:
    """Browsers ignore `Retry-After`, but follow `Refresh`, which would drop a form."""
    headers, detail = [(b"content-type", b"text/html; charset=utf-8")], refusal.detail
    if scope["method"] == "GET":
        headers.append((b"refresh", b"%d" % refusal.wait))
    else:
        detail += " Reload this page to send the form again."
    return headers, render_to_string("429.html", {"detail": detail}).encode()
