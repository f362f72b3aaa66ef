"""Seeded random matches of every game, mode and table size.

Purely random players rarely build an army or finish anyone off, so with odd seeds nine in ten
answers are the `easy` bot's. Tables of three play with every option changed.
"""

from collections import Counter
from functools import cache
from random import Random

import msgspec

from decks.cards.starter_sets import starter_set
from games.engine.bots.random_bot import random_answer
from games.engine.log import Log
from games.engine.rules import Entrant
from games.engine.sight import Sight
from games.registry import GAMES

NAMES = ("Ana", "Ben", "Cy", "Dee")
TABLES = [
    (game, mode, seats)
    for game in GAMES
    for mode in GAMES[game].language.modes or (None,)
    for seats in (2, 3, 4)
]


def other_options(rules_type):
    """Every option at a value that is not its field's default."""
    usual = msgspec.to_builtins(rules_type.options_type())
    return rules_type.options_type.read(
        {
            offer.name: next(v for v in offer.choices if v != str(usual[offer.name]).lower())
            for offer in rules_type.options_type.offers()
        }
    )


def rules_for(game, mode, *, usual=True):
    return rules_with(game, mode, None if usual else other_options(GAMES[game].rules))


@cache
def rules_with(game, mode, options):
    return GAMES[game].rules(starter_set(GAMES[game].language).cards, mode, options)


class RandomMatch:
    def __init__(self, game, mode, seats, seed, options=None):
        self.table = (game, mode, seats, seed)
        self.random = Random(f"{game} {mode} {seats} {seed}")
        self.rules, decks = self.rules_and_decks(*self.table)
        if options:
            self.rules = rules_with(game, mode, options)
        self.entrants = [Entrant(name, self.random.choice(decks)) for name in NAMES[:seats]]
        self.log = Log()
        self.state = self.rules.start(self.entrants, self.random.randbytes(32), self.log)
        self.guide = GAMES[game].bots["easy"] if seed % 2 else None
        self.viewers = [*range(seats), None]

    @staticmethod
    def rules_and_decks(game, mode, seats, seed):
        rules = rules_for(game, mode, usual=seats != 3)
        return rules, [starter.deck for starter in starter_set(rules.language).decks_for(mode)]

    def brought(self, seat):
        """The cards that the seat began with."""
        deck, slots = self.entrants[seat].deck, self.rules.language.slots(self.rules.mode)
        return Counter(deck.cards) + Counter(deck.slots[s.key] for s in slots if not s.in_deck)

    def choose(self):
        """A prompt and its answer, or `(None, None)` for the game's own step."""
        if self.rules.step_due(self.state):
            return None, None
        prompt = self.random.choice(self.rules.prompts(self.state))
        if prompt.cancel and self.random.random() < 0.1:
            return prompt, [prompt.cancel]
        if self.guide and self.random.random() < 0.9:
            return prompt, self.guide(Sight(self.rules, self.state, prompt, self.random))
        return prompt, random_answer(prompt, self.random)

    def play(self, state, prompt, picks):
        log = Log()
        if prompt is None:
            self.rules.step(state, log)
        else:
            self.rules.apply(state, prompt, picks, log)
        return log

    def stops(self, one_in=1):
        """Play to the end, yielding the coming move at about one stop in `one_in`."""
        sampler = Random(0)
        for move in _script(type(self), *self.table):
            if sampler.randrange(one_in) == 0:
                yield move
            self.log = self.play(self.state, *move)

    def received(self, state, viewer):
        prompts = [prompt for prompt in self.rules.prompts(state) if prompt.seat == viewer]
        return self.rules.view(state, viewer), prompts


@cache
def _script(kind, *table):
    """The match's moves, chosen once for all the tests that replay it."""
    match, moves = kind(*table), []
    while match.state.outcome is None:
        moves.append(match.choose())
        match.play(match.state, *moves[-1])
    return moves
