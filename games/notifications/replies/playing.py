"""Playing a reply's lines in order, for as long as all goes as their writer could foresee."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from games.engine.events import Event
from games.engine.explaining.rehearsal import Rehearsal
from games.engine.prompts import Option
from games.matches.loaded import LoadedMatch
from games.matches.moves import make_move
from games.matches.selectors import events_after
from games.models import Seat
from games.notifications.replies.reading import Situation, Unclear, next_answer
from games.reading.explanations import board_of
from games.registry import GAMES


@dataclass
class Report:
    played: list[str] = field(default_factory=list)
    stopped: str = ""
    """Why not all was played, in a sentence."""
    unplayed: Sequence[str] = ()


def play_lines(loaded: LoadedMatch, seat: Seat, lines: Sequence[str]) -> Report:
    """The caller holds the match's lock, and has checked that the seat's prompt can be answered."""
    user, mailed, turn = seat.user, loaded.prompts[seat.number], loaded.state.turn
    assert user is not None
    report, turn_kinds = Report(unplayed=lines), GAMES[loaded.match.game].explainer.turn_kinds
    while report.unplayed and not report.stopped:
        names = {piece.name for zone in board_of(loaded, seat).zones for piece in zone.pieces}
        prompt, after = loaded.prompts[seat.number], partial(_options_after, loaded, seat)
        try:
            answer = next_answer(
                report.unplayed, Situation(mailed, prompt, turn_kinds, names, after)
            )
        except Unclear as doubt:
            report.stopped = str(doubt)
            break
        foreseen, count = _rehearse(loaded, seat, answer.picks).events, loaded.match.event_count
        loaded = make_move(user, loaded.match.id, seat.prompt_id, answer.picks)
        seat = loaded.seats[seat.number]
        report.played.append(answer.text)
        report.unplayed = answer.lines_left
        if report.unplayed:
            report.stopped = _interruption(loaded, seat, turn, foreseen, count)
    return report


def _interruption(
    loaded: LoadedMatch, seat: Seat, turn: int, foreseen: Sequence[Event], after: int
) -> str:
    """A preview leaves out all that is hidden, random or another's choice. Any such thing stops."""
    if loaded.match.is_over:
        return "The match ended there."
    if loaded.state.turn != turn:
        return "The turn ended there."
    if not seat.awaits_person:
        return "It was no longer your move, and lines are not kept for later."
    happened = events_after(loaded, seat.number, after, loaded.match.event_count - after)
    if _bare(happened) != _bare(foreseen[: len(happened)]):
        return "Then something happened that you could not foresee, so look before you go on."
    return ""


def _bare(events: Sequence[Event]) -> bytes:
    return msgspec.json.encode([replace(event, seq=0, at=None, text="") for event in events])


def _rehearse(loaded: LoadedMatch, seat: Seat, picks: Sequence[str]) -> Rehearsal:
    explainer, prompt = GAMES[loaded.match.game].explainer, loaded.prompts[seat.number]
    return Rehearsal(explainer, loaded.rules, loaded.state, prompt, picks, Random(0))


def _options_after(loaded: LoadedMatch, seat: Seat, picks: Sequence[str]) -> list[Option]:
    prompts = loaded.rules.prompts(_rehearse(loaded, seat, picks).state)
    return [option for prompt in prompts if prompt.seat == seat.number for option in prompt.options]
