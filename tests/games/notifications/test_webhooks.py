import re

import pytest
import standardwebhooks
from django.utils import timezone
from django.utils.http import http_date

from accounts.delivery import outbox
from accounts.models import Webhook
from games.api.webhooks import TYPES
from games.models import Move
from tests.harness.player import PASSWORD
from tests.support.api_client import check_webhook_payload, schema
from tests.support.mailbox import collect, deliver, verify
from tests.support.positions import RITE_AND_DENY, cast_the_rite
from tests.support.receivers import URL, FakeNetwork
from tests.support.staging import arrange, work
from tests.support.timing import at_anas_turn

pytestmark = pytest.mark.usefixtures("in_process", "fake_time")


@pytest.fixture(autouse=True)
def network(monkeypatch):
    return FakeNetwork(monkeypatch)


@pytest.fixture
def calls(network, fake_time):
    def after(**span):
        fake_time.wait(**span)
        deliver()
        return network.calls()

    return after


def log(player, hook):
    return player.everything(f"webhooks/{hook['id']}/deliveries/")


def test_every_type_is_sent_signed_and_as_the_schema_describes_it(ana, ben, calls):
    hook, types = ben.post("webhooks/", url=URL, types=TYPES), []

    def check(**span):
        for call in calls(**span):
            payload = standardwebhooks.Webhook(hook["secret"]).verify(call.body, call.headers)
            check_webhook_payload(payload)
            types.append(payload["type"])

    ben.post(f"webhooks/{hook['id']}/test/")
    match = ana.host({"user": "Ben"}, clock="daily")
    check()
    ben.join(match)
    check()
    check(hours=40)
    ana.post(f"matches/{match['id']}/concede/")
    check()
    story = ["invited", "started", "events", "turn", "deadline", "events", "ended"]
    assert types == ["webhook.test", *(f"match.{part}" for part in story)]
    # The tournaments' own tests send the last.
    assert {*types, "tournament.news"} == set(schema()["webhooks"])


def test_a_turn_call_comes_at_once_with_a_prompt_that_can_be_answered(ana, ben, calls):
    match = at_anas_turn(ana, ben)
    ben.post("webhooks/", url=URL)
    ana.play(match, "End turn")
    [call] = calls()
    assert call.sent.startswith(b"POST /bell?key=1 HTTP/1.1\r\nHost: hooks.example.org\r\n")
    prompt = call.json["data"]["prompt"]
    ben.post(f"matches/{match['id']}/moves/", prompt=prompt["id"], picks=prompt["default"])


def test_events_arrive_as_the_seat_is_told_them_with_no_gap_or_repeat(ana, calls):
    ana.post("webhooks/", url=URL, types=["match.events"])
    match, received = ana.host({"bot": "easy"}), []
    for _ in range(6):
        ana.play_default(match)
        work(match)
        received += calls()
    assert len(received) <= 6
    assert [e for call in received for e in call.json["data"]["events"]] == ana.events(match)


def test_a_webhook_for_one_match_hears_of_no_other_and_goes_after_it(ana, ben, calls, fake_time):
    chosen, other = at_anas_turn(ana, ben), at_anas_turn(ana, ben)
    ben.post("webhooks/", url=URL, match=chosen["id"])
    lasting = ana.post("webhooks/", url=URL, types=["match.invited"])
    for match in (chosen, other):
        ana.post(f"matches/{match['id']}/concede/")
    assert [call.json["data"]["match"]["id"] for call in calls()] == [chosen["id"]]
    fake_time.wait(days=15)
    outbox.prune()
    assert [str(hook.id) for hook in Webhook.objects.all()] == [lasting["id"]]


def test_a_webhook_is_its_owners_alone(ana, cy, duel):
    hook = ana.post("webhooks/", url=URL)
    path = f"webhooks/{hook['id']}/"
    assert hook["secret"] not in str([ana.get(path), ana.get("webhooks/")])
    assert cy.get("webhooks/")["results"] == []
    routes = [("get", ""), ("patch", ""), ("delete", ""), ("get", "deliveries/")]
    for method, rest in [*routes, ("post", "test/"), ("post", "secret/")]:
        assert cy.refusal(method, path + rest, {}) == (404, "not_found")
    anothers = {"url": URL, "match": duel["id"]}
    assert cy.field_errors("post", "webhooks/", anothers) == {"match": "unknown_match"}


