"""Starting programs and waiting for them."""

import socket
import subprocess
import time
from collections.abc import Callable
from typing import TypeVar

HOST = "127.0.0.1"

T = TypeVar("T")


class NotInstalled(Exception):
    pass


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def eventually(check: Callable[[], T | None], what: str, seconds: float = 90) -> T:
    """The first true value that `check` gives."""
    deadline = time.monotonic() + seconds
    while not (value := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def end(process: subprocess.Popen[bytes], signal: int) -> int:
    process.send_signal(signal)
    try:
        return process.wait(30)
    except subprocess.TimeoutExpired:
        process.kill()
        raise
