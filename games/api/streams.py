from copy import copy
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts.api.authentication import BearerAuthentication, CookieAuthentication, caller
from accounts.users.current import user_of
from core.api import components
from core.api.inputs import Query
from core.api.operations import operation
from core.web.streams.views import (
    EVENT_STREAM,
    StreamEnd,
    StreamMessage,
    listen,
    read_again_at,
    recall,
    stream,
)
from games.api.matches import Looking
from games.matches.loaded import LoadedMatch
from games.matches.topics import match_topic, player_topic
from games.reading.streams.messages import StreamEvent, StreamMatch
from games.reading.streams.my_matches import PlayerPlace
from games.reading.streams.one_match import MatchPlace, StreamChat

components.stands_for(StreamMessage, [StreamEvent, StreamMatch, StreamChat, StreamEnd])

_RESUME = OpenApiParameter(
    "Last-Event-ID", str, "header", description="The `id` of the last message that you had."
)
_STREAM: dict[str, Any] = {
    "headers": [_RESUME],
    "reply": StreamMessage,
    "text_types": (EVENT_STREAM,),
}


class Resuming(Query):
    after = serializers.CharField(
        max_length=30_000, default="", help_text="Stands in for `Last-Event-ID` if that is absent."
    )


class MatchResuming(Resuming, Looking):
    pass


class MatchStream(APIView):
    authentication_classes = (BearerAuthentication, CookieAuthentication)
    needs_page_middleware = True
    permission_classes = (AllowAny,)

    @operation("stream_match", query=MatchResuming, **_STREAM)
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Follow a match: its events from the first, your prompts, and its chat.

        Each server-sent event's `data` is one message. To skip the events that you have,
        give the last `seq` as `after`.
        """
        query, user = MatchResuming.read(request), user_of(request)
        listen(request, match_topic(id))
        loaded = LoadedMatch.read(id)
        loaded.check_visible(user, query["invitation"])
        # A copy, so that a read which fails part-way has told nothing.
        if not isinstance(place := copy(recall(request)), MatchPlace):
            place = MatchPlace.parse(request.headers.get("Last-Event-ID") or query["after"] or "0")
        messages = list(place.advance(loaded, user, timezone.now()))
        read_again_at(request, place.read_again_at)
        return stream(request, messages, place)


class PlayerStream(APIView):
    authentication_classes = (BearerAuthentication, CookieAuthentication)
    needs_page_middleware = True

    @operation("stream_my_matches", query=Resuming, **_STREAM)
    def get(self, request: Request) -> HttpResponse:
        """Follow all of your matches and invitations: each as it stands, then what happens."""
        user, now = caller(request), timezone.now()
        published = listen(request, player_topic(user.id))
        if not isinstance(place := copy(recall(request)), PlayerPlace):
            last = request.headers.get("Last-Event-ID") or Resuming.read(request)["after"]
            place = (
                PlayerPlace.resume(last, user, now) if last else PlayerPlace.at_present(user, now)
            )
        messages = list(place.advance(user, published, now))
        read_again_at(request, now if place.has_more else None)
        return stream(request, messages, place)
