from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand

from games.matches import packing
from games.operations.commands import one_line_errors


class Command(BaseCommand):
    help = "Pack every finished match now, as the workers otherwise do little by little."

    def handle(self, *args: Any, **options: Any) -> None:
        packed = 0
        with one_line_errors():
            while due := packing.due_matches(timedelta()):
                packed += sum(map(packing.pack, due))
        self.stdout.write(f"Matches packed: {packed:,}.")
