"""One-track ways to play, of the kind that a person would try in order to game the bots."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from decks.language.base import DeckList
from games.engine.sight import Bot


@dataclass(frozen=True)
class Script:
    """An entry of a game's `bench`. Players are never offered one."""

    bot: Bot
    decks: Mapping[str | None, DeckList] = field(default_factory=dict)
    """Its own deck, by mode. In any other mode it plays each starter deck in turn."""
