"""`serve` on SQLite and the embedded broker, and the ways to break it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Self

import psutil

from tests.faults.shared_faults import DISK_MEGABYTES, clock_setting, shared_faults
from tests.faults.sites import DATABASE, Fault
from tests.harness.disks import SmallDisk
from tests.harness.processes import eventually, family, frozen, has_ended
from tests.harness.server import SeededServer

_CHILDREN = {
    "web": "core.process.web_process",
    "the step worker": "--queues=steps",
    "the bot worker": "--queues=bots",
    "the delivery worker": "--queues=deliveries",
    "beat": "beat",
}
_EVERYTHING = "+".join([*_CHILDREN, DATABASE])


class Embedded:
    """A context manager. Its supervisor, not the harness, restarts the children."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._runs = folder, count(1)

    def __enter__(self) -> Self:
        with ExitStack() as running:
            self.disk = running.enter_context(SmallDisk(DISK_MEGABYTES))
            self._data = self.disk.folder / "data"
            self.server = SeededServer(
                self.folder,
                BELLPOST_RATE_LIMITS="on",
                BELLPOST_DATA_DIR=str(self._data),
                **clock_setting(self.folder),
            )
            self.ports, self.faults = [self.server.port], list(self._faults())
            running.enter_context(self.server)
            self._running = running.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._running.close()

    def ports_up(self, down: set[str]) -> list[int]:
        return [] if "web" in down else self.ports

    def _faults(self) -> Iterator[Fault]:
        # First, since even deleting needs room on the disk.
        yield Fault("empty the broker", "broker", self._broker_emptied, keeps_it_down=False)
        yield from shared_faults(self.server, self.disk, f"web+{DATABASE}")
        yield Fault("kill the supervisor", _EVERYTHING, self._supervisor_killed)
        for name in _CHILDREN:
            yield Fault(f"kill {name}", name, partial(self._killed, name), keeps_it_down=False)
        yield Fault("lock the broker", "broker", partial(self._locked, "broker.sqlite3"))
        yield Fault("lock SQLite", DATABASE, partial(self._locked, "bellpost.sqlite3"))
        # Last, since a frozen process may be holding one of those locks.
        for name in ("web", "beat"):
            yield Fault(f"freeze {name}", name, lambda name=name: frozen(self._child(name).pid))

    def _child(self, name: str) -> psutil.Process:
        def find() -> psutil.Process | None:
            for child in family(self.server.process.pid)[1:]:
                with suppress(psutil.NoSuchProcess):
                    if _CHILDREN[name] in child.cmdline():
                        return child
            return None

        return eventually(find, f"the supervisor to start {name}")

    @contextmanager
    def _killed(self, name: str) -> Iterator[None]:
        self._child(name).kill()
        yield

    @contextmanager
    def _supervisor_killed(self) -> Iterator[None]:
        _, *children = family(self.server.process.pid)
        self.server.process.kill()
        self.server.process.wait()
        try:
            eventually(lambda: all(map(has_ended, children)), "the orphans to end", 5)
        finally:
            for child in children:
                with suppress(psutil.NoSuchProcess):
                    child.kill()
        yield
        self.server.log.rename(self.server.log.with_name(f"serve-{next(self._runs)}.log"))
        self.server.start()

    @contextmanager
    def _broker_emptied(self) -> Iterator[None]:
        with closing(self._open("broker.sqlite3")) as broker:
            broker.execute("DELETE FROM messages")
        yield

    @contextmanager
    def _locked(self, file: str) -> Iterator[None]:
        with closing(self._open(file)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield

    def _open(self, file: str) -> sqlite3.Connection:
        return sqlite3.connect(self._data / file, isolation_level=None, timeout=60)
