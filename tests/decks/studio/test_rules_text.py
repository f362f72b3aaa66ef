"""Rules text in the studio's API and in card files, and designers' own sheets."""

import csv
import io
import json

import pytest

from decks.studio.card_import import plan_import
from decks.studio.draft import Draft
from tests.support.studio import (
    CLAMOR,
    RINGER,
    card,
    change,
    everything_stored,
    exported,
    imported,
    workbook,
)

pytestmark = pytest.mark.usefixtures("in_process")

BODY = {field: value for field, value in RINGER.items() if field != "abilities"}
DRAWS = "When this creature enters, you draw 2 cards."
OWN = [
    ["Text", "P/T", "Card Name", "Cost", "Type", "Rarity", "Notes"],
    [
        "Flying\nWhen Imp enters, draw two cards.",
        "2/3",
        "Imp",
        "2FF",
        "Legendary Creature",
        "R",
        "",
    ],
    ["Deal 3 damage to any target", "-", "Zap", "{1}{F}", "Action", "common", "Too good?"],
    ["Create two Gremlins.", "", "Swarm", "F", "Action", "", ""],
    ["", "1/1", "Gremlin", "0", "Token", "", ""],
]


def as_csv(rows, separator=","):
    csv.writer(file := io.StringIO(), delimiter=separator).writerows(rows)
    return file.getvalue()


@pytest.fixture
def sheet(dee):
    """Imports Dawn Ringer's exported row, with these cells changed."""
    dee.post(f"{CLAMOR}/cards/", definition=RINGER | {"keywords": ["flying"]})
    rows = csv.DictReader(io.StringIO(exported(dee, "csv").decode("utf-8-sig")))
    row = next(row for row in rows if row["key"] == "dawn-ringer")
    return lambda by=dee, **cells: imported(by, as_csv([row, (row | cells).values()]))


@pytest.mark.parametrize("beside", [True, False])
def test_a_card_is_made_and_changed_by_its_text(dee, beside):
    def body(definition, text):
        text = {"rules_text": text}
        return {"definition": definition} | text if beside else {"definition": definition | text}

    made = dee.post(f"{CLAMOR}/cards/", **body(BODY, "When Dawn Ringer enters, draw two cards"))
    assert made["text"] == DRAWS
    assert change(dee, "dawn-ringer", **body(made["definition"], "Flying"))["text"] == "Flying"


def test_a_cards_own_wording_leaves_it_as_it_is_stored(dee):
    made = dee.post(f"{CLAMOR}/cards/", definition=RINGER)
    for text in (made["text"], "when ~ enters, gain three life"):
        assert change(dee, "dawn-ringer", rules_text=text)["version"] == made["version"]
    assert change(dee, "dawn-ringer", rules_text="")["text"] == ""


def test_the_preview_marks_the_word_that_was_not_understood(dee):
    text = "Flying\nWhen this enters, drwa a card."
    shown = dee.post(f"{CLAMOR}/preview/", definition=BODY | {"power": 99}, rules_text=text)
    unread = shown["unread"]
    assert (unread["line"], unread["column"], unread["word"]) == (2, 19, "drwa")
    assert unread["suggestions"][0] == "draw"
    assert [error["field"] for error in shown["errors"]] == ["rules_text", "definition.power"]


def test_edited_text_in_an_exported_sheet_is_read_again_and_again(dee, sheet):
    assert sheet(rules_text=f"Charge / {DRAWS}")["changes"]
    assert card(dee, "dawn-ringer")["text"] == f"Charge\n{DRAWS}"
    assert sheet(rules_text="Charge", power="7")["changes"]
    assert card(dee, "dawn-ringer")["text"] == "Charge"


def test_a_sheet_does_not_undo_anothers_import_or_an_edit_by_hand(dee, pat, sheet):
    sheet(by=pat, power="5")
    assert sheet(power="6")["code"] == "card_changed"
    change(pat, "dawn-ringer", fields={"flavor": "By hand."})
    assert sheet(by=pat, power="6")["code"] == "card_changed"


def test_edited_cells_win_over_text_that_was_not_edited(dee, sheet):
    sheet(keywords="", abilities="")
    assert card(dee, "dawn-ringer")["text"] == ""


