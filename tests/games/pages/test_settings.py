import re

import pytest

from accounts.models import User
from core.api import rate_limits
from tests.harness.player import PASSWORD
from tests.support.api_client import Client, whole
from tests.support.visitors import HOSTILE, browser_of, copy_of_form, errors_at

pytestmark = pytest.mark.usefixtures("in_process")

HOURS = {"action": "sleep", "time_zone": "europe/lisbon", "sleep_start": "22:30", "sleep_hours": 8}
HOOK = {"url": "https://example.org/hook", "format": "json", "types": ["match.turn"]}


def secret_on(reply):
    found = re.search(r'id="secret" readonly value="([^"]+)"', reply.text)
    return found and found[1]


def test_hours_are_saved_and_a_wrong_zone_is_refused_at_its_field(ana):
    browser, path = browser_of(ana), "/accounts/availability/"
    browser.post(path, HOURS)
    reply = browser.post(path, HOURS | {"time_zone": "Narnia"})
    assert "no such time zone" in errors_at(reply, "time_zone")[0]
    assert 'value="Narnia"' in reply.text
    saved = ana.get("accounts/me/availability/")
    assert (saved["time_zone"], saved["sleep_hours"]) == ("Europe/Lisbon", 8)


def test_a_vacation_begins_and_ends(ana):
    browser, path = browser_of(ana), "/accounts/availability/"
    assert "You are away" in browser.post(path, {"action": "leave", "days": 5}, follow=True).text
    assert "29 days left" in browser.post(path, {"action": "return"}, follow=True).text


def test_orders_are_set_by_preset_or_one_by_one(ana):
    browser, path = browser_of(ana), "/accounts/orders/?game=clamor"
    browser.post(path, {"preset": "fast"})
    reply = browser.post(path, {"type": "wake_only_if", "wake_only_if.min_cost": "-3"})
    assert errors_at(reply, "wake_only_if")
    assert 'value="-3"' in reply.text
    assert ana.get("accounts/me/orders/clamor/")["preset"] == "fast"
    browser.post(path, {"type": "always_ask"})
    assert ana.get("accounts/me/orders/clamor/")["preset"] == "none"


def test_a_token_needs_the_password_and_is_made_and_shown_once(ana):
    browser, path = browser_of(ana), "/accounts/tokens/"
    form = copy_of_form(browser, path) | {"action": "make", "scopes": "read", "days": 7}
    refused = browser.post(path, form | {"password": "a wrong guess"})
    assert errors_at(refused, "password") == ["That is not your password."]
    assert "a wrong guess" not in refused.text
    holder = Client(token=secret_on(browser.post(path, form | {"password": PASSWORD})))
    assert holder.get("tokens/current/")["scopes"] == ["read"]
    assert not secret_on(browser.post(path, form | {"password": PASSWORD}, follow=True))
    assert ana.user.tokens.filter(scopes="read").count() == 1


def test_a_form_that_a_limit_refuses_is_kept_and_says_when_to_try_again(ana, monkeypatch):
    monkeypatch.setattr(rate_limits, "WRONG_PASSWORDS", rate_limits.Rate(0, 60, "wrong passwords"))
    form = {"action": "make", "name": "My bot", "scopes": "read", "days": 7, "password": PASSWORD}
    reply = browser_of(ana).post("/accounts/tokens/", form)
    assert (reply.status_code, 'value="My bot"' in reply.text) == (429, True)
    assert 0 < int(reply["Retry-After"]) <= 60


def test_a_token_with_no_scope_ticked_is_refused_and_not_made_with_all(ana):
    form = {"action": "make", "days": 0, "password": PASSWORD}
    assert errors_at(browser_of(ana).post("/accounts/tokens/", form), "scopes")


def test_only_its_owner_revokes_a_token(ana, ben):
    form = {"action": "revoke", "token": ana.user.tokens.get().id}
    browser_of(ben).post("/accounts/tokens/", form)
    assert ana.user.tokens.exists()
    browser_of(ana).post("/accounts/tokens/", form)
    assert not ana.user.tokens.exists()


def test_an_app_is_registered_changed_and_deleted_by_its_owner(ana, ben):
    browser = browser_of(ana)
    form = {"name": HOSTILE, "redirect_uris": "https://a.example/\r\nhttps://b.example/"}
    assert secret_on(
        browser.post("/accounts/apps/", form | {"action": "register", "confidential": "on"})
    )
    [app] = ana.everything("apps/")
    assert len(app["redirect_uris"]) == 2
    path = f"/accounts/apps/{app['client_id']}/"
    assert "<script>alert" not in browser.get(path).text + browser.get("/accounts/apps/").text
    plain = form | {"action": "change", "redirect_uris": "http://a.example/"}
    assert "must be https" in errors_at(browser.post(path, plain), "redirect_uris")[0]
    assert browser_of(ben).post(path, {"action": "delete"}).status_code == 404
    browser.post(path, {"action": "delete"})
    assert ana.everything("apps/") == []


def test_a_webhook_shows_its_secret_once_and_logs_a_test(ana, ben):
    browser = browser_of(ana)
    path = browser.post("/accounts/webhooks/", HOOK).url
    assert secret_on(browser.get(path)) == ana.user.webhooks.get().secret
    after = browser.post(path, {"action": "test"}, follow=True)
    assert "<code>webhook.test</code>" in after.text
    assert not secret_on(after)
    browser.post(path, HOOK | {"action": "change"})
    assert not ana.user.webhooks.get().active
    assert browser_of(ben).get(path).status_code == 404


def test_a_webhook_for_somebody_elses_match_is_refused(cy, duel):
    reply = browser_of(cy).post("/accounts/webhooks/", HOOK | {"match": duel["id"]})
    assert errors_at(reply, "match") == ["Name a match of yours that is not over."]


def test_exporting_and_deleting_need_the_password(ana, duel):
    browser, path = browser_of(ana), "/accounts/data/"
    for action in ("export", "delete"):
        reply = browser.post(path, {"action": action, "password": "a wrong guess"})
        assert errors_at(reply, f"{action}-password") == ["That is not your password."]
    file = whole(browser.post(path, {"action": "export", "password": PASSWORD}))
    assert file.json() == ana.post("accounts/me/export/", password=PASSWORD) | {
        "exported_at": file.json()["exported_at"]
    }
    assert (
        "is deleted"
        in browser.post(path, {"action": "delete", "password": PASSWORD}, follow=True).text
    )
    assert not User.objects.named("Ana").exists()


def test_a_tournaments_webhook_asks_nothing_about_matches(ana):
    page = browser_of(ana).get("/accounts/webhooks/?tournaments").text
    assert 'name="types" value="tournament.news"' in page
    assert ("copy its URL" in page, "All of my matches" in page) == (True, False)
