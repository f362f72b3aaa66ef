import csv
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.matches import outages, uptime
from games.models import Heartbeat, Match, Pairing, Tournament
from games.tournaments import due_work, pairings
from tests.support import mailbox
from tests.support.api_client import check_webhook_payload, signed_in
from tests.support.cups import Cup, match_of, names
from tests.support.receivers import URL, FakeNetwork
from tests.support.timing import HOUR, NOON
from tests.support.visitors import HOSTILE, browser_of

DAY = 24 * HOUR
TIMES = {"clock": "weekly", "round_seconds": 4 * DAY, "no_show_seconds": DAY}


def duel(org, ana, ben, format="swiss", **terms):
    cup = Cup(org, format, ana, ben, **TIMES | terms)
    return cup, match_of(cup.start()["pairings"][0])


@pytest.mark.parametrize(
    ("format", "terms", "at_first", "matches", "points"),
    [
        ("round_robin", {}, 6, 6, [3, 2, 1, 0]),
        (
            "round_robin",
            {"wave_size": 2, "game": "clash", "mode": "hero_battle"},
            4,
            6,
            [3, 2, 1, 0],
        ),
        ("round_robin", {"seats": 3}, 4, 4, [3, 2, 1, 0]),
        ("swiss", {"game": "clash"}, 2, 4, [2, 1, 1, 0]),
        ("swiss", {"seats": 4, "game": "clash"}, 1, 2, [2, 1.333, 0.667, 0]),
        ("knockout", {"best_of": 3, "rated": True}, 2, 6, [2, 1, 0, 0]),
    ],
)
def test_each_format_runs_to_a_winner(
    org, ana, ben, cy, di, format, terms, at_first, matches, points
):
    cup = Cup(org, format, ana, ben, cy, di, **terms)
    assert len(cup.start()["matches"]) == at_first
    end = cup.play_out()
    assert (end["status"], len(end["matches"]), end["decks_are_shown"]) == (
        "finished",
        matches,
        True,
    )
    assert [row["points"] for row in end["standings"]] == points
    assert [row["user"] for row in end["standings"] if row["has_won"]] == ["Ana"]
    assert cup.news()[-1] == "It is over. Ana wins."
    assert not Pairing.objects.exclude(due_at=None).exists()
    page = f"/{cup.path}"
    for tab in ("", "standings", "rounds", "results", "news", "decks", "terms"):
        assert browser_of(org).get(page, {"tab": tab}).status_code == 200
    assert page in browser_of(ben).get("/players/Ana/").text
    assert page not in browser_of(ben).get("/players/Ben/").text


def test_a_no_show_loses_by_walkover_at_the_stated_time(fake_time, org, ana, ben):
    cup, match = duel(org, ana, ben, "knockout", best_of=3)
    cup.wait(fake_time, hours=20)
    ben.play(match, "Keep")
    cup.wait(fake_time, hours=3.9)
    assert cup.running()
    cup.wait(fake_time, hours=0.1)
    assert cup.news()[-2:] == ["Final: Ben beats Ana by walkover.", "It is over. Ben wins."]
    assert ana.look(match)["status"] == "finished"


def test_no_draw_can_be_agreed(org, ana, ben):
    _, match = duel(org, ana, ben)
    assert ana.refusal("post", f"matches/{match['id']}/draw/") == (409, "no_draw_here")


def test_if_nobody_shows_nobody_wins(fake_time, org, ana, ben):
    cup, match = duel(org, ana, ben, "knockout")
    cup.wait(fake_time, days=1)
    assert (cup.news()[-1], ana.look(match)["status"]) == ("It is over. Nobody wins.", "abandoned")


def test_the_others_play_on_past_a_no_show_at_a_larger_table(fake_time, org, ana, ben, cy):
    cup = Cup(org, "swiss", ana, ben, cy, seats=3, swiss_rounds=3, **TIMES)
    cup.start()
    for _ in range(2):
        [pairing] = cup.running()
        ana.play(match_of(pairing), "Keep"), ben.play(match_of(pairing), "Keep")
        cup.wait(fake_time, days=1)
        cup.concede(pairing, "Ben")
    assert cup.table() == [(1, "Ana", 2), (2, "Ben", 1), (3, "Cy", 0)]
    assert "Cy is withdrawn after 2 no-shows." in cup.news()


@pytest.mark.parametrize(
    ("rule", "points"), [("faster_wins", [1, 0]), ("draw", [0.5, 0.5]), ("void", [0, 0])]
)
def test_the_deadline_decides_even_a_paused_match(fake_time, org, ana, ben, rule, points):
    cup, match = duel(org, ana, ben, at_deadline=rule)
    ana.play(match, "Keep")
    cup.wait(fake_time, hours=5)
    ben.play(match, "Keep")
    for player in (ana, ben):
        player.post(f"matches/{match['id']}/pause/", days=30)
    cup.wait(fake_time, days=3, hours=18)
    assert cup.running()
    cup.wait(fake_time, hours=1)
    scored = {name: points for _, name, points in cup.table()}
    assert ([scored["Ana"], scored["Ben"]], cup.look()["status"]) == (points, "finished")
    assert ana.look(match)["status"] == "abandoned"


