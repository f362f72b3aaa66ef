import uuid
from datetime import datetime

from django.db import models
from django.utils import timezone

from accounts.models.devices import Device
from accounts.models.users import User

URL_LENGTH = 2_000


class Topic(models.TextChoices):
    """What a delivery is about. One with a dot in its name is the `type` of a webhook's payload."""

    INVITED = "match.invited"
    STARTED = "match.started"
    TURN = "match.turn"
    DEADLINE = "match.deadline"
    EVENTS = "match.events"
    ENDED = "match.ended"
    TOURNAMENT = "tournament.news"
    TOURNAMENT_REMINDER = "tournament_reminder"
    TEST = "webhook.test"
    CLOCK = "clock"
    REPLY = "reply"
    DIGEST = "digest"
    ACCOUNT = "account"
    WEBHOOK_OFF = "webhook_off"
    MODERATION = "moderation"


class WebhookFormat(models.TextChoices):
    JSON = "json"
    DISCORD = "discord"
    SLACK = "slack"


class DeliveryStatus(models.TextChoices):
    PENDING = "pending"
    SENT = "sent"
    FAILED = "failed"
    SKIPPED = "skipped"


class Webhook(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="webhooks")
    match_id = models.UUIDField(null=True, help_text="Null for all of the account's matches.")
    url = models.CharField(max_length=URL_LENGTH)
    format = models.CharField(max_length=10, choices=WebhookFormat, default=WebhookFormat.JSON)
    topics = models.JSONField(default=list)
    secret = models.CharField(max_length=60, help_text="Kept whole, since signing needs it.")
    active = models.BooleanField(default=True)
    off_reason = models.TextField(blank=True, help_text="Why the server switched it off.")
    failing_since = models.DateTimeField(null=True)
    resting_until = models.DateTimeField(null=True, help_text="As its `Retry-After` asked.")
    created_at = models.DateTimeField(default=timezone.now)
    spent_at = models.DateTimeField(null=True, help_text="When its match ended.")

    def __str__(self) -> str:
        return str(self.id)


class Delivery(models.Model):
    """A row of the outbox: one mail, one push, or one request to a webhook."""

    key = models.UUIDField(default=uuid.uuid4, help_text="The same on every attempt.")
    user = models.ForeignKey(User, models.CASCADE, related_name="deliveries", db_index=False)
    # With a constraint, deleting a webhook could fail a move that was about to notify it.
    webhook = models.ForeignKey(
        Webhook, models.CASCADE, null=True, related_name="deliveries", db_constraint=False
    )
    device = models.ForeignKey(
        Device, models.CASCADE, null=True, related_name="deliveries", db_constraint=False
    )
    topic = models.CharField(max_length=20, choices=Topic)
    match_id = models.UUIDField(null=True)
    facts = models.JSONField(default=dict, help_text="What its writer needs to know.")
    address = models.EmailField(blank=True, help_text="Blank for the account's verified one.")
    body = models.TextField(blank=True, help_text="A webhook's, fixed at the first attempt.")
    picture = models.BinaryField(null=True, help_text="Goes with the body. Kept while pending.")

    status = models.CharField(max_length=10, choices=DeliveryStatus, default=DeliveryStatus.PENDING)
    due_at = models.DateTimeField(null=True, default=timezone.now, help_text="Set while pending.")
    attempt_count = models.PositiveIntegerField(default=0)
    attempts = models.JSONField(default=list, help_text="The first, and the latest few.")
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["user", "match_id", "topic"], name="deliveries_by_subject"),
            models.Index(
                fields=["due_at"], condition=models.Q(due_at__isnull=False), name="deliveries_due"
            ),
            models.Index(
                fields=["finished_at"],
                condition=models.Q(finished_at__isnull=False),
                name="deliveries_finished",
            ),
            models.Index(
                fields=["address"], condition=models.Q(topic="account"), name="account_mail"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.topic} {self.key}"

    @property
    def first_tried_at(self) -> datetime:
        return datetime.fromisoformat(self.attempts[0]["at"])

    def others_like_it(self) -> models.QuerySet["Delivery"]:
        """Those with the same topic and match, on their way to the same place."""
        return Delivery.objects.exclude(id=self.id).filter(
            user_id=self.user_id,
            match_id=self.match_id,
            topic=self.topic,
            webhook=self.webhook_id,
            device=self.device_id,
        )
