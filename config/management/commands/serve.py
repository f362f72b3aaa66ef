import os
import socket
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connections

from config import environment as env
from config import supervisor


class Command(BaseCommand):
    help = "Set up the database, then run the web server, workers and beat until Ctrl-C."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        _check_port(port)
        call_command("prepare")
        connections.close_all()
        sys.stdout.flush()
        paths = filter(None, (str(settings.BASE_DIR), os.environ.get("PYTHONPATH")))
        environment = os.environ | {
            "PYTHONPATH": os.pathsep.join(paths),
            "BELLPOST_SITE_URL": env.text("BELLPOST_SITE_URL", f"http://{supervisor.HOST}:{port}"),
        }
        # Replacing this process gives back the memory that Django took.
        command = [sys.executable, "-m", supervisor.__name__, str(port)]
        os.execve(sys.executable, command, environment)


def _check_port(port: int) -> None:
    if not 1 <= port <= 65_535:
        raise CommandError(f"--port must be from 1 to 65535, not {port}.")
    try:
        socket.create_server((supervisor.HOST, port)).close()
    except OSError as error:
        reason = os.strerror(error.errno or 0)
        raise CommandError(f"Cannot use port {port}: {reason}. Try another with --port.") from None
