"""ASGI middleware that takes in a request's whole body before a thread is spent on it."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import msgspec

from core.api.codecs import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, too_large
from core.api.errors import Error, Refusal, Throttled
from core.web.cors import cors_headers

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

UPLOAD_ROOM_BYTES = 10 * MAX_UPLOAD_BYTES
BODY_SECONDS = 300


class _TooSlow(Refusal):
    status = 408


class BodyLimits:
    """Refuses oversized bodies as they arrive, and gives chunked ones the length Django needs."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application
        self.upload_room = UPLOAD_ROOM_BYTES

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
        """Anyone may begin one, so together they get only so much memory."""
        if size > self.upload_room:
            detail = "Too many uploads are under way. Try again shortly."
            return await refuse(scope, send, Throttled(detail, wait=5))
        self.upload_room -= size
        try:
            return await self._pass_on(scope, receive, send, size)
        finally:
            self.upload_room += size

    async def _pass_on(self, scope: Message, receive: Receive, send: Send, limit: int) -> None:
        try:
            async with asyncio.timeout(BODY_SECONDS):
                body = await _read(receive, limit)
        except TimeoutError:
            detail = f"A request's body may take at most {BODY_SECONDS} seconds to arrive."
            return await refuse(scope, send, _TooSlow("too_slow", detail))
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


async def refuse(scope: Message, send: Send, refusal: Refusal) -> None:
    headers = [(b"content-type", b"application/json")]
    if isinstance(refusal, Throttled):
        headers.append((b"retry-after", b"%d" % refusal.wait))
    headers += cors_headers(scope["headers"])
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    body = msgspec.json.encode(Error(refusal.code, refusal.detail))
    await send({"type": "http.response.body", "body": body})
