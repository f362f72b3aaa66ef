"""Taking a pairing from its first match to its result."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone

from games.engine.clocks.rest import moment_after
from games.engine.events import listed
from games.matches import uptime
from games.matches.change import Change
from games.matches.loaded import LoadedMatch
from games.matches.locked import LockedMatch, lock_match
from games.models import Entry, Match, Pairing, Tournament
from games.models.moves import Actor
from games.models.tournaments import HOW_DECIDED, DeadlineRule, PairingOutcome, TournamentFormat
from games.tournaments import waiting
from games.tournaments.formats.knockout import series_winner
from games.tournaments.formats.results import Places, places_by
from games.tournaments.locked import wake_worker
from games.tournaments.matches import begin_match, lock_players, record_verdict, stop_match
from games.tournaments.news import announce
from games.tournaments.selectors import entries_with_ids

SOONEST_LOOK = timedelta(seconds=1)


def note_ending(change: Change) -> None:
    """In the match's own transaction, so that no result is lost. Other moves cost no query."""
    match = change.loaded.match
    if change.ended and match.tournament_id:
        Pairing.objects.filter(match_id=match.id).update(due_at=change.now)
        wake_worker(match.tournament_id)


def advance_pairing(tournament: Tournament, pairing: Pairing) -> None:
    """Do the next thing that it needs, if any, and note when to look again."""
    entries, known = entries_with_ids(pairing.players), uptime.known()
    allowed = tournament.round_seconds + pairing.extra_seconds
    outages = known.outages_since(pairing.created_at)
    pairing.deadline = moment_after(pairing.created_at, allowed, None, outages)
    until, had_match = known.accounted_until(timezone.now()), pairing.match_id is not None
    if pairing.outcome:
        _close(pairing)
    elif pairing.match_id is None:
        _begin(tournament, pairing, entries, pairing.deadline <= until)
    elif pairing.deadline <= until:
        _decide_at_deadline(tournament, pairing, entries, pairing.match_id)
    else:
        with lock_match(pairing.match_id) as locked:
            look_at = _forfeit_absentees(tournament, pairing, entries, locked, until)
        if locked.match.is_over:
            _count(tournament, pairing, entries, locked.match)
        else:
            pairing.due_at = max(look_at, locked.now + SOONEST_LOOK)
    if had_match and pairing.outcome not in ("", PairingOutcome.PLAYED):
        record_verdict(pairing)
    pairing.save()


def settle(
    tournament: Tournament,
    pairing: Pairing,
    outcome: PairingOutcome,
    places: Places | None = None,
    reason: str = "",
) -> None:
    """Give the pairing its result, in place of any other. The caller saves it."""
    _close(pairing)
    pairing.outcome, pairing.places = outcome, list(places or [None] * len(pairing.players))
    tournament.due_at = timezone.now()
    entries = entries_with_ids(pairing.players)
    told = () if outcome == PairingOutcome.PLAYED else [e for e in entries if e.is_playing]
    text = f"{tournament.round_name(pairing.round)}: {_verdict(outcome, pairing.places)}."
    announce(tournament, outcome, text, entries, mail_to=told, reason=reason)


def _close(pairing: Pairing) -> None:
    if pairing.match_id:
        stop_match(pairing.match_id)
    pairing.match, pairing.due_at = None, None


def _begin(tournament: Tournament, pairing: Pairing, entries: list[Entry], is_late: bool) -> None:
    present = lock_players(entries)
    if len(present) < 2:
        outcome = PairingOutcome.WALKOVER if entries[1:] else PairingOutcome.BYE
        settle(tournament, pairing, outcome, [1 if e in present else None for e in entries])
    elif is_late:
        _score(tournament, pairing, entries, [None] * len(entries), True)
    else:
        begin_match(tournament, pairing, present)
        no_show_at = timezone.now() + timedelta(seconds=tournament.no_show_seconds)
        pairing.due_at = min(no_show_at, pairing.deadline)


