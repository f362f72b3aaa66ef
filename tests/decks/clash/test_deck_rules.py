import pytest

from decks.clash import LANGUAGE
from decks.clash.language.cards import Hero
from decks.language.base import DeckList
from tests.games.clash.tables import STARTERS

HERO = "vesper-quill"
FILLER = [k for k, card in STARTERS.cards.items() if card.kind in ("unit", "building")]


def codes(size=61, mode="annihilation", cards=(("village", 1),), **slots):
    counts = dict(cards)
    for key in FILLER:
        if key not in counts and (room := size - sum(counts.values())):
            counts[key] = min(4, room)
    slots = {slot: key for slot, key in {"starting_village": "village", **slots}.items() if key}
    return [p.code for p in LANGUAGE.check_deck(DeckList(counts, slots), STARTERS.cards, mode)]


@pytest.mark.parametrize(
    ("size", "expected"),
    [(60, ["too_few_cards"]), (61, []), (62, []), (200, []), (201, ["too_many_cards"])],
)
def test_a_deck_holds_61_to_200_cards(size, expected):
    assert codes(size) == expected


@pytest.mark.parametrize(("key", "most"), [("pikeman", 4), ("hill-fort", 4), (HERO, 1)])
def test_copies_are_capped_at_four_villages_included_and_one_of_a_hero(key, most):
    assert codes(cards={"village": 1, key: most}) == []
    assert codes(cards={"village": 1, key: most + 1}) == ["too_many_copies"]


def test_a_deck_names_one_of_its_own_villages_to_start_with():
    assert codes(starting_village=None) == ["empty_slot"]
    assert codes(starting_village="hill-fort") == ["not_in_deck"]
    assert codes(starting_village="barracks") == ["wrong_kind"]


def test_hero_battle_needs_a_hero_beside_the_61_cards():
    assert codes(mode="hero_battle", hero=HERO) == []
    assert codes(mode="hero_battle") == ["empty_slot"]
    assert codes(mode="hero_battle", hero="pikeman") == ["wrong_kind"]
    assert codes(mode="hero_battle", hero=HERO, cards={"village": 1, HERO: 1}) == ["hero_in_deck"]


def test_annihilation_sets_no_hero_aside():
    assert codes(hero=HERO) == ["unknown_slot"]


def test_every_broken_rule_is_listed_at_once():
    found = codes(20, cards={"pikeman": 5})
    assert found == ["too_few_cards", "no_village", "too_many_copies", "not_in_deck"]


@pytest.mark.parametrize("mode", LANGUAGE.modes)
def test_each_mode_has_a_legal_starter_deck_for_each_coloured_class(mode):
    classes = []
    for starter in STARTERS.decks_for(mode):
        assert LANGUAGE.check_deck(starter.deck, STARTERS.cards, mode) == []
        cards = [STARTERS.cards[key] for key in (*starter.deck.cards, *starter.deck.slots.values())]
        classes += {c for card in cards for c in LANGUAGE.facets(card).colours} - {"generic"}
    walk_through = ["fighter"] if mode == "annihilation" else []
    assert classes == ["fighter", "divine", "rogue", "arcane", *walk_through]


def test_starter_decks_have_names_of_their_own_and_the_set_has_nine_heroes():
    assert len({starter.key for starter in STARTERS.decks}) == 9
    assert sum(isinstance(card, Hero) for card in STARTERS.cards.values()) == 9
