"""When a push may go, and how it is put together. Lock screens are public."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.utils import timezone

from accounts.delivery.messages import NoLonger, NotYet, Push
from accounts.models import Availability, Delivery, MailPreferences, User
from games.engine.clocks.rest import Sleep
from games.matches.selectors import awaited_seats

TITLE_LENGTH = 150
BODY_LENGTH = 500
"""At four bytes a character, these keep a push within the 4,096 that every service takes."""
SLEEP_CHECK = timedelta(minutes=30)
"""How often a held push looks whether the sleep hours have been changed."""


def check_wanted(delivery: Delivery, switch: str) -> None:
    if not getattr(MailPreferences.of(delivery.user), switch):
        raise NoLonger
    habits, now = Availability.of(delivery.user), timezone.now()
    if not habits.sleep_hours or delivery.facts.get("after_pass"):
        return
    nights = Sleep(habits.time_zone, habits.sleep_start, habits.sleep_hours).nights(now)
    begins, ends = next(night for night in nights if night[1] > now)
    if begins <= now:
        raise NotYet(min(ends, now + SLEEP_CHECK))


def written(user: User, about: UUID, title: str, lines: Sequence[str], url: str) -> Push:
    return Push(
        title=_cut(title, TITLE_LENGTH),
        body=_cut("\n".join(lines), BODY_LENGTH),
        url=url,
        tag=about.hex,
        waiting=awaited_seats(user).count(),
    )


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
