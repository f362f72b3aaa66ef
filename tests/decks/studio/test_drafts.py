import io
from base64 import b64encode
from typing import get_args

import pytest
from PIL import Image

from decks.cards.catalogue import current_catalogue
from decks.registry import LANGUAGES
from decks.studio.starter_sets import load_starter_sets
from tests.support.studio import (
    CLAMOR,
    RINGER,
    card,
    change,
    everything_stored,
    picture,
    publish,
    upload,
)

pytestmark = pytest.mark.usefixtures("in_process")


def with_ability(**ability):
    return RINGER | {"abilities": [ability]}


def on_entering(effect):
    return with_ability(type="triggered", when="enters", effects=[effect])


def nested(depth):
    return {"only": nested(depth - 1)} if depth else {}


@pytest.mark.parametrize("game", LANGUAGES)
def test_every_kind_of_card_can_be_found_and_duplicated(dee, game):
    # The starter sets define no keyword of their own.
    own = {"kind": {"clamor": "keyword", "clash": "trait"}[game], "name": "Learned"}
    dee.post(f"studio/{game}/cards/", definition=own, rules_text="When this enters, draw a card.")
    for kind in get_args(LANGUAGES[game].card_type):
        kind = kind.__struct_config__.tag
        [found] = dee.get(f"studio/{game}/cards/", kind=kind, limit=1)["results"]
        copy = dee.post(f"studio/{game}/cards/{found['key']}/duplicate/")
        assert (copy["kind"], copy["name"]) == (kind, f"{found['name']} copy")
        assert copy["changed"]
    assert dee.get(f"studio/{game}/draft/")["problems"] == []


def test_players_see_nothing_of_the_draft(dee, ana):
    dee.post(f"{CLAMOR}/cards/", definition=RINGER)
    change(dee, "deny", name="Refuse")
    assert ana.refusal("get", "cards/clamor/dawn-ringer/") == (404, "not_found")
    assert ana.get("cards/clamor/deny/")["name"] == "Deny"
    changed = dee.everything(f"{CLAMOR}/cards/", state="changed")
    assert [each["name"] for each in changed] == ["Dawn Ringer", "Refuse"]


@pytest.mark.parametrize(
    ("definition", "field", "code"),
    [
        (on_entering({"do": "explode"}), "definition.abilities.0.effects.0.do", "malformed"),
        (
            on_entering({"do": "create", "token": "ghost"}),
            "definition.abilities.0.effects.0.token",
            "missing_token",
        ),
        (
            with_ability(type="activated", effects=[{"do": "draw"}]),
            "definition.abilities.0.cost",
            "free_ability",
        ),
        (RINGER | nested(26), "definition", "too_large"),
        (RINGER | {"keywords": ["flying"] * 600}, "definition", "too_large"),
        (RINGER | {"power": 31}, "definition.power", "malformed"),
        (RINGER | {"pwoer": 1}, "definition.pwoer", "malformed"),
        (RINGER | {"name": "deny", "key": "no"}, "definition.name", "duplicate_name"),
        (RINGER | {"name": "  "}, "definition.name", "malformed"),
        (RINGER | {"key": "Two words"}, "definition.key", "malformed"),
        (RINGER | {"flavor": "a\0b"}, "definition.flavor", "malformed"),
        (
            {"kind": "creature", "name": "Half", "power": 1, "toughness": 1},
            "definition.cost",
            "malformed",
        ),
    ],
)
def test_a_bad_card_is_refused_at_its_field_and_nothing_is_kept(dee, definition, field, code):
    before, body = everything_stored(), {"definition": definition}
    assert dee.field_errors("post", f"{CLAMOR}/cards/", body) == {field: code}
    assert [e["field"] for e in dee.post(f"{CLAMOR}/preview/", **body)["errors"]] == [field]
    assert everything_stored() == before


def test_the_preview_draws_a_card_without_saving_it(dee):
    shown = dee.post(f"{CLAMOR}/preview/", definition=RINGER)
    assert "3 life" in shown["text"]
    assert "<title>Dawn Ringer</title>" in shown["face"]
    assert dee.get(f"{CLAMOR}/draft/")["changes"] == []


def test_of_two_admins_editing_one_card_the_second_is_told(dee, pat):
    seen = card(pat, "deny")["version"]
    change(dee, "deny", name="Refuse")
    for method, path in (("patch", ""), ("post", "discard/")):
        late = pat.call(method, f"{CLAMOR}/cards/deny/{path}", {"version": seen})
        assert (late.status_code, late.json()["code"]) == (409, "card_changed")
        assert "Dee changed Refuse" in late.json()["detail"]
    assert card(pat, "deny")["name"] == "Refuse"


