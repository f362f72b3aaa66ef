"""Sleep hours and vacations."""

from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from accounts.delivery.mail_preferences import plan_digest
from accounts.models import Availability, MailPreferences, User
from accounts.models.availability import VACATION_DAYS_A_YEAR, days_begun, days_within_year
from core.api.errors import Conflict, Refusal
from core.hooks import Hook

vacation_changed = Signal()
"""Sent with `user_id`, once the change has committed."""

matches_that_bar_vacations: Hook[[User], int] = Hook("matches_that_bar_vacations")
"""How many the user is in, waiting tables included."""

AUTOMATIC_VACATION_DAYS = 7


@transaction.atomic
def set_availability(user: User, **choices: Any) -> Availability:
    availability = _locked(user)
    zone = availability.time_zone
    for name, value in choices.items():
        setattr(availability, name, value)
    availability.save()
    chosen = MailPreferences.objects.select_for_update().filter(user=user)
    if availability.time_zone != zone and (preferences := chosen.first()):
        preferences.user = user
        plan_digest(preferences, timezone.now())
    return availability


@transaction.atomic
def start_vacation(user: User, days: int) -> Availability:
    availability, now = _locked(user), timezone.now()
    if availability.is_on_vacation(now):
        raise Conflict("on_vacation", "You are on vacation already. End it to start another.")
    if days_within_year(now, days) > (left := availability.vacation_days_left(now)):
        detail = f"That is more than your vacation days left this year: {left}."
        raise Refusal.of_field("days", "too_few_vacation_days", detail)
    _begin(availability, now, days, automatic=False)
    return availability


@transaction.atomic
def start_automatic_vacation(user: User, now: datetime) -> bool:
    """Says whether one began."""
    availability = _locked(user)
    days = min(AUTOMATIC_VACATION_DAYS, availability.vacation_days_left(now))
    if not (availability.auto_vacation and days) or availability.is_on_vacation(now):
        return False
    _begin(availability, now, days, automatic=True)
    return True


@transaction.atomic
def end_vacation(user: User) -> Availability:
    """Each day that was begun is spent, and the others are given back."""
    availability, now = _locked(user), timezone.now()
    start, end = availability.vacation_from, availability.vacation_until
    if start and end and now < end:
        availability.vacation_days_used -= (end - start).days - days_begun(start, now)
        availability.vacation_until = now
        _save_vacation(availability)
    return availability


def move_vacations_back(now: datetime, jump: timedelta) -> None:
    """After the clock was set back: for those that now seem not to have begun, or not to be over.

    One that was ended early is not a whole number of days long. Any other keeps its last day.
    """
    for away in Availability.objects.select_for_update().filter(vacation_until__gt=now):
        start, end = away.vacation_from, away.vacation_until
        if start and end and (start > now or (end - start) % timedelta(days=1)):
            away.vacation_from, away.vacation_until = start - jump, end - jump
            away.save()


def _begin(availability: Availability, now: datetime, days: int, *, automatic: bool) -> None:
    used = VACATION_DAYS_A_YEAR - availability.vacation_days_left(now)
    availability.vacation_days_used = used + days
    availability.vacation_from, availability.vacation_until = now, now + timedelta(days=days)
    availability.vacation_is_automatic = automatic
    _save_vacation(availability)


def _save_vacation(availability: Availability) -> None:
    availability.save()
    # After the commit, since a listener locks matches and a timeout locks this row inside one.
    transaction.on_commit(
        partial(vacation_changed.send, Availability, user_id=availability.user_id)
    )


def _locked(user: User) -> Availability:
    user.availability, _ = Availability.objects.select_for_update().get_or_create(user=user)
    return user.availability
