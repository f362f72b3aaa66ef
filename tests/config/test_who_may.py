"""Every route against every kind of caller. A route that is not listed fails the first test."""

import re
from uuid import uuid4

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver

from accounts.tokens.scopes import Scope, with_included
from accounts.tokens.services import issue_token
from games.models import Match
from tests.harness.player import PASSWORD
from tests.harness.push import Subscription
from tests.support.api_client import Client, signed_in
from tests.support.oauth_app import App
from tests.support.phones import DEVICES, SERVICE
from tests.support.receivers import URL, FakeNetwork

pytestmark = pytest.mark.usefixtures("in_process")

# What is named in a path is Ana's. The anonymous caller and the stranger meet a private match of
# hers, and the spectator a public one. The owner is Ana, with a token of just the scope shown; with
# a token of every other scope, she must be refused. A 409 is the match's own answer.
TABLE = """
                                              scope       anonymous stranger spectator owner
POST   accounts/                              -           201 201 201 201
POST   accounts/password-resets/              -           202 202 202 202
GET    accounts/me/                           read        401 200 200 200
PUT    accounts/me/bot/                       credentials 401 200 200 200
PUT    accounts/me/email/                     credentials 401 200 200 200
POST   accounts/me/email/verification/        credentials 401 202 202 202
PUT    accounts/me/password/                  credentials 401 204 204 204
POST   accounts/me/export/                    credentials 401 200 200 200
POST   accounts/me/delete/                    credentials 401 204 204 204
GET    accounts/me/notifications/             account     401 200 200 200
PATCH  accounts/me/notifications/             account     401 200 200 200
GET    accounts/me/devices/                   play        401 200 200 200
POST   accounts/me/devices/                   play        401 201 201 201
DELETE accounts/me/devices/{id}/              play        401 404 404 204
POST   accounts/me/devices/{id}/test/         play        401 404 404 202
GET    push/key/                              -           200 200 200 200
POST   push/pass/                             -           403 403 403 403
GET    accounts/me/availability/              account     401 200 200 200
PATCH  accounts/me/availability/              account     401 200 200 200
POST   accounts/me/vacation/                  account     401 200 200 200
DELETE accounts/me/vacation/                  account     401 200 200 200
GET    accounts/me/orders/{game}/             read        401 200 200 200
PUT    accounts/me/orders/{game}/             play        401 200 200 200
GET    accounts/me/moderation/                account     401 200 200 200
GET    reports/                               read        401 200 200 200
POST   reports/                               play        401 201 201 201
GET    site/                                  -           200 200 200 200
GET    blocks/                                account     401 200 200 200
PUT    blocks/{name}/                         account     401 200 200 200
DELETE blocks/{name}/                         account     401 204 204 204
POST   tokens/                                -           201 201 201 201
GET    tokens/                                credentials 401 200 200 200
POST   tokens/derived/                        credentials 401 201 201 201
GET    tokens/current/                        -           401 200 200 200
DELETE tokens/current/                        -           401 204 204 204
DELETE tokens/{id}/                           credentials 401 404 404 204
GET    apps/                                  credentials 401 200 200 200
POST   apps/                                  credentials 401 201 201 201
PATCH  apps/{client_id}/                      credentials 401 404 404 200
DELETE apps/{client_id}/                      credentials 401 404 404 204
GET    authorisations/                        credentials 401 200 200 200
DELETE authorisations/{client_id}/            credentials 401 404 404 204
GET    webhooks/                              webhooks    401 200 200 200
POST   webhooks/                              webhooks    401 201 201 201
GET    webhooks/{id}/                         webhooks    401 404 404 200
PATCH  webhooks/{id}/                         webhooks    401 404 404 200
DELETE webhooks/{id}/                         webhooks    401 404 404 204
POST   webhooks/{id}/secret/                  webhooks    401 404 404 200
POST   webhooks/{id}/test/                    webhooks    401 404 404 202
GET    webhooks/{id}/deliveries/              webhooks    401 404 404 200
GET    games/                                 -           200 200 200 200
GET    games/{game}/orders/                   -           200 200 200 200
GET    clocks/                                -           200 200 200 200
GET    cards/                                 -           200 200 200 200
GET    cards/{game}/{key}/                    -           200 200 200 200
GET    cards/{game}/{key}/face/               -           200 200 200 200
GET    releases/                              -           200 200 200 200
GET    releases/{release}/                    -           200 200 200 200
GET    releases/{release}/difference/         -           200 200 200 200
GET    releases/{release}/cards/{key}/face/   -           200 200 200 200
GET    decks/                                 read        200 200 200 200
POST   decks/                                 decks       401 201 201 201
POST   decks/import/                          decks       401 201 201 201
POST   decks/validate/                        read        401 200 200 200
GET    decks/{id}/                            read        404 404 404 200
PATCH  decks/{id}/                            decks       401 404 404 200
DELETE decks/{id}/                            decks       401 404 404 204
POST   decks/{id}/copy/                       decks       401 404 404 201
GET    decks/{id}/export/                     read        404 404 404 200
GET    decks/{id}/statistics/                 read        404 404 404 200
POST   decks/{id}/share/                      decks       401 404 404 200
DELETE decks/{id}/share/                      decks       401 404 404 204
GET    shared-decks/{token}/                  read        200 200 200 200
GET    shared-decks/{token}/export/           read        200 200 200 200
POST   shared-decks/{token}/copy/             decks       401 201 201 201
GET    treasures/                             read        401 200 200 200
GET    treasure-decks/{game}/                 read        401 200 200 200
PUT    treasure-decks/{game}/                 decks       401 200 200 200
DELETE treasure-decks/{game}/                 decks       401 200 200 200
GET    lobby/                                 read        200 200 200 200
GET    watch/                                 read        200 200 200 200
GET    leaderboard/                           read        200 200 200 200
GET    players/{name}/                        read        200 200 200 200
GET    players/{name}/matches/                read        200 200 200 200
GET    tournaments/                           read        200 200 200 200
POST   tournaments/                           play        401 201 201 201
GET    tournaments/{id}/                      read        200 200 200 200
PATCH  tournaments/{id}/                      play        401 403 403 200
POST   tournaments/{id}/join/                 play        401 200 200 200
POST   tournaments/{id}/start/                play        401 403 403 409
POST   tournaments/{id}/withdraw/             play        401 403 403 200
POST   tournaments/{id}/rulings/              play        401 403 403 200
GET    tournaments/{id}/news/                 read        200 200 200 200
GET    tournaments/{id}/decks/                read        200 200 200 200
GET    tournaments/{id}/export/               read        200 200 200 200
GET    matches/                               read        401 200 200 200
POST   matches/                               play        401 201 201 201
GET    matches/stream/                        read        401 200 200 200
GET    matches/{id}/                          read        404 404 200 200
GET    matches/{id}/stream/                   read        404 404 200 200
GET    matches/{id}/events/                   read        404 404 200 200
GET    matches/{id}/replay/                   read        404 404 200 200
GET    matches/{id}/report/                   read        404 404 200 200
GET    matches/{id}/recap/                    read        404 404 200 200
GET    matches/{id}/board/                    read        404 404 200 200
GET    matches/{id}/hint/                     read        401 404 403 403
POST   matches/{id}/preview/                  play        401 404 403 200
GET    matches/{id}/export/                   read        404 404 409 409
GET    matches/{id}/export/decisions/         read        404 404 409 409
GET    matches/{id}/notices/                  read        401 404 403 200
POST   matches/{id}/tokens/                   credentials 401 404 403 201
POST   matches/{id}/join/                     play        401 404 409 200
POST   matches/{id}/decline/                  play        401 404 403 409
POST   matches/{id}/rematch/                  play        401 404 403 409
POST   matches/{id}/moves/                    play        401 404 403 200
POST   matches/{id}/undo/                     play        401 404 403 409
POST   matches/{id}/concede/                  play        401 404 403 200
POST   matches/{id}/pause/                    play        401 404 403 200
DELETE matches/{id}/pause/                    play        401 404 403 200
POST   matches/{id}/draw/                     play        401 404 403 200
DELETE matches/{id}/draw/                     play        401 404 403 200
GET    match-requests/                        read        401 200 200 200
POST   match-requests/                        play        401 201 201 201
GET    match-requests/{id}/                   read        401 404 404 200
DELETE match-requests/{id}/                   play        401 404 404 200
GET    matches/{id}/chat/                     read        401 404 403 200
POST   matches/{id}/chat/                     play        401 404 403 201
GET    matches/{id}/note/                     read        401 404 403 200
PUT    matches/{id}/note/                     play        401 404 403 200
GET    matches/{id}/orders/                   read        401 404 403 200
PUT    matches/{id}/orders/                   play        401 404 403 200
DELETE matches/{id}/orders/                   play        401 404 403 200
POST   matches/{id}/orders/                   play        401 404 403 200
DELETE matches/{id}/orders/{number}/          play        401 404 403 200
"""
ROWS = {
    (method, path): (scope, [int(status) for status in statuses])
    for method, path, scope, *statuses in map(str.split, TABLE.splitlines()[2:])
}

