"""Mail to a real SMTP server and calls to a real HTTPS receiver, both our own, on loopback."""

import re
import ssl
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import psutil
import pytest
import standardwebhooks

from tests.harness.player import Player
from tests.harness.processes import HOST, NotInstalled, eventually
from tests.harness.server import SeededServer
from tests.harness.stores import Postgres, Redis
from tests.live.mail_server import AUTHORITY, SmtpServer, verified_player


class Receiver(BaseHTTPRequestHandler):
    """Calls to `/slow` get no reply until the test is over."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.calls.append((self.path, dict(self.headers), body))
        if self.path == "/slow":
            self.server.released.wait()
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def receiver():
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    AUTHORITY.issue_cert(HOST).configure_cert(tls)
    with ThreadingHTTPServer((HOST, 0), Receiver) as server:
        server.socket.listen(100)
        server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.calls, server.released = [], threading.Event()
        server.url = f"https://{HOST}:{server.server_port}"
        threading.Thread(target=server.serve_forever).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture(scope="module")
def smtp_server():
    office = SmtpServer()
    office.open()
    yield office
    office.close()


@pytest.fixture(scope="module", params=["embedded", "production"])
def running_server(request, smtp_server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("deliveries")
    AUTHORITY.cert_pem.write_to_path(folder / "authority.pem")
    settings = {
        "BELLPOST_EMAIL_URL": f"smtp://{HOST}:{smtp_server.port}",
        "BELLPOST_TURN_MAIL_DELAY_SECONDS": "0",
        "BELLPOST_WEBHOOK_ALLOWED_NETWORKS": HOST,
        "SSL_CERT_FILE": str(folder / "authority.pem"),
    }
    with ExitStack() as running:
        postgres = None
        if request.param == "production":
            try:
                postgres = running.enter_context(Postgres())
                settings["DATABASE_URL"] = postgres.url
                settings["REDIS_URL"] = running.enter_context(Redis()).url
            except NotInstalled as missing:
                pytest.skip(str(missing))
        server = running.enter_context(SeededServer(folder, **settings))
        server.postgres = postgres
        yield server


@pytest.fixture
def sender(running_server):
    """Each way to run, in turn. A traceback in its log fails the test."""
    before = len(running_server.output())
    yield running_server
    assert "Traceback" not in running_server.output()[before:]


def test_mail_reaches_an_smtp_server_also_after_an_outage(sender, smtp_server):
    ana, ben = Player(sender.url), verified_player(sender, smtp_server)
    match = ana.host("clamor", {"user": ben.name}, title="Café ☕")
    assert "Café ☕" in smtp_server.wait_for(ben, "Invitation")["Subject"]

    smtp_server.close()
    try:
        assert ana.send(ana.look(ben.join(match)), ["keep"]).status_code == 200
        eventually(lambda: "Could not send mail" in sender.output(), "a failed attempt")
    finally:
        smtp_server.open()
    turn = smtp_server.wait_for(ben, "Your turn")
    assert f"{sender.url}/matches/{match['id']}/" in turn.get_body(["plain"]).get_content()

    link = re.fullmatch(r"\s*<(\S+)>", dict(turn.raw_items())["List-Unsubscribe"])[1]
    httpx.post(
        link, data={"List-Unsubscribe": "One-Click"}, trust_env=False, timeout=90
    ).raise_for_status()
    assert not ben.get("accounts/me/notifications/")["turns"]
    ana.post(f"matches/{match['id']}/concede/")
    smtp_server.wait_for(ben, "You won")
    assert len(smtp_server.held_for(ben, "Your turn")) == 1
    assert smtp_server.held_for(ana, "Clamor") == []


def test_slow_receivers_hold_up_no_move_mail_or_other_receiver(sender, smtp_server, receiver):
    ana, ben = Player(sender.url), verified_player(sender, smtp_server)
    hook = ben.post("webhooks/", url=f"{receiver.url}/quick", types=["match.ended"])
    slow = [ben.post("webhooks/", url=f"{receiver.url}/slow") for _ in range(20)]
    match = ana.host("clamor", {"user": ben.name})
    eventually(lambda: len(receiver.calls) >= 20, "all of the slow calls to be under way")

    ben.join(match)
    ana.post(f"matches/{match['id']}/concede/")
    smtp_server.wait_for(ben, "You won")
    [(_, headers, body)] = eventually(
        lambda: [call for call in receiver.calls if call[0] == "/quick"], "the quick call"
    )
    assert standardwebhooks.Webhook(hook["secret"]).verify(body, headers)["type"] == "match.ended"
    still_waiting = ben.get(f"webhooks/{slow[0]['id']}/deliveries/")["results"]
    assert {entry["attempt_count"] for entry in still_waiting} == {0}
    for hook in slow:
        ben.http.delete(f"webhooks/{hook['id']}/").raise_for_status()


def test_a_certificate_for_another_host_is_refused(sender, receiver):
    AUTHORITY.issue_cert("other.example.org").configure_cert(receiver.socket.context)
    ana = Player(sender.url)
    path = f"webhooks/{ana.post('webhooks/', url=receiver.url)['id']}/"
    ana.post(f"{path}test/")
    [attempt] = eventually(lambda: ana.get(f"{path}deliveries/")["results"][0]["attempts"], "a try")
    assert "certificate was refused" in attempt["error"]
    assert receiver.calls == []


def test_mail_goes_on_after_its_worker_is_killed_or_the_database_restarts(
    running_server, smtp_server
):
    if postgres := running_server.postgres:
        postgres.stop()
        postgres.start()
    else:
        children = psutil.Process(running_server.process.pid).children()
        [worker] = [child for child in children if "--queues=deliveries" in child.cmdline()]
        worker.kill()
    assert smtp_server.wait_for(Player(running_server.url), "Confirm")
