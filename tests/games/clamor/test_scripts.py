"""Cards read from rules text: they read back as printed, and any mix of them can be played."""

import os
import re
from contextlib import suppress
from random import Random
from types import SimpleNamespace
from typing import get_args

import msgspec
import pytest

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from decks.clamor.language import ability_text, phrases, script, step_text
from decks.clamor.language.vocabulary import Happening, Recalled, Relation, Rule, Verb
from decks.language.reading import InvalidCard, read_card, read_cards
from games.clamor import GAME
from games.clamor.bots import valuation
from games.clamor.orders.turns import ChooseForMe
from games.clamor.rules import effects, resolving, verbs
from games.engine.orders.order import Answer
from games.engine.rules import Entrant
from games.engine.sight import Sight
from games.simulation.scenarios.files import Scenario
from tests.contract.playing import play
from tests.contract.tables import NAMES
from tests.games.clamor.random_texts import (
    ANY_SOURCE,
    NAMEABLE,
    RandomTexts,
    deck_of,
    playable,
    stub,
    wordings,
)

CARDS = starter_set(LANGUAGE).cards


def read(kind, rules_text):
    return read_card(LANGUAGE, stub(kind, rules_text), CARDS)


@pytest.fixture(scope="module")
def examples():
    written = enumerate(LANGUAGE.grammar.examples)
    return read_cards(LANGUAGE, [stub(e.kind, e.text, f"Trial {n}") for n, e in written], CARDS)


def reread(card, cards):
    data = msgspec.to_builtins(card)
    bare = {field: data[field] for field in data if field not in LANGUAGE.text_fields}
    return read_card(LANGUAGE, bare | {"rules_text": LANGUAGE.text(card, cards)}, cards)


def test_every_example_of_the_grammar_reads_back_from_its_house_wording(examples):
    cards = CARDS | {card.key: card for card in examples}
    assert [reread(card, cards) for card in examples] == examples


def test_that_player_is_printed_only_after_a_player_is_named(examples):
    texts = [LANGUAGE.text(card, CARDS) for card in (*examples, *CARDS.values())]
    lines = "\n".join([*texts, *(printed for _, _, printed in wordings())]).lower().splitlines()
    before = [line.partition("that player")[0] for line in lines if "that player" in line]
    named = re.compile("player|opponent|controller|owner|prey|killer")
    assert before
    assert [words for words in before if not named.search(words)] == []


def test_designers_wordings_mean_what_is_listed_and_read_back():
    for kind, typed, printed in wordings():
        card, *tokens = read_cards(LANGUAGE, [stub(kind, typed)], NAMEABLE)
        cards = NAMEABLE | {token.key: token for token in tokens}
        assert LANGUAGE.text(card, cards) == printed
        assert reread(card, cards) == card


@pytest.mark.parametrize(
    ("kind", "typed", "why"),
    [
        ("artifact", "Whenever this attacks, draw a card.", "does not fight"),
        ("creature", "Whenever this blocks a creature, return it to its owner's hand.", "“it”"),
        ("creature", "2, discard this: Draw a card.", "in a hand"),
        ("action", "Return target enemy creature to your hand.", "owner's hand"),
        ("action", "Scry 2. Gain 1 life. Put the rest on the bottom.", "looked at"),
        ("action", "Draw a card (only once each game).", "not understood"),
        ("action", "Destroy target creature and draw a card if it was tapped.", "depends on it"),
        ("action", "Create a Levy and sacrifice it at end of turn.", "Put the time first"),
        ("creature", "When this enters, target player draws a card and he loses 1 life.", "this"),
        ("creature", "This can't attack unless the defending player controls a Levy.", "Nobody"),
        ("creature", "Whenever a creature dies, the defending player loses 1 life.", "No defend"),
        ("action", "Draw up to two cards. Gain X life.", "X can mean nothing else"),
        ("action", "Look at target player's hand. Choose a card. Exile the rest.", "of the hand"),
        ("action", "Draw two cards. Exile one of them.", "looked at"),
        ("creature", "~ enters tapped unless target creature is at 3 clamor or higher", "target"),
        ("artifact", "Sacrifice a Levy: Lower the sacrificed card's clamor by 2.", "A card cannot"),
        ("action", "Two target bosses get +2/+0 this turn.", "only one boss"),
        ("action", "Enemy creatures can't block this turn unless it is your Ascendant.", "no card"),
        ("action", "Create a Griffin.", "Describe it"),
        ("source", "Enters tapped. When this enters, draw a card.", "Tap: Add"),
    ],
)
def test_what_could_only_be_guessed_or_would_do_nothing_is_refused(kind, typed, why):
    with pytest.raises(InvalidCard, match=why):
        read(kind, typed)


