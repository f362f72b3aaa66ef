import json
from uuid import uuid4

import pytest
from django.test import Client

from accounts.models import User
from accounts.tasks import sweep_suspensions
from games.models import ModeratorAct, Report
from games.moderation import reports
from tests.harness.player import PASSWORD
from tests.support import mailbox
from tests.support.cups import Cup
from tests.support.studio import staff
from tests.support.visitors import HOSTILE, browser_of

pytestmark = pytest.mark.usefixtures("in_process")

ACTS = "studio/moderation/"
BENS_LOGIN = {"username": "Ben", "password": PASSWORD}


@pytest.fixture
def mo(in_process):
    return staff("Mo", "Moderators")


def say(player, match, text):
    return player.post(f"matches/{match['id']}/chat/", text=text)


def chat(player, match):
    return [said["text"] for said in player.everything(f"matches/{match['id']}/chat/")]


def shown(mo, report):
    return [line["text"] for line in mo.get(f"studio/reports/{report['id']}/context/")["chat"]]


@pytest.fixture
def insult(ana, ben, duel):
    said = say(ben, duel, "You fool")
    return ana.post("reports/", user="Ben", match=duel["id"], message=said["id"], reason="Rude")


def test_a_moderator_sees_the_lines_around_a_message_and_no_others(ana, ben, duel, mo):
    said = [say(ben, duel, str(number)) for number in range(15)]
    report = ana.post("reports/", user="ben", message=said[7]["id"], reason="Rude")
    assert shown(mo, report) == [str(number) for number in range(2, 13)]
    assert mo.refusal("get", f"matches/{duel['id']}/chat/") == (404, "not_found")
    assert mo.refusal("get", f"matches/{duel['id']}/") == (404, "not_found")
    beyond = {"action": "hide", "report": report["id"], "message": said[0]["id"], "reason": "No"}
    assert mo.refusal("post", ACTS, beyond) == (404, "not_found")


def test_only_a_tables_players_can_show_its_chat_and_only_up_to_then(ana, ben, cy, mo):
    match = ana.join(ben.host({"open": True}, public=True, title="Mine"))
    said = say(ben, match, "Before")
    about = {"user": "Ben", "match": match["id"], "reason": "Rude"}
    players, watchers = ana.post("reports/", **about), cy.post("reports/", **about)
    title, name = (ana.post("reports/", **about, about=what) for what in ("title", "name"))
    say(ben, match, "After")
    assert [shown(mo, r) for r in (players, watchers, title, name)] == [["Before"], [], [], []]
    assert cy.refusal("post", "reports/", about | {"message": said["id"]}) == (404, "not_found")


def test_a_report_that_makes_no_sense_is_refused(ana, ben, cy, duel):
    own = say(ana, duel, "Mine")["id"]
    for body, refusal in (
        ({"user": "Zed"}, (400, "unknown_user")),
        ({"user": "Ana"}, (400, "cannot_report_self")),
        ({"user": "Ben", "message": own}, (400, "wrong_player")),
        ({"user": "Cy", "match": duel["id"]}, (400, "wrong_player")),
        ({"user": "Ben", "match": duel["id"], "about": "title"}, (400, "wrong_player")),
        ({"user": "Ben", "about": "message"}, (400, "wrong_subject")),
        ({"user": "Ben", "match": str(uuid4())}, (404, "not_found")),
        ({"user": "Ben", "reason": "x" * 1_001}, (400, "invalid")),
    ):
        assert ana.refusal("post", "reports/", {"reason": "Rude"} | body) == refusal
    hidden = {"user": "Ben", "match": duel["id"], "reason": "Rude"}
    assert cy.refusal("post", "reports/", hidden) == (404, "not_found")
    assert not Report.objects.exists()


def test_reports_are_limited_and_a_repeat_adds_nothing(ana, ben, monkeypatch):
    made = [ana.post("reports/", user="Ben", reason=f"Rude {n}") for n in range(20)]
    assert ana.post("reports/", user="Ben", reason="Rude 0") == made[0]
    one_more = {"user": "Ben", "reason": "Again"}
    assert ana.refusal("post", "reports/", one_more) == (429, "throttled")
    monkeypatch.setattr(reports, "MOST_OPEN_REPORTS", 20)
    assert ana.refusal("post", "reports/", one_more) == (409, "too_many_reports")


def test_moderators_get_one_mail_for_a_queue(ana, ben, mo):
    mailbox.verify(mo)
    for reason in ("Rude", "Ruder"):
        ana.post("reports/", user="Ben", reason=reason)
    assert mailbox.subjects(mailbox.collect()) == [("mo", "A report awaits a moderator")]


def test_a_report_about_a_moderator_does_not_stop_their_mail(ana, ben, mo):
    mailbox.verify(mo, staff("Max", "Moderators"))
    for reported, mailed in (("Mo", ["max"]), ("Ben", ["mo"]), ("Max", [])):
        ana.post("reports/", user=reported, reason="Rude")
        assert [name for name, _ in mailbox.subjects(mailbox.collect())] == mailed