def _forfeit_absentees(
    tournament: Tournament,
    pairing: Pairing,
    entries: Sequence[Entry],
    locked: LockedMatch,
    until: datetime,
) -> datetime:
    """Those who have left the tournament, and no-shows. Gives when the next could be due."""
    if locked.match.is_over:
        return locked.now
    allowed = tournament.no_show_seconds + pairing.extra_seconds
    absent = waiting.seconds_absent(locked, until)
    no_shows = [seat for seat, seconds in absent.items() if seconds >= allowed]
    pairing.no_shows += [pairing.seated[seat.number] for seat in no_shows]
    gone = {entry.id for entry in entries if not entry.is_playing}
    out = [s for s in locked.people if s in no_shows or pairing.seated[s.number] in gone]
    if out and len(out) == len(locked.people):
        locked.abandon()
    for seat in out:
        if not locked.match.is_over:
            if seat in no_shows:
                locked.forfeit(seat, "timed_out", Actor.TIMEOUT)
            else:
                locked.forfeit(seat, "conceded", Actor.PLAYER)
    left = [allowed - seconds for seat, seconds in absent.items() if seat not in out]
    return min([pairing.deadline, *(until + timedelta(seconds=seconds) for seconds in left)])


def _count(tournament: Tournament, pairing: Pairing, entries: list[Entry], match: Match) -> None:
    """An abandoned match is void for those who were still in it."""
    assert match.outcome is not None
    is_abandoned = match.outcome["reason"] == "abandoned"
    places = _by_player(pairing, [] if is_abandoned else match.outcome["places"])
    if pairing.no_shows and len(pairing.seated) - len(pairing.no_shows) < 2:
        settle(tournament, pairing, PairingOutcome.WALKOVER, places)
    else:
        _score(tournament, pairing, entries, places, False)


def _decide_at_deadline(
    tournament: Tournament, pairing: Pairing, entries: list[Entry], match_id: UUID
) -> None:
    with lock_match(match_id) as locked:
        if locked.match.is_over:
            _count(tournament, pairing, entries, locked.match)
            return
        waited = waiting.seconds_waited(locked, pairing.deadline)
    stop_match(match_id)
    outcome = LoadedMatch.read(match_id).match.outcome
    assert outcome is not None
    if tournament.at_deadline != DeadlineRule.FASTER_WINS:
        waited = [0] * len(waited)
    gone = {entry.id for entry in entries if not entry.is_playing}
    # Whoever has left or been eliminated stays behind those who were still playing.
    keys = [
        (player in gone, place, round(seconds))
        for player, place, seconds in zip(pairing.seated, outcome["places"], waited, strict=True)
    ]
    _score(tournament, pairing, entries, _by_player(pairing, places_by(keys)), True)


def _by_player(pairing: Pairing, by_seat: Sequence[int]) -> Places:
    places = dict(zip(pairing.seated, by_seat, strict=False))
    return [None if p in pairing.no_shows else places.get(p) for p in pairing.players]


def _score(
    tournament: Tournament, pairing: Pairing, entries: list[Entry], places: Places, is_late: bool
) -> None:
    """Letting go of the match in the transaction that scores it is what counts it once."""
    if pairing.match_id:
        pairing.match_places.append(places)
    pairing.match, pairing.due_at = None, timezone.now()
    outcome = PairingOutcome.DEADLINE if is_late else PairingOutcome.PLAYED
    if not is_late and _others_left(entries, places):
        outcome = PairingOutcome.FORFEIT
    if tournament.format == TournamentFormat.KNOCKOUT:
        better = min((0, 1), key=lambda place: entries[place].seed or 0)
        winner = series_winner(
            pairing.match_places, tournament.best_of, better, out_of_time=is_late
        )
        if winner is not None:
            settle(tournament, pairing, outcome, [1 + winner, 2 - winner])
    elif not any(places) or (is_late and tournament.at_deadline == DeadlineRule.VOID):
        settle(tournament, pairing, PairingOutcome.VOID)
    else:
        settle(tournament, pairing, outcome, places)


def _others_left(entries: list[Entry], places: Places) -> bool:
    """Whether the winner is the only one of the table who is still in the tournament."""
    stayed = [place for place, entry in zip(places, entries, strict=True) if entry.is_playing]
    return stayed == [1] and places.count(1) == 1


def _verdict(outcome: PairingOutcome, places: Places) -> str:
    names = [f"{{{number}}}" for number in range(len(places))]
    best = min(filter(None, places), default=None)
    if best is None:
        return f"no result for {listed(names)}"
    first = [name for name, place in zip(names, places, strict=True) if place == best]
    others = [name for name in names if name not in first]
    if outcome == PairingOutcome.BYE:
        return f"{first[0]} has a bye"
    if first[1:]:
        ahead = f" ahead of {listed(others)}" if others else ""
        return f"{listed(first)} draw{ahead}{HOW_DECIDED.get(outcome, '')}"
    return f"{first[0]} beats {listed(others)}{HOW_DECIDED.get(outcome, '')}"
