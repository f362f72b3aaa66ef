"""What other people's HTTP clients send, and what browsers need to be told."""

import json
import re
import socket
import time

import pytest
import requests

from core.api.codecs import MAX_BODY_BYTES
from tests.harness.processes import HOST

LOGIN = json.dumps({"username": "nobody-at-all", "password": "a guess"}).encode()
UPGRADE = (
    b"POST /api/v1/tokens/ HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABkAAQAAP__\r\n"
)
SIZED = UPGRADE + b"Content-Length: %d\r\n\r\n" % len(LOGIN)
CHUNKED = UPGRADE + b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%b\r\n0\r\n\r\n" % (len(LOGIN), LOGIN)
LAST = b"GET /api/v1/nowhere/ HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"


@pytest.mark.parametrize(
    ("pieces", "calls"),
    [
        ([SIZED + LOGIN], 1),
        ([SIZED[:-30], SIZED[-30:], LOGIN[:9], LOGIN[9:]], 1),
        ([CHUNKED], 1),
        ([SIZED + LOGIN + CHUNKED], 2),
    ],
    ids=["whole", "in pieces", "chunked", "pipelined"],
)
def test_an_offer_of_h2c_is_ignored_and_the_body_is_read(embedded, pieces, calls):
    with socket.create_connection((HOST, embedded.port), timeout=60) as line:
        for piece in (*pieces, LAST):
            line.sendall(piece)
            time.sleep(0.05)
        replies = line.makefile("rb").read()
    assert re.findall(rb'"code":"(\w+)"', replies) == [b"wrong_credentials"] * calls + [
        b"not_found"
    ]


@pytest.mark.parametrize(
    ("query", "size", "status"),
    [("", MAX_BODY_BYTES + 1, 413), ("a" * 70_000, 0, 400)],
    ids=["body", "url"],
)
def test_a_refusal_for_size_shows_another_origin_what_other_replies_do(
    embedded, query, size, status
):
    with requests.Session() as session:
        session.trust_env, session.headers["Origin"] = False, "https://a.example"
        usual = session.get(f"{embedded.url}/api/v1/games/").headers
        refusal = session.post(f"{embedded.url}/api/v1/tokens/?{query}", data=b" " * size)
    assert refusal.status_code == status
    assert refusal.headers["Access-Control-Allow-Origin"] == "https://a.example"
    assert (
        refusal.headers["Access-Control-Expose-Headers"] == usual["Access-Control-Expose-Headers"]
    )
