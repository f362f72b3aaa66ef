"""ASGI middleware that does the waiting for streams and long polls. See `core.web.streams`."""

import asyncio
import math
import signal
import threading
from collections.abc import Awaitable, Callable
from contextlib import suppress
from types import FrameType
from weakref import WeakValueDictionary

import msgspec

from core.api.errors import Error
from core.web.body_limits import Message, Receive, Send, until_disconnected
from core.web.streams.subscribers import Listener, subscribers
from core.web.streams.views import SCOPE_KEY, StreamEnd, frame

KEEP_ALIVE_SECONDS = 15
RETRY_SECONDS = 2
MOST_FAILED_READS = 3
"""In a row. Then a stream ends, so that its client reconnects and is told what is wrong."""


class Waiting:
    def __init__(self, application: Callable[..., Awaitable[None]]) -> None:
        self.application = application
        self.turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        """By owner. Its listeners read one at a time, so they never fill its queue of calls."""
        self.stopping = False
        self._handles_signals = False

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope.get("method") != "GET":
            return await self.application(scope, receive, send)
        listener = scope[SCOPE_KEY] = Listener()
        held: list[Message] = []

        async def send_unless_held(message: Message) -> None:
            if listener.stay_seconds is None:
                await send(message)
            else:
                held.append(message)

        try:
            await self.application(scope, receive, send_unless_held)
            if held:
                self._handle_signals()
                await _OpenRequest(self, scope, send).serve(_Reply(held), receive)
        finally:
            subscribers.disconnect(listener)
        return None

    def _handle_signals(self) -> None:
        """ASGI tells an application of a shutdown only after its requests have ended."""
        if self._handles_signals or threading.current_thread() is not threading.main_thread():
            return
        self._handles_signals, loop = True, asyncio.get_running_loop()
        theirs = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)}

        def stop(number: int, stack: FrameType | None) -> None:
            self.stopping = True
            loop.call_soon_threadsafe(subscribers.wake_all)
            if callable(handler := theirs[signal.Signals(number)]):
                handler(number, stack)

        for number, handler in theirs.items():
            if callable(handler):
                signal.signal(number, stop)


class _Reply:
    def __init__(self, messages: list[Message]) -> None:
        self.start = messages[0]
        self.status: int = self.start["status"]
        self.body = b"".join(message["body"] for message in messages[1:])


class _OpenRequest:
    def __init__(self, server: Waiting, scope: Message, send: Send) -> None:
        self.server, self.scope, self.send = server, scope, send
        self.listener: Listener = scope[SCOPE_KEY]
        self.now = asyncio.get_running_loop().time
        self.gone = False
        self.failed_reads = 0
        self.turn = server.turns.setdefault(self.listener.owner, asyncio.Lock())
        self._note_next_read()

    async def serve(self, first: _Reply, receive: Receive) -> None:
        watching = asyncio.create_task(self._watch_disconnect(receive))
        try:
            if self.listener.stay_seconds == math.inf:
                await self._stream(first)
            else:
                await self._poll(first, self.now() + (self.listener.stay_seconds or 0))
        finally:
            watching.cancel()

    async def _poll(self, reply: _Reply, deadline: float) -> None:
        while self.listener.stay_seconds is not None and await self._wait(deadline):
            reply = await self._read() or reply
        await self.send(reply.start)
        await self.send({"type": "http.response.body", "body": reply.body})

    async def _stream(self, first: _Reply) -> None:
        headers = [pair for pair in first.start["headers"] if pair[0] != b"content-length"]
        await self.send(first.start | {"headers": headers})
        await self._write(b"retry: %d\n\n%b" % (1_000 * RETRY_SECONDS, first.body))
        # At a fixed interval: one that a read could shift would tell of a secret move.
        keep_alive_at, final_frame = self.now() + KEEP_ALIVE_SECONDS, b""
        while not (self._is_over or final_frame):
            if await self._wait(keep_alive_at):
                if reply := await self._read():
                    final_frame = await self._pass_on(reply)
            elif not self._is_over:
                keep_alive_at += KEEP_ALIVE_SECONDS
                await self._write(b": still here\n\n")
        await self.send({"type": "http.response.body", "body": final_frame})

    async def _pass_on(self, reply: _Reply) -> bytes:
        """Gives the stream's last message, if this reply ends it."""
        self.failed_reads = self.failed_reads + 1 if reply.status >= 500 else 0
        if self.failed_reads:
            self.next_read = self.now() + RETRY_SECONDS
        elif self.listener.stay_seconds is None:
            error = msgspec.json.decode(reply.body, type=Error)
            return frame(StreamEnd(error.code, error.detail))
        elif reply.body:
            await self._write(reply.body)
        return b""

    @property
    def _is_over(self) -> bool:
        return self.gone or self.server.stopping or self.failed_reads >= MOST_FAILED_READS

    async def _wait(self, deadline: float) -> bool:
        """Says whether there is a reason to read again before the deadline."""
        if self._is_over or self.now() >= deadline:
            return False
        with suppress(TimeoutError):
            async with asyncio.timeout_at(min(deadline, self.next_read)):
                await self.listener.woken.wait()
        return not self._is_over and (self.listener.woken.is_set() or self.next_read < deadline)

    async def _read(self) -> _Reply | None:
        """None if the request ended while it waited its turn."""
        listener = self.listener
        messages: list[Message] = []

        async def collect(message: Message) -> None:
            messages.append(message)

        async with self.turn:
            if self._is_over:
                return None
            listener.woken.clear()
            listener.reads += 1
            listener.stay_seconds = listener.again_seconds = None
            subscribers.rereading += 1
            try:
                await self.server.application(self.scope, _no_body, collect)
            finally:
                subscribers.rereading -= 1
        self._note_next_read()
        return _Reply(messages)

    def _note_next_read(self) -> None:
        seconds = self.listener.again_seconds
        self.next_read = math.inf if seconds is None else self.now() + seconds

    async def _write(self, body: bytes) -> None:
        await self.send({"type": "http.response.body", "body": body, "more_body": True})

    async def _watch_disconnect(self, receive: Receive) -> None:
        await until_disconnected(receive)
        self.gone = True
        self.listener.woken.set()


async def _no_body() -> Message:
    return {"type": "http.request", "body": b""}
