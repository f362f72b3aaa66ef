"""What is in brackets is a reminder, or is read, or is refused. No part of a rule is dropped."""

import re

import pytest

from decks.language.reading import InvalidCard, read_cards
from decks.registry import LANGUAGES

CARDS = {
    "action": ("clamor", {"type_line": "Action", "cost": "2F"}),
    "creature": ("clamor", {"type_line": "Creature", "cost": "2F", "stats": "2/2"}),
    "equipment": ("clamor", {"type_line": "Equipment", "cost": "2"}),
    "unit": ("clash", {"type_line": "Unit", "cost": "1 generic", "stats": "2/2/2"}),
    "spell": ("clash", {"type_line": "Spell", "cost": "1 generic"}),
}


def read(kind, text, *others, **fields):
    game, data = CARDS[kind]
    card = {"name": "Test", "rules_text": text} | data | fields
    return read_cards(LANGUAGES[game], [card, *others])[0]


def unbracketed(text):
    return re.sub(r"\(.*?\)|\[.*?\]", "", text)


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("creature", "Flying (evasion), haste (can attack at once), Trample [see the rules]"),
        ("creature", "Flying (only flyers can block it)"),
        ("creature", "Resound (if blocked, the rest hits the player)"),
        ("creature", "Can't block. (ever)"),
        ("creature", "Defender (This creature can't attack.)"),
        ("creature", "When this dies, draw a card. (Tokens die too.) Flying (as a bird)"),
        ("creature", "(A gift.)\nFlying\n[rare]"),
        ("equipment", "Equipped creature gets +1/+1.\nEquip {2} ({2}: Attach it to a creature.)"),
        ("action", "Target creature gains flying (it is hard to block) until end of turn."),
        ("action", "Target creature gains flying until end of turn (It is hard to block.)"),
        ("action", "Scry 2 (Look at the top two cards.), then draw a card."),
        ("action", "Draw a card. (If your deck is empty you draw none.)"),
        ("action", "Draw a card. (Take the top one of your deck)"),
        ("action", "Draw 2 card(s)."),
        ("unit", "Knockback (pushes a row), Range 2 (1 or 2 rows away)"),
        ("unit", "Shroud, Sneak Attack (+2 attack when it attacks face down)"),
        ("unit", "Shroud (while face down it can't be seen)"),
        ("unit", "Healing 2 (Tax: remove 2 damage from a friend.)"),
        ("unit", "Circle: 2 divine (what it pays)"),
        ("unit", "Tax: Target unit gains Charge (It moves and attacks.) until end of turn."),
        ("spell", "Draw a card\n[rare]\n(It goes to your hand.)"),
    ],
)
def test_a_reminder_makes_no_difference(kind, text):
    assert read(kind, text) == read(kind, unbracketed(text))


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("action", "Destroy target creature (with power 2 or less)."),
        ("action", "Destroy target creature [power 2 or less]."),
        ("action", "Destroy target creature (It must be tapped.)"),
        ("action", "Destroy target (tapped) creature."),
        ("action", "Destroy target creature. (power 2 or less)"),
        ("action", "Destroy target creature. (With power 2 or less.)"),
        ("action", "Destroy target creature\n(with power 2 or less)"),
        ("action", "Destroy target creature with flying (and power 2 or less)."),
        ("action", "Destroy target creature with flying (power 2 or less)."),
        ("action", "(If you control a Soldier) draw a card."),
        ("action", "(If you control a Soldier,) draw a card."),
        ("action", "(You may) draw a card."),
        ("action", "Draw a card.\nGain 2 life (for each creature you control)."),
        ("action", "Target creature gains flying (this turn)."),
        ("creature", "Flying (while you control a Soldier)"),
        ("creature", "Flying (while you control a Soldier.)"),
        ("creature", "1, Tap: Draw a card. (Activate only once each turn.)"),
        ("unit", "Tax: Destroy target unit (with 2 life or less)."),
        ("unit", "Tax: Deal 1 damage to target unit in range (It must be taxed.)"),
        ("unit", "Tax (and discard a card): Draw a card."),
        ("unit", "Range 2 (3 in a village)"),
        ("unit", "Sneak Attack (+2 attack against heroes)"),
        ("spell", "Draw a card.\nDestroy target unit (not a hero)."),
    ],
)
def test_part_of_a_rule_in_brackets_is_refused_at_its_place(kind, text):
    with pytest.raises(InvalidCard, match="write it without brackets") as refused:
        read(kind, text)
    [problem] = refused.value.problems
    assert problem.word == re.search(r"\(.*\)|\[.*\]", text)[0]
    assert text.splitlines()[problem.line - 1][problem.column - 1 :].startswith(problem.word)


@pytest.mark.parametrize("kind", ["creature", "unit"])
def test_every_keyword_may_be_followed_by_its_explanation(kind):
    fuller = {"Healing": "Healing 2", "Range": "Range 2"}
    fuller |= {name: f"Shroud, {name}" for name in ("Sneak Attack", "Waylay")}
    for keyword, why in LANGUAGES[CARDS[kind][0]].glossary.items():
        if keyword not in ("Aggro", "Attach", "Prey", "Silenced"):
            typed = fuller.get(keyword, keyword)
            assert read(kind, f"{typed} ({why})") == read(kind, typed)


@pytest.mark.parametrize("kind", ["creature", "unit"])
@pytest.mark.parametrize("reminder", ["Once each turn.", "with a last word", "Draw one instead."])
def test_a_designers_keyword_reads_back_whatever_its_reminder_says(kind, reminder):
    language = LANGUAGES[CARDS[kind][0]]
    written = {"name": "Reverb", "type_line": "Keyword", "reminder": reminder}
    written["rules_text"] = "When this dies, draw a card."
    card = read(kind, "Reverb (in other words)", written)
    printed = language.text(card, {"reverb": read_cards(language, [written])[0]})
    assert reminder in printed
    assert read(kind, printed, written) == card


@pytest.mark.parametrize(
    "text",
    [
        "Shroud. Waylay 3 (+2 defense)",
        "Shroud. Waylay +3 (+2 defense)",
        "Shroud. Sneak Attack 3: +2 attack",
        "Healing 3: Tax: Heal 2 damage from target unit.",
        "Over Channel 3: This may take up to 2 damage to get that much extra attack.",
    ],
)
def test_a_keywords_number_is_not_lost_to_what_follows_it(text):
    with pytest.raises(InvalidCard, match="not the one that follows"):
        read("unit", text)
    assert read("unit", text.replace("3", "2")) == read("unit", re.sub(r" \+?3", "", text))


def test_an_ambush_is_not_taken_for_the_title_of_an_ability_that_always_works():
    with pytest.raises(InvalidCard, match="Leave out the keyword"):
        read("unit", "Shroud. Sneak Attack: Your units cost 1 less.")
    for rule in (
        "When this sneak attacks, draw a card.",
        "While this is face down, it has Bypass.",
    ):
        assert read("unit", f"Shroud. Sneak Attack: {rule}") == read("unit", f"Shroud. {rule}")


def test_the_end_of_a_long_cost_is_not_cut_off():
    with pytest.raises(InvalidCard, match="at most 200"):
        read("unit", "Charge", cost="1 generic" + " " * 200 + "2 rogue")
