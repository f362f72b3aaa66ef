"""Playing a reply's lines in order, for as long as all goes as their writer could foresee."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

import msgspec
from msgspec.structs import replace

from games.engine.events import Event
from games.engine.explaining.rehearsal import Rehearsal
from games.engine.prompts import Option, Prompt
from games.matches.loaded import LoadedMatch
from games.matches.moves import make_move
from games.matches.selectors import events_after
from games.models import Seat
from games.notifications.replies.courtesies import without_courtesies
from games.notifications.replies.reading import Answer, Unclear, ends_turn, next_answer
from games.notifications.replies.situation import Situation
from games.notifications.replies.words import plain
from games.reading.explanations import board_of
from games.registry import GAMES

NO_MOVE = "No move was found in it. Write your moves above the quoted mail."


@dataclass
class Receipt:
    played: list[str] = field(default_factory=list)
    stopped: str = ""
    """Why not all was played, in a sentence."""
    unplayed: Sequence[str] = ()


def play_lines(loaded: LoadedMatch, seat: Seat, lines: Sequence[str]) -> Receipt:
    """The caller holds the match's lock, and has checked that the seat's prompt can be answered."""
    user, mailed, turn = seat.user, loaded.prompts[seat.number], loaded.state.turn
    assert user is not None
    is_own_turn = loaded.state.active == seat.number
    names = [piece.name for piece in _situation(loaded, seat, mailed).pieces]
    lines = without_courtesies(lines, names + [o.label for o in mailed.options], loaded.names)
    receipt = Receipt(stopped="" if lines else NO_MOVE, unplayed=lines)
    while receipt.unplayed and not receipt.stopped:
        try:
            answer = _answer(receipt.unplayed, _situation(loaded, seat, mailed), is_own_turn)
        except Unclear as doubt:
            receipt.stopped = str(doubt)
            break
        foreseen, count = _rehearse(loaded, seat, answer.picks).events, loaded.match.event_count
        loaded = make_move(user, loaded.match.id, seat.prompt_id, answer.picks)
        seat = loaded.seats[seat.number]
        receipt.played.append(answer.text)
        receipt.unplayed = answer.lines_left
        has_ended = loaded.match.is_over or (is_own_turn and loaded.state.turn != turn)
        if has_ended and all(ends_turn(line, mailed) for line in receipt.unplayed):
            receipt.unplayed = ()
        if receipt.unplayed:
            receipt.stopped = _interruption(loaded, seat, turn, foreseen, count)
    return receipt


def _situation(loaded: LoadedMatch, seat: Seat, mailed: Prompt) -> Situation:
    return Situation(
        mailed,
        loaded.prompts[seat.number],
        GAMES[loaded.match.game].explainer.turn_kinds,
        [piece for zone in board_of(loaded, seat).zones for piece in zone.pieces],
        [other.name for other in loaded.seats if other.number != seat.number],
        partial(_options_after, loaded, seat),
    )


def _answer(lines: Sequence[str], situation: Situation, is_own_turn: bool) -> Answer:
    """Ending one's turn passes its windows, and the line stays for the question after them.

    A window whose default is no plain pass, such as a chance to save a unit, is always asked.
    """
    passing = [option for option in situation.prompt.options if plain(option.label) == "pass"]
    if (
        passing
        and situation.prompt.window
        and is_own_turn
        and ends_turn(lines[0], situation.mailed)
    ):
        return Answer([passing[0].id], passing[0].label, list(lines))
    return next_answer(lines, situation)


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
