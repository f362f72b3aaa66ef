"""What has happened at a table, as lines for one reader: the story, their own notices, and chat."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from games.engine.events import Event, TurnStarted
from games.engine.explaining.answers import CHORE, CONCERNS_YOU, MAJOR, Recap, RecapLine
from games.engine.orders.windows import PassWithNoAnswer
from games.matches.loaded import LoadedMatch
from games.matches.selectors import events_after
from games.models import Message, Seat
from games.models.notices import NoticeKind
from games.reading.explanations import story_of
from games.reading.notices import notices_after

LOG_EVENTS = 100
_VOTES = (NoticeKind.DRAW_OFFERED, NoticeKind.PAUSE_ASKED)
"""The page shows these by name, with their buttons, for as long as they stand."""


@dataclass(frozen=True)
class LogLine:
    """`kind` is `major`, `plain`, `minor`, `turn`, `notice` or `chat`. It ends at event `seq`."""

    seq: int
    kind: str
    text: str
    refs: Sequence[str] = ()
    picture: str = ""
    """The key of the card that it is most about."""
    weight: int = CONCERNS_YOU

    @staticmethod
    def of(line: RecapLine) -> "LogLine":
        kind = "major" if line.weight >= MAJOR else "minor" if line.weight == CHORE else "plain"
        named = [card for card in line.cards if card.name in line.text]
        is_on_table = any(not ref.startswith("seat:") for ref in line.refs)
        # A turn's line ends with what was played, and any other begins with its cause.
        pick = max if line.text.startswith("Round") else min
        chief = pick(named, key=lambda card: line.text.find(card.name), default=None)
        picture = chief.key if chief and is_on_table else ""
        return LogLine(max(line.seqs, default=0), kind, line.text, line.refs, picture, line.weight)


def story_lines(loaded: LoadedMatch, own: Seat | None, events: Sequence[Event]) -> list[LogLine]:
    """Oldest first. A line that opens a turn is its heading."""
    turns = {event.seq for event in events if isinstance(event, TurnStarted)}
    return [
        replace(LogLine.of(line), kind="turn") if turns & {*line.seqs} else LogLine.of(line)
        for line in story_of(loaded, own, events)
    ]


def notice_lines(own: Seat | None) -> list[LogLine]:
    """What the seat's orders and clock did lately."""
    if not own or not own.notice_count:
        return []
    return [
        LogLine(notice.after_event, "notice", notice.text)
        for notice in notices_after(own, max(0, own.notice_count - LOG_EVENTS), LOG_EVENTS)
        # Passing with nothing to play happens after most spells, and is no news.
        if notice.order != PassWithNoAnswer.tag() and notice.kind not in _VOTES
    ]


def latest_lines(loaded: LoadedMatch, own: Seat | None, notices: list[LogLine]) -> list[LogLine]:
    count = loaded.match.event_count
    after = max(0, count - LOG_EVENTS)
    events = events_after(loaded, own.number if own else None, after, count - after)
    lines = story_lines(loaded, own, events)
    for notice in notices:
        if notice.seq >= after:
            later = (place for place, line in enumerate(lines) if line.seq > notice.seq)
            lines.insert(next(later, len(lines)), notice)
    return lines


def recap_context(recap: Recap, asides: Sequence[LogLine] = ()) -> dict[str, list[LogLine]]:
    """In the order in which things happened."""
    lines = sorted(recap.lines[:-1] if recap.more else recap.lines, key=lambda line: line.seqs)
    told = [LogLine.of(line) for line in lines]
    return {"news": [*told, *asides], "more_news": [LogLine.of(line) for line in recap.more]}


def asides(
    notices: Sequence[LogLine], chat: Sequence[Message], own: Seat, after: int
) -> list[LogLine]:
    """The notices and the others' messages since event `after`."""
    said = [
        LogLine(message.after_seq, "chat", f"{message.author.username} says: {message.text}")
        for message in chat
        if message.author_id != own.user_id
    ]
    once = {notice.text: notice for notice in notices}.values()
    return [line for line in (*once, *said) if line.seq > after or not after]
