import pytest

from decks.clash import LANGUAGE
from decks.language.reading import InvalidCard, read_card
from decks.studio.card_files import read_file
from decks.studio.rows import row_definition

HEADER = "Name,Type,Cost,Class,Attack,Defense,Life,Range,Villager Cap,Corner Circle,Text"


def printed(row, header=HEADER):
    file = read_file(LANGUAGE, f"{header}\nTest,{row}\n")
    definition, problems = row_definition(LANGUAGE, file.cards[0].fields, None)
    assert not problems
    assert not file.ignored_columns
    return LANGUAGE.text(read_card(LANGUAGE, definition), {}).replace("\n", " ")


@pytest.mark.parametrize(
    ("row", "text"),
    [
        ("Village,0,Purple,2,0,3,,4,White,", "a 2/0/3 rogue villager. Supports 4 villagers."),
        ("Village,0,,2,0,3,,,,Holds 3. Villagers are rogues.", "2/0/3 rogue villager. Supports 3"),
        ("Building,1,,1,2,0,,,,Villagers get +1 attack.", "here have +1 attack, +2 defense."),
        ("Building,1,,+1,,+1,,,,", "+1 attack. Villagers here get +1 life."),
        ("Building,1,Gray,,,,,+2,Gray,Villagers here are fighters.", "2 more. Circle: 1 fighter."),
        ("Building,1,White,,,,2,,,Tax: Tax an enemy unit in range.", "unit within range 2."),
        ("Building,1,,,,,,,,The village in this row holds two more villagers.", "supports 2 more."),
        ("Unit,1 Rogue,Rogue,1,1,1,2,,2 Arcane,Shroud", "Range 2. Shroud. Circle: 2 arcane."),
        ('Unit,1 Rogue,,1,1,1,2,,3,"Shroud, Range 2"', "Range 2. Shroud. Circle: 3 rogue."),
        ("Unit,1,,1,1,1,2,,,", "Range 2."),
        ("Unit,2,Fighter,1,1,1,,,,", "Circle: 1 fighter."),
        ("Spell,1,White,0,0,0,1,,White,Tax target unit.", "Spell: Tax target unit within range 1."),
    ],
)
def test_a_column_means_what_it_does_for_the_kind_of_card(row, text):
    assert text in printed(row)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Building,1,,2,2,1,,,,", "could be the villagers' stats"),
        ("Building,1,Fighter,1,1,,,,,", "Villagers here are fighter"),
        ("Unit,2 White,Fighter,1,1,1,,,,", "that of its cost"),
        ("Unit,2,Wizard,1,1,1,,,,", "The classes are"),
        ("Unit,2,,1,1,1,,,Rogue or Divine,", "one class"),
        ("Unit,2,,1,1,1,1,,,Range 2", "something else"),
    ],
)
def test_a_column_that_is_unclear_or_at_odds_with_its_row_is_refused(row, why):
    with pytest.raises(InvalidCard, match=why):
        printed(row)


def card_of(row):
    header = "Name,Type,Cost,Cost Class,Attack,Defense,Life,Villager Class,Sacrifice Circle,Text"
    file = read_file(LANGUAGE, f"{header}\nTest,{row}\n")
    definition, problems = row_definition(LANGUAGE, file.cards[0].fields, None)
    assert (problems, file.ignored_columns) == ([], ())
    return read_card(LANGUAGE, definition)


def test_a_cost_may_have_its_class_in_a_column_of_its_own():
    card = card_of("Unit,2,Gray,1,1,1,,Rogue,")
    assert (card.cost.generic, card.cost.fighter, card.circle.class_) == (0, 2, "rogue")
    assert card_of('Unit,"1 White, 1 Gray",Fighter,1,1,1,,,').cost.generic == 1
    with pytest.raises(InvalidCard, match="how many of each class"):
        card_of("Unit,3,Gray and Purple,1,1,1,,,")


def test_the_villagers_class_may_go_by_its_colour():
    assert card_of("Village,0,,1,1,1,Purple,,Holds 3.").villager.class_ == "rogue"
    for text in ("", "Villagers moved here become fighters."):
        assert card_of(f"Building,1,White,,,,Gray,,{text}").housing.class_ == "fighter"


@pytest.mark.parametrize(
    ("headings", "row", "text"),
    [
        ("Pop. Cap", "Building,1,2", "supports 2 more"),
        ("Max # of Villagers,Population Bonus", "Building,1,,+2", "supports 2 more"),
        ("Villager ATK,Villager Armour,Villager HP,Supports", "Village,,2,1,3,4", "a 2/1/3 "),
        ("Villager Stats,Villager Type,Villagers Supported", "Village,,2/1/3,Gray,4", "3 fighter"),
        ("Villager Attack,Villager Defense,Villager Life", "Building,1,2,1,3", "here are 2/1/3."),
        ("Villager Attack,Villager Defense,Villager Life", "Building,1,2,0,0", "have +2 attack."),
        ("Villager Attack,Villager Life", "Building,1,,+1", "here get +1 life."),
        ("Life,Life Bonus,Bonus to Attack", "Building,1,0,2,1", "1 attack. Villagers here get +2"),
        ("Sacrifice Value,Corner Colour,Stats", "Unit,1,2,Purple,1/1/1", "Circle: 2 rogue"),
        ("Circle Class,Stats", "Unit,1,Purple,1/1/1", "Circle: 1 rogue"),
        ("Cost Type,Stats", "Unit,2,Gray,1/1/1", "Circle: 1 fighter"),
        ("Cost Type,Stats", "Unit,2,1 Gray + 1 White,1/1/1", "Circle: 1 fighter"),
    ],
)
def test_a_heading_is_told_by_its_words(headings, row, text):
    assert text in printed(row, f"Name,Type,Cost,{headings}")


@pytest.mark.parametrize(
    ("headings", "row", "why"),
    [
        ("Class Cost", "Building,2,1", "whole cost in one cell"),
        ("Villager Attack,Villager Life", "Building,1,+1,2", "could be the villagers' stats"),
        ("Villager Stats,Text", "Building,1,2/1/1,Villagers get +1 attack.", "in one place"),
        ("Stats,Life Bonus", "Unit,1,1/1/1,2", "Only a building"),
    ],
)
def test_a_cell_that_its_heading_leaves_in_doubt_is_refused(headings, row, why):
    with pytest.raises(InvalidCard, match=why):
        printed(row, f"Name,Type,Cost,{headings}")


def test_a_designer_s_own_columns_are_passed_over():
    own = read_file(LANGUAGE, "Name,Kind,Type,Attack Notes\nTest,unit,Elf,strong\n")
    assert own.ignored_columns == ("type", "attack_notes")
    export = read_file(LANGUAGE, "name,kind,cost.generic,Life Bonus\nTest,building,1,2\n")
    assert export.ignored_columns == ("life_bonus",)
