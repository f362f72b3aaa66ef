import io
import re

import pytest
from PIL import Image

from core.api.rate_limits import Rate
from games.api import explanations as routes
from games.engine.explaining.answers import Board, BoardPiece, BoardZone
from games.engine.explaining.board_picture import board_picture
from games.engine.explaining.board_text import board_text
from games.reading import explanations
from tests.support.positions import RITE_AND_DENY, cast_the_rite
from tests.support.staging import arrange, stored, work
from tests.support.timing import notices
from tests.support.visitors import browser_of

pytestmark = pytest.mark.usefixtures("in_process")

ORSA = "Orsa, the Last Alarm"
BOSS = {"card": "The Cinder Toll", "health": 20}


def at(match, route):
    return f"matches/{match['id']}/{route}/"


def texts(reply):
    return [line["text"] for line in reply["lines"]]


def preview(player, match, *labels):
    prompt = player.look(match)["prompt"]
    picks = [next(o["id"] for o in prompt["options"] if o["label"].startswith(x)) for x in labels]
    return player.post(at(match, "preview"), prompt=prompt["id"], picks=picks)


def pieces(player, match):
    return {p["name"]: p for z in player.get(at(match, "board"))["zones"] for p in z["pieces"]}


@pytest.fixture
def seated(ana, ben):
    def seat(ana_has, ben_has=(), **more):
        match = ben.join(ana.host({"user": "Ben"}))
        for player in (ana, ben):
            player.play(match, "Keep")
        arrange(match, {"players": {"Ana": ana_has, "Ben": dict(ben_has)}, **more})
        return match

    return seat


def test_a_recap_stays_until_its_reader_makes_a_move_that_others_see(ana, ben, seated):
    match = seated({"battlefield": ["Quarry Boar"]}, RITE_AND_DENY["Ana"])
    ana.play(match, "End turn")
    assert texts(ana.get(at(match, "recap"))) == ["Round 1: Ben draws a card."]
    first = ben.get(at(match, "recap"))
    assert any(text.startswith("Round 1, your turn: you draw ") for text in texts(first))
    ben.events(match)
    ben.play(match, "Cast Wildfire Rite")
    assert ben.get(at(match, "recap")) == first
    ben.play(match, *["Deal 1 to Ana's Quarry Boar"] * ben.look(match)["prompt"]["min"])
    for reader, start in ((ben, "You cast Wildfire Rite on Ana's"), (ana, "Ben casts")):
        line = reader.get(at(match, "recap"))["lines"][0]
        assert line["text"].startswith(start)
        assert "Quarry Boar dies" in line["text"]
        died = next(e for e in reader.events(match) if e["type"] == "creature_died")
        assert died["seq"] in line["seqs"]
        assert f"card:{died['card']['id']}" in line["refs"]
    assert ana.get(at(match, "recap"), after=10**9)["lines"] == []


def test_a_spectator_is_told_of_two_turns_and_of_no_hand(ana, ben, nobody):
    match = ben.join(ana.host({"user": "Ben"}, public=True))
    while (shown := ana.look(match))["view"]["turn"] < 4:
        (ana if shown["prompt"] else ben).play_default(match)
    starts = [event["seq"] for event in ana.events(match) if event["type"] == "turn_started"]
    told = nobody.get(at(match, "recap"))
    assert told["after"] == starts[-2] - 1
    assert all("a card" in text for text in texts(told))
    assert "hand" not in {zone["kind"] for zone in nobody.get(at(match, "board"))["zones"]}


def test_a_move_taken_back_leaves_the_recap(ana, seated):
    match = seated({"hand": ["Millrace", "Deny"], "battlefield": ["Quarry Boar"]})
    prompt = ana.play(match, "Play Millrace")["prompt"]
    assert texts(ana.get(at(match, "recap"))) == ["You play Millrace."]
    ana.post(at(match, "undo"), prompt=prompt["id"])
    assert texts(ana.get(at(match, "recap"))) == ["You take back a move."]


def test_a_preview_says_that_a_boss_hits_back_and_each_way_of_a_dead_ascendant(ana, seated):
    match = seated({"ascendant": ORSA, "battlefield": [ORSA]}, boss=BOSS)
    ana.play(match, "Attack")
    fight, death = texts(preview(ana, match, "Attack the boss"))
    assert "health left) and hits back for 12" in fight
    assert death == f"Your {ORSA} dies."
    ana.play(match, "Attack the boss")
    assert "Scar number 1" in texts(preview(ana, match, "Send"))[-1]
    assert "cannot cast it from there" in texts(preview(ana, match, "Leave"))[-1]


def test_a_preview_names_who_would_die_and_says_that_the_turn_would_end(ana, seated):
    match = seated({"battlefield": ["Kiln Hound"]}, {"life": 3}, end_idle_turns=True)
    ana.play(match, "Attack")
    assert preview(ana, match, "Attack Ben")["doomed"] == ["seat:1"]
    assert texts(preview(ana, match))[-1] == "Your turn then ends."


