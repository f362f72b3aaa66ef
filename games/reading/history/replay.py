"""A match step by step, from the stored snapshots. No move is played again.

A step is a move that had public events, and is known by their numbers. Moves themselves are never
counted, since a cast's private steps and a standing order's passes are moves too.
"""

from itertools import groupby

from msgspec import Struct

from accounts.models import User
from games.engine.events import Event
from games.engine.rules import View
from games.matches import history, storage
from games.matches.loaded import LoadedMatch
from games.matches.selectors import events_after
from games.matches.unreadable import UnreadableMatch

LOOK_AHEAD = 100
"""How many moves are searched for a table that can be read."""


class Step(Struct):
    """The events `first_seq` to `last_seq`, which happened together, and the table after them."""

    first_seq: int
    last_seq: int
    events: list[Event]
    view: View


def steps_after(loaded: LoadedMatch, user: User | None, after: int, limit: int) -> list[Step]:
    """Steps from the one that holds event `after + 1`. Hands are open once the match is over.

    A move whose table cannot be read gives its events to the next step.
    """
    match, own = loaded.match, loaded.seat_of(user)
    seat = own.number if own else None
    rows = history.moves_of(
        match, logged=True, after_seq=after, through_seq=match.event_count, limit=limit
    )
    # A move that only shuffled repeats the number of the one before it.
    moves = [next(same) for _, same in groupby(rows, key=lambda move: move.last_seq)]
    if not moves:
        return []
    earlier = history.latest_move(match, logged=True, through_seq=after)
    start = seen = earlier.last_seq if earlier else 0
    events = events_after(loaded, seat, start, moves[-1].last_seq - start)
    steps: list[Step] = []
    states = history.states_after(match, [move.number for move in moves])
    for move, dumped in zip(moves, states, strict=True):
        try:
            state = storage.load_state(loaded.rules, dumped, loaded.names)
        except UnreadableMatch:
            if steps or move is not moves[-1]:
                continue
            if limit >= LOOK_AHEAD:
                raise
            return steps_after(loaded, user, after, LOOK_AHEAD)[:limit]
        view = loaded.rules.view(state, seat, open_hands=match.is_revealed)
        happened = events[seen - start : move.last_seq - start]
        steps.append(Step(seen + 1, move.last_seq, happened, view))
        seen = move.last_seq
    return steps
