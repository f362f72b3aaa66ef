from datetime import datetime

from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.users.current import user_of
from core.api.inputs import Choice
from core.api.operations import operation
from core.api.paging import PageQuery, page_of, page_rows
from decks.api.fields import game_field
from games.api.matches import TableQuery, page_matches
from games.matches import selectors
from games.models import Rating
from games.models.matches import MatchStatus
from games.reading import standings
from games.reading.projection import MatchSummary
from games.registry import GAMES


class LeaderboardQuery(PageQuery):
    game = game_field()
    bots = serializers.BooleanField(
        required=False, help_text="Rank only bot accounts, or only people. By default, both."
    )


class HistoryQuery(TableQuery):
    status = Choice([s for s in MatchStatus.values if s != MatchStatus.WAITING], required=False)


class Standing(Struct):
    """Players with equal ratings share a `rank`."""

    rank: int
    user: str
    rating: int
    rated_matches: int


class Profile(Struct):
    username: str
    bot: bool
    joined_at: datetime
    records: list[standings.Record]


class Leaderboard(APIView):
    permission_classes = (AllowAny,)

    @operation("get_leaderboard", query=LeaderboardQuery, reply=page_of(Standing))
    def get(self, request: Request) -> Response:
        """Everyone with a rated result at a game, best first."""
        query = LeaderboardQuery.read(request)
        game, bots = query["game"], query.get("bots")
        rank_of = standings.ranking(game, bots)

        def show(row: Rating) -> Standing:
            return Standing(rank_of(row.points), row.user.username, row.points, row.matches)

        return Response(page_rows(request, standings.leaderboard(game, bots), "-points", show))


class OnePlayer(APIView):
    permission_classes = (AllowAny,)

    @operation("get_player", reply=Profile)
    def get(self, request: Request, name: str) -> Response:
        """A player's public profile."""
        player = selectors.player_named(name)
        records = [standings.record_of(player, game, user_of(request)) for game in GAMES]
        return Response(Profile(player.username, player.is_bot, player.date_joined, records))


class History(APIView):
    permission_classes = (AllowAny,)

    @operation("list_player_matches", query=HistoryQuery, reply=page_of(MatchSummary))
    def get(self, request: Request, name: str) -> Response:
        """A player's public matches, and the private ones that you were in, newest first."""
        matches = selectors.history_of(selectors.player_named(name), user_of(request))
        return page_matches(request, matches, HistoryQuery.read(request))
