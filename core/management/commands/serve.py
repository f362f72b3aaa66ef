import os
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db import connections

from core.process import ports, supervisor
from core.process.launching import refuse_shared_sessions, replace_process


class Command(BaseCommand):
    help = "Set up the database, then run the web server, workers and beat until Ctrl-C."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        ports.listen(supervisor.HOST, port).close()
        refuse_shared_sessions()
        call_command("prepare")
        connections.close_all()
        if "BELLPOST_SITE_URL" not in settings.GIVEN_VARIABLES:
            os.environ["BELLPOST_SITE_URL"] = supervisor.url_of(supervisor.HOST, port)
        replace_process([*supervisor.MODULE, supervisor.__name__, str(port)])
