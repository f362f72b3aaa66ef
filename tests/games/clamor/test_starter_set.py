"""What the starter set promises to hold, and that each of its cards does what its data says."""

from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean
from typing import get_args

import pytest

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from decks.clamor.language import cards as kinds
from decks.clamor.language import effects as ops
from decks.clamor.language.abilities import Activated, Discount, Static, Triggered
from decks.clamor.language.terms import ELEMENTS, Keyword, Rarity
from games.clamor.bots.valuation import card_worth
from games.clamor.rules import events
from games.clamor.rules.cards import CompiledCard
from tests.games.clamor.showcase import Showcase, assert_carried_out

SET = starter_set(LANGUAGE)
CARDS = list(SET.cards.values())
NAMED = {card.name: card for card in CARDS}
PAIRS = list(combinations(ELEMENTS[:4], 2))
EFFECTS = [effect for card in CARDS for effect in kinds.effects_of(card)]


def of_kind(kind):
    return [card for card in CARDS if isinstance(card, kind)]


def each_card(kind):
    return pytest.mark.parametrize("card", of_kind(kind), ids=lambda card: card.key)


def each_ability(sort):
    return pytest.mark.parametrize(
        ("card", "ability"),
        [
            pytest.param(card, ability, id=f"{card.key}-{place}")
            for card in CARDS
            for place, ability in enumerate(kinds.abilities_of(card))
            if isinstance(ability, sort)
        ],
    )


def test_there_are_over_120_deck_cards_with_20_for_each_element():
    spells = Counter(kinds.elements_of(card) for card in of_kind(kinds.Castable))
    assert spells.total() >= 120
    assert all(spells[(element,)] >= 20 for element in ELEMENTS[:4])
    assert spells[()] >= 20


@pytest.mark.parametrize("pair", PAIRS, ids="/".join)
def test_each_pair_has_a_dual_source_a_hybrid_and_a_gold_card(pair):
    costs = [card.cost for card in of_kind(kinds.Castable) if card.cost.elements == pair]
    assert any(source.makes == pair for source in of_kind(kinds.Source))
    assert any(cost.hybrid for cost in costs)
    assert any(set(pair) <= set(cost.coloured) for cost in costs)


def test_each_element_and_neutral_has_a_basic_source_and_every_rarity():
    assert {source.makes[0] for source in of_kind(kinds.Source) if source.basic} == set(ELEMENTS)
    for own in [(), *((element,) for element in ELEMENTS[:4])]:
        rarities = {card.rarity for card in of_kind(kinds.Castable) if card.cost.elements == own}
        assert rarities == set(get_args(Rarity))


def test_every_kind_operation_keyword_and_sort_of_ability_is_on_some_card():
    assert set(map(type, CARDS)) == set(get_args(kinds.ClamorCard)) - {kinds.OwnKeyword}
    assert set(map(type, EFFECTS)) == set(get_args(ops.Effect))
    keywords = {word for part in CARDS + EFFECTS for word in getattr(part, "keywords", ())}
    assert keywords == set(get_args(Keyword))
    abilities = [ability for card in of_kind(kinds.Lasting) for ability in card.abilities]
    assert set(map(type, abilities)) == {Activated, Discount, Static, Triggered}


def test_the_rulebooks_finer_mechanics_are_on_some_card():
    used = [a for c in of_kind(kinds.Artifact) for a in c.abilities if isinstance(a, Activated)]
    assert any(ability.tap and ability.sacrifice == "self" for ability in used)
    assert any(ability.cost.total and not ability.tap for ability in used)
    assert any(card.legendary for card in of_kind(kinds.Lasting))
    pushes = [e for card in of_kind(kinds.Castable) for e in kinds.effects_of(card)]
    assert any(isinstance(e, ops.GainClamor) and e.to == "target" for e in pushes)
    gifts = [effect for treasure in of_kind(kinds.Treasure) for effect in treasure.effects]
    assert any("resound" in getattr(effect, "keywords", ()) for effect in gifts)


