"""The table page as plain HTML and forms, which is how it works without its script."""

import json
import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from core.api import rate_limits
from tests.harness.boards import CROWDED_CLAMOR, CROWDED_CLASH, named
from tests.support.api_client import signed_in
from tests.support.staging import arrange, stored

pytestmark = pytest.mark.usefixtures("in_process")

UPDATE = {"HTTP_HX_REQUEST": "true"}
RAID = {"players": {"Ana": {"battlefield": ["Foundry Ogre", "Levy"]}}}


class Visit:
    def __init__(self, player, match, **options):
        self.http, self.url = Client(**options), f"/matches/{match['id']}/"
        if player:
            self.http.force_login(player.user)

    def read(self, path="", **headers):
        reply = self.http.get(self.url + path, **headers)
        assert reply.status_code == 200
        return reply.text

    def send(self, path, **fields):
        reply = self.http.post(f"{self.url}{path}/", fields, follow=True)
        assert reply.status_code == 200
        return reply.text


def recap(html):
    return "".join(re.findall(r'<div id="recap".*?<div id="close-up"', html, re.S))


def prompt_id(player, match):
    return player.look(match)["prompt"]["id"]


def test_a_private_match_looks_like_one_that_does_not_exist(duel, cy):
    for match in (duel, {"id": uuid4()}):
        for path in ("", "replay/", "log/", "orders/", "words/"):
            stranger, nobody = Visit(cy, match), Visit(None, match)
            assert stranger.http.get(stranger.url + path).status_code == 404
            assert nobody.http.get(nobody.url + path).url == (
                f"/accounts/login/?next={nobody.url}{path}"
            )


@pytest.mark.parametrize(
    ("game", "side", "shown"),
    [
        (
            "clamor",
            {"hand": ["Siren's Wage"], "deck": ["Dragged Under"], "battlefield": ["Rime Warden"]},
            "rime-warden",
        ),
        (
            "clash",
            {
                "hand": ["Master of Keys"],
                "deck": ["Night Countess"],
                "no_mans_land": [{"card": "Bog Stalker", "face_down": True}, "Highwayman"],
            },
            "highwayman",
        ),
    ],
)
def test_no_hidden_card_is_in_the_html(ana, ben, game, side, shown):
    match = ben.join(ana.host({"user": "Ben"}, game=game, public=True))
    arrange(match, {"players": {"Ben": side}})
    hidden = re.compile("siren|dragged|master.of.keys|countess|stalker", re.I)
    assert hidden.search(Visit(ben, match).read())
    for visit in (Visit(ana, match), Visit(None, match)):
        for html in (visit.read(), visit.read(**UPDATE)):
            # The log tells of the deal that the position replaced, in which Ana drew her own.
            html = re.sub(r"You draw [^<]*", "", html)
            assert shown in html
            assert not hidden.search(html)


def test_a_replay_and_the_log_keep_a_hand_hidden_until_the_match_is_over(ana, ben):
    match = ben.join(ana.host({"user": "Ben"}, public=True))
    card, watcher = match["view"]["players"][1]["hand"][0], Visit(None, match)
    assert f"/{card['key']}/" not in watcher.read("replay/")
    assert "Ben draws 7 cards" in watcher.read("log/")
    ana.post(f"matches/{match['id']}/concede/")
    assert f"/{card['key']}/" in watcher.read("replay/")


@pytest.mark.parametrize(("game", "busy"), [("clamor", CROWDED_CLAMOR), ("clash", CROWDED_CLASH)])
def test_queries_do_not_grow_with_the_board(ana, game, busy):
    def queries(match, position):
        arrange(match, position)
        visit = Visit(ana, match)
        visit.read()
        with CaptureQueriesContext(connection) as made:
            html = visit.read()
        return len(made), html.count('class="piece')

    guests = [signed_in(name) for name in ("Ben", "Cy", "Di")]
    names = ["Ana", *(guest.user.username for guest in guests)]
    duel = guests[0].join(ana.host({"user": names[1]}, game=game))
    full = ana.host(*({"user": name} for name in names[1:]), game=game)
    for guest in guests:
        guest.join(full)
        guest.post(f"matches/{full['id']}/chat/", text="Hello")
    few, bare = queries(duel, {"players": {"Ana": {"hand": busy["players"][0]["hand"]}}})
    many, crowded = queries(full, named(busy, names))
    assert crowded > 4 * bare
    assert many == few


