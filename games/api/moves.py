from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import OpenApiResponse
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models import User
from config.api.components import reference
from config.api.errors import Error
from config.api.inputs import Body
from config.api.operations import operation
from games.running.sitting import Sitting
from games.services import moves
from games.shown.projection import Match, Prompt, project, prompt_for

MOST_PICKS = 2_000


class Answer(Body):
    prompt = serializers.CharField(max_length=40, help_text="The id of the prompt that you answer.")
    picks = serializers.ListField(
        child=serializers.CharField(max_length=200, trim_whitespace=False),
        max_length=MOST_PICKS,
        help_text="Option ids, in order.",
    )


class Undoing(Body):
    prompt = serializers.CharField(max_length=40, help_text="The id of your open prompt.")


class StaleError(Error, frozen=True):
    """`prompt` is the one that is open for you now, if any."""

    prompt: Prompt | None = None


class Moves(APIView):
    @operation(
        "make_move",
        body=Answer,
        reply=Match,
        others={409: OpenApiResponse(reference(StaleError), "That prompt is not open.")},
        repeatable=True,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Answer your prompt. Sending the same answer again is safe: it is applied once."""
        answer = Answer.read(request)
        return _play(
            request, lambda user: moves.make_move(user, id, answer["prompt"], answer["picks"])
        )


class Undo(APIView):
    @operation(
        "undo_move",
        body=Undoing,
        reply=Match,
        others={409: OpenApiResponse(reference(StaleError), "There is no such move to undo.")},
        repeatable=True,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Take back your last move, if `can_undo`. Sending it again is safe: it is done once."""
        prompt = Undoing.read(request)["prompt"]
        return _play(request, lambda user: moves.undo_move(user, id, prompt))


def _play(request: Request, act: Callable[[User], Sitting]) -> Response:
    try:
        return Response(project(act(caller(request)), caller(request)))
    except moves.StalePrompt as stale:
        current = prompt_for(stale.sitting, stale.seat)
        return Response(StaleError(stale.code, stale.detail, prompt=current), stale.status)


class Concede(APIView):
    @operation("concede", reply=Match, repeatable=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Give up, at any moment. Before the match starts, this leaves the table."""
        return Response(project(moves.concede(caller(request), id), caller(request)))
