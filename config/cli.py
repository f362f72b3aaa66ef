"""The command line: `bellpost`, or `manage.py` in a checkout."""

import os
import sys
from importlib import import_module

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line, load_command_class
from django.db import DatabaseError

from config import VERSION
from core.process.launching import database_problem
from core.process.ports import PortError

_SERVICES = ("web", "worker", "beat")
_WITHOUT_APPS = (*_SERVICES, "health")


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    command = sys.argv[1] if sys.argv[1:] else "help"
    try:
        _run(command)
    except (ImproperlyConfigured, PortError) as error:
        if command == "receive_mail":
            # With any other status the mail server would bounce the mail, and the move be lost.
            print(error, file=sys.stderr)
            sys.exit(os.EX_TEMPFAIL)
        sys.exit(str(error))
    except DatabaseError:
        if problem := database_problem():
            sys.exit(f"{problem}.")
        raise


def _run(command: str) -> None:
    if command in ("version", "--version"):
        print(VERSION)
        return
    if command in _SERVICES:
        _default("BELLPOST_LOG_FORMAT", "json")
        _default("BELLPOST_LOG_LEVEL", "info")
    # Django would put a bad setting aside, and report that there is no such command.
    import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    if command in _WITHOUT_APPS:
        load_command_class("core", command).run_from_argv(sys.argv)
    else:
        execute_from_command_line(sys.argv)


def _default(name: str, value: str) -> None:
    os.environ[name] = os.environ.get(name, "").strip() or value
