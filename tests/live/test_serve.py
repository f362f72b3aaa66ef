import os
import re
import signal
import socket

import httpx
import psutil
import pytest

from config.api.wire import MAX_BODY_BYTES
from tests.harness.player import Player, next_to_move
from tests.harness.processes import HOST, eventually, free_port, is_listening
from tests.harness.server import Server


def children_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def test_a_first_run_a_crash_ctrl_c_and_a_second_run(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as browser:
        [(username, password)] = re.findall(r"only this once: (\S+) / (\S+)", server.output())
        assert f"{server.url}/admin/" in server.output()
        browser.get("/admin/login/")
        login = {"username": username, "password": password, "next": "/admin/"}
        browser.post(
            "/admin/login/", data={**login, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        )
        assert browser.get("/admin/").status_code == 200

        [bots] = [child for child in children_of(server) if "--queues=bots" in child.cmdline()]
        os.kill(bots.pid, signal.SIGKILL)
        ana = Player(server.url)
        match = ana.host("clamor", {"bot": "easy"})
        ana.send(match, ["keep"])
        _, match = next_to_move([ana], match)

        children = children_of(server)
        assert server.stop() == 0
        assert [child for child in children if child.is_running()] == []
        assert not is_listening(server.port)

        server.start()
        assert "Admin login" not in server.output()
        assert ana.look(match) == match
        assert browser.get("/admin/").status_code == 200

        children = children_of(server)
        server.process.kill()
        if psutil.LINUX:
            eventually(lambda: not is_listening(server.port), "the orphans to stop")
        for child in psutil.wait_procs(children, timeout=5)[1]:
            child.kill()


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server((HOST, 0)) as taken:
        port = str(taken.getsockname()[1])
        run = Server(tmp_path).manage("serve", "--port", port)
    assert run.returncode == 1
    assert f"Cannot use port {port}: Address already in use" in run.stderr


@pytest.mark.parametrize(
    ("setting", "value", "message"),
    [
        ("DATABASE_URL", "mysql://u:hunter2@localhost/db", "DATABASE_URL must be"),
        ("DATABASE_URL", f"postgres://u:hunter2@{HOST}:{{port}}/db", "Cannot reach the database"),
        ("REDIS_URL", "localhost:6379", "REDIS_URL must be"),
        ("BELLPOST_EMAIL_URL", "smpt://u:hunter2@localhost", "BELLPOST_EMAIL_URL must be"),
        ("BELLPOST_SITE_URL", "https://a.example/play", "BELLPOST_SITE_URL must be"),
        ("BELLPOST_WEBHOOK_ALLOWED_NETWORKS", "lan", "ALLOWED_NETWORKS must list"),
        ("BELLPOST_DEBUG", "maybe", "BELLPOST_DEBUG must be on or off"),
    ],
)
def test_a_bad_setting_stops_start_up_with_one_line(tmp_path, setting, value, message):
    server = Server(tmp_path, **{setting: value.format(port=free_port())})
    run = server.manage("serve", "--port", str(server.port))
    [line] = run.stderr.splitlines()
    assert run.returncode == 1
    assert message in line
    assert "hunter2" not in line


def test_chunked_bodies_are_read_and_oversized_ones_refused(embedded):
    ana = Player(embedded.url)
    json = {"Content-Type": "application/json"}
    small = ana.http.post(
        "decks/validate/", content=iter([b'{"game":', b'"clamor"}']), headers=json
    )
    assert small.status_code == 200
    huge = b" " * (MAX_BODY_BYTES + 1)
    for content in (huge, iter([huge])):
        reply = ana.http.post("decks/validate/", content=content, headers=json)
        assert (reply.status_code, reply.json()["code"]) == (413, "too_large")


def test_the_reference_is_served_without_a_cdn(embedded):
    with httpx.Client(base_url=embedded.url, trust_env=False) as browser:
        page = browser.get("/api/v1/docs/").text
        links = re.findall(r'(?:src|href)="([^"]+)"', page)
        assert len(links) >= 3
        assert all(link.startswith("/") and browser.get(link).is_success for link in links)
