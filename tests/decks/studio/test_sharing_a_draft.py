"""Two designers at one card, forms that are sent twice, and what players are told."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from decks.cards.catalogue import current_catalogue
from decks.language.base import DeckList
from decks.models import Trial
from tests.support.studio import CLAMOR, RINGER, card, change, finish, imported, publish

pytestmark = pytest.mark.usefixtures("in_process")

STUDIO = "/admin/studio/clamor"
WATCHMAN = "parish-watchman"


def opened(client, key=WATCHMAN, **fields):
    form = client.http.get(f"{STUDIO}/cards/{key}/").context["form"]
    return form | {"definition": json.dumps(json.loads(form["definition"]) | fields)}


def told():
    return current_catalogue("clamor").deck_problems(DeckList({WATCHMAN: 1}), None)[0].message


def test_changes_to_different_fields_are_both_kept(dee, pat):
    form = opened(pat, power=9)
    change(dee, WATCHMAN, standing="banned", reason="Too good.")
    change(dee, WATCHMAN, rules_text="Flying", fields={"toughness": 8})
    page = pat.http.post(f"{STUDIO}/cards/{WATCHMAN}/", form, follow=True).text
    assert "standing: active to banned" in page
    now = card(pat, WATCHMAN)
    assert (now["definition"]["power"], now["definition"]["toughness"]) == (9, 8)
    assert (now["text"], now["standing"], now["reason"]) == ("Flying", "banned", "Too good.")


def test_a_clash_shows_all_that_changed_and_overruling_it_keeps_the_rest(dee, pat):
    form = opened(pat, power=9)
    change(dee, WATCHMAN, standing="banned")
    for power in (5, 6, 7):
        change(dee, WATCHMAN, fields={"power": power})
    reply = pat.http.post(f"{STUDIO}/cards/{WATCHMAN}/", form)
    assert "You both changed: power." in reply.text
    shown = {field.field: field.after for field in reply.context["meanwhile"].fields}
    assert shown == {"power": "7", "standing": "banned"}
    pat.http.post(f"{STUDIO}/cards/{WATCHMAN}/", reply.context["form"])
    now = card(pat, WATCHMAN)
    assert (now["definition"]["power"], now["standing"]) == (9, "banned")


def test_the_api_merges_if_asked(dee, pat):
    body = {"version": card(pat, WATCHMAN)["version"], "name": "Warden"}
    change(dee, WATCHMAN, fields={"power": 7})
    assert pat.refusal("patch", f"{CLAMOR}/cards/{WATCHMAN}/", body) == (409, "card_changed")
    saved = pat.ok("patch", f"{CLAMOR}/cards/{WATCHMAN}/", body | {"merge": True})
    assert (saved["name"], saved["definition"]["power"]) == ("Warden", 7)


def test_saving_a_card_that_another_discarded_makes_it_again(dee, pat):
    version = dee.post(f"{CLAMOR}/cards/", definition=RINGER)["version"]
    form = opened(pat, "dawn-ringer", power=9)
    dee.post(f"{CLAMOR}/cards/dawn-ringer/discard/", version=version)
    assert "made again" in pat.http.post(f"{STUDIO}/cards/dawn-ringer/", form, follow=True).text
    assert card(pat, "dawn-ringer")["definition"]["power"] == 9


def test_a_form_that_is_sent_twice_gives_the_first_result(pat):
    def twice(page, **form):
        first, second = (pat.http.post(f"{STUDIO}/{page}", form | {"once": "a"}) for _ in "12")
        assert first.url == second.url

    twice("new/", definition=json.dumps(RINGER))
    twice("draft/", publish="")
    assert Trial.objects.count() == 1
    form = {"once": "a", "version": pat.get(f"{CLAMOR}/draft/")["version"]}
    for _ in "12":
        file = SimpleUploadedFile("cards.csv", b"name,power\nDawn Ringer,5")
        assert "Imported 1 change." in pat.http.post(f"{STUDIO}/files/", form | {"file": file}).text


def test_a_reason_is_its_own_field_and_outlasts_a_rollback(pat):
    form = opened(pat) | {"standing": "banned", "note": "Between us"}
    pat.http.post(f"{STUDIO}/cards/{WATCHMAN}/", form)
    assert card(pat, WATCHMAN)["reason"] == ""
    change(pat, WATCHMAN, reason="Too good.")
    publish(pat)
    assert told().endswith("The reason given: Too good.")
    pat.post(f"{CLAMOR}/rollback/", release=1)
    pat.post(f"{CLAMOR}/rollback/", release=2)
    assert told().endswith("The reason given: Too good.")


def test_an_import_gives_a_ban_only_the_reason_that_it_states(dee):
    imported(dee, f"key,standing,reason\ndeny,banned,Dull.\n{WATCHMAN},banned,")
    assert [card(dee, key)["reason"] for key in ("deny", WATCHMAN)] == ["Dull.", ""]


def test_a_rolled_back_ban_does_not_return_with_an_edit_that_was_waiting(pat):
    change(pat, WATCHMAN, standing="banned", fields={"power": 9})
    publish(pat)
    change(pat, WATCHMAN, fields={"flavor": "New."})
    pat.post(f"{CLAMOR}/rollback/", release=1)
    [waiting] = pat.get(f"{CLAMOR}/draft/")["changes"]
    assert [field["field"] for field in waiting["fields"]] == ["flavor"]


def test_a_playtest_says_when_its_deck_could_not_hold_the_card(dee):
    deck = dee.starter_deck()
    elements = dee.get(f"cards/clamor/{deck['slots']['ascendant']}/")["definition"]["cost"]
    lacking = next(name for name in ("fire", "water", "air", "earth") if not elements[name])
    dee.post(f"{CLAMOR}/cards/", definition=RINGER | {"cost": {lacking: 1}})
    trial = finish(dee, dee.post(f"{CLAMOR}/playtests/", matches=2, deck=deck["id"]))
    assert trial["playtest"]["untried"] == ["dawn-ringer"]
    page = dee.http.get(f"{STUDIO}/trials/{trial['id']}/").text
    assert "The changed cards were not tried" in page
    assert "Not in the deck, whose rules do not allow them: Dawn Ringer." in page
    assert "no clear change" not in page


def test_an_invitation_from_before_a_release_says_which_cards_it_has(pat, ana, ben):
    match = ana.host({"user": "Ben"})
    change(pat, WATCHMAN, standing="banned")
    publish(pat)
    ben.http.force_login(ben.user)
    assert "the cards of release 1" in ben.http.get(f"/matches/{match['id']}/").text
    ben.join(match)
    assert "the cards of release 1" in ben.http.get(f"/matches/{match['id']}/").text