REFERENCE = [("GET", "schema/"), ("GET", "docs/")]
NEEDS_TOO = {"tokens/derived/": ["read"], "matches/{id}/tokens/": ["read"]}
"""A token can give only what it has."""


def routes(patterns=None, prefix=""):
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        path = prefix + re.sub(r"<\w+:(\w+)>", r"{\1}", str(entry.pattern))
        if isinstance(entry, URLResolver):
            yield from routes(entry.url_patterns, path)
        elif path.startswith("api/v1/"):
            for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
                if hasattr(entry.callback.cls, method.lower()):
                    yield method, path.removeprefix("api/v1/")


def test_every_route_is_listed():
    found = {route for route in routes() if not route[1].startswith("studio/")}
    assert found == {*ROWS, *REFERENCE}


def test_the_reference_ignores_who_asks():
    for _, path in REFERENCE:
        assert Client(token="unknown").http.get(f"/api/v1/{path}").status_code == 200


def holding(user, scopes):
    return Client(user, issue_token(user, scopes=scopes)[1])


def all_but(user, scope):
    return holding(user, [other for other in Scope if scope not in with_included([other])])


def answer(client, method, path, body=None):
    """The reply to a call, which is then undone."""
    with transaction.atomic():
        response = client.call(method.lower(), path, body)
        transaction.set_rollback(True)
    return response


