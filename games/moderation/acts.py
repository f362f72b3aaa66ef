"""What a moderator does. Each act has a reason and is logged, and the player is told."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Mute, User
from accounts.models.users import USERNAME_LENGTH, username_validator
from accounts.users import suspensions
from accounts.users.names import check_new_name
from accounts.users.roles import require
from accounts.users.sanctions import how_long, mail_notice, mute_of, muted_text, with_reason
from core.api.errors import Conflict, Forbidden, NotFound, Refusal
from core.web.streams.publishing import publish
from games.matches.locked import lock_match
from games.matches.topics import match_topic
from games.models import Match, ModeratorAct, Report
from games.models.moderation import MODERATE, ActKind
from games.models.tournaments import NAME_LENGTH
from games.moderation import queue
from games.moderation.reports import account_named
from games.tournaments.locked import lock_tournament
from games.tournaments.selectors import find_tournament, first_edition_id

LONGEST_DAYS = 3_650
# `accounts.users.suspensions` mails these itself, since the admin can do them too.
_MAILED_ELSEWHERE = (ActKind.SUSPEND, ActKind.REINSTATE)


@dataclass
class _Case:
    """`user` is whom the act falls on. Hiding and retitling set it to whoever wrote the words."""

    user: User
    report: Report | None
    reason: str
    until: datetime | None
    text: str
    message: int | None


def act(
    moderator: User,
    action: str,
    reason: str,
    report: UUID | None = None,
    user: str | None = None,
    days: int | None = None,
    text: str = "",
    message: int | None = None,
) -> ModeratorAct:
    """It falls on `user`, or else on whom the report names. Any act closes its report."""
    require(moderator, MODERATE)
    now = timezone.now()
    with transaction.atomic():
        found = queue.report_for(moderator, report) if report else None
        named = account_named(user) if user else found.user if found else None
        if named is None:
            raise Refusal.of_field("user", "required", "Name a player or a report.")
        until = now + timedelta(days=days) if days else None
        case = _Case(named, found, reason, until, text, message)
        done = _ACTS[action](case)
        _check_rank(moderator, case.user, action)
        if action not in (ActKind.DISMISS, *_MAILED_ELSEWHERE):
            mail_notice(case.user, "A notice from Bellpost's moderators", with_reason(done, reason))
        if found and Report.objects.filter(id=found.id, closed_at=None).update(closed_at=now):
            text = f"A moderator has dealt with your report of a {found.about}. Thank you."
            mail_notice(found.reporter, "Your report has been dealt with", text)
        logged = ModeratorAct.objects.create(
            kind=action, user=case.user, moderator=moderator, report=found, reason=reason, text=done
        )
    if action == ActKind.SUSPEND:
        suspensions.settle(case.user)
    return logged


def _check_rank(moderator: User, user: User, action: str) -> None:
    """Or a moderator could lock out the people who can undo it."""
    if user == moderator:
        raise Forbidden("cannot_moderate", "You cannot moderate yourself.")
    on_the_account = action not in (ActKind.HIDE, ActKind.RETITLE, ActKind.DISMISS)
    if on_the_account and (user.is_staff or user.is_superuser) and not moderator.is_superuser:
        raise Forbidden("cannot_moderate", "Only an administrator can do that to one of the staff.")


def _report_of(case: _Case) -> Report:
    if case.report is None:
        raise Refusal.of_field("report", "required", "This is done from a report.")
    return case.report


def _hide(case: _Case) -> str:
    report = _report_of(case)
    wanted = case.message or report.message_id
    if wanted is None:
        raise Refusal.of_field("message", "required", "Say which message to hide.")
    if (said := next((m for m in queue.reported_chat(report) if m.id == wanted), None)) is None:
        raise NotFound("message in this report")
    if said.is_hidden:
        raise Conflict("not_applicable", "That message is hidden already.")
    said.is_hidden, case.user = True, said.author
    said.save(update_fields=["is_hidden"])
    publish(match_topic(said.match_id))
    return f"Your message “{said.text}” was hidden."


def _retitle(case: _Case) -> str:
    if cup := _report_of(case).tournament_id:
        return _rename_tournament(case, cup)
    if (match_id := _report_of(case).match_id) is None:
        raise Conflict("not_applicable", "This report names no match.")
    if cup := Match.objects.filter(id=match_id).values_list("tournament", flat=True).first():
        return _rename_tournament(case, cup)
    with lock_match(match_id) as locked:
        host = locked.seats[0]
        before, locked.match.title = locked.match.title, case.text
        if not before or before == case.text or host.user is None:
            raise Conflict("not_applicable", "That would leave the title as it is.")
    case.user = host.user
    became = f"changed to “{case.text}”" if case.text else "removed"
    return f"The title “{before}” of your match was {became}."


def _rename_tournament(case: _Case, tournament_id: UUID) -> str:
    """Its matches take the new name as their title, and its description is removed.

    So it is with each edition of a standing cup that has the same name or description.
    """
    reported, name = find_tournament(tournament_id), case.text[:NAME_LENGTH] or "Tournament"
    renamed = []
    edition_id: UUID | None = first_edition_id(tournament_id)
    while edition_id:
        with lock_tournament(edition_id) as edition:
            if edition == reported or edition.description == reported.description:
                edition.description = ""
            if edition == reported or edition.name == reported.name:
                edition.name = name
                renamed.append(edition)
        # Read under the lock, so that an edition that opens meanwhile is not missed.
        edition_id = edition.next_edition_id
    for edition in renamed:
        Match.objects.filter(tournament=edition).update(title=edition.title)
    case.user = reported.organiser or case.user
    return f"The name “{reported.name}” of your tournament was changed to “{name}”."


def _rename(case: _Case) -> str:
    user, before, name = case.user, case.user.username, case.text
    if not name or len(name) > USERNAME_LENGTH or name == before:
        detail = f"Give a new name, of up to {USERNAME_LENGTH} characters."
        raise Refusal.of_field("text", "invalid", detail)
    try:
        username_validator(name)
        check_new_name(name, user, "text")
        user.username = name
        user.save(update_fields=["username"])
    except ValidationError as error:
        raise Refusal.of_field("text", "invalid", error.messages[0]) from None
    except IntegrityError:
        raise Refusal.of_field("text", "username_taken", "That name is taken.") from None
    return f"Your name was changed from {before} to {name}. Sign in with the new one."


def _mute(case: _Case) -> str:
    terms = {"reason": case.reason, "until": case.until}
    Mute.objects.update_or_create(user=case.user, defaults=terms)
    return muted_text(case.until)


def _unmute(case: _Case) -> str:
    if (mute := mute_of(case.user)) is None:
        raise Conflict("not_applicable", f"{case.user.username} is not muted.")
    mute.delete()
    return "You are no longer muted."


def _suspend(case: _Case) -> str:
    suspensions.record(case.user, case.reason, case.until)
    return f"Your account is suspended {how_long(case.until)}."


def _reinstate(case: _Case) -> str:
    if case.user.is_active:
        raise Conflict("not_applicable", f"{case.user.username} is not suspended.")
    suspensions.reinstate(case.user)
    return "Your suspension is lifted."


def _dismiss(case: _Case) -> str:
    if _report_of(case).closed_at:
        raise Conflict("not_applicable", "That report is closed already.")
    return ""


_ACTS: dict[str, Callable[[_Case], str]] = {
    ActKind.HIDE: _hide,
    ActKind.RETITLE: _retitle,
    ActKind.RENAME: _rename,
    ActKind.MUTE: _mute,
    ActKind.UNMUTE: _unmute,
    ActKind.SUSPEND: _suspend,
    ActKind.REINSTATE: _reinstate,
    ActKind.DISMISS: _dismiss,
}
