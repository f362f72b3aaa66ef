"""PostgreSQL, Redis, two web processes, workers and beat, and the ways to break them."""

import os
import signal
import subprocess
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Self

import psutil
import psycopg
import redis

from core.process import supervisor
from tests.faults.shared_faults import DISK_MEGABYTES, clock_setting, shared_faults
from tests.faults.sites import DATABASE, REDIS, Fault
from tests.harness.disks import SmallDisk
from tests.harness.processes import HOST, eventually, free_port, frozen, is_listening
from tests.harness.relay import Relay
from tests.harness.server import MANAGE, SeededServer
from tests.harness.stores import Postgres, Redis, Store


class Cluster:
    """A context manager. Two step workers race each other for every sweep's matches."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        with ExitStack() as running:
            self.disk = running.enter_context(SmallDisk(DISK_MEGABYTES))
            self.postgres = running.enter_context(Postgres())
            self.redis = running.enter_context(Redis())
            self.networks = {
                store: running.enter_context(Relay(store.port))
                for store in (self.postgres, self.redis)
            }
            self._put_tables_on_the_disk()
            database, broker = (relay.port for relay in self.networks.values())
            self.server = SeededServer(
                self.folder,
                BELLPOST_RATE_LIMITS="on",
                DATABASE_URL=f"postgres://bellpost@{HOST}:{database}/bellpost",
                REDIS_URL=f"redis://{HOST}:{broker}/0",
                **clock_setting(self.folder),
            )
            self.ports = [self.server.port, free_port()]
            self.webs = {"web 1": self.ports[0], "web 2": self.ports[1]}
            self.commands = {
                **{name: supervisor.web(HOST, port) for name, port in self.webs.items()},
                "step worker 1": supervisor.worker("steps"),
                "step worker 2": supervisor.worker("steps"),
                "the bot worker": supervisor.worker("bots"),
                "the delivery worker": supervisor.worker("deliveries"),
                "beat": supervisor.BEAT,
            }
            self.server.manage("prepare").check_returncode()
            for name in self.commands:
                self._start(name)
                running.callback(self._kill, name)
            self._await_webs(*self.webs)
            self.faults = list(self._faults())
            self._running = running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def ports_up(self, down: set[str]) -> list[int]:
        return [port for name, port in self.webs.items() if name not in down]

    def _put_tables_on_the_disk(self) -> None:
        """The write-ahead log stays where there is room, or PostgreSQL would simply stop."""
        with psycopg.connect(self.postgres.url, autocommit=True) as database:
            database.execute(f"CREATE TABLESPACE small LOCATION '{self.disk.folder_for('nobody')}'")
            database.execute("CREATE DATABASE bellpost TABLESPACE small")

    def _faults(self) -> Iterator[Fault]:
        yield from shared_faults(self.server, self.disk, "+".join([*self.webs, DATABASE]))
        yield Fault("kill both web processes", "web 1+web 2", partial(self._killed, *self.webs))
        for name in self.commands:
            yield Fault(f"kill {name}", name, partial(self._killed, name))
        for name in ("web 2", "step worker 2", "beat"):
            yield Fault(f"freeze {name}", name, partial(self._frozen, name))
        yield Fault("flush Redis", REDIS, self._flushed, keeps_it_down=False)
        yield Fault("restart Redis", REDIS, partial(_stopped, self.redis, signal.SIGTERM))
        yield Fault("kill Redis", REDIS, partial(_stopped, self.redis, signal.SIGKILL))
        yield Fault("freeze Redis", REDIS, lambda: frozen(self.redis.process.pid))
        yield Fault("split Redis off", REDIS, self.networks[self.redis].split)
        yield Fault("split PostgreSQL off", DATABASE, self.networks[self.postgres].split)
        for how, number in (("", signal.SIGINT), (" in immediate mode", signal.SIGQUIT)):
            restart = partial(_stopped, self.postgres, number)
            yield Fault(f"restart PostgreSQL{how}", DATABASE, restart)
        yield Fault("crash PostgreSQL", DATABASE, self._crashed, keeps_it_down=False)
        yield Fault("freeze PostgreSQL", DATABASE, lambda: frozen(self.postgres.process.pid))

    def _start(self, name: str) -> None:
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(
                self.commands[name],
                env=self.server.environment | {"PYTHONPATH": str(Path(MANAGE[1]).parent)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def _kill(self, name: str) -> None:
        if (process := self.processes[name]).poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def _await_webs(self, *names: str) -> None:
        ports = [port for name, port in self.webs.items() if name in names]
        eventually(lambda: all(map(is_listening, ports)), "the web processes")

    @contextmanager
    def _killed(self, *names: str) -> Iterator[None]:
        for name in names:
            if (status := self.processes[name].poll()) is not None:
                raise RuntimeError(f"{name} had stopped by itself, with status {status}.")
            self._kill(name)
        yield
        for name in names:
            self._start(name)
        self._await_webs(*names)

    def _frozen(self, name: str) -> AbstractContextManager[None]:
        return frozen(self.processes[name].pid)

    @contextmanager
    def _flushed(self) -> Iterator[None]:
        with redis.Redis(HOST, self.redis.port) as client:
            client.flushall()
        yield

    @contextmanager
    def _crashed(self) -> Iterator[None]:
        """Losing its log writer makes PostgreSQL drop every session and recover from the log."""
        children = psutil.Process(self.postgres.process.pid).children()
        next(child for child in children if _is_log_writer(child)).kill()
        yield
        eventually(self.postgres.is_ready, "PostgreSQL to recover")


def _is_log_writer(process: psutil.Process) -> bool:
    try:
        return "walwriter" in " ".join(process.cmdline())
    except psutil.NoSuchProcess:
        return False


@contextmanager
def _stopped(store: Store, number: int) -> Iterator[None]:
    store.stop(number)
    yield
    store.start()
