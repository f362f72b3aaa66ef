"""What players report, and what moderators do about it."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import User
from accounts.models.sanctions import REASON_LENGTH
from games.models.matches import Match
from games.models.social import MESSAGE_LENGTH, Message

MODERATE = "games.moderate"
REPORT_LENGTH = 1_000


class ReportSubject(models.TextChoices):
    MESSAGE = "message"
    TITLE = "title"
    NAME = "name"
    MATCH = "match"


class ActKind(models.TextChoices):
    HIDE = "hide"
    RETITLE = "retitle"
    RENAME = "rename"
    MUTE = "mute"
    UNMUTE = "unmute"
    SUSPEND = "suspend"
    REINSTATE = "reinstate"
    DISMISS = "dismiss"


class Report(models.Model):
    """The player whom it names never learns of it, or of who made it."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    reporter = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    about = models.CharField(max_length=10, choices=ReportSubject)
    match = models.ForeignKey(Match, models.SET_NULL, null=True, related_name="+")
    message = models.ForeignKey(Message, models.SET_NULL, null=True, related_name="+")
    tournament = models.ForeignKey("Tournament", models.SET_NULL, null=True, related_name="+")
    quoted = models.CharField(
        max_length=MESSAGE_LENGTH, blank=True, help_text="The message, title or name as it was."
    )
    shows_chat = models.BooleanField(default=False, help_text="Only a table's players can show it.")
    reason = models.CharField(max_length=REPORT_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)
    is_read = models.BooleanField(default=False, help_text="Whether its reporter saw it closed.")

    class Meta:
        default_permissions = ()
        permissions = [("moderate", "Can read reports, and hide, rename, mute and suspend")]
        indexes = [models.Index(fields=["closed_at", "created_at"], name="report_queue")]

    def __str__(self) -> str:
        return f"report {self.id}"


class ModeratorAct(models.Model):
    """The log. A row only ever changes to say that its player has read it."""

    kind = models.CharField(max_length=10, choices=ActKind)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    moderator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="acts")
    reason = models.CharField(max_length=REASON_LENGTH)
    text = models.TextField(help_text="What was done, in words for the player.")
    is_read = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


def acts_told_to(user: User) -> models.Q:
    """A dismissal would tell the player of the report."""
    return models.Q(user=user) & ~models.Q(kind=ActKind.DISMISS)
