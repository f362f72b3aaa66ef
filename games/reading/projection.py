"""A match as one person may see it. Nothing about a match reaches anyone except through here."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any
from uuid import UUID

import msgspec
from django.conf import settings
from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from decks.cards.catalogue import release_number
from games import models
from games.engine import seeds
from games.engine.clocks.presets import Clock
from games.engine.events import EndReason
from games.engine.prompts import Option
from games.engine.rules import View
from games.engine.state import Outcome
from games.matches.loaded import LoadedMatch
from games.matches.timekeeping import timer_of
from games.matches.unreadable import passing_over
from games.models.matches import MatchStatus, SeatStatus
from games.reading.explanations import allows_hints
from games.reading.verdicts import Verdict, verdict_of


class Prompt(Struct):
    """A question to you. Answer it with an ordered list of option ids.

    An answer is legal exactly when its length is within `min..max`, no option is picked more than
    its `max_times`, and at most one option of each non-null `group` is picked. `cancel`, if it is
    not null, is one more legal answer, sent alone. `default` is played at the `deadline`. A
    `window` is a chance to respond to something.
    """

    id: str
    kind: str
    text: str
    min: int
    max: int
    options: Sequence[Option]
    default: tuple[str, ...]
    cancel: str | None
    window: bool
    deadline: datetime


class Invitation(Struct):
    """Give `url` to a friend. Programs send `secret` as `invitation`, to look and to join."""

    secret: str
    url: str


class RatingChange(Struct):
    before: int
    after: int


class SeatClock(Struct):
    """`bank_seconds` is what the bank held when the seat's wait began, or holds now if the match
    is not waiting for it: count down to `deadline`. `responding` marks a wait that costs no bank.

    `vacation_until` is set while the match waits for a player who is away, and `pause_until`
    while the player wants a pause.
    """

    bank_seconds: int
    responding: bool
    missed_turns: int
    vacation_until: datetime | None
    pause_until: datetime | None


class Pause(Struct):
    """No clock runs until then. An operator's pause stops moves too."""

    until: datetime
    by_operator: bool


class Seat(Struct):
    """`deadline` is set while the match waits for this seat. Another player's `deck` and `entropy`
    are shown once the match is over. Only the host is shown an `invitation`, with a `play` token
    that is not tied to a seat. A seat with both a `user` and a `bot` was handed over when its
    time ran out. `bot_account` marks a `user` whom a program plays."""

    seat: int
    name: str
    status: SeatStatus
    user: str | None
    bot: str | None
    bot_account: bool
    deck: str | None
    deadline: datetime | None
    clock: SeatClock
    eliminated: bool
    entropy: str | None
    invitation: Invitation | None
    rating: RatingChange | None
    offers_draw: bool


class Result(Struct):
    """`winner` is a seat, or null for a draw. `places` has each seat's place, from 1."""

    winner: int | None
    reason: EndReason
    places: tuple[int, ...]


class MatchSummary(Struct):
    """`seat` is yours, or null if you are watching. `last_seq` is that of the newest event, and
    `last_notice` that of your newest notice.

    `seed_hash` commits the server to its `seed`, which is null until the match is over. A table
    that is not full by `expires_at` closes. Players are shown the id of a `rematch`. A `verdict`
    is set if its `tournament` decided it, as by a ruling or at a deadline.
    """

    id: UUID
    game: str
    mode: str | None
    options: dict[str, str | int | bool]
    title: str
    public: bool
    rated: bool
    status: MatchStatus
    release: int
    release_id: UUID
    clock: Clock
    pause: Pause | None
    seat: int | None
    my_turn: bool
    seats: list[Seat]
    round: int
    last_seq: int
    last_notice: int
    result: Result | None
    tournament: UUID | None
    verdict: Verdict | None
    rematch: UUID | None
    seed_hash: str
    seed: str | None
    created_at: datetime
    expires_at: datetime | None
    started_at: datetime | None
    finished_at: datetime | None


class Match(MatchSummary):
    """`view` is null until the match starts. `prompt` is yours, or null if nothing is asked.
    `hints` says whether its players may ask for them."""

    view: View | None
    prompt: Prompt | None
    can_undo: bool
    hints: bool


def summarise(loaded: LoadedMatch, user: User | None) -> MatchSummary:
    return MatchSummary(**_summary_fields(loaded, loaded.seat_of(user), user))


def summarise_all(matches: Iterable[models.Match], user: User | None) -> list[MatchSummary]:
    """No snapshot, event or card is read. A match whose very row is unreadable is left out."""
    summaries = []
    for match in matches:
        with passing_over(match.id):
            summaries.append(summarise(LoadedMatch(match, list(match.seats.all())), user))
    return summaries