def test_a_new_card_never_replaces_one_with_its_key(dee, pat):
    dee.post(f"{CLAMOR}/cards/", definition=RINGER)
    twin = {"definition": RINGER | {"power": 9}}
    assert pat.refusal("post", f"{CLAMOR}/cards/", twin) == (409, "key_taken")


def test_undoing_or_discarding_a_change_empties_the_draft(dee):
    change(dee, "deny", name="Refuse")
    change(dee, "deny", name="Deny")
    new = dee.post(f"{CLAMOR}/cards/", definition=RINGER)
    dee.post(f"{CLAMOR}/cards/dawn-ringer/discard/", version=new["version"])
    assert dee.get(f"{CLAMOR}/draft/")["changes"] == []
    assert dee.post(f"{CLAMOR}/cards/", definition=RINGER)["key"] == "dawn-ringer"


@pytest.mark.parametrize(
    ("standing", "code"), [("retired", "missing_token"), ("banned", "not_bannable")]
)
def test_a_token_that_cards_create_cannot_be_taken_away(dee, standing, code):
    body = {"version": card(dee, "levy")["version"], "standing": standing}
    assert set(dee.field_errors("patch", f"{CLAMOR}/cards/levy/", body).values()) == {code}


def test_history_says_who_changed_what_and_why(dee, pat):
    change(dee, "parish-watchman", fields={"power": 7}, note="Too meek")
    publish(pat, note="Spring")
    published, edited = dee.everything(f"{CLAMOR}/history/")[:2]
    assert (published["author"], published["release"], published["note"]) == ("Pat", 2, "Spring")
    assert (edited["author"], edited["deed"], edited["note"]) == ("Dee", "edited", "Too meek")
    assert [(f["field"], f["after"]) for f in edited["change"]["fields"]] == [("power", "7")]
    assert dee.everything(f"{CLAMOR}/history/", card="parish-watchman") == [edited]


def test_loading_the_starter_sets_keeps_drafts_and_retirements(dee, pat):
    change(dee, "parish-watchman", standing="retired")
    publish(pat)
    change(dee, "deny", name="Refuse")
    assert load_starter_sets() == []
    assert "parish-watchman" not in current_catalogue("clamor").cards
    assert card(dee, "deny")["name"] == "Refuse"


def test_art_is_redrawn_and_belongs_to_one_revision(dee, pat, nobody):
    first = current_catalogue("clamor")
    sent = picture("JPEG", comment="<script>") + b"<script>"
    change(dee, "parish-watchman", art=upload(dee, f"{CLAMOR}/art/", sent).json()["id"])
    change(dee, "parish-watchman", name="Night Watchman")
    publish(pat)
    content_type, stored = current_catalogue("clamor").art_of("parish-watchman")
    assert (content_type, Image.open(io.BytesIO(stored)).size) == ("image/webp", (800, 450))
    assert b"<script>" not in stored
    assert first.art_of("parish-watchman") is None
    assert (
        b64encode(stored).decode() in dee.post(f"{CLAMOR}/preview/", key="parish-watchman")["face"]
    )


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not_an_image"),
        (lambda: picture()[:200], "not_an_image"),
        (lambda: picture("BMP", (4, 4)), "not_an_image"),
        (lambda: picture("GIF", (4, 4)).replace(b"\4\0\4\0", b"\xff\x1f\xff\x1f"), "too_large"),
        (lambda: picture() + bytes(9 * 1024 * 1024), "too_large"),
    ],
)
def test_what_is_not_a_sound_picture_is_refused(dee, content, code):
    assert upload(dee, f"{CLAMOR}/art/", content()).json()["code"] == code


def test_each_role_does_only_its_own_work(nobody, ana, dee, oli):
    assert nobody.refusal("get", f"{CLAMOR}/cards/")[0] == 401
    for outsider in (ana, oli):
        assert outsider.refusal("get", f"{CLAMOR}/cards/") == (403, "role_needed")
    change(dee, "deny", name="Refuse")
    assert dee.refusal("post", f"{CLAMOR}/publish/", {}) == (403, "role_needed")
    assert dee.refusal("post", f"{CLAMOR}/rollback/", {"release": 1}) == (403, "role_needed")
    assert dee.refusal("get", "studio/matches/") == (403, "role_needed")
    dee.user.is_staff = False
    dee.user.save()
    assert dee.refusal("get", f"{CLAMOR}/cards/") == (403, "role_needed")


def test_a_picture_far_longer_than_it_is_wide_is_refused(dee):
    Image.new("RGBA", (16_001, 1)).save(file := io.BytesIO(), "PNG")
    assert "16,000 to a side" in upload(dee, f"{CLAMOR}/art/", file.getvalue()).json()["detail"]
