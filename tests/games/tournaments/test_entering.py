from datetime import timedelta

import pytest

from accounts.users.suspensions import suspend
from games.models import Match, Seat
from games.tournaments import editions, entries
from tests.harness.player import PASSWORD
from tests.support.cups import Cup, match_of
from tests.support.releases import revise
from tests.support.studio import staff
from tests.support.timing import NOON
from tests.support.visitors import browser_of


@pytest.mark.parametrize(
    ("terms", "error"),
    [
        ({"starts_at": "2001-01-01T00:00:00Z"}, {"starts_at": "in_the_past"}),
        ({"starts_at": "9999-01-01T00:00:00Z"}, {"starts_at": "bad_setting"}),
        ({"mode": "hero_battle"}, {"mode": "unknown_mode"}),
        ({"release": 99}, {"release": "unknown_release"}),
        ({"bans": ["No Such Card"]}, {"bans": "unknown_card"}),
        ({"treasures": ["deny"]}, {"treasures": "bad_setting"}),
        ({"best_of": 3}, {"best_of": "bad_setting"}),
        ({"format": "knockout", "seats": 3}, {"seats": "bad_setting"}),
        ({"format": "knockout", "at_deadline": "draw"}, {"at_deadline": "bad_setting"}),
        ({"format": "round_robin", "max_players": 65}, {"max_players": "bad_setting"}),
        ({"start_when_full": True}, {"max_players": "bad_setting"}),
        ({"repeat_days": 7}, {"repeat_days": "bad_setting"}),
        ({"clock": {"on_timeout": "bot"}}, {"clock": "bad_setting"}),
        ({"round_seconds": 5, "no_show_seconds": 6}, {"no_show_seconds": "bad_setting"}),
        ({"options": {"no_such": "rule"}}, {"options": "invalid_option"}),
    ],
)
def test_terms_that_cannot_work_are_refused_at_their_field(org, terms, error):
    body = {"name": "Cup", "game": "clamor", "format": "swiss"} | terms
    assert org.field_errors("post", "tournaments/", body) == error


def test_it_starts_once_with_enough_players_and_then_takes_no_more(org, ana, ben, cy):
    cup = Cup(org, "round_robin", ana)
    assert org.refusal("post", f"{cup.path}start/") == (409, "too_few_players")
    cup.join(ben)
    started = cup.start()
    assert (started["status"], len(started["matches"])) == ("running", 1)
    assert org.refusal("post", f"{cup.path}start/") == (409, "tournament_started")
    assert cy.refusal("post", f"{cup.path}join/", {"deck": cup.deck}) == (409, "entry_closed")
    assert cup.join(ben)["matches"] == started["matches"]


def test_entry_by_link_needs_the_secret_which_only_the_organiser_sees(org, ana):
    cup = Cup(org, "swiss", entry="link")
    assert ana.get(cup.path)["invitation"] is None
    assert ana.refusal("post", f"{cup.path}join/", {"deck": cup.deck}) == (403, "link_needed")
    assert cup.join(ana, invitation=cup.made["invitation"])["my_entry"] == "entered"


def test_entry_by_approval_waits_and_a_removed_player_cannot_return(org, ana, ben):
    cup = Cup(org, "swiss", ana, ben, entry="approval")
    assert (cup.look()["applicants"], ana.get(cup.path)["applicants"]) == (["Ana", "Ben"], [])
    cup.rule("admit", user="ana")
    cup.rule("remove", user="Ben", reason="Members only")
    assert cup.table() == [(1, "Ana", 0)]
    assert ben.refusal("post", f"{cup.path}join/", {"deck": cup.deck}) == (409, "cannot_return")


def test_a_standing_cup_starts_when_full_and_opens_its_next_edition(org, ana, ben):
    cup = Cup(org, "knockout", ana, max_players=2, start_when_full=True, standing=True, listed=True)
    revise("deny", flavor="New")
    first = cup.join(ben)
    second = org.get(f"tournaments/{first['next_edition']}/")
    assert [
        (t["title"], t["status"], t["release"], t["player_count"]) for t in (first, second)
    ] == [
        ("Cup #1", "running", 1, 2),
        ("Cup #2", "open", 2, 0),
    ]
    assert [t["title"] for t in ana.everything("tournaments/")] == ["Cup #2", "Cup #1"]
    assert [t["title"] for t in ana.everything("tournaments/", mine="true")] == ["Cup #1"]
    assert Match.objects.get().release.number == 1


