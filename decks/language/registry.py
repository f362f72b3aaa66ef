"""The card language of each game."""

from typing import Any

from decks.language.base import Language
from decks.language.clamor import LANGUAGE as CLAMOR
from decks.language.clash import LANGUAGE as CLASH

LANGUAGES: dict[str, Language[Any]] = {"clamor": CLAMOR, "clash": CLASH}
