"""How much other players notice while one large account does one thing as hard as it can.

The account has 500 open and 2,000 finished matches. Rate limits are on, and everyone shares one web
process and one worker of each kind. A quiet round comes before each loaded one. A figure is the
95th percentile of a load's rounds over that of all the quiet ones.
"""

import argparse
import os
import secrets
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import quantiles

import django

from benchmarks.bystanders import MEASURES, Bystanders, Receiver, Times
from benchmarks.production import production
from tests.harness.processes import HOST
from tests.harness.server import Server
from tests.harness.stores import Postgres

SET_UPS = ("embedded", "production")


@contextmanager
def serving(set_up: str, folder: Path, receiver: Receiver) -> Iterator[Server]:
    """This process is set up on the same database, to fill it."""
    settings = {"BELLPOST_WEBHOOK_ALLOWED_NETWORKS": HOST, "SSL_CERT_FILE": receiver.authority}
    with ExitStack() as running:
        if set_up == "embedded":
            key = {"BELLPOST_SECRET_KEY": secrets.token_hex(32)}
            server = Server(folder, BELLPOST_RATE_LIMITS="on", **key, **settings)
            running.enter_context(server)
        else:
            database = running.enter_context(Postgres()).url
            server = running.enter_context(production(database, 1, **settings))
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        os.environ.update(server.environment, DJANGO_SETTINGS_MODULE="config.settings")
        django.setup()
        yield server
        if "Traceback" in server.output():
            raise RuntimeError(server.output()[server.output().index("Traceback") :][:5_000])


def p95(times: list[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[18]


def report(quiet: Times, loaded: dict[str, Times], done: dict[str, list[str]]) -> None:
    print(f"{'':14}", *(f"{measure:>15}" for measure in MEASURES), " The large account's rounds")
    cells = (f"{p95(quiet[m]):.0f} ms ({len(quiet[m])})" for m in MEASURES)
    print(f"{'quiet (count)':14}", *(f"{cell:>15}" for cell in cells))
    for load, times in loaded.items():
        cells = (f"{p95(times[m]) / p95(quiet[m]):.1f} ({len(times[m])})" for m in MEASURES)
        print(f"{load:14}", *(f"{cell:>15}" for cell in cells), "", "; ".join(done[load]))


def measure(server: Server, receiver: Receiver, asked: argparse.Namespace) -> None:
    from benchmarks.large_account import LargeAccount
    from benchmarks.loads import LOADS

    large, others = LargeAccount(server.url, receiver.url), Bystanders(server.url, receiver)
    others.play(2, defaultdict(list))
    quiet: Times = defaultdict(list)
    loaded: dict[str, Times] = {load: defaultdict(list) for load in asked.loads or LOADS}
    done: dict[str, list[str]] = defaultdict(list)
    for _ in range(asked.rounds):
        for load, times in loaded.items():
            others.play(asked.seconds / 3, quiet)
            with large.doing(load, done[load]):
                others.play(asked.seconds, times)
    report(quiet, loaded, done)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set_up", choices=SET_UPS)
    parser.add_argument("--loads", nargs="+", help="default: all of those in benchmarks/loads.py")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=6, help="of a loaded round")
    asked = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Receiver(Path(folder)) as receiver,
        serving(asked.set_up, Path(folder), receiver) as server,
    ):
        measure(server, receiver, asked)


if __name__ == "__main__":
    main()
