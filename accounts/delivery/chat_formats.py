"""A post as Discord and Slack take it: within their limits, and unable to ping anyone."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from accounts.delivery.messages import ChatPost

DISCORD_CONTENT_LENGTH = 2_000
DISCORD_SUPPRESS_EMBEDS = 1 << 2
DISCORD_THREAD_NAME_LENGTH = 100
_NEEDS_THREAD = re.compile(rb'"code":\s*220001\b')
PICTURE_NAME = "board.png"
SLACK_SECTION_LENGTH = 3_000
LINE_LENGTH = 300
"""Short enough that a headline, a line and a link fit both services even when escaped."""


def discord(post: ChatPost) -> dict[str, Any]:
    head, link = f"**{_for_discord(post.headline)}**", f"<{post.link}>"
    room = DISCORD_CONTENT_LENGTH - _length(f"{head}\n{link}")
    picture = {"id": 0, "filename": PICTURE_NAME, "description": "The board, as spectators see it"}
    return {
        **({"attachments": [picture]} if post.picture else {}),
        "content": "\n".join([head, *_latest(post.lines, _for_discord, room), link]),
        "allowed_mentions": {"parse": []},
        "flags": DISCORD_SUPPRESS_EMBEDS,
    }


def with_discord_picture(body: str, picture: bytes) -> tuple[bytes, str]:
    """The post and its picture as one form, and the form's content type."""
    # Imported here, since few servers post to Discord.
    from urllib3 import encode_multipart_formdata
    from urllib3.fields import RequestField

    post, file = RequestField("payload_json", body), RequestField("files[0]", picture, PICTURE_NAME)
    post.make_multipart(content_type="application/json")
    file.make_multipart(content_type="image/png")
    return encode_multipart_formdata([post, file])


def in_a_discord_thread(body: str, refusal: bytes) -> str | None:
    """The post again, opening a thread, if Discord refused it because its channel is a forum."""
    if _NEEDS_THREAD.search(refusal) is None or "thread_name" in (post := json.loads(body)):
        return None
    headline = re.sub(r"\\(.)", r"\1", post["content"].partition("\n")[0][2:-2])
    return json.dumps(post | {"thread_name": headline[:DISCORD_THREAD_NAME_LENGTH] or "Bellpost"})


def slack(post: ChatPost) -> dict[str, Any]:
    head = _for_slack(post.headline)
    story = "\n".join(_latest(post.lines, _for_slack, SLACK_SECTION_LENGTH))
    board = "\n".join(_latest(post.board, _for_slack, SLACK_SECTION_LENGTH))
    sections = filter(None, (head, story, board))
    texts: list[dict[str, Any]] = [
        *({"type": "plain_text", "text": text, "emoji": False} for text in sections),
        {"type": "mrkdwn", "text": f"<{post.link}|Open in Bellpost>", "verbatim": True},
    ]
    return {
        "text": head,
        "mrkdwn": False,
        "unfurl_links": False,
        "blocks": [{"type": "section", "text": text} for text in texts],
    }


def _for_discord(text: str) -> str:
    return re.sub(r"[\\*_~`|<>\[\]#:-]", r"\\\g<0>", _line(text))


def _for_slack(text: str) -> str:
    return _line(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def _line(text: str) -> str:
    line = " ".join(text.split()).replace("@", "@\N{ZERO WIDTH SPACE}")
    return line if len(line) <= LINE_LENGTH else line[: LINE_LENGTH - 1] + "…"


def _latest(lines: Sequence[str], escape: Callable[[str], str], room: int) -> list[str]:
    """The last lines that fit, after an ellipsis if any were left out."""
    kept: list[str] = []
    for line in map(escape, reversed(lines)):
        if (room := room - _length(f"{line}\n")) < _length("…\n"):
            return ["…", *kept]
        kept.insert(0, line)
    return kept


def _length(text: str) -> int:
    """In UTF-16 units, the stricter of the ways in which a service may count characters."""
    return len(text.encode("utf-16-le")) // 2
