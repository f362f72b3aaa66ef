"""What each seat saw, was asked and picked in a match that is over. See docs/ai.md."""

import logging
from collections.abc import Iterator
from itertools import islice
from typing import Any, Literal

from msgspec import Struct

from games.ai.replies import prompt_fields
from games.engine.prompts import picked_options
from games.engine.rules import View
from games.matches import history, storage
from games.matches.archives import PastMove
from games.matches.loaded import LoadedMatch
from games.models import Match
from games.models.moves import Actor
from games.reading.history.exports import check_exportable

logger = logging.getLogger(__name__)

Decider = Literal["player", "bot", "timeout"]


class Decision(Struct):
    """The picks and the table before them were stored. The view and the prompt are worked out
    from that table by today's rules, and are null where those no longer fit it."""

    move: int
    seat: int
    by: Decider
    view: View | None
    prompt: dict[str, Any] | None
    picks: list[str]


def decisions_after(loaded: LoadedMatch, after: int, limit: int) -> tuple[list[Decision], bool]:
    """Those after that move, and whether there are more."""
    check_exportable(loaded)
    found = list(islice(_answers(loaded.match, after, limit + 1), limit + 1))
    tables = history.states_after(loaded.match, [move.number - 1 for move in found[:limit]])
    decisions = [_decision(loaded, *pair) for pair in zip(found[:limit], tables, strict=True)]
    return decisions, len(found) > limit


def _answers(match: Match, after: int, at_once: int) -> Iterator[PastMove]:
    """The later moves that answered a prompt. They are read only as they are needed."""
    while moves := history.moves_of(match, after_number=after, limit=at_once):
        yield from (move for move in moves if move.picks is not None and move.actor != Actor.UNDO)
        after = moves[-1].number


def _decision(loaded: LoadedMatch, move: PastMove, before: bytes | None) -> Decision:
    assert move.seat is not None
    rules = loaded.rules
    decision = Decision(
        move.number, move.seat, _decider(loaded, move), None, None, move.picks or []
    )
    try:
        state = storage.load_state(rules, before, loaded.names)
        decision.view = rules.view(state, move.seat)
        [prompt] = [prompt for prompt in rules.prompts(state) if prompt.seat == move.seat]
        picked_options(prompt, decision.picks)
        decision.prompt = prompt_fields(prompt, move.prompt_serial or 0)
    except Exception as error:
        logger.info("Move %s of match %s no longer fits: %r", move.number, loaded.match.id, error)
    return decision


def _decider(loaded: LoadedMatch, move: PastMove) -> Decider:
    """A standing order answers as its seat does, since a player's orders stay their own secret."""
    if move.actor == Actor.TIMEOUT:
        return "timeout"
    seat = loaded.seats[move.seat or 0]
    is_bots = move.actor == Actor.ORDER and seat.bot and not seat.user_id
    return "bot" if move.actor == Actor.BOT or is_bots else "player"
