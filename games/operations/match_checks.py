"""Finding out whether this release can carry on with every live match. It writes nothing."""

from collections.abc import Iterator
from itertools import groupby, islice

import msgspec

from core.db.failures import DATABASE_FAILURES
from decks.language.base import DeckList
from games.engine.log import Log
from games.engine.prompts import Prompt
from games.matches import order_storage, storage
from games.matches.loaded import LoadedMatch
from games.matches.unreadable import UnreadableMatch
from games.models import Match, Seat
from games.models.matches import LIVE, MatchStatus
from games.reading.projection import project
from games.registry import GAMES

MATCHES_AT_ONCE = 200


class Incompatibility(Exception):
    """The match can be read, but this release makes something else of it."""


def live_matches() -> Iterator[LoadedMatch]:
    """A release at a time, so that each one's cards are read once."""
    live = Match.objects.filter(status__in=LIVE).order_by("release_id")
    ids = live.values_list("id", flat=True).iterator(MATCHES_AT_ONCE)
    while batch := list(islice(ids, MATCHES_AT_ONCE)):
        # One statement, so that a match and its seats are from the same move.
        rows = Seat.objects.filter(match_id__in=batch).order_by("match_id", "number")
        joined = rows.select_related("match", "user__orders")
        for _, same in groupby(joined, key=lambda seat: seat.match_id):
            seats = list(same)
            yield LoadedMatch(seats[0].match, seats)


def fault_in(loaded: LoadedMatch) -> str | None:
    try:
        _check(loaded)
    except DATABASE_FAILURES:
        raise
    except Exception as error:
        cause = error.__cause__ if isinstance(error, UnreadableMatch) else error
        return " ".join(f"{type(cause).__name__}: {cause}".split())
    return None


def _check(loaded: LoadedMatch) -> None:
    match, rules = loaded.match, loaded.rules
    for seat in loaded.seats:
        order_storage.runner_of(seat, match.game)
        if seat.bot and seat.bot not in GAMES[match.game].bots:
            raise Incompatibility(f"There is no bot {seat.bot!r}.")
        if seat.deck is not None:
            msgspec.convert(seat.deck, DeckList)
    if match.status == MatchStatus.ACTIVE:
        _check_who_is_asked(loaded)
        for prompt in loaded.prompts.values():
            _try_move(loaded, prompt)
        if rules.step_due(loaded.state):
            _try_move(loaded, None)
    for viewer in (None, *(seat.user for seat in loaded.seats if seat.user)):
        msgspec.json.encode(project(loaded, viewer))


def _check_who_is_asked(loaded: LoadedMatch) -> None:
    asked = sorted(loaded.prompts)
    awaited = [seat.number for seat in loaded.seats if seat.is_awaited]
    if asked != awaited:
        raise Incompatibility(
            f"The match waits for the seats {awaited}, but the rules ask {asked}."
        )
    if not asked and not loaded.rules.step_due(loaded.state):
        raise Incompatibility("Nobody is asked anything, and no step is due.")


def _try_move(loaded: LoadedMatch, prompt: Prompt | None) -> None:
    """The prompt's default, or else the game's step, as far as storing it and reading it back."""
    rules, state, log = loaded.rules, loaded.state.clone(), Log()
    if prompt:
        rules.apply(state, prompt, prompt.default, log)
    else:
        rules.step(state, log)
    names = loaded.names
    rules.prompts(storage.load_state(rules, rules.dump(state), names))
    for event in log.events:
        event.sentence(names)
