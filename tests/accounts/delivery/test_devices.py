"""Devices: what is accepted as one, and all that removes one."""

import json
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.test import Client as Browser
from django.utils import timezone

from accounts import pruning
from accounts.delivery.push import keys
from accounts.delivery.push.devices import DEVICES_PER_ACCOUNT
from accounts.models import Delivery, Device, VapidKey
from accounts.tokens.services import issue_token
from tests.harness.player import PASSWORD
from tests.harness.push import Subscription, decoded, encoded
from tests.support.api_client import Client
from tests.support.oauth_app import App
from tests.support.phones import DEVICES, SERVICE, Phone
from tests.support.receivers import FakeNetwork
from tests.support.visitors import HOSTILE, browser_of

pytestmark = pytest.mark.usefixtures("in_process", "fake_time")

PAGE = "/accounts/notifications/"


@pytest.fixture(autouse=True)
def network(monkeypatch):
    return FakeNetwork(monkeypatch)


def turn_on(browser, name="Phone"):
    given = Subscription(SERVICE).json
    form = {"endpoint": given["endpoint"], "name": name, **given["keys"]}
    assert browser.post("/accounts/devices/", form).status_code == 204


def test_the_tests_own_decryption_reads_the_example_of_rfc_8291():
    private = int.from_bytes(decoded("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"))
    key, auth = ec.derive_private_key(private, ec.SECP256R1()), decoded("BTBZMqHH6r4Tts7J_aSIgg")
    body = decoded(
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmY"
        "WAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexS"
        "gSxsj_Qulcy4a-fN"
    )
    assert Subscription(SERVICE, key, auth).decrypt(body).endswith(b"I want to be a watermelon")


def test_the_loser_of_a_race_to_make_the_key_takes_the_winners(monkeypatch):
    ours, theirs = keys._new_pair(), keys._new_pair()

    def overtaken():
        VapidKey.objects.create(id=1, **theirs)
        return ours

    monkeypatch.setattr(keys, "_new_pair", overtaken)
    assert keys.server_key().public_key == theirs["public_key"]


def test_a_device_is_added_once_tested_and_removed(ana, network):
    phone = Phone(ana, network)
    padded = {name: f"{key}=" for name, key in phone.subscription.json["keys"].items()}
    ana.post(DEVICES, **phone.subscription.json | {"keys": padded, "name": "Mine"})
    ana.post(f"{phone.path}test/")
    assert phone.titles() == ["A test from Bellpost"]
    [device] = ana.everything(DEVICES)
    assert (device["name"], device["service"]) == ("Mine", "push.example.org")
    assert device["last_sent_at"]
    ana.post(f"{phone.path}test/")
    ana.ok("delete", phone.path)
    assert (phone.pushes(), ana.everything(DEVICES)) == ([], [])


def test_a_bad_subscription_names_its_field(ana, network):
    good = Subscription(SERVICE).json
    for endpoint in (
        "http://push.example.org/1",
        "https://127.0.0.1/1",
        "https://[::1]/1",
        "https://a:b@push.example.org/",
        "https://püsh.example.org/",
        "push",
        f"{SERVICE}/{'x' * 2_000}",
    ):
        assert list(ana.field_errors("post", DEVICES, good | {"endpoint": endpoint})) == [
            "endpoint"
        ]
    off_the_curve = encoded(b"\4" + b"\1" * 64)
    for name in ("p256dh", "auth"):
        for key in ("A", "AAAA", "é", "!", off_the_curve):
            body = good | {"keys": good["keys"] | {name: key}}
            assert ana.field_errors("post", DEVICES, body) == {f"keys.{name}": "bad_push_key"}
    assert network.lookups == []


def test_devices_and_their_tests_have_limits(ana):
    for _ in range(DEVICES_PER_ACCOUNT):
        device = ana.post(DEVICES, **Subscription(SERVICE).json)
    assert ana.refusal("post", DEVICES, Subscription(SERVICE).json) == (409, "too_many_devices")
    tests = [ana.call("post", f"{DEVICES}{device['id']}/test/").status_code for _ in range(11)]
    assert tests == [202] * 10 + [429]


def test_a_name_that_comes_to_lead_inward_is_not_connected_to(ana, network):
    phone = Phone(ana, network)
    network.addresses = ["127.0.0.1"]
    ana.post(f"{phone.path}test/")
    assert (phone.pushes(), network.wires) == ([], [])
    assert "not a public address" in ana.everything(DEVICES)[0]["last_error"]


@pytest.mark.parametrize(("status", "left"), [(404, 0), (410, 0), (400, 1), (413, 1)])
def test_a_final_error_is_not_retried_and_may_remove_the_device(
    ana, ben, network, fake_time, status, left
):
    phone = Phone(ana, network)
    network.answer(status)
    ben.host({"user": "Ana"})
    assert phone.titles() == ["Invitation"]
    fake_time.wait(hours=1)
    assert (phone.pushes(), len(ana.everything(DEVICES))) == ([], left)


