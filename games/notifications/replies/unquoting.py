"""The lines that a person wrote in a reply, without its quote and signature."""

import email
import email.policy
import re
import unicodedata
from collections.abc import Collection, Sequence
from email.utils import parseaddr
from itertools import takewhile

from django.conf import settings
from inscriptis.html_engine import Inscriptis
from lxml import etree
from mailparser_reply import EmailMessage

from accounts.delivery.messages import STOP_WORDS
from games.notifications.replies.incoming import Ignored

MOST_LINES = 100
LONGEST_LINE = 400
MOST_CHARACTERS = 200_000
LANGUAGES = ("en", "cs", "de", "es", "fr", "it", "ja", "ko", "nl", "pl", "sv", "zh")
"""Not Danish, whose sign-off "Tak" the library finds in "Take"."""

_LINES_SEARCHED = 3 * MOST_LINES
_FORWARD = re.compile(r"^\W*(begin )?forwarded message\W*$", re.IGNORECASE | re.MULTILINE)
_RULE = re.compile(r"[-_=*\N{EM DASH}]{2,}")


class Unreadable(Exception):
    """Its words are for the player."""


def own_lines(raw: bytes, names: Collection[str]) -> list[str]:
    """Those above the quote or, if there are none, below it. A line of `names` signs off."""
    if len(text := _text(raw)) > MOST_CHARACTERS:
        raise Unreadable(f"A reply can have {MOST_CHARACTERS:,} characters, with what it quotes.")
    lines = [_cleaned(line) for line in text.splitlines()]
    above, below = _around_the_quote(lines)
    if _FORWARD.search("\n".join(lines[: len(above) + 3])):
        raise Ignored("it is a forward")
    written = _before_signature(above, names) or _before_signature(below, names)
    moves = [move for line in written for move in line.split(" / ")]
    if len(moves) > MOST_LINES:
        raise Unreadable(f"A reply can have {MOST_LINES} lines.")
    return moves


def _text(raw: bytes) -> str:
    try:
        message = email.message_from_bytes(raw, policy=email.policy.default)
        part = message.get_body(("plain", "html"))
        if part is None:
            return ""
        text: str = part.get_content()
    except Exception:  # An unknown character set, or any of the parser's many errors.
        raise Unreadable("Its text could not be decoded. Send it again as UTF-8.") from None
    return _without_markup(text) if part.get_content_subtype() == "html" else text


def _without_markup(html: str) -> str:
    """As plain text would have it, with `>` before what is quoted."""
    tree = etree.HTML(html.encode(errors="replace"), etree.HTMLParser(encoding="utf-8"))
    if tree is None:
        return ""
    for quote in list(tree.iter("blockquote")):
        quote.clear(keep_tail=True)
        quote.text = ">"
    # Margins and columns are laid out with spaces, of which a small mail could ask for billions.
    etree.strip_attributes(tree, "style")
    for cell in tree.iter("table", "tr", "td", "th"):
        cell.tag = "div"
    text: str = Inscriptis(tree).get_text()
    return text


def _cleaned(line: str) -> str:
    """A long line is cut to what can name no move, since the library is slow on long ones."""
    line = " ".join(unicodedata.normalize("NFKC", line[: LONGEST_LINE * 10]).split())
    line = "".join(c for c in line if not unicodedata.category(c).startswith("C")).strip()
    return line if len(line) <= LONGEST_LINE else f"{line[:LONGEST_LINE]} [cut]"


def _around_the_quote(lines: list[str]) -> tuple[list[str], list[str]]:
    """Outlook does not mark what it quotes, so there the quote ends with our own last line."""
    above = list(takewhile(lambda line: not line.startswith(">"), lines))
    ends = [n for n, line in enumerate(lines) if STOP_WORDS in line.lower()]
    if unmarked := [n for n in ends if not lines[n].startswith(">")]:
        ours = parseaddr(settings.DEFAULT_FROM_EMAIL)[1]
        above = list(takewhile(lambda line: ours not in line, above))
        rest = lines[unmarked[-1] + 1 :]
        below = [line for line in rest if "/accounts/unsubscribe/" not in line]
    else:
        below = lines[len(above) :]
        above = _without_attribution(above) if below else above
    return above, [line for line in below if not line.startswith(">")]


def _without_attribution(above: list[str]) -> list[str]:
    """Drops "Bellpost wrote:" in any language. It is often wrapped at the address."""
    *rest, last = [line for line in above if line] or [""]
    if not last.endswith(":"):
        return above
    return rest[:-1] if rest and "<" in rest[-1] else rest


def _before_signature(lines: Sequence[str], names: Collection[str]) -> list[str]:
    text = "\n".join([line for line in lines if line][:_LINES_SEARCHED])
    newest = EmailMessage(text, list(LANGUAGES), keep_hyphen_lists=True).read().replies[0]
    written = [] if newest.headers else newest.body.splitlines()
    sign_offs = {name.casefold() for name in names}
    for place, line in enumerate(written):
        if _RULE.fullmatch(line) or (place and line.strip("-~. ").casefold() in sign_offs):
            return written[:place]
    return written