def story(cards, keys, seed):
    """What is told in a match of these cards. The same seed makes the same choices."""
    random = Random(seed)
    seats = NAMES[: 2 + (seed % 4 == 3)]
    entrants = [Entrant(name, deck_of(cards, keys, random)) for name in seats]
    events = play(GAME.rules(cards | {"open-market": ANY_SOURCE}), entrants, GAME.bots, random)
    return [event.sentence(NAMES) for event in events]


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_CARD_SETS", "3"))))
def test_random_texts_read_back_as_cards_that_print_and_play_the_same(seed):
    made = RandomTexts(seed).cards(40)
    cards = playable(made)
    again = cards | {card.key: reread(card, cards) for card in made}
    for card in made:
        assert LANGUAGE.text(again[card.key], again) == LANGUAGE.text(card, cards)
    keys = [card.key for card in made]
    for match in range(2):
        assert story(again, keys, 2 * seed + match) == story(cards, keys, 2 * seed + match)


def test_jumbled_text_is_read_or_refused():
    random, texts = Random(0), RandomTexts(0)
    for _ in range(300):
        with suppress(InvalidCard):
            read(*texts.jumbled(random))


def test_every_starter_card_reads_back_as_one_that_prints_and_plays_the_same():
    again = {key: reread(card, CARDS) for key, card in CARDS.items()}
    for key, card in CARDS.items():
        assert LANGUAGE.text(again[key], again) == LANGUAGE.text(card, CARDS)
    for seed in range(6):
        assert story(again, [*CARDS], seed) == story(CARDS, [*CARDS], seed)


def test_the_printer_the_engine_and_the_bots_know_every_verb_and_step():
    known = set(get_args(Verb))
    special = {"look", "set_clamor", "heal", "pick_number"}
    assert {*step_text.PLAYER_SENTENCES, *step_text.CARD_SENTENCES, *special} == known
    assert {*verbs.TOGETHER, *verbs.MOVES, *verbs.EACH} == set(valuation.BY_VERB) == known
    valued = {*valuation.BY_STEP, *valuation.NESTING, script.ScriptAct, script.ScriptChange}
    assert set(ability_text.WORDINGS) == valued == set(get_args(script.Step))
    assert {*effects.OPERATIONS, *resolving.FLOW} == valued
    assert {*step_text.BANS, *step_text.RULES} == set(get_args(Rule))
    assert set(step_text.LASTS) == set(get_args(script.Lasts))
    assert set(phrases.PAST) == set(get_args(Recalled))
    assert set(phrases.RELATIONS) == set(get_args(Relation))
    assert set(ability_text.EVENTS) == set(get_args(Happening))


def test_a_card_says_whether_it_can_cost_a_visit():
    assert LANGUAGE.can_cost_a_visit(read("action", "Each opponent discards a card."))
    assert not LANGUAGE.can_cost_a_visit(read("action", "Draw two cards, then discard a card."))


@pytest.mark.parametrize("seed", range(4))
def test_decks_of_the_examples_play_to_an_end(examples, seed):
    told = story(playable(examples), [card.key for card in examples], seed)
    assert any("casts Trial" in sentence for sentence in told)


@pytest.mark.parametrize(
    ("text", "answered"),
    [("Each opponent sacrifices a creature.", True), ("Sacrifice a creature.", False)],
)
def test_choose_for_me_gives_up_the_cheapest_creature_but_only_outside_ones_turn(text, answered):
    army = {"battlefield": ["Quarry Boar", "Levy"]}
    written = {
        "scenario": text,
        "game": "clamor",
        "cards": [stub("artifact", f"Tap: {text}")],
        "position": {
            "players": {"Ana": {"battlefield": ["Trial", *army["battlefield"]]}, "Ben": army}
        },
        "steps": [{"Ana": "Use Trial"}],
    }
    scenario = msgspec.convert(written, Scenario)
    scenario.play(scene := scenario.scene())
    [prompt] = scene.rules.prompts(scene.state)
    situation = SimpleNamespace(sight=Sight(scene.rules, scene.state, prompt, Random(0)))
    answer = ChooseForMe().decide(situation)
    assert answer == (
        Answer([prompt.default], "Chose for you: Sacrifice Levy.") if answered else None
    )
