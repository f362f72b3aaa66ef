"""How far a simulation has got."""

import time
from collections.abc import Callable, Sequence
from datetime import timedelta

TERMINAL_SECONDS = 0.2
FILE_SECONDS = 15


class Progress:
    """On a terminal it rewrites one line. Anywhere else it adds a line now and then."""

    def __init__(self, total: int, write: Callable[[str], object], *, terminal: bool) -> None:
        self.total, self.write, self.terminal = total, write, terminal
        self.began = self.shown = time.monotonic()

    def show(self, done: int, wins: Sequence[int]) -> None:
        now = time.monotonic()
        if now - self.shown < (TERMINAL_SECONDS if self.terminal else FILE_SECONDS):
            return
        self.shown = now
        left = timedelta(seconds=round((now - self.began) / done * (self.total - done)))
        score = ":".join(map(str, wins))
        line = f"{done:,} of {self.total:,} matches, won {score}, about {left} left"
        self.clear()
        self.write(line if self.terminal else f"{line}\n")

    def clear(self) -> None:
        if self.terminal:
            self.write("\r\x1b[K")
