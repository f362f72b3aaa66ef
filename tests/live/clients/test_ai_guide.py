"""The examples of docs/ai.md that need a server, run with the installed client."""

import os

import pytest

from tests.games.ai.guide import BOT, ONLINE, promised
from tests.harness.player import Player
from tests.harness.processes import eventually
from tests.live.clients.conftest import ROOT


def settings(server, python, player):
    (python.folder / "mybot.py").write_text(BOT)
    return {
        "BELLPOST_SERVER": server.url,
        "BELLPOST_TOKEN": player.http.headers["Authorization"].removeprefix("Bearer "),
        "PYTHONPATH": os.pathsep.join([python.environment["PYTHONPATH"], str(ROOT)]),
    }


@pytest.mark.parametrize("example", ONLINE, ids=range(len(ONLINE)))
def test_an_example_prints_what_its_comments_say(embedded, python, example):
    output = python.run("python", "-c", example, **settings(embedded, python, Player(embedded.url)))
    assert output.splitlines() == promised(example)


def test_the_online_bot_moves_in_every_match_while_its_opponent_is_away(embedded, python):
    person, bot = Player(embedded.url), Player(embedded.url)
    matches = [person.host("clamor", {"user": bot.name}) for _ in range(3)]
    bot.join(matches[0])

    def has_moved():
        seen = [bot.look(match) for match in matches]
        return all(match["status"] == "active" and not match["prompt"] for match in seen)

    with python.start("python", "-c", ONLINE[0], **settings(embedded, python, bot)) as process:
        try:
            eventually(has_moved, "the bot's first move in each match")
            for match in matches:
                person.post(f"matches/{match['id']}/concede/")
            output, errors = process.communicate(timeout=60)
        finally:
            process.kill()
    assert output.split() == ["finished"] * 3, errors
