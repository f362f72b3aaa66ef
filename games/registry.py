"""The games that this server hosts. Nothing else outside a game's own folders names one."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from decks.language.base import Language
from games.bots.clamor import BOTS as CLAMOR_BOTS
from games.bots.clash import BOTS as CLASH_BOTS
from games.bots.sight import Bot
from games.clamor.events import BellRung, BossSlain, BossSpawned
from games.clamor.orders import ORDERS as CLAMOR_ORDERS
from games.clamor.rules import ClamorRules
from games.clamor.stage import ClamorStage
from games.clash.orders import ORDERS as CLASH_ORDERS
from games.clash.rules import ClashRules
from games.clash.stage import ClashStage
from games.engine.events import Event
from games.engine.rules import AnyRules
from games.engine.stage import Stage
from games.orders.book import OrderBook
from games.simulation.feats import Feat


@dataclass(frozen=True)
class Game:
    rules: type[AnyRules]
    stage: type[Stage[Any, Any, Any]]
    bots: Mapping[str, Bot]
    orders: OrderBook
    play_events: Collection[str]
    """The types of event whose `card` has come into play, which the card studio counts."""
    feats: tuple[Feat, ...] = ()

    @property
    def language(self) -> Language[Any]:
        return self.rules.language

    def cards_played(self, events: Iterable[Event]) -> dict[int | None, set[str]]:
        """The keys of the cards that came into play, by seat. The game's own are under None."""
        keys: dict[int | None, set[str]] = {}
        for event in events:
            if event.__struct_config__.tag in self.play_events:
                card = event.card  # type: ignore[attr-defined]
                seat = getattr(card, "seat", getattr(event, "seat", None))
                keys.setdefault(seat, set()).add(card.key)
        return keys


_CLAMOR_PLAYS = "source_played spell_cast permanent_entered boss_spawned behaviour_flipped"
_CLASH_PLAYS = "village_founded building_raised unit_mustered hero_arrived unit_revealed"
_CLAMOR_FEATS = (
    Feat("bells", "Bells rung", "Matches with a bell", lambda event: isinstance(event, BellRung)),
    Feat(
        "bosses_slain",
        "Bosses slain",
        "Bosses slain",
        lambda event: isinstance(event, BossSlain) and event.killer is not None,
        chance=BossSpawned,
    ),
)

GAMES: dict[str, Game] = {
    "clamor": Game(
        ClamorRules, ClamorStage, CLAMOR_BOTS, CLAMOR_ORDERS, _CLAMOR_PLAYS.split(), _CLAMOR_FEATS
    ),
    "clash": Game(ClashRules, ClashStage, CLASH_BOTS, CLASH_ORDERS, _CLASH_PLAYS.split()),
}
