"""Bots' moves. A bot thinks without the match's lock, then answers as a person would."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from uuid import UUID

from core.db.failures import DATABASE_FAILURES
from games.engine.bots.time_limit import answer_in_time
from games.engine.prompts import picked_options
from games.engine.sight import Sight
from games.matches.due_work import setting_aside
from games.matches.loaded import LoadedMatch
from games.matches.locked import lock_match
from games.matches.randomness import randomness
from games.models import Match, Seat
from games.models.moves import Actor
from games.registry import GAMES

logger = logging.getLogger(__name__)

SLICE_SECONDS = 0.25
"""After this long no more thinking begins, and the next account has its turn."""


def play_bots(match_id: UUID, must_give_way: Callable[[], bool] = lambda: False) -> None:
    """A bot that must give way answers with the best that it has, if anyone is there to see it."""
    slice_ends = time.monotonic() + SLICE_SECONDS
    with setting_aside(match_id):
        loaded = LoadedMatch.read(match_id)
        if loaded.match.bots_due_at and not _awaited_bot(loaded):
            # Or its account would be given this match again and again.
            Match.objects.filter(id=match_id, move_count=loaded.match.move_count).update(
                bots_due_at=None
            )
        while seat := _awaited_bot(loaded):
            picks = _think(loaded, seat, must_give_way)
            if not loaded.people and must_give_way():
                return
            with lock_match(match_id) as loaded:
                if loaded.is_paused_by_operator:
                    return
                current = loaded.seats[seat.number]
                if current.is_awaited and current.prompt_id == seat.prompt_id:
                    loaded.answer(current, picks, Actor.BOT)
            if time.monotonic() > slice_ends or must_give_way():
                return


def _awaited_bot(loaded: LoadedMatch) -> Seat | None:
    return next((seat for seat in loaded.seats if seat.bot and seat.is_awaited), None)


def _think(loaded: LoadedMatch, seat: Seat, must_give_way: Callable[[], bool]) -> Sequence[str]:
    match, prompt = loaded.match, loaded.prompts[seat.number]

    def clock() -> float:
        return math.inf if must_give_way() else time.monotonic()

    try:
        bot = GAMES[match.game].bots[seat.bot]
        random = randomness().for_bot(f"{seat.number} {match.move_count}")
        sight = Sight(loaded.rules, loaded.state, prompt, random, clock)
        picks = answer_in_time(bot, sight)
        picked_options(prompt, picks)
    except DATABASE_FAILURES:
        raise
    except Exception:
        logger.exception("The %s bot failed in match %s; playing the default", seat.bot, match.id)
        return prompt.default
    return picks