def test_a_match_that_cannot_be_read_stalls_nothing(fake_time, org, ana, ben):
    cup, _ = duel(org, ana, ben)
    Match.objects.update(snapshot=b"damaged")
    cup.wait(fake_time, days=1)
    assert cup.running()
    cup.wait(fake_time, days=3)
    assert cup.look()["status"] == "finished"


def test_an_outage_puts_off_the_walkover_and_the_deadline(fake_time, org, ana, ben):
    cup, match = duel(org, ana, ben)
    ana.play(match, "Keep")
    fake_time.traveller.shift(timedelta(hours=30))
    try:
        outages.declare(NOON + timedelta(hours=1), NOON + timedelta(hours=11))
        assert cup.running()[0]["deadline"] == "2031-06-06T22:00:00Z"
    finally:
        Heartbeat.objects.all().delete()
        uptime.renew()


def test_a_withdrawal_concedes_and_gives_walkovers(org, ana, ben, cy, di):
    cup = Cup(org, "round_robin", ana, ben, cy, di, wave_size=1)
    cup.start()
    for _ in range(2):
        ana.post(f"{cup.path}withdraw/")
    assert ana.everything("matches/", status="active") == []
    end = cup.play_out()
    assert [p["outcome"] for p in end["pairings"] if "Ana" in names(p)][1:] == ["walkover"] * 2
    assert cup.table() == [(1, "Ben", 3), (2, "Cy", 2), (3, "Di", 1), (4, "Ana", 0)]


def test_an_extension_moves_both_limits_and_only_entrants_read_why(fake_time, org, ana, ben, cy):
    cup, match = duel(org, ana, ben)
    ana.play(match, "Keep")
    body = {"action": "extend", "seconds": DAY}
    assert org.field_errors("post", f"{cup.path}rulings/", body) == {"reason": "required"}
    cup.rule("extend", round=1, table=1, seconds=DAY, reason="Ben is {ill}")
    cup.wait(fake_time, hours=47)
    assert cup.running()[0]["deadline"] == "2031-06-07T12:00:00Z"
    told = "Round 1: Ana and Ben have until 7 June 2031, 12:00 UTC."
    assert (cup.news(ana)[-1], cup.news(cy)[-1]) == (f"{told} Ben is {{ill}}", told)


def test_an_award_stops_the_match_and_can_be_put_right_for_a_week(fake_time, org, ana, ben):
    cup, match = duel(org, ana, ben)
    table = {"round": 1, "table": 1, "reason": "Agreed"}
    cup.rule("award", user="Ben", **table)
    assert (ana.look(match)["status"], cup.look()["status"]) == ("abandoned", "finished")
    end = cup.rule("award", user="Ana", **table)
    assert [(r["user"], r["has_won"]) for r in end["standings"]] == [("Ana", True), ("Ben", False)]
    assert [row["points"] for row in cup.rule("void", **table)["standings"]] == [0, 0]
    cup.wait(fake_time, days=7)
    late = {"action": "void", **table}
    assert org.refusal("post", f"{cup.path}rulings/", late) == (409, "tournament_over")


def test_a_bracket_that_has_moved_on_keeps_its_results(org, ana, ben, cy, di):
    cup = Cup(org, "knockout", ana, ben, cy, di)
    first, second = cup.start()["pairings"]
    cup.rule("void", round=1, table=1, reason="Collusion")
    cup.concede(second, names(second)[0])
    final = cup.look()["pairings"][-1]
    assert (names(final), final["outcome"]) == (names(second)[1:], "bye")
    body = {"action": "award", "round": 1, "table": 1, "user": names(first)[0], "reason": "Oops"}
    assert org.refusal("post", f"{cup.path}rulings/", body) == (409, "not_applicable")


def test_a_removed_leader_ranks_last_and_a_cancellation_closes_matches(org, ana, ben, cy):
    cup = Cup(org, "round_robin", ana, ben, cy)
    with_ben = next(p for p in cup.start()["pairings"] if "Cy" not in names(p))
    cup.concede(with_ben, "Ben")
    cup.rule("remove", user="Ana", reason="Two accounts")
    assert cup.table() == [(1, "Cy", 1), (2, "Ben", 0), (3, "Ana", 1)]
    cup.rule("cancel", reason="No time")
    assert cup.look()["status"] == "cancelled"
    assert ben.everything("matches/", status="active") == []