def test_push_outlives_an_outage_and_rests_as_long_as_it_is_asked_to(ana, ben, network, fake_time):
    phone = Phone(ana, network)
    network.answer(429, "Retry-After: 600")
    ben.host({"user": "Ana"})
    assert len(phone.pushes()) == 1
    network.answer(503)
    ben.host({"user": "Ana"})
    fake_time.wait(seconds=599)
    assert phone.pushes() == []
    fake_time.wait(days=2)
    assert len(phone.pushes()) == 2
    network.answer(201)
    for sent in (2, 0):
        fake_time.wait(minutes=15)
        assert len(phone.pushes()) == sent
    assert ana.everything(DEVICES)[0]["last_error"] is None


def test_a_device_goes_with_the_token_that_added_it(ana, network, fake_time):
    leaving = Client(ana.user, issue_token(ana.user)[1])
    hour = timezone.now() + timedelta(hours=1)
    for client in (ana, leaving, Client(ana.user, issue_token(ana.user, expires_at=hour)[1])):
        Phone(client, network)
    leaving.ok("delete", "tokens/current/")
    assert len(ana.everything(DEVICES)) == 2
    fake_time.wait(hours=2)
    assert len(ana.everything(DEVICES)) == 1


def test_an_apps_device_outlasts_a_refresh_but_not_its_signing_out(ana, ben, network, fake_time):
    app = App(ana, ben)
    tokens = app.tokens()
    Phone(Client(ana.user, tokens["access_token"]), network)
    fake_time.wait(hours=2)
    pruning.prune()
    tokens = app.refresh(tokens)
    assert len(ana.everything(DEVICES)) == 1
    Client(ana.user, tokens["access_token"]).ok("delete", "tokens/current/")
    assert ana.everything(DEVICES) == []
    pruning.prune()
    assert not Device.objects.exists()


def test_signing_out_removes_that_browser_alone_even_in_a_later_session(ana):
    phone, desk = browser_of(ana), browser_of(ana)
    for browser, name in ((phone, "Old"), (phone, "Phone"), (desk, "Desk")):
        turn_on(browser, name)
    del phone.cookies["sessionid"]
    phone.post("/accounts/login/", {"login": "Ana", "password": PASSWORD})
    assert sorted(device["name"] for device in ana.everything(DEVICES)) == ["Desk", "Phone"]
    phone.post("/accounts/logout/")
    assert [device["name"] for device in ana.everything(DEVICES)] == ["Desk"]


def test_the_next_person_at_a_browser_gets_none_of_the_last_ones_pushes(ana, ben):
    turn_on(browser := browser_of(ana))
    del browser.cookies["sessionid"]
    browser.post("/accounts/login/", {"login": "Ben", "password": PASSWORD})
    assert not Device.objects.exists()


@pytest.mark.parametrize("route", ["password", "delete"])
def test_a_new_password_or_deleting_the_account_removes_every_device(ana, ben, route):
    turn_on(browser_of(ana))
    ben.host({"user": "Ana"})
    if route == "delete":
        ana.post("accounts/me/delete/", password=PASSWORD)
        assert not Delivery.objects.exclude(device=None).exists()
    else:
        new = {"password": PASSWORD, "new_password": "another long phrase"}
        ana.ok("put", "accounts/me/password/", new)
    assert not Device.objects.exists()


def test_an_export_lists_devices_without_their_keys(ana, ben, network):
    phone = Phone(ana, network)
    ben.host({"user": "Ana"})
    export = ana.post("accounts/me/export/", password=PASSWORD)
    assert len(export["records"]["accounts.device"]) == 1
    assert phone.subscription.json["keys"]["auth"] not in json.dumps(export)


def test_the_settings_page_shows_tests_and_removes_only_ones_own_devices(ana, ben):
    turn_on(browser := browser_of(ana), HOSTILE)
    assert "This device" in browser.get(PAGE).text
    assert HOSTILE not in browser.get(PAGE).text
    refused = browser.post("/accounts/devices/", {"endpoint": "x", "auth": "x", "p256dh": "x"})
    assert (refused.status_code, "https://" in refused.json()["refusal"]) == (400, True)
    path = f"/accounts/devices/{Device.objects.get().id}/"
    for visitor, tests, left in ((browser_of(ben), 0, 1), (browser, 1, 0)):
        visitor.post(f"{path}test/")
        assert Delivery.objects.exclude(device=None).count() == tests
        visitor.post(f"{path}remove/")
        assert Device.objects.count() == left


def test_a_browser_renews_its_own_device_without_a_session_but_not_once_it_is_removed(ana):
    turn_on(signed_in := browser_of(ana))
    browser, path = Browser(enforce_csrf_checks=True), "/accounts/devices/renew/"
    browser.cookies["device"] = signed_in.cookies["device"].value
    before, given = Device.objects.get(), Subscription(SERVICE).json
    form = {"endpoint": given["endpoint"], **given["keys"]}
    assert browser.post(path, form).status_code == 403
    form["csrfmiddlewaretoken"] = browser.get(path).json()["csrf"]
    assert browser.post(path, form | {"endpoint": "x"}).status_code == 400
    assert Browser().post(path, form).status_code == 404
    assert Device.objects.get().endpoint == before.endpoint

    ana.post(DEVICES, **given)
    assert browser.post(path, form).status_code == 204
    after = Device.objects.get()
    assert (after.id, after.name) == (before.id, "Phone")
    assert (after.endpoint, after.auth_secret) == (form["endpoint"], form["auth"])
    after.delete()
    assert (browser.post(path, form).status_code, Device.objects.count()) == (404, 0)
