"""A match for the contract's tests, between decks of random rules text."""

from functools import cache
from random import Random

from games.clamor import GAME
from tests.contract.tables import RandomMatch
from tests.games.clamor.random_texts import RandomTexts, deck_of, playable


class RandomTextMatch(RandomMatch):
    @staticmethod
    @cache
    def rules_and_decks(game, mode, seats, seed):
        made, random = RandomTexts(f"contract {seed}").cards(30), Random(seed)
        cards, keys = playable(made), [card.key for card in made]
        return GAME.rules(cards), [deck_of(cards, keys, random) for _ in range(seats)]