def test_on_its_date_it_starts_or_is_cancelled(fake_time, org, ana, ben):
    date = (NOON + timedelta(days=1)).isoformat()
    cup = Cup(org, "swiss", ana, ben, starts_at=date, standing=True, repeat_days=7)
    lonely = Cup(org, "swiss", ana, starts_at=date)
    cup.wait(fake_time, hours=23)
    assert cup.look()["status"] == "open"
    cup.wait(fake_time, hours=1)
    assert (cup.look()["status"], lonely.look()["status"]) == ("running", "cancelled")
    assert lonely.news()[-1] == "It is cancelled. It needs 2 players to start, and has 1."
    following = org.get(f"tournaments/{cup.look()['next_edition']}/")
    assert following["starts_at"] == "2031-06-10T12:00:00Z"


def test_a_ban_refuses_a_players_deck_and_mends_a_starter_deck(org, ana):
    own = ana.post(f"decks/{ana.starter_deck()['id']}/copy/")
    key = next(key for key, copies in own["cards"].items() if copies <= 4)
    cup = Cup(org, "swiss", bans=[key])
    assert ana.field_errors("post", f"{cup.path}join/", {"deck": own["id"]}) == {
        "deck": "banned_card"
    }
    cup.join(ana)
    assert key not in ana.everything(f"{cup.path}decks/")[0]["cards"]


def test_a_deck_is_frozen_and_everyone_brings_the_same_treasures(org, ana, ben):
    own = ana.post(f"decks/{ana.starter_deck()['id']}/copy/")
    cup = Cup(org, "swiss", ana, ben, treasures=["Cracked Clapper"])
    cup.join(ana, deck=own["id"])
    ana.ok("delete", f"decks/{own['id']}/")
    cup.start()
    seat = Seat.objects.get(user=ana.user)
    assert (seat.deck_name, seat.deck["cards"]) == (own["name"], own["cards"])
    assert [seat.treasures for seat in Seat.objects.all()] == [["cracked-clapper"]] * 2
    assert ana.refusal("post", f"{cup.path}join/", {"deck": cup.deck}) == (409, "deck_frozen")


def test_no_hand_deck_or_seed_shows_until_the_chosen_moment(org, ana, ben, nobody):
    cup = Cup(org, "swiss", ana, ben, show_decks="by_hand")
    path = f"matches/{cup.start()['matches'][0]}/"
    running = org.get(path)
    assert running == nobody.get(path)
    cup.play_out()

    def hands(view):
        return [player["hand"] for player in view["players"]]

    def secrets():
        match, [*_, step] = org.get(path), org.everything(f"{path}replay/")
        seen = [match["seed"], *(seat["deck"] for seat in match["seats"])]
        seen += [hands(view) != hands(running["view"]) for view in (match["view"], step["view"])]
        seen += [
            org.everything(f"{cup.path}decks/"),
            org.call("get", f"{path}export/").status_code == 200,
        ]
        return [
            bool(one) for one in (*seen, org.everything("watch/", status="finished")[0]["seed"])
        ]

    assert not any(secrets())
    assert [deck["user"] for deck in ana.everything(f"{cup.path}decks/")] == ["Ana"]
    cup.rule("show_decks")
    assert all(secrets())


def test_a_late_entrant_joins_the_next_swiss_round(org, ana, ben, cy, di):
    cup = Cup(org, "swiss", ana, ben, cy)
    cup.start()
    cup.join(di)
    rounds = [p["round"] for p in cup.play_out()["pairings"] if "Di" in str(p["players"])]
    assert rounds == [2]


def test_blocks_break_no_pairing(org, ana, ben):
    ana.ok("put", "blocks/Ben/"), ben.ok("put", "blocks/Ana/")
    cup = Cup(org, "knockout", ana, ben)
    cup.start()
    assert ben.look(match_of(cup.running()[0]))["my_turn"]


def test_a_deleted_account_leaves_the_standings_whole(org, ana, ben, cy):
    cup = Cup(ana, "round_robin", ana, ben, cy, wave_size=1)
    unstarted = Cup(ana, "swiss", ben)
    cup.organiser = unstarted.organiser = org
    ana.post(f"{cup.path}start/")
    while not any(row["points"] for row in cup.look()["standings"] if row["user"] == "Ana"):
        [pairing] = cup.running()
        cup.concede(pairing, max(player["name"] for player in pairing["players"]))
    records = ana.post("accounts/me/export/", password=PASSWORD)["records"]
    assert len(records["games.registereddeck"]) == 1
    ana.post("accounts/me/delete/", password=PASSWORD)
    end = cup.play_out()
    assert (end["status"], unstarted.look()["status"]) == ("finished", "cancelled")
    assert [row["points"] for row in end["standings"] if row["user"] is None] == [1]
    assert sum(row["points"] for row in end["standings"]) == 3
    assert "Ana" not in str([end, cup.news()])


