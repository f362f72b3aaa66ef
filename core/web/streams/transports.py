"""What carries published topics between processes: Redis, or else a file in the data folder."""

import os
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from django.conf import settings

from core.redis import redis_with_timeout


class Transport(Protocol):
    def send(self, messages: bytes) -> None:
        """`messages` is whole lines of text."""

    def receive(self) -> Iterator[bytes | None]:
        """Yields often, with nothing if need be. None means that messages may have been missed."""


def open_transport() -> Transport:
    """The file's and the channel's names are release 1.0.0's, so that releases run side by side."""
    return RedisTransport() if settings.REDIS_URL else FileTransport(settings.DATA_DIR / "rings")


class RedisTransport:
    CHANNEL = "bellpost:rings"
    PING_SECONDS = 2

    def __init__(self) -> None:
        self.redis = redis_with_timeout(2)

    def send(self, messages: bytes) -> None:
        self.redis.publish(self.CHANNEL, messages)

    def receive(self) -> Iterator[bytes | None]:
        with self.redis.pubsub() as subscription:
            subscription.subscribe(self.CHANNEL)
            heard_at, pinged = time.monotonic(), False
            while True:
                if message := subscription.get_message(timeout=0.2):
                    heard_at, pinged = time.monotonic(), False
                elif time.monotonic() - heard_at > self.PING_SECONDS:
                    # Only a ping tells a hung Redis from an idle one.
                    if pinged:
                        raise TimeoutError("Redis does not answer.")
                    subscription.ping()
                    heard_at, pinged = time.monotonic(), True
                if message and message["type"] == "subscribe":
                    yield None
                else:
                    yield message["data"] if message and message["type"] == "message" else b""


class FileTransport:
    """Senders append to the file, and start a new one when it grows large."""

    MOST_BYTES = 1_000_000
    POLL_SECONDS = 0.02

    def __init__(self, path: Path) -> None:
        self.path = path

    def send(self, messages: bytes) -> None:
        with self.path.open("ab", buffering=0) as file:
            file.write(messages)
            if file.tell() > self.MOST_BYTES:
                self.path.unlink(missing_ok=True)

    def receive(self) -> Iterator[bytes | None]:
        while True:
            with self.path.open("a+b", buffering=0) as file:
                yield None
                unfinished = b""
                while os.fstat(file.fileno()).st_nlink:
                    time.sleep(self.POLL_SECONDS)
                    messages, _, unfinished = (unfinished + file.read()).rpartition(b"\n")
                    yield messages
