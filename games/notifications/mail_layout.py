"""A mail's parts, laid out as plain text and as HTML."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path
from uuid import uuid4

from django.template import Context, Engine, Template

from accounts.delivery.messages import STOP_WORDS, Mail, RichBody
from accounts.users.addresses import verified_address
from games.engine.explaining.answers import Board
from games.notifications.context import MatchContext
from games.notifications.mail_parts import Choices, Part, Position, Question
from games.notifications.replies.tokens import reply_address

PICTURE_COLUMNS = 2
"""With more, the picture's words are too small to read on a phone."""


def lay_out(headline: str, parts: Sequence[Part], context: MatchContext) -> Mail:
    # Gmail and Outlook start a thread for each subject. One subject for the whole match would hide
    # a deadline in the inbox list, and break filters on the subjects that release 1.0.0 sent.
    subject = f"{headline}: {context.name}"
    text = "\n\n".join([subject, *map(str, parts), context.link])
    reply_to, seat = "", context.seat
    if seat.user and any(isinstance(part, Choices) for part in parts):
        reply_to = reply_address(context.loaded, seat, verified_address(seat.user) or "")
    return Mail(subject, text, partial(_rich_body, headline, parts, context), reply_to)


def picture_of(board: Board) -> bytes:
    # Imported here, so that a worker loads Pillow only once it has a board to draw.
    from games.engine.explaining.board_picture import board_picture

    return board_picture(board, PICTURE_COLUMNS)


def _rich_body(
    headline: str, parts: Sequence[Part], context: MatchContext, unsubscribe: str
) -> RichBody:
    # Programs that show a thread as one page mix up pictures that share an id.
    picture_id = f"{uuid4().hex}@bellpost"
    values = {
        "headline": headline,
        "name": context.name,
        "link": context.link,
        "parts": [(type(part).__name__, part) for part in parts],
        "question": next((part for part in parts if isinstance(part, Question)), None),
        "picture_id": picture_id,
        "stop_words": STOP_WORDS,
        "unsubscribe": unsubscribe,
    }
    position = next((part for part in parts if isinstance(part, Position)), None)
    picture = picture_of(position.board) if position else None
    return RichBody(_template().render(Context(values)), picture, picture_id)


@cache
def _template() -> Template:
    """The site's own engine would load every app's tag libraries into the worker."""
    return Engine(dirs=[str(Path(__file__).parent)]).get_template("mail.html")
