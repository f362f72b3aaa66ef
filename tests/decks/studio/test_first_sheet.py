"""What a designer meets on bringing a first sheet: its errors, its playtest and its printing."""

from types import SimpleNamespace

import pytest

from decks.language.base import DeckList
from decks.studio.admin.charts import untried
from decks.studio.draft import Draft
from tests.support.studio import CLAMOR, imported, publish

pytestmark = pytest.mark.usefixtures("in_process")

STUDIO = "/admin/studio"
HEADER = "Name,Type,Element,Cost,P/T,Text\n"
HUSH = 'Hush 2,Keyword,,,,"When this dies, draw 2 cards."\n'
SHEETS = {
    "clamor": f"{HEADER}Monk,Creature,,1,1/3,Hush 2\n{HUSH}",
    "clash": f"Name,Type,Notes,Cost,Stats,Text\nMonk,Unit,,1,1/1/3,Hush 2\n{HUSH}",
}


def bring(client, game, text):
    return client.ok("post", f"studio/{game}/import/", {"text": text}, format="multipart")


def test_an_element_column_that_agrees_with_the_cards_is_accepted(dee):
    rows = [
        "Swift,Creature,Air,1A,2/1,Flying",
        "Jar,Action,Neutral,2,,Draw a card.",
        "Steam,Creature,Water / Fire,FW,2/2,",
        "Fog,Creature,WA,WA,2/2,",
        "Mud,Creature,Multi,WE,2/2,",
        "Spring,Source,Water,,,Tap: Add W",
        "Pup,Token,Neutral,,1/1,",
    ]
    assert len(imported(dee, HEADER + "\n".join(rows))["changes"]) == len(rows)
    assert len(imported(dee, "Name,Element,Power\nSwift,air,3")["changes"]) == 1


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("Bad,Creature,Fire,1A,2/1,", "from its cost, and 1 Neutral + 1 Air makes it Air."),
        ("Bad,Creature,Fire,2,2/1,", "from its cost, and 2 Neutral makes it Neutral."),
        ("Bad,Source,Fire,,,Tap: Add W", "so this one is Water."),
        ("Bad,Token,Fire,,1/1,", "a token has none."),
    ],
)
def test_an_element_that_disagrees_is_told_where_elements_come_from(dee, row, why):
    [error] = imported(dee, HEADER + row)["errors"]
    assert error["detail"].startswith("Line 2 (Bad), element: ")
    assert why in error["detail"]


def test_a_mistake_in_a_text_names_the_card_and_only_one_line(dee):
    [error] = imported(dee, f'{HEADER}Monk,Creature,,1,1/3,"Flying\nCharge, Hush 2"')["errors"]
    place = "Line 2 (Monk), rules text, paragraph 2, character 9"
    assert error["detail"].startswith(f"{place}: “Hush 2” is not a keyword yet.")


@pytest.mark.parametrize(("game", "cost"), [("clamor", "1 Neutral"), ("clash", "1 generic")])
def test_a_keyword_is_played_with_its_card_and_is_not_printed_apart(pat, game, cost):
    changes = {change["key"]: change for change in bring(pat, game, SHEETS[game])["changes"]}
    assert [f["after"] for f in changes["monk"]["fields"] if f["field"] == "cost"] == [cost]
    link = f"{STUDIO}/{game}/print/?changed=true"
    assert link in pat.http.get(f"{STUDIO}/{game}/draft/").text
    assert [card.key for card in pat.http.get(link).context["sheets"][0]] == ["monk"]
    assert sorted(publish(pat, game)["smoke"]["played"]) == ["hush-2", "monk"]


def test_cards_that_were_not_tried_are_listed_by_the_reason(dee):
    imported(dee, SHEETS["clamor"] + "Ox,Creature,,F,1/1,")
    report = SimpleNamespace(untried=["monk", "ox", "hush-2"])
    held, barred, other = untried(report, DeckList({"monk": 4}), Draft.read("clamor").catalogue)
    assert held.startswith("In the deck, but never played: Monk.")
    assert barred.startswith("Not in the deck, whose rules do not allow them: Ox.")
    assert other.endswith(": Hush 2.")


def test_a_deck_is_printed_with_its_tokens(dee):
    deck = dee.everything(f"{CLAMOR}/starter-decks/")[0]
    name = Draft.read("clamor").catalogue.name_of(deck["slots"]["ascendant"])
    imported(dee, f'Name,Text\n"{name}","When this enters, create a 7/7 Moose token."')
    sheets = dee.http.get(f"{STUDIO}/clamor/print/?deck={deck['key']}").context["sheets"]
    assert [card.name for sheet in sheets for card in sheet].count("Moose") == 1


def test_a_deck_list_s_mistakes_do_not_name_its_field(dee):
    form = {"name": "Thin", "text": "Deck\n4 Deny"}
    page = dee.http.post(f"{STUDIO}/clamor/new-starter-deck/", form)
    assert page.context["mistakes"] == [e.detail for e in page.context["refusal"].errors] != []


@pytest.mark.parametrize("game", SHEETS)
def test_the_editor_leads_to_the_reference(dee, game):
    link = f"{STUDIO}/{game}/reference/"
    assert link in dee.http.get(f"{STUDIO}/{game}/new/").text
    page = dee.http.get(link).text
    assert "one keyword for each number" in page
    assert "raw a card" in page