def test_earth_recurs_most():
    recurring = Counter(
        card.cost.elements
        for card in of_kind(kinds.Castable)
        if any(isinstance(effect, ops.Recur) for effect in kinds.effects_of(card))
    )
    assert recurring[("earth",)] > recurring.total() / 2


def test_quiet_creatures_are_fair_and_louder_ones_are_ever_further_above_rate():
    creatures = of_kind(kinds.Creature)
    for card in creatures:
        assert card.clamor or card.power + card.toughness <= 2 * card.cost.total + 1, card.name
    worth = {card.key: card_worth(CompiledCard(card, SET.cards)) for card in creatures}
    surplus = [
        mean(worth[c.key] - 2 * c.cost.total for c in creatures if min(c.clamor, 3) == clamor)
        for clamor in range(4)
    ]
    assert surplus == sorted(surplus)


def test_the_cards_that_the_rulebook_names_are_as_it_says():
    assert isinstance(NAMED["Wildfire Rite"], kinds.Action)
    for name in ("Deny", "Silence the Current"):
        assert isinstance(NAMED[name], kinds.Reaction)
        assert isinstance(NAMED[name].effects[0], ops.CounterSpell)
    assert {t.name: (t.power, t.toughness, t.keywords) for t in of_kind(kinds.Token)} == {
        "Levy": (1, 1, ()),
        "Gale Wisp": (1, 1, ("flying",)),
        "Warband": (1, 1, ("charge",)),
    }


def test_fifteen_bosses_each_have_their_own_behaviours():
    bosses = of_kind(kinds.Boss)
    assert sorted(boss.number for boss in bosses) == list(range(1, 16))
    assert Counter(boss.element for boss in bosses) == dict.fromkeys(ELEMENTS, 3)
    assert {boss.aggro for boss in bosses} == {True, False}
    owned = Counter(key for boss in bosses for key in set(boss.behaviours))
    assert owned == {behaviour.key: 1 for behaviour in of_kind(kinds.Behaviour)}


def test_each_card_that_is_written_as_rules_text_is_named_in_a_scenario():
    """The tests below know what to expect only from the older fields."""
    files = Path(__file__).with_name("scenarios").glob("cards_*.yaml")
    scenarios = "".join(file.read_text() for file in files)
    typed = [card.name for card in CARDS if card.script]
    assert len(typed) >= 40
    assert [name for name in typed if name not in scenarios] == []


def test_each_tribe_has_a_leader_and_a_starter_deck_that_plays_it():
    for tribe in ("Stoker", "Selkie", "Rook", "Wight"):
        members = [card for card in of_kind(kinds.Creature) if tribe in (card.subtypes or "")]
        assert any(f"other {tribe}" in LANGUAGE.text(card, SET.cards) for card in members)
        assert max(sum(s.deck.cards.get(card.key, 0) for card in members) for s in SET.decks) >= 9


def test_there_are_at_least_twelve_treasures():
    assert len(of_kind(kinds.Treasure)) >= 12


def test_each_pair_has_a_legal_starter_deck():
    leaders = [SET.cards[starter.deck.slots["ascendant"]] for starter in SET.decks]
    assert sorted(map(kinds.elements_of, leaders)) == sorted(PAIRS)
    for starter in SET.decks:
        assert LANGUAGE.check_deck(starter.deck, SET.cards, None) == []
    assert {"wildfire-rite", "deny"} <= {key for s in SET.decks for key in s.deck.cards}


@each_card(kinds.Source)
def test_source_is_played_and_makes_its_elements(card):
    show = Showcase(hand=[card.name], sources={})
    show.move("Ana", f"play:{card.key}")
    show.expect({"Ana": {"untapped": ["/".join(card.makes)], "clamor": show.clamor + card.clamor}})


@each_card(kinds.Lasting)
def test_permanent_is_cast_for_both_costs_and_enters(card):
    # With no company, a card that enters as a copy enters as itself.
    show = Showcase(hand=[card.name], company=not CompiledCard(card, SET.cards).entries)
    show.move("Ana", f"cast:{card.key}")
    assert_paid_for(show, card)
    entered = show.permanent(card.name)
    assert entered["tapped"] == ("enters_tapped" in card.keywords)
    if isinstance(card, kinds.Creature):
        assert set(card.keywords) <= set(entered["keywords"])
        assert entered["power"] >= card.power
        assert entered["toughness"] >= card.toughness


