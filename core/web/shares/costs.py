"""What a call costs the other calls of its process: the CPU time for which it holds the GIL."""

import threading
import time
from collections.abc import Callable
from typing import TypeVar

from django.contrib.auth import hashers

T = TypeVar("T")


class _Uncounted(threading.local):
    seconds = 0.0


_uncounted = _Uncounted()


def with_cost(job: Callable[[], T]) -> tuple[T, float]:
    _uncounted.seconds, began = 0.0, time.thread_time()
    return job(), time.thread_time() - began - _uncounted.seconds


class PBKDF2PasswordHasher(hashers.PBKDF2PasswordHasher):
    """Django's own. It runs without the GIL, so a club that signs up from one room pays nothing."""

    def encode(self, password: str, salt: str, iterations: int | None = None) -> str:
        began = time.thread_time()
        encoded = super().encode(password, salt, iterations)
        _uncounted.seconds += time.thread_time() - began
        return encoded
