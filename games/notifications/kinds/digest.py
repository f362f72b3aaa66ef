"""One mail a day in place of many: the matches that wait, invitations and results.

`accounts.delivery.mail_preferences.plan_digest` queues it.
"""

from collections.abc import Callable
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.delivery.mail_preferences import plan_digest
from accounts.delivery.messages import Mail, NoLonger
from accounts.models import Delivery, MailPreferences
from accounts.models.deliveries import Topic
from accounts.models.mail_preferences import MailMode
from games.engine.events import counted, listed
from games.matches.loaded import LoadedMatch
from games.matches.selectors import awaited_seats
from games.matches.unreadable import passing_over
from games.models import Seat
from games.models.matches import MatchStatus, SeatStatus
from games.notifications import wording
from games.notifications.base import Notification
from games.notifications.context import MatchContext, link_to

MATCHES_LISTED = 50


class Digest(Notification):
    topic = Topic.DIGEST

    def mail(self, delivery: Delivery) -> Mail:
        preferences, seats = MailPreferences.of(delivery.user), delivery.user.seats
        until = _close(delivery)
        if preferences.mode == MailMode.OFF:
            raise NoLonger
        waiting = awaited_seats(delivery.user)
        invited = seats.filter(status=SeatStatus.INVITED, match__status=MatchStatus.WAITING)
        ended = seats.filter(
            status__in=(SeatStatus.TAKEN, SeatStatus.INVITED),
            match__finished_at__gt=delivery.created_at,
            match__finished_at__lte=until,
        )
        counts, sections = [], []
        for wanted, noun, rows, describe in (
            (preferences.turns, "turn", waiting, _turn),
            (preferences.invitations, "invitation", invited.order_by("id"), wording.invitation),
            (preferences.results, "result", ended.order_by("id"), wording.ending),
        ):
            if wanted and (count := rows.count()):
                counts.append(counted(count, noun))
                sections += [counts[-1].upper(), *_entries(rows, describe)]
                if count > MATCHES_LISTED:
                    sections.append(f"And {count - MATCHES_LISTED} more.")
        if not counts:
            raise NoLonger
        return Mail(f"Your day on Bellpost: {listed(counts)}", "\n\n".join(sections))


@transaction.atomic
def _close(delivery: Delivery) -> datetime:
    """End this digest's day and plan the next, once however often it is tried."""
    if "until" not in delivery.facts:
        now = timezone.now()
        preferences = MailPreferences.objects.select_for_update().get(user=delivery.user)
        delivery.facts = {"until": now.isoformat()}
        delivery.save(update_fields=["facts"])
        plan_digest(preferences, now)
    return datetime.fromisoformat(delivery.facts["until"])


def _entries(seats: QuerySet[Seat], describe: Callable[[MatchContext], str]) -> list[str]:
    entries = []
    for match_id, number in seats.values_list("match_id", "number")[:MATCHES_LISTED]:
        entry = f"A match that the server cannot show just now\n{link_to(match_id)}"
        with passing_over(match_id):
            loaded = LoadedMatch.read(match_id)
            context = MatchContext(loaded, loaded.seats[number])
            entry = f"{context.name}\n{describe(context)}\n{context.link}"
        entries.append(entry)
    return entries


def _turn(context: MatchContext) -> str:
    if not context.seat.awaits_person:
        return "It has just moved on."
    lines = wording.short_recap(context)
    return "\n".join([*(f"- {line}" for line in lines), str(wording.question(context))])
