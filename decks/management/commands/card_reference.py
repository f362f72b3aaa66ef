from typing import Any

from django.core.management import BaseCommand

from decks.language.registry import LANGUAGES
from decks.reference import card_reference


class Command(BaseCommand):
    help = "Print the card reference, which is docs/card-reference.md."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(card_reference(LANGUAGES.values()))