def test_hiding_closes_the_report_is_logged_and_is_told(ana, ben, duel, insult, mo):
    mailbox.verify(ben)
    mo.post(ACTS, action="hide", report=insult["id"], reason="No insults")
    assert chat(ana, duel) == chat(ben, duel) == []
    assert mo.everything("studio/reports/") == []
    assert ana.everything("reports/")[0]["closed_at"]
    [logged], [notice] = mo.everything(ACTS, user="Ben"), ben.everything("accounts/me/moderation/")
    assert (logged["moderator"], logged["reason"]) == ("Mo", "No insults")
    assert notice["text"] == "Your message “You fool” was hidden."
    [letter] = mailbox.collect()
    assert "No insults" in letter.body
    assert "a notice from the moderators" in browser_of(ben).get("/matches/").text
    assert "No insults" in browser_of(ben).get("/accounts/moderation/").text
    assert "a notice from the moderators" not in browser_of(ben).get("/matches/").text


def test_a_player_learns_of_no_reporter_moderator_or_dismissal(ben, cy, mo):
    first, second = (cy.post("reports/", user="Ben", reason=why) for why in ("Rude", "Ruder"))
    mo.post(ACTS, action="dismiss", report=first["id"], reason="Harmless")
    mo.post(ACTS, action="mute", report=second["id"], reason="Calm down")
    seen = json.dumps(
        [ben.post("accounts/me/export/", password=PASSWORD), ben.get("accounts/me/moderation/")]
    )
    assert "Calm down" in seen
    assert not [word for word in ('"Cy"', '"Mo"', "Rude", "Harmless") if word in seen]


def test_a_title_and_a_name_are_changed(ana, ben, mo, nobody):
    match = ben.host({"open": True}, public=True, title="Filth")
    report = ana.post("reports/", user="Ben", match=match["id"], about="title", reason="Filth")
    mo.post(ACTS, action="retitle", report=report["id"], text="A table", reason="Filth")
    rename = {"action": "rename", "report": report["id"], "reason": "Filth"}
    for name in ("ANA", "Moderator", "two words", "", "x" * 51):
        assert list(mo.field_errors("post", ACTS, rename | {"text": name})) == ["text"]
    mo.post(ACTS, **rename, text="Benedict")
    match = ben.look(match)
    assert (match["title"], match["seats"][0]["name"]) == ("A table", "Benedict")
    assert nobody.post("tokens/", username="Benedict", password=PASSWORD)


def test_a_mute_stops_chat_and_not_play_until_it_ends(fake_time, ben, duel, mo):
    mo.post(ACTS, action="mute", user="Ben", days=1, reason="Calm down")
    assert ben.refusal("post", f"matches/{duel['id']}/chat/", {"text": "Hi"}) == (403, "muted")
    ben.play_default(duel)
    fake_time.wait(days=1)
    say(ben, duel, "Sorry")
    mo.post(ACTS, action="mute", user="Ben", reason="Again")
    mo.post(ACTS, action="unmute", user="Ben", reason="A mistake")
    say(ben, duel, "Thanks")


def test_a_mute_covers_all_that_others_would_read(ana, ben, duel, mo):
    deck = ben.post(f"decks/{ben.starter_deck()['id']}/copy/")["id"]
    ben.ok("patch", f"decks/{deck}/", {"name": "Filth"})
    cup = Cup(ben, "swiss", ana)
    mo.post(ACTS, action="mute", user="Ben", reason="Calm down")
    table = {"game": "clamor", "deck": deck, "opponents": [{"user": "Ana"}]}
    for call in (
        ("post", "matches/", table | {"title": "Filth"}),
        ("post", "tournaments/", {"name": "Filth", "game": "clamor", "format": "swiss"}),
        ("patch", cup.path, {"description": "Filth"}),
        ("post", f"{cup.path}rulings/", {"action": "remove", "user": "Ana", "reason": "Filth"}),
        ("post", f"decks/{deck}/share/", {}),
    ):
        assert ben.refusal(*call) == (403, "muted")
    assert cup.rule("cancel", reason="Filth")["status"] == "cancelled"
    ended = ana.post(f"matches/{ana.join(ben.post('matches/', **table))['id']}/concede/")
    assert "Filth" not in str([cup.news(ana), ended])
    page = browser_of(ben).get(f"/matches/{duel['id']}/").text
    assert ("You are muted for good" in page, 'id="say"' in page) == (True, False)


def test_the_moderator_and_the_reporter_are_alerted(ana, insult, mo):
    mailbox.verify(ana)
    assert "1 open" in browser_of(mo).get("/lobby/").text
    assert "1 open" not in browser_of(ana).get("/lobby/").text
    for action in ("hide", "mute"):
        mo.post(ACTS, action=action, report=insult["id"], reason="No insults")
    assert "to moderate" not in browser_of(mo).get("/lobby/").text
    assert mailbox.subjects(mailbox.collect()) == [("ana", "Your report has been dealt with")]
    assert "has dealt with" in browser_of(ana).get("/matches/").text
    browser_of(ana).get("/accounts/moderation/")
    assert "has dealt with" not in browser_of(ana).get("/matches/").text


