"""All that a game gives the server. Each game's package exports one, as `GAME`."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from decks.language.base import Language
from games.engine.bots.scripts import Script
from games.engine.events import Event
from games.engine.explaining.answers import GlossaryTerm
from games.engine.explaining.explainer import AnyExplainer
from games.engine.feats import Feat
from games.engine.observing import Observer
from games.engine.orders.catalogue import OrderTypes
from games.engine.rebuilding import Rebuilder
from games.engine.rules import AnyRules
from games.engine.sight import Bot
from games.engine.stage import Stage


@dataclass(frozen=True)
class Game:
    rules: type[AnyRules]
    stage: type[Stage[Any, Any, Any]]
    bots: Mapping[str, Bot]
    orders: OrderTypes
    explainer: AnyExplainer
    play_events: Collection[str]
    """The types of event whose `card` has come into play, which the card studio counts."""
    bench: Mapping[str, Script] = field(default_factory=dict, kw_only=True)
    """What `benchmarks.bots` tries the bots against."""
    feats: tuple[Feat, ...] = ()
    rebuilder: type[Rebuilder[Any, Any, Any]] | None = None
    """Without one, a client cannot search the game."""
    observer: type[Observer[Any, Any]] | None = None
    """Without one, the game has no PettingZoo environment."""

    @property
    def language(self) -> Language[Any]:
        return self.rules.language

    @property
    def hinting_bot(self) -> Bot:
        return self.bots.get("normal", self.bots["easy"])

    def glossary(self, mode: str | None) -> list[GlossaryTerm]:
        """The goal, the words of the rules, and the cards' keywords."""
        keywords = [GlossaryTerm(*entry) for entry in self.language.glossary.items()]
        return [GlossaryTerm("goal", self.explainer.goal(mode)), *self.explainer.terms, *keywords]

    def cards_played(self, events: Iterable[Event]) -> dict[int | None, set[str]]:
        """The keys of the cards that came into play, by seat. The game's own are under None."""
        keys: dict[int | None, set[str]] = {}
        for event in events:
            if event.__struct_config__.tag in self.play_events:
                card = event.card  # type: ignore[attr-defined]
                seat = getattr(card, "seat", getattr(event, "seat", None))
                keys.setdefault(seat, set()).add(card.key)
        return keys
