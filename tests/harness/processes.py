"""Starting programs and waiting for them."""

import socket
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

import psutil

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


def family(pid: int) -> list[psutil.Process]:
    """The process, and then all that it has started."""
    parent = psutil.Process(pid)
    return [parent, *parent.children(recursive=True)]


def has_ended(process: psutil.Process) -> bool:
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def frozen(pid: int) -> Iterator[None]:
    """The process and its children hang, with their connections open."""
    psutil.Process(pid).suspend()
    stopped = family(pid)
    try:
        for process in stopped[1:]:
            with suppress(psutil.NoSuchProcess):
                process.suspend()
        yield
    finally:
        for process in stopped:
            with suppress(psutil.NoSuchProcess):
                process.resume()


def end(process: subprocess.Popen[bytes], signal: int) -> int:
    process.send_signal(signal)
    try:
        return process.wait(30)
    except subprocess.TimeoutExpired:
        process.kill()
        raise
