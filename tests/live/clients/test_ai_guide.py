"""The examples of docs/ai.md that need a server, run with the installed client."""

import os

import pytest

from tests.games.ai.guide import BOT, ONLINE, promised
from tests.harness.player import Player
from tests.live.clients.conftest import ROOT


@pytest.mark.parametrize("example", ONLINE, ids=range(len(ONLINE)))
def test_an_example_prints_what_its_comments_say(embedded, python, example):
    (python.folder / "mybot.py").write_text(BOT)
    token = Player(embedded.url).http.headers["Authorization"].removeprefix("Bearer ")
    output = python.run(
        *("python", "-c", example),
        BELLPOST_SERVER=embedded.url,
        BELLPOST_TOKEN=token,
        PYTHONPATH=os.pathsep.join([python.environment["PYTHONPATH"], str(ROOT)]),
    )
    assert output.splitlines() == promised(example)
