from django.conf import settings
from django.db import models
from django.utils import timezone

from games.models.matches import Match

OPERATE_MATCHES = "games.operate_matches"


class Remedy(models.TextChoices):
    RETRY = "retry"
    PAUSE = "pause"
    RESUME = "resume"
    ABANDON = "abandon"


class Intervention(models.Model):
    """What an operator did to a match, and why. Only ever appended."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="interventions")
    action = models.CharField(max_length=10, choices=Remedy)
    operator = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    note = models.CharField(max_length=500, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        permissions = [("operate_matches", "Can retry, pause and abandon matches")]

    def __str__(self) -> str:
        return f"{self.action} of {self.match_id}"
