import re

import pytest
from django.test import Client

from core.api import rate_limits
from tests.support.visitors import browser_of

pytestmark = pytest.mark.usefixtures("in_process")

OPEN = [
    "/",
    "/lobby/",
    "/watch/",
    "/watch/?finished=1",
    "/leaderboard/",
    "/players/Ana/",
    "/tournaments/",
    "/rules/",
    "/offline/",
    "/learn/clamor/",
    "/learn/clash/5/",
    "/cards/",
    "/cards/?game=clash",
    "/cards/clamor/deny/",
    "/decks/",
]
PRIVATE = [
    "/play/clamor/",
    "/matches/",
    "/matches/new/",
    "/matches/find/",
    "/tournaments/new/",
    "/decks/new/",
    "/decks/import/",
    "/treasures/",
    "/accounts/notifications/",
    "/accounts/availability/",
    "/accounts/orders/",
    "/accounts/blocks/",
    "/accounts/moderation/",
    "/report/player/Ana/",
    "/accounts/tokens/",
    "/accounts/apps/",
    "/accounts/webhooks/",
    "/accounts/data/",
    "/accounts/email/",
    "/accounts/password/change/",
]
JUNK = ["", "\x00", "-1", "9" * 5_000, "a:b:c", "\u202e\U0001f514"]


@pytest.mark.parametrize("path", OPEN)
def test_anyone_may_look(ana, client, path):
    assert client.get(path).status_code == 200


@pytest.mark.parametrize("path", PRIVATE)
def test_a_visitor_is_asked_to_sign_in_and_then_brought_back(client, path):
    assert re.fullmatch(f"/accounts/(login|signup)/\\?next={path}", client.get(path).url)


@pytest.mark.parametrize("path", PRIVATE)
def test_a_form_from_another_site_is_refused(ana, path):
    browser = Client(enforce_csrf_checks=True)
    browser.force_login(ana.user)
    assert browser.post(path).status_code == 403


@pytest.mark.parametrize("path", OPEN + PRIVATE)
def test_no_page_needs_what_the_policy_forbids(ana, path):
    reply = browser_of(ana).get(path)
    assert reply.status_code == 200
    assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]*\ssrc=\"/)", reply.text)


@pytest.mark.parametrize("path", [path for path in OPEN + PRIVATE if "?" not in path])
def test_junk_in_every_field_is_never_a_server_error(ana, path):
    browser = browser_of(ana)
    page = browser.get(path).text
    names = set(re.findall(r'<(?:input|select|textarea|button)[^>]* name="([^"]+)"', page))
    asked = ("page", "game", "format", "deck", "opponent", "cost", "q", "kind")
    for junk in JUNK:
        assert browser.get(path, dict.fromkeys(asked, junk)).status_code < 500
        for action in re.findall(r'name="action" value="(\w+)"', page) or [""] * bool(names):
            form = dict.fromkeys(names, junk) | {"action": action}
            assert browser.post(path, form).status_code < 500


@pytest.mark.parametrize("path", ["/cards/", "/decks/import/", "/matches/new/", "/accounts/apps/"])
def test_a_page_shares_the_apis_limit_on_calls(ana, monkeypatch, path):
    browser = browser_of(ana)
    monkeypatch.setattr(rate_limits, "CALLS", rate_limits.Rate(0, 60, "calls"))
    for reply in (browser.get(path), browser.post(path)):
        assert reply.status_code == 429
        assert int(reply["Retry-After"]) > 0


def test_a_visitors_pages_count_as_calls_without_a_token(client, monkeypatch):
    monkeypatch.setattr(rate_limits, "ANONYMOUS_CALLS", rate_limits.Rate(0, 60, "calls"))
    assert client.get("/leaderboard/").status_code == 429
