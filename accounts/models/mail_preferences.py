from django.core.validators import MaxValueValidator
from django.db import models

from accounts.models.users import User


class MailMode(models.TextChoices):
    INSTANT = "instant", "As things happen"
    DIGEST = "digest", "In one digest a day, apart from deadlines"
    OFF = "off", "Never"


class MailPreferences(models.Model):
    """Which notifications a player wants by mail, and by push. It may have no row."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    mode = models.CharField("send mail", max_length=10, choices=MailMode, default=MailMode.INSTANT)
    turns = models.BooleanField(default=True)
    deadlines = models.BooleanField(default=True)
    invitations = models.BooleanField(default=True)
    results = models.BooleanField(default=True)
    push_turns = models.BooleanField(default=True, db_default=True)
    push_deadlines = models.BooleanField(default=True, db_default=True)
    push_invitations = models.BooleanField(default=True, db_default=True)
    push_results = models.BooleanField(default=True, db_default=True)
    digest_hour = models.PositiveSmallIntegerField(
        default=8, validators=[MaxValueValidator(23)], help_text="From 0 to 23, in your time zone."
    )

    class Meta:
        verbose_name_plural = "mail preferences"

    def __str__(self) -> str:
        return f"mail preferences of {self.user}"

    @staticmethod
    def of(user: User) -> "MailPreferences":
        return MailPreferences.objects.filter(user=user).first() or MailPreferences(user=user)

    def wants_now(self, switch: str) -> bool:
        """A digest could come after a deadline, so mail about the clock never waits for one."""
        at_once = self.mode == MailMode.INSTANT or switch == "deadlines"
        return self.mode != MailMode.OFF and at_once and getattr(self, switch)