@each_card(kinds.OneShot)
def test_spell_is_cast_for_both_costs_and_takes_effect(card):
    show = Showcase.facing(card, hand=[card.name])
    show.move("Ana", f"cast:{card.key}")
    assert_paid_for(show, card)
    assert_carried_out(card.effects, show.after(events.SpellEnded, card))
    assert card.name in show.report()["Ana"]["graveyard"]


def assert_paid_for(show, card):
    ana = show.report()["Ana"]
    assert show.mana - len(ana["untapped"]) == (show.mana if card.cost.x else card.cost.total)
    if card.clamor:
        noise = events.ClamorChanged(0, card.clamor, show.clamor + card.clamor)
        assert noise in show.after(events.SpellCast, card)


@each_ability(Activated)
def test_ability_or_treasure_is_used_and_takes_effect(card, ability):
    show = Showcase.facing(ability, battlefield=[card.name])
    show.move("Ana", f"Use {card.name}")
    assert_carried_out(ability.effects, show.after(events.AbilityActivated, card))
    assert (show.permanent(card.name) is None) == (ability.sacrifice == "self")


@each_ability(Triggered)
def test_trigger_is_set_off_and_takes_effect(card, ability):
    show = Showcase(hand=[card.name])
    show.move("Ana", f"cast:{card.key}")
    show.bring_about(ability.when, card.name)
    assert_carried_out(ability.effects, show.after(events.TriggerFired, card))


@each_ability(Static)
def test_static_ability_changes_a_creature(card, ability):
    quiet = ability.only_if and ability.only_if.count == "your_clamor" and ability.only_if.at_most
    show = Showcase(battlefield=[card.name], **({"clamor": quiet} if quiet else {}))
    if ability.to == "bearer":
        show.move("Ana", f"Attach {card.name} to Levy")
    printed = card if ability.to == "self" else NAMED["Levy"]
    seen = show.permanent(printed.name)
    gained = seen["power"] - printed.power, seen["toughness"] - printed.toughness
    times = range(1, 10) if ability.per else [1]
    assert gained in [(ability.power * n, ability.toughness * n) for n in times]
    assert set(ability.keywords) <= set(seen["keywords"])


@each_ability(Discount)
def test_discount_saves_mana(card, ability):
    show = Showcase(battlefield=[card.name])
    show.move("Ana", f"Cast Dear {ability.spells.replace('all', 'creature').title()}")
    assert show.mana - len(show.report()["Ana"]["untapped"]) == Showcase.DEAR - ability.amount


@each_card(kinds.Token)
def test_token_is_made_by_a_card_and_attacks(card):
    assert any(isinstance(e, ops.CreateToken) and e.token == card.key for e in EFFECTS)
    show = Showcase(battlefield=[card.name], company=False)
    show.bring_about("hits_player", card.name)
    show.expect({"Ben": {"life": 30 - card.power}})


@each_card(kinds.Boss)
def test_boss_answers_a_bell_behaves_and_strikes(card):
    show = Showcase(boss=None, bosses=[card.name])
    show.bring_about("bell_rings")
    show.move("Ana", "Attack")
    foes = {option.target for option in show.prompt("Ana").options}
    assert foes == ({"boss"} if card.aggro else {"boss", "seat:1"})
    show.move("Ana", "cancel")
    show.bring_about("turn_starts")
    later = show.after(events.BossSpawned, card)
    [flip] = [event for event in later if isinstance(event, events.BehaviourFlipped)]
    assert flip.card.key in card.behaviours
    assert [event.seat for event in later if isinstance(event, events.BossStruck)] == [0]


@each_card(kinds.Behaviour)
def test_behaviour_is_flipped_and_takes_effect(card):
    show = Showcase(phase="behaviour", behaviours=[card.name])
    assert_carried_out(card.effects, show.after(events.BehaviourFlipped, card))
