"""Sentences that more than one kind of notification uses."""

from accounts.delivery.mail_preferences import zone_of
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.engine.events import MatchEnded, moment
from games.engine.explaining.answers import Recap
from games.engine.explaining.board_text import board_text, public_lines
from games.matches.chat import messages_for
from games.matches.selectors import events_after
from games.notifications.context import MatchContext
from games.reading.explanations import before_last_move, board_of, recap_of, story_of

LINES_MAILED = 40
LINES_POSTED = 12
LINES_PUSHED = 3
MESSAGES_TOLD = 10


def deadline(context: MatchContext) -> str:
    """In the reader's own time zone."""
    user, due_at = context.seat.user, context.seat.deadline
    assert user is not None
    assert due_at is not None
    local = due_at.astimezone(zone_of(user))
    return f"{local:%A} {local.day} {local:%B, %H:%M %Z}"


def public_deadline(context: MatchContext) -> list[str]:
    seat = context.seat
    assert seat.user is not None
    return [f"{seat.user.username} has until {moment(seat.deadline)}."] if seat.deadline else []


def question(context: MatchContext) -> str:
    """Private: a prompt may name a card in hand."""
    return f"{context.prompt.text}\nYou have until {deadline(context)}."


def invitation(context: MatchContext) -> str:
    return f"{context.summary.seats[0].name} invites {context.seat.name} to play {context.game}."


def ending(context: MatchContext) -> str:
    if (result := context.summary.result) is None:
        return _closing(context)
    if verdict := context.summary.verdict:
        return verdict.text
    return MatchEnded(result.winner, result.reason).sentence(context.loaded.names)


def _closing(context: MatchContext) -> str:
    """The cause is kept with the result's deliveries, where a digest finds it too."""
    results = Delivery.objects.filter(
        user=context.seat.user, match_id=context.loaded.match.id, topic=Topic.ENDED
    )
    match results.values_list("facts", flat=True).first():
        case {"kind": "declined", "seat": int(seat)}:
            return f"{context.loaded.names[seat]} declined the invitation, so the table closed."
        case {"kind": "left", "seat": 0}:
            return f"{context.loaded.names[0]} closed the table before the match began."
        case {"kind": "left", "seat": int(seat)}:
            return f"{context.loaded.names[seat]} left, so the table closed."
        case {"kind": "expired"}:
            return "The table did not fill in time, so it closed."
        case {"kind": "operator"}:
            return "An operator closed the table before the match began."
    return "The table closed before the match began."


def recap(context: MatchContext) -> list[str]:
    lines = _recap_lines(recap_of(context.loaded, context.seat), LINES_MAILED)
    return ["\n".join(["Since your last move:", *(f"- {line}" for line in lines)])] if lines else []


def public_recap(context: MatchContext) -> list[str]:
    """Of the same events, as a spectator is told them."""
    after = before_last_move(context.loaded, context.seat)
    return _recap_lines(recap_of(context.loaded, None, after), LINES_POSTED)


def public_gist(context: MatchContext) -> list[str]:
    """What matters most, or in a window what has just happened, as a spectator is told it."""
    loaded = context.loaded
    after, count = before_last_move(loaded, context.seat), loaded.match.event_count
    if not context.is_window:
        return [line.text for line in recap_of(loaded, None, after).lines[:LINES_PUSHED]]
    events = events_after(loaded, None, max(after, count - LINES_MAILED), LINES_MAILED)
    return [line.text for line in story_of(loaded, None, events)[-1:]]


def _recap_lines(told: Recap, most: int) -> list[str]:
    """With nothing to unfold, the smaller things follow the rest."""
    lines = [line.text for line in (told.lines[:-1] + told.more if told.more else told.lines)]
    return lines[:most] + [f"(and {len(lines) - most} more)"] * (len(lines) > most)


def board(context: MatchContext) -> str:
    """Private: it has the player's hand."""
    return board_text(board_of(context.loaded, context.seat)).rstrip()


def public_board(context: MatchContext) -> list[str]:
    return public_lines(board_of(context.loaded, None))


def unseen_chat(context: MatchContext) -> list[str]:
    """Each message is one quoted line, so that it cannot pass for the server's own words."""
    seat = context.seat
    assert seat.user is not None
    heard = messages_for(seat.user, context.loaded).exclude(author=seat.user)
    latest = heard.filter(after_seq__gte=seat.seen_seq).reverse()[:MESSAGES_TOLD]
    lines = [f"> {said.author.username}: {' '.join(said.text.split())}" for said in latest]
    return ["\n".join(["Said at the table:", *reversed(lines)])] if lines else []
