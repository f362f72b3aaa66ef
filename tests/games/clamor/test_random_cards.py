import os
from collections import Counter
from random import Random

import msgspec
import pytest

from decks.clamor import LANGUAGE
from decks.language.reading import catalogue_problems
from games.engine.bots.random_bot import random_answer
from tests.games.clamor.random_cards import OTHERS, SPELLS, random_card
from tests.games.clamor.tables import BASICS, NAMES, Match, catalogue


@pytest.mark.parametrize("seed", range(int(os.environ.get("CONTRACT_SEEDS", "2")) * 6))
def test_whatever_the_lint_accepts_has_text_and_plays_to_an_end(seed):
    random = Random(seed)
    made = [
        random_card(random, k, n) for k, count in (SPELLS | OTHERS).items() for n in range(count)
    ]
    cards = catalogue(*BASICS) | {card.key: card for card in made}
    assert catalogue_problems(LANGUAGE, cards) == []
    for card in made:
        assert not set("{}~_") & set(LANGUAGE.text(card, cards))
    deck = {c.key: 3 for c in made[1:] if c.kind in SPELLS} | {"fire-basic": 12, "air-basic": 5}
    match = Match(*[deck] * (2 + seed % 3), seed=seed, cards=cards, ascendant="creature-0")
    rules, state = match.rules, match.state
    while state.outcome is None:
        for seat in state.living():
            assert rules.census(state, seat) == Counter(deck | {"creature-0": 1})
        if random.random() < 0.1:
            msgspec.json.encode(rules.view(state, 0))
            assert rules.load(rules.dump(state), state.names) == state
        if random.random() < 0.002:
            rules.forfeit(state, random.choice(state.living()), "conceded", match.log)
        elif rules.step_due(state):
            rules.step(state, match.log)
        else:
            prompt = random.choice(rules.prompts(state))
            assert prompt.options
            assert prompt.seat not in state.fallen
            rules.apply(state, prompt, random_answer(prompt, random), match.log)
    assert all(event.sentence(NAMES) for event in match.log.events)
