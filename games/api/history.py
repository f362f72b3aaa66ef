"""A match's past: replay, turn reports and the export."""

from uuid import UUID

import msgspec
from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.users.current import user_of
from core.api.client_addresses import client_of
from core.api.inputs import Choice, Query
from core.api.operations import operation
from core.api.paging import Page, link_with, page_of
from core.api.rate_limits import MINUTE, Rate
from games.matches.loaded import LoadedMatch
from games.reading.history.decisions import decisions_after
from games.reading.history.exports import MatchExport, export_match
from games.reading.history.markup import STYLES
from games.reading.history.replay import Step, steps_after
from games.reading.history.reports import turn_report

JSON_LINES = "application/x-ndjson"
DECISION_PAGES = Rate(60, MINUTE, "pages of decisions a minute")


class DecisionQuery(Query):
    after = serializers.IntegerField(
        min_value=0,
        max_value=10**9,
        default=0,
        help_text="The `move` of the last line that you have.",
    )
    limit = serializers.IntegerField(min_value=1, max_value=200, default=200)


class ReplayQuery(Query):
    after = serializers.IntegerField(
        min_value=0,
        max_value=10**9,
        default=0,
        help_text="Begin with the step that holds the event after this `seq`.",
    )
    limit = serializers.IntegerField(min_value=1, max_value=100, default=20)


class ReportQuery(Query):
    format = Choice(STYLES, default="markdown")
    from_turn = serializers.IntegerField(
        min_value=0,
        default=None,
        help_text="By default, one before `to_turn`. 0 is the set-up.",
    )
    to_turn = serializers.IntegerField(
        min_value=0, default=None, help_text="By default the newest."
    )


def _visible(request: Request, match_id: UUID) -> LoadedMatch:
    loaded = LoadedMatch.read(match_id)
    loaded.check_visible(user_of(request))
    return loaded


class Replay(APIView):
    permission_classes = (AllowAny,)

    @operation("replay_match", query=ReplayQuery, reply=page_of(Step))
    def get(self, request: Request, id: UUID) -> Response:
        """The table after each step, oldest first. Every hand is shown once the match is over."""
        query, loaded = ReplayQuery.read(request), _visible(request, id)
        steps = steps_after(loaded, user_of(request), **query)
        more = bool(steps) and steps[-1].last_seq < loaded.match.event_count
        link = link_with(request, "after", steps[-1].last_seq) if more else None
        return Response(Page(steps, link))


class TurnReport(APIView):
    permission_classes = (AllowAny,)

    @operation(
        "get_turn_report",
        query=ReportQuery,
        reply=None,
        text_types=("text/markdown", "text/plain"),
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Some turns as a spectator saw them, written out for posting to a forum."""
        query = ReportQuery.read(request)
        style = query.pop("format")
        report = turn_report(_visible(request, id), style, **query)
        return HttpResponse(report, f"{STYLES[style].media_type}; charset=utf-8")


class MatchFile(APIView):
    permission_classes = (AllowAny,)

    @operation("export_match", reply=MatchExport)
    def get(self, request: Request, id: UUID) -> Response:
        """A match that is over, with all that `manage.py verify_match` needs to check it."""
        headers = {"Content-Disposition": f'attachment; filename="match-{id}.json"'}
        return Response(export_match(_visible(request, id)), headers=headers)


class Decisions(APIView):
    permission_classes = (AllowAny,)

    @operation("export_decisions", query=DecisionQuery, reply=None, text_types=(JSON_LINES,))
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Each decision of a match that is over, as JSON Lines, oldest first.

        A line has `move`, `seat`, `by`, `view`, `prompt` and `picks`. While there are more, the
        `Link` header names the next page. A page after the last is empty.
        """
        query, loaded = DecisionQuery.read(request), _visible(request, id)
        DECISION_PAGES.count(client_of(request))
        decisions, more = decisions_after(loaded, **query)
        response = HttpResponse(msgspec.json.Encoder().encode_lines(decisions), JSON_LINES)
        response["Content-Disposition"] = f'attachment; filename="decisions-{id}.jsonl"'
        if more:
            response["Link"] = f'<{link_with(request, "after", decisions[-1].move)}>; rel="next"'
        return response
