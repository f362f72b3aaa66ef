"""The card language of each game."""

from typing import Any

from decks.language.base import Language

LANGUAGES: dict[str, Language[Any]] = {}
