"""The contract's own tests, on decks of random rules text. `RANDOM_CARD_SETS` tries more."""

import os
from functools import cache
from random import Random

import pytest

from games.clamor import GAME
from tests.contract.tables import RandomMatch
from tests.contract.test_prompts import *  # noqa: F403
from tests.contract.test_secrecy import *  # noqa: F403
from tests.contract.test_state import *  # noqa: F403
from tests.games.clamor.random_texts import RandomTexts, deck_of, playable


class RandomTextMatch(RandomMatch):
    @staticmethod
    @cache
    def rules_and_decks(game, mode, seats, seed):
        made, random = RandomTexts(f"contract {seed}").cards(30), Random(seed)
        cards, keys = playable(made), [card.key for card in made]
        return GAME.rules(cards), [deck_of(cards, keys, random) for _ in range(seats)]


@pytest.fixture(params=range(int(os.environ.get("RANDOM_CARD_SETS", "1"))))
def match(request):
    return RandomTextMatch("clamor", None, 2 + request.param % 3, request.param)
