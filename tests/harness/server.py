"""`manage.py serve`, run as its users run it."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import Self

from tests.harness.processes import HOST, end, eventually, free_port

MANAGE = [sys.executable, str(Path(__file__).resolve().parents[2] / "manage.py")]
DEAL_SEED = int(os.environ.get("DEAL_SEED", 0))
"""No test may depend on its value."""


def without_settings() -> dict[str, str]:
    """This process's environment, but for what would configure a server."""
    ours = ("BELLPOST_", "DJANGO_", "DATABASE_URL", "REDIS_URL")
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


class Server:
    """A context manager. Keyword arguments are settings, such as `DATABASE_URL`."""

    def __init__(self, folder: Path, **settings: str) -> None:
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.log = folder / "serve.log"
        self.environment = {
            **without_settings(),
            "BELLPOST_DATA_DIR": str(folder / "data"),
            "BELLPOST_RATE_LIMITS": "off",
            **settings,
        }

    def start(self) -> None:
        command = [*MANAGE, "serve", "--port", str(self.port)]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        try:
            eventually(self._is_up, "the server to start")
        except BaseException:
            self.stop()
            raise

    def stop(self) -> int:
        """As Ctrl-C does."""
        return end(self.process, signal.SIGINT)

    def output(self) -> str:
        return self.log.read_text()

    def manage(
        self, *arguments: str, timeout: float | None = None
    ) -> subprocess.CompletedProcess[str]:
        """Run another command with this server's settings."""
        command = [*MANAGE, *arguments]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=timeout
        )

    def _is_up(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.output()}")
        return "Bellpost is running" in self.output()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class SeededServer(Server):
    """Its deals and bots' choices follow from `DEAL_SEED`."""

    def __init__(self, folder: Path, **settings: str) -> None:
        super().__init__(folder, **settings)
        self.environment["DJANGO_SETTINGS_MODULE"] = "tests.harness.seeded_settings"
        self.environment["DEAL_SEED"] = str(DEAL_SEED)
