import os
import re
import signal
import socket
from contextlib import suppress

import httpx
import psutil
import pytest

from core.api.codecs import MAX_BODY_BYTES
from tests.harness.player import Player, next_to_move
from tests.harness.processes import HOST, eventually, is_listening
from tests.harness.server import SeededServer


def children_of(server):
    return psutil.Process(server.process.pid).children(recursive=True)


def test_a_first_run_a_crash_ctrl_c_and_a_second_run(tmp_path):
    with (
        SeededServer(tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=90) as browser,
    ):
        [(username, password)] = re.findall(r"only this once: (\S+) / (\S+)", server.output())
        assert f"{server.url}/admin/" in server.output()
        assert browser.get("/readyz").json()["status"] == "ok"
        assert browser.get("/metrics").status_code == 404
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
        assert not re.search("warning|superuser|request_id", server.output(), re.IGNORECASE)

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


@pytest.mark.parametrize(
    ("start", "piece", "status"),
    [
        (b"Transfer-Encoding: chunked\r\n\r\n", b"10000\r\n%b\r\n" % (b"[" * 0x10000), b"413"),
        (b"Content-Length: 99999999999\r\n\r\n", b"[" * 0x10000, b"413"),
        (b"Cookie: ", b"c" * 0x10000, b"431"),
        (b"Transfer-Encoding: chunked\r\n\r\n0\r\nTrailer: ", b"t" * 0x10000, b"431"),
    ],
    ids=["chunks", "length", "header", "trailer"],
)
def test_an_endless_request_is_refused_and_not_kept(embedded, start, piece, status):
    [web] = [
        child for child in children_of(embedded) if "core.process.web_process" in child.cmdline()
    ]
    before = web.memory_info().rss
    with socket.create_connection((HOST, embedded.port), timeout=30) as line:
        line.sendall(b"POST /api/v1/tokens/ HTTP/1.1\r\nHost: localhost\r\n" + start)
        with suppress(ConnectionError):
            for _ in range(1_000):
                line.sendall(piece)
        assert line.recv(12) == b"HTTP/1.1 " + status
        assert web.memory_info().rss - before < 16 * 1024 * 1024


@pytest.mark.parametrize(
    ("parameters", "status"),
    [
        ("charset=UTF-8", 200),
        ("charset=ISO-8859-1", 200),
        ("charset=unheard-of", 200),
        ("charset=hex", 415),
        ("charset=undefined", 415),
        ("a*=bogus''%41", 400),
        ("a*=undefined''%41", 400),
        ("a*=x; a*0=y", 400),
        ("a=" + "b" * 1_000, 400),
    ],
)
def test_a_content_type_that_cannot_be_read_is_named(embedded, parameters, status):
    headers = {"Content-Type": f"application/json; {parameters}"}
    reply = httpx.get(
        f"{embedded.url}/api/v1/docs/?a=%41", headers=headers, trust_env=False, timeout=90
    )
    assert reply.status_code == status
    assert status == 200 or "Content-Type" in reply.json()["detail"]


def test_a_part_with_a_malformed_header_is_left_out(embedded):
    body = '--b\r\nContent-Disposition: form-data; name="file"; a*=x; a*0=y\r\n\r\n\r\n--b--\r\n'
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    reply = Player(embedded.url).http.post("decks/import/", content=body, headers=headers)
    assert (reply.status_code, reply.json()["code"]) == (400, "invalid")


def test_an_unknown_host_is_refused_and_the_log_names_the_settings(embedded):
    before, headers = len(embedded.output()), {"Host": "other.example"}
    with httpx.Client(
        base_url=embedded.url, headers=headers, trust_env=False, timeout=90
    ) as caller:
        assert caller.get("/api/v1/games/").json()["code"] == "bad_request"
        assert "meant for another address" in caller.get("/").text
    eventually(lambda: "BELLPOST_ALLOWED_HOSTS" in embedded.output()[before:], "the advice")
    assert "Traceback" not in embedded.output()[before:]


def test_the_reference_is_served_without_a_cdn(embedded):
    with httpx.Client(base_url=embedded.url, trust_env=False, timeout=90) as browser:
        page = browser.get("/api/v1/docs/").text
        links = re.findall(r'(?:src|href)="([^"]+)"', page)
        assert len(links) >= 3
        assert all(link.startswith("/") and browser.get(link).is_success for link in links)
