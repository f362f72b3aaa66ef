"""The example chat bot, between a real server and a stand-in for a chat service."""

import json
import queue
import re
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from tests.harness.player import PASSWORD, Player
from tests.harness.processes import HOST
from tests.live.clients.conftest import ROOT

BOT = ROOT / "clients/python/examples/chat_bot.py"


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        said = []
        with suppress(queue.Empty):
            said.append(self.server.said.get(timeout=0.1))
        self._reply(said)

    def do_POST(self):
        self.server.posted.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self._reply({})

    def _reply(self, body):
        with suppress(ConnectionError):
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(body).encode())

    def log_message(self, *_):
        pass


class ChatService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__((HOST, 0), _Handler)
        self.said, self.posted = queue.Queue(), queue.Queue()

    def next_post(self, user="ana"):
        post = self.posted.get(timeout=60)
        assert post["to"] == user
        return post["text"]

    def say(self, text, user="ana"):
        self.said.put({"from": user, "text": text})
        return self.next_post(user)


@pytest.fixture
def chat(embedded, python):
    app = Player(embedded.url).post("apps/", name="Bot", redirect_uris=[f"http://{HOST}/linked"])
    with ChatService() as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        url = f"http://{HOST}:{service.server_port}/"
        with python.start("python", BOT, embedded.url, app["client_id"], url) as bot:
            yield service
            bot.kill()
            service.shutdown()
            assert bot.communicate()[1] == ""


def allow(server, player, link):
    """Sign in and agree, as in a browser. Gives the address at which that ends."""
    with httpx.Client(base_url=server.url, trust_env=False, timeout=90) as browser:

        def submit(path, **form):
            browser.get(path)
            form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
            return browser.post(path, data=form).headers["Location"]

        submit("/accounts/login/", login=player.name, password=PASSWORD)
        return submit(link, allow="true", **dict(parse_qsl(urlsplit(link).query)))


@pytest.mark.parametrize(("game", "mode"), [("clamor", None), ("clash", "hero_battle")])
def test_a_player_links_their_account_and_finishes_a_match_by_chat(embedded, chat, game, mode):
    ana, random = Player(embedded.url), Random(1)
    back = allow(embedded, ana, chat.say("hello").split()[-1])
    assert chat.say(back, user="eve").startswith("Allow me")
    assert chat.say(back).startswith("Linked.")
    assert chat.say("1") == "No match waits for you."

    match = ana.host(game, {"bot": "easy"}, mode=mode)
    post = chat.next_post()
    options = ana.look(match)["prompt"]["options"]
    assert post.endswith("\n".join(f"{n}. {o['label']}" for n, o in enumerate(options, 1)))
    assert ana.http.get(f"matches/{match['id']}/board/?format=text").text in post
    assert chat.say("castle").startswith("Answer with numbers from 1 to")
    refusal = ana.send(ana.look(match), [options[0]["id"]] * 99).json()["detail"]
    assert chat.say("1 " * 99) == refusal

    posts = []
    while not post.endswith("The match is over."):
        posts.append(post)
        if " Pick " not in post:
            post = chat.next_post()
        elif " Pick 1 to 1:" in post:
            listed = re.findall(r"^(\d+)\. ", post.rpartition(" Pick ")[2], re.MULTILINE)
            post = chat.say(random.choice(listed))
        else:
            post = chat.say("default")
    assert ana.look(match)["status"] == "finished"
    assert any(not post.startswith("\n") for post in posts), "Some begin with a recap."

    ana.http.delete(f"authorisations/{ana.get('authorisations/')['results'][0]['client_id']}/")
    chat.next_post()
    assert chat.say("hello").startswith("Allow me")
