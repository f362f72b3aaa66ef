from urllib.parse import parse_qsl

import pytest
from django.test import Client as Browser
from oauth2_provider.models import AccessToken, Application, Grant, RefreshToken

from accounts.oauth.validator import REFRESH_GRACE
from accounts.tasks import prune_access
from tests.harness.player import PASSWORD
from tests.support.api_client import Client
from tests.support.oauth_app import BACK, App

pytestmark = pytest.mark.usefixtures("in_process")

GONE = (401, "invalid_token")


@pytest.fixture
def app(ana, ben):
    return App(ana, ben)


def holding(tokens):
    return Client(token=tokens["access_token"])


def test_the_consent_page_says_who_asks_for_what(app):
    page = app.browser.get("/oauth/authorize/", app.asking()).text
    for words in ("&lt;b&gt;Courier", "player Ben", "concede", "your hand", "app.example"):
        assert words in page
    assert app.consent(allow="")["error"] == "access_denied"


def test_every_answer_names_the_issuer_that_the_metadata_does(app):
    issuer = Browser().get("/.well-known/oauth-authorization-server").json()["issuer"]
    assert [app.consent(allow=allow)["iss"] for allow in ("true", "")] == [issuer, issuer]


def test_an_app_gets_what_was_allowed_and_only_hashes_are_kept(app, ana, duel):
    tokens = app.tokens()
    assert holding(tokens).play_default(duel)["seat"] == 0
    assert holding(tokens).refusal("get", "tokens/") == (403, "insufficient_scope")
    assert app.refresh(tokens, scope="play decks")["error"] == "invalid_scope"
    kept = str([*AccessToken.objects.values(), *RefreshToken.objects.values()])
    assert tokens["access_token"] not in kept
    assert tokens["refresh_token"] not in kept
    assert (
        "oauth2_provider.accesstoken"
        in ana.post("accounts/me/export/", password=PASSWORD)["records"]
    )


@pytest.mark.parametrize(
    "changes",
    [
        {"scope": "credentials"},
        {"scope": "staff"},
        {"response_type": "token"},
        {"code_challenge": ""},
        {"code_challenge_method": "plain"},
        {"code_challenge": "c" * 200},
        {"redirect_uri": "https://other.example/done"},
        {"redirect_uri": "http://["},
        {"client_id": "unknown"},
        {"client_id": "\0"},
    ],
    ids=repr,
)
def test_an_unsafe_request_gets_no_code_or_token(app, changes):
    shown = app.browser.get("/oauth/authorize/", app.asking(**changes))
    assert shown.status_code == 400 or shown["Location"].startswith(BACK)
    assert not app.consent(**changes).keys() & {"code", "access_token"}


@pytest.mark.parametrize("grant", ["password", "client_credentials", "implicit", ""])
def test_there_is_no_other_grant(app, grant):
    reply = app.exchange(grant_type=grant, username="Ana", password=PASSWORD)
    assert reply["error"] == "unsupported_grant_type"


def test_a_code_works_once_and_only_with_its_verifier(app):
    code = app.consent()["code"]
    assert app.redeem(code, code_verifier="x" * 50)["error"] == "invalid_grant"
    assert "access_token" in app.redeem(code)
    assert app.redeem(code)["error"] == "invalid_grant"


def test_a_confidential_app_needs_its_secret(ana, ben):
    app = App(ana, ben, confidential=True)
    code = app.consent()["code"]
    assert app.redeem(code)["error"] == "invalid_client"
    assert "access_token" in app.redeem(code, client_secret=app.secret)
    assert app.secret not in Application.objects.get().client_secret


@pytest.mark.parametrize(
    ("registered", "used"),
    [("com.example.app:/done",) * 2, ("http://127.0.0.1/done", "http://127.0.0.1:5123/done")],
)
def test_a_native_app_is_called_back_on_the_device(ana, ben, registered, used):
    app = App(ana, ben, redirect_uris=[registered])
    app.back = used
    assert "access_token" in app.tokens()


@pytest.mark.parametrize(
    "uri",
    [
        "http://a.example/",
        "javascript:alert(1)",
        "https://a.example/#x",
        "https://",
        "https://[",
        "a b",
    ],
)
def test_an_unsafe_redirect_uri_cannot_be_registered(ben, uri):
    errors = ben.field_errors("post", "apps/", {"name": "App", "redirect_uris": [uri]})
    assert errors == {"redirect_uris": "bad_redirect_uri"}