def test_a_cost_is_shown_as_on_the_card_with_a_symbol_for_each_pip(duel, ana):
    cards = ["Flarewing Drake", "Skyrocket Lancer", "Fan the Riot"]
    arrange(duel, {"players": {"Ana": {"hand": cards}}})
    html = Visit(ana, duel).read()
    prices = re.findall(r'<span class="price">(.*?)</button>', html, re.S)[:3]
    numbers = [re.findall(r'class="mana"[^>]*>(\w+)', price) for price in prices]
    assert numbers == [["2"], [], ["1"]]
    assert [re.findall(r"from-(\w+) to-(\w+)", price) for price in prices] == [
        [("fire", "fire")] * 2,
        [("fire", "fire"), ("air", "air")],
        [("fire", "air")],
    ]
    assert "2 mana (of which 1 Fire and 1 Air)" in html
    assert "2 mana (of which 1 Fire or Air)" in html


@pytest.mark.parametrize(("sources", "usual"), [(0, "mulligan"), (3, "keep"), (7, "mulligan")])
def test_keep_is_lit_only_for_a_hand_with_enough_of_both(duel, ana, sources, usual):
    arrange(duel, {"players": {"Ana": {"hand": ["Ember Vent"] * sources + ["Deny"]}}})
    html = Visit(ana, duel).read()
    assert re.findall(r'data-verb="(keep|mulligan)" data-usual', html) == [usual]


def test_a_bot_has_its_number_only_beside_another_of_its_kind(ana):
    match = ana.host({"bot": "easy"}, {"bot": "normal"}, {"bot": "normal"})
    visit = Visit(ana, match)
    for html in (visit.read(), visit.read("log/"), visit.http.get("/matches/").text):
        assert set(re.findall(r"(?:Easy|Normal) bot(?: \d)?", html)) == {
            "Easy bot",
            "Normal bot 3",
            "Normal bot 4",
        }
    assert ana.look(match)["seats"][1]["name"] == "Easy bot 2"


def test_the_recap_stays_until_the_player_moves(duel, ana, ben):
    visit = Visit(ana, duel)
    ben.play(duel, "Mulligan")
    ben.post(f"matches/{duel['id']}/chat/", text="Bad hand")
    for _ in range(2):
        told = recap(visit.read())
        assert "begins" in told
        assert "mulligan" in told
        assert "Ben says: Bad hand" in told
    told = recap(visit.send("move", prompt=prompt_id(ana, duel), pick="keep"))
    assert "begins" not in told
    assert "Bad hand" not in told


def test_a_turn_with_a_source_unplayed_ends_only_when_confirmed(duel, ana):
    arrange(duel, {"players": {"Ana": {"hand": ["Ember Vent"]}}})
    visit, move = Visit(ana, duel), {"prompt": prompt_id(ana, duel), "pick": "end_turn"}
    assert 'id="caution"' in visit.send("move", **move)
    assert prompt_id(ana, duel) == move["prompt"]
    assert 'id="caution"' not in visit.send("move", sure="1", **move)
    assert ana.look(duel)["view"]["active"] == 1


def test_the_preview_of_a_large_combat_repeats_none_of_its_blocks(duel, ana, ben):
    attackers, blockers = ["Quarry Boar", "Walking Tor"], ["Foundry Ogre", "Kiln Hound"]
    sides = {"Ana": {"battlefield": attackers}, "Ben": {"battlefield": blockers}}
    arrange(duel, {"players": sides})
    ana.play(duel, "Attack")
    ana.play(duel, *(f"Attack Ben with {name}" for name in attackers))
    prompt, visit = ben.look(duel)["prompt"], Visit(ben, duel)
    labels = [f"Block {one} with {other}" for one, other in zip(attackers, blockers, strict=True)]
    picks = [option["id"] for option in prompt["options"] if option["label"] in labels]
    lines = ben.post(f"matches/{duel['id']}/preview/", prompt=prompt["id"], picks=picks)["lines"]
    assert sum(line["text"].startswith("You block ") for line in lines) == 2
    form = {"prompt": prompt["id"], "answer": json.dumps(picks)}
    [shown] = visit.http.post(visit.url + "preview/", form).json()["previews"]
    assert "block" not in shown["text"]
    assert all(f"our {name} dies" in shown["text"] for name in blockers)


def test_previews_change_nothing_and_a_bad_answer_has_none(duel, ana, cy):
    arrange(duel, RAID)
    prompt = ana.play(duel, "Attack")["prompt"]
    visit, before = Visit(ana, duel), stored(duel)
    answers = [json.dumps([prompt["options"][0]["id"]]), '["nonsense"]', "{", "[1]", "\0"]
    form = {"prompt": prompt["id"], "answer": answers}
    first, *others = visit.http.post(visit.url + "preview/", form).json()["previews"]
    assert "5 life" in first["text"]
    assert others == [None] * 4
    assert visit.http.post(visit.url + "preview/", {"answer": ["[]"] * 9}).status_code == 400
    assert Visit(cy, duel).http.post(visit.url + "preview/", form).status_code == 404
    assert stored(duel) == before


