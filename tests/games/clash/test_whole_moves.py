"""The bots try whole moves without prompts. Those must be the moves that the prompts allow."""

from random import Random

import pytest

from games.clash.bots import BOTS
from games.clash.bots.normal import turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.engine.log import Log
from games.engine.sight import Sight
from tests.games.clash.positions import looks
from tests.games.clash.random_cards import random_table
from tests.games.clash.tables import RULES, entrants

MOVES = 400


def compare(rules, seated, seed):
    random = Random(seed)
    state = rules.start(seated, random.randbytes(32), Log())
    for _ in range(MOVES):
        if state.outcome:
            return
        table = ImaginedTable(rules, state.clone())
        move = next(turns.whole_turn(table))
        turns.play(table, [move])
        while True:
            [prompt] = rules.prompts(state)
            picks = BOTS["normal"](Sight(rules, state, prompt, random))
            rules.apply(state, prompt, picks, Log())
            if state.outcome or not (state.step or state.pending):
                break
        assert looks(state) == looks(table.state), move


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize("mode", RULES)
def test_with_the_starter_decks(mode, seats):
    compare(RULES[mode], entrants(mode, seats), seats)


@pytest.mark.parametrize("seed", range(6))
def test_with_random_cards(seed):
    compare(*random_table(seed), seed)
