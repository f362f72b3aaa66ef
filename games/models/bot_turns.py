from django.db import models

from games.models.matches import Match


class BotTurn(models.Model):
    """A task for the bots' worker that is queued or running. An account has one at most."""

    account = models.BigIntegerField(unique=True, help_text="The id of the user it counts against.")
    # With a constraint, queueing a turn would wait for the match's lock.
    match = models.OneToOneField(Match, models.CASCADE, related_name="+", db_constraint=False)
    lost_at = models.DateTimeField(help_text="When a sweep should take its task to be lost.")

    def __str__(self) -> str:
        return f"Bots' turn in {self.match_id}"