def test_hints_are_offered_against_a_bot_and_not_against_a_person(duel, ana):
    alone, against_ben = Visit(ana, ana.host({"bot": "easy"})), Visit(ana, duel)
    assert 'data-command="hint"' in alone.read()
    assert json.loads(alone.read("hint/"))["picks"] in (["keep"], ["mulligan"])
    assert 'data-command="hint"' not in against_ben.read()
    assert against_ben.http.get(against_ben.url + "hint/").status_code == 403


def test_a_window_offers_to_pass_until_my_turn(duel, ana, ben):
    sides = {
        "Ana": {"hand": ["Kiln Hound"], "sources": {"fire": 2}},
        "Ben": {"hand": ["Deny"], "sources": {"water": 2}},
    }
    arrange(duel, {"players": sides})
    ana.play(duel, "Cast")
    assert 'value="pass_until_my_turn">Pass until my turn<' in Visit(ben, duel).read()


def test_the_stack_shows_x_and_the_chosen_mode_and_a_plate_its_added_mana(duel, ana, ben):
    rite = {"kind": "action", "name": "Rite", "cost": "0", "rules_text": "Add two Fire mana."}
    text = "Choose one: draw a card; or you gain X life."
    trial = rite | {"name": "Trial", "cost": "XF", "rules_text": text}
    sides = {"Ana": {"hand": ["Rite", "Trial"]}, "Ben": {"hand": ["Deny"], "sources": {"water": 2}}}
    arrange(duel, {"players": sides, "cards": [rite, trial]})
    ana.play(duel, "Cast Rite")
    ben.play(duel, "Pass")
    assert '<b class="floating">+2</b> mana' in Visit(ben, duel).read()
    for label in ("Cast Trial", "X is 1", "You gain"):
        ana.play(duel, label)
    [spell] = re.findall(r'<div class="spell .*?</div>', Visit(ben, duel).read(), re.S)
    assert "with X = 1" in spell
    assert "<small data-linked>You gain X life.</small>" in spell


def test_a_clash_spell_in_hand_shows_no_stats(ana, ben):
    match = ben.join(ana.host({"user": "Ben"}, game="clash"))
    omen = {"type_line": "Spell", "name": "Omen", "cost": 0, "rules_text": "Draw a card."}
    sides = {"Ana": {"hand": ["Omen", "Militia"]}, "Ben": {}}
    arrange(match, {"players": sides, "cards": [omen]})
    tiles = re.findall(
        r'<button[^>]*data-ref="hand:(\w+)"(.*?)</button>', Visit(ana, match).read(), re.S
    )
    assert {key: "armor" in tile for key, tile in tiles} == {"omen": False, "militia": True}


def test_the_next_match_is_offered_once_nothing_is_asked_here(duel, ana, ben):
    other = ben.join(ana.host({"user": "Ben"}))
    visit = Visit(ana, duel)
    assert other["id"] not in visit.read()
    html = visit.send("move", prompt=prompt_id(ana, duel), pick="keep")
    assert f'href="/matches/{other["id"]}/">Next match' in html


def test_a_form_sent_twice_moves_once_and_a_stale_one_not_at_all(duel, ana):
    visit, first = Visit(ana, duel), prompt_id(ana, duel)
    visit.send("move", prompt=first, pick="mulligan")
    before = stored(duel)[2]
    assert "message error" not in visit.send("move", prompt=first, pick="mulligan")
    assert "that was not played" in visit.send("move", prompt=first, pick="keep")
    assert stored(duel)[2] == before


def test_damage_is_divided_by_numbers(duel, ana):
    arrange(duel, {"players": {"Ana": {"hand": ["Wildfire Rite"], "sources": {"fire": 6}}}})
    prompt = ana.play(duel, "Cast")["prompt"]["id"]
    shares = {"times:target:seat:0": "2", "times:target:seat:1": "5"}
    assert 'name="times:target:seat:1"' in Visit(ana, duel).read()
    Visit(ana, duel).send("move", prompt=prompt, **shares)
    assert [player["life"] for player in ana.look(duel)["view"]["players"]] == [28, 25]


