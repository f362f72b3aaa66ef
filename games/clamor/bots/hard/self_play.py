"""The matches that `fitting` learns from, played by `fitted_policy` with some random answers."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from games.clamor.bots import attacks
from games.clamor.bots.hard import fitted_policy
from games.clamor.bots.hard.rollouts import ends_turn
from games.clamor.bots.moves import Picks
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import Table
from games.engine.bots.random_bot import random_answer
from games.engine.dice import SEED_BYTES
from games.engine.log import Log
from games.engine.prompts import Prompt
from games.engine.rules import Entrant

SEATS = (*[2] * 15, 4, *[2] * 15, 4, *[2] * 15, 3)
"""The sizes of the tables, in rotation."""
MADE_UP_DECKS = 0.2
"""The share of matches with the decks that a search guesses at, beside one starter deck."""
EXPLORATION = {"main": 0.03, "attack": 0.15, "block": 0.1, "block_boss": 0.1, "target": 0.05}
"""The share of answers made at random, so that the fit also sees positions the policy avoids."""


class Answer(NamedTuple):
    prompt: Prompt
    picks: Picks
    explores: bool


def deal(rules: ClamorRules, number: int, random: Random) -> ClamorState:
    decks, seats = starter_set(LANGUAGE).decks, SEATS[number % len(SEATS)]
    entrants = [Entrant("", starter.deck) for starter in random.choices(decks, k=seats)]
    state = rules.start(entrants, random.randbytes(SEED_BYTES), Log())
    state.lingers = True
    return rules.determinise(state, 0, random) if random.random() < MADE_UP_DECKS else state


def answers(rules: ClamorRules, state: ClamorState, random: Random) -> Iterator[Answer]:
    """Plays the match, and stops just before each answer is given."""
    table = rules.table(state)
    while state.outcome is None:
        if rules.step_due(state):
            rules.step(state, Log())
            continue
        prompt = rules.prompts(state)[0]
        picks, explores = fitted_policy.answer(table, prompt), False
        if random.random() < EXPLORATION.get(prompt.kind, 0):
            usual, picks = picks, _explore(table, prompt, random)
            explores = sorted(picks) != sorted(usual)
        elif prompt.kind == "mulligan" and random.random() < 0.2:
            picks = random_answer(prompt, random)
        yield Answer(prompt, picks, explores)
        rules.apply(state, prompt, picks, Log())


def turn_ends(rules: ClamorRules, state: ClamorState, random: Random) -> Iterator[bool]:
    """Plays the match, and stops as each turn ends to say whether it had a random answer."""
    explored = False
    for _, picks, explores in answers(rules, state, random):
        explored |= explores
        if ends_turn(picks):
            yield explored
            explored = False


def _explore(table: Table, prompt: Prompt, random: Random) -> Picks:
    if prompt.kind == "attack" and random.random() < 0.7:
        return random.choice([*attacks.plans(table, prompt)]).picks(prompt)
    return random_answer(prompt, random)
