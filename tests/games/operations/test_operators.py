from datetime import timedelta
from uuid import UUID

import pytest
import time_machine
from django.utils import timezone

from accounts.models import Delivery, User
from accounts.models.deliveries import Topic
from games.matches import due_work
from games.models import Match
from games.notifications.kinds.result import ResultNotification
from tests.support.staging import work

pytestmark = pytest.mark.usefixtures("in_process")

PAGES = "/admin/games/match/"


def act(client, match, action, **body):
    return client.post(f"studio/matches/{match['id']}/actions/", action=action, **body)


def found(client, trouble):
    return [match["id"] for match in client.everything("studio/matches/", trouble=trouble)]


def set_aside(match):
    with due_work.setting_aside(UUID(match["id"])):
        raise KeyError("a-card-in-hand")


def test_a_match_that_was_set_aside_is_found_and_retried(oli, ana, duel):
    match = ana.host({"bot": "random"})
    assert found(oli, "stuck") == []
    set_aside(match)
    assert found(oli, "stuck") == [match["id"]]
    [record] = act(oli, match, "retry", note="Fixed")["record"]
    assert (record["operator"], record["action"], record["note"]) == ("Oli", "retry", "Fixed")
    assert Match.objects.get(id=match["id"]).due_at <= timezone.now()
    work(match)
    assert oli.get(f"studio/matches/{match['id']}/")["waiting_for"] == ["Ana"]
    assert found(oli, "stuck") == []


def test_a_match_whose_bot_never_moves_is_stuck_and_one_waiting_for_people_is_not(oli, ana, duel):
    match = ana.host({"bot": "random"})
    with time_machine.travel(timezone.now() + timedelta(minutes=3)):
        assert found(oli, "stuck") == [match["id"]]


def test_a_flagged_match_is_found(oli, duel):
    assert found(oli, "flagged") == []
    Match.objects.update(flagged_cards=["levy"])
    assert found(oli, "flagged") == [duel["id"]]


def test_a_pause_stops_moves_until_it_is_lifted(oli, ana, duel):
    assert act(oli, duel, "pause")["actions"] == ["resume", "abandon"]
    assert found(oli, "paused") == [duel["id"]]
    move = {"prompt": ana.look(duel)["prompt"]["id"], "picks": ["keep"]}
    assert ana.refusal("post", f"matches/{duel['id']}/moves/", move) == (409, "match_paused")
    assert [done["action"] for done in act(oli, duel, "resume")["record"]] == ["resume", "pause"]
    ana.play(duel, "Keep")


@pytest.mark.parametrize("readable", [True, False])
def test_a_match_can_be_abandoned_even_if_its_state_is_unreadable(oli, ana, duel, readable):
    if not readable:
        Match.objects.update(snapshot=b"rubbish")
    assert act(oli, duel, "abandon")["status"] == "abandoned"
    assert [(m["status"], m["my_turn"]) for m in ana.everything("matches/")] == [
        ("abandoned", False)
    ]
    path = f"studio/matches/{duel['id']}/actions/"
    assert oli.refusal("post", path, {"action": "retry"}) == (409, "not_applicable")


def test_the_players_of_an_unreadable_match_are_told_that_it_was_abandoned(oli, ana, duel):
    User.objects.update(has_verified_email=True)
    Match.objects.update(snapshot=b"rubbish")
    act(oli, duel, "abandon")
    subjects = [
        ResultNotification().mail(each).subject
        for each in Delivery.objects.filter(topic=Topic.ENDED)
    ]
    assert sorted(subjects) == ["Abandoned: Clamor with Ana", "Abandoned: Clamor with Ben"]
    assert ana.look(duel)["result"]["reason"] == "abandoned"
    ana.http.force_login(ana.user)
    assert ana.http.get(f"/matches/{duel['id']}/").status_code == 200


def test_an_operator_sees_no_card_and_no_seed_of_a_live_match(oli, duel):
    set_aside(duel)
    match = Match.objects.get()
    secrets = [bytes(match.seed).hex(), "a-card-in-hand", *match.seats.first().deck["cards"]]
    for page in (PAGES, f"{PAGES}{match.id}/", f"/api/v1/studio/matches/{match.id}/"):
        shown = oli.http.get(page).content.decode()
        assert "Ben" in shown
        assert not [secret for secret in secrets if secret in shown]
    for lookup in ("seed__startswith", "fault__contains", "seats__deck__cards__has_key"):
        assert oli.http.get(PAGES, {lookup: "a"}).status_code == 400
    assert oli.http.get(PAGES, {"game": "\0"}).status_code == 400


def test_the_admin_pages_find_a_match_and_act_on_it(oli, dee, duel):
    page = f"{PAGES}{duel['id']}/"
    for query, listed in (("q=ben", True), (f"q={duel['id']}", True), ("trouble=stuck", False)):
        assert (page in oli.http.get(f"{PAGES}?{query}").content.decode()) == listed
    assert dee.http.post(page, {"action": "pause"}).status_code == 403
    assert dee.http.get(PAGES).status_code == 403
    oli.http.post(page, {"action": "pause", "note": "<b>Looking</b>"})
    assert "&lt;b&gt;Looking" in oli.http.get(page).content.decode()
    assert found(oli, "paused") == [duel["id"]]
