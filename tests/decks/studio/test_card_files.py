import csv
import io
import json
import zipfile

import pytest
from openpyxl import load_workbook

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

FORMS = ("json", "csv", "xlsx")
RISKY = [
    "=1+1",
    "+1",
    "-1",
    "@SUM(A1)",
    "'=quoted",
    "'Tis so",
    'a;=2,"b"',
    "007",
    "#N/A",
    "_x0041_",
]
SHEET = 'name,kind,cost.fire,power,toughness,keywords\nCafé Imp,creature,1,2,1,"flying, charge"\n'


def padded(name, filling, method=zipfile.ZIP_DEFLATED, stated_size=None):
    """A sound workbook with one more part."""
    with zipfile.ZipFile(file := io.BytesIO(workbook(csv.reader(SHEET.splitlines()))), "a") as book:
        book.writestr(name, filling, method, compresslevel=1)
        book.getinfo(name).file_size = stated_size or len(filling)
    return file.getvalue()


@pytest.fixture
def risky_cards(dee):
    cards = [
        RINGER | {"key": f"risky-{place}", "name": text, "flavor": text}
        for place, text in enumerate(RISKY)
    ]
    assert len(imported(dee, json.dumps(cards))["changes"]) == len(RISKY)


@pytest.mark.parametrize("game", ["clamor", "clash"])
@pytest.mark.parametrize("form", FORMS)
def test_export_then_import_changes_nothing(dee, risky_cards, game, form):
    change(dee, "deny", standing="retired")
    before = everything_stored()
    outcome = imported(dee, exported(dee, form, game), game)
    assert outcome.get("changes") == [], outcome
    assert outcome["cards"] == len(Draft.read(game).catalogue.printings)
    assert everything_stored() == before


