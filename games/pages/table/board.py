"""What a game's board template is given, beside the view."""

from collections.abc import Iterator
from typing import Any

from django.shortcuts import resolve_url
from msgspec import Struct
from msgspec.structs import astuple

from decks.cards.catalogue import Catalogue
from games.engine.rules import View
from games.matches.loaded import LoadedMatch
from games.matches.storage import catalogue_for
from games.reading.projection import MatchSummary
from games.registry import GAMES


def board_context(loaded: LoadedMatch, match: MatchSummary, view: View | None) -> dict[str, Any]:
    catalogue, here = catalogue_for(loaded.match), resolve_url("table:match", match.id)
    return seating_context(catalogue, match.mode, match.seat, len(match.seats), view) | {
        "match": match,
        "here": here,
        "own_name": "" if match.seat is None else match.seats[match.seat].name,
        "words_url": f"{here}words/",
        "faces_url": f"/api/v1/releases/{catalogue.release.id}/cards/",
    }


def seating_context(
    catalogue: Catalogue, mode: str | None, seat: int | None, seats: int, view: View | None
) -> dict[str, Any]:
    """The reader sits at the bottom, and the others go round from their left."""
    near = seat or 0
    goal, *glossary = GAMES[catalogue.language.game].glossary(mode)
    return {
        "view": view,
        "catalogue": catalogue,
        "language": catalogue.language,
        "goal": goal.meaning,
        "glossary": sorted(glossary, key=lambda term: term.word.casefold()),
        "near": near,
        "far": [(near + step) % seats for step in range(1, seats)],
        "cards": dict(_cards_in(view)),
    }


def _cards_in(part: Any) -> Iterator[tuple[int, Struct]]:
    """Each face-up card that has an id, wherever in the view it lies."""
    if isinstance(part, Struct):
        if hasattr(part, "key") and (number := getattr(part, "id", None)) is not None:
            yield number, part
        part = astuple(part)
    if isinstance(part, list | tuple):
        for inner in part:
            yield from _cards_in(inner)