def test_a_player_who_was_signed_in_is_told_of_a_suspension(ben, mo, settings):
    settings.CONTACT, browser = "club@example.org", browser_of(ben)
    mo.post(ACTS, action="suspend", user="Ben", reason="Threats")
    for path in ("/", "/matches/"):
        page = browser.get(path, follow=True).text
        assert "“Threats” If you disagree, write to club@example.org. Your matches were" in page
    User.objects.filter(username="Ben").update(password="another")
    assert "Threats" not in browser.get("/").text


def test_a_suspension_settles_everything_and_says_why(fake_time, ana, ben, duel, mo, nobody):
    mailbox.verify(ben)
    hosted, invited = ben.host({"open": True}, public=True), ana.host({"user": "Ben"})
    mo.post(ACTS, action="suspend", user="Ben", days=3, reason="Threats")
    assert [ana.look(m)["status"] for m in (duel, hosted, invited)] == [
        "finished",
        *["abandoned"] * 2,
    ]
    why = "suspended until 5 June 2031, 12:00 UTC. The reason given: “Threats”"
    assert [why in letter.body for letter in mailbox.collect()] == [True]
    assert why in ben.call("get", "accounts/me/").json()["detail"]
    assert why in nobody.call("post", "tokens/", BENS_LOGIN).json()["detail"]
    assert why in Client().post("/accounts/login/", {"login": "Ben", "password": PASSWORD}).text
    guess = BENS_LOGIN | {"password": "a guess"}
    assert nobody.refusal("post", "tokens/", guess) == (401, "wrong_credentials")
    fake_time.wait(days=3)
    sweep_suspensions()
    assert ben.get("accounts/me/")["username"] == "Ben"


def test_unticking_active_is_a_suspension(ana, ben, duel, nobody):
    admin = Client()
    admin.force_login(User.objects.create_superuser("boss"))
    path, form = f"/admin/accounts/user/{ben.user.id}/change/", {"username": "Ben"}
    assert admin.post(path, form | {"reason": "Cheating"}).status_code == 302
    assert ana.look(duel)["result"]["winner"] == 0
    assert "Cheating" in nobody.call("post", "tokens/", BENS_LOGIN).json()["detail"]
    admin.post(path, form | {"is_active": "on"})
    assert nobody.post("tokens/", **BENS_LOGIN)


def test_a_moderator_has_no_power_over_the_staff_or_their_own_case(ana, mo, oli):
    report = ana.post("reports/", user="Mo", reason="Unfair")
    assert mo.everything("studio/reports/") == []
    assert mo.refusal("get", f"studio/reports/{report['id']}/context/") == (404, "not_found")
    for name in ("Mo", "Oli"):
        act = {"action": "suspend", "user": name, "reason": "Because"}
        assert mo.refusal("post", ACTS, act) == (403, "cannot_moderate")
    assert oli.refusal("get", "studio/reports/") == (403, "role_needed")
    assert not ModeratorAct.objects.exists()


def test_an_act_needs_a_reason_and_something_to_act_on(ben, mo):
    assert mo.field_errors("post", ACTS, {"action": "mute", "user": "Ben"}) == {
        "reason": "required"
    }
    assert mo.field_errors("post", ACTS, {"action": "mute", "reason": "x"}) == {"user": "required"}
    for action, refusal in (("hide", (400, "required")), ("reinstate", (409, "not_applicable"))):
        assert mo.refusal("post", ACTS, {"action": action, "user": "Ben", "reason": "x"}) == refusal


def test_deleting_any_of_the_accounts_leaves_the_queue_readable(ana, ben, cy, insult, mo):
    cy.post("reports/", user="Ana", reason="Rude")
    mo.post(ACTS, action="hide", report=insult["id"], reason="No insults")
    ana.post("accounts/me/delete/", password=PASSWORD)
    assert [act["report"] for act in mo.everything(ACTS)] == [None]
    assert mo.everything("studio/reports/") == []


def test_the_pages_are_for_moderators_and_keep_text_as_text(ana, ben, mo):
    match = ana.join(ben.host({"open": True}, title=HOSTILE))
    said = say(ben, match, HOSTILE)
    form = {"what": f"message:Ben:{said['id']}", "reason": HOSTILE}
    assert browser_of(ana).post(f"/report/match/{match['id']}/", form).status_code == 302
    page, browser = f"/moderation/reports/{Report.objects.get().id}/", browser_of(mo)
    assert browser.post(page, {"action": "hide", "reason": HOSTILE}).status_code == 302
    others = ("?closed", "log/", "players/?q=e", "players/Ben/")
    for path in (page, *(f"/moderation/{other}" for other in others)):
        reply = browser.get(path)
        assert "Ben" in reply.text
        assert HOSTILE not in reply.text
        assert browser_of(ana).get(path).status_code == 403
        for junk in ("", "\x00", "9" * 5_000):
            fields = dict.fromkeys(("action", "days", "text", "message", "reason", "q"), junk)
            assert browser.post(path, fields).status_code == 200
