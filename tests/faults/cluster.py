"""PostgreSQL, Redis, two web processes, two workers and beat, and the ways to break them."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import Self

import psutil
import redis

from tests.faults.sites import DATABASE, REDIS, Fault
from tests.harness.processes import HOST, eventually, family, free_port, frozen, is_listening
from tests.harness.server import MANAGE, Server
from tests.harness.stores import Postgres, Redis, Store

_CELERY = [sys.executable, "-m", "celery", "--app=config.celery"]


class Cluster:
    """A context manager. Bots and mail have one worker each, so neither can hide a stuck one."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.processes: dict[str, subprocess.Popen[bytes]] = {}

    def __enter__(self) -> Self:
        with ExitStack() as running:
            self.postgres = running.enter_context(Postgres())
            self.redis = running.enter_context(Redis())
            stores = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
            self.server = Server(self.folder, BELLPOST_RATE_LIMITS="on", **stores)
            self.ports = [self.server.port, free_port()]
            self.webs = {"web 1": self.ports[0], "web 2": self.ports[1]}
            self.commands = {
                **{name: _web(port) for name, port in self.webs.items()},
                "worker 1": [*_CELERY, "worker", "--queues=steps,bots", "--concurrency=1"],
                "worker 2": [*_CELERY, "worker", "--queues=steps,deliveries", "--pool=solo"],
                "beat": [sys.executable, "-m", "config.celery_process", "beat"],
            }
            self.server.manage("prepare").check_returncode()
            for name in self.commands:
                self._start(name)
                running.callback(self._kill, name)
            self._await_webs()
            self.faults = list(self._faults())
            self._running = running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def ports_up(self, down: set[str]) -> list[int]:
        return [port for name, port in self.webs.items() if name not in down]

    def _faults(self) -> Iterator[Fault]:
        yield Fault("kill both web processes", "web 1+web 2", partial(self._killed, *self.webs))
        for name in self.commands:
            yield Fault(f"kill {name}", name, partial(self._killed, name))
        yield Fault("kill worker 1's child", "worker 1", self._child_killed, keeps_it_down=False)
        for name in ("web 2", "worker 2", "beat"):
            yield Fault(f"freeze {name}", name, partial(self._frozen, name))
        yield Fault("flush Redis", REDIS, self._flushed, keeps_it_down=False)
        yield Fault("restart Redis", REDIS, partial(_stopped, self.redis, signal.SIGTERM))
        yield Fault("kill Redis", REDIS, partial(_stopped, self.redis, signal.SIGKILL))
        yield Fault("freeze Redis", REDIS, lambda: frozen(self.redis.process.pid))
        for how, number in (("", signal.SIGINT), (" in immediate mode", signal.SIGQUIT)):
            restart = partial(_stopped, self.postgres, number)
            yield Fault(f"restart PostgreSQL{how}", DATABASE, restart)
        yield Fault("crash PostgreSQL", DATABASE, self._crashed, keeps_it_down=False)
        yield Fault("freeze PostgreSQL", DATABASE, lambda: frozen(self.postgres.process.pid))

    def _start(self, name: str) -> None:
        with (self.folder / f"{name}.log").open("ab") as log:
            self.processes[name] = subprocess.Popen(
                self.commands[name],
                cwd=Path(MANAGE[1]).parent,
                env=self.server.environment | {"C_FORCE_ROOT": "1"},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            )

    def _kill(self, name: str) -> None:
        if (process := self.processes[name]).poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def _await_webs(self) -> None:
        eventually(lambda: all(map(is_listening, self.ports)), "the web processes")

    @contextmanager
    def _killed(self, *names: str) -> Iterator[None]:
        for name in names:
            if (status := self.processes[name].poll()) is not None:
                raise RuntimeError(f"{name} had stopped by itself, with status {status}.")
            self._kill(name)
        yield
        for name in names:
            self._start(name)
        if self.webs.keys() & names:
            self._await_webs()

    def _frozen(self, name: str) -> object:
        return frozen(self.processes[name].pid)

    @contextmanager
    def _child_killed(self) -> Iterator[None]:
        for child in eventually(lambda: family(self.processes["worker 1"].pid)[1:], "a child"):
            child.kill()
        yield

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


def _web(port: int) -> list[str]:
    uvicorn = [sys.executable, "-m", "uvicorn", "config.asgi:application", "--lifespan=off"]
    return [*uvicorn, f"--host={HOST}", f"--port={port}", "--no-access-log"]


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
