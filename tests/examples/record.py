"""Prints the examples as JSON, given the contract on stdin. `make clients` runs it."""

import json
import sys
import tempfile
from pathlib import Path

from tests.examples.calls import PARTS
from tests.examples.club import Club
from tests.harness.processes import HOST
from tests.harness.push import PushService
from tests.harness.server import SeededServer


def record(document, folder):
    """Calls to a new server, by operation id and then by name."""
    settings = {"BELLPOST_WEBHOOK_ALLOWED_NETWORKS": HOST, "BELLPOST_TURN_MAIL_DELAY_SECONDS": "0"}
    server = SeededServer(folder, **settings)
    # The calls count on what one deal brings, such as a move that can be taken back.
    server.environment["DEAL_SEED"] = "0"
    with PushService() as receiver, server:
        club = Club(server, receiver, document)
        for part in PARTS:
            part(club)
        for topic in club.topics:
            club.hear(topic)
    text = json.dumps(club.recorder.calls).replace(server.url, "http://127.0.0.1:8000")
    return json.loads(text.replace(receiver.origin, "http://127.0.0.1:9000"))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        json.dump(record(json.load(sys.stdin), Path(scratch)), sys.stdout)
