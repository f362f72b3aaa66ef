"""Keeps the processes of `manage.py serve` running, and stops them together.

It imports only the standard library, so that it costs almost no memory.
"""

import ctypes
import http.client
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial

HOST = "127.0.0.1"
GRACE_SECONDS = 8
RESTART_SECONDS = 1
_HAS_PRCTL = sys.platform == "linux"
_PR_SET_PDEATHSIG = 1
_UNTIL_STDIN_CLOSES = 'exec 3<&0 </dev/null; (read -r _ <&3; kill -s KILL 0) & exec "$@" 3<&-'


def commands(port: int) -> dict[str, list[str]]:
    celery = [sys.executable, "-m", "config.celery_process"]
    web = [sys.executable, "-m", "uvicorn", "config.asgi:application", "--lifespan=off"]
    web.append("--http=config.http_protocol:Protocol")
    quiet = ["--log-level=warning", "--no-access-log", "--timeout-graceful-shutdown=3"]
    return {
        "web server": [*web, f"--host={HOST}", f"--port={port}", "--no-proxy-headers", *quiet],
        "step worker": [*celery, "worker", "--queues=steps"],
        "bot worker": [*celery, "worker", "--queues=bots"],
        "delivery worker": [*celery, "worker", "--queues=deliveries"],
        "beat": [*celery, "beat"],
    }


def supervise(port: int) -> None:
    stopping = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    wanted = commands(port)
    children = {name: _start(command) for name, command in wanted.items()}
    announced = False
    try:
        while not stopping.wait(RESTART_SECONDS if announced else 0.2):
            for name, child in children.items():
                if (status := child.poll()) is not None:
                    if not announced:
                        sys.exit(f"The {name} could not start (exit status {status}).")
                    print(f"The {name} stopped (exit status {status}); restarting.", flush=True)
                    children[name] = _start(wanted[name])
            if not announced and _answers(port):
                announced = True
                print(_welcome(port), flush=True)
    finally:
        _stop(list(children.values()))


def _start(command: list[str]) -> subprocess.Popen[bytes]:
    """The child dies with us, even if we are killed. It is not asked, since it might linger."""
    if not _HAS_PRCTL:
        watched = ["sh", "-c", _UNTIL_STDIN_CLOSES, "sh", *command]
        return subprocess.Popen(watched, stdin=subprocess.PIPE, start_new_session=True)
    end_with_us = partial(_end_with, os.getpid())
    # A session of its own keeps Ctrl-C from reaching a child before we ask it to stop.
    return subprocess.Popen(
        command, stdin=subprocess.DEVNULL, start_new_session=True, preexec_fn=end_with_us
    )


def _end_with(parent: int) -> None:
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        os._exit(1)


def _stop(children: list[subprocess.Popen[bytes]]) -> None:
    for child in children:
        child.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        try:
            child.wait(max(0, deadline - time.monotonic()))
        except subprocess.TimeoutExpired:
            os.killpg(child.pid, signal.SIGKILL)
            child.wait()


def _answers(port: int) -> bool:
    connection = http.client.HTTPConnection(HOST, port, timeout=1)
    try:
        connection.request("GET", "/healthz")
        connection.getresponse()
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
    return True


def _welcome(port: int) -> str:
    base = f"http://{HOST}:{port}"
    return (
        "Bellpost is running. Ctrl-C stops it.\n"
        f"  Play       {base}/\n"
        f"  API        {base}/api/v1/\n"
        f"  Reference  {base}/api/v1/docs/\n"
        f"  Admin      {base}/admin/"
    )


if __name__ == "__main__":
    supervise(int(sys.argv[1]))
