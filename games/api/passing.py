from msgspec import Struct
from rest_framework import serializers
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from core.api.inputs import Body
from core.api.operations import operation
from games.matches.selectors import awaited_seats
from games.notifications.passing import pass_window


class PassFromPush(Body):
    pass_token = serializers.CharField(max_length=400, help_text="As the push gave it.")


class PassedWindow(Struct):
    """`waiting` is how many matches wait for you now."""

    waiting: int


class Pass(APIView):
    permission_classes = (AllowAny,)

    @operation("pass_from_push", body=PassFromPush, reply=PassedWindow)
    def post(self, request: Request) -> Response:
        """Pass the response window that a push told of. It needs no other token, and works once."""
        user = pass_window(PassFromPush.read(request)["pass_token"])
        return Response(PassedWindow(awaited_seats(user).count()))
