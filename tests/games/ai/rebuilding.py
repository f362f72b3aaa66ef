"""What each game's `ai` package is held to, at any position."""

from collections import Counter
from random import Random

from msgspec import inspect

from games.ai.encoding import Encoder
from games.ai.picking import Picking
from games.engine.bots.random_bot import random_answer
from games.engine.log import Log
from games.engine.rebuilding import question_of
from games.registry import GAMES
from tests.contract.tables import TABLES, RandomMatch
from tests.upgrades.frames import PROMPTS, inner_types
from tests.upgrades.generations import generations
from tests.upgrades.positions import in_scenarios
from tests.upgrades.thawing import thawed

_COMMONPLACE = 60
"""Past so many prompts of a kind in a match, it is not checked again."""


def fields_of(game):
    """Every field of every record that a state can hold, by the record's name."""
    found = {}

    def visit(node):
        if isinstance(node, inspect.StructType) and node.cls.__name__ not in found:
            found[node.cls.__name__] = {field.name for field in node.fields}
            for field in node.fields:
                visit(field.type)
        for each in inner_types(node):
            visit(each)

    visit(inspect.type_info(GAMES[game].rules.state_type))
    return found


def unlisted_fields(game, *lists):
    listed = [line.split() for text in lists for line in text.strip().splitlines()]
    known = {f"{name}.{field}" for name, *fields in listed for field in fields}
    return {f"{name}.{f}" for name, fields in fields_of(game).items() for f in fields} ^ known


def check_position(game, rules, state, prompt, random):
    """Gives whether the answer then has the same first event in the guess as in truth."""
    seat, hosted = prompt.seat, GAMES[game]
    view = rules.view(state, seat)
    rebuilder = hosted.rebuilder(rules, view, prompt, None, random)
    guess = rebuilder.rebuild()
    assert rules.view(guess, seat) == view, prompt.text
    is_same = question_of(rebuilder.asked_in(guess)) == question_of(prompt)

    observer = hosted.observer(rules, seat, len(state.names))
    assert prompt.kind in observer.kinds
    assert {option.verb for option in prompt.options} <= observer.verbs.keys()
    seen = [Encoder(observer).encode(each, Picking(prompt)) for each in (state, guess)]
    assert seen[0].tobytes() == seen[1].tobytes(), "An observation tells more than the view."

    if getattr(state, "lingers", False):
        # A scenario has it, and no real match: it keeps an idle turn from ending by itself.
        guess.lingers = True
    picks, logs = random_answer(prompt, random), (Log(), Log())
    for each, log in zip((state.clone(), guess), logs, strict=True):
        rules.apply(each, prompt, picks, log)
    for _ in range(3):
        if prompts := rules.prompts(guess):
            rules.apply(guess, prompts[0], random_answer(prompts[0], random), Log())
    truth, guessed = ([type(event) for event in log.events[:1]] for log in logs)
    return is_same and truth == guessed


def check_random_play(game, rules, seated, random, kinds):
    """Gives how many prompts of these kinds there were."""
    state, checked = rules.start(seated, random.randbytes(32), Log()), 0
    for _ in range(250):
        if rules.step_due(state):
            rules.step(state, Log())
        for prompt in rules.prompts(state)[:1]:
            if prompt.kind in kinds:
                check_position(game, rules, state, prompt, random)
                checked += 1
            rules.apply(state, prompt, random_answer(prompt, random), Log())
    return checked


def check_game(game):
    """In matches, scenarios and frozen snapshots, which between them ask every kind of prompt."""
    random, met, faithful = Random(0), Counter(), Counter()

    def check(rules, state, prompt):
        met[prompt.kind] += 1
        faithful[prompt.kind] += check_position(game, rules, state, prompt, random)

    for table in TABLES:
        if table[0] == game and table[2] < 4:
            match, kinds = RandomMatch(*table, 1), Counter()
            for prompt, _ in match.stops(one_in=2):
                if prompt and kinds[prompt.kind] < _COMMONPLACE:
                    kinds[prompt.kind] += 1
                    check(match.rules, match.state, prompt)
    for rules, state in in_scenarios(game):
        for prompt in rules.prompts(state):
            if met[prompt.kind] < 400 or random.random() < 0.3:
                check(rules, state, prompt)
    for folder in generations():
        for _, rules, state in thawed(folder, game):
            for prompt in rules.prompts(state):
                check(rules, state, prompt)
    assert set(met) == set(PROMPTS[game].split()) - {"step"}
    assert faithful.total() >= 0.97 * met.total(), met - faithful
