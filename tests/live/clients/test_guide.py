"""The client guide's examples, and the example bots."""

import pytest

from tests.harness.player import Player
from tests.live.clients.conftest import ROOT, guide_examples

LANGUAGES = {"python": ("python", "python", "py"), "ts": ("typescript", "node", "js")}


@pytest.mark.parametrize(
    ("language", "bot"),
    [("python", "python/examples/bot.py"), ("ts", "typescript/examples/bot.ts")],
)
def test_the_guide_begins_with_a_twenty_line_bot_that_finishes_a_match(
    request, embedded, language, bot
):
    source = (ROOT / "clients" / bot).read_text()
    assert guide_examples(language)[0] == source
    assert len(source.splitlines()) <= 20
    package, runner, suffix = LANGUAGES[language]
    place = request.getfixturevalue(package)
    story = place.run(runner, f"bot.{suffix}", embedded.url, "clash", "hero_battle").splitlines()
    assert story[0].startswith("The match between bot-")
    assert story[-1].endswith((" wins.", "It is a draw."))


@pytest.mark.parametrize(
    ("language", "number"),
    [(name, number) for name in LANGUAGES for number in range(1, len(guide_examples(name)))],
)
def test_an_example_in_the_guide_prints_what_its_comments_say(request, embedded, language, number):
    package, runner, suffix = LANGUAGES[language]
    token = Player(embedded.url).http.headers["Authorization"].removeprefix("Bearer ")
    output = request.getfixturevalue(package).run(
        runner, f"guide{number}.{suffix}", BELLPOST_SERVER=embedded.url, BELLPOST_TOKEN=token
    )
    lines = guide_examples(language)[number].splitlines()
    promised = [line.partition(" Prints: ")[2] for line in lines if " Prints: " in line]
    assert promised
    assert output.splitlines() == promised
