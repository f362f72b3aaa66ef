"""The people who make the calls, on a server of their own."""

import json
import re

import httpx
from authlib.oauth2.rfc7636 import create_s256_code_challenge

from tests.examples.recorder import Recorder
from tests.harness.player import PASSWORD, Player
from tests.harness.processes import eventually

_EVERY_ROLE = """
from accounts.models import User
from django.contrib.auth.models import Group
User.objects.filter(username="mo").update(is_staff=True)
User.objects.get(username="mo").groups.set(Group.objects.all())
"""


class Member(Player):
    def do(self, method, path, body=None, **more):
        response = self.http.request(method, path, json=body, **more)
        assert response.is_success, f"{method} {path}: {response.text}"
        is_json = response.headers.get("Content-Type") == "application/json" and response.content
        return response.json() if is_json else response.text

    def read(self, *paths):
        for path in paths:
            self.do("GET", path)


class Club:
    """`mo` has every staff role. `receiver` takes webhooks and pushes, on loopback."""

    def __init__(self, server, receiver, document):
        self.server, self.receiver, self.recorder = server, receiver, Recorder(document)
        self.topics = list(document["webhooks"])
        self.mo, self.ben, self.ana = (self.member(name) for name in ("mo", "ben", "ana"))
        self.shell(_EVERY_ROLE)

    def member(self, name):
        return Member(self.server.url, name, self.recorder)

    def shell(self, code):
        done = self.server.manage("shell", "-c", code)
        assert done.returncode == 0, done.stderr

    def webhook_calls(self):
        return [json.loads(body) for path, _, body in self.receiver.taken if path == "/bellpost"]

    def hear(self, topic):
        def latest():
            return next(
                (call for call in self.webhook_calls()[::-1] if call["type"] == topic), None
            )

        self.recorder.heard(eventually(latest, f"a webhook of {topic}"))

    def allow(self, member, app):
        """Let an OAuth app in."""
        verifier = "v" * 50
        asked = {"client_id": app["client_id"], "redirect_uri": app["redirect_uris"][0]}
        with httpx.Client(base_url=self.server.url, trust_env=False) as browser:

            def submit(path, **form):
                browser.get("/accounts/login/")
                form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
                return browser.post(path, data=form).headers["Location"]

            submit("/accounts/login/", login=member.name, password=PASSWORD)
            pkce = {"code_challenge": create_s256_code_challenge(verifier)}
            pkce |= {"code_challenge_method": "S256", "response_type": "code"}
            back = submit("/oauth/authorize/", allow="true", scope="play", **asked, **pkce)
            proof = {"code": re.search(r"code=(\w+)", back)[1], "code_verifier": verifier}
            form = {"grant_type": "authorization_code", **asked, **proof}
            browser.post("/oauth/token/", data=form).raise_for_status()
