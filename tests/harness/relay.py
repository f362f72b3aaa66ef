"""A network between a server and one of its stores, which can be split."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

import uvloop

from tests.harness.processes import HOST, free_port


class Relay:
    """A context manager. What is sent to `port` goes on to `store_port`."""

    def __init__(self, store_port: int) -> None:
        self.port, self._store_port = free_port(), store_port
        self._loop, self._is_split = uvloop.new_event_loop(), False
        self._broken: set[asyncio.StreamWriter] = set()

    def __enter__(self) -> Self:
        self._server = self._loop.run_until_complete(
            asyncio.start_server(self._serve, HOST, self.port)
        )
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._server.close)

    @contextmanager
    def split(self) -> Iterator[None]:
        """Both sides go on, and hear nothing. A connection that lost bytes is reset afterwards."""
        self._is_split = True
        try:
            yield
        finally:
            self._loop.call_soon_threadsafe(self._mend)

    def _mend(self) -> None:
        self._is_split = False
        while self._broken:
            self._broken.pop().transport.abort()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            from_store, to_store = await asyncio.open_connection(HOST, self._store_port)
            await asyncio.gather(self._pass(reader, to_store), self._pass(from_store, writer))
        writer.close()

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, RuntimeError):
            while data := await reader.read(1 << 16):
                if self._is_split:
                    self._broken.add(writer)
                else:
                    writer.write(data)
        if self._is_split:
            self._broken.add(writer)
        else:
            writer.close()
