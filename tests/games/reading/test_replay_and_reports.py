import json
from random import Random

import pytest
from markdown_it import MarkdownIt

from games.engine.rules import Rules
from games.matches.loaded import LoadedMatch
from games.models import Match, Move
from games.reading.history.markup import STYLES
from tests.harness.player import any_answer
from tests.support.api_client import signed_in
from tests.support.staging import arrange, stored

pytestmark = pytest.mark.usefixtures("in_process")

HOSTILE = [
    "**bold** _it_ `code` ~~gone~~ <script>x</script> &amp; | a |",
    "[link](http://example.org) ![i](x) [url=x]y[/url] <http://example.org>",
    "# heading\n\n> quote",
    "1. first",
    "- item \\",
    "---",
    "trailing #",
]


def replay(client, match, **query):
    return client.everything(f"matches/{match['id']}/replay/", **query)


def report(client, match, **query):
    response = client.call("get", f"matches/{match['id']}/report/", query)
    assert response.status_code == 200, response.content
    return response.content.decode()


def hands(step):
    return [player["hand"] is not None for player in step["view"]["players"]]


@pytest.fixture
def shown(ana, ben):
    return ben.join(ana.host({"user": "Ben"}, public=True))


def test_nothing_hidden_reaches_an_opponent_or_a_spectator_until_the_end(ana, ben, nobody):
    decks = ana.everything("decks/", game="clamor", starter="true")
    match = ana.host({"open": True}, public=True, deck=decks[1]["id"])
    ben.post(f"matches/{match['id']}/join/", deck=decks[0]["id"])
    loaded = LoadedMatch.read(match["id"])
    state, (anas, bens) = loaded.state, loaded.state.players
    keys = {*anas.hand, *anas.deck, *bens.deck, *state.boss_deck, *state.treasure_deck}
    keys -= {*bens.hand, anas.ascendant, bens.ascendant}
    assert keys & set(anas.hand)
    seeds = [bytes(loaded.match.seed).hex(), state.dice.seed.hex()]
    # One card's name can be part of another's, which Ben may hold.
    known = " ".join(loaded.rules.cards[key].name for key in bens.hand)
    names = [name for key in keys if (name := loaded.rules.cards[key].name) not in known]
    secrets = [*seeds, *(f'"{key}"' for key in keys), *names]
    export = f"matches/{match['id']}/export/"
    for viewer in (ben, nobody):
        told = [viewer.look(match), viewer.events(match), replay(viewer, match)]
        told += [report(viewer, match, format=style, from_turn=0) for style in STYLES]
        assert [secret for secret in secrets if secret in json.dumps(told)] == []
        assert viewer.refusal("get", export) == (409, "match_not_over")
    assert hands(replay(ben, match)[0]) == [False, True]
    ana.post(f"matches/{match['id']}/concede/")
    assert nobody.look(match)["seed"] == nobody.get(export)["randomness"]["seed"] == seeds[0]
    opening = replay(nobody, match)[0]["view"]["players"][0]["hand"]
    assert [card["key"] for card in opening] == anas.hand


def test_a_private_matchs_past_is_its_players_alone(ana, cy, duel):
    ana.post(f"matches/{duel['id']}/concede/")
    for route in ("replay", "report", "export", "chat", "note"):
        assert cy.refusal("get", f"matches/{duel['id']}/{route}/") == (404, "not_found")


def test_a_spectator_and_an_eliminated_player_can_move_nothing(ana, ben, cy):
    di = signed_in("Di")
    match = cy.join(ben.join(ana.host({"open": True}, {"open": True}, public=True)))
    cy.post(f"matches/{match['id']}/concede/")
    path, before = f"matches/{match['id']}/", stored(match)
    anas = {"prompt": ana.look(match)["prompt"]["id"], "picks": ["keep"]}
    own = {"prompt": match["prompt"]["id"], "picks": ["keep"]}
    assert di.refusal("post", f"{path}moves/", anas) == (403, "not_a_player")
    assert di.refusal("post", f"{path}concede/") == (403, "not_a_player")
    assert cy.refusal("post", f"{path}moves/", anas) == (403, "wrong_seat")
    assert cy.refusal("post", f"{path}moves/", own) == (409, "eliminated")
    assert stored(match) == before
    assert hands(replay(cy, match)[-1]) == [False, False, True]


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_replay_shows_what_a_spectator_saw_and_runs_no_rule(ana, ben, nobody, game, monkeypatch):
    mode = "annihilation" if game == "clash" else None
    match = ben.join(ana.host({"open": True}, game=game, mode=mode, public=True))
    random, seen = Random(1), {}
    for _ in range(12):
        mover, prompt = next((c, p) for c in (ana, ben) if (p := c.look(match)["prompt"]))
        moves = Move.objects.count()
        picks = any_answer(prompt, random)
        mover.post(f"matches/{match['id']}/moves/", prompt=prompt["id"], picks=picks)
        if Move.objects.count() == moves + 1 and Move.objects.latest("id").log:
            watched = nobody.look(match)
            seen[watched["last_seq"]] = watched["view"]
    for rule in ("start", "apply"):
        monkeypatch.delattr(Rules, rule)
    steps = replay(nobody, match, limit=3)
    assert [event for step in steps for event in step["events"]] == nobody.events(match)
    assert seen
    assert seen.items() <= {step["last_seq"]: step["view"] for step in steps}.items()
    middle = nobody.get(f"matches/{match['id']}/replay/", after=1, limit=1)["results"]
    assert middle == steps[:1]
    assert nobody.get(f"matches/{match['id']}/replay/", after=10**6)["results"] == []
    assert "in hand" in report(nobody, match)


