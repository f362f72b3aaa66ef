"""A moderator's side. It shows only what `games.moderation.queue` gives."""

from functools import wraps
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render

from accounts.models import Suspension, User
from accounts.pages.decorators import player_page
from accounts.users.roles import require
from accounts.users.sanctions import mute_of
from core.api.errors import NotFound
from core.web.forms import Form, filled_in, read_form
from core.web.pages import View, done, paged
from games.api.moderation import NewModeratorAct, invite
from games.models import ModeratorAct
from games.models.moderation import MODERATE, ActKind
from games.moderation import acts, queue

ROWS_A_PAGE = 30
LENGTHS = {1: "A day", 3: "3 days", 7: "A week", 30: "30 days", 365: "A year", "": "For good"}


def moderator_page(view: View) -> View:
    @player_page
    @wraps(view)
    def wrapper(request: HttpRequest, user: User, **path: Any) -> HttpResponseBase:
        require(user, MODERATE)
        return view(request, user, **path)

    return wrapper


@moderator_page
def reports(request: HttpRequest, user: User) -> HttpResponse:
    is_open = "closed" not in request.GET
    rows = queue.reports_for(user).filter(closed_at__isnull=is_open)
    shown = paged(request, rows.order_by("created_at" if is_open else "-closed_at"), ROWS_A_PAGE)
    context = {"page": shown, "showing": "open" if is_open else "closed"}
    return render(request, "moderation/queue.html", context)


@moderator_page
def report(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    row = queue.report_for(user, id)
    shown = queue.in_context(user, row)
    hideable = {line.id: line for line in shown.chat if not line.hidden}
    actions = {ActKind.HIDE: "Hide a message"} if hideable else {}
    actions |= {ActKind.RETITLE: "Change the title"} if shown.title else {}
    actions |= _actions_on(row.user)
    actions |= {} if shown.closed_at else {ActKind.DISMISS: "Dismiss the report"}
    form = Form(request, {"days": 7, "message": shown.message})
    if form.sent:
        with form:
            _act(form, user, report=id)
            return done(request, "Done, and logged.", "report", id)
    context = _standing(user, row.user) | {
        "form": form,
        "report": shown,
        "actions": actions,
        "messages_to_hide": {
            id: f"{line.author}: {line.text[:60]}" for id, line in hideable.items()
        },
    }
    return render(request, "moderation/report.html", context)


@moderator_page
def player(request: HttpRequest, user: User, name: str) -> HttpResponse:
    if not name.isprintable() or (named := User.objects.named(name).first()) is None:
        raise NotFound("player")
    form = Form(request, {"days": 7})
    if form.sent:
        with form:
            logged = _act(form, user, user=named.username)
            return done(request, "Done, and logged.", "moderated_player", logged.user.username)
    context = _standing(user, named) | {"form": form, "actions": _actions_on(named)}
    return render(request, "moderation/player.html", context)


@moderator_page
def players(request: HttpRequest, user: User) -> HttpResponse:
    """Finding a player by a part of their name, and inviting a new one."""
    form, invitation = Form.of_query(request), invite(user) if "invite" in request.POST else None
    part, found = form.text("q").strip(), User.objects.order_by("username")
    if not part:
        found = found.filter(Q(is_active=False) | Q(mute__isnull=False))
    else:
        found = found.filter(username__icontains=part) if part.isprintable() else found.none()
    context = {"form": form, "page": paged(request, found, ROWS_A_PAGE), "invitation": invitation}
    return render(request, "moderation/players.html", context | {"showing": "players"})


@moderator_page
def log(request: HttpRequest, user: User) -> HttpResponse:
    shown = paged(request, queue.log_for(user).order_by("-id"), ROWS_A_PAGE)
    context = {"page": shown, "acts": [queue.show_act(act) for act in shown], "showing": "log"}
    return render(request, "moderation/log.html", context)


def _act(form: Form, moderator: User, **given: object) -> ModeratorAct:
    return acts.act(moderator, **read_form(NewModeratorAct, filled_in(form.typed), **given))


def _actions_on(player: User) -> dict[ActKind, str]:
    actions = {ActKind.RENAME: "Rename", ActKind.MUTE: "Mute", ActKind.SUSPEND: "Suspend"}
    actions |= {ActKind.UNMUTE: "Lift the mute"} if mute_of(player) else {}
    return actions | ({} if player.is_active else {ActKind.REINSTATE: "Lift the suspension"})


def _standing(moderator: User, player: User) -> dict[str, Any]:
    earlier = queue.log_for(moderator).filter(user=player).order_by("-id")[:ROWS_A_PAGE]
    return {
        "player": player,
        "mute": mute_of(player),
        "suspension": Suspension.objects.filter(user=player).first(),
        "acts": [queue.show_act(act) for act in earlier],
        "lengths": LENGTHS,
    }
