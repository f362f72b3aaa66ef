"""Whether a move costs more as a match grows long, or as the database fills.

Moves go over HTTP to a server on PostgreSQL and Redis, one at a time, and the two sides of each
comparison take turns move by move.
"""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from statistics import median

import psycopg
import uvloop

from benchmarks.crowd import Table
from benchmarks.databases import copy_match, new_database
from benchmarks.production import production
from tests.harness.player import Player
from tests.harness.server import Server
from tests.harness.stores import Postgres

SAMPLES = 400
SMALL, LARGE = 10_000, 100_000
MOVES_OF_A_STORED_MATCH = 4
EARLY = range(5, 30)
LATE = {("clamor", None): 70, ("clash", "annihilation"): 1_000}
"""Moves into a match. A random match of Clamor lasts about 90, and one of Clash about 1,500."""


@contextmanager
def server_with(postgres: Postgres, matches: int) -> Iterator[Server]:
    url = new_database(postgres, f"with_{matches}")
    with production(url, web_processes=1) as server:
        copy_match(url, uvloop.run(a_young_match(server)), matches)
        yield server


async def seated(server: Server, game: str = "clamor", mode: str | None = None) -> Table:
    table = Table(server.port, (Player(server.url), Player(server.url)), 0, game, mode)
    await table.connect()
    return table


async def a_young_match(server: Server) -> str:
    table = await seated(server)
    for _ in range(MOVES_OF_A_STORED_MATCH):
        await table.move()
    return (await table.find_prompt()).id


async def move_between(table: Table, first: int, last: int | None) -> float:
    await table.find_prompt()
    if last is not None and table.moves > last:
        await table.concede()
    while (await table.find_prompt()) and table.moves < first:
        await table.move()
    return await table.move()


async def compare(title: str, *sides: Callable[[], Awaitable[float]]) -> None:
    samples = [[await move() for move in sides] for _ in range(SAMPLES)]
    base, other = (median(waits) for waits in zip(*samples, strict=True))
    print(f"{title}: {other:.2f} ms against {base:.2f} ms, {other / base:.2f} times", flush=True)


async def late_against_early(server: Server, game: str, mode: str | None) -> None:
    young, old = await seated(server, game, mode), await seated(server, game, mode)
    await compare(
        f"{game}, after move {LATE[game, mode]:,} against moves {EARLY.start} to {EARLY.stop}",
        lambda: move_between(young, EARLY.start, EARLY.stop),
        lambda: move_between(old, LATE[game, mode], None),
    )


async def large_against_small(small: Server, large: Server) -> None:
    tables = await seated(small), await seated(large)
    await compare(f"{LARGE:,} stored matches against {SMALL:,}", *(table.move for table in tables))


def print_sizes(server: Server) -> None:
    with psycopg.connect(server.environment["DATABASE_URL"]) as database:
        for table in ("games_match", "games_seat", "games_move", "games_notice"):
            query = f"SELECT pg_total_relation_size('{table}') / count(*) FROM {table}"
            [(size,)] = database.execute(query)
            print(f"A row of {table}, with its indexes: {size:,} bytes")


def main() -> None:
    with Postgres() as postgres, server_with(postgres, SMALL) as small:
        with server_with(postgres, LARGE) as large:
            uvloop.run(large_against_small(small, large))
        for game, mode in LATE:
            uvloop.run(late_against_early(small, game, mode))
        print_sizes(small)


if __name__ == "__main__":
    main()
