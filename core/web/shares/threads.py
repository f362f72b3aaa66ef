"""The request threads, and the semaphores at which each caller waits for them.

A caller has only a few calls in the pool's queue at once, so that queue serves callers in turn.
"""

import asyncio
import math
import sys
from asyncio import sleep
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext
from contextvars import copy_context
from time import monotonic
from typing import TypeVar
from weakref import WeakValueDictionary

from django.conf import settings

from core.api.errors import Throttled, Unavailable
from core.web.shares import callers
from core.web.shares.costs import with_cost

T = TypeVar("T")

FREE_SHARE = 0.1
FREE_SECONDS = 0.5
"""A caller is heavy once it has used this much CPU time beyond that share of the process."""
CHEAP_SECONDS = 0.008
CHEAP_REST_FACTOR = 4
REST_FACTOR = 20
LONGEST_REST_SECONDS = 1.0
"""A heavy caller whose call ran beside another's rests for a multiple of its cost, which is greater
for the part above cheap. Even cheap calls, back to back, would hold the GIL or SQLite's lock."""
SWITCH_SECONDS = 0.0002
"""Python's usual 5 ms is what a thread waits for the GIL, after each query, beside a busy one."""
MOST_WAITING = 500
MOST_WAITING_SECONDS = 10
"""Of work in a caller's queue, judged by what its last calls cost."""
LONGEST_WAIT_SECONDS = 15
LOCK_SECONDS = 5
"""The longest wait for a match, here and again in PostgreSQL. Threads are few."""
_PRUNING_SECONDS = 60
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()


class _Queue:
    """One caller's moves, or its other calls."""

    def __init__(self, threads: int) -> None:
        self.threads, self.while_heavy = asyncio.Semaphore(threads), asyncio.Lock()
        self.rests_until = 0.0
        self._waiting: list[asyncio.Timeout] = []
        self._seconds_each = 0.0

    @asynccontextmanager
    async def limiting_wait(self) -> AsyncIterator[None]:
        if len(self._waiting) >= self._room:
            raise self._refusal()
        try:
            async with asyncio.timeout(LONGEST_WAIT_SECONDS) as timeout:
                self._waiting.append(timeout)
                try:
                    yield
                finally:
                    self._waiting.remove(timeout)
        except TimeoutError:
            raise self._refusal() from None

    def note(self, cost: float, *, must_rest: bool) -> None:
        """Calls that came together, before their cost was known, are refused as soon as it is."""
        cheap, rest = min(cost, CHEAP_SECONDS), 0.0
        if must_rest:
            rest = CHEAP_REST_FACTOR * cheap + REST_FACTOR * (cost - cheap)
            rest = min(rest, LONGEST_REST_SECONDS)
            self.rests_until = monotonic() + rest
        self._seconds_each += (cost + rest - self._seconds_each) / 8
        for timeout in self._waiting[self._room :]:
            if not timeout.expired():
                timeout.reschedule(0)

    @property
    def _room(self) -> int:
        return min(MOST_WAITING, math.ceil(MOST_WAITING_SECONDS / (self._seconds_each + 1e-9)))

    def _refusal(self) -> Throttled:
        wait = 1 + int(min(len(self._waiting) * self._seconds_each, MOST_WAITING_SECONDS) / 2)
        detail = f"You have too many calls waiting. Nothing was done. Try again in {wait} s."
        return Throttled(detail, wait, "too_many_calls")


class _Share:
    def __init__(self, threads: int) -> None:
        self.moves, self.calls = _Queue(threads), _Queue(threads)
        self.under_way = self.begun = self.ended = 0
        self.paid_at = 0.0
        """When its free share will have covered all that it has used."""

    @property
    def is_heavy(self) -> bool:
        return self.paid_at - monotonic() > FREE_SECONDS / FREE_SHARE

    def charge(self, cost: float) -> None:
        now = monotonic()
        owed = max(0, self.paid_at - now) + cost / FREE_SHARE
        self.paid_at = now + min(owed, 2 * FREE_SECONDS / FREE_SHARE)


