"""Recap, board, preview and hint of a stored match. None of them changes anything."""

from collections.abc import Sequence

from django.utils import timezone
from msgspec.structs import replace

from accounts.models import User
from core.api.errors import Conflict, Forbidden, Refusal
from core.api.rate_limits import MINUTE, Rate
from games.engine.events import Event, TurnStarted
from games.engine.explaining import board, preview, recap
from games.engine.explaining.answers import Board, Hint, Preview, Recap, RecapLine
from games.engine.explaining.wording import Reader
from games.engine.prompts import IllegalAnswer, Prompt
from games.matches import history, moves, storage
from games.matches.loaded import LoadedMatch
from games.matches.selectors import events_after
from games.models import Seat
from games.models.matches import MatchStatus
from games.models.moves import Actor
from games.reading.verdicts import verdict_of
from games.registry import GAMES

PREVIEWS = Rate(6_000, MINUTE, "previews a minute", batch=20)
HINTS = Rate(1_200, MINUTE, "hints a minute")
MOST_EVENTS = 1_000
"""How far back a recap reaches."""
_TURNS_FOR_SPECTATORS = 2
_MOVES_SEARCHED = 200


def recap_of(loaded: LoadedMatch, seat: Seat | None, after: int | None = None) -> Recap:
    """By default from the player's last move, or for a spectator from the turn before this one."""
    count = loaded.match.event_count
    if loaded.match.snapshot is None:
        return Recap([], [], 0)
    if after is None:
        after = before_last_move(loaded, seat) if seat else _before_last_turn(loaded)
    after = min(count, max(after, count - MOST_EVENTS))
    reader = _reader(loaded, seat)
    events = events_after(loaded, reader.seat, after, count - after)
    if (view := loaded.view(reader.seat)) is None:
        return Recap(_sentences(events[-1:]), [], after)
    told = recap.recap(GAMES[loaded.match.game].explainer, events, view, reader, after)
    return replace(told, lines=_with_verdict(loaded, told.lines))


def story_of(loaded: LoadedMatch, seat: Seat | None, events: Sequence[Event]) -> list[RecapLine]:
    """A line for each thing among the events, oldest first, as for a log."""
    if not events:
        return []
    reader = _reader(loaded, seat)
    if (view := loaded.view(reader.seat)) is None:
        return _sentences(events)
    lines = recap.story(GAMES[loaded.match.game].explainer, events, view, reader)
    return _with_verdict(loaded, lines)


def _with_verdict(loaded: LoadedMatch, lines: Sequence[RecapLine]) -> list[RecapLine]:
    """To the rules, a match that its tournament stopped was only abandoned."""
    match, verdict = loaded.match, verdict_of(loaded)
    if verdict is None or match.status != MatchStatus.ABANDONED:
        return list(lines)
    return [
        replace(line, text=verdict.text) if match.event_count in line.seqs else line
        for line in lines
    ]


def _sentences(events: Sequence[Event]) -> list[RecapLine]:
    """For a match with no readable state. Its last event says how it ended."""
    return [RecapLine(event.text, [event.seq]) for event in events]


def board_of(loaded: LoadedMatch, seat: Seat | None) -> Board:
    if loaded.match.snapshot is None:
        raise Conflict("match_not_started", "The match has not started, so it has no board.")
    explainer, number = GAMES[loaded.match.game].explainer, seat.number if seat else None
    prompt = loaded.prompts.get(seat.number) if seat and seat.awaits_person else None
    return board.board(explainer, loaded.rules, loaded.state, number, prompt)


def preview_of(loaded: LoadedMatch, user: User, prompt_id: str, picks: Sequence[str]) -> Preview:
    """It refuses as a move would, but an answered prompt is stale whatever its answer was."""
    PREVIEWS.count(str(user.pk))
    seat = loaded.own_seat(user)
    if prompt_id != seat.prompt_id:
        moves.check_prompt_is_own(seat, prompt_id)
        raise moves.why_stale(loaded, seat)
    explainer, prompt = GAMES[loaded.match.game].explainer, _open_prompt(loaded, seat)
    try:
        return preview.preview(explainer, loaded.rules, loaded.state, prompt, picks)
    except IllegalAnswer as error:
        raise Refusal.of_field("picks", error.code, str(error)) from None


def allows_hints(loaded: LoadedMatch) -> bool:
    """Where one person plays only bots, or the table was opened with hints. Never if rated."""
    alone = sum(not seat.bot or seat.user_id is not None for seat in loaded.seats) == 1
    return not loaded.match.rated and (alone or loaded.match.hints)


def hint_of(loaded: LoadedMatch, user: User) -> Hint:
    HINTS.count(str(user.pk))
    seat, game = loaded.own_seat(user), GAMES[loaded.match.game]
    if not allows_hints(loaded):
        detail = "Hints are given against bots, and at tables that were opened with hints."
        raise Forbidden("hints_not_allowed", detail)
    prompt = _open_prompt(loaded, seat)
    return preview.hint(
        game.explainer, loaded.rules, loaded.state, prompt, game.hinting_bot, seat.prompt_id
    )


def _reader(loaded: LoadedMatch, seat: Seat | None) -> Reader:
    return Reader(seat.number if seat else None, loaded.names)


def _open_prompt(loaded: LoadedMatch, seat: Seat) -> Prompt:
    if not seat.awaits_person or loaded.match.is_paused_by_operator(timezone.now()):
        raise moves.why_stale(loaded, seat)
    return loaded.prompts[seat.number]


def before_last_move(loaded: LoadedMatch, seat: Seat) -> int:
    """The move's own events are included, since they are what came of it.

    A private step has none, and does not count. Nor does a move by an order or a timeout.
    """
    last = history.latest_move(loaded.match, logged=True, seat=seat.number, actor=Actor.PLAYER)
    if last is None or last.log is None:
        return 0
    return last.last_seq - len(storage.unpack_log(loaded.match.game, last.log).events)


def _before_last_turn(loaded: LoadedMatch) -> int:
    seq, turns = 0, 0
    for move in history.moves_of(
        loaded.match, logged=True, newest_first=True, limit=_MOVES_SEARCHED
    ):
        assert move.log is not None
        seq = move.last_seq
        for event in reversed(storage.unpack_log(loaded.match.game, move.log).events):
            seq -= 1
            turns += isinstance(event, TurnStarted)
            if turns == _TURNS_FOR_SPECTATORS:
                return seq
    return seq
