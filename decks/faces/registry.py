"""The layout of each game's cards."""

from collections.abc import Callable
from typing import Any

from decks.faces import clamor, clash
from decks.language.base import Facets

Layout = Callable[[Any, str, Facets, str | None], str]
"""Draws a card, given its rules text, its facets and the URL of any uploaded art."""

LAYOUTS: dict[str, Layout] = {"clamor": clamor.draw, "clash": clash.draw}
