"""Cards, their revisions, and the releases that fix one revision of each."""

import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone


class Card(models.Model):
    """An identity that survives renaming. What the card says is in its revisions."""

    game = models.CharField(max_length=20)
    key = models.SlugField(max_length=80, db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "key"], name="one_card_per_key")]

    def __str__(self) -> str:
        return f"{self.game}/{self.key}"


class CardRevision(models.Model):
    """One wording of a card, in its game's card language. Never changed."""

    card = models.ForeignKey(Card, models.PROTECT, related_name="revisions")
    data = models.JSONField()
    from_starter_set = models.BooleanField(default=False)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    note = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.data["name"])


class Release(models.Model):
    """Every card of a game, as it stood at one moment. Never changed, so it can be cached."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=20)
    number = models.PositiveIntegerField()
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    note = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="release_numbers")]

    def __str__(self) -> str:
        return f"{self.game} release {self.number}"


class ReleaseEntry(models.Model):
    release = models.ForeignKey(Release, models.CASCADE, related_name="entries", db_index=False)
    card = models.ForeignKey(Card, models.PROTECT, related_name="entries")
    revision = models.ForeignKey(CardRevision, models.PROTECT, related_name="entries")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["release", "card"], name="one_revision_per_release")
        ]

    def __str__(self) -> str:
        return f"{self.revision} in {self.release}"
