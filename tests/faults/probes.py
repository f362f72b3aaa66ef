"""What must hold while something is down, and once it is back."""

import time
from datetime import datetime
from random import Random

import httpx

from tests.faults.driver import MatchDriver
from tests.faults.load import Load
from tests.faults.sites import logs_in
from tests.faults.transport import RetryingTransport
from tests.harness.player import Json, seconds_clock
from tests.harness.processes import HOST, eventually

HANGING_SECONDS = 15
"""Far above what is promised, so that a busy machine fails nothing. The report has the times."""
HEARTBEAT_SECONDS = 2


class Probes:
    def __init__(self, load: Load) -> None:
        self.load, self.ledger = load, load.ledger
        self.pair = load.people[:2]
        self.ana = self.pair[0]

    def duel(self, **more: object) -> MatchDriver:
        match = self.load.seat(self.pair, "clamor", None, **more)
        return MatchDriver(self.ana.look(match), self.pair, self.ledger)

    def a_move_succeeds(self, table: MatchDriver, port: int, during: str) -> None:
        answer = (table.match["prompt"]["id"], ("keep",))
        table.record.sent.add(answer)
        body = {"prompt": answer[0], "picks": answer[1]}
        self._expect(200, port, during, "POST", f"{table.path}moves/", body)
        table.record.acknowledged.add(answer)

    def callers_are_turned_away(self, table: MatchDriver, port: int, during: str) -> None:
        self._expect(503, port, during, "POST", f"{table.path}chat/", {"text": "Anyone there?"})
        if "SQLite" not in during:  # A locked file can still be read.
            self._expect(503, port, f"{during}, later calls", "GET", table.path)
            page = f"{self.load.site.server.url}/{table.path}"
            self._expect(503, port, f"{during}, later calls", "GET", page)

    def is_not_ready(self, port: int, during: str) -> None:
        reply = httpx.get(f"http://{HOST}:{port}/readyz", trust_env=False, timeout=HANGING_SECONDS)
        if (reply.status_code, reply.json()["database"]) != (503, "disk_full"):
            self.ledger.findings.append(f"{during}: /readyz gave {reply.text}")

    def everything_works(self) -> None:
        """A bot's move and a timeout need a web process, both stores, workers and beat."""
        match = self.load.seat([self.ana], "clamor", None, "random", clock=seconds_clock(1))
        table = MatchDriver(match, [self.ana], self.ledger)

        def both_have_kept() -> bool:
            time.sleep(0.25)
            return bool(self.ana.look(match)["round"])

        eventually(both_have_kept, "a bot's move and a timeout")
        table.concede(self.ana)

    def mail_is_sent(self) -> None:
        self.load.newcomer("latecomer")
        folder = self.load.site.server.log.parent
        eventually(lambda: "To: latecomer@" in logs_in(folder), "a mail")

    def time_is_given_back(self, table: MatchDriver, least: float, since: float) -> None:
        """The outage took `least` seconds or more, and began after `since`."""
        before = deadline_of(table.match)
        given = eventually(lambda: deadline_of(self.ana.look(table.match)) - before, "lost time")
        most = time.time() - since + HEARTBEAT_SECONDS
        if not least <= given <= most:
            self.ledger.findings.append(f"An outage of {least} to {most} s gave back {given} s.")
        self.ledger.counts["outages whose time was checked"] += 1

    def times_out(self, table: MatchDriver) -> None:
        eventually(lambda: self.ana.look(table.match)["result"], "a timeout after an outage")

    def _expect(
        self, status: int, port: int, during: str, method: str, path: str, body: object = None
    ) -> None:
        """On a new connection, and with no second try."""
        request = self.ana.http.build_request(method, path, json=body)
        with RetryingTransport([port], self.ledger, Random()) as transport:
            began = time.monotonic()
            try:
                got = str(transport.once(request, port).status_code)
            except httpx.TransportError as error:
                got = repr(error)
        seconds = time.monotonic() - began
        self.ledger.timed(f"{status} during: {during}", seconds)
        if got != str(status) or seconds > HANGING_SECONDS:
            self.ledger.findings.append(f"{during}: {method} {path} gave {got} in {seconds:.1f} s")


def deadline_of(match: Json) -> float:
    return datetime.fromisoformat(match["prompt"]["deadline"]).timestamp()
