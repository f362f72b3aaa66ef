"""A player's side: making a report, and reading what moderators did."""

from collections.abc import Mapping
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render, resolve_url

from accounts.models import User
from accounts.pages.decorators import player_page
from core.api.errors import NotFound, Refusal
from core.web.forms import Form, read_form
from core.web.pages import done
from games.api.moderation import NewReport
from games.matches import chat, selectors
from games.matches.loaded import LoadedMatch
from games.models import ModeratorAct
from games.models.matches import SeatStatus
from games.models.moderation import REPORT_LENGTH, acts_told_to
from games.moderation.reports import file_report
from games.tournaments.selectors import find_tournament

MESSAGES_OFFERED = 50
ROWS_SHOWN = 50


@player_page
def report_name(request: HttpRequest, user: User, name: str) -> HttpResponse:
    name = selectors.player_named(name).username
    choices = {f"name:{name}": f"The name {name}"}
    return _report(request, user, choices, resolve_url("player", name), {})


@player_page
def report_match(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    loaded = LoadedMatch.read(id)
    loaded.check_visible(user)
    own, title = loaded.seat_of(user), loaded.match.title
    choices: dict[str, object] = {}
    if own and own.status == SeatStatus.TAKEN:
        heard = chat.messages_for(user, loaded).exclude(author=user).reverse()
        for said in heard[:MESSAGES_OFFERED]:
            author = said.author.username
            choices[f"message:{author}:{said.id}"] = (f"A message from {author}", said.text)
    for seat in loaded.seats:
        if seat.user and seat is not own and seat.status == SeatStatus.TAKEN:
            if seat.number == 0 and title and not loaded.match.tournament_id:
                choices[f"title:{seat.name}"] = ("The title", title)
            choices[f"match:{seat.name}"] = f"How {seat.name} behaved in this match"
            choices[f"name:{seat.name}"] = f"The name {seat.name}"
    return _report(request, user, choices, resolve_url("table:match", id), {"match": id})


@player_page
def report_tournament(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    if (organiser := (row := find_tournament(id)).organiser) is None:
        raise NotFound("organiser")
    choices = {f"title:{organiser.username}": ("The name or the description", row.title)}
    return _report(request, user, choices, resolve_url("tournament", id), {"tournament": id})


def _report(
    request: HttpRequest,
    user: User,
    choices: Mapping[str, object],
    back: str,
    given: dict[str, object],
) -> HttpResponse:
    """A choice is `about:user`, with `:id` for a message."""
    form = Form(request, {"what": next(iter(choices)) if len(choices) == 1 else None})
    if form.sent:
        with form:
            if form.text("what") not in choices:
                raise Refusal.of_field("what", "required", "Choose what to report.")
            parts = dict(
                zip(("about", "user", "message"), form.text("what").split(":"), strict=False)
            )
            file_report(user, **read_form(NewReport, form.typed, **given, **parts))
            return done(request, "Thank you. A moderator will read your report.", back)
    context = {"form": form, "choices": choices, "back": back, "most": REPORT_LENGTH}
    return render(request, "moderation/new_report.html", context)


@player_page
def conduct(request: HttpRequest, user: User) -> HttpResponse:
    told = ModeratorAct.objects.filter(acts_told_to(user))
    context = {
        "notices": list(told.order_by("-id")[:ROWS_SHOWN]),
        "reports": user.reports.select_related("user").order_by("-created_at")[:ROWS_SHOWN],
    }
    told.filter(is_read=False).update(is_read=True)
    user.reports.filter(closed_at__isnull=False, is_read=False).update(is_read=True)
    return render(request, "moderation/conduct.html", context)