def test_a_preview_sizes_the_boss_that_a_bell_would_call_before_targets_are_chosen(ana, seated):
    match = seated(RITE_AND_DENY["Ana"] | {"clamor": 9}, {"clamor": 5})
    foreseen = preview(ana, match, "Cast Wildfire Rite")
    assert (foreseen["certain"], foreseen["next"][:6]) == (False, "Divide")
    boss = cast_the_rite(ana, match)["view"]["boss"]
    size = f"a boss arrives, with {boss['health']} health and {boss['attack']} attack"
    assert size in texts(foreseen)[-1]
    assert boss["key"] not in str(foreseen)


def test_a_preview_warns_of_an_unplayed_source_and_of_a_loss(ana, ben, seated):
    defender = {"life": 1, "battlefield": ["Parish Watchman"]}
    match = seated({"hand": ["Millrace"], "battlefield": ["Quarry Boar"]}, defender)
    assert [w["code"] for w in preview(ana, match, "End turn")["warnings"]] == ["unplayed_source"]
    ana.play(match, "Attack")
    assert preview(ana, match, "Attack Ben")["caveats"] == ["Only if nobody blocks."]
    ana.play(match, "Attack Ben")
    assert [w["code"] for w in preview(ben, match)["warnings"]] == ["loses"]
    assert preview(ben, match, "Block")["warnings"] == []


def test_a_preview_does_not_turn_up_a_face_down_unit(ana, ben):
    def foreseen(card):
        match = ben.join(ana.host({"user": "Ben"}, game="clash"))
        hidden = {"no_mans_land": [{"card": card, "face_down": True}]}
        arrange(match, {"players": {"Ana": {"no_mans_land": ["Shield Bearer"]}, "Ben": hidden}})
        ana.play(match, "Shield Bearer")
        return preview(ana, match, "Attack Ben's"), ana.get(at(match, "board"))

    assert (first := foreseen("Assassin")) == foreseen("Footpad")
    assert not first[0]["certain"]


def test_a_preview_is_refused_as_a_move_is(ana, ben, seated):
    match = seated(RITE_AND_DENY["Ana"])
    prompt = ana.look(match)["prompt"]["id"]
    for player, answer in [
        (ana, {"prompt": prompt, "picks": ["fly"]}),
        (ana, {"prompt": prompt, "picks": []}),
        (ana, {"prompt": "0-999", "picks": ["end_turn"]}),
        (ana, {"picks": "end_turn"}),
        (ben, {"prompt": prompt, "picks": ["end_turn"]}),
    ]:
        tried, moved = (player.call("post", at(match, r), answer) for r in ("preview", "moves"))
        assert tried.status_code == moved.status_code >= 400
        assert tried.json() == moved.json()


def test_explaining_changes_nothing_and_anothers_cards_and_orders_change_no_byte(ana, ben):
    def explained(bens_card, preset):
        match = ben.join(ana.host({"user": "Ben"}, hints=True))
        bens = {"hand": [bens_card], "sources": {"water": 4}}
        arrange(match, {"players": RITE_AND_DENY | {"Ben": bens}})
        ben.ok("put", at(match, "orders"), {"preset": preset})
        shown = ana.play(match, "Cast Wildfire Rite")
        before, prompt = stored(match), shown["prompt"]
        replies = [
            ana.call("get", at(match, "recap"), {"after": shown["last_seq"]}).json()["lines"],
            *(ana.call("get", at(match, "board"), {"format": f}).content for f in ("json", "png")),
            ana.post(at(match, "preview"), prompt=prompt["id"], picks=prompt["default"]),
            ana.get(at(match, "hint")),
        ]
        assert stored(match) == before
        return replies

    assert explained("Deny", "none") == explained("Walking Tor", "fast")


def test_the_board_says_why_a_card_has_no_move(ana, ben, seated):
    boar = {"card": "Quarry Boar", "new": True}
    hand = {"hand": ["Wildfire Rite", "Millrace"], "sources": {"fire": 1}, "battlefield": [boar]}
    found = pieces(ana, seated(hand))
    assert found["Wildfire Rite"]["reason"].endswith("mana, with 1 untapped Source to pay for it.")
    assert found["Quarry Boar"]["reason"].startswith("It arrived this turn")
    assert found["Millrace"]["reason"] is None
    match = ben.join(ana.host({"user": "Ben"}, game="clash"))
    row = {"village": "Border Camp", "villagers": 2, "raiders": ["Shield Bearer"]}
    arrange(match, {"players": {"Ben": {"rows": [row]}}})
    reason = pieces(ana, match)["Border Camp"]["reason"]
    assert reason == "It cannot burn while its owner has 2 villagers in its row."


