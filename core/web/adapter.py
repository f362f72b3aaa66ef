"""Runs Django's WSGI handler for ASGI requests, on a fixed pool of threads.

Django's own ASGI handler starts a thread and a database connection for each request, and general
adapters cross between loop and thread for every piece of a body. Here both bodies are whole, so a
request crosses once each way, and a slow client never holds a thread. Only a `Download` crosses
for each of its parts.
"""

import asyncio
import io
import re
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings

from core.api.errors import Throttled, Unavailable
from core.web import content_types
from core.web.body_limits import Message, Receive, Send, refuse, until_disconnected
from core.web.downloads import Download
from core.web.shares.callers import caller_of
from core.web.shares.threads import SharedThreads
from core.web.streams.views import SCOPE_KEY

Reply = tuple[Message, bytes | Download]

MOST_UNDER_WAY = 2_000
"""Running or queued. More would be answered after their callers had given up."""
FEW_CALLS = 8
"""Half of that room is kept for callers who have fewer than this under way."""
MOST_DOWNLOADS = 4
"""Under way for one caller."""
_MOVES = re.compile(r"/api/v1/matches/[^/]+/moves/|/matches/[^/]+/move/")


class Adapter:
    """Goes inside `BodyLimits`, which gives every body a length and sends it in one piece."""

    def __init__(self, application: Callable[..., Any], threads: int) -> None:
        self.application = application
        self._threads = SharedThreads(threads)
        self._downloads: Counter[str] = Counter()
        self._under_way = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        if self._under_way >= MOST_UNDER_WAY:
            detail = "The server has too many calls waiting. Try again shortly."
            return await refuse(scope, send, Unavailable("busy", detail))
        if self._takes_others_room(scope):
            detail = "You have too many calls waiting. Nothing was done. Try again in 5 s."
            return await refuse(scope, send, Throttled(detail, 5, "too_many_calls"))
        environ = _environ(scope)
        if refusal := content_types.refusal_of(environ.get("CONTENT_TYPE", "")):
            return await refuse(scope, send, refusal)
        body = (await receive()).get("body", b"") if "CONTENT_LENGTH" in environ else b""
        environ["wsgi.input"] = io.BytesIO(body)
        self._under_way += 1
        try:
            start, reply = await self._run(scope, partial(self._answer, environ))
        except Throttled as refusal:
            return await refuse(scope, send, refusal)
        finally:
            self._under_way -= 1
        if isinstance(reply, Download):
            return await self._download(scope, receive, send, start, reply)
        await send(start)
        return await send({"type": "http.response.body", "body": reply})

    def _takes_others_room(self, scope: Message) -> bool:
        """One address is several callers, whose queues together could fill the process."""
        is_crowded = settings.RATE_LIMITS and self._under_way >= MOST_UNDER_WAY / 2
        is_new = not ((listener := scope.get(SCOPE_KEY)) and listener.reads)
        return is_crowded and is_new and self._threads.under_way(caller_of(scope)) >= FEW_CALLS

    async def _run(self, scope: Message, answer: Callable[[], Reply]) -> Reply:
        if (listener := scope.get(SCOPE_KEY)) and listener.reads:
            return await self._threads.carry_on(listener.owner, answer)
        is_move = scope["method"] == "POST" and _MOVES.fullmatch(scope["path"]) is not None
        return await self._threads.run(scope, answer, is_move=is_move)

    async def _download(
        self, scope: Message, receive: Receive, send: Send, start: Message, download: Download
    ) -> None:
        caller, parts = caller_of(scope), iter(download)
        self._downloads[caller] += 1
        leaving = asyncio.create_task(until_disconnected(receive))
        try:
            if settings.RATE_LIMITS and self._downloads[caller] > MOST_DOWNLOADS:
                detail = f"You may have {MOST_DOWNLOADS} exports under way. Try again shortly."
                return await refuse(scope, send, Throttled(detail, 5, "too_many_calls"))
            await send(start)
            while not leaving.done():
                part = await self._threads.carry_on(caller, lambda: next(parts, None))
                more = part is not None
                await send({"type": "http.response.body", "body": part or b"", "more_body": more})
                if not more:
                    break
            return None
        finally:
            leaving.cancel()
            self._downloads -= Counter([caller])

    def _answer(self, environ: dict[str, Any]) -> Reply:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        response = self.application(environ, start_response)
        if isinstance(response, Download):
            return start, response
        try:
            return start, b"".join(response)
        finally:
            response.close()


def _environ(scope: Message) -> dict[str, Any]:
    host, port = scope.get("server") or ("localhost", 80)
    environ = {
        "asgi.scope": scope,
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port or 0),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": (scope.get("client") or ("",))[0],
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for raw_name, raw_value in scope["headers"]:
        # `X_Forwarded_For` would otherwise pass for the header that a proxy sets.
        if b"_" in raw_name:
            continue
        name = raw_name.decode("latin-1").upper().replace("-", "_")
        value = raw_value.decode("latin-1")
        if name not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            name = f"HTTP_{name}"
        if name in environ:
            value = f"{environ[name]}{'; ' if name == 'HTTP_COOKIE' else ','}{value}"
        environ[name] = value
    return environ