def test_a_live_replay_betrays_neither_a_cancelled_cast_nor_who_passed(fake_time, ana, ben, nobody):
    def watched(bens_card, dithers):
        match = ben.join(ana.host({"user": "Ben"}, public=True))
        Move.objects.filter(match=match["id"]).delete()
        Match.objects.filter(id=match["id"]).update(event_count=0, move_count=0)
        players = {
            "Ana": {"hand": ["Wildfire Rite"], "sources": {"fire": 6}},
            "Ben": {"hand": [bens_card], "sources": {"water": 6}},
        }
        arrange(match, {"players": players})
        path = f"matches/{match['id']}/moves/"
        for _ in range(dithers):
            prompt = ana.play(match, "Cast Wildfire Rite")["prompt"]
            ana.post(path, prompt=prompt["id"], picks=[prompt["cancel"]])
        prompt = ana.play(match, "Cast Wildfire Rite")["prompt"]
        aim = [option["id"] for option in prompt["options"] if option["target"] == "seat:1"]
        ana.post(path, prompt=prompt["id"], picks=aim * prompt["min"])
        if passed_by_hand := bool((ben.look(match)["prompt"] or {}).get("window")):
            ben.play_default(match)
        return passed_by_hand, replay(nobody, match)

    by_hand, first = watched("Deny", dithers=2)
    by_order, second = watched("Wildfire Rite", dithers=0)
    assert (by_hand, by_order) == (True, False)
    assert len(first) > 1
    assert first == second


def test_a_report_is_the_same_for_a_player_as_for_a_spectator(ana, ben, nobody, shown):
    ana.play(shown, "Keep")
    ben.play(shown, "Keep")
    for style in STYLES:
        assert report(ana, shown, format=style) == report(nobody, shown, format=style)
    lines = report(nobody, shown, format="text").splitlines()
    assert lines[:3] == ["Clamor: Ana v Ben", "", "The match between Ana and Ben begins."]
    assert lines[4].startswith("- Ana draws 7 cards; Ben draws 7 cards; Ana keeps 7 cards")
    assert lines[-3].startswith("Waiting for ")
    assert lines[-1].endswith(f"/matches/{shown['id']}/")


def test_a_report_covers_the_turns_asked_for(ana, ben, shown):
    while (match := ana.look(shown))["view"]["turn"] < 3:
        (ana if match["prompt"] else ben).play_default(shown)
    assert report(ana, shown).count("### Round") == 2
    first = report(ana, shown, from_turn=1, to_turn=1)
    assert (first.count("### Round"), "Waiting" in first) == (1, False)
    path = f"matches/{shown['id']}/report/"
    assert ana.field_errors("get", path, {"from_turn": 99}) == {"from_turn": "no_such_turn"}
    assert ana.field_errors("get", path, {"format": "pdf"}) == {"format": "invalid_choice"}
    waiting = ana.host({"open": True})
    assert ana.refusal("get", f"matches/{waiting['id']}/report/") == (409, "match_not_started")
    assert replay(ana, waiting) == []


@pytest.mark.parametrize("words", HOSTILE)
def test_any_words_stay_text_in_markdown(words):
    markup, parser = STYLES["markdown"], MarkdownIt().enable(["strikethrough", "table"])
    for written, blocks in ((markup.heading(words), 3), (markup.bullets([words]), 7)):
        tokens = parser.parse(written)
        [inline] = [token for token in tokens if token.type == "inline"]
        assert len(tokens) == blocks
        assert [(t.type, t.content) for t in inline.children] == [
            ("text", words.replace("\n", " "))
        ]


def test_titles_and_names_stay_text_in_a_report(ana):
    guest = signed_in("__init__")
    match = guest.join(ana.host({"open": True}, title="[img]x[/img] <b>@all</b>"))
    html = MarkdownIt().render(report(ana, match))
    assert "<h3>[img]x[/img] &lt;b&gt;@all&lt;/b&gt; (Clamor: Ana v __init__)</h3>" in html
    assert "<strong>" not in html
    assert "[img]" not in report(ana, match, format="bbcode")
