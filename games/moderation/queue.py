"""All that a moderator is shown. It never reads a match's state, so it can hold no hand."""

from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet
from msgspec import Struct
from msgspec.structs import asdict

from accounts.models import User
from core.api.errors import NotFound
from games import models
from games.models.moderation import ActKind, ReportSubject

LINES_AROUND = 5
LINES_OF_A_MATCH = 50


class PlayerReport(Struct):
    """`quoted` is the message, title or name as it was when it was reported."""

    id: UUID
    reporter: str
    user: str
    about: ReportSubject
    match: UUID | None
    message: int | None
    tournament: UUID | None
    quoted: str
    reason: str
    created_at: datetime
    closed_at: datetime | None


class ReportedLine(Struct):
    id: int
    author: str
    text: str
    hidden: bool
    at: datetime


class ModeratorAct(Struct):
    """`text` is what the player was told. They are not told of a dismissal."""

    action: ActKind
    user: str
    moderator: str | None
    report: UUID | None
    text: str
    reason: str
    at: datetime


class ReportInContext(PlayerReport):
    """`title` is the match's or tournament's now. `chat` holds nothing written after the report."""

    title: str | None
    chat: list[ReportedLine]
    acts: list[ModeratorAct]


def reports_for(moderator: User) -> QuerySet[models.Report]:
    """Nobody sees the reports about themselves."""
    return models.Report.objects.exclude(user=moderator).select_related("reporter", "user")


def report_for(moderator: User, report_id: UUID) -> models.Report:
    if (report := reports_for(moderator).filter(id=report_id).first()) is None:
        raise NotFound("report")
    return report


def log_for(moderator: User) -> QuerySet[models.ModeratorAct]:
    return models.ModeratorAct.objects.exclude(user=moderator).select_related("user", "moderator")


def reported_chat(report: models.Report) -> list[models.Message]:
    """A few lines on each side of a reported message, or the end of a reported match's chat."""
    if not report.shows_chat:
        return []
    said = models.Message.objects.filter(match=report.match_id, created_at__lte=report.created_at)
    said = said.select_related("author").order_by("id")
    if report.about == ReportSubject.MATCH:
        return list(said.reverse()[:LINES_OF_A_MATCH])[::-1]
    if report.message_id is None:
        return []
    before = said.filter(id__lt=report.message_id).reverse()[:LINES_AROUND]
    return [*list(before)[::-1], *said.filter(id__gte=report.message_id)[: LINES_AROUND + 1]]


def show_report(row: models.Report) -> PlayerReport:
    return PlayerReport(
        id=row.id,
        reporter=row.reporter.username,
        user=row.user.username,
        about=ReportSubject(row.about),
        match=row.match_id,
        message=row.message_id,
        tournament=row.tournament_id,
        quoted=row.quoted,
        reason=row.reason,
        created_at=row.created_at,
        closed_at=row.closed_at,
    )


def in_context(moderator: User, row: models.Report) -> ReportInContext:
    titles = models.Match.objects.filter(id__in=[row.match_id]).values_list("title", flat=True)
    return ReportInContext(
        **asdict(show_report(row)),
        title=row.tournament.title if row.tournament else titles.first(),
        chat=[
            ReportedLine(said.id, said.author.username, said.text, said.is_hidden, said.created_at)
            for said in reported_chat(row)
        ],
        acts=[show_act(act) for act in log_for(moderator).filter(report=row).order_by("id")],
    )


def show_act(row: models.ModeratorAct) -> ModeratorAct:
    return ModeratorAct(
        action=ActKind(row.kind),
        user=row.user.username,
        moderator=row.moderator.username if row.moderator else None,
        report=row.report_id,
        text=row.text,
        reason=row.reason,
        at=row.created_at,
    )
