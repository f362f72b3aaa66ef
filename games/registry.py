"""The games that this server hosts. Nothing else outside a game's own folders names one."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from decks.language.base import Language
from games.bots.clamor import BOTS as CLAMOR_BOTS
from games.bots.clash import BOTS as CLASH_BOTS
from games.bots.sight import Bot
from games.clamor.orders import ORDERS as CLAMOR_ORDERS
from games.clamor.rules import ClamorRules
from games.clamor.stage import ClamorStage
from games.clash.orders import ORDERS as CLASH_ORDERS
from games.clash.rules import ClashRules
from games.clash.stage import ClashStage
from games.engine.rules import AnyRules
from games.engine.stage import Stage
from games.orders.book import OrderBook


@dataclass(frozen=True)
class Game:
    rules: type[AnyRules]
    stage: type[Stage[Any, Any, Any]]
    bots: Mapping[str, Bot]
    orders: OrderBook

    @property
    def language(self) -> Language[Any]:
        return self.rules.language


GAMES: dict[str, Game] = {
    "clamor": Game(ClamorRules, ClamorStage, CLAMOR_BOTS, CLAMOR_ORDERS),
    "clash": Game(ClashRules, ClashStage, CLASH_BOTS, CLASH_ORDERS),
}
