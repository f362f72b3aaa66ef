"""Moves a second over HTTP on PostgreSQL and Redis, beside boardgame.io and bare psycopg.

The three take turns on one PostgreSQL with its default settings, so every commit is flushed to
disk. The players run on the same machine. It needs Node, and installs the peer with npm.
"""

import argparse
import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

import psycopg
import uvloop

from benchmarks.crowd import Round, Table, play
from benchmarks.databases import new_database
from benchmarks.production import production
from tests.harness.player import Player
from tests.harness.processes import free_port
from tests.harness.stores import Postgres

PEER = Path(__file__).parent / "peer"
STATE_BYTES = 1_400

Contender = Callable[[int], Round]
"""Makes this many moves in each match."""


@contextmanager
def bellpost(postgres: Postgres, matches: int) -> Iterator[Contender]:
    with production(new_database(postgres, "bellpost"), os.cpu_count() or 1) as server:
        tables = [
            Table(server.port, (Player(server.url), Player(server.url)), seed)
            for seed in range(matches)
        ]
        yield lambda moves: uvloop.run(play(tables, moves))


@contextmanager
def boardgame_io(postgres: Postgres, matches: int) -> Iterator[Contender]:
    if not (PEER / "node_modules").exists():
        subprocess.run(["npm", "install", "--ignore-scripts", "--silent"], cwd=PEER, check=True)
    command = ["node", "players.js", str(free_port()), new_database(postgres, "peer")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, cwd=PEER, stdin=pipe, stdout=pipe, text=True) as players:

        def run(moves: int) -> Round:
            assert players.stdout is not None
            print(matches, moves, file=players.stdin, flush=True)
            return Round(**json.loads(players.stdout.readline()))

        yield run


@contextmanager
def bare_psycopg(postgres: Postgres, matches: int) -> Iterator[Contender]:
    """The least that a move can be: lock a row, rewrite it, append to a history and commit."""
    url, state = new_database(postgres, "bare"), os.urandom(STATE_BYTES)
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE match (n int, id int PRIMARY KEY, state bytea)")
        connection.execute("CREATE TABLE move (id int, n int, state bytea, PRIMARY KEY (id, n))")
        connection.execute("INSERT INTO match SELECT 0, generate_series(1, %s)", [matches])

    def play_one(match: int, moves: int) -> list[float]:
        waits = []
        with psycopg.connect(url) as db:
            for _ in range(moves):
                began = time.perf_counter()
                [(n, *_)] = db.execute("SELECT * FROM match WHERE id = %s FOR UPDATE", [match])
                db.execute("UPDATE match SET n = n + 1, state = %s WHERE id = %s", [state, match])
                db.execute("INSERT INTO move VALUES (%s, %s, %s)", [match, n, state])
                db.commit()
                waits.append(1_000 * (time.perf_counter() - began))
        return waits

    def run(moves: int) -> Round:
        began = time.perf_counter()
        with ThreadPoolExecutor(matches) as threads:
            waits = list(threads.map(play_one, range(1, matches + 1), [moves] * matches))
        return Round(time.perf_counter() - began, [wait for some in waits for wait in some])

    yield run


CONTENDERS = {"Bellpost": bellpost, "boardgame.io": boardgame_io, "bare psycopg": bare_psycopg}


def rate(played: Round) -> float:
    return len(played.waits) / played.seconds


def p99(played: Round) -> float:
    return quantiles(played.waits, n=100)[98]


def report(rounds: dict[str, list[Round]]) -> None:
    print("Medians of the rounds")
    for name, played in rounds.items():
        print(
            f"  {name:<14}{median(map(rate, played)):6.0f} moves a second,",
            f"p50 {median(median(one.waits) for one in played):.0f} ms,",
            f"p99 {median(map(p99, played)):.0f} ms",
        )
    for name in list(rounds)[1:]:
        for what, measure in (("Moves a second", rate), ("p99", p99)):
            pairs = zip(rounds["Bellpost"], rounds[name], strict=True)
            ratios = [measure(ours) / measure(theirs) for ours, theirs in pairs]
            spread = f"{min(ratios):.2f} to {max(ratios):.2f}"
            print(f"{what}, Bellpost over {name}: {median(ratios):.2f} ({spread})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=16, help="played at once")
    parser.add_argument("--moves", type=int, default=200, help="in each match, in each round")
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    with Postgres() as postgres, ExitStack() as stack:
        contenders = {
            name: stack.enter_context(contender(postgres, options.matches))
            for name, contender in CONTENDERS.items()
        }
        for warm_up in contenders.values():
            warm_up(40)
        rounds: dict[str, list[Round]] = {name: [] for name in contenders}
        for _ in range(options.rounds):
            for name, run in contenders.items():
                rounds[name].append(run(options.moves))
            print(*(f"{name} {rate(played[-1]):.0f}/s" for name, played in rounds.items()))
    report(rounds)


if __name__ == "__main__":
    main()