def test_text_and_cells_that_were_both_edited_must_agree(dee, sheet):
    [error] = sheet(keywords="charge", abilities="", rules_text="Skywatch")["errors"]
    assert error["code"] == "text_disagrees"
    assert sheet(keywords="charge", abilities="", rules_text="charge.")["changes"]


@pytest.mark.parametrize("form", ["csv", "xlsx", "pasted"])
def test_a_designers_own_sheet_imports_as_it_is(dee, form):
    def send():
        if form != "pasted":
            return imported(dee, as_csv(OWN) if form == "csv" else workbook(OWN))
        body = {"text": as_csv(OWN, "\t")}
        return dee.call("post", f"{CLAMOR}/import/", body, format="multipart").json()

    outcome = send()
    assert (len(outcome["changes"]), outcome["ignored_columns"]) == (4, ["notes"])
    imp = card(dee, "imp")
    fields = [imp["definition"][f] for f in ("power", "toughness", "legendary", "rarity")]
    assert fields == [2, 3, True, "rare"]
    assert (imp["definition"]["cost"]["neutral"], imp["definition"]["cost"]["fire"]) == (2, 2)
    assert imp["text"].endswith(f"Flying\n{DRAWS}")
    assert "Gremlin" in card(dee, "swarm")["text"]
    assert send()["changes"] == []


def test_a_column_of_keywords_adds_to_the_text(dee):
    imported(dee, f'Name,Type,P/T,Keywords,Text\nImp,Creature,1/1,Flying,"{DRAWS}"')
    assert card(dee, "imp")["text"] == f"Flying\n{DRAWS}"


def test_a_partial_import_takes_what_was_understood_and_lists_the_rest(dee):
    rows = as_csv([*OWN[:-1], ["Juggle.", "1/1", "Gremlin", "", "Token", "", ""]])
    before = everything_stored()
    assert "Line 6 (Gremlin), rules text, character 1: " in imported(dee, rows)["detail"]
    assert everything_stored() == before
    outcome = imported(dee, rows, partial=True)
    assert [each["key"] for each in outcome["changes"]] == ["imp", "zap"]
    assert [error["detail"][:6] for error in outcome["skipped"]] == ["Line 5", "Line 6"]
    assert len(dee.get(f"{CLAMOR}/draft/")["changes"]) == 2


def test_a_row_that_would_take_over_a_token_in_use_is_the_one_that_is_skipped(dee):
    outcome = imported(dee, "Name,Type,P/T\nLevy,Creature,1/1\nOx,Creature,2/2", partial=True)
    assert [each["key"] for each in outcome["changes"]] == ["ox"]
    assert outcome["skipped"][0]["detail"].startswith("Line 2 (Levy): ")
    assert "needs Levy as it is" in outcome["skipped"][0]["detail"]


def test_a_dry_run_shows_all_of_a_new_card(dee):
    [shown] = imported(dee, "Name,Type,P/T\nGiant,Creature,30/4", dry_run=True)["changes"]
    assert {(f["field"], f["after"]) for f in shown["fields"]} >= {
        ("power", "30"),
        ("toughness", "4"),
    }


def test_every_mistake_of_a_row_is_named_at_once(dee):
    rows = "name,kind,cost.fire,power,toughness,rarity,text\nBad,creature,9,many,31,odd,Juggle"
    places = {error["detail"].partition(":")[0] for error in imported(dee, rows)["errors"]}
    columns = ("cost.fire", "power", "toughness", "rarity", "rules text, character 1")
    assert places == {f"Line 2 (Bad), {column}" for column in columns}


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("Name,Power\nParish Watchmn,3", 'named "Parish Watchmn". Nearest: Parish Watchman'),
        ("key,name\ndeny,Deny\ndeny,Deny More", "copied row, empty its key"),
        ("Name,Type,P/T\nImp,Creature,3-Feb", "made a date of this"),
        ("Name,Type,Attack\nOgre,Unit,3\nFarm,Village,", "These are Clash of Realms cards"),
        ("Name,Type,P/T,Power\nImp,Creature,1/1,2", "power: Another cell of this row"),
    ],
)
def test_a_refusal_names_its_cause(dee, content, said):
    assert said in imported(dee, content)["detail"]


