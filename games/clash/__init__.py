"""Clash of Realms: its rules, bots and standing orders. No Django."""

from games.clash.ai.observing import ClashObserver
from games.clash.ai.rebuilding import ClashRebuilder
from games.clash.bots import BOTS
from games.clash.bots.bench import BENCH
from games.clash.explaining.explainer import ClashExplainer
from games.clash.orders import ORDERS
from games.clash.rules.interface import ClashRules
from games.clash.rules.stage import ClashStage
from games.engine.game import Game

GAME = Game(
    rules=ClashRules,
    stage=ClashStage,
    bots=BOTS,
    bench=BENCH,
    orders=ORDERS,
    explainer=ClashExplainer(),
    rebuilder=ClashRebuilder,
    observer=ClashObserver,
    play_events=(
        "village_founded",
        "building_raised",
        "unit_mustered",
        "hero_arrived",
        "unit_revealed",
    ),
)
