import json
import time

import httpx
import pytest

from tests.harness.player import Player
from tests.harness.processes import eventually
from tests.harness.strict import StrictContract
from tests.live.clients.proxy import LossyProxy, every_failure

CLAMOR, CLASH = ("clamor",), ("clash", "hero_battle")
PLAY = {
    "blocking": ("python", "python", "play.py", "blocking"),
    "async": ("python", "python", "play.py", "async"),
    "typescript": ("typescript", "node", "play.js"),
}
FAILURES = {"python": ("python", "failures.py"), "typescript": ("node", "failures.js")}


@pytest.fixture(scope="module")
def contract(embedded):
    document = httpx.get(f"{embedded.url}/api/v1/schema/", timeout=90, trust_env=False).json()
    return StrictContract(document)


def from_a_later_server(body):
    """More fields everywhere, unknown types of event, and unknown messages in a stream."""

    def grown(node):
        if isinstance(node, list):
            return [grown(part) for part in node]
        if not isinstance(node, dict):
            return node
        later = {"type": "eclipse"} if node.get("type") == "turn_started" else {}
        later |= {"kind": "riddle"} if "kind" in node else {}
        return {name: grown(part) for name, part in node.items()} | later | {"omen": "a\u2028b"}

    return [{"type": "weather"}, grown(body)] if body.get("type") == "match" else [grown(body)]


@pytest.mark.parametrize(
    ("client", "game"),
    [(client, game) for client in PLAY for game in (CLAMOR, CLASH)],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_client_plays_to_the_end_over_a_bad_line_to_a_later_server(
    request, embedded, contract, client, game
):
    package, *command = PLAY[client]
    with LossyProxy(embedded.url, every_failure(), from_a_later_server) as proxy:
        saw = json.loads(request.getfixturevalue(package).run(*command, proxy.url, *game))

    match = saw["match"]
    assert (match["status"], match["seats"][1]["bot"]) == ("finished", "easy")
    assert [event["seq"] for event in saw["events"]] == list(range(1, match["last_seq"] + 1))
    assert {"eclipse", "match_ended"} <= {event["type"] for event in saw["events"]}
    assert {"lose_request", "lose_reply", "cut_reply", "bad_gateway", "cut_stream"} == set(
        proxy.failures
    )

    headers = {"Authorization": f"Bearer {saw['token']}"}
    for made_once in ("matches/", "tokens/"):
        assert (
            len(proxy.upstream.get(f"/api/v1/{made_once}", headers=headers).json()["results"]) == 1
        )
    # A move that is sent again is answered as it was the first time.
    assert {status for _, _, status, _, _ in proxy.replies} <= {200, 201, 409}
    whole_matches = [r for r in proxy.replies if "view" in r[-1] or "match" in r[-1]]
    others = [r for r in proxy.replies if "view" not in r[-1] and "match" not in r[-1]]
    # Checking a table is slow, so of those only a spread is.
    for *call, body in [*others, *whole_matches[:3], *whole_matches[::-10]]:
        assert contract.faults(contract.shape_of(*call), body) == []


@pytest.mark.parametrize("package", FAILURES)
def test_a_client_waits_without_polling_and_names_what_goes_wrong(request, embedded, package):
    ana, ben = Player(embedded.url), Player(embedded.url)
    match = ana.host("clamor", {"open": True})
    fates = {"clocks/": ["throttle"], "accounts/me/export/": ["lose_reply"]}
    for route in ("decks/{id}/", "tokens/current/", "accounts/me/password/"):
        fates[route] = ["lose_reply"]

    def times_of(wanted):
        return [at for _, route, at in proxy.calls if route == wanted]

    with LossyProxy(embedded.url, lambda _, route: (fates.get(route) or [None]).pop()) as proxy:
        token = ana.http.headers["Authorization"].removeprefix("Bearer ")
        place = request.getfixturevalue(package)
        with place.start(*FAILURES[package], proxy.url, token, match["id"]) as process:
            try:
                eventually(lambda: len(proxy.calls) >= 2, "a long poll")
                time.sleep(1)
                assert len(proxy.calls) == 2
                ben.join(match)
                output, errors = process.communicate(timeout=120)
            finally:
                process.kill()

    assert errors == ""
    assert json.loads(output) == {
        "illegal": ["ApiError", "unknown_option", "picks"],
        "legal": ["done"],
        "stale": ["StalePrompt", "stale_prompt"],
        "field": ["ApiError", "invalid", "email"],
        "throttled": ["done"],
        "unsafe": ["Unreachable", "unreachable"],
        "stream": ["ApiError", "not_found"],
        "delete": ["done"],
        "delete_again": ["ApiError", "not_found"],
        "sign_out": ["done"],
        "password": ["Unreachable", "unreachable"],
    }
    refused, again = times_of("clocks/")
    assert again - refused >= 1
    assert len(times_of("accounts/me/export/")) == 1


UNSENDABLE = """
import asyncio, sys
from bellpost import AsyncClient, BellpostError, Client

asked, idle = {"id": "m", "prompt": {"id": "0-1"}}, {"id": "m", "prompt": None}
for client, finish in ((Client(sys.argv[1]), print), (AsyncClient(sys.argv[1]), asyncio.run)):
    for call in (client.answer, client.preview):
        for match, picks in ((asked, "keep"), (asked, None), (idle, ["keep"])):
            try:
                finish(call(match, picks))
            except BellpostError as error:
                print(error.code, error.detail)
"""


def test_the_python_client_sends_no_answer_that_lacks_a_list_or_a_prompt(embedded, python):
    with LossyProxy(embedded.url) as proxy:
        said = python.run("python", "-c", UNSENDABLE, proxy.url)
    refusals = [
        "bad_picks Picks are a list of option ids, and not 'keep'.",
        "bad_picks Picks are a list of option ids, and not None.",
        "no_prompt The match is not waiting for you.",
    ]
    assert (said.splitlines(), proxy.calls) == (refusals * 4, [])
