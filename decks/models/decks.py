import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from decks.language.base import DeckList


class Deck(models.Model):
    """A player's deck, or a starter deck if it has no owner. It may be saved while illegal."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="decks"
    )
    starter_key = models.SlugField(max_length=80, blank=True, db_index=False)
    game = models.CharField(max_length=20)
    mode = models.CharField(max_length=20, blank=True)
    name = models.CharField(max_length=80)
    description = models.CharField(max_length=1_000, blank=True)
    cards = models.JSONField(default=dict, help_text="Copies by card key.")
    slots = models.JSONField(default=dict, help_text="Card key by slot.")
    share_token = models.CharField(max_length=40, blank=True, db_index=True, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(auto_now=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["game", "starter_key"],
                condition=models.Q(owner=None),
                name="one_starter_deck_per_key",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def deck_list(self) -> DeckList:
        return DeckList(self.cards, self.slots)
