"""Limits on how often a player may do something, counted from the rows that it leaves."""

import math
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from core.api.errors import Throttled

CLOCK_SKEW = timedelta(minutes=1)
"""A row from further in the future was made before the clock was set back, and is not counted."""


@dataclass(frozen=True)
class Quota:
    most: int
    period: timedelta
    wording: str

    def check(self, rows: QuerySet[Any], made_at: str, adding: int = 1) -> None:
        """Take a lock first, or requests sent together would all count the same rows."""
        if not settings.RATE_LIMITS or not adding:
            return
        now = timezone.now()
        since = now - self.period
        within = {f"{made_at}__gt": since, f"{made_at}__lte": now + CLOCK_SKEW}
        recent = rows.filter(**within).order_by(f"-{made_at}")
        for in_the_way in recent.values_list(made_at, flat=True)[self.most - adding :][:1]:
            wait = math.ceil((in_the_way - since).total_seconds())
            detail = f"You may send {self.most} {self.wording}. Try again in {wait} s."
            raise Throttled(detail, wait)
