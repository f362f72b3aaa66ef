"""Finding a few positions that between them have every kind of frame."""

from itertools import chain
from pathlib import Path
from random import Random

import msgspec

from decks.cards.starter_sets import starter_set
from games.engine.bots.random_bot import random_answer
from games.engine.log import Log
from games.engine.rules import Entrant
from games.engine.sight import Sight
from games.registry import GAMES
from games.simulation.scenarios.files import read_scenarios
from tests.contract.tables import other_options
from tests.upgrades.frames import every_kind, kinds_at
from tests.upgrades.generations import Position, Positions

NAMES = ("Ana", "Ben", "Cy")
FIRST_MATCHES, MORE_MATCHES = range(4), range(4, 60)


def play_on(game, rules, state, random, sense):
    """Yields at each pause. `sense` is the share of answers that are the easy bot's."""
    while state.outcome is None:
        yield
        log = Log()
        if rules.step_due(state):
            rules.step(state, log)
        else:
            prompt = random.choice(rules.prompts(state))
            if random.random() < sense:
                picks = GAMES[game].bots["easy"](Sight(rules, state, prompt, random))
            else:
                picks = random_answer(prompt, random)
            rules.apply(state, prompt, picks, log)
        assert all(event.sentence(state.names) for event in log.events)


def position_of(rules, state):
    shipped = starter_set(rules.language).cards
    return Position(
        own_cards=msgspec.to_builtins([c for c in rules.cards.values() if c != shipped.get(c.key)]),
        mode=rules.mode,
        options=msgspec.to_builtins(rules.options),
        names=list(state.names),
        snapshot=rules.dump(state),
        asked=[(prompt.seat, prompt.kind) for prompt in rules.prompts(state)],
        census={seat: dict(rules.census(state, seat)) for seat in state.living()},
    )


def find_positions(game):
    """From whole matches where they come up soon, then the rules' scenarios, then more matches."""
    cards, kinds_of_frame = starter_set(GAMES[game].language).cards, every_kind(game)
    wanted, found = set(kinds_of_frame), []
    first, more = _in_matches(game, FIRST_MATCHES), _in_matches(game, MORE_MATCHES)
    for rules, state in chain(first, in_scenarios(game), more):
        if wanted & (kinds := kinds_at(rules, state) & kinds_of_frame):
            wanted -= kinds
            found.append((kinds, position_of(rules, state)))
        if not wanted:
            return Positions(msgspec.to_builtins(list(cards.values())), _needed(found))
    raise SystemExit(f"Add a scenario of {game} that pauses at: {', '.join(sorted(wanted))}.")


def _in_matches(game, numbers):
    starters, modes = starter_set(GAMES[game].language), GAMES[game].language.modes or (None,)
    for number in numbers:
        random, mode = Random(f"{game} {number}"), modes[number % len(modes)]
        rules_type, names = GAMES[game].rules, NAMES[: 2 + (number % 3 == 2)]
        rules = rules_type(starters.cards, mode, other_options(rules_type) if number % 2 else None)
        entrants = [Entrant(name, random.choice(starters.decks_for(mode)).deck) for name in names]
        state = rules.start(entrants, random.randbytes(32), Log())
        for _ in play_on(game, rules, state, random, sense=0.7):
            yield rules, state


def in_scenarios(game):
    for path in sorted((Path(__file__).parents[1] / "games" / game / "scenarios").glob("*.yaml")):
        for scenario in read_scenarios(path):
            scene = scenario.scene()
            for step in scenario.steps:
                if scene.state.outcome is None:
                    yield scene.rules, scene.state
                msgspec.structs.replace(scenario, steps=[step]).play(scene)


def _needed(found):
    """Less each position whose kinds the others have too."""
    for entry in list(found):
        if entry[0] <= set().union(*(other[0] for other in found if other is not entry)):
            found.remove(entry)
    return [position for _, position in found]
