"""Every starter card is paid for, played and put to its use."""

from collections import Counter
from pathlib import Path

import pytest
import yaml

from decks.clash import LANGUAGE
from decks.clash.language.cards import CLASSES
from games.simulation.scenarios.scene import Scene
from tests.games.clash.tables import RULES, STARTERS, unit

HOMES = dict(
    zip(CLASSES, ["Village", "Chapel", "Barracks", "Thieves' Den", "Mage Tower"], strict=True)
)


def each(*kinds):
    compiled = RULES["annihilation"].compiled
    cards = [card for key, card in STARTERS.cards.items() if compiled[key].kind in kinds]
    return pytest.mark.parametrize("card", cards, ids=lambda card: card.key)


def next_turn(scene):
    scene.do("Ana", "End your turn")
    scene.do("Ben", "End your turn")


def test_the_set_has_100_cards_and_every_keyword_on_two_units():
    units = [card for card in STARTERS.cards.values() if card.kind == "unit"]
    uses = Counter(keyword for card in units for keyword in LANGUAGE.facets(card).keywords)
    assert len(STARTERS.cards) >= 100
    assert {keyword for keyword, count in uses.items() if count >= 2} == set(LANGUAGE.glossary)


def test_each_card_with_an_ability_has_a_scenario_and_a_deck():
    scenarios = (Path(__file__).parent / "scenarios" / "starter_cards.yaml").read_text()
    titles = [scenario["scenario"] for scenario in yaml.safe_load_all(scenarios)]
    dealt = {key for starter in STARTERS.decks for key in starter.deck.cards}
    for card in [card for card in STARTERS.cards.values() if card.abilities]:
        assert any(card.name in title for title in titles), card.name
        assert card.key in dealt


def test_a_starter_deck_follows_the_rulebook_from_a_plain_village_through_a_barracks():
    [deck] = [s.deck for s in STARTERS.decks if s.deck.slots["starting_village"] == "village"]
    villages = [card for key in deck.cards if (card := STARTERS.cards[key]).kind == "village"]
    assert {village.villager.class_ for village in villages} == {"generic"}
    assert (deck.cards["barracks"], deck.cards["shield-bearer"]) == (4, 4)


def test_the_rulebooks_cards_have_the_rulebooks_numbers():
    bearer, avenger = STARTERS.cards["shield-bearer"], STARTERS.cards["holy-avenger"]
    assert (bearer.attack, bearer.defense, bearer.life) == (3, 6, 4)
    assert (bearer.cost.fighter, bearer.cost.total) == (1, 1)
    assert (avenger.attack, avenger.defense) == (7, 3)
    assert STARTERS.cards["barracks"].cost.amounts == (1, 0, 0, 0, 0)


@each("village")
def test_a_village_is_founded_and_makes_its_villager(card):
    scene = Scene("clash", {"players": {"Ana": {"hand": [card.name]}}})
    scene.do("Ana", f"play:{card.key}")
    scene.do("Ana", "Behind")
    next_turn(scene)
    scene.do("Ana", "Tax your rear village")
    villager = {"home": card.name, "class": card.villager.class_, "attack": card.villager.attack}
    scene.expect({"Ana": {"rows": [{"depth": 1}, {"cap": card.supports, "villagers": [villager]}]}})


@each("building")
def test_a_building_is_raised_and_houses_a_villager(card):
    ana = {"hand": [card.name], "rows": [{"villagers": card.cost.total + 1}]}
    scene = Scene("clash", {"players": {"Ana": ana}})
    scene.do("Ana", f"play:{card.key}")
    next_turn(scene)
    scene.do("Ana", f"A villager in Village: move into {card.name}")
    villager = {
        "class": card.housing.class_ or "generic",
        "attack": 1 + card.housing.attack,
        "defense": card.housing.defense,
    }
    scene.expect({"Ana": {"rows": [{"cap": 3 + card.supports, "villagers": [villager]}]}})


@each("unit", "hero")
def test_a_unit_is_paid_for_and_fights(card):
    price = [HOMES[c] for c, n in zip(CLASSES, card.cost.amounts, strict=True) for _ in range(n)]
    row = {"buildings": sorted(set(price) - {"Village"}), "villagers": price, "raiders": ["Post"]}
    position = {"players": {"Ana": {"hand": [card.name], "rows": [row]}}}
    scene = Scene("clash", position, cards=[unit("Post", attack=0, defense=1, life=50)])
    scene.do("Ana", f"play:{card.key}")
    while (prompt := scene.prompt("Ana")).kind == "ability":
        scene.do("Ana", prompt.options[-1].id)
    [played] = [piece for piece in scene.state.units(0) if piece.token is None]
    assert (played.key, played.taxed) == (card.key, True)
    scene.expect({"Ana": {"villagers": 0}})
    blessing = played.shift.attack if played.shift else 0
    if "devour" in card.keywords:
        scene.do("Ana", "Tax your village")
        scene.do("Ana", card.name)
        if scene.prompt("Ana").kind == "action":
            scene.do("Ana", "Devour villager")
    next_turn(scene)
    scene.do("Ana", card.name)
    scene.do("Ana", "Attack Ben's Post")
    while (prompt := scene.prompt("Ana")).kind != "turn":
        scene.do("Ana", *prompt.default)
    attack = card.attack + blessing + (card.sneak_attack.attack if card.sneak_attack else 0)
    damage = attack if "bypass" in card.keywords else max(0, attack - 1)
    scene.expect({"Ben": {"units": [{"damage": damage}]}})
