"""Bots' moves. A bot thinks without the match's lock, then answers as a person would."""

import logging
import time
from collections.abc import Sequence
from random import Random
from uuid import UUID

from config.api.waking import wake
from games.bots.sight import Sight
from games.engine.prompts import picked_options
from games.models import Seat
from games.models.moves import Actor
from games.registry import GAMES
from games.running.sitting import Sitting
from games.services.due_work import setting_aside
from games.services.table import locked_table

logger = logging.getLogger(__name__)

STINT_SECONDS = 1
"""After this long, a match goes to the back of the queue so that others get their turn."""


def play_bots(match_id: UUID) -> None:
    stint_ends = time.monotonic() + STINT_SECONDS
    with setting_aside(match_id):
        sitting = Sitting.read(match_id)
        while seat := next((s for s in sitting.seats if s.bot and s.is_awaited), None):
            if time.monotonic() > stint_ends:
                wake("games.tasks.play_bots", str(match_id))
                return
            picks = _think(sitting, seat)
            with locked_table(match_id) as sitting:
                if sitting.is_held:
                    return
                current = sitting.seats[seat.number]
                if current.is_awaited and current.prompt_id == seat.prompt_id:
                    sitting.answer(current, picks, Actor.BOT)


def _think(sitting: Sitting, seat: Seat) -> Sequence[str]:
    match, prompt = sitting.match, sitting.prompts[seat.number]
    try:
        bot = GAMES[match.game].bots[seat.bot]
        picks = bot(Sight(sitting.rules, sitting.state, prompt, Random()))
        picked_options(prompt, picks)
    except Exception:
        logger.exception("The %s bot failed in match %s; playing the default", seat.bot, match.id)
        return prompt.default
    return picks
