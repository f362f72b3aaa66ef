"""The promises of explanations hold for random cards too, which use the whole of each language."""

import os
from random import Random

import pytest

from games.engine.explaining.recap import story
from games.engine.explaining.wording import Reader
from games.engine.log import Log
from tests.contract import explaining
from tests.contract.tables import RandomMatch
from tests.games.clamor.random_cards import OTHERS, SPELLS, random_card
from tests.games.clamor.tables import BASICS, Match, catalogue
from tests.games.clash.random_cards import random_table

SEEDS = range(int(os.environ.get("CONTRACT_SEEDS", "2")) * 2)
MOVES = 300


class RandomCardsMatch(RandomMatch):
    def __init__(self, game, seed):
        self.table, self.random, self.guide, self.log = (game,), Random(seed), None, Log()
        if game == "clash":
            # Random cards can end a match as it opens, which would leave nothing to explain.
            while not self._deal_clash(seed):
                seed += 1000
            return
        counts = (SPELLS | OTHERS).items()
        made = [random_card(self.random, kind, n) for kind, count in counts for n in range(count)]
        cards = catalogue(*BASICS) | {card.key: card for card in made}
        deck = {c.key: 3 for c in made[1:] if c.kind in SPELLS} | {"fire-basic": 20, "air-basic": 9}
        dealt = Match(*[deck] * (2 + seed % 2), seed=seed, cards=cards, ascendant="creature-0")
        self.rules, self.state = dealt.rules, dealt.state

    def _deal_clash(self, seed):
        self.rules, entrants = random_table(seed, abilities=True)
        self.log = Log()
        self.state = self.rules.start(entrants, self.random.randbytes(32), self.log)
        opened = self.state.clone()
        while not (opened.turn or opened.outcome):
            prompt = self.rules.prompts(opened)[0]
            self.play(opened, prompt, prompt.default)
        return opened.outcome is None

    def stops(self, one_in=1):
        for place in range(MOVES):
            if self.state.outcome:
                return
            move = self.choose()
            if place % one_in == 0:
                yield move
            self.log = self.play(self.state, *move)


@pytest.fixture(params=[(game, seed) for game in ("clamor", "clash") for seed in SEEDS], ids=str)
def match(request):
    return RandomCardsMatch(*request.param)


def test_previews_agree_with_moves(match):
    explaining.check_previews(match)


def test_explanations_keep_secrets(match):
    explaining.check_secrecy(match)


def test_each_piece_has_an_option_or_a_reason(match):
    explaining.check_boards(match)


def test_every_line_is_a_sentence_that_calls_its_reader_you(match):
    events = [event for _ in match.stops() for event in match.log.seen_by(0)]
    view, reader = match.rules.view(match.state, 0), Reader(0, match.state.names)
    lines = story(explaining.explainer_of(match), explaining.numbered(events), view, reader)
    told = [line.text for line in lines if not line.text.startswith("The match between")]
    assert told
    assert [t for t in told if reader.names[0] in t or t[-1] != "."] == []
