from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.delivery.mail_preferences import set_mail_preferences
from accounts.models.mail_preferences import MailMode, MailPreferences
from core.api.inputs import Body, Choice
from core.api.operations import operation


class NotificationChoices(Body):
    mode = Choice(MailMode.values, required=False)
    turns = serializers.BooleanField(required=False)
    deadlines = serializers.BooleanField(required=False)
    invitations = serializers.BooleanField(required=False)
    results = serializers.BooleanField(required=False)
    digest_hour = serializers.IntegerField(min_value=0, max_value=23, required=False)
    push_turns = serializers.BooleanField(required=False)
    push_deadlines = serializers.BooleanField(required=False)
    push_invitations = serializers.BooleanField(required=False)
    push_results = serializers.BooleanField(required=False)


class Notifications(Struct):
    """Which mail you get, once your address is verified, and with `push_`, which pushes.

    In `digest` mode, turns, invitations and results come together at `digest_hour` in your time
    zone. Mail about deadlines still comes at once.
    """

    mode: MailMode
    turns: bool
    deadlines: bool
    invitations: bool
    results: bool
    digest_hour: int
    push_turns: bool
    push_deadlines: bool
    push_invitations: bool
    push_results: bool


def show_notifications(chosen: MailPreferences) -> Notifications:
    return Notifications(*(getattr(chosen, name) for name in Notifications.__struct_fields__))


class MyNotifications(APIView):
    @operation("get_notifications", reply=Notifications)
    def get(self, request: Request) -> Response:
        """Your choices about mail and push."""
        return Response(show_notifications(MailPreferences.of(caller(request))))

    @operation("set_notifications", body=NotificationChoices, reply=Notifications)
    def patch(self, request: Request) -> Response:
        """Change the choices that you send, and keep the rest."""
        chosen = set_mail_preferences(caller(request), **NotificationChoices.read(request))
        return Response(show_notifications(chosen))
