"""Clamor: its rules, bots and standing orders. No Django."""

from games.clamor.ai.observing import ClamorObserver
from games.clamor.ai.rebuilding import ClamorRebuilder
from games.clamor.bots import BOTS
from games.clamor.bots.bench import BENCH
from games.clamor.explaining.explainer import ClamorExplainer
from games.clamor.orders import ORDERS
from games.clamor.rules.events import BellRung, BossSlain, BossSpawned
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.stage import ClamorStage
from games.engine.feats import Feat
from games.engine.game import Game

_FEATS = (
    Feat("bells", "Bells rung", "Matches with a bell", lambda event: isinstance(event, BellRung)),
    Feat(
        "bosses_slain",
        "Bosses slain",
        "Bosses slain",
        lambda event: isinstance(event, BossSlain) and event.killer is not None,
        chance=BossSpawned,
    ),
)

GAME = Game(
    rules=ClamorRules,
    stage=ClamorStage,
    bots=BOTS,
    bench=BENCH,
    orders=ORDERS,
    explainer=ClamorExplainer(),
    rebuilder=ClamorRebuilder,
    observer=ClamorObserver,
    play_events=(
        "source_played",
        "spell_cast",
        "permanent_entered",
        "boss_spawned",
        "behaviour_flipped",
    ),
    feats=_FEATS,
)
