"""ASGI middleware that takes in a request's whole body before a thread is spent on it."""

from collections.abc import Awaitable, Callable
from typing import Any

import msgspec
from django.conf import settings

from config.api.errors import Error
from config.api.wire import MAX_BODY_BYTES, MAX_UPLOAD_BYTES, too_large

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class WholeBodies:
    """Refuses oversized bodies as they arrive, and gives chunked ones the length Django needs."""

    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        headers = dict(scope.get("headers", ()))
        if b"content-length" not in headers and b"transfer-encoding" not in headers:
            return await self.application(scope, receive, send)
        is_upload = headers.get(b"content-type", b"").startswith(b"multipart/")
        limit = MAX_UPLOAD_BYTES if is_upload else MAX_BODY_BYTES
        if int(headers.get(b"content-length", 0)) > limit:
            return await _refuse(send, limit, headers.get(b"origin"))
        body, more = bytearray(), True
        while more:
            message = await receive()
            if message["type"] == "http.disconnect":
                return None
            body += message["body"]
            more = message.get("more_body", False)
            if len(body) > limit:
                return await _refuse(send, limit, headers.get(b"origin"))
        waiting = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        if b"content-length" not in headers:
            scope["headers"] = [*scope["headers"], (b"content-length", b"%d" % len(body))]
        return await self.application(scope, replay, send)


async def _refuse(send: Send, limit: int, origin: bytes | None) -> None:
    refusal = too_large(limit)
    headers = [(b"content-type", b"application/json")]
    allowed = settings.CORS_ALLOWED_ORIGINS
    if origin and (settings.CORS_ALLOW_ALL_ORIGINS or origin.decode("latin-1") in allowed):
        headers.append((b"access-control-allow-origin", origin))
    await send({"type": "http.response.start", "status": refusal.status, "headers": headers})
    body = msgspec.json.encode(Error(refusal.code, refusal.detail))
    await send({"type": "http.response.body", "body": body})
