"""What the commands that start long-running processes share."""

import logging
import logging.config
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import NoReturn

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand
from django.db import DatabaseError, connection

from core.db.poolers import shares_sessions
from core.process import supervisor

logger = logging.getLogger("bellpost.supervisor")

MOST_PROCESSES = 64
SHARED_SESSIONS = (
    "DATABASE_URL leads to a pooler in transaction mode. Use session mode, or PostgreSQL itself."
)


class ProcessCommand(BaseCommand):
    """`config.cli` runs these without loading the apps, which each process loads for itself."""

    requires_system_checks = []

    def launch(self, name: str, commands: list[list[str]], url: str = "") -> None:
        """`url` answers once the processes have started."""
        _require_shared_state()
        logging.config.dictConfig(settings.LOGGING)
        if problem := database_problem():
            # To give up would turn a short outage into one that lasts until someone notices.
            logger.error("%s. The %s will keep trying", problem, name)
        if len(commands) == 1:
            replace_process(commands[0])
        _export_python_path()
        wanted = {f"{name} {number}": command for number, command in enumerate(commands, 1)}
        supervisor.supervise(wanted, url, report=logger.error)


def add_processes(parser: ArgumentParser) -> None:
    parser.add_argument("--processes", type=_count, default=1, help="default: %(default)s")


def replace_process(command: list[str]) -> NoReturn:
    """Replacing this process gives back the memory that it took."""
    _export_python_path()
    sys.stdout.flush()
    os.execv(command[0], command)


def refuse_shared_sessions() -> None:
    if shares_sessions():
        raise ImproperlyConfigured(SHARED_SESSIONS)


def database_problem() -> str | None:
    """What may pass by itself. It raises at what will not."""
    try:
        connection.ensure_connection()
        refuse_shared_sessions()
    except DatabaseError as error:
        reason = str(error).strip().partition("\n")[0].rstrip(".")
        setting = (
            "DATABASE_URL" if "DATABASE_URL" in settings.GIVEN_VARIABLES else "BELLPOST_DATA_DIR"
        )
        return f"Cannot reach the database (see {setting}): {reason}"
    connection.close()
    return None


def _export_python_path() -> None:
    if settings.IN_CHECKOUT:
        paths = filter(None, (str(settings.BASE_DIR), os.environ.get("PYTHONPATH")))
        os.environ["PYTHONPATH"] = os.pathsep.join(paths)


def _require_shared_state() -> None:
    """The defaults are files in the data folder, which processes on PostgreSQL need not share."""
    for name in ("BELLPOST_SECRET_KEY", "REDIS_URL"):
        if "DATABASE_URL" in settings.GIVEN_VARIABLES and name not in settings.GIVEN_VARIABLES:
            raise ImproperlyConfigured(f"{name} must be set, the same for every process.")


def _count(text: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= MOST_PROCESSES:
        raise ArgumentTypeError(f"must be from 1 to {MOST_PROCESSES}, not {text!r}")
    return int(text)
