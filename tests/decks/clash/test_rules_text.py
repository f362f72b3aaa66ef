import os
import re
from pathlib import Path
from random import Random

import msgspec
import pytest

from decks.clash import LANGUAGE
from decks.language.reading import InvalidCard, catalogue_problems, read_card
from games.simulation.scenarios.files import Scenario
from tests.games.clash.random_abilities import with_abilities
from tests.games.clash.random_cards import random_card
from tests.games.clash.tables import STARTERS, unit

GUIDE = (Path(__file__).parents[3] / "docs" / "clash-cards.md").read_text()
BARE = {
    "unit": unit("Test"),
    "hero": unit("Test", kind="hero"),
    "building": {"kind": "building", "name": "Test", "cost": {"generic": 1}},
    "village": {"kind": "village", "name": "Test", "supports": 3},
}


def read(text, kind="unit"):
    return read_card(LANGUAGE, BARE[kind] | {"rules_text": text})


def read_back(card):
    data = msgspec.json.decode(msgspec.json.encode(card))
    bare = {field: value for field, value in data.items() if field not in LANGUAGE.text_fields}
    return read_card(LANGUAGE, bare | {"rules_text": LANGUAGE.text(card, {})})


def plain(card):
    if hasattr(card, "keywords"):
        return msgspec.structs.replace(card, keywords=tuple(sorted(card.keywords)))
    return card


def test_every_starter_card_reads_back_from_its_text_and_keeps_its_stored_form():
    for card in STARTERS.cards.values():
        assert plain(read_back(card)) == plain(card)
    # Release 1.0.0 had 77 cards. Only the three with Tax Other have gained a field since.
    stored = [msgspec.to_builtins(card).keys() for card in STARTERS.cards.values()]
    assert sum(not {"abilities", "traits", "subtypes"} & fields for fields in stored) == 77 - 3


@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_TEXTS", 40))))
def test_a_random_card_reads_back_from_its_text(seed):
    random = Random(seed)
    card = with_abilities(random_card(random, random.choice([*BARE]), "Test"), random)
    assert LANGUAGE.text(read_back(card), {}) == LANGUAGE.text(card, {})
    assert read_back(card).abilities == card.abilities


@pytest.mark.parametrize("example", LANGUAGE.grammar.examples, ids=lambda example: example.text)
def test_each_example_is_read_and_printed_as_the_same_card(example):
    card = read(example.text, example.kind)
    assert read_back(card) == card


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("WHEN ~ ENTERS THE BATTLEFIELD, DRAW TWO CARDS", "When this enters play, draw 2 cards."),
        ("{T}: Untap Test. (A reminder.)", "Tax: Untax this."),
        ("Whenever this damages a unit, tax it.", "Whenever this damages a unit, tax that unit."),
        ("Whenever this kills a unit, untax it.", "Whenever this kills a unit, untax this."),
        ("Tax: Summon two 2/0/2 Wolves.", "Tax: Create 2 2/0/2 Wolf tokens in this row."),
        (
            "Tax: If it is in an opponent's village, that player discards a card.",
            "Tax: If this is in an enemy village, this row's owner discards a card.",
        ),
        (
            "When this gangs up with at least one other unit, draw a card.",
            "Whenever this gangs up with others, draw a card.",
        ),
        ("Tax: Untax up to one other target unit.", "Tax: Untax up to 1 target other unit."),
        (
            "When this dies, put a villager on one of your villages that has room for it.",
            "When this dies, make a villager in a village of yours.",
        ),
        (
            "Rogue units that come into play in this row gain Charge until end of turn.",
            "Whenever a rogue unit in this row enters play, "
            "that unit gains Charge until end of turn.",
        ),
        ("If this would take damage, prevent 1 of it.", "This takes 1 less damage."),
        (
            "Once each turn, when this would be dealt damage, prevent 2 of that damage.",
            "The first time each turn that this would be dealt damage, prevent 2 of that damage.",
        ),
    ],
)
def test_other_wordings_get_the_house_wording(typed, printed):
    assert LANGUAGE.text(read(typed), {}).splitlines()[0] == printed


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("When this enters play, juggle a card.", "not understood"),
        ("Whenever this heals a unit, it gains Charge until end of turn.", "could be this card"),
        ("Whenever this attacks, it gets +1 attack.", "how long it lasts"),
        ("Your units get +1/+1.", "defense or life"),
        ("Tax: Deal 2 damage to enemy unit.", "Say which"),
        ("When this kills a unit, heal 2 damage.", "Say what"),
        ("Draw a card.", "Say when"),
        ("This ignores the next 2 damage.", "Say when"),
        ("Tax: Unless this is in an enemy village, that player discards a card.", "been named"),
        ("Whenever this uses Defend Other, it gets +2 defense.", "how long it lasts"),
        ("The first time this attacks or is attacked each turn, draw a card.", "one event"),
        ("Your villagers have Shroud.", "does not apply to a villager"),
        ("Tax: Untax target unit. It deals 2 damage to a villager.", "Only this card deals"),
        ("Your units cost 1 less (minimum 1).", "only for reminders"),
        ("Tax: Destroy target village.", "does not apply to a village"),
        ("Tax: Deal 999 damage to target unit.", "<= 30"),
    ],
)
def test_what_could_be_misread_is_refused(text, why):
    with pytest.raises(InvalidCard, match=why) as refusal:
        read(text)
    assert refusal.value.problems[0].field == "rules_text"


