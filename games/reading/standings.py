"""Reading ratings and results."""

from collections import Counter
from collections.abc import Callable

import msgspec
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery

from accounts.models import User
from games.matches.selectors import history_of
from games.models import Rating
from games.models.matches import MatchStatus
from games.reading.verdicts import result_for


class Record(msgspec.Struct):
    """A player's results at one game, in the matches that were rated or that you may see.

    `rating` and `rank` are null until their first rated result.
    """

    game: str
    rating: int | None
    rank: int | None
    wins: int
    losses: int
    draws: int


def leaderboard(game: str, bots: bool | None = None) -> QuerySet[Rating]:
    """Of bot accounts, of people or, by default, of both."""
    rows = Rating.objects.filter(game=game, user__is_active=True).select_related("user")
    return rows if bots is None else rows.filter(user__is_bot=bots)


def bot_accounts(game: str, challenger: User) -> QuerySet[User]:
    """Those that the user may challenge: the best at the game first, and then the newest."""
    rating = Rating.objects.filter(game=game, user=OuterRef("id")).values("points")
    bots = User.objects.filter(is_bot=True, is_active=True).exclude(id=challenger.id)
    bots = bots.exclude(id__in=challenger.blocks.values("blocked"))
    return bots.order_by(Subquery(rating).desc(nulls_last=True), "-id")


def ranking(game: str, bots: bool | None = None) -> Callable[[int], int]:
    """The rank of any rating, from one query. Equal ratings share a rank."""
    crowds = list(leaderboard(game, bots).values_list("points").annotate(Count("id")))
    return lambda rating: 1 + sum(players for points, players in crowds if points > rating)


def record_of(player: User, game: str, viewer: User | None) -> Record:
    decided = Q(status=MatchStatus.FINISHED) | Q(verdict__isnull=False)
    finished = history_of(player, viewer).filter(decided, game=game)
    rated = Q(match__game=game, rating_after__isnull=False)
    seats = player.seats.filter(Q(match__in=finished.values("id")) | rated)
    results = seats.values_list("number", "bot", "match__outcome", "match__verdict")
    counts: Counter[str | None] = Counter()
    for seat, stand_in, outcome, verdict, alike in results.annotate(Count("id")).order_by():
        if result := verdict or outcome:
            counts["loss" if stand_in else result_for(seat, result["places"])] += alike
    rating = leaderboard(game).filter(user=player).first()
    rank = leaderboard(game).filter(points__gt=rating.points).count() + 1 if rating else None
    points = rating.points if rating else None
    return Record(game, points, rank, counts["win"], counts["loss"], counts["draw"])
