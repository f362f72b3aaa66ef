"""Cards read from rules text: they read back as printed, and any mix of them can be played."""

import os
from random import Random
from typing import get_args

import msgspec
import pytest

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from decks.clamor.language import ability_text, script, text
from decks.clamor.language.lowering import script_of
from decks.clamor.language.vocabulary import Happening, Verb
from decks.language.base import DeckList
from decks.language.reading import read_card
from games.clamor import GAME
from games.clamor.bots import valuation
from games.clamor.rules import verbs
from games.engine.rules import Entrant
from tests.contract.test_random_cards import play

CARDS = starter_set(LANGUAGE).cards
STUBS = {
    "creature": {"cost": "1", "stats": "2/2", "subtypes": "Soldier"},
    "action": {"cost": "X"},
    "reaction": {"cost": "X"},
    "boss": {"number": 99, "element": "fire", "behaviours": []},
    "behaviour": {},
    "source": {},
}


def read(kind, rules_text, name="Trial"):
    data = {"kind": kind, "name": name, "rules_text": rules_text}
    return read_card(LANGUAGE, data | STUBS.get(kind, {"cost": "1"}), CARDS)


@pytest.fixture(scope="module")
def examples():
    return [read(e.kind, e.text, f"Trial {n}") for n, e in enumerate(LANGUAGE.grammar.examples)]


def test_every_example_of_the_grammar_reads_back_from_its_house_wording(examples):
    for card in examples:
        printed = LANGUAGE.text(card, CARDS)
        assert LANGUAGE.text(read(card.kind, printed), CARDS) == printed


def test_every_starter_card_reads_back_from_its_text():
    for card in CARDS.values():
        data = msgspec.to_builtins(card)
        bare = {field: data[field] for field in data if field not in LANGUAGE.text_fields}
        printed = LANGUAGE.text(card, CARDS)
        again = read_card(LANGUAGE, bare | {"rules_text": printed}, CARDS)
        assert LANGUAGE.text(again, CARDS) == printed
        assert len(script_of(again)) == len(script_of(card))


def test_the_printer_the_engine_and_the_bots_know_every_verb_and_step():
    known = set(get_args(Verb))
    special = {"look", "set_clamor", "heal"}
    assert {*ability_text.PLAYER_SENTENCES, *ability_text.CARD_SENTENCES, *special} == known
    assert {*verbs.TOGETHER, *verbs.MOVES, *verbs.EACH} == set(valuation.BY_VERB) == known
    valued = {*valuation.BY_STEP, *valuation.NESTING, script.ScriptAct, script.ScriptChange}
    assert set(ability_text.WORDINGS) == valued == set(get_args(script.Step))
    assert set(text.EVENTS) == set(get_args(Happening))


def test_a_card_says_whether_it_can_cost_a_visit():
    assert LANGUAGE.can_cost_a_visit(read("action", "Each opponent discards a card."))
    assert not LANGUAGE.can_cost_a_visit(read("action", "Draw two cards, then discard a card."))


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_CARD_MATCHES", "6"))))
def test_decks_of_the_examples_play_to_an_end(examples, seed):
    random, cards = Random(seed), CARDS | {card.key: card for card in examples}
    spells = [card.key for card in examples if LANGUAGE.facets(card).cost is not None]
    leader = next(card.key for card in examples if card.kind == "creature")
    entrants = [
        Entrant(
            name,
            DeckList(
                dict.fromkeys(random.sample(spells[1:], 40), 1) | {"market-square": 20},
                {"ascendant": leader},
            ),
        )
        for name in ("Ana", "Ben", "Cy")[: 2 + seed % 2]
    ]
    events = play(GAME.rules(cards), entrants, GAME.bots, random)
    assert events[-1].reason != "loop"
