"""Reading server-sent events."""

import json
import queue
import socket
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Self

import httpx

PUSH_SECONDS = 15
"""Under the 20 s after which a stream reads again unprompted, so a lost push is noticed."""


@dataclass(frozen=True)
class StreamMessage:
    id: str | None
    type: str
    data: dict[str, Any]
    at: float = field(default_factory=time.perf_counter)


def parse(lines: Iterable[str]) -> Iterator[StreamMessage]:
    fields: dict[str, str] = {}
    for line in lines:
        name, _, value = line.partition(": ")
        fields[name] = value
        if not line:
            if "data" in fields:
                yield StreamMessage(fields.get("id"), fields["event"], json.loads(fields["data"]))
            fields = {}


class Stream:
    """A context manager, which reads on a thread of its own."""

    def __init__(self, http: httpx.Client, path: str, resume: str | None = None) -> None:
        headers = {"Last-Event-ID": resume} if resume else {}
        self.response = http.send(http.build_request("GET", path, headers=headers), stream=True)
        self.response.raise_for_status()
        self.heard: list[StreamMessage] = []
        self._arrivals: queue.Queue[StreamMessage | Exception | None] = queue.Queue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def _read(self) -> None:
        try:
            for message in parse(self.response.iter_lines()):
                self._arrivals.put(message)
            self._arrivals.put(None)
        except httpx.HTTPError as error:
            self._arrivals.put(error)

    def next(self, seconds: float = PUSH_SECONDS) -> StreamMessage | None:
        """None if the server ended the stream properly. Raises `queue.Empty` if nothing comes."""
        message = self._arrivals.get(timeout=seconds)
        if isinstance(message, Exception):
            raise message
        self.heard += [message] if message else []
        return message

    def match(
        self, wanted: Callable[[Any], object] = bool, seconds: float = PUSH_SECONDS
    ) -> dict[str, Any]:
        """Read on to the first such state of a match."""
        while message := self.next(seconds):
            if message.type == "match" and wanted(shown := message.data["match"]):
                return dict(shown)
        raise EOFError("The stream ended.")

    @property
    def events(self) -> list[dict[str, Any]]:
        return [message.data["event"] for message in self.heard if message.type == "event"]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            connection = self.response.extensions["network_stream"].get_extra_info("socket")
            if self._reader.is_alive():
                connection.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self.response.close()
