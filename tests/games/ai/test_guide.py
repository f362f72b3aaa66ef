import sys
from types import ModuleType

import pytest

from games.simulation import own_bots
from games.simulation.plan import Simulation
from games.simulation.playing import play
from tests.games.ai.guide import BOT, OFFLINE, promised


@pytest.mark.parametrize("example", OFFLINE, ids=range(len(OFFLINE)))
def test_an_example_prints_what_its_comments_say(example, capsys):
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == promised(example)


def test_the_search_bot_gets_four_wins_ahead_of_easy_before_it_falls_four_behind(monkeypatch):
    assert len(BOT.splitlines()) <= 45
    monkeypatch.setitem(sys.modules, "mybot", module := ModuleType("mybot"))
    exec(BOT, vars(module))
    own_bots.imported.cache_clear()
    plan, lead = Simulation("clamor", None, ("mybot:choose", "easy"), 0), 0
    for number in range(40):
        if (winner := play(plan, number).outcome.winner) is not None:
            lead += 1 if plan.fixture(number).players[winner] == 0 else -1
        if abs(lead) == 4:
            break
    assert lead == 4
