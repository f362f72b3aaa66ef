from datetime import timedelta

from games.tournaments import editing
from tests.support import mailbox
from tests.support.cups import Cup
from tests.support.timing import NOON
from tests.support.visitors import browser_of, errors_at


def in_days(days):
    return (NOON + timedelta(days=days)).isoformat()


def test_an_open_tournament_is_changed_once_and_entrants_are_told(fake_time, org, ana, ben):
    mailbox.verify(ana)
    cup = Cup(org, "swiss", ana, ben, starts_at=in_days(1), bans=["deny"])
    changes = {"name": "Shield", "starts_at": in_days(2), "bans": []}
    for _ in range(2):
        changed = org.ok("patch", cup.path, changes)
    assert (changed["name"], changed["bans"]) == ("Shield", [])
    told = "The organiser changes the name, the start and the bans. It starts on 4 June 2031"
    assert [told in letter.body for letter in mailbox.collect()] == [True]
    cup.wait(fake_time, days=1)
    assert cup.look()["status"] == "open"
    cup.wait(fake_time, days=1)
    assert org.refusal("patch", cup.path, {"name": "Late"}) == (409, "tournament_started")


def test_a_date_is_dropped_and_a_full_tournament_starts(fake_time, org, ana, ben):
    cup = Cup(org, "swiss", ana, ben, starts_at=in_days(1))
    org.ok("patch", cup.path, {"starts_at": None})
    cup.wait(fake_time, days=2)
    assert cup.look()["status"] == "open"
    full = org.ok("patch", cup.path, {"max_players": 2, "start_when_full": True})
    assert len(full["matches"]) == 1


def test_no_change_wrongs_an_entrant(org, ana, ben, cy, monkeypatch):
    cup = Cup(org, "swiss")
    assert org.ok("patch", cup.path, {"bans": ["Deny"]})["bans"] == ["deny"]
    for player in (ana, ben, cy):
        cup.join(player)
    before = cup.look()
    wrongs = {"max_players": 2, "bans": ["cracked-clapper"], "starts_at": "2001-01-01T00:00:00Z"}
    assert org.field_errors("patch", cup.path, wrongs | {"name": "New"}) == {
        "max_players": "bad_setting",
        "bans": "bad_setting",
        "starts_at": "in_the_past",
    }
    assert org.field_errors("patch", cup.path, {"clock": "live"}) == {"clock": "unknown_field"}
    monkeypatch.setattr(editing, "MOST_CHANGES", 1)
    assert org.refusal("patch", cup.path, {"name": "New"}) == (409, "too_many_changes")
    assert cup.look() == before


def test_the_page_changes_only_what_was_typed(fake_time, org, ana):
    date = (NOON + timedelta(days=1, seconds=30)).isoformat()
    cup = Cup(org, "swiss", ana, starts_at=date, bans=["deny"], listed=True)
    path, browser = f"/{cup.path}edit/", browser_of(org)
    form = browser.get(path).context["form"].typed.dict()
    assert browser.post(path, form | {"description": "Bring cake"}).status_code == 302
    assert cup.news()[-1] == "The organiser changes the description."
    assert browser_of(ana).get(path).status_code == 403
    before = cup.look()
    for junk in ("", "\x00", "9" * 5_000):
        assert browser.post(path, dict.fromkeys(form, junk)).status_code == 200
    assert cup.look() == before


def test_every_fault_is_named_at_once_with_the_card_that_was_meant(org):
    form = {"name": "Cup", "format": "round_robin", "max_players": 65}
    form |= {"starts_at": "2001-01-01T12:00", "bans": "Kestrel Vane\nZzzz", "treasures": "Deny"}
    reply = browser_of(org).post("/tournaments/new/", form)
    assert all(errors_at(reply, field) for field in ("max_players", "starts_at", "treasures"))
    short, unknown = errors_at(reply, "bans")
    assert "Did you mean “Kestrel Vane, " in short
    assert unknown == "There is no card “Zzzz”."


def test_an_applicant_is_flagged_and_declined_in_private(org, ana, ben):
    cup, browser = Cup(org, "swiss", ana, ben, entry="approval"), browser_of(org)
    assert "2 players ask to enter" in browser.get("/", follow=True).text
    assert "You have entered" not in browser_of(ana).get(f"/{cup.path}").text
    assert cup.rule("decline", user="Ana")["declined"] == ["Ana"]
    assert (ben.get(cup.path)["declined"], "Ana" in str(cup.news(ben))) == ([], False)
    assert "1 player asks to enter" in browser.get("/matches/").text
    assert "declined your request" in browser_of(ana).get(f"/{cup.path}").text
    assert ana.refusal("post", f"{cup.path}join/", {"deck": cup.deck}) == (409, "cannot_return")
    cup.rule("admit", user="Ana")
    assert "You have entered" in browser_of(ana).get(f"/{cup.path}").text
