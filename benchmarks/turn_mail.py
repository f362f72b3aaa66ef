"""How long one worker takes to send many turn mails, with pictures, to a local SMTP server."""

import argparse
import secrets
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random
from typing import Any

import psutil
import psycopg
from aiosmtpd.controller import Controller

from benchmarks.databases import copy_match
from tests.harness.player import Json, Player, any_answer, next_to_move
from tests.harness.processes import HOST, eventually, free_port
from tests.harness.server import MANAGE, Server
from tests.harness.stores import Postgres, Redis

ROUND = 6
_VERIFY = "UPDATE account_emailaddress SET verified = true"
_QUEUE = """
    INSERT INTO accounts_delivery
        (key, user_id, topic, match_id, facts, address, body, status, due_at, attempt_count,
         attempts, created_at)
    SELECT gen_random_uuid(), user_id, 'match.turn', match_id, '{"move": 1000000}', '', '',
        'pending', now(), 0, '[]', now()
    FROM games_seat WHERE deadline IS NOT NULL AND match_id <> %s
"""


class Inbox:
    def __init__(self) -> None:
        self.sizes: list[int] = []

    async def handle_DATA(self, server: object, session: object, envelope: Any) -> str:
        if b"image/png" in envelope.content:
            self.sizes.append(len(envelope.content))
        return "250 OK"


def midgame(server: Server, game: str) -> Json:
    """A duel at a player's own turn, with cards on the table."""
    ana, ben, random = Player(server.url), Player(server.url), Random(0)
    player, match = next_to_move([ana, ben], ben.join(ana.host(game, {"user": ben.name})))
    while match["round"] < ROUND or match["prompt"]["kind"] not in ("main", "turn"):
        player.send(match, any_answer(match["prompt"], random))
        player, match = next_to_move([ana, ben], match)
        if match["status"] != "active":
            return midgame(server, game)
    return match


def measure(server: Server, inbox: Inbox, mails: int) -> None:
    """With only the worker running, from its start to the last mail."""
    began = time.perf_counter()
    with subprocess.Popen([*MANAGE, "worker", "deliveries"], env=server.environment) as worker:
        try:
            wake = "from config.celery import app; app.send_task('accounts.tasks.deliver')"
            subprocess.run(
                [*MANAGE, "shell", "-v0", "-c", wake], env=server.environment, check=True
            )
            eventually(lambda: inbox.sizes, "the first mail")
            first = time.perf_counter()
            eventually(lambda: len(inbox.sizes) >= mails, "all of the mail", seconds=mails)
            ended, process = time.perf_counter(), psutil.Process(worker.pid)
            cpu, memory = sum(process.cpu_times()[:2]), process.memory_info().rss
        finally:
            worker.terminate()
    print(f"{mails:,} mails in {ended - began:.1f} s, and {cpu:.1f} s of the worker's CPU")
    print(f"After the first: {(ended - first) / (mails - 1) * 1000:.0f} ms each")
    print(f"{sum(inbox.sizes) / mails / 1000:.0f} KB each. The worker holds {memory / 1e6:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mails", type=int, default=1_000)
    parser.add_argument("--game", default="clamor")
    options, inbox = parser.parse_args(), Inbox()
    smtp = Controller(inbox, HOST, free_port(), ready_timeout=30)
    smtp.start()
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres, Redis() as redis:
        server = Server(
            Path(folder),
            DATABASE_URL=postgres.url,
            REDIS_URL=redis.url,
            BELLPOST_SECRET_KEY=secrets.token_hex(32),
            BELLPOST_LOG_LEVEL="warning",
            BELLPOST_EMAIL_URL=f"smtp://{HOST}:{smtp.port}",
            BELLPOST_REPLY_ADDRESS="play@example.org",
            BELLPOST_TURN_MAIL_DELAY_SECONDS="0",
        )
        with server:
            match = midgame(server, options.game)
        copy_match(postgres.url, match["id"], options.mails)
        with psycopg.connect(postgres.url, autocommit=True) as database:
            database.execute(_VERIFY)
            database.execute(_QUEUE, [match["id"]])
        measure(server, inbox, options.mails)
    smtp.stop()


if __name__ == "__main__":
    main()
