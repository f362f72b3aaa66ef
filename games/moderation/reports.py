"""Reporting a message, a title, a name or a match."""

from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction

from accounts.models import User
from accounts.users.sanctions import mail_notice
from core.api.errors import Conflict, NotFound, Refusal
from core.api.quotas import Quota
from games.matches.account_locks import lock_account
from games.matches.loaded import LoadedMatch
from games.models import Message, Report
from games.models.matches import SeatStatus
from games.models.moderation import MODERATE, ReportSubject
from games.models.social import MESSAGE_LENGTH
from games.moderation.queue import reports_for
from games.tournaments.selectors import find_tournament

REPORTS = Quota(20, timedelta(days=1), "reports a day")
MOST_OPEN_REPORTS = 50


@transaction.atomic
def file_report(
    reporter: User,
    user: str,
    reason: str,
    match: UUID | None = None,
    message: int | None = None,
    about: str | None = None,
    tournament: UUID | None = None,
) -> Report:
    """The same report again, while it is open, adds nothing."""
    lock_account(reporter, [user])
    named = account_named(user)
    if named == reporter:
        raise Refusal.of_field("user", "cannot_report_self", "You cannot report yourself.")
    report = Report(reporter=reporter, user=named, reason=reason)
    if message is not None:
        _of_message(report, message, match)
    elif tournament:
        _of_tournament(report, tournament)
    elif match and about != ReportSubject.NAME:
        _of_match(report, LoadedMatch.read(match), about)
    else:
        report.about, report.quoted = ReportSubject.NAME, named.username
    if about and about != report.about:
        detail = "Give `message` to report a message, and `match` alone for a title or a match."
        raise Refusal.of_field("about", "wrong_subject", detail)
    still_open = reporter.reports.filter(closed_at=None)
    same = ("user_id", "about", "match_id", "message_id", "tournament_id", "reason")
    if earlier := still_open.filter(**{name: getattr(report, name) for name in same}).first():
        return earlier
    if still_open.count() >= MOST_OPEN_REPORTS:
        detail = f"You have {MOST_OPEN_REPORTS} reports that await a moderator, which is the most."
        raise Conflict("too_many_reports", detail)
    REPORTS.check(reporter.reports.all(), "created_at")
    _call_moderators(report)
    report.save()
    return report


def account_named(name: str) -> User:
    """Suspended or not."""
    if not name.isprintable() or (user := User.objects.named(name).first()) is None:
        raise Refusal.of_field("user", "unknown_user", f"There is no player named {name!r}.")
    return user


def _of_message(report: Report, message_id: int, match_id: UUID | None) -> None:
    joined = report.reporter.seats.filter(status=SeatStatus.TAKEN).values("match_id")
    said = Message.objects.filter(id=message_id, match__in=joined).first()
    if said is None or match_id not in (None, said.match_id):
        raise NotFound("message")
    if said.author_id != report.user_id:
        detail = f"{report.user.username} did not write that message."
        raise Refusal.of_field("user", "wrong_player", detail)
    report.about, report.quoted, report.shows_chat = ReportSubject.MESSAGE, said.text, True
    report.match_id, report.message = said.match_id, said


def _of_tournament(report: Report, tournament_id: UUID) -> None:
    tournament = find_tournament(tournament_id)
    if tournament.organiser_id != report.user_id:
        detail = f"{report.user.username} does not organise that tournament."
        raise Refusal.of_field("user", "wrong_player", detail)
    words = ": ".join(filter(None, (tournament.name, tournament.description)))
    report.about, report.tournament = ReportSubject.TITLE, tournament
    report.quoted = words[:MESSAGE_LENGTH]


def _of_match(report: Report, loaded: LoadedMatch, about: str | None) -> None:
    loaded.check_visible(report.reporter)
    theirs, own = loaded.seat_of(report.user), loaded.seat_of(report.reporter)
    report.match_id, report.quoted = loaded.match.id, loaded.match.title
    if about == ReportSubject.TITLE:
        tournament = loaded.match.tournament
        author_id = tournament.organiser_id if tournament else loaded.seats[0].user_id
        if author_id != report.user_id or not loaded.match.title:
            detail = f"{report.user.username} gave that match no title."
            raise Refusal.of_field("user", "wrong_player", detail)
        report.about = ReportSubject.TITLE
        return
    # Someone who has left a waiting table has no seat, and their messages are still there.
    if theirs is None and not (own and loaded.match.messages.filter(author=report.user).exists()):
        detail = f"{report.user.username} is not in that match."
        raise Refusal.of_field("user", "wrong_player", detail)
    report.about = ReportSubject.MATCH
    report.shows_chat = own is not None and own.status == SeatStatus.TAKEN
    if theirs is None or theirs.number != 0:
        report.quoted = ""


def _call_moderators(report: Report) -> None:
    """Only those whose own queue is empty, so that a flood of reports is one mail."""
    text = f"A player has made a report.\n\n{settings.SITE_URL}/moderation/"
    for moderator in User.objects.with_perm(MODERATE).filter(is_staff=True):
        if moderator != report.user and not reports_for(moderator).filter(closed_at=None).exists():
            mail_notice(moderator, "A report awaits a moderator", text)
