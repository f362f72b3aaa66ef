"""Many transactions in a row, without shutting other writers out. Not for use inside one."""

from collections.abc import Iterable, Iterator
from time import monotonic, sleep
from typing import TypeVar

from django.db import connection

T = TypeVar("T")

PAUSE_FACTOR = 3
LONGEST_PAUSE_SECONDS = 0.1


def paced(items: Iterable[T]) -> Iterator[T]:
    """SQLite's writers poll for its one lock, so it is left free after the work on each item."""
    for item in items:
        began = monotonic()
        yield item
        if connection.vendor == "sqlite":
            sleep(min(PAUSE_FACTOR * (monotonic() - began), LONGEST_PAUSE_SECONDS))