def test_refreshing_outlasts_pruning_and_a_stolen_refresh_token_ends_it(app, fake_time):
    app.browser.force_login(Application.objects.get().user)
    first = app.tokens()
    fake_time.wait(days=30)
    prune_access()
    assert holding(first).refusal("get", "matches/") == GONE
    second = app.refresh(first)
    assert holding(second).get("matches/")
    fake_time.wait(seconds=REFRESH_GRACE.seconds + 1)
    assert app.refresh(first)["error"] == "invalid_grant"
    assert holding(second).refusal("get", "matches/") == GONE
    app.browser.force_login(Application.objects.get().user)
    assert app.tokens()
    assert app.consent()["code"]
    fake_time.wait(days=200)
    prune_access()
    assert [kind for kind in (RefreshToken, AccessToken, Grant) if kind.objects.exists()] == []


@pytest.mark.parametrize("how", ["api", "page", "password", "app deleted", "sign out"])
def test_access_can_be_taken_back(app, ana, ben, how):
    tokens = app.tokens()
    [listed] = ana.everything("authorisations/")
    assert (listed["owner"], listed["scopes"]) == ("Ben", ["read", "play"])
    assert "Courier" in app.browser.get("/accounts/apps/").text
    new = {"password": PASSWORD, "new_password": "another long phrase"}
    {
        "api": lambda: ana.ok("delete", f"authorisations/{app.id}/"),
        "page": lambda: app.browser.post("/accounts/apps/", {"client_id": app.id}),
        "password": lambda: ana.ok("put", "accounts/me/password/", new),
        "app deleted": lambda: ben.ok("delete", f"apps/{app.id}/"),
        "sign out": lambda: holding(tokens).ok("delete", "tokens/current/"),
    }[how]()
    assert holding(tokens).refusal("get", "matches/") == GONE
    assert "error" in app.refresh(tokens)


@pytest.mark.parametrize(
    "changes",
    [
        {"code_challenge": None, "code_challenge_method": None},
        {"code_challenge": ""},
        {"code_challenge_method": None},
        {"code_challenge_method": "plain"},
        {"code_challenge_method": "S512"},
    ],
    ids=repr,
)
def test_an_app_without_pkce_is_told_so_at_its_own_address_only(app, changes):
    asked = {k: v for k, v in app.asking(state="kept", **changes).items() if v is not None}
    back, _, query = app.browser.get("/oauth/authorize/", asked)["Location"].partition("?")
    told = dict(parse_qsl(query))
    assert (back, told["error"], told["state"]) == (BACK, "invalid_request", "kept")
    assert "iss" in told
    elsewhere = asked | {"redirect_uri": "https://other.example/done"}
    assert app.browser.get("/oauth/authorize/", elsewhere).status_code == 400
    assert Browser().get("/oauth/authorize/", asked)["Location"].startswith("/accounts/login/")
    app.browser.post("/oauth/authorize/", asked | {"allow": "true"})
    assert not Grant.objects.exists()


def test_a_refresh_may_ask_for_a_scope_that_its_own_includes(app):
    reader = app.refresh(app.tokens(), scope="read")
    assert reader["scope"] == "read"
    assert holding(reader).get("matches/")
    assert holding(reader).refusal("post", "matches/", {}) == (403, "insufficient_scope")
    assert app.refresh(app.tokens(scope="account"), scope="read")["error"] == "invalid_scope"


def test_the_metadata_says_how_to_authenticate_when_revoking():
    said = Browser().get("/.well-known/oauth-authorization-server").json()
    methods = said["revocation_endpoint_auth_methods_supported"]
    assert methods == ["none", "client_secret_basic", "client_secret_post"]


def test_a_refresh_that_is_sent_again_soon_gets_the_same_pair(ana, ben, fake_time):
    app, other = App(ana, ben), App(ana, ben)
    first = app.tokens()
    second = app.refresh(first)
    for left in (3_570, 3_540):
        fake_time.wait(seconds=30)
        assert app.refresh(first) == second | {"expires_in": pytest.approx(left, abs=5)}
    assert second["refresh_token"] not in str([*RefreshToken.objects.values()])
    assert holding(second).get("matches/")
    assert holding(app.refresh(second)).get("matches/")
    assert other.refresh(second)["error"] == "invalid_grant"


@pytest.mark.parametrize("since", ["refreshed", "revoked"])
def test_there_is_no_grace_once_the_new_pair_has_ended(app, since):
    first = app.tokens()
    latest = app.refresh(first)
    if since == "refreshed":
        latest = app.refresh(latest)
    else:
        Browser().post("/oauth/revoke/", {"client_id": app.id, "token": latest["refresh_token"]})
    assert app.refresh(first)["error"] == "invalid_grant"
    assert holding(latest).refusal("get", "matches/") == GONE
