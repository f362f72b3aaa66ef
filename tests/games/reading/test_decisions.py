import json

import pytest

from games.matches import history
from games.models import Move
from tests.support.staging import work


def path_of(match):
    return f"matches/{match['id']}/export/decisions/"


def decisions(client, match, **query):
    reply, lines = client.call("get", path_of(match), query), []
    while True:
        assert (reply.status_code, reply["Content-Type"]) == (200, "application/x-ndjson")
        lines += map(json.loads, reply.content.splitlines())
        if "Link" not in reply:
            return lines
        reply = client.call("get", reply["Link"].partition(">")[0][1:])


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_each_decision_is_what_its_seat_saw_and_picked(ana, game):
    match, made = ana.host({"bot": "easy"}, game=game), []
    for _ in range(6):
        work(match)
        seen = ana.look(match)
        # A player of Clash who never builds can lose within four rounds.
        if seen["status"] == "finished":
            break
        del seen["prompt"]["deadline"]
        made.append((seen["view"], seen["prompt"], seen["prompt"]["default"]))
        ana.play_default(match)
    else:
        ana.post(f"matches/{match['id']}/concede/")
    assert len(made) >= 3
    lines = decisions(ana, match)
    own = [(d["view"], d["prompt"], d["picks"]) for d in lines if d["seat"] == 0]
    assert [line for line in own if len(line[1]["options"]) > 1 or not line[1]["window"]] == made
    assert {(line["seat"], line["by"]) for line in lines} == {(0, "player"), (1, "bot")}
    assert all(line["view"]["players"][1 - line["seat"]]["hand"] is None for line in lines)
    assert decisions(ana, match, limit=7) == lines
    assert decisions(ana, match, after=lines[-1]["move"]) == []


@pytest.mark.parametrize("public", [False, True])
def test_they_wait_for_the_end_and_go_to_those_who_may_see_the_replay(ana, ben, nobody, public):
    match = ben.join(ana.host({"user": "Ben"}, public=public))
    ana.play_default(match)
    assert ana.refusal("get", path_of(match)) == (409, "match_not_over")
    ana.post(f"matches/{match['id']}/concede/")
    assert [line["picks"] for line in decisions(ben, match)] == [["keep"]]
    replies = [nobody.call("get", p) for p in (path_of(match), f"matches/{match['id']}/replay/")]
    assert [reply.status_code for reply in replies] == [200 if public else 404] * 2
    assert list(ana.field_errors("get", path_of(match), {"limit": 201})) == ["limit"]


def test_a_move_that_the_rules_no_longer_fit_gives_what_was_stored(ana, ben, duel):
    ana.play_default(duel)
    ben.play_default(duel)
    ana.post(f"matches/{duel['id']}/concede/")
    Move.objects.filter(match=duel["id"], number=2).update(picks=["hold"], snapshot=b"rubbish")
    first, second = decisions(ana, duel)[:2]
    assert (first["view"]["phase"], first["prompt"], first["picks"]) == ("mulligan", None, ["hold"])
    assert (second["view"], second["prompt"], second["picks"]) == (None, None, ["keep"])


def test_a_page_reads_no_more_moves_for_those_that_come_after_it(ana, monkeypatch):
    match, read = ana.host({"bot": "easy"}), []
    for _ in range(8):
        work(match)
        ana.play_default(match)
    ana.post(f"matches/{match['id']}/concede/")
    assert Move.objects.filter(match=match["id"]).count() > 12

    def moves_of(*args, real=history.moves_of, **conditions):
        read.extend(moves := real(*args, **conditions))
        return moves

    monkeypatch.setattr(history, "moves_of", moves_of)
    page = ana.call("get", path_of(match), {"limit": 2})
    assert (len(page.content.splitlines()), "Link" in page) == (2, True)
    assert 3 <= len(read) <= 6