def test_a_printed_cost_type_line_and_stats_are_read():
    data = {"name": "X", "type_line": "Unit - Undead", "cost": "1 White + 2 Gray", "stats": "3/6/4"}
    card = read_card(LANGUAGE, data)
    assert (card.subtypes, card.cost.amounts, card.defense) == ("Undead", (1, 0, 2, 0, 0), 6)


def test_a_subtype_that_no_card_has_keeps_a_release_back():
    cards = STARTERS.cards | {"test": read("Other Goblins you control get +1 attack.")}
    assert [p.code for p in catalogue_problems(LANGUAGE, cards)] == ["unknown_subtype"]


@pytest.mark.parametrize(
    ("text", "costs"),
    [
        ("When this enters play, deal 1 damage to target unit.", False),
        ("When this dies, deal 1 damage to target unit.", True),
        ("Tax: Each opponent discards a card.", True),
    ],
)
def test_the_studio_is_told_which_cards_can_cost_a_visit(text, costs):
    assert LANGUAGE.can_cost_a_visit(read(text)) is costs


def test_the_guide_s_scenario_plays():
    scenario = msgspec.yaml.decode(GUIDE.split("```")[1].removeprefix("yaml"), type=Scenario)
    assert "takes 1 damage" in scenario.play().story()[-1]


@pytest.mark.parametrize(
    ("kind", "typed", "printed"), re.findall(r"^\| (\w+) \| `(.*)` \| `(.*)` \|$", GUIDE, re.M)
)
def test_the_guide_s_examples_are_read_as_it_says(kind, typed, printed):
    data = BARE.get(kind.lower(), {"type_line": kind, "cost": 1}) | {"name": "Old Maud"}
    card = read_card(LANGUAGE, data | {"rules_text": typed})
    assert printed in LANGUAGE.text(card, {}).splitlines()


def test_a_mistake_in_a_spell_is_placed_on_its_own_line():
    data = {"name": "X", "type_line": "Spell", "cost": 1, "rules_text": "Range 2\nDeal 2 damge"}
    with pytest.raises(InvalidCard, match="Line 2, column 8"):
        read_card(LANGUAGE, data)


def test_entering_a_row_is_arriving_or_moving():
    card = read("Whenever this enters a row, tax each enemy unit in that row.")
    assert LANGUAGE.text(card, {}).splitlines()[:2] == [
        "When this enters play, tax each enemy unit in this row.",
        "Whenever this moves, tax each enemy unit in this row.",
    ]


def test_a_villager_that_is_made_in_a_building_is_printed_as_such():
    card = read("Tax: Make a villager in this building.", "building")
    assert card.abilities[0].sentences[0].effects[0].where == "housed"
    assert read_back(card) == card


def test_that_player_is_printed_after_a_player_is_named():
    card = read("At the start of each turn, that player draws a card.")
    assert "of each player's turn, that player draws" in LANGUAGE.text(card, {})