def test_a_suspension_withdraws_a_player(org, ana, ben, django_capture_on_commit_callbacks):
    cup = Cup(org, "knockout", ana, ben)
    cup.start()
    with django_capture_on_commit_callbacks() as callbacks:
        suspend(ana.user, "Abuse")
    callbacks[0]()
    assert [(r["user"], r["status"], r["has_won"]) for r in cup.look()["standings"]] == [
        ("Ben", "entered", True),
        ("Ana", "withdrawn", False),
    ]


def test_a_moderator_renames_a_tournament_whose_match_is_reported(org, ana, ben):
    cup = Cup(org, "swiss", ana, ben, name="Filth", description="More filth")
    report = {"match": cup.start()["matches"][0], "about": "title", "reason": "Filth"}
    for player in ("Ana", "Ben"):
        assert org.field_errors("post", "reports/", report | {"user": player}) == {
            "user": "wrong_player"
        }
    act = {"action": "retitle", "report": ana.post("reports/", user="Org", **report)["id"]}
    staff("Mo", "Moderators").post("studio/moderation/", **act, text="A cup", reason="Filth")
    assert (cup.look()["name"], cup.look()["description"]) == ("A cup", "")
    assert ana.look({"id": report["match"]})["title"] == "A cup"


def test_a_moderator_renames_each_edition_that_has_the_reported_words(org, ana, ben):
    def filled():
        cup.join(ana)
        cup.path = f"tournaments/{cup.join(ben)['next_edition']}/"
        return org.get(cup.path)["id"]

    cup = Cup(org, "knockout", max_players=2, start_when_full=True, standing=True, listed=True)
    filled()
    org.ok("patch", cup.path, {"name": "Filth", "description": "More filth"})
    report = ana.post("reports/", user="Org", tournament=filled(), reason="Filth")
    filled()
    act = {"action": "retitle", "report": report["id"], "text": "Mug", "reason": "Filth"}
    staff("Mo", "Moderators").post("studio/moderation/", **act)
    filled()
    shown = [ana.get(f"tournaments/{each['id']}/") for each in ana.everything("tournaments/")]
    assert sorted(each["title"] for each in shown) == ["Cup #1", *(f"Mug #{n}" for n in "2345")]
    assert {each["description"] for each in shown} == {""}
    assert not Match.objects.filter(title__contains="Filth").exists()


def test_entrants_entries_and_tournaments_have_limits(org, ana, ben, cy, monkeypatch):
    monkeypatch.setattr(editions, "TOURNAMENTS_PER_ORGANISER", 2)
    monkeypatch.setattr(entries, "ENTRIES_PER_PLAYER", 1)
    full, other = Cup(org, "swiss", ana, ben, max_players=2), Cup(org, "swiss")
    assert cy.refusal("post", f"{full.path}join/", {"deck": full.deck}) == (409, "tournament_full")
    assert ana.refusal("post", f"{other.path}join/", {"deck": full.deck})[1] == "too_many_entries"
    body = {"name": "Third", "game": "clamor", "format": "swiss"}
    assert org.refusal("post", "tournaments/", body) == (409, "too_many_tournaments")
    ana.post(f"{full.path}withdraw/")
    assert full.join(cy)["player_count"] == 2


def test_an_open_tournament_is_reported_from_its_page(org, ana):
    cup, mo = Cup(org, "swiss", name="Filth", description="More filth"), staff("Mo", "Moderators")
    path = f"/report/tournament/{cup.made['id']}/"
    assert path in browser_of(ana).get(f"/{cup.path}").text
    browser_of(ana).post(path, {"what": "title:Org", "reason": "Filth"})
    [report] = mo.everything("studio/reports/")
    assert (report["user"], report["quoted"]) == ("Org", "Filth: More filth")
    assert "Change the title" in browser_of(mo).get(f"/moderation/reports/{report['id']}/").text
    mo.post("studio/moderation/", action="retitle", report=report["id"], reason="Filth")
    assert (cup.look()["name"], cup.look()["description"]) == ("Tournament", "")
