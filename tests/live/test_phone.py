"""The installed app in Chromium, with pushes that a real worker sent to our own push service.

Chromium would subscribe at its maker's service, so `subscribe` is replaced, and a push is handed
to the service worker through the DevTools protocol.
"""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from zipfile import ZipFile

import httpx
import pytest
from playwright.sync_api import expect

from tests.harness.arranger import MatchArranger
from tests.harness.player import Player
from tests.harness.processes import HOST, eventually
from tests.harness.push import PushService, Subscription
from tests.harness.server import SeededServer
from tests.live.tapping import PATIENCE_MS, until
from tests.support.positions import RITE_AND_DENY

DEVICES = "accounts/me/devices/"
SUBSCRIBE = """
const subscription = { toJSON: () => (%s), unsubscribe: async () => true };
PushManager.prototype.getSubscription = async () => (localStorage.key_used ? subscription : null);
PushManager.prototype.subscribe = async (options) => {
  localStorage.key_used = options.applicationServerKey;
  return subscription;
};
navigator.setAppBadge = async (count) => (window.badge = count);
"""
SHOWN = """async () => (await registration.getNotifications()).map(
  ({ title, body, actions }) => ({ title, body, actions: actions.map(({ action }) => action) }))"""
TAP_PASS = """async () => {
  const [notification] = await registration.getNotifications();
  const tap = new NotificationEvent("notificationclick", { notification, action: "pass" });
  await new Promise((done) => dispatchEvent(Object.assign(tap, { waitUntil: done })));
}"""
RENEW = """async (given) => {
  let key;
  PushManager.prototype.subscribe = async (options) => {
    key = options.applicationServerKey;
    return { toJSON: () => given };
  };
  const change = new Event("pushsubscriptionchange");
  await new Promise((done) => dispatchEvent(Object.assign(change, { waitUntil: done })));
  return key;
}"""
STORED = """async () => (await Promise.all((await caches.keys()).map(
  async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url)"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("phone")
    settings = {"BELLPOST_WEBHOOK_ALLOWED_NETWORKS": HOST, "BELLPOST_TURN_MAIL_DELAY_SECONDS": "0"}
    with SeededServer(folder, **settings) as server:
        yield server
    assert "Traceback" not in server.output()


@pytest.fixture
def service():
    with PushService() as running:
        yield running


@pytest.fixture
def phone(browser, tmp_path):
    """With a profile on disk, since Chromium installs nothing in a private window."""
    with browser.browser_type.launch_persistent_context(
        tmp_path / "profile",
        executable_path=shutil.which("chromium") or shutil.which("chromium-browser"),
        viewport={"width": 390, "height": 844},
        permissions=["notifications"],
    ) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.pages[0]


def test_first_uses_that_race_all_get_one_key(production):
    def ask(_):
        return httpx.get(f"{production.url}/api/v1/push/key/", trust_env=False, timeout=60).json()

    with ThreadPoolExecutor(8) as pool:
        assert len({reply["public_key"] for reply in pool.map(ask, range(8))}) == 1


def test_a_workers_push_keeps_to_the_rfcs_and_outlives_an_outage(site, service, tmp_path):
    ana, ben, subscription = Player(site.url), Player(site.url), Subscription(service.origin)
    key = ben.get("push/key/")["public_key"]
    ben.post(DEVICES, **subscription.json)
    service.status = 503
    match = ana.host("clamor", {"user": ben.name}, title="Café ☕")
    eventually(lambda: ben.get(DEVICES)["results"][0]["last_error"], "a failed attempt")
    service.status = 201
    assert site.manage("backup", str(tmp_path / "backup.zip")).returncode == 0
    with ZipFile(tmp_path / "backup.zip") as backup:
        assert key in backup.read("tables/accounts_vapidkey.jsonl").decode()
    assert "Café ☕" in service.wait_for(subscription, "Invitation", key)["title"]

    service.status = 410
    ben.join(match)
    eventually(lambda: not ben.get(DEVICES)["results"], "the device to be removed")


def test_the_site_installs_and_says_when_it_is_offline(site, phone, barriers):
    phone.goto(f"{site.url}/rules/")
    until(phone, "navigator.serviceWorker.controller")
    tools = phone.context.new_cdp_session(phone)
    assert tools.send("Page.getAppManifest")["errors"] == []
    assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []

    phone.context.route("**/*", lambda route: route.abort())
    phone.goto(f"{site.url}/lobby/")
    expect(phone.get_by_role("heading")).to_have_text("You are offline")
    assert phone.evaluate("document.images[0].naturalWidth")
    assert barriers(phone) == []
    phone.context.unroute("**/*")
    phone.get_by_role("link", name="Try again").click()
    expect(phone).to_have_title("Lobby · Bellpost")


def test_push_is_offered_turned_on_shown_passed_from_and_renewed(site, service, phone, barriers):
    ana, ben, subscription = Player(site.url), Player(site.url), Subscription(service.origin)
    phone.add_init_script(SUBSCRIBE % json.dumps(subscription.json))
    with MatchArranger(site) as arranger:
        match = arranger.table("clamor", [ana, ben], None)
        arranger.show(phone, ben, match).get_by_role("button", name="Keep").click()
        expect(phone.get_by_text("Get a push when it is your move?")).to_be_in_viewport()
        assert barriers(phone) == []
        phone.get_by_role("button", name="Turn on").click()
        expect(phone.get_by_text("Push is on for this device.")).to_be_visible()
        phone.goto(f"{site.url}/accounts/notifications/")
        expect(phone.get_by_text("This device", exact=True)).to_be_visible()
        arranger.arrange(match, {"players": list(RITE_AND_DENY.values())})
    for label in ("Cast Wildfire Rite", ben.name):
        prompt = (seen := ana.look(match))["prompt"]
        pick = next(option["id"] for option in prompt["options"] if label in option["label"])
        ana.send(seen, [pick] * prompt["min"]).raise_for_status()
    push = service.wait_for(
        subscription, "You may respond", phone.evaluate("localStorage.key_used")
    )
    phone.goto(f"{site.url}/matches/")
    until(phone, "window.badge === 1")

    [worker], tools = phone.context.service_workers, phone.context.new_cdp_session(phone)
    registrations = []
    tools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda told: registrations.extend(told["registrations"]),
    )
    tools.send("ServiceWorker.enable")
    worker.evaluate("() => { navigator.setAppBadge = async (count) => (self.badge = count); }")
    eventually(lambda: phone.evaluate("1") and registrations, "the registration")

    def show(push):
        where = {"origin": site.url, "registrationId": registrations[0]["registrationId"]}
        tools.send("ServiceWorker.deliverPushMessage", where | {"data": json.dumps(push)})
        return eventually(
            lambda: (
                (shown := worker.evaluate(SHOWN)) and shown[-1]["title"] == push["title"] and shown
            ),
            "a notification",
        )

    show(push | {"title": "Earlier news"})
    assert show(push) == [
        {"title": push["title"], "body": push["body"], "actions": ["pass", "open"]}
    ]
    eventually(lambda: worker.evaluate("self.badge") == 1, "the badge")
    worker.evaluate(TAP_PASS)
    assert (ben.look(match)["prompt"], worker.evaluate("badge")) == (None, 0)

    show(push)
    worker.evaluate(TAP_PASS)
    [told] = eventually(lambda: worker.evaluate(SHOWN), "a refusal")
    assert told["body"] == "Nothing was passed. That chance to respond is over."
    phone.goto(f"{site.url}/matches/{match['id']}/")
    eventually(lambda: not worker.evaluate(SHOWN), "the table to close its notification")
    stored = {url.removeprefix(site.url) for url in worker.evaluate(STORED)}
    assert stored == {"/offline/", "/static/site.css", "/static/bell.svg"}

    phone.context.clear_cookies(name="sessionid")
    key = worker.evaluate(RENEW, (renewed := Subscription(service.origin)).json)
    [device] = ben.get(DEVICES)["results"]
    ben.http.post(f"{DEVICES}{device['id']}/test/").raise_for_status()
    assert service.wait_for(renewed, "A test", key)