def test_exported_text_never_becomes_a_formula(dee, risky_cards):
    rows = csv.reader(io.StringIO(exported(dee, "csv").decode("utf-8-sig")))
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "+", "-", "@"))]
    cells = [c for row in load_workbook(io.BytesIO(exported(dee, "xlsx"))).active for c in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert "=1+1" in [cell.value for cell in cells]


def test_a_dry_run_shows_the_changes_and_makes_none(dee):
    before, sheet = everything_stored(), "key,power\nparish-watchman,9\n"
    outcome = imported(dee, sheet, dry_run=True)
    assert [(f["field"], f["after"]) for f in outcome["changes"][0]["fields"]] == [("power", "9")]
    assert everything_stored() == before
    change(dee, "deny", name="Refuse")
    assert imported(dee, sheet, version=outcome["version"])["code"] == "draft_changed"


def test_a_designers_own_column_is_ignored_and_said_to_be(dee):
    outcome = imported(dee, "name,power,My notes\nParish\xa0Watchman,9,Try this\n")
    assert [(c["key"], c["change"]) for c in outcome["changes"]] == [("parish-watchman", "edited")]
    assert outcome["ignored_columns"] == ["my_notes"]


def test_a_name_in_any_script_gets_a_key(dee):
    sheet = "name,kind,power,toughness\n鐘,token,1,1\n太鼓,token,1,1\n"
    assert len({change["key"] for change in imported(dee, sheet)["changes"]}) == 2
    assert imported(dee, sheet)["changes"] == []


def test_columns_that_a_file_lacks_keep_their_values(dee):
    before = card(dee, "levy-sergeant")["definition"]
    imported(dee, "Name,Power\nLevy Sergeant,9\n")
    assert card(dee, "levy-sergeant")["definition"] == before | {"power": 9}


@pytest.mark.parametrize(
    "saved",
    [
        SHEET.encode("utf-16"),
        SHEET.replace("\n", "\r\n").encode("cp1252"),
        "My cards\n\n" + SHEET.replace("\n", "\n,,,,,\n"),
        "Name;KIND;Cost Fire;Power;Toughness;Keywords\nCafé Imp;Creature;1;2,0;1;Flying,CHARGE\n",
        SHEET.replace("1,2,1", "1.00E+00,2e0,1.0"),
        workbook([["Notes"]], [["My cards"], [], *csv.reader(SHEET.splitlines())]),
    ],
    ids=[
        "utf-16",
        "windows",
        "title and gaps",
        "semicolons and capitals",
        "exponents",
        "second sheet",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(dee, saved):
    assert len(imported(dee, SHEET)["changes"]) == 1
    outcome = imported(dee, saved)
    assert (outcome["cards"], outcome["changes"]) == (1, [])


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (SHEET + "Bad,creature,1,many,1,\n", "Line 3 (Bad), power: Write a whole number."),
        (SHEET + "Bad,source,1,,,\n", "Line 3 (Bad), cost.fire: This kind of card (source) has no"),
        (SHEET + "Bad,unit,,,,\n", "Line 3 (Bad), kind: A Clamor card is one of"),
        (
            SHEET + "Café Imp,creature,1,2,1,\n",
            "Line 3 (Café Imp): Line 2 is the card 'cafe-imp' too.",
        ),
        (SHEET + "Bad,creature,1,2,1,flying,charge\n", "Line 3: A cell has no heading."),
        (SHEET.replace("power", "pwoer"), "Line 1: There is no column 'pwoer'. Is it 'power'?"),
        (
            "name,kind,effects\nBad,action,[{\n",
            "Line 2 (Bad), effects: This cell is not valid JSON.",
        ),
        (
            'name,kind,effects\nBad,action,"[{""do"":""create"",""token"":""x""}]"\n',
            "Line 2 (Bad), effect 1, token: There is no token 'x'.",
        ),
        (
            json.dumps([RINGER, RINGER | {"name": "Bad", "power": -1}]),
            "Card 2 (Bad), power: Use 0 or",
        ),
        ('{"cards": [\n{"name": oops}]}', "Line 2: This is not valid JSON."),
        ('{"game": "clash", "cards": []}', "These cards are not for clamor."),
        ('[{"a":' * 50_000, "nested too deeply"),
        ("[" + ",".join(["{}"] * 10_001) + "]", "at most 10,000 cards"),
        (SHEET + "Bad,creature,1,2.5E+00,1,\n", "Line 3 (Bad), power: Write a whole number."),
        (json.dumps([{"name": ["Bad"]}]), "Card 1, name: Write one short line"),
        ("4 Deny\n", "no header row"),
        ("name,kind\n", "no cards"),
        (workbook([["name", "kind"], ["Bad", "dragon"]]), "Row 2 (Bad), kind:"),
        (workbook([["name", "kind"]])[:-30], "not a whole XLSX, XLS or ODS"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "workbook",
)
def test_a_bad_file_names_its_line_and_nothing_is_imported(dee, content, said):
    before = everything_stored()
    assert said in imported(dee, content)["detail"]
    assert everything_stored() == before


@pytest.mark.parametrize("form", ["json", "csv"])
def test_an_old_export_does_not_silently_undo_a_later_edit(dee, pat, form):
    old = exported(dee, form)
    change(pat, "deny", name="Refuse")
    refusal = imported(dee, old)
    assert refusal["code"] == "card_changed"
    assert "Refuse was changed after this file was exported" in refusal["detail"]
    assert exported(dee, form, released=True) == old
    assert [c["name"] for c in dee.get(f"{CLAMOR}/draft/")["changes"]] == ["Refuse"]


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: "name,kind" + "," * 1_000_000, "at most 200 columns"),
        (lambda: "name,kind\n" + "," * 1_000_000, "Line 2: A row may have at most"),
        (lambda: "[" + "{}," * 600_000 + "{}]", "1,200,000 cells and JSON values"),
        (lambda: json.dumps({"name": "é" * 100_000}), "Card 1, name: Write one short line"),
        (lambda: padded("more.xml", b"<c/>" * 1_100_000), "a million XML elements"),
        (lambda: padded("more.xml", bytes(61 * 2**20), stated_size=10), "at most 60 MB"),
        (lambda: padded("more.xml", b"x", zipfile.ZIP_BZIP2), "not a whole XLSX"),
    ],
)
def test_a_small_file_that_would_take_long_to_read_is_refused_by_its_limit(dee, make, said):
    assert said in imported(dee, make())["detail"]


def test_a_row_changes_the_card_in_play_that_has_exactly_its_name(dee):
    change(dee, "parish-watchman", standing="retired")
    names = {"a-watchman": "Parish Watchman", "a-imp": "Café Imp", "b-imp": "Cafe Imp"}
    imported(dee, json.dumps([RINGER | {"key": key, "name": n} for key, n in names.items()]))
    for key, name in names.items():
        assert [c["key"] for c in imported(dee, f"name,power\n{name},9\n")["changes"]] == [key]