def test_the_board_and_a_report_name_the_boss_true_prey(ana, ben, seated):
    boss = BOSS | {"prey": "Ana", "behaviours": ["Toll of Ash"]}
    tapped = {"battlefield": [{"card": "Walking Tor", "tapped": True}]}
    match = seated({"battlefield": ["Quarry Boar"]}, tapped, boss=boss, active="Ben")
    ben.play(match, "End turn")
    work(match)
    assert pieces(ana, match)["The Cinder Toll"]["marks"] == ["striking you"]
    report = ana.call("get", at(match, "report"), {"format": "text"}).text
    assert "The Cinder Toll 20 of 20 health, 12 attack (striking Ana)" in report
    assert re.search(r"Walking Tor \d+/\d+ \([^)]*tapped\)", report)
    drawn = ana.call("get", at(match, "board"), {"format": "text"}).text
    picture = Image.open(io.BytesIO(ana.call("get", at(match, "board"), {"format": "png"}).content))
    assert "(striking you)" in drawn == picture.text["Description"]


def named(name):
    piece = BoardPiece(ref="card:1", name=name, kind="unit")
    return Board("Round 1.", [BoardZone(title="Row", pieces=[piece])])


def test_names_in_any_script_are_drawn_and_stay_text():
    def pixels(name):
        return Image.open(io.BytesIO(board_picture(named(name)))).tobytes()

    # A font draws the same box for every character that it lacks.
    assert len({pixels(letter) for letter in "ЖїΩőאبกक鐘龍ね한\U0010fffd"}) == 13
    assert board_text(named("a\nRow\x1b\u202e<b>")) == "Round 1.\nRow\n  a Row  <b>\n"
    assert len(pixels("W" * 60)) > len(pixels("W"))


def test_hints_are_for_bots_opponents_and_tables_that_allow_them(ana, ben):
    for match in (ana.host({"bot": "easy"}), ben.join(ana.host({"user": "Ben"}, hints=True))):
        hint = ana.get(at(match, "hint"))
        assert match["hints"]
        assert hint["text"] in ("Keep", "Mulligan")
        assert "Sources" in hint["why"]
        ana.post(at(match, "moves"), prompt=hint["prompt"], picks=hint["picks"])
    match = ben.join(ana.host({"user": "Ben"}, {"bot": "easy"}))
    assert not match["hints"]
    assert ana.refusal("get", at(match, "hint")) == (403, "hints_not_allowed")
    table = {"game": "clamor", "deck": ana.starter_deck()["id"], "opponents": [{"open": True}]}
    errors = ana.field_errors("post", "matches/", table | {"rated": True, "hints": True})
    assert errors == {"hints": "rated_with_hints"}


def test_a_table_that_has_not_started_has_no_board_and_an_empty_recap(ana):
    match = ana.host({"open": True}, hints=True)
    assert ana.get(at(match, "recap"))["lines"] == []
    for route in ("board", "hint"):
        assert ana.refusal("get", at(match, route)) == (409, "match_not_started")


def test_each_has_a_rate_limit(ana, monkeypatch, settings):
    match, settings.RATE_LIMITS = ana.host({"bot": "easy"}), True
    answer = {"prompt": match["prompt"]["id"], "picks": match["prompt"]["default"]}
    for module, rate, *call in [
        (routes, "READINGS", "get", at(match, "recap")),
        (routes, "READINGS", "get", at(match, "board")),
        (routes, "PICTURES", "get", at(match, "board"), {"format": "png"}),
        (explanations, "PREVIEWS", "post", at(match, "preview"), answer),
        (explanations, "HINTS", "get", at(match, "hint")),
    ]:
        with monkeypatch.context() as patch:
            patch.setattr(module, rate, Rate(0, 60, "calls"))
            assert ana.refusal(*call)[0] == 429


def test_an_order_that_cannot_fire_warns_and_later_says_why_it_did_not(ana, ben, seated):
    match = seated(RITE_AND_DENY["Ana"], {"hand": ["Deny"], "sources": {"water": 1}})
    ben.post(at(match, "orders"), order={"type": "respond", "card": "deny"}, last_notice=0)
    [given] = ben.get(at(match, "orders"))["one_offs"]
    assert given["warning"].startswith("Deny costs ")
    assert notices(ben, match, "order_given")[0].endswith(f"cannot fire. {given['warning']}")
    assert (
        f"It cannot fire. {given['warning']}" in browser_of(ben).get(f"/{at(match, 'orders')}").text
    )
    if cast_the_rite(ana, match)["prompt"]:
        ana.play(match, "End turn")
    [stopped] = notices(ben, match, "order_stopped")
    assert stopped.endswith(f"{given['text']} It did not fire. {given['warning']}")


def test_every_game_explains_its_goal_and_its_words(nobody):
    games = {game["game"]: game for game in nobody.get("games/")["results"]}
    words = {name: {term["word"] for term in game["terms"]} for name, game in games.items()}
    assert {"clamor", "mulligan", "Recovery", "Scar"} <= words["clamor"]
    assert {"tax", "circles", "armor"} <= words["clash"]
    assert [mode["goal"][:4] for mode in games["clash"]["modes"]] == ["Burn", "Kill"]
