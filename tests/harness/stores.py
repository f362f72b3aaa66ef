"""A PostgreSQL and a Redis of our own, in temporary folders."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Self

from tests.harness.processes import HOST, NotInstalled, end, eventually, free_port, is_listening


class Store:
    """A context manager. `stop` and `start` in between make an outage."""

    url: str
    stop_signal: int

    def __init__(self) -> None:
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="bellpost-store-"))
        self.spawning: dict[str, Any] = {"cwd": self.folder, "stdout": subprocess.DEVNULL}

    def command(self) -> list[str]:
        raise NotImplementedError

    def is_ready(self) -> bool:
        return is_listening(self.port)

    def start(self) -> None:
        self.process = subprocess.Popen(self.command(), stderr=subprocess.STDOUT, **self.spawning)
        eventually(self.is_ready, type(self).__name__)

    def stop(self, how: int | None = None) -> None:
        end(self.process, how or self.stop_signal)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)


class Redis(Store):
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        if not shutil.which("redis-server"):
            raise NotInstalled("Redis is not installed (redis-server is not on PATH).")
        super().__init__()
        self.url = f"redis://{HOST}:{self.port}/0"

    def command(self) -> list[str]:
        return ["redis-server", "--bind", HOST, "--port", str(self.port), "--save", ""]


class Postgres(Store):
    stop_signal = signal.SIGINT

    def __init__(self) -> None:
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        if not (initdb := debian[-1] if debian else shutil.which("initdb")):
            raise NotInstalled("PostgreSQL is not installed (initdb is not on PATH).")
        super().__init__()
        self.programs = Path(initdb).resolve().parent
        self.url = f"postgres://bellpost@{HOST}:{self.port}/postgres"
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            shutil.chown(self.folder, "nobody")
            self.spawning["user"] = "nobody"
        options = ["--username=bellpost", "--auth=trust", "--encoding=UTF8", "--locale=C"]
        subprocess.run([initdb, *options, "--no-sync", "data"], check=True, **self.spawning)

    def command(self) -> list[str]:
        address = ["-h", HOST, "-p", str(self.port), "-k", ""]
        return [str(self.programs / "postgres"), "-D", "data", *address]

    def is_ready(self) -> bool:
        probe = [str(self.programs / "pg_isready"), "-q", "-h", HOST, "-p", str(self.port)]
        return subprocess.run([*probe, "-U", "bellpost", "-d", "postgres"]).returncode == 0


class PgBouncer(Store):
    stop_signal = signal.SIGKILL

    def __init__(self, postgres: Postgres, mode: str) -> None:
        if not (program := shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")):
            raise NotInstalled("PgBouncer is not installed (pgbouncer is not on PATH).")
        super().__init__()
        self.program = program
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\npostgres = host={HOST} port={postgres.port} user=bellpost\n"
            f"[pgbouncer]\nlisten_addr = {HOST}\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = any\npool_mode = {mode}\n"
        )
        if os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self.spawning["user"] = "nobody"

    def command(self) -> list[str]:
        return [self.program, "pgbouncer.ini"]
