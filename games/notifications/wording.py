"""Sentences that more than one kind of notification uses."""

from collections.abc import Sequence

from django.conf import settings

from accounts.delivery.mail_preferences import zone_of
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.engine.events import MatchEnded, moment
from games.engine.explaining.answers import Board, Recap, RecapLine
from games.matches.chat import messages_for
from games.matches.selectors import events_after
from games.notifications.context import MatchContext
from games.notifications.mail_parts import (
    Cards,
    CardText,
    Choices,
    Listing,
    Part,
    Position,
    Question,
)
from games.notifications.replies.reading import CANCEL, NONE, OPTIONS_LISTED
from games.reading.explanations import before_last_move, board_of, recap_of, story_of

LINES_MAILED = 40
LINES_POSTED = 12
LINES_PUSHED = 3
MESSAGES_TOLD = 10
CARDS_DESCRIBED = 40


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


def question(context: MatchContext) -> Question:
    """Private: a prompt may name a card in hand."""
    return Question(context.prompt.text, deadline(context))


def table(context: MatchContext) -> list[Part]:
    """Private: all that a player needs to answer the question."""
    position = board(context)
    return [position, *_cards(context, position.board), *_choices(context)]


def _cards(context: MatchContext, seen: Board) -> list[Part]:
    """Those in the player's hand, and those that the question or its options name."""
    prompt, rules = context.loaded.prompts[context.seat.number], context.loaded.rules
    asked = "\n".join([prompt.text, *(option.label for option in prompt.options)])
    pieces = [piece for zone in seen.zones if zone.kind != "pile" for piece in zone.pieces]
    keys = [piece.key for piece in pieces if piece.ref.startswith("hand:")]
    keys += [option.key for option in prompt.options]
    keys += [piece.key for piece in pieces if piece.name in asked]
    cards = [rules.cards[key] for key in dict.fromkeys(keys) if key and key in rules.cards]
    texts = [
        CardText(
            card.name,
            rules.language.summary(card),
            " / ".join(rules.language.text(card, rules.cards).splitlines()),
        )
        for card in cards[:CARDS_DESCRIBED]
    ]
    return [Cards(texts)] if texts else []


def _choices(context: MatchContext) -> list[Part]:
    """Only where the server takes replies."""
    if not settings.REPLY_ADDRESS:
        return []
    prompt = context.prompt
    how = ["To move by mail, reply with your moves, one a line, by number or by label."]
    if prompt.max > 1:
        span = prompt.max if prompt.min == prompt.max else f"up to {prompt.max}"
        span = f"{prompt.min} to {prompt.max}" if 0 < prompt.min < prompt.max else span
        how = [f"To move by mail, reply with {span} of these, by number or by label."]
        how.append("Put commas between them.")
    if any(option.max_times > 1 for option in prompt.options) and prompt.max > 1:
        how.append("Name one again to pick it again.")
    if prompt.min == 0:
        how.append(f'Write "{NONE}" to pick none.')
    if prompt.cancel:
        how.append(f'Write "{CANCEL}" to go back.')
    if (unlisted := len(prompt.options) - OPTIONS_LISTED) > 0:
        how.append(f"{unlisted} more are not listed.")
    return [Choices(" ".join(how), [option.label for option in prompt.options[:OPTIONS_LISTED]])]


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


def recap(context: MatchContext, after: int | None = None) -> list[Part]:
    lines = _recap_lines(recap_of(context.loaded, context.seat, after), LINES_MAILED)
    heading = "Since your last move" if after is None else "What happened"
    return [Listing(heading, lines)] if lines else []


def public_recap(delivery: Delivery, context: MatchContext) -> list[str]:
    """Of the same events, as a spectator is told them, unless the channel has had each already."""
    assert delivery.webhook is not None
    if Topic.EVENTS in delivery.webhook.topics:
        return []
    after = before_last_move(context.loaded, context.seat)
    return _recap_lines(recap_of(context.loaded, None, after), LINES_POSTED)


def public_gist(context: MatchContext) -> list[str]:
    """What matters most, or in a window what has just happened, as a spectator is told it."""
    loaded = context.loaded
    after, count = before_last_move(loaded, context.seat), loaded.match.event_count
    if not context.is_window:
        return _in_order_of_play(_weightiest_first(recap_of(loaded, None, after))[:LINES_PUSHED])
    events = events_after(loaded, None, max(after, count - LINES_MAILED), LINES_MAILED)
    return [line.text for line in story_of(loaded, None, events)[-1:]]


def short_recap(context: MatchContext) -> list[str]:
    """With the smaller things only counted."""
    told = recap_of(context.loaded, context.seat)
    if not told.more:
        return _in_order_of_play(told.lines)
    return [*_in_order_of_play(told.lines[:-1]), told.lines[-1].text]


def _recap_lines(told: Recap, most: int) -> list[str]:
    """If there are too many, the lightest are left out."""
    lines = _weightiest_first(told)
    return at_most(_in_order_of_play(lines[:most]) + [line.text for line in lines[most:]], most)


def _weightiest_first(told: Recap) -> list[RecapLine]:
    lines = told.lines[:-1] + told.more if told.more else told.lines
    return sorted(lines, key=lambda line: -line.weight)


def _in_order_of_play(lines: Sequence[RecapLine]) -> list[str]:
    return [line.text for line in sorted(lines, key=lambda line: line.seqs)]


def at_most(lines: Sequence[str], most: int) -> list[str]:
    return [*lines[:most], *[f"(and {len(lines) - most} more)"] * (len(lines) > most)]


def board(context: MatchContext) -> Position:
    """Private: it has the player's hand."""
    return Position(board_of(context.loaded, context.seat))


def unseen_chat(context: MatchContext, after: int | None = None) -> list[Part]:
    """Each message is one quoted line, so that it cannot pass for the server's own words."""
    seat = context.seat
    assert seat.user is not None
    heard = messages_for(seat.user, context.loaded).exclude(author=seat.user)
    since = seat.seen_seq if after is None else after
    latest = heard.filter(after_seq__gte=since).reverse()[:MESSAGES_TOLD]
    lines = [f"{said.author.username}: {' '.join(said.text.split())}" for said in latest]
    return [Listing("Said at the table", lines[::-1], ">")] if lines else []
