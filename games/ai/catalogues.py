"""The rules to play by, with the starter set's cards or with those of a server's release."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from decks.cards.starter_sets import StarterDeck, starter_set
from decks.language.reading import key_for
from games.engine.game import Game
from games.engine.options import Options
from games.engine.rules import AnyRules
from games.registry import GAMES


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise ValueError(f"There is no game {name!r}. Choose from: {', '.join(GAMES)}.")
    return GAMES[name]


@lru_cache(maxsize=32)
def starter_rules(game: str, mode: str | None, options: Options) -> AnyRules:
    rules = GAMES[game].rules
    return rules(starter_set(rules.language).cards, mode, options)


def starter_deck(game: Game, mode: str | None, name: str) -> StarterDeck | None:
    decks = starter_set(game.language).decks_for(mode)
    return next((deck for deck in decks if deck.key == key_for(name)), None)


class _Release:
    """The API's reply, known by its id, since a release never changes."""

    def __init__(self, reply: Mapping[str, Any]) -> None:
        self.reply = reply

    def __hash__(self) -> int:
        return hash(self.reply["id"])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Release) and other.reply["id"] == self.reply["id"]


def release_rules(release: Mapping[str, Any], mode: str | None, options: Options) -> AnyRules:
    return _release_rules(_Release(release), mode, options)


@lru_cache(maxsize=8)
def _release_rules(release: _Release, mode: str | None, options: Options) -> AnyRules:
    rules = game_named(release.reply["game"]).rules
    try:
        cards = {
            card["key"]: msgspec.convert(card["definition"], rules.language.card_type)
            for card in release.reply["cards"]
        }
    except msgspec.ValidationError as error:
        raise ValueError(f"The server's cards need a later Bellpost than this: {error}.") from None
    return rules(cards, mode, options)
