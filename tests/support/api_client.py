"""A test client that checks every reply against the OpenAPI schema."""

import json
import re
from functools import cache, partial

from django.urls import resolve
from drf_spectacular.generators import SchemaGenerator
from jsonschema import Draft202012Validator
from rest_framework.test import APIClient

from accounts.tokens.services import issue_token
from accounts.users.services import new_user, register
from core.api.extensible import closed
from core.web.downloads import Download
from tests.harness.player import PASSWORD
from tests.harness.strict import TaggedValidator


@cache
def schema():
    return closed(SchemaGenerator().get_schema(public=True))


def _check_against_schema(method, response):
    route = resolve(response.request["PATH_INFO"]).route
    documented = schema()["paths"].get("/" + re.sub(r"<\w+:(\w+)>", r"{\1}", route), {})
    if method not in documented:
        assert response.status_code in (404, 405)
        return
    replies = documented[method]["responses"]
    reply = replies.get(str(response.status_code)) or replies[f"{response.status_code // 100}XX"]
    if response.get("Content-Type") == "application/json":
        shape = reply["content"]["application/json"]["schema"]
        TaggedValidator({**shape, "components": schema()["components"]}).validate(response.json())


def whole(response):
    """Django's test client reads JSON only from a reply that came in one piece."""
    if isinstance(response, Download):
        response.json = partial(json.loads, response.getvalue())
    return response


def check_component(name, value):
    shape = {"$ref": f"#/components/schemas/{name}", "components": schema()["components"]}
    TaggedValidator(shape).validate(value)


class Client:
    def __init__(self, user=None, token=None):
        self.user = user
        self.http = APIClient()
        if token:
            self.http.credentials(HTTP_AUTHORIZATION=f"Bearer {token}")

    def call(self, method, path, data=None, **more):
        url = path if path.startswith("http") else f"/api/v1/{path}"
        if method != "get" and "content_type" not in more:
            more.setdefault("format", "json")
        response = getattr(self.http, method)(url, data, **more)
        _check_against_schema(method, whole(response))
        return response

    def ok(self, method, path, data=None, **more):
        response = self.call(method, path, data, **more)
        assert response.status_code < 300, response.content
        return response.json() if response.streaming or response.content else None

    def get(self, path, **query):
        return self.ok("get", path, query)

    def post(self, path, **body):
        return self.ok("post", path, body)

    def refusal(self, method, path, data=None, **more):
        """The status and code of a call that must fail."""
        response = self.call(method, path, data, **more)
        assert response.status_code >= 400, response.content
        assert response.json()["detail"]
        return response.status_code, response.json()["code"]

    def field_errors(self, method, path, data=None):
        response = self.call(method, path, data)
        assert response.status_code == 400, response.content
        return {error["field"]: error["code"] for error in response.json()["errors"]}

    def everything(self, path, **query):
        page = self.get(path, **query)
        return page["results"] + (self.everything(page["next"]) if page["next"] else [])

    def starter_deck(self, game="clamor", mode=None):
        return self.get("decks/", game=game, mode=mode or "", starter="true", limit=1)["results"][0]

    def host(self, *opponents, game="clamor", mode=None, **more):
        deck = more.pop("deck", None) or self.starter_deck(game, mode)["id"]
        return self.post("matches/", game=game, mode=mode, deck=deck, opponents=opponents, **more)

    def join(self, match):
        deck = self.starter_deck(match["game"], match["mode"])["id"]
        return self.post(f"matches/{match['id']}/join/", deck=deck)

    def look(self, match):
        return self.get(f"matches/{match['id']}/")

    def events(self, match):
        return self.everything(f"matches/{match['id']}/events/")

    def play(self, match, *labels):
        """Answer the open prompt with the options whose labels begin so."""
        prompt = self.look(match)["prompt"]
        picks = [
            next(o["id"] for o in prompt["options"] if o["label"].startswith(label))
            for label in labels
        ]
        return self.post(f"matches/{match['id']}/moves/", prompt=prompt["id"], picks=picks)

    def play_default(self, match):
        prompt = self.look(match)["prompt"]
        path = f"matches/{match['id']}/moves/"
        return self.post(path, prompt=prompt["id"], picks=prompt["default"])


def signed_in(name):
    user = register(new_user(name, f"{name.lower()}@example.org", PASSWORD))
    return Client(user, issue_token(user)[1])


def begun(match, *players):
    """Each player answers their mulligan, without which a match is not rated."""
    for player in players:
        player.play_default(match)
    return match


def check_webhook_payload(payload):
    content = schema()["webhooks"][payload["type"]]["post"]["requestBody"]["content"]
    shape = content["application/json"]["schema"]
    Draft202012Validator({**shape, "components": schema()["components"]}).validate(payload)
