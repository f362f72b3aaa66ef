from django.db import models


class Heartbeat(models.Model):
    """When each half of the server last reached the database. It has one row."""

    web_at = models.DateTimeField()
    workers_at = models.DateTimeField()
    outage_count = models.PositiveIntegerField(default=0, help_text="How many were ever recorded.")

    def __str__(self) -> str:
        return f"last heard at {self.web_at}"


class OutageCause(models.TextChoices):
    WEB = "web"
    WORKERS = "workers"
    DECLARED = "declared"
    CLOCK = "clock"


class Outage(models.Model):
    """A stretch of time that no clock counts. Outages may overlap."""

    cause = models.CharField(max_length=10, choices=OutageCause)
    began_at = models.DateTimeField()
    ended_at = models.DateTimeField()
    set_back_by = models.DurationField(null=True, help_text="If the clock was, at that moment.")
    move_counts = models.JSONField(
        null=True, help_text="If it was set back: the moves so far in each tournament match, by id."
    )
    retimed_through = models.UUIDField(
        null=True, help_text="How far, in order of id, a worker has got with moving deadlines."
    )
    is_settled = models.BooleanField(default=False, help_text="Whether it has got to the end.")

    class Meta:
        indexes = [
            models.Index(
                fields=["id"], condition=models.Q(is_settled=False), name="unsettled_outages"
            )
        ]

    def __str__(self) -> str:
        return f"from {self.began_at} to {self.ended_at}"
