"""What a way to run Bellpost offers the harness."""

import re
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from tests.harness.server import Server

DATABASE, REDIS = "database", "redis"

_ALARMS = re.compile(r".*(is set aside|A request failed|raised unexpected|bot failed).*")


@dataclass(frozen=True)
class Fault:
    """It begins on entering `during()`, and is mended on leaving. Each part has one at a time."""

    name: str
    part: str
    during: Callable[[], AbstractContextManager[object]]
    keeps_it_down: bool = True


class Site(Protocol):
    server: Server
    """Its settings, and the first web process's address."""
    ports: Sequence[int]
    faults: Sequence[Fault]
    """Those of one round begin in this order, and are mended in reverse."""

    def ports_up(self, down: set[str]) -> list[int]: ...


def logs_in(folder: Path) -> str:
    return "\n".join(log.read_text(errors="replace") for log in sorted(folder.glob("*.log")))


def alarms_in(folder: Path) -> list[str]:
    """Failures that the server kept to itself."""
    return [
        found[0][:300] for line in logs_in(folder).splitlines() if (found := _ALARMS.match(line))
    ]