def test_json_as_a_chat_or_a_script_writes_it_is_read(dee):
    written = json.dumps([RINGER | {"kind": "CREATURE", "power": 2.0}]).replace("enters", "Enters")
    assert len(imported(dee, f"```json\n{written}\n```\n")["changes"]) == 1
    assert imported(dee, json.dumps([RINGER]))["changes"] == []


def test_new_bosses_get_the_next_free_numbers(dee):
    bosses = dee.everything(f"{CLAMOR}/cards/", kind="boss")
    last = max(boss["definition"]["number"] for boss in bosses)
    bare = {f: v for f, v in bosses[0]["definition"].items() if f not in ("key", "number")}
    dee.post(f"{CLAMOR}/cards/", definition=bare | {"name": "One"})
    for _ in range(2):
        imported(dee, json.dumps([bare | {"name": name} for name in ("Two", "Three")]))
    numbers = [card(dee, key)["definition"]["number"] for key in ("one", "two", "three")]
    assert numbers == [last + 1, last + 2, last + 3]


def test_a_keyword_of_ones_own_is_imported_with_the_cards_that_have_it(dee):
    rows = [
        ["Name", "Type", "Cost", "Attack", "Defense", "Health", "Reminder", "Text"],
        ["Sage", "Unit", "1 Arcane", "1", "0", "2", "", "Learned"],
        ["Learned", "Trait", "", "", "", "", "It draws.", "When this enters play, draw a card."],
    ]
    assert len(imported(dee, as_csv(rows), "clash")["changes"]) == 2
    assert "Learned" in card(dee, "sage", "clash")["text"]
    assert imported(dee, exported(dee, "csv", "clash"), "clash")["changes"] == []


def test_the_studio_says_when_a_card_can_cost_a_visit(dee):
    unit = {"kind": "unit", "name": "Spy", "cost": {}, "attack": 1, "defense": 0, "life": 1}
    for effect, costs in (("draw a card", False), ("each opponent sacrifices a villager", True)):
        text = f"When this enters play, {effect}."
        shown = dee.post("studio/clash/preview/", definition=unit, rules_text=text)
        assert (shown["errors"], shown["can_cost_a_visit"]) == ([], costs)


def test_edited_text_changes_a_number_that_also_has_a_field(dee):
    before = card(dee, "village", "clash")
    text = before["text"].replace(f"Supports {before['definition']['supports']}", "Supports 9")
    imported(dee, as_csv([["Name", "Text"], ["Village", text]]), "clash")
    assert card(dee, "village", "clash")["definition"] == before["definition"] | {"supports": 9}


def test_a_described_token_comes_with_its_card_and_only_if_that_is_taken(dee):
    rows = [
        ["Name", "Type", "Cost", "Text"],
        ["Howl", "Action", "E", "Create a 2/2 Wolf token."],
        ["Great Howl", "Action", "EE", "Create two 3/3 Wolves with Charge."],
        ["Yelp", "Action", "E", "Summon a 2/2 Wolf."],
        ["Growl", "Action", "E", "Create a 4/4 Bear token. Destroy any target."],
    ]
    for expected in ({"Howl", "Great Howl", "Yelp", "Wolf", "Wolf 3/3"}, set()):
        plan = plan_import(dee.user, "clamor", as_csv(rows), partial=True)
        plan.carry_out()
        assert {change.name for change in plan.outcome.changes} == expected
        assert len(plan.outcome.skipped) == 1
    dee.post(f"{CLAMOR}/cards/", definition=BODY, rules_text="On death: Make a 0/1 Egg token.")
    egg = Draft.read("clamor").catalogue.cards["egg"]
    assert (egg.kind, egg.power, egg.toughness) == ("token", 0, 1)


def test_a_sheets_sources_and_bosses_need_no_more_than_their_text(dee):
    rows = [
        ["Name", "Type", "Cost", "P/T", "Clamor", "Text"],
        ["Fen", "Source", "", "", "0", "Enters tapped\nTap: Add W or E."],
        ["Hulk", "Boss", "", "0/0", "", "Aggro"],
    ]
    cards = plan_import(dee.user, "clamor", as_csv(rows)).after.catalogue.cards
    assert (cards["fen"].makes, cards["fen"].clamor) == (("water", "earth"), 0)
    assert (cards["hulk"].element, cards["hulk"].aggro) == ("neutral", True)
