"""The processes that `docker-compose.yml` describes, with JSON logs, metrics and rate limits on."""

import secrets
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.harness.processes import end, eventually
from tests.harness.server import MANAGE, Server
from tests.harness.stores import Redis


@contextmanager
def production(database_url: str, web_processes: int, **settings: str) -> Iterator[Server]:
    with ExitStack() as running:
        server = Server(
            Path(running.enter_context(tempfile.TemporaryDirectory())),
            DATABASE_URL=database_url,
            REDIS_URL=running.enter_context(Redis()).url,
            BELLPOST_SECRET_KEY=secrets.token_hex(32),
            BELLPOST_METRICS_TOKEN=secrets.token_hex(16),
            **{"BELLPOST_RATE_LIMITS": "on", **settings},
        )
        server.manage("prepare").check_returncode()
        log = running.enter_context(server.log.open("wb"))
        workers = [f"worker {queue}" for queue in ("steps", "bots", "deliveries")]
        for command in (*workers, "beat", f"web --port {server.port} --processes {web_processes}"):
            process = subprocess.Popen(
                [*MANAGE, *command.split()], env=server.environment, stdout=log, stderr=log
            )
            running.callback(end, process, signal.SIGTERM)
        eventually(lambda: server.output().count("listens on") == web_processes, "the web")
        yield server