class SharedThreads:
    def __init__(self, threads: int) -> None:
        self._pool = ThreadPoolExecutor(threads, "request")
        self._threads_each = max(2, threads // 4)
        self._for_heavy = asyncio.Semaphore(max(1, threads // 2))
        # However many listeners wake together, some threads are left for moves.
        self._for_continuing = asyncio.Semaphore(max(1, threads // 4))
        self._shares: dict[str, _Share] = {}
        self._match_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._begun = self._ended = self._heavy_calls = 0
        self._pruned_at = monotonic()

    async def run(self, scope: callers.Scope, job: Callable[[], T], *, is_move: bool) -> T:
        """A new request. It raises `Throttled`, having done nothing, if too many are waiting."""
        while True:
            caller = callers.caller_of(scope)
            async with self._turn(caller, move=scope["path"] if is_move else "") as (share, queue):
                # While it waited, an earlier call may have shown whose its token is.
                if caller.startswith("account:") or callers.caller_of(scope) == caller:
                    result = await self._on_thread(share, queue, job)
                    callers.remember(scope)
                    return result

    async def carry_on(self, caller: str, job: Callable[[], T]) -> T:
        """More work for a request that is open: a stream's next read, or a download's next part."""
        async with self._turn(caller, is_new=False) as (share, queue):
            return await self._on_thread(share, queue, job)

    def under_way(self, caller: str) -> int:
        return self._shares[caller].under_way if caller in self._shares else 0

    @asynccontextmanager
    async def _turn(
        self, caller: str, *, move: str = "", is_new: bool = True
    ) -> AsyncIterator[tuple[_Share, _Queue]]:
        share = self._share_of(caller)
        queue = share.moves if move else share.calls
        is_limited = is_new and settings.RATE_LIMITS
        share.under_way += 1
        try:
            async with AsyncExitStack() as held:
                async with queue.limiting_wait() if is_limited else nullcontext():
                    if move:
                        await held.enter_async_context(self._one_at_a_time(caller + move))
                    await self._wait(held, share, queue)
                if not is_new:
                    await held.enter_async_context(self._for_continuing)
                yield share, queue
        finally:
            share.under_way -= 1

    @asynccontextmanager
    async def _one_at_a_time(self, seat: str) -> AsyncIterator[None]:
        """However often a player sends a move to a match that is locked, it takes up one thread."""
        lock = self._match_locks.setdefault(seat, asyncio.Lock())
        try:
            async with asyncio.timeout(LOCK_SECONDS):
                await lock.acquire()
        except TimeoutError:
            raise Unavailable("unavailable", "The match is held up. Try again shortly.") from None
        try:
            yield
        finally:
            lock.release()

    async def _wait(self, held: AsyncExitStack, share: _Share, queue: _Queue) -> None:
        await held.enter_async_context(queue.threads)
        if share.is_heavy:
            await held.enter_async_context(queue.while_heavy)
            if (rest := queue.rests_until - monotonic()) > 0:
                await sleep(rest)
            if queue is share.calls:
                await held.enter_async_context(self._for_heavy)
            held.enter_context(self._switching_often())

    @contextmanager
    def _switching_often(self) -> Iterator[None]:
        """Only while a heavy caller's call runs, since otherwise it would only cost time."""
        self._heavy_calls += 1
        sys.setswitchinterval(SWITCH_SECONDS)
        try:
            yield
        finally:
            self._heavy_calls -= 1
            if not self._heavy_calls:
                sys.setswitchinterval(_USUAL_SWITCH_SECONDS)

    async def _on_thread(self, share: _Share, queue: _Queue, job: Callable[[], T]) -> T:
        others_ended = self._ended - share.ended
        self._begun, share.begun = self._begun + 1, share.begun + 1
        try:
            result, cost = await asyncio.get_running_loop().run_in_executor(
                self._pool, copy_context().run, lambda: with_cost(job)
            )
        finally:
            self._ended, share.ended = self._ended + 1, share.ended + 1
        share.charge(cost)
        was_in_the_way = self._begun - share.begun > others_ended
        queue.note(cost, must_rest=was_in_the_way and share.is_heavy)
        return result

    def _share_of(self, caller: str) -> _Share:
        if caller not in self._shares:
            if (now := monotonic()) - self._pruned_at > _PRUNING_SECONDS:
                self._pruned_at = now
                self._shares = {
                    name: share
                    for name, share in self._shares.items()
                    if share.under_way or share.paid_at > now
                }
            self._shares[caller] = _Share(self._threads_each)
        return self._shares[caller]
