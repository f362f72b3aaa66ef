import uuid

from django.db import models
from django.utils import timezone

from accounts.models.tokens import Token
from accounts.models.users import User

ENDPOINT_LENGTH = 2_000
NAME_LENGTH = 80

EVERY_DEVICE = uuid.UUID(int=0)
"""The device of a push as it is queued. A worker copies it to each, which spares a move a query."""


class Device(models.Model):
    """A browser's Web Push subscription. One that was added by API goes with its token or app."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(User, models.CASCADE, related_name="devices")
    token = models.ForeignKey(Token, models.CASCADE, null=True, related_name="+")
    app_id = models.BigIntegerField(null=True, help_text="Of the OAuth app that added it.")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH)
    public_key = models.CharField(max_length=87, help_text="The subscription's `p256dh`.")
    auth_secret = models.CharField(max_length=22)
    created_at = models.DateTimeField(default=timezone.now)
    last_sent_at = models.DateTimeField(null=True)
    last_error = models.TextField(blank=True, help_text="Blank once a push has gone.")
    resting_until = models.DateTimeField(null=True, help_text="As its `Retry-After` asked.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "endpoint"], name="device_once")]

    def __str__(self) -> str:
        return str(self.id)


class VapidKey(models.Model):
    """The server's one key pair for push (RFC 8292). Every subscription is bound to it."""

    private_key = models.CharField(max_length=43)
    public_key = models.CharField(max_length=87)

    def __str__(self) -> str:
        return self.public_key
