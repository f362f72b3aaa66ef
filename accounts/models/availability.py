from datetime import datetime, time
from functools import cache

from django.db import models

from accounts.models.users import User

MOST_SLEEP_HOURS = 10
VACATION_DAYS_A_YEAR = 30


class Availability(models.Model):
    """When a player's clocks rest. An account that never set any of it has no row."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="availability")
    time_zone = models.CharField(max_length=64, default="UTC")
    sleep_start = models.TimeField(default=time(23))
    sleep_hours = models.PositiveSmallIntegerField(default=0)
    auto_vacation = models.BooleanField(default=False)

    vacation_from = models.DateTimeField(null=True, help_text="Of the latest vacation.")
    vacation_until = models.DateTimeField(null=True)
    vacation_is_automatic = models.BooleanField(default=False)
    vacation_days_used = models.PositiveSmallIntegerField(
        default=0, help_text="In the year in which the latest vacation began."
    )

    class Meta:
        verbose_name_plural = "availabilities"

    def __str__(self) -> str:
        return f"availability of {self.user}"

    @staticmethod
    def of(user: User) -> "Availability":
        """Only to read: accounts with no row share one instance."""
        return getattr(user, "availability", None) or _unset()

    def is_on_vacation(self, now: datetime) -> bool:
        return self.vacation_until is not None and now < self.vacation_until

    def vacation_days_left(self, now: datetime) -> int:
        this_year = self.vacation_from is not None and self.vacation_from.year == now.year
        return VACATION_DAYS_A_YEAR - (self.vacation_days_used if this_year else 0)


@cache
def _unset() -> Availability:
    return Availability()
