"""Holding the database against the ledger. It runs in `manage.py shell`, on the site's settings."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import msgspec
from django.db import transaction

from decks.models import Treasure
from games.matches import history
from games.matches.archives import PastMove
from games.matches.loaded import LoadedMatch
from games.matches.ratings import FIRST_MU, FIRST_SIGMA, points
from games.matches.selectors import events_after
from games.models import Archive, Match, Outage, Rating, Seat
from games.models.moves import Actor
from tests.faults import tournament_audit
from tests.faults.ledger import Ledger, MatchRecord
from tests.faults.tampering import TAMPERINGS


def main(file: str, tamper: bool) -> None:
    ledger = msgspec.json.decode(Path(file).read_bytes(), type=Ledger)
    report = {"findings": list(findings(ledger)), "counts": _counts(), "tampered": {}}
    for name, change in TAMPERINGS.items() if tamper else ():
        with transaction.atomic():
            change(ledger)
            report["tampered"][name] = list(findings(ledger))
            transaction.set_rollback(True)
    print(json.dumps(report))


def findings(ledger: Ledger) -> Iterator[str]:
    stored = {str(match_id) for match_id in Match.objects.values_list("id", flat=True)}
    for match_id in stored ^ ledger.matches.keys():
        yield f"{match_id}: {'made twice' if match_id in stored else 'lost'}"
    for match_id in stored & ledger.matches.keys():
        loaded, record = LoadedMatch.read(match_id), ledger.matches[match_id]
        moves = history.moves_of(loaded.match)
        events = events_after(loaded, None, 0, 10**6)
        for check in (_moves, _events, _result, _treasures):
            yield from (f"{match_id}: {text}" for text in check(loaded, record, moves, events))
    yield from _ratings()
    yield from tournament_audit.findings(ledger)
    for cause in ("web", "workers"):
        for one, later in pairwise(Outage.objects.filter(cause=cause).order_by("began_at")):
            if later.began_at < one.ended_at:
                yield f"the outage {one} was recorded twice"


def _moves(
    loaded: LoadedMatch, record: MatchRecord, moves: list[PastMove], _: list
) -> Iterator[str]:
    match = loaded.match
    if [move.number for move in moves] != list(range(1, match.move_count + 1)):
        yield "its moves have a gap"
    states = list(history.states_after(match, range(1, match.move_count + 1)))
    if None in states:
        yield "one of its states cannot be restored"
    if moves and states[-1] != loaded.dumped:
        yield "its state is not that of its last move"
    answers = [
        ((f"{move.seat}-{move.prompt_serial}", tuple(move.picks)), move)
        for move in moves
        if move.picks is not None
    ]
    times = Counter(answer for answer, _ in answers)
    for answer in record.acknowledged:
        if times[answer] != 1:
            yield f"the acknowledged move {answer} is there {times[answer]} times"
    for answer, move in answers:
        if move.actor == Actor.PLAYER and answer not in record.sent - record.refused:
            yield f"the move {answer} was {'refused' if answer in record.sent else 'never sent'}"
    for move in moves:
        if move.actor == Actor.TIMEOUT and move.created_at.timestamp() < record.no_timeout_before:
            yield "an outage timed a player out"
    if record.no_timeout_before and match.finished_at.timestamp() < record.no_timeout_before:
        yield "an outage ended it"


def _events(loaded: LoadedMatch, record: MatchRecord, _: list, events: list) -> Iterator[str]:
    if [event.seq for event in events] != list(range(1, loaded.match.event_count + 1)):
        yield "its events have a gap"
    if record.events:
        reader = next(s.number for s in loaded.seats if s.name == record.reader)
        told = events_after(loaded, reader, 0, 10**6)
        if [(event.seq, _type(event)) for event in told] != record.events:
            yield "its events are not those that were read during play"


def _result(loaded: LoadedMatch, record: MatchRecord, moves: list, events: list) -> Iterator[str]:
    match = loaded.match
    if not match.is_over or match.fault or match.due_at or match.bots_due_at:
        yield f"it has not finished {match.fault}"
        return
    result = (match.outcome["winner"], match.outcome["reason"])
    endings = [(e.winner, e.reason) for e in events if _type(e) == "match_ended"]
    if endings != [result] or record.results - {result}:
        yield f"its result is {result}, its events say {endings}, and players saw {record.results}"
    movers = {move.seat for move in moves if move.actor == Actor.PLAYER and move.picks is not None}
    all_began = len(movers) == len(loaded.seats)
    is_rated = match.rated and match.status == "finished" and all_began
    if any((seat.rating_after is not None) != is_rated for seat in loaded.seats):
        yield "its rating changes do not fit its result"


def _treasures(loaded: LoadedMatch, record: MatchRecord, _: list, events: list) -> Iterator[str]:
    found, bots = Counter(), {seat.number for seat in loaded.seats if not seat.user_id}
    for event in events:
        if _type(event) == "seat_handed_to_bot":
            bots.add(event.seat)
        elif _type(event) == "treasure_found" and event.seat not in bots:
            found[loaded.seats[event.seat].user_id, event.card.key] += 1
    owned = Treasure.objects.filter(match_id=loaded.match.id).values_list("owner", "card__key")
    if Counter(owned) != found:
        yield f"its treasures are {list(owned)}, not {list(found.elements())}"


def _ratings() -> Iterator[str]:
    """Each change starts where another ended, from a newcomer's rating to today's."""
    rated = Seat.objects.filter(rating_after__isnull=False)
    ratings = {(rating.user_id, rating.game): rating for rating in Rating.objects.all()}
    for user, game in ratings.keys() | set(rated.values_list("user", "match__game")):
        seats, rating = list(rated.filter(user=user, match__game=game)), ratings.get((user, game))
        starts = [seat.rating_before for seat in seats]
        ends = [points(FIRST_MU, FIRST_SIGMA), *(seat.rating_after for seat in seats)]
        if not (rating and rating.matches == len(seats)):
            yield f"the rating of {user} at {game} does not count each match once"
        elif sorted([*starts, rating.points]) != sorted(ends):
            yield f"the rating of {user} at {game} does not follow from its changes"


def _counts() -> dict[str, int]:
    ended = Counter(
        f"matches of {game} that ended as {outcome and outcome['reason']}"
        for game, outcome in Match.objects.values_list("game", "outcome")
    )
    ended["matches packed"] = Archive.objects.count()
    moves = Counter(
        f"moves by {move.actor}"
        for match in Match.objects.all()
        for move in history.moves_of(match)
    )
    return {
        **ended,
        **moves,
        "treasures": Treasure.objects.count(),
        "rating changes": Seat.objects.filter(rating_after__isnull=False).count(),
        "outages recorded": Outage.objects.count(),
    }


def _type(event: msgspec.Struct) -> str:
    return str(event.__struct_config__.tag)
