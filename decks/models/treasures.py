from django.conf import settings
from django.db import models
from django.utils import timezone

from decks.models.cards import Card


class Treasure(models.Model):
    """One copy of a treasure that a player has won. It is never taken away."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="treasures")
    card = models.ForeignKey(Card, models.PROTECT, related_name="+")
    match_id = models.UUIDField()
    won_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.card)


class TreasureDeck(models.Model):
    """The treasures that a player chose to bring to matches. Without one, their newest go."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    game = models.CharField(max_length=20)
    cards = models.JSONField(help_text="A card key for each copy.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["owner", "game"], name="one_treasure_deck_per_game")
        ]

    def __str__(self) -> str:
        return f"{self.owner}'s treasure deck"
