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
    """One change of a match's state. Moves are only appended, until an `Archive` replaces them."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveIntegerField()
    actor = models.CharField(max_length=10, choices=Actor)
    seat = models.PositiveSmallIntegerField(null=True)
    prompt_serial = models.PositiveIntegerField(null=True, help_text="Of the prompt it answered.")
    picks = models.JSONField(null=True)
    last_seq = models.PositiveIntegerField(help_text="The match's event count after this move.")
    log = models.BinaryField(null=True, help_text="Its events and shuffles, if it had any.")
    snapshot = models.BinaryField(help_text="The state after this move, whole or as a delta.")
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


class Archive(models.Model):
    """All the moves of a finished match, in the format of `games.matches.archives`."""

    match = models.OneToOneField(Match, models.CASCADE, primary_key=True, related_name="+")
    data = models.BinaryField()

    def __str__(self) -> str:
        return f"the archive of {self.match_id}"
