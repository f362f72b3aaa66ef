"""Starting a tournament, pairing each round, and ending it. Call these under its lock."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import timedelta
from random import Random

from django.utils import timezone

from core.api.errors import Conflict
from games.engine.clocks.rest import moment_after
from games.engine.events import counted, listed, moment
from games.matches import uptime
from games.matches.randomness import randomness
from games.models import Entry, Pairing, Rating, Tournament
from games.models.tournaments import (
    DeckReveal,
    EntryStatus,
    PairingOutcome,
    TournamentFormat,
    TournamentStatus,
)
from games.tournaments.editions import open_next_edition
from games.tournaments.formats import knockout, round_robin, swiss
from games.tournaments.formats.results import Players
from games.tournaments.locked import wake_worker
from games.tournaments.news import announce
from games.tournaments.pairings import SOONEST_LOOK
from games.tournaments.selectors import entries_of, results_of, standings_of

NO_SHOWS_TO_DROP = 2
"""In a Swiss, where each one costs another opponent a round."""
LAST_DAY = timedelta(days=1)
DELAY_WORTH_NEWS = timedelta(minutes=1)

Rounds = Mapping[int, Mapping[int, Players]]
"""Tables, by round and by number."""


def start(tournament: Tournament) -> None:
    players = [entry for entry in entries_of(tournament) if entry.is_playing]
    if len(players) < tournament.seats:
        detail = f"It needs {tournament.seats} players to start, and has {len(players)}."
        raise Conflict("too_few_players", detail)
    if tournament.standing and tournament.organiser and tournament.organiser.is_active:
        open_next_edition(tournament)
    _seed(tournament, players)
    tournament.status = TournamentStatus.RUNNING
    tournament.started_at = tournament.due_at = timezone.now()
    tournament.rounds = _round_count(tournament, len(players))
    tournament.decks_are_shown = tournament.show_decks == DeckReveal.AT_START
    text = f"It starts, with {len(players)} players and {counted(tournament.rounds, 'round')}."
    announce(tournament, "started", text, mail_to=players)
    wake_worker(tournament.id)


def move_on(tournament: Tournament) -> None:
    """Do what the tournament itself has due. With nothing due, it does nothing."""
    tournament.due_at = None
    if tournament.status == TournamentStatus.OPEN:
        _start_on_its_date(tournament)
    elif tournament.status == TournamentStatus.RUNNING and not _is_round_open(tournament):
        if rounds := _next_rounds(tournament):
            _store(tournament, rounds)
        else:
            _finish(tournament)


def cancel(tournament: Tournament, text: str, reason: str = "") -> None:
    """A worker then closes its matches, one at a time."""
    _end(tournament, TournamentStatus.CANCELLED)
    tournament.pairings.filter(outcome="").update(
        outcome=PairingOutcome.VOID, due_at=timezone.now()
    )
    still_in = (EntryStatus.ENTERED, EntryStatus.PENDING)
    told = [entry for entry in entries_of(tournament) if entry.status in still_in]
    announce(tournament, "cancelled", text, mail_to=told, reason=reason)
    wake_worker(tournament.id)


def name_winners(tournament: Tournament) -> None:
    """Also after a late correction, which is announced only if it changes them."""
    entries = entries_of(tournament)
    rows = standings_of(tournament, entries, tournament.pairings.all())
    is_knockout = tournament.format == TournamentFormat.KNOCKOUT
    best = {
        row.player
        for row in rows
        if row.rank == 1 and (row.points == tournament.rounds if is_knockout else row.points)
    }
    winners = [e for e in entries if e.id in best and e.status != EntryStatus.REMOVED]
    was_told = tournament.announcements.filter(kind="finished").exists()
    if was_told and winners == [entry for entry in entries if entry.has_won]:
        return
    tournament.entries.filter(has_won=True).update(has_won=False)
    tournament.entries.filter(id__in=[entry.id for entry in winners]).update(has_won=True)
    names = [f"{{{place}}}" for place in range(len(winners))] or ["Nobody"]
    text = f"It is over. {listed(names)} {'share first place' if names[1:] else 'wins'}."
    announce(tournament, "finished", text, winners, mail_to=[e for e in entries if e.seed])


def _start_on_its_date(tournament: Tournament) -> None:
    """Or later, by as much of the last day for entries as outages took."""
    now, known = timezone.now(), uptime.known()
    date = tournament.starts_at or now
    since = max(date - LAST_DAY, tournament.created_at)
    seconds = max(0, (date - since).total_seconds())
    starts = moment_after(since, seconds, None, known.outages_since(since))
    if starts > known.accounted_until(now):
        tournament.due_at = max(starts, now + SOONEST_LOOK)
        text = f"The server was down, so entries stay open. It starts on {moment(starts)}."
        is_news = starts > now and starts - date >= DELAY_WORTH_NEWS
        if is_news and not tournament.announcements.filter(template=text).exists():
            announce(tournament, "postponed", text)
        return
    try:
        start(tournament)
    except Conflict as refusal:
        cancel(tournament, f"It is cancelled. {refusal.detail}")


def _seed(tournament: Tournament, players: list[Entry]) -> None:
    """By rating, with the unrated last, and otherwise by lot."""
    rated = Rating.objects.filter(game=tournament.game, user__in=[e.user_id for e in players])
    ratings: dict[int | None, int] = dict(rated.values_list("user_id", "points"))
    _lots().shuffle(players)
    players.sort(key=lambda e: (e.user_id not in ratings, -ratings.get(e.user_id, 0)))
    for seed, entry in enumerate(players, 1):
        entry.seed = seed
    Entry.objects.bulk_update(players, ["seed"])


def _lots() -> Random:
    return Random(randomness().match_seed())


def _round_count(tournament: Tournament, size: int) -> int:
    if tournament.format == TournamentFormat.SWISS:
        return swiss.round_count(size, tournament.seats, tournament.swiss_rounds)
    if tournament.format == TournamentFormat.KNOCKOUT:
        return knockout.round_count(size)
    return len(round_robin.schedule(range(size), tournament.seats))


def _is_round_open(tournament: Tournament) -> bool:
    return tournament.pairings.filter(outcome="").exists()


def _next_rounds(tournament: Tournament) -> Rounds:
    if tournament.round == tournament.rounds:
        return {}
    number, drawn = tournament.round + 1, [e for e in entries_of(tournament) if e.seed]
    seeded = [entry.id for entry in drawn]
    if tournament.format == TournamentFormat.ROUND_ROBIN:
        wave = round_robin.schedule(seeded, tournament.seats)[number - 1 :][: tournament.wave_size]
        return {n: dict(enumerate(tables, 1)) for n, tables in enumerate(wave, number)}
    if tournament.format == TournamentFormat.SWISS:
        tables = _swiss_round(tournament, drawn)
    elif number == 1:
        tables = knockout.first_round(seeded)
    else:
        last = tournament.pairings.filter(round=tournament.round)
        won = {p.table: p.players[p.places.index(1)] for p in last if 1 in (p.places or ())}
        tables = knockout.next_round(won)
    return {number: tables} if tables else {}


def _swiss_round(tournament: Tournament, drawn: Sequence[Entry]) -> dict[int, Players]:
    pairings = list(tournament.pairings.all())
    walked_over = (p for p in pairings if p.outcome != PairingOutcome.VOID)
    missed = Counter(player for pairing in walked_over for player in pairing.no_shows)
    for entry in drawn:
        if entry.is_playing and missed[entry.id] >= NO_SHOWS_TO_DROP:
            entry.status = EntryStatus.WITHDRAWN
            entry.save(update_fields=["status"])
            text = f"{{0}} is withdrawn after {NO_SHOWS_TO_DROP} no-shows."
            announce(tournament, "withdrawn", text, [entry], mail_to=[entry])
    players = [entry.id for entry in drawn if entry.is_playing]
    tables = swiss.pair(players, results_of(pairings), tournament.seats, _lots())
    if tables is None:
        announce(tournament, "ended_early", "Too few new opponents are left for another round.")
    return dict(enumerate(tables or (), 1))


def _store(tournament: Tournament, rounds: Rounds) -> None:
    now = timezone.now()
    deadline = now + timedelta(seconds=tournament.round_seconds)
    times = {"created_at": now, "due_at": now, "deadline": deadline}
    Pairing.objects.bulk_create(
        Pairing(tournament=tournament, round=number, table=table, players=players, **times)
        for number, tables in rounds.items()
        for table, players in tables.items()
    )
    first, tournament.round = min(rounds), max(rounds)
    which = f"Rounds {first} to {tournament.round} are" if len(rounds) > 1 else f"Round {first} is"
    announce(tournament, "paired", f"{which} paired. The deadline is {moment(deadline)}.")


def _finish(tournament: Tournament) -> None:
    _end(tournament, TournamentStatus.FINISHED)
    name_winners(tournament)


def _end(tournament: Tournament, status: TournamentStatus) -> None:
    # Otherwise the decks, and with them every match's seed, could stay secret for ever.
    is_unattended = tournament.organiser is None or not tournament.organiser.is_active
    if tournament.started_at and (tournament.show_decks == DeckReveal.AT_END or is_unattended):
        tournament.decks_are_shown = True
    tournament.status, tournament.finished_at, tournament.due_at = status, timezone.now(), None