@pytest.fixture
def fill(ana, ben, duel, monkeypatch):
    """Gives a route's path and a sound body, among Ana's things."""
    FakeNetwork(monkeypatch)
    starter, app = ana.starter_deck()["id"], App(ana, ana)
    app.tokens()
    deck, prompt = ana.post(f"decks/{starter}/copy/")["id"], ana.look(duel)["prompt"]
    cup = {"name": "Cup", "game": "clamor", "format": "swiss"}
    entered = ana.post(f"tournaments/{ana.post('tournaments/', **cup)['id']}/join/", deck=starter)
    ids = {
        "tournaments": entered["id"],
        "matches": duel["id"],
        "decks": deck,
        "match-requests": ana.post("match-requests/", game="clamor", deck=deck, clock="live")["id"],
        "webhooks": ana.post("webhooks/", url=URL)["id"],
        "accounts": ana.post(DEVICES, **Subscription(SERVICE).json)["id"],
        "tokens": issue_token(ana.user)[0].id,
    }
    names = {"game": "clamor", "key": "deny", "release": "clamor-1", "name": "Ben", "number": 1}
    names |= {"client_id": app.id, "token": ana.post(f"decks/{deck}/share/")["token"]}
    game, password, email = {"game": "clamor"}, {"password": PASSWORD}, {"email": "d@example.org"}
    bodies = {
        r"POST accounts/": {"username": "Dee"} | email | password,
        r"POST tokens/": {"username": "Ana"} | password,
        r".* accounts/password-resets/": email,
        r".* accounts/me/email/": email | password,
        r".* accounts/me/password/": {"new_password": "another long phrase"} | password,
        r".* accounts/me/(export|delete)/": password,
        r"POST .*/vacation/": {"days": 1},
        r"POST .*(derived|/tokens)/": {"scopes": ["read"]},
        r"POST reports/": {"user": "Ben", "reason": "Rude"},
        r"POST apps/": {"name": "App", "redirect_uris": ["https://a.example/"]},
        r"POST accounts/me/devices/": Subscription(SERVICE).json,
        r"POST push/pass/": {"pass_token": "forged"},
        r"POST webhooks/": {"url": URL},
        r"GET (cards|leaderboard)/|POST decks/validate/": game,
        r"POST decks/": game | {"name": "New"},
        r"POST decks/import/": game | {"text": "4 Deny"},
        r"PUT treasure-decks/.*": {"cards": []},
        r"POST matches/": game | {"deck": starter, "opponents": [{"open": True}]},
        r"POST match-requests/": game | {"deck": starter},
        r"POST tournaments/": cup,
        r".*/rulings/": {"action": "cancel", "reason": "Too few"},
        r".*/join/": {"deck": starter},
        r".*/(moves|preview)/": {"prompt": prompt["id"], "picks": prompt["default"]},
        r".*/undo/": {"prompt": prompt["id"]},
        r"(POST|PUT) .*/(chat|note)/": {"text": "Hello"},
        r"PUT .*/orders/.*": {"orders": []},
        r"POST .*/orders/": {"order": {"type": "pass_until_my_turn"}, "last_notice": 0},
    }

    def fill(method, path):
        fitting = (
            body for route, body in bodies.items() if re.fullmatch(route, f"{method} {path}")
        )
        return path.format(id=ids.get(path.split("/")[0]), **names), next(fitting, {})

    return fill


