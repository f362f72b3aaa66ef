from decks.differences import FieldChange, card_changes
from decks.language.reading import read_card
from decks.language.registry import LANGUAGES

DRAW = {"do": "draw", "amount": 1}


def cards(*changes):
    plain = {"kind": "action", "key": "spark", "name": "Spark", "cost": {}, "effects": [DRAW]}
    read = [read_card(LANGUAGES["clamor"], plain | change) for change in changes]
    return {card.key: card for card in read}


def fields(change):
    return card_changes(cards({}), cards(change)).changed[0].fields


def test_the_same_cards_differ_in_nothing():
    assert not card_changes(cards({}), cards({}))


def test_cards_are_added_and_removed_by_key():
    old, new = cards({}, {"key": "old"}), cards({}, {"key": "new"})
    changes = card_changes(old, new)
    assert (changes.added, changes.removed, changes.changed) == ([new["new"]], [old["old"]], [])


def test_a_change_names_the_innermost_field():
    assert fields({"name": "Ember", "cost": {"fire": 1}, "effects": [DRAW | {"amount": 2}]}) == [
        FieldChange("name", "Spark", "Ember"),
        FieldChange("cost.fire", 0, 1),
        FieldChange("effects[0].amount", 1, 2),
    ]


def test_a_new_effect_is_one_change():
    [change] = fields({"effects": [DRAW, DRAW]})
    assert (change.field, change.before, change.after["do"]) == ("effects[1]", None, "draw")
