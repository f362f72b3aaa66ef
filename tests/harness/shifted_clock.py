"""A clock for a live server that the harness can set, by writing an offset in seconds to a file."""

import threading
import time
from contextlib import suppress
from pathlib import Path

import time_machine


def follow(file: Path) -> None:
    offset = float(file.read_text())
    traveller = time_machine.travel(time.time() + offset).start()
    # It only begins to tick when it is first read, which would leave a slow start behind.
    time.time()

    def keep_following(offset: float) -> None:
        while True:
            with suppress(OSError, ValueError):
                before, offset = offset, float(file.read_text())
                traveller.shift(offset - before)
            time.sleep(0.1)

    threading.Thread(target=keep_following, args=(offset,), daemon=True).start()
