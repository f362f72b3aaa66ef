"""Lists of matches: a player's own, the lobby, and those to watch."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.db.models import Case, F, OuterRef, QuerySet, Subquery, When
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from accounts.pages.decorators import player_page, public_page
from accounts.users.addresses import verified_address
from accounts.users.current import user_of
from core.web.pages import paged
from decks.api.fields import known_game
from decks.pages.formats import GAME_TITLES
from games.matches import selectors
from games.models import Match, ModeratorAct
from games.models.match_requests import RequestStatus
from games.models.matches import MatchStatus, SeatStatus
from games.models.moderation import acts_told_to
from games.pages.bot_names import short_names
from games.reading.projection import MatchSummary, RatingChange, Seat, summarise_all
from games.reading.verdicts import first_seats
from games.tournaments.selectors import with_applicants

MATCHES_A_PAGE = 30


@dataclass(frozen=True)
class ListedMatch:
    """A match in a list. On a profile, `player` is whose list it is."""

    match: MatchSummary
    player: str | None = None

    @property
    def rating(self) -> RatingChange | None:
        theirs = (seat for seat in self.match.seats if self.player and seat.user == self.player)
        seat = next(theirs, self.own)
        return seat.rating if seat else None

    @property
    def own(self) -> Seat | None:
        return None if self.match.seat is None else self.match.seats[self.match.seat]

    @property
    def is_rated(self) -> bool:
        """One that a player never began ends unrated."""
        is_over = self.match.finished_at is not None
        return any(seat.rating for seat in self.match.seats) if is_over else self.match.rated

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.match.seats if seat is not self.own]

    @property
    def other_players(self) -> list[str]:
        return self._named([s for s in self.others if s.user or s.status == SeatStatus.TAKEN])

    @property
    def awaited(self) -> list[str]:
        return self._named([seat for seat in self.match.seats if seat.deadline])

    @property
    def winner(self) -> str:
        return self._named(self.first)[0]

    def _named(self, seats: list[Seat]) -> list[str]:
        names = short_names([seat.name for seat in self.match.seats])
        return [names[seat.seat] for seat in seats]

    @property
    def free_seats(self) -> int:
        return sum(seat.status == SeatStatus.OPEN for seat in self.match.seats)

    @property
    def is_abandoned(self) -> bool:
        return self.match.status == MatchStatus.ABANDONED and self.match.verdict is None

    @property
    def first(self) -> list[Seat]:
        """The winner, or those who drew. A void match has none."""
        decided = self.match.verdict or self.match.result
        return [self.match.seats[seat] for seat in first_seats(decided.places)] if decided else []

    @property
    def is_lost(self) -> bool:
        return self.own is not None and self.own not in self.first

    @property
    def vote(self) -> str:
        """What another player has proposed, and the viewer has yet to answer."""
        own, others = self.own, self.others
        if own is None or own.eliminated or self.match.status != MatchStatus.ACTIVE:
            return ""
        if not own.offers_draw and any(seat.offers_draw for seat in others):
            return "Draw offered"
        is_asked = not own.clock.pause_until and any(seat.clock.pause_until for seat in others)
        return "Pause asked" if is_asked and not self.match.pause else ""

    @property
    def is_invitation(self) -> bool:
        invited = self.own is not None and self.own.status == SeatStatus.INVITED
        return invited and self.match.status == MatchStatus.WAITING

    @property
    def heading(self) -> str:
        if self.match.my_turn:
            return "Your move"
        if self.is_invitation:
            return "Invitations"
        headings = {MatchStatus.ACTIVE: "Waiting for others", MatchStatus.WAITING: "Not yet full"}
        return headings.get(self.match.status, "Over")


def entries(
    matches: Iterable[Match], viewer: User | None, player: str | None = None
) -> list[ListedMatch]:
    return [ListedMatch(summary, player) for summary in summarise_all(matches, viewer)]


def listed(
    request: HttpRequest, matches: QuerySet[Match], player: str | None = None
) -> dict[str, Any]:
    shown = paged(request, matches, MATCHES_A_PAGE)
    return {
        "page": shown,
        "entries": entries(shown, user_of(request), player),
        "games": GAME_TITLES,
    }


@player_page
def my_matches(request: HttpRequest, user: User) -> HttpResponse:
    own = user.seats.filter(match=OuterRef("id"))
    matches = selectors.matches_of(user).annotate(
        own_deadline=Subquery(own.filter(bot="").values("deadline")),
        own_status=Subquery(own.values("status")),
    )
    heading = Case(
        When(status=MatchStatus.WAITING, own_status=SeatStatus.INVITED, then=0),
        When(status=MatchStatus.ACTIVE, then=1),
        When(status=MatchStatus.WAITING, then=2),
        default=3,
    )
    in_order = matches.order_by(
        F("own_deadline").asc(nulls_last=True),
        heading,
        F("finished_at").desc(nulls_last=True),
        "-created_at",
    )
    context = listed(request, in_order) | {
        "awaiting": selectors.matches_of(user, my_turn=True).count(),
        "gets_mail": verified_address(user) is not None,
        "asked": user.match_requests.filter(status=RequestStatus.WAITING).count(),
        "is_moderated": ModeratorAct.objects.filter(acts_told_to(user), is_read=False).exists(),
        "has_closed_report": user.reports.filter(closed_at__isnull=False, is_read=False).exists(),
        "applications": with_applicants(user),
    }
    return render(request, "home/matches.html", context)


@public_page
def lobby(request: HttpRequest) -> HttpResponse:
    return _public(request, selectors.open_tables(user_of(request)), "open")


@public_page
def watch(request: HttpRequest) -> HttpResponse:
    status = MatchStatus.FINISHED if "finished" in request.GET else MatchStatus.ACTIVE
    return _public(request, selectors.public_matches(status), status)


def _public(request: HttpRequest, matches: QuerySet[Match], showing: str) -> HttpResponse:
    if game := request.GET.get("game"):
        matches = matches.filter(game=known_game(game))
    context = listed(request, matches.order_by("-created_at")) | {"showing": showing}
    return render(request, "home/lobby.html", context)
