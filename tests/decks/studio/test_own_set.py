"""A set of the designers' own: starter decks, art from an archive, and printing."""

import io
import zipfile

import pytest

from decks.cards.catalogue import current_catalogue
from decks.studio.starter_sets import load_starter_sets
from tests.support.studio import CLAMOR, card, finish, imported, picture, publish, starters, upload

pytestmark = pytest.mark.usefixtures("in_process")

STUDIO, DECKS = "/admin/studio/clamor", f"{CLAMOR}/starter-decks/"
SET = "Name,Type,Cost,P/T\n" + "".join(f"Imp {n},Creature,F,2/1\n" for n in range(10))


def own_list():
    cards = current_catalogue("clamor").cards.values()
    source = next(card.name for card in cards if getattr(card, "makes", ()) == ("fire",))
    return f"Ascendant\nImp 0\n24 {source}\n" + "".join(f"4 Imp {n}\n" for n in range(1, 10))


def offered(client):
    return [deck["name"] for deck in client.everything("decks/", game="clamor", starter=True)]


def archive(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", method) as opened:
        for name, content in files.items():
            opened.writestr(name, content)
    return file.getvalue()


def test_designers_replace_the_whole_set_and_can_go_back(pat, ana):
    before, lists = offered(ana), [deck for deck, _ in starters().values()]
    imported(pat, SET, replace=True)
    problems = pat.field_errors("post", f"{CLAMOR}/publish/", {})
    assert set(problems.values()) == {"starter_deck_illegal"}
    pat.http.post(f"{STUDIO}/starter-decks/")
    assert [p["code"] for p in pat.get(f"{CLAMOR}/draft/")["problems"]] == ["no_starter_deck"]
    pat.http.post(f"{STUDIO}/new-starter-deck/", {"name": "Imps", "text": own_list()})
    assert finish(pat, pat.post(f"{CLAMOR}/playtests/", matches=2))["playtest"]["deck"] == "Imps"
    assert offered(ana) == before

    publish(pat)
    load_starter_sets()
    assert offered(ana) == ["Imps"]
    assert {c["name"][:3] for c in ana.everything("cards/", game="clamor", kind="creature")} == {
        "Imp"
    }
    assert ana.everything("cards/", game="clamor", kind="action") == []
    assert ana.host({"bot": "random"})["status"] == "active"
    assert pat.get(f"{CLAMOR}/draft/")["starter_deck_changes"] == []
    assert not any(deck["changed"] for deck in pat.everything(DECKS))

    pat.post(f"{CLAMOR}/rollback/", release=1)
    assert sorted(offered(ana)) == sorted(before)
    assert all(deck in lists for deck, _ in starters().values())


def test_a_change_to_a_deck_alone_is_published_and_keeps_its_id(pat, dee):
    before, deck = starters(), pat.everything(DECKS)[0]
    path, seen = f"{DECKS}{deck['key']}/", {"version": deck["version"]}
    form = dee.http.get(f"{STUDIO}/starter-decks/{deck['key']}/").context["form"]
    dee.http.post(f"{STUDIO}/starter-decks/{deck['key']}/", form | {"name": "Ours"})
    assert pat.refusal("patch", path, seen | {"retired": True}) == (409, "deck_changed")
    assert "The starter deck Ours" in pat.http.get(f"{STUDIO}/history/").text
    assert "Publish release 2" in pat.http.get(f"{STUDIO}/draft/").text
    publish(pat)
    assert "Ours" in offered(pat)
    assert starters() == before


def test_a_deck_is_refused_unless_it_is_legal_and_the_list_is_kept(dee):
    assert dee.refusal("post", DECKS, {"name": "Few", "cards": {"deny": 4}}) == (
        400,
        "illegal_deck",
    )
    reply = dee.http.post(f"{STUDIO}/new-starter-deck/", {"name": "Few", "text": "4 Denny"})
    assert ("Nearest: Deny" in reply.text, reply.context["form"]["text"]) == (True, "4 Denny")


def test_a_deck_waits_for_its_cards_and_a_discard_stops_its_publication(pat):
    imported(pat, SET)
    deck = pat.post(DECKS, name="Imps", text=own_list())
    publish(pat, cards=["imp-0"])
    assert "Imps" not in offered(pat)
    trial = pat.post(f"{CLAMOR}/publish/")
    pat.post(f"{DECKS}imps/discard/", version=deck["version"])
    assert "Imps was taken back" in finish(pat, trial)["failure"]


def test_art_in_an_archive_goes_to_the_cards_that_it_is_named_after(dee):
    small = picture(size=(8, 8))
    files = dict.fromkeys(
        ("art/012 Parish_Watchman.PNG", "deny.png", "Deny.jpg", "Levi.png"), small
    )
    files |= {"kiln-hound.png": b"no", "__MACOSX/._deny.png": b"", "art/": b""}
    outcome = upload(dee, f"{CLAMOR}/import/art/", archive(files)).json()
    assert sorted(outcome["matched"].values()) == ["deny", "parish-watchman"]
    assert list(outcome["skipped"]) == ["Deny.jpg", "Levi.png", "kiln-hound.png"]
    assert "Nearest: Levy" in outcome["skipped"]["Levi.png"]
    assert card(dee, "deny")["art"]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: b"no", "not_an_archive"),
        (lambda: archive({"deny.png": b"x"}, zipfile.ZIP_BZIP2), "not_an_archive"),
        (lambda: archive({f"{n}.png": b"" for n in range(301)}), "too_large"),
        (lambda: archive({"deny.png": bytes(101 * 2**20)}), "too_large"),
    ],
)
def test_an_archive_has_limits(dee, make, code):
    assert upload(dee, f"{CLAMOR}/import/art/", make()).json()["code"] == code


def test_a_release_or_a_deck_prints_nine_cards_to_a_sheet(dee):
    def printed(query):
        return [len(sheet) for sheet in dee.http.get(f"{STUDIO}/print/?{query}").context["sheets"]]

    imported(dee, SET)
    assert sum(printed("release=1")) == len(current_catalogue("clamor").cards)
    assert printed("changed=true&copies=2") == [9, 9, 2]
    assert sum(printed(f"deck={dee.everything(DECKS)[0]['key']}")) == 61
