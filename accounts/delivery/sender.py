"""Sending on a thread for each busy target, so that a slow receiver holds up only itself.

All database work is handed to one more thread: however many senders are waiting on the
network, they hold one connection between them and no lock.
"""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import connection

from accounts.delivery import queue
from accounts.delivery.messages import Send
from accounts.delivery.queue import Target
from accounts.models import Delivery
from accounts.models.devices import EVERY_DEVICE
from core.db.failures import DATABASE_FAILURES

logger = logging.getLogger(__name__)

MOST_TARGETS_AT_ONCE = 500

T = TypeVar("T")

_database_thread = ThreadPoolExecutor(1, thread_name_prefix="deliveries")
_busy: set[Target] = set()


def dispatch() -> None:
    """Start on every target that has something due. It returns without waiting for them."""
    _on_database_thread(_start_targets)


def _start_targets() -> None:
    for target in queue.due_targets():
        is_shared = target in (None, EVERY_DEVICE)
        if target not in _busy and (is_shared or len(_busy) < MOST_TARGETS_AT_ONCE):
            threading.Thread(
                target=_send_all, args=(target,), name=f"target {target}", daemon=True
            ).start()
            _busy.add(target)


def _send_all(target: Target) -> None:
    try:
        while taken := _on_database_thread(_take_or_stop, target):
            delivery, send = taken
            if send:
                _on_database_thread(queue.record_attempt, delivery, send())
    except DATABASE_FAILURES as error:
        logger.warning("Deliveries wait for the database: %s", error)
        _busy.discard(target)
    except Exception:
        logger.exception("A delivery failed, and will be tried again")
        _busy.discard(target)


def _take_or_stop(target: Target) -> tuple[Delivery, Send | None] | None:
    # In one step, or the `deliver` task could find the target busy just as its thread was leaving.
    if (taken := queue.take(target)) is None:
        _busy.discard(target)
    return taken


def _on_database_thread(job: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        try:
            return job(*arguments)
        except DATABASE_FAILURES:
            connection.close()
            raise

    return _database_thread.submit(run).result()
