from typing import Any
from uuid import UUID

import msgspec
from django.db.models import QuerySet
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models.users import USERNAME_LENGTH
from accounts.users.current import user_of
from core.api import components, etags
from core.api.inputs import Body, Choice, Line, Query, wait_field
from core.api.operations import operation
from core.api.paging import Page, PageQuery, page_of, page_rows
from core.web.streams.views import hold, listen, read_again_at
from decks.api.fields import game_field, mode_field
from games import models
from games.api.clocks import ClockField
from games.engine.limits import FEWEST_SEATS, MOST_SEATS
from games.engine.rules import View
from games.matches import rematches, seating, selectors
from games.matches.loaded import LoadedMatch
from games.matches.topics import match_topic
from games.models.matches import ENTROPY_LENGTH, TITLE_LENGTH, MatchStatus
from games.reading.projection import Match, MatchSummary, project, summarise_all
from games.reading.streams.messages import changes_by_itself_at
from games.registry import GAMES

components.stands_for(View, [game.rules.view_type for game in GAMES.values()])


class Opponent(Body):
    """Exactly one of `bot`, `user`, `open` and `link`."""

    bot = serializers.CharField(max_length=20, required=False, help_text="As `games/` lists them.")
    deck = serializers.UUIDField(
        required=False, help_text="A bot's deck. By default, a random starter deck."
    )
    user = serializers.CharField(max_length=USERNAME_LENGTH, required=False, help_text="Invite.")
    open = serializers.BooleanField(required=False, help_text="Let anyone take the seat.")
    link = serializers.BooleanField(
        required=False, help_text="Keep the seat for whoever you give its secret link to."
    )

    def validate(self, attrs: dict[str, Any]) -> seating.Opponent:
        if sum(bool(attrs.get(field)) for field in ("bot", "user", "open", "link")) != 1:
            raise serializers.ValidationError("Give exactly one of bot, user, open and link.")
        if "deck" in attrs and "bot" not in attrs:
            raise serializers.ValidationError("Only a bot is given a deck: people bring their own.")
        return seating.Opponent(
            attrs.get("bot"), attrs.get("deck"), attrs.get("user"), attrs.get("link", False)
        )


class OptionValue(serializers.CharField):
    """Any value is passed on, since the game's own refusal lists the choices."""

    def run_validation(self, data: Any = None) -> str:
        return str(data).lower() if isinstance(data, bool) else str(data)


class NewMatch(Body):
    game = game_field()
    mode = mode_field(required=False)
    deck = serializers.UUIDField()
    opponents = Opponent(many=True, min_length=FEWEST_SEATS - 1, max_length=MOST_SEATS - 1)  # type: ignore[call-arg]
    title = Line(max_length=TITLE_LENGTH, required=False, allow_blank=True)
    public = serializers.BooleanField(required=False, help_text="Whether anyone may watch.")
    rated = serializers.BooleanField(required=False, help_text="Only between people.")
    hints = serializers.BooleanField(
        required=False, help_text="Let every player ask for hints. Not with `rated`."
    )
    options = serializers.DictField(
        child=OptionValue(max_length=40),
        required=False,
        help_text="Optional rules, as `games/` lists them.",
    )
    clock = ClockField(
        required=False, help_text="A preset from `clocks/`, or your own. By default `three_days`."
    )


def _invitation_field() -> Line:
    return Line(max_length=100, default="", help_text="The secret of an invitation link.")


def _entropy_field() -> Line:
    return Line(
        max_length=ENTROPY_LENGTH,
        default="",
        allow_blank=True,
        trim_whitespace=False,
        help_text="Any words that the server could not guess. They are mixed into the seed.",
    )


class Joining(Body):
    deck = serializers.UUIDField()
    invitation = _invitation_field()
    entropy = _entropy_field()


class Rematching(Body):
    deck = serializers.UUIDField(required=False, help_text="By default, the list that you played.")
    entropy = _entropy_field()


class Looking(Query):
    invitation = _invitation_field()


class Awaiting(Looking):
    wait = wait_field("With `If-None-Match`: seconds to wait for the match to differ from yours.")


class TableQuery(PageQuery):
    game = game_field(required=False)


class MatchQuery(TableQuery):
    status = Choice(MatchStatus.values, required=False)
    my_turn = serializers.BooleanField(default=False, help_text="Only those that wait for you.")


class WatchQuery(TableQuery):
    status = Choice([MatchStatus.ACTIVE.value, MatchStatus.FINISHED.value], default="active")


def page_matches(
    request: Request, matches: QuerySet[models.Match], query: dict[str, Any]
) -> Response:
    wanted = {field: query[field] for field in ("game", "status") if field in query}
    page = page_rows(request, matches.filter(**wanted), "-created_at", lambda match: match)
    return Response(Page(summarise_all(page.results, user_of(request)), page.next))


class Matches(APIView):
    @operation("list_matches", query=MatchQuery, reply=page_of(MatchSummary))
    def get(self, request: Request) -> Response:
        """Your matches and invitations, newest first."""
        query = MatchQuery.read(request)
        return page_matches(
            request, selectors.matches_of(caller(request), my_turn=query["my_turn"]), query
        )

    @operation("create_match", body=NewMatch, reply=Match, status=201)
    def post(self, request: Request) -> Response:
        """Set up a match, with you in seat 0. It starts as soon as every seat is filled."""
        user = caller(request)
        return Response(project(seating.create_match(user, **NewMatch.read(request)), user), 201)


class Lobby(APIView):
    permission_classes = (AllowAny,)

    @operation("list_open_tables", query=TableQuery, reply=page_of(MatchSummary))
    def get(self, request: Request) -> Response:
        """Public matches with a seat that anyone may take, newest first."""
        tables = selectors.open_tables(user_of(request))
        return page_matches(request, tables, TableQuery.read(request))


class Watch(APIView):
    permission_classes = (AllowAny,)

    @operation("list_public_matches", query=WatchQuery, reply=page_of(MatchSummary))
    def get(self, request: Request) -> Response:
        """Public matches to watch, or finished ones to replay, newest first."""
        query = WatchQuery.read(request)
        return page_matches(request, selectors.public_matches(query["status"]), query)


class OneMatch(APIView):
    permission_classes = (AllowAny,)

    @operation(
        "get_match", query=Awaiting, headers=etags.HEADERS, reply=Match, others=etags.UNCHANGED
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The match as you may see it, with your prompt if it waits for you."""
        query = Awaiting.read(request)
        if query["wait"]:
            listen(request, match_topic(id))
        loaded = LoadedMatch.read(id)
        loaded.check_visible(user_of(request), query["invitation"])
        projected = project(loaded, user_of(request))
        reply = etags.conditional(request, msgspec.json.encode(projected))
        if reply.status_code == 304:
            hold(request, query["wait"])
            read_again_at(request, changes_by_itself_at(projected))
        return reply


class Join(APIView):
    @operation("join_match", body=Joining, reply=Match, repeatable=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Accept an invitation, take an open seat, or take the seat that a link is for."""
        user = caller(request)
        return Response(project(seating.join_match(user, id, **Joining.read(request)), user))


class Decline(APIView):
    @operation("decline_invitation", reply=Match, repeatable=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Turn down an invitation. The match is then abandoned."""
        return Response(project(seating.decline(caller(request), id), caller(request)))


class Rematch(APIView):
    @operation("rematch", body=Rematching, reply=Match, repeatable=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Offer or accept a rematch. However many ask, and however often, there is one table."""
        user = caller(request)
        return Response(project(rematches.rematch(user, id, **Rematching.read(request)), user))
