"""A player's connection, which retries as a good client does, and sends some calls twice."""

import time
import uuid
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from random import Random

import httpx

from tests.faults.ledger import Ledger

TWINS = 0.08
GIVING_UP_SECONDS = 120


class RetryingTransport(httpx.BaseTransport):
    def __init__(self, ports: Sequence[int], ledger: Ledger, random: Random) -> None:
        self.ports, self.ledger, self.random = ports, ledger, random
        self.is_cut = False
        self._wire = httpx.HTTPTransport()

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        if request.method != "POST":
            return self._insist(request)
        request.headers["Idempotency-Key"] = str(uuid.uuid4())
        if self.random.random() > TWINS:
            return self._insist(request)
        self.ledger.counts["calls sent twice at once"] += 1
        with ThreadPoolExecutor(2) as pool:
            one, other = pool.map(self._insist, [request] * 2)
        if one.status_code != other.status_code:
            self._report(request, f"gave {one.status_code} and its twin {other.status_code}")
        return one

    def once(self, request: httpx.Request, port: int) -> httpx.Response:
        url, limits = request.url.copy_with(port=port), {"timeout": httpx.Timeout(60).as_dict()}
        copy = httpx.Request(
            request.method, url, headers=request.headers, content=request.read(), extensions=limits
        )
        reply = self._wire.handle_request(copy)
        if reply.headers.get("Content-Type") != "text/event-stream":
            reply.read()
        self.ledger.counts[f"replies with {reply.status_code}"] += 1
        if reply.status_code >= 500 and not _is_unavailable(request, reply):
            self._report(request, f"gave {reply.status_code}: {reply.text[:200]}")
        return reply

    def close(self) -> None:
        self._wire.close()

    def _insist(self, request: httpx.Request) -> httpx.Response:
        giving_up = time.monotonic() + GIVING_UP_SECONDS
        while time.monotonic() < giving_up and not self.is_cut:
            try:
                reply = self.once(request, self.random.choice(self.ports))
                is_past_share = reply.status_code == 429 and "too_many_calls" in reply.text
                if reply.status_code < 500 and not is_past_share:
                    return reply
            except httpx.TransportError:
                self.ledger.counts["calls with no reply"] += 1
            time.sleep(0.3)
        raise TimeoutError(f"{request.method} {request.url.path} never got through.")

    def _report(self, request: httpx.Request, what: str) -> None:
        self.ledger.findings.append(f"{request.method} {request.url.path} {what}")


def _is_unavailable(request: httpx.Request, reply: httpx.Response) -> bool:
    words = '"code":"unavailable"' if request.url.path.startswith("/api/") else "Back shortly"
    wait = reply.headers.get("Retry-After", "")
    return reply.status_code == 503 and wait.isdecimal() and words in reply.text