@pytest.mark.parametrize(
    ("path", "fields", "why"),
    [
        ("move", {"pick": "nonsense"}, "is not one of the options"),
        ("move", {"pick": "a\0"}, "Picks: Null characters"),
        ("move", {"times:keep": "99999"}, "2,000 at most"),
        ("move", {"times:keep": "-1"}, "whole numbers"),
        ("move", {"times:keep": "²"}, "whole numbers"),
        ("move", {"prompt": ""}, "Prompt: This field may not be blank"),
        ("undo", {}, "message error"),
        ("chat", {"text": "a" * 1001}, "at most 1000 characters"),
        ("chat", {"text": "\x1b[2J"}, "control characters"),
        ("note", {"text": "\0"}, "control characters"),
        ("pause", {"days": "400"}, "Give 30 or less"),
        ("join", {"deck": "mine"}, "Deck: Must be a valid UUID"),
        ("leave", {}, "The match has begun"),
        ("rematch", {}, "A rematch follows"),
        ("orders/lasting", {"preset": "slow"}, "Choose from"),
        ("orders/lasting", {"type": "wake_only_if", "wake_only_if.min_cost": "x"}, "Expected"),
        ("orders/give", {"type": "nonsense"}, "no longer applies"),
    ],
)
def test_a_bad_form_changes_nothing_and_says_why(duel, ana, path, fields, why):
    visit = Visit(ana, duel)
    visit.read()
    before = stored(duel)
    assert why in visit.send(path, **{"prompt": prompt_id(ana, duel)} | fields)
    assert stored(duel) == before


@pytest.mark.parametrize("path", ["replay/?at=x&only=y", "replay/?at=0", "replay/?at=99999"])
def test_a_mangled_link_still_shows_the_table(duel, ana, path):
    assert 'id="board"' in Visit(ana, duel).read(path)


def test_only_a_signed_in_player_with_a_token_can_act(ana, ben, cy):
    match = ben.join(ana.host({"user": "Ben"}, public=True))
    before, forged = stored(match), Visit(ana, match, enforce_csrf_checks=True)
    assert forged.http.post(forged.url + "concede/").status_code == 403
    assert forged.http.get(forged.url + "concede/").status_code == 302
    assert "signed out" in Visit(None, match).send("concede")
    assert "not playing" in Visit(cy, match).send("move", prompt="0-1", pick="keep")
    assert stored(match) == before


def test_an_invitation_is_accepted_with_a_deck_or_declined(ana, ben):
    accepted, declined = ana.host({"user": "Ben"}), ana.host({"user": "Ben"})
    deck = ben.starter_deck()["id"]
    assert deck in Visit(ben, accepted).read()
    assert "Keep this hand?" in Visit(ben, accepted).send("join", deck=deck)
    assert "closed before the match began" in Visit(ben, declined).send("leave")


def test_a_link_survives_signing_in_and_is_shown_only_to_the_host(ana, ben):
    match = ana.host({"link": True}, {"user": "Ben"})
    secret = match["seats"][1]["invitation"]["secret"]
    assert secret in Visit(ana, match).read()
    assert secret not in Visit(ben, match).read()
    assert f"%3Finvitation%3D{secret}" in Visit(None, match).read(f"?invitation={secret}")


def test_orders_are_given_in_plain_words_and_cancelled(duel, ana):
    arrange(duel, RAID)
    visit = Visit(ana, duel)
    fields = {"type": "skip_hopeless_blocks", "skip_hopeless_blocks.min_life": "17"}
    assert re.search(r"<li>[^<]*17 life[^<]*</li>", visit.send("orders/lasting", **fields))
    assert 'name="skip_hopeless_blocks.min_life" value="17"' in visit.read("orders/")
    html = visit.send("orders/give", type="pass_until_my_turn", last_notice=0)
    number = re.search(r'name="number" value="(\d+)"', html)[1]
    assert "You cancelled it." in visit.send("orders/cancel", number=number)
    visit.send("orders/lasting", from_account="")
    assert "from your account" in visit.read("orders/")


def test_a_pause_is_asked_for_and_agreed(duel, ana, ben):
    Visit(ana, duel).send("pause", days=3)
    assert re.search("Ana asks for a pause until .*>Agree<", Visit(ben, duel).read())
    assert "The clocks are stopped" in Visit(ben, duel).send("pause", days=3)


def test_a_note_is_kept_for_its_writer_alone(duel, ana, ben):
    assert "&lt;/textarea&gt; he holds Deny" in Visit(ana, duel).send(
        "note", text="</textarea> he holds Deny"
    )
    assert "he holds Deny" not in Visit(ben, duel).read()


def test_the_page_shares_the_apis_limit_on_calls(duel, ana, fake_time, monkeypatch):
    monkeypatch.setattr(rate_limits, "CALLS", rate_limits.Rate(0, 60, "calls"))
    visit = Visit(ana, duel)
    assert visit.http.get(visit.url).status_code == 429
    assert visit.http.post(visit.url + "concede/").status_code == 429


def test_a_refused_message_says_when_to_try_again(duel, ana, fake_time):
    visit = Visit(ana, duel)
    for _ in range(20):
        ana.post(f"matches/{duel['id']}/chat/", text="Hello")
    reply = visit.http.post(visit.url + "chat/", {"text": "Hello"}, **UPDATE)
    assert (reply["Table-Outcome"], reply["Retry-After"]) == ("refused", "60")
