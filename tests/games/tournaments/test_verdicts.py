"""What a tournament decides about a match is what every page, list and mail says of it."""

import html
import re

import pytest

from accounts.users.suspensions import suspend
from games.matches.locked import lock_match
from tests.support import mailbox
from tests.support.cups import Cup, match_of, names
from tests.support.timing import HOUR
from tests.support.visitors import browser_of, headings

DAY = 24 * HOUR
TABLE = {"round": 1, "table": 1, "reason": "Agreed"}


def duel(org, ana, ben, **terms):
    cup = Cup(org, "swiss", ana, ben, clock="weekly", round_seconds=4 * DAY, **terms)
    return cup, match_of(cup.start()["pairings"][0])


def page(player, path):
    return html.unescape(browser_of(player).get(path).text)


def badges(player, path="/matches/"):
    return re.findall(r'<span class="state">\s*<span class="badge[^>]*>([^<]*)', page(player, path))


def record(player):
    own = player.get(f"players/{player.user.username}/")["records"][0]
    return own["wins"], own["losses"], own["draws"]


def test_an_award_is_a_win_everywhere(org, ana, ben):
    mailbox.verify(ben)
    cup, match = duel(org, ana, ben)
    mailbox.collect()
    cup.rule("award", user="Ben", **TABLE)
    told, shown = "Ben wins by the organiser's ruling.", ana.look(match)
    assert (shown["verdict"]["text"], shown["tournament"]) == (told, cup.made["id"])
    assert shown["seats"][shown["verdict"]["winner"]]["user"] == "Ben"
    assert [badges(ana), badges(ben), badges(org, "/players/Ben/")] == [
        ["You lost"],
        ["You won"],
        ["Ben won"],
    ]
    assert (record(ana), record(ben)) == ((0, 1, 0), (1, 0, 0))
    table = page(ana, f"/matches/{match['id']}/")
    assert (told in table, "with no winner" in table, "Rematch" in table) == (True, False, False)
    assert f'href="/{cup.path}">Standings' in table
    [letter] = [one for one in mailbox.collect() if "You won" in one.subject]
    assert told in letter.body


def test_a_ruling_replaces_the_result_of_play_or_another_ruling(org, ana, ben):
    cup, match = duel(org, ana, ben)
    cup.play_out()
    assert (ana.look(match)["verdict"], badges(ana)) == (None, ["You won"])
    cup.rule("award", user="Ben", **TABLE)
    assert (badges(ana), record(ana)) == (["You lost"], (0, 1, 0))
    cup.rule("void", **TABLE)
    assert (badges(ana), record(ana)) == (["No result"], (0, 0, 0))
    assert "The match is void, so nobody scores." in page(ana, f"/matches/{match['id']}/")


@pytest.mark.parametrize(
    ("rule", "badge", "words"),
    [
        ("faster_wins", "You won", "Ana wins at the deadline."),
        ("draw", "Drawn", "draw at the deadline."),
        ("void", "No result", "nobody scores."),
    ],
)
def test_a_deadline_says_what_it_decided(fake_time, org, ana, ben, rule, badge, words):
    cup, match = duel(org, ana, ben, at_deadline=rule)
    ana.play(match, "Keep")
    cup.wait(fake_time, days=3)
    ben.play(match, "Keep")
    cup.wait(fake_time, days=1)
    assert badges(ana) == [badge]
    assert ana.get(f"matches/{match['id']}/recap/")["lines"][0]["text"].endswith(words)


def test_a_cancelled_or_abandoned_match_is_no_draw(org, ana, ben):
    with lock_match(ben.join(ana.host({"user": "Ben"}))["id"]) as locked:
        locked.abandon()
    cup, _ = duel(org, ana, ben)
    cup.rule("cancel", reason="No time")
    cup.look()
    assert (badges(ana), record(ana)) == (["No result", "Abandoned"], (0, 0, 0))


def test_a_suspension_is_a_forfeit_and_its_reason_is_not_published(org, ana, ben, cy):
    cup = Cup(org, "round_robin", ana, ben, cy)
    cup.start()
    suspend(ana.user, "Abuse")
    assert [p["outcome"] for p in cup.look()["pairings"] if "Ana" in names(p)] == ["forfeit"] * 2
    assert "Ana can no longer play, and is withdrawn." in cup.news()
    rounds, profile = page(ben, f"/{cup.path}?tab=rounds"), page(ben, "/players/Ana/")
    assert (rounds.count("<span>Forfeit</span>"), rounds.count("sits out")) == (2, 3)
    assert ("not playing at present" in profile, "Invite to a match" in profile) == (True, False)
    assert "Abuse" not in str([cup.news(), profile])


def test_a_bracket_names_its_rounds_and_shows_those_to_come(org, ana, ben, cy):
    cup = Cup(org, "knockout", ana, ben, cy)
    bye, semi = cup.start()["pairings"]
    bracket = browser_of(org).get(f"/{cup.path}")
    assert headings(bracket) == ["Semi-final", "Final"]
    assert f"<p>{names(bye)[0]}</p><p>{' or '.join(names(semi))}</p>" in bracket.text
    titles = [org.get(f"matches/{one}/")["title"] for one in cup.play_out()["matches"]]
    assert titles == ["Cup, semi-final", "Cup, final"]


def test_a_running_match_says_why_it_has_no_draw_and_has_one_kind_of_round(org, ana, ben):
    _, match = duel(org, ana, ben)
    ana.play(match, "Keep"), ben.play(match, "Keep")
    assert "No draw can be agreed in a tournament" in page(ana, f"/matches/{match['id']}/")
    assert page(ana, "/matches/").count("round 1") == 1