def test_each_caller_gets_what_the_table_says(fill, nobody, cy, ana):
    found = {}
    for (method, route), (scope, _) in ROWS.items():
        call = (method, *fill(method, route))
        statuses = [answer(caller, *call).status_code for caller in (nobody, cy)]
        Match.objects.update(public=True)
        statuses.append(answer(cy, *call).status_code)
        Match.objects.update(public=False)
        owner = holding(
            ana.user, [*NEEDS_TOO.get(route, []), Scope.STAFF if scope == "-" else scope]
        )
        found[method, route] = (scope, [*statuses, answer(owner, *call).status_code])
        if scope != "-":
            refused = answer(all_but(ana.user, scope), *call)
            assert refused.status_code == 403, route
            assert refused.json()["code"] == "insufficient_scope", route
    assert {route: row for route, row in found.items() if row != ROWS[route]} == {}


def test_the_studio_needs_both_a_role_and_the_staff_scope(nobody, ana):
    admin, clerk = signed_in("Root").user, signed_in("Clerk")
    admin.is_staff = admin.is_superuser = clerk.user.is_staff = True
    admin.save(), clerk.user.save()
    outsiders = [
        (nobody, (401, "not_authenticated")),
        (ana, (403, "role_needed")),
        (clerk, (403, "role_needed")),
        (all_but(admin, Scope.STAFF), (403, "insufficient_scope")),
    ]
    studio = [route for route in routes() if route[1].startswith("studio/")]
    assert len(studio) > 15
    for method, route in studio:
        path = route.format(game="clamor", key="deny", id=uuid4())
        for caller, refusal in outsiders:
            assert caller.refusal(method.lower(), path) == refusal, route
        assert answer(holding(admin, [Scope.STAFF]), method, path).status_code not in (
            401,
            403,
            500,
        )
