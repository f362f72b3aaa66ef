"""Sending on a thread for each busy target, so that a slow receiver holds up only itself.

All database work is handed to one more thread: however many senders are waiting on the
network, they hold one connection between them and no lock. That thread serves accounts in turn,
and so does a target that accounts share, such as mail.
"""

import logging
import threading
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from django.db import connection

from accounts.delivery import queue
from accounts.delivery.messages import Send
from accounts.delivery.push.devices import DEVICES_PER_ACCOUNT
from accounts.delivery.queue import Target
from accounts.delivery.webhooks import WEBHOOKS_PER_ACCOUNT
from accounts.models import Delivery
from accounts.models.devices import EVERY_DEVICE
from core.db.failures import DATABASE_FAILURES

logger = logging.getLogger(__name__)

MOST_TARGETS_AT_ONCE = 500
MOST_TARGETS_OF_AN_ACCOUNT = WEBHOOKS_PER_ACCOUNT + DEVICES_PER_ACCOUNT
"""At once. It may have more, since the webhook of a match that has ended counts toward no limit."""
ACCOUNTS_IN_A_ROUND = 100
_SHARED = (None, EVERY_DEVICE)

T = TypeVar("T")

_database_thread = ThreadPoolExecutor(1, thread_name_prefix="deliveries")
_busy: dict[Target, int | None] = {}
"""Each with the id of its owner, or None if it is shared."""
_turns: WeakValueDictionary[object, threading.Semaphore] = WeakValueDictionary()
"""By account, or by target if it is shared."""


def dispatch() -> None:
    """Start on the targets that have something due. It returns without waiting for them."""
    _on_database_thread(_start_targets)


def _start_targets() -> None:
    """Free threads go first to the accounts that hold the fewest."""
    busy = _busy.copy()
    held = Counter(busy.values())
    waiting: list[tuple[int, Target, int]] = []
    for target, owner in queue.due_targets().items():
        if target in busy:
            continue
        if target in _SHARED:
            _start(target, None)
        elif held[owner] < MOST_TARGETS_OF_AN_ACCOUNT:
            waiting.append((held[owner], target, owner))
            held[owner] += 1
    waiting.sort(key=lambda entry: entry[0])
    for _, target, owner in waiting[: max(0, MOST_TARGETS_AT_ONCE - len(_busy))]:
        _start(target, owner)


def _start(target: Target, owner: int | None) -> None:
    turn = _turns.setdefault(target if owner is None else owner, threading.Semaphore())
    threading.Thread(
        target=_send_all, args=(target, turn), name=f"target {target}", daemon=True
    ).start()
    _busy[target] = owner


def _send_all(target: Target, turn: threading.Semaphore) -> None:
    served: set[int] = set()
    try:
        while True:
            with turn:
                taken = _on_database_thread(_take_or_stop, target, served)
            if taken is None:
                return
            delivery, send = taken
            if target in _SHARED:
                if delivery.user_id in served or len(served) >= ACCOUNTS_IN_A_ROUND:
                    served.clear()
                served.add(delivery.user_id)
            if send:
                outcome = send()
                with turn:
                    _on_database_thread(queue.record_attempt, delivery, outcome)
    except DATABASE_FAILURES as error:
        logger.warning("Deliveries wait for the database: %s", error)
        _busy.pop(target, None)
    except Exception:
        logger.exception("A delivery failed, and will be tried again")
        _busy.pop(target, None)


def _take_or_stop(target: Target, served: set[int]) -> tuple[Delivery, Send | None] | None:
    # In one step, or the `deliver` task could find the target busy just as its thread was leaving.
    if (taken := queue.take(target, served)) is None:
        _busy.pop(target, None)
    return taken


def _on_database_thread(job: Callable[..., T], *arguments: Any) -> T:
    def run() -> T:
        try:
            return job(*arguments)
        except DATABASE_FAILURES:
            connection.close()
            raise

    return _database_thread.submit(run).result()