def test_a_retry_keeps_its_id_and_body_and_the_log_shows_each_attempt(ana, ben, network, calls):
    hook = ben.post("webhooks/", url=URL, types=["match.invited"])
    network.answer(500, body="on\0fire")
    match = ana.host({"user": "Ben"})
    [first] = calls()
    assert ben.get(f"webhooks/{hook['id']}/")["failing_since"]
    assert [len(calls(seconds=seconds)) for seconds in (4, 1, 9)] == [0, 1, 0]
    ben.join(match)
    network.answer(204)
    secret = ben.post(f"webhooks/{hook['id']}/secret/")["secret"]
    [last] = calls(seconds=1)
    assert (last.body, last.headers["webhook-id"]) == (first.body, first.headers["webhook-id"])
    assert standardwebhooks.Webhook(secret).verify(last.body, last.headers)
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        standardwebhooks.Webhook(hook["secret"]).verify(last.body, last.headers)
    [entry] = log(ben, hook)
    assert (entry["id"], entry["status"]) == (last.headers["webhook-id"], "sent")
    assert [attempt["status"] for attempt in entry["attempts"]] == [500, 500, 204]
    assert entry["attempts"][0]["error"] == "The receiver answered 500. on fire"
    assert ben.get(f"webhooks/{hook['id']}/")["failing_since"] is None


@pytest.mark.parametrize(("asked", "wait"), [("90", 90), ("99999999", 3_600)])
def test_retry_after_holds_back_all_of_a_webhooks_calls(ana, ben, network, calls, asked, wait):
    ben.post("webhooks/", url=URL)
    ana.host({"user": "Ben"}), ana.host({"user": "Ben"})
    network.answer(429, f"Retry-After: {asked}")
    assert len(calls()) == 1
    network.answer(200)
    assert [len(calls(seconds=seconds)) for seconds in (wait - 1, 1)] == [0, 2]


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_back_later_news_too(ana, ben, network, calls, as_date):
    ben.post("webhooks/", url=URL)
    ana.host({"user": "Ben"})
    asked = http_date(timezone.now().timestamp() + 600) if as_date else 600
    network.answer(429, f"Retry-After: {asked}")
    assert len(calls()) == 1
    network.answer(200)
    ana.host({"user": "Ben"})
    assert [len(calls(seconds=seconds)) for seconds in (1, 598, 1)] == [0, 0, 2]


@pytest.mark.parametrize(
    ("service", "status", "said", "active"),
    [
        *(
            (service, status, "", status in (400, 413))
            for service in ("discord", "slack")
            for status in (400, 401, 403, 404, 410, 413)
        ),
        ("slack", 400, "user_not_found", False),
        ("slack", 400, "invalid_payload", True),
        ("discord", 400, '{"message": "Unknown Channel", "code": 10003}', False),
        ("discord", 400, '{"message": "Blocked", "code": 200000}', True),
    ],
)
def test_a_chat_services_final_error_is_not_retried(
    ana, ben, network, calls, service, status, said, active
):
    path = f"webhooks/{ben.post('webhooks/', url=URL, format=service)['id']}/"
    network.answer(status, body=said)
    ana.host({"user": "Ben"})
    assert [len(calls(hours=1)) for _ in range(2)] == [1, 0]
    assert ben.get(path)["active"] == active


def test_a_post_that_a_discord_forum_refuses_opens_a_thread(ana, ben, network, calls):
    ben.post("webhooks/", url=URL, format="discord")
    network.answer(400, body='{"message": "It needs a thread.", "code": 220001}')
    ana.host({"user": "Ben"})
    plain, in_thread = calls()
    assert plain.headers["User-Agent"].startswith("DiscordBot (http")
    assert in_thread.json["content"] == plain.json["content"]
    assert "Ana" in in_thread.json["thread_name"]


@pytest.mark.parametrize("asked", ["nan", "inf", "-5", "soon"])
def test_a_senseless_retry_after_is_ignored(ana, ben, network, calls, asked):
    ben.post("webhooks/", url=URL)
    ana.host({"user": "Ben"})
    network.answer(429, f"Retry-After: {asked}")
    assert [len(calls(seconds=seconds)) for seconds in (0, 4, 1)] == [1, 0, 1]


