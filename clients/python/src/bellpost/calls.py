"""What the blocking and async clients share: making a request, reading a reply, when to retry."""

import json
import random
import re
import time
import uuid
from dataclasses import dataclass
from typing import Any, Generic, TypeVar
from urllib.parse import quote

import httpx

from bellpost.errors import ApiError, BellpostError, Unreachable, unexpected

Body = TypeVar("Body")
Reply = TypeVar("Reply")
Item = TypeVar("Item")

_LONGEST_PAUSE = 10
_NEVER_SENT = (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout)


@dataclass(frozen=True)
class Route(Generic[Body, Reply]):
    method: str
    path: str
    takes_key: bool = False
    repeatable: bool = True

    def arguments(self, body: Any, parameters: dict[str, Any], key: str | None) -> dict[str, Any]:
        """For httpx. Parameters that the path does not name go in the query."""
        query = {name: value for name, value in parameters.items() if value is not None}

        def segment(place: re.Match[str]) -> str:
            if (value := str(query.pop(place[1], ""))) in ("", ".", ".."):
                raise TypeError(f"{self.method} {self.path} needs `{place[1]}`.")
            return quote(value, safe="")

        url = re.sub(r"{(\w+)}", segment, self.path)
        headers = {"Idempotency-Key": key or str(uuid.uuid4())} if self.takes_key else {}
        arguments = {"method": self.method, "url": url, "params": query, "headers": headers}
        if isinstance(body, dict) and isinstance(body.get("file"), bytes | tuple):
            fields = {name: value for name, value in body.items() if name != "file"}
            return arguments | {"files": {"file": body["file"]}, "data": fields}
        return arguments | {"json": body}


class Listing(Route[None, Reply], Generic[Reply, Item]):
    """A route whose reply is a page of items."""


def read(response: httpx.Response) -> Any:
    media_type = response.headers.get("Content-Type", "")
    if response.status_code == 204 or not (response.content or media_type):
        return None
    if media_type.startswith("text/html"):
        raise unexpected(response)
    if media_type.startswith("application/json"):
        return response.json()
    return response.text if media_type.startswith("text/") else response.content


class Patience:
    """Says how long to pause after each failure of one call, and raises when it is time to stop."""

    def __init__(self, server: str, seconds: float, *, repeatable: bool = True) -> None:
        self._server, self._seconds, self._repeatable = server, seconds, repeatable
        self._may_have_arrived = False
        self.renew()

    def renew(self) -> None:
        self._step = 0.1
        self._first_failure: float | None = None

    def pause_after(self, failure: httpx.RequestError | ApiError) -> float:
        now, pause = time.monotonic(), self._step * random.uniform(0.5, 1)
        self._step = min(2 * self._step, _LONGEST_PAUSE)
        if self._first_failure is None:
            self._first_failure = now
        error: BellpostError
        if isinstance(failure, ApiError):
            error, pause = failure, pause + (failure.retry_after or 0)
            safe = failure.status == 429 or (self._repeatable and failure.status in (502, 503, 504))
        else:
            error = Unreachable(self._server, failure)
            safe = self._repeatable or isinstance(failure, _NEVER_SENT)
        if not safe or now + pause > self._first_failure + self._seconds:
            raise error
        throttled = isinstance(failure, ApiError) and failure.status == 429
        self._may_have_arrived |= not (throttled or isinstance(failure, _NEVER_SENT))
        return pause

    def finds_it_gone(self, method: str, url: str, failure: Exception) -> bool:
        """How a DELETE is refused when an earlier try, whose reply was lost, has done its work."""
        if not (self._may_have_arrived and method == "DELETE" and isinstance(failure, ApiError)):
            return False
        return failure.code == ("invalid_token" if url == "tokens/current/" else "not_found")


class StreamReader:
    """Server-sent events. Only a whole message moves `last_id`, so a cut one is sent again."""

    def __init__(self, last_id: str) -> None:
        self.last_id = last_id
        self._unread = b""

    def feed(self, chunk: bytes) -> list[Any]:
        # Bytes, since httpx's own lines also end at U+2028, which JSON leaves as it is.
        *frames, self._unread = (self._unread + chunk).replace(b"\r\n", b"\n").split(b"\n\n")
        messages = []
        for frame in frames:
            parts = (line.partition(b":") for line in frame.split(b"\n"))
            fields = {name: value.strip() for name, _, value in parts}
            if b"id" in fields:
                self.last_id = fields[b"id"].decode()
            if b"data" in fields:
                messages.append(json.loads(fields[b"data"]))
        return messages
