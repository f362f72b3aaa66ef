from typing import Any

from django.core.management import BaseCommand

from decks.cards.starter_sets import PARSED_FILE, parsed_file
from decks.registry import LANGUAGES


class Command(BaseCommand):
    help = f"Write each starter set's {PARSED_FILE} again, after a change to its cards or grammar."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for language in LANGUAGES.values():
            (language.starter_folder / PARSED_FILE).write_bytes(parsed_file(language))
