from django.conf import settings
from django.db import models


class Rating(models.Model):
    """A player's strength at one game. It exists from their first rated result."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    game = models.CharField(max_length=20)
    mu = models.FloatField(help_text="The estimate of their skill.")
    sigma = models.FloatField(help_text="How uncertain the estimate is.")
    points = models.IntegerField(help_text="The rating that people see.")
    matches = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "game"], name="one_rating_per_game")]
        indexes = [models.Index(fields=["game", "points", "id"], name="leaderboard")]

    def __str__(self) -> str:
        return f"{self.points} at {self.game}"