def project(loaded: LoadedMatch, user: User | None) -> Match:
    own, view = loaded.seat_of(user), None
    if loaded.match.snapshot is not None:
        number = own.number if own else None
        view = loaded.view(number, open_hands=loaded.match.is_revealed)
    return Match(
        **_summary_fields(loaded, own, user),
        view=view,
        prompt=prompt_for(loaded, own),
        can_undo=bool(own and own.undo_points),
        hints=allows_hints(loaded),
    )


def prompt_for(loaded: LoadedMatch, seat: models.Seat | None) -> Prompt | None:
    if seat is None or seat.deadline is None or seat.bot:
        return None
    prompt = loaded.prompts[seat.number]
    return Prompt(
        id=seat.prompt_id,
        kind=prompt.kind,
        text=prompt.text,
        min=prompt.min,
        max=prompt.max,
        options=prompt.options,
        default=prompt.default,
        cancel=prompt.cancel,
        window=prompt.window,
        deadline=seat.deadline,
    )


def _summary_fields(
    loaded: LoadedMatch, own: models.Seat | None, user: User | None
) -> dict[str, Any]:
    match, now = loaded.match, timezone.now()
    invites = own is not None and own.number == 0 and user is not None and user.may_invite
    outcome = msgspec.convert(match.outcome, Outcome) if match.outcome else None
    return {
        "id": match.id,
        "game": match.game,
        "mode": match.mode or None,
        "options": match.options,
        "title": match.title,
        "public": match.public,
        "rated": match.rated,
        "status": MatchStatus(match.status),
        "release": release_number(match.release_id),
        "release_id": match.release_id,
        "clock": loaded.clock,
        "pause": _pause(match, now),
        "seat": own.number if own else None,
        "my_turn": own is not None and own.awaits_person,
        "seats": [_seat(loaded, seat, own, now, invites) for seat in loaded.seats],
        "round": match.round,
        "last_seq": match.event_count,
        "last_notice": own.notice_count if own else 0,
        "result": Result(outcome.winner, outcome.reason, outcome.places) if outcome else None,
        "tournament": match.tournament_id,
        "verdict": verdict_of(loaded),
        "rematch": match.rematch_id if own else None,
        "seed_hash": seeds.commitment(bytes(match.seed)),
        "seed": bytes(match.seed).hex() if match.is_revealed else None,
        "created_at": match.created_at,
        "expires_at": match.expires_at if match.status == MatchStatus.WAITING else None,
        "started_at": match.started_at,
        "finished_at": match.finished_at,
    }


def _seat(
    loaded: LoadedMatch, seat: models.Seat, own: models.Seat | None, now: datetime, invites: bool
) -> Seat:
    match = loaded.match
    in_full = seat is own or (match.outcome is not None and match.is_revealed)
    before, after = seat.rating_before, seat.rating_after
    return Seat(
        seat=seat.number,
        name=loaded.names[seat.number],
        status=SeatStatus(seat.status),
        user=seat.username,
        bot=seat.bot or None,
        bot_account=(named := seat.user or seat.undelivered_to) is not None and named.is_bot,
        deck=seat.deck_name if in_full and seat.deck_name else None,
        deadline=seat.deadline,
        clock=_seat_clock(loaded, seat, now),
        eliminated=seat.eliminated,
        entropy=seat.entropy if in_full and seat.entropy else None,
        invitation=_invitation(match, seat) if invites else None,
        rating=None if before is None or after is None else RatingChange(before, after),
        offers_draw=seat.offers_draw,
    )


def _invitation(match: models.Match, seat: models.Seat) -> Invitation | None:
    if seat.status != SeatStatus.LINK or match.status != MatchStatus.WAITING:
        return None
    url = f"{settings.SITE_URL}/matches/{match.id}/?invitation={seat.invitation}"
    return Invitation(seat.invitation, url)


def _seat_clock(loaded: LoadedMatch, seat: models.Seat, now: datetime) -> SeatClock:
    timer = timer_of(seat, loaded.clock)
    away = timer.wait.breaks.get("vacation") if timer.wait else None
    return SeatClock(
        bank_seconds=round(timer.bank),
        responding=timer.wait is not None and timer.wait.is_response,
        missed_turns=seat.missed_turns,
        vacation_until=away[1] if away and now < away[1] else None,
        pause_until=seat.pause_wish if seat.pause_wish and now < seat.pause_wish else None,
    )


def _pause(match: models.Match, now: datetime) -> Pause | None:
    if match.paused_until and match.is_paused(now):
        return Pause(match.paused_until, match.paused_by_operator)
    return None
