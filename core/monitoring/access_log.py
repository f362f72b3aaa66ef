"""A line for each request, written in batches.

It does not go through `logging`: a write for each request would make the event loop give up the
GIL to a busy thread, and wait to have it back.
"""

import asyncio
import atexit
import os
import select
import time
from contextlib import suppress

from core.monitoring.logs import line

FLUSH_SECONDS = 0.2
STDERR = 2


class AccessLog:
    def __init__(self, form: str, descriptor: int = STDERR) -> None:
        self.form, self.descriptor = form, descriptor
        self._unwritten = bytearray()
        atexit.register(self.flush)

    def add(self, fields: dict[str, object]) -> None:
        text = line(self.form, time.time(), "info", "bellpost.request", "Request", fields)
        # Up to this size, a write cannot be mixed with that of another process.
        if len(self._unwritten) + len(text) >= select.PIPE_BUF:
            self.flush()
        if not self._unwritten:
            asyncio.get_running_loop().call_later(FLUSH_SECONDS, self.flush)
        self._unwritten += text + b"\n"

    def flush(self) -> None:
        if self._unwritten:
            # A full disk must not fail requests.
            with suppress(OSError):
                os.write(self.descriptor, self._unwritten)
            self._unwritten.clear()
