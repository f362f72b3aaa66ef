"""Runs Django's WSGI handler for ASGI requests, on a fixed pool of threads.

Django's own ASGI handler starts a thread and a database connection for each request, and general
adapters cross between loop and thread for every piece of a body. Here both bodies are whole, so a
request crosses once each way, and a slow client never holds a thread.
"""

import asyncio
import io
import sys
import threading
from collections.abc import Callable
from contextvars import copy_context
from queue import SimpleQueue
from typing import Any

from config.api.errors import RETRY_SECONDS, Throttled
from config.whole_bodies import Message, Receive, Send, refuse

Reply = tuple[Message, Message]

MOST_WAITING = 2_000
"""Requests for a thread. More would only be answered after their callers had given up."""


class _Busy(Throttled):
    status = 503


class Threaded:
    """Goes inside `WholeBodies`, which gives every body a length and sends it in one piece."""

    def __init__(self, application: Callable[..., Any], threads: int) -> None:
        self.application = application
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        for _ in range(threads):
            threading.Thread(target=self._work, name="request", daemon=True).start()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        if self._jobs.qsize() >= MOST_WAITING:
            detail = "The server has too many calls waiting. Try again shortly."
            return await refuse(scope, send, _Busy(detail, RETRY_SECONDS, "busy"))
        environ = _environ(scope)
        body = (await receive()).get("body", b"") if "CONTENT_LENGTH" in environ else b""
        environ["wsgi.input"] = io.BytesIO(body)
        loop, context = asyncio.get_running_loop(), copy_context()
        answered: asyncio.Future[Reply] = loop.create_future()

        def settle(outcome: Callable[[Any], None], value: object) -> None:
            if not answered.cancelled():
                outcome(value)

        def job() -> None:
            try:
                reply = context.run(self._answer, environ)
            except BaseException as error:
                loop.call_soon_threadsafe(settle, answered.set_exception, error)
            else:
                loop.call_soon_threadsafe(settle, answered.set_result, reply)

        self._jobs.put(job)
        for message in await answered:
            await send(message)
        return None

    def _work(self) -> None:
        while True:
            self._jobs.get()()

    def _answer(self, environ: dict[str, Any]) -> Reply:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]]) -> None:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        response = self.application(environ, start_response)
        try:
            return start, {"type": "http.response.body", "body": b"".join(response)}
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
