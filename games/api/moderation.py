from datetime import datetime
from typing import Any
from uuid import UUID

from django.conf import settings
from django.urls import reverse
from msgspec import Struct
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models import User
from accounts.models.sanctions import REASON_LENGTH
from accounts.models.users import USERNAME_LENGTH
from accounts.users import sign_up
from accounts.users.roles import require
from core.api.inputs import Body, Choice, Line
from core.api.operations import operation
from core.api.paging import PageQuery, page_of, page_rows
from games import models
from games.api.chat import Prose
from games.models.matches import TITLE_LENGTH
from games.models.moderation import MODERATE, REPORT_LENGTH, ActKind, ReportSubject, acts_told_to
from games.moderation import acts, queue, reports
from games.moderation.queue import ModeratorAct, PlayerReport, ReportInContext


def _message_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=1, max_value=2**53, required=False, allow_null=True, help_text=help_text
    )


class NewReport(Body):
    user = Line(max_length=USERNAME_LENGTH, help_text="Whom you report.")
    match = serializers.UUIDField(required=False, allow_null=True)
    tournament = serializers.UUIDField(
        required=False, allow_null=True, help_text="One of theirs, for its name or description."
    )
    message = _message_field("The `id` of a chat message that they wrote.")
    about = Choice(
        ReportSubject.values,
        required=False,
        help_text="By default the message, or else the match, or else their name.",
    )
    reason = Prose(max_length=REPORT_LENGTH)


class NewModeratorAct(Body):
    action = Choice(ActKind.values)
    reason = Line(max_length=REASON_LENGTH, help_text="The player reads it.")
    report = serializers.UUIDField(required=False, help_text="Needed to hide, retitle or dismiss.")
    user = Line(max_length=USERNAME_LENGTH, required=False, help_text="By default, the report's.")
    days = serializers.IntegerField(
        min_value=1,
        max_value=acts.LONGEST_DAYS,
        required=False,
        help_text="Of a mute or a suspension. Without it, for good.",
    )
    text = Line(
        max_length=TITLE_LENGTH,
        required=False,
        allow_blank=True,
        help_text="The new title or name.",
    )
    message = _message_field("A line of the report's chat to hide. By default, the reported one.")


class QueueQuery(PageQuery):
    status = Choice(("open", "closed"), default="open")


class LogQuery(PageQuery):
    user = Line(max_length=USERNAME_LENGTH, default=None)


class ModerationNotice(Struct):
    """Something that a moderator did about you."""

    action: ActKind
    text: str
    reason: str
    at: datetime


class SignUpInvitation(Struct):
    """For one person. Give them `url`. Programs send `secret` as `invitation`, to sign up."""

    secret: str
    url: str
    expires_at: datetime


def invite(moderator: User) -> SignUpInvitation:
    secret, expires_at = sign_up.make_invitation(moderator)
    path = reverse("account_signup", query={"invitation": secret})
    return SignUpInvitation(secret, settings.SITE_URL + path, expires_at)


def _show_notice(row: models.ModeratorAct) -> ModerationNotice:
    return ModerationNotice(ActKind(row.kind), row.text, row.reason, row.created_at)


class Reports(APIView):
    @operation("list_my_reports", query=PageQuery, reply=page_of(PlayerReport))
    def get(self, request: Request) -> Response:
        """The reports that you have made, newest first."""
        rows = caller(request).reports.select_related("user")
        return Response(page_rows(request, rows, "-created_at", queue.show_report))

    @operation("report_player", body=NewReport, reply=PlayerReport, status=201)
    def post(self, request: Request) -> Response:
        """Report a message, title, name or match to the moderators. The player is not told."""
        report = reports.file_report(caller(request), **NewReport.read(request))
        return Response(queue.show_report(report), 201)


class MyNotices(APIView):
    @operation("list_moderation_notices", query=PageQuery, reply=page_of(ModerationNotice))
    def get(self, request: Request) -> Response:
        """What moderators have done about you, and why, newest first."""
        rows = models.ModeratorAct.objects.filter(acts_told_to(caller(request)))
        return Response(page_rows(request, rows, "-id", _show_notice))


class ModeratorView(APIView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        require(caller(request), MODERATE)


class Queue(ModeratorView):
    @operation("list_reports", query=QueueQuery, reply=page_of(PlayerReport))
    def get(self, request: Request) -> Response:
        """Open reports, oldest first, or closed ones, newest first. For moderators."""
        is_open = QueueQuery.read(request)["status"] == "open"
        rows = queue.reports_for(caller(request)).filter(closed_at__isnull=is_open)
        order = "created_at" if is_open else "-closed_at"
        return Response(page_rows(request, rows, order, queue.show_report))


class OneReport(ModeratorView):
    @operation("get_reported", reply=ReportInContext)
    def get(self, request: Request, id: UUID) -> Response:
        """A report, with the chat around it and what was done about it."""
        moderator = caller(request)
        return Response(queue.in_context(moderator, queue.report_for(moderator, id)))


class Acts(ModeratorView):
    @operation("list_moderator_acts", query=LogQuery, reply=page_of(ModeratorAct))
    def get(self, request: Request) -> Response:
        """The log of what moderators have done, newest first."""
        rows = queue.log_for(caller(request))
        if name := LogQuery.read(request)["user"]:
            rows = rows.filter(user=reports.account_named(name))
        return Response(page_rows(request, rows, "-id", queue.show_act))

    @operation("moderate", body=NewModeratorAct, reply=ModeratorAct)
    def post(self, request: Request) -> Response:
        """Hide, retitle, rename, mute, suspend, lift one of the last two, or dismiss a report."""
        return Response(queue.show_act(acts.act(caller(request), **NewModeratorAct.read(request))))


class SignUpInvitations(ModeratorView):
    @operation("invite_to_sign_up", reply=SignUpInvitation, status=201)
    def post(self, request: Request) -> Response:
        """Let one person sign up, where sign-up is by invitation."""
        return Response(invite(caller(request)), 201)
