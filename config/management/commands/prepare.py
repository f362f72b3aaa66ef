from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection

from accounts.services.roles import create_roles
from accounts.services.users import create_first_admin
from config import embedded_broker
from decks.services.starter_sets import load_starter_sets


class Command(BaseCommand):
    help = "Migrate, load the starter sets and make the first admin. Safe to run again."

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            connection.ensure_connection()
        except OperationalError as error:
            raise CommandError(f"Cannot reach the database: {str(error).splitlines()[0]}") from None
        call_command("migrate", verbosity=0, interactive=False)
        create_roles()
        for line in load_starter_sets():
            self.stdout.write(line)
        if not settings.REDIS_URL:
            embedded_broker.create(settings.BROKER_FILE)
        if login := create_first_admin():
            username, password = login
            self.stdout.write(f"Admin login, shown only this once: {username} / {password}")
