from django.db import models

from games.models.matches import Match


class Actor(models.TextChoices):
    PLAYER = "player"
    BOT = "bot"
    ORDER = "order"
    TIMEOUT = "timeout"
    UNDO = "undo"
    GAME = "game"


class Move(models.Model):
    """One change of a match's state. Moves are only ever appended."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    actor = models.CharField(max_length=10, choices=Actor)
    seat = models.PositiveSmallIntegerField(null=True)
    prompt_serial = models.PositiveIntegerField(null=True, help_text="Of the prompt it answered.")
    picks = models.JSONField(null=True)
    last_seq = models.PositiveIntegerField(help_text="The match's event count after this move.")
    log = models.BinaryField(null=True, help_text="Its events and shuffles, if it had any.")
    snapshot = models.BinaryField(help_text="The compressed state after this move.")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "number"], name="move_numbers"),
            models.UniqueConstraint(
                fields=["match", "seat", "prompt_serial"], name="one_answer_per_prompt"
            ),
        ]
        indexes = [
            models.Index(
                fields=["match", "last_seq"], condition=models.Q(log__isnull=False), name="history"
            )
        ]

    def __str__(self) -> str:
        return f"move {self.number} of {self.match_id}"
