"""A tournament has news. `games.tournaments.news` queues it."""

from msgspec import Struct

from accounts.delivery.messages import ChatPost, Mail, NoLonger, Push
from accounts.models import Delivery, MailPreferences
from accounts.models.deliveries import Topic
from accounts.models.mail_preferences import MailMode
from games.models import Announcement
from games.notifications import pushes
from games.notifications.base import Notification
from games.notifications.payloads import Payload
from games.tournaments import projection, selectors


class TournamentNews(Struct):
    """`tournament` is as it stood when the call was first tried. `url` is its page."""

    tournament: projection.TournamentSummary
    announcement: projection.TournamentAnnouncement
    url: str


class TournamentNewsPayload(Payload, tag=Topic.TOURNAMENT.value):
    """A tournament that you organise has news."""

    data: TournamentNews


class TournamentNotice(Notification):
    topic = Topic.TOURNAMENT
    mail_switch = "results"
    push_switch = "push_results"
    payload_type = TournamentNewsPayload

    def mail(self, delivery: Delivery) -> Mail:
        preferences = MailPreferences.of(delivery.user)
        # The digest tells only of matches, so this does not wait for one.
        if preferences.mode == MailMode.OFF or not preferences.results:
            raise NoLonger
        news = _news(delivery)
        subject = f"{news.tournament.title}: {news.announcement.text}"
        return Mail(subject, "\n\n".join([news.tournament.title, *_lines(news), news.url]))

    def push(self, delivery: Delivery) -> Push:
        pushes.check_wanted(delivery, self.push_switch)
        news = _news(delivery)
        about = news.tournament
        return pushes.written(delivery.user, about.id, about.title, _lines(news), news.url)

    def chat_post(self, delivery: Delivery) -> ChatPost:
        news = _news(delivery)
        return ChatPost(news.tournament.title, _lines(news), news.url)

    def payload(self, delivery: Delivery) -> TournamentNewsPayload:
        return TournamentNewsPayload(delivery.created_at, _news(delivery))


def _news(delivery: Delivery) -> TournamentNews:
    announcement = Announcement.objects.get(id=delivery.facts["announcement"])
    row = selectors.find_tournament(announcement.tournament_id)
    [shown] = projection.show_announcements(row, [announcement], delivery.user)
    return TournamentNews(projection.summarise(row), shown, projection.link_to(row.id))


def _lines(news: TournamentNews) -> list[str]:
    reason = news.announcement.reason
    return [news.announcement.text, *([f"The organiser's reason: {reason}"] if reason else [])]
