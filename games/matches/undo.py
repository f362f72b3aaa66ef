"""Taking back one's own moves, for as long as they have concerned nobody else."""

from collections.abc import Sequence

from games.engine.events import MoveTakenBack
from games.engine.limits import MOVES_PER_TURN
from games.matches import history, storage
from games.matches.locked import LockedMatch
from games.models import Seat
from games.models.moves import Actor

MOST_UNDOS = 20


def answer_revocably(locked: LockedMatch, seat: Seat, picks: Sequence[str]) -> None:
    """Play the player's answer, and record the undo point if it can be undone."""
    match, state, prompt = locked.match, locked.state, locked.prompts[seat.number]
    points, count = seat.undo_points, match.move_count
    here = [count, match.event_count, seat.prompt_digest]
    turn, draws, alone = state.turn, state.dice.counter, len(locked.prompts) == 1
    locked.answer(seat, picks, Actor.PLAYER)
    log = locked.last_log
    if (
        alone
        and list(locked.prompts) == [seat.number]
        and match.move_count == count + 1  # Any more moves were orders' answers.
        and (state.turn, state.dice.counter) == (turn, draws)
        and not (log.informed or log.awards)
        and state.moves[seat.number] < MOVES_PER_TURN
    ):
        # A move made in steps goes back as a whole, and one that was dropped has gone back already.
        if prompt.cancel is None:
            points = [*points, here][-MOST_UNDOS:]
        elif points and points[-1][1:] == [match.event_count, seat.prompt_digest]:
            points = points[:-1]
        seat.undo_points = points


def take_back(locked: LockedMatch, seat: Seat) -> None:
    """The clock runs on, and both the move and its undoing count towards the turn's limit."""
    match, spent = locked.match, locked.state.moves
    *earlier, (number, last_seq, _) = seat.undo_points
    [dumped] = history.states_after(match, [number])
    state = storage.load_state(locked.rules, dumped, locked.names)
    state.moves = spent
    spent[seat.number] += 1
    # Nobody saw a move that had no events, so nobody is told that it was taken back.
    seen = match.event_count > last_seq
    event = MoveTakenBack(seat.number, last_seq + 1, match.event_count) if seen else None
    locked.go_back(seat, state, event)
    seat.undo_points = earlier if spent[seat.number] < MOVES_PER_TURN else []
