import re

import pytest

from accounts.delivery.chat_formats import discord, slack
from accounts.delivery.messages import ChatPost

LINK = "https://play.example.org/matches/1/"
PINGS = "@everyone @here <@12> <@&34> <#56> <!channel> <!subteam^S1> <https://a.example|b>"


def length(text):
    return len(text.encode("utf-16-le")) // 2


@pytest.mark.parametrize("lines", [0, 1, 400])
@pytest.mark.parametrize("character", ["a", "&", "*", "@", "🔔"])
def test_a_post_of_any_size_fits_and_keeps_its_link_and_last_line(character, lines):
    post = ChatPost(
        character * 5_000, [character * 5_000] * lines + ["The end."], LINK, [character * 400] * 30
    )
    content = discord(post)["content"]
    assert length(content) <= 2_000
    assert content.endswith(f"The end.\n<{LINK}>")
    texts = [block["text"]["text"] for block in slack(post)["blocks"]]
    assert all(1 <= length(text) <= 3_000 for text in texts)
    assert texts[1].endswith("The end.")
    assert ("…\n" in texts[1][:2]) == ("\n…\n" in content) == (lines == 400)


def test_discord_is_told_to_ping_nobody_and_is_given_no_markup():
    message = discord(ChatPost(PINGS, ["# [a](https://b.example)\n> **c** ||d|| `e`"], LINK))
    assert message["allowed_mentions"] == {"parse": []}
    head, line, _ = message["content"].split("\n")
    assert not re.search(r"@\w|[<>#*|`\[\]]", re.sub(r"\\.", "", head[2:-2] + line))


def test_slack_is_given_peoples_text_only_as_escaped_plain_text():
    message = slack(ChatPost(PINGS, [PINGS], LINK, [PINGS]))
    *theirs, ours = [block["text"] for block in message["blocks"]]
    assert {text["type"] for text in theirs} == {"plain_text"}
    assert not re.search(r"@\w|[<>]", message["text"] + "".join(text["text"] for text in theirs))
    assert ours["text"] == f"<{LINK}|Open in Bellpost>"