@pytest.mark.parametrize(("status", "days"), [(503, 4), (410, 0)])
def test_lasting_failure_switches_a_webhook_off_and_tells_its_owner(
    ana, ben, network, fake_time, status, days
):
    verify(ben)
    ben.ok("patch", "accounts/me/notifications/", {"mode": "off"})
    path = f"webhooks/{ben.post('webhooks/', url=URL)['id']}/"
    network.answer(status)
    ana.host({"user": "Ben"})
    for _ in range(days):
        assert collect() == []
        fake_time.wait(days=1)
    [notice] = collect()
    assert "hooks.example.org was switched off" in notice.body
    assert "key=1" not in notice.body
    assert str(status) in ben.get(path)["off_reason"]
    network.calls(), network.answer(200)
    ana.host({"user": "Ben"})
    ben.post(f"{path}test/")
    deliver()
    assert [call.json["type"] for call in network.calls()] == ["webhook.test"]
    assert ben.ok("patch", path, {"active": True})["off_reason"] is None
    ana.host({"user": "Ben"})
    deliver()
    assert [call.json["type"] for call in network.calls()] == ["match.invited"]


def test_a_test_is_tried_once_and_limited(ana, network, calls):
    hook = ana.post("webhooks/", url=URL)
    network.answer(500)
    for _ in range(10):
        ana.post(f"webhooks/{hook['id']}/test/")
    assert ana.refusal("post", f"webhooks/{hook['id']}/test/") == (429, "throttled")
    assert (len(calls()), len(calls(hours=1))) == (10, 0)
    assert {entry["status"] for entry in log(ana, hook)} == {"failed"}


def test_deleting_a_webhook_or_switching_it_off_stops_its_calls(ana, ben, calls):
    deleted, off = (ben.post("webhooks/", url=URL)["id"] for _ in range(2))
    ana.host({"user": "Ben"})
    ben.ok("delete", f"webhooks/{deleted}/")
    ben.ok("patch", f"webhooks/{off}/", {"active": False})
    assert calls() == []


def test_an_account_has_a_limit_of_webhooks(ana):
    for _ in range(25):
        ana.post("webhooks/", url=URL)
    assert ana.refusal("post", "webhooks/", {"url": URL}) == (409, "too_many_webhooks")


@pytest.mark.parametrize("bad", [{"types": []}, {"types": ["account"]}, {"format": "irc"}])
def test_a_bad_webhook_names_its_field(ana, bad):
    [field] = ana.field_errors("post", "webhooks/", {"url": URL, **bad})
    assert field.startswith(*bad)


@pytest.mark.parametrize("types", [TYPES, ["match.turn"]])
@pytest.mark.parametrize("service", ["discord", "slack"])
def test_a_chat_post_pings_nobody_and_names_no_private_card(ana, calls, service, types):
    ana.post("webhooks/", url=URL, format=service, types=types)
    match = ana.host({"bot": "easy"}, title="@everyone @here <@1> <@&2> <!channel> [a](//b)")
    posts = " ".join(str(call.json) for call in [*calls(), *calls(hours=60)])
    [hand] = [event["cards"] for event in ana.events(match) if event.get("cards")]
    assert f"Ana draws {len(hand)} cards" in posts
    assert not any(card["name"] in posts for card in hand)
    assert "everyone" in posts
    assert not re.search(r"@\w|(?<!\\)<[@!]", posts)


def test_changing_the_password_switches_webhooks_off(ana, ben, calls):
    ana.post("webhooks/", url=URL, types=TYPES)
    kept = ben.post("webhooks/", url=URL, types=["match.turn"])
    ana.ok("put", "accounts/me/password/", {"password": PASSWORD, "new_password": PASSWORD[::-1]})
    ben.host({"user": "Ana"})
    assert calls(minutes=5) == []
    assert [str(hook.id) for hook in Webhook.objects.filter(active=True)] == [kept["id"]]


def test_five_windows_passed_by_an_order_make_no_turn_call_and_a_real_decision_one(ana, ben, calls):
    match = at_anas_turn(ana, ben)
    ben.post("webhooks/", url=URL, types=["match.turn"])
    no_answer = {"hand": ["Wildfire Rite"], "sources": {"water": 4}}
    for _ in range(5):
        arrange(match, {"players": RITE_AND_DENY | {"Ben": no_answer}})
        cast_the_rite(ana, match)
        assert calls(seconds=1) == []
    assert Move.objects.filter(actor="order", seat=1).count() >= 5
    ana.play(match, "End turn")
    assert len(calls(seconds=1)) == 1
    assert calls(minutes=10) == []
