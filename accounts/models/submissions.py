from django.db import models
from django.utils import timezone

from accounts.models.users import User


class Submission(models.Model):
    """A form that made something, so that sending it again makes nothing more."""

    digest = models.CharField(max_length=64, primary_key=True)
    user = models.ForeignKey(User, models.CASCADE, related_name="+")
    leads_to = models.CharField(max_length=200, help_text="The page of what it made.")
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.leads_to
