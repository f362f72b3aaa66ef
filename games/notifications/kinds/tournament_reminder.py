"""A walkover, or a round's deadline, is near. `games.tournaments.news` queues it."""

from datetime import timedelta

from django.utils import timezone

from accounts.delivery.mail_preferences import zone_of
from accounts.delivery.messages import NoLonger, NotYet
from accounts.models import Delivery
from accounts.models.deliveries import Topic
from games.engine.events import moment
from games.models import Pairing
from games.models.tournaments import DeadlineRule
from games.notifications.base import MatchNotification, Text
from games.notifications.context import MatchContext
from games.tournaments import news, waiting


class TournamentReminder(MatchNotification):
    topic = Topic.TOURNAMENT_REMINDER
    mail_switch = "deadlines"
    push_switch = "push_deadlines"

    def push_text(self, delivery: Delivery, context: MatchContext) -> Text:
        return self.mail_text(delivery, context)

    def mail_text(self, delivery: Delivery, context: MatchContext) -> Text:
        pairing = Pairing.objects.filter(match=context.loaded.match, outcome="").first()
        if pairing is None or context.loaded.match.is_over or context.seat.eliminated:
            raise NoLonger
        tournament, now, zone = pairing.tournament, timezone.now(), zone_of(delivery.user)
        if delivery.facts["of"] == "no_show":
            if (absent := waiting.seconds_absent(context.loaded, now).get(context.seat)) is None:
                raise NoLonger
            left = timedelta(seconds=tournament.no_show_seconds + pairing.extra_seconds - absent)
            if (early := left - timedelta(seconds=tournament.no_show_seconds / 2)) > timedelta():
                raise NotYet(now + max(early, timedelta(minutes=1)))
            by = moment((now + left).astimezone(zone))
            return "Make your first move", [f"Move by {by}, or you lose by walkover."]
        if (due_at := news.warning_time(tournament, pairing)) > now:
            raise NotYet(due_at)
        ends, rule = moment(pairing.deadline.astimezone(zone)), DeadlineRule(tournament.at_deadline)
        text = f"The round ends on {ends}. If the match is still running, {rule.label.lower()}."
        return "The round ends soon", [text]
