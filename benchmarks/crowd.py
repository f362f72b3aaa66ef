"""Many people playing over HTTP at once, at as little cost to the machine as can be."""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random
from typing import Any

import msgspec

from tests.harness.player import Player, any_answer
from tests.harness.processes import HOST


class Seat(msgspec.Struct):
    deadline: str | None


class Match(msgspec.Struct):
    id: str
    status: str
    seats: list[Seat]
    prompt: dict[str, Any] | None


MOVES_OF_A_SHORT_MATCH = 60
_MATCH = msgspec.json.Decoder(Match)


@dataclass
class Round:
    seconds: float = 0
    waits: list[float] = field(default_factory=list)
    """Milliseconds from sending each move to having its reply."""


class Table:
    """Two people who play one match after another, at random, on one connection."""

    def __init__(
        self,
        port: int,
        players: tuple[Player, Player],
        seed: int,
        game: str = "clamor",
        mode: str | None = None,
    ) -> None:
        self.port, self.random = port, Random(seed)
        self.rules = {"game": game, "mode": mode}
        self.tokens = [player.http.headers["Authorization"] for player in players]
        starters = players[0].get("decks/", game=game, mode=mode or "", starter="true")["results"]
        self.decks = [deck["id"] for deck in starters]
        self.match: Match | None = None
        self.dealt: list[Match] = []
        self.seat = 0
        self.moves = 0
        """Made in the present match."""

    async def connect(self) -> None:
        self.reader, self.writer = await asyncio.open_connection(HOST, self.port)

    async def move(self) -> float:
        """Make one move, with any looking and dealing that it needs. Gives its milliseconds."""
        match = await self.find_prompt()
        assert match.prompt is not None
        answer = {"prompt": match.prompt["id"], "picks": any_answer(match.prompt, self.random)}
        began = time.perf_counter()
        self.match = await self._call(f"POST /api/v1/matches/{match.id}/moves/", answer)
        self.moves += 1
        return 1_000 * (time.perf_counter() - began)

    async def find_prompt(self) -> Match:
        looks = 0
        while True:
            match = self.match
            if match is None or match.status != "active":
                self.match = self.dealt.pop() if self.dealt else await self.deal()
                self.seat, self.moves = 1, 0
            elif match.prompt:
                return match
            else:
                awaited = [number for number, seat in enumerate(match.seats) if seat.deadline]
                if awaited:
                    self.seat = awaited[0]
                else:
                    # It is the boss's turn, which a worker takes.
                    looks += 1
                    await asyncio.sleep(0.02 * looks)
                self.match = await self._call(f"GET /api/v1/matches/{match.id}/")

    async def concede(self) -> None:
        match = await self.find_prompt()
        self.match = await self._call(f"POST /api/v1/matches/{match.id}/concede/", {})

    async def deal(self) -> Match:
        """A new match, as its second seat sees it."""
        own, other = self.random.choices(self.decks, k=2)
        table = {**self.rules, "deck": own, "opponents": [{"open": True}]}
        match = await self._call("POST /api/v1/matches/", table, seat=0)
        return await self._call(f"POST /api/v1/matches/{match.id}/join/", {"deck": other}, seat=1)

    async def _call(self, request: str, body: object = None, seat: int | None = None) -> Match:
        token = self.tokens[self.seat if seat is None else seat]
        head = f"{request} HTTP/1.1\r\nHost: {HOST}\r\nAuthorization: {token}\r\n"
        data = b"" if body is None else msgspec.json.encode(body)
        if data:
            head += f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n"
        self.writer.write(f"{head}\r\n".encode() + data)
        headers = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        size = int(headers.partition(b"content-length:")[2].partition(b"\r")[0])
        reply = await self.reader.readexactly(size)
        if not headers.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{request} gave {headers[9:12].decode()}: {reply.decode()}")
        return _MATCH.decode(reply)


async def play(tables: list[Table], moves: int) -> Round:
    """Each table makes this many moves, as fast as it is answered. Matches are dealt first."""
    for table in tables:
        await table.connect()
        while len(table.dealt) < moves / MOVES_OF_A_SHORT_MATCH:
            table.dealt.append(await table.deal())

    async def play_at(table: Table) -> list[float]:
        waits = [await table.move() for _ in range(moves)]
        table.writer.close()
        return waits

    began = time.perf_counter()
    waits = await asyncio.gather(*map(play_at, tables))
    return Round(time.perf_counter() - began, [wait for some in waits for wait in some])