def test_a_step_that_dies_or_is_repeated_counts_once(fake_time, org, ana, ben, monkeypatch):
    cup, match = duel(org, ana, ben, "knockout", best_of=3)
    ben.post(f"matches/{match['id']}/concede/")
    with monkeypatch.context() as dying:
        dying.setattr(Pairing, "save", lambda _: 1 / 0)
        due_work.sweep()
    assert Pairing.objects.get().match_places == []
    for _ in range(3):
        Tournament.objects.update(due_at=timezone.now())
        cup.wait(fake_time, minutes=1)
        Pairing.objects.update(due_at=timezone.now())
    [pairing] = cup.look()["pairings"]
    assert {p["name"]: p["wins"] for p in pairing["players"]} == {"Ana": 1, "Ben": 0}
    assert Match.objects.count() == len(pairing["matches"]) == 2
    firsts = [ana.get(f"matches/{one}/")["seats"][0]["user"] for one in pairing["matches"]]
    assert sorted(firsts) == ["Ana", "Ben"]


def test_a_move_in_a_tournament_costs_no_more_queries(org, ana, ben, duel_match, monkeypatch):
    monkeypatch.setattr(pairings, "wake_worker", pytest.fail)
    counts = []
    for match in (duel_match, duel(org, ana, ben)[1]):
        prompt = ana.look(match)["prompt"]["id"]
        with CaptureQueriesContext(connection) as queries:
            ana.post(f"matches/{match['id']}/moves/", prompt=prompt, picks=["keep"])
        counts.append(len(queries))
    assert counts[0] == counts[1]


@pytest.fixture
def duel_match(ana, ben):
    return ben.join(ana.host({"user": "Ben"}))


def test_players_are_reminded_of_a_walkover_and_of_the_deadline(fake_time, org, ana, ben):
    mailbox.verify(ana, ben)
    cup, match = duel(org, ana, ben)

    def mailed(words):
        return [(m.to[0][:3], m.body) for m in mailbox.collect() if words in m.subject]

    assert len(mailed("Cup: It starts")) == 2
    ana.play(match, "Keep")
    cup.wait(fake_time, hours=12)
    [(reader, text)] = mailed("Make your first move")
    assert (reader, "Move by 3 June 2031, 12:00 UTC, or you lose" in text) == ("ben", True)
    ben.play(match, "Keep")
    cup.rule("extend", seconds=DAY, reason="Holidays")
    cup.wait(fake_time, days=3)
    assert mailed("The round ends soon") == []
    cup.wait(fake_time, hours=12)
    assert ["waiting least wins" in text for _, text in mailed("The round ends soon")] == [True] * 2


def test_the_organisers_webhook_hears_the_news(org, ana, ben, monkeypatch):
    network = FakeNetwork(monkeypatch)
    org.post("webhooks/", url=URL, types=["tournament.news"])
    org.post("webhooks/", url=URL, types=["tournament.news"], format="discord")
    org.post("webhooks/", url=URL)
    cup, _ = duel(org, ana, ben, name="@everyone")
    cup.play_out()
    mailbox.deliver()
    calls = [call.json for call in network.calls()]
    assert [c["data"]["announcement"]["text"] for c in calls if "data" in c] == cup.news()
    check_webhook_payload(next(call for call in calls if "data" in call))
    posts = [call["content"] for call in calls if "content" in call]
    assert ("Ana wins" in posts[-1], "@everyone" in str(posts)) == (True, False)
    assert len(calls) == 2 * len(cup.news())


def test_names_stay_text_in_the_csv_and_the_pages(org, ana):
    cup = Cup(org, "round_robin", ana, signed_in("007"), name=HOSTILE, description=HOSTILE)
    cup.start()
    cup.rule("award", round=1, table=1, user="007", reason=HOSTILE)
    text = org.call("get", f"{cup.path}export/").content.decode("utf-8-sig")
    assert list(csv.reader(text.splitlines())) == [
        ["rank", "player", "status", "points", *cup.made["tiebreaks"], "v 007", "v Ana"],
        ["1", "'007", "entered", "1.0", "0.0", "0.0", "1.0", "", "1"],
        ["2", "Ana", "entered", "0.0", "0.0", "0.0", "0.0", "0", ""],
    ]
    for page in ("?tab=terms", "?tab=news", "organise/", "rounds/1/tables/1/"):
        html = browser_of(org).get(f"/{cup.path}{page}").text
        assert ("&lt;script&gt;" in html, HOSTILE in html) == (True, False)
    assert browser_of(ana).get(f"/{cup.path}organise/").status_code == 403


@pytest.mark.parametrize("junk", ["", "\x00", "nan", "1e999", "9" * 5_000])
def test_junk_in_an_organisers_forms_changes_nothing(org, ana, ben, junk):
    cup, _ = duel(org, ana, ben)
    before, browser = cup.look(), browser_of(org)
    fields = dict.fromkeys(("user", "seconds", "deck"), junk)
    for page in ("", "organise/", "rounds/1/tables/1/"):
        for action in ("join", "start", "admit", "remove", "extend", "award", "void", "cancel"):
            assert (
                browser.post(f"/{cup.path}{page}", fields | {"action": action}).status_code == 200
            )
    assert cup.look() == before
