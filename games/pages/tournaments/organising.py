"""The organiser's pages for entries and rulings."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render, resolve_url

from accounts.models import User
from accounts.pages.decorators import player_page
from accounts.pages.submissions import submit_once
from core.api.errors import NotFound
from core.web.forms import Form, filled_in, read_form
from core.web.pages import done
from games.api.tournaments import TournamentRuling
from games.models.tournaments import EntryStatus
from games.pages.tournaments.setting_up import days_in
from games.tournaments import projection, rulings, selectors
from games.tournaments.locked import check_organiser

_DONE = {
    "admit": "{user} is admitted.",
    "decline": "{user} is declined. You can still admit them.",
    "remove": "{user} is removed.",
    "extend": "The deadline is extended.",
    "award": "The table is awarded to {user}.",
    "void": "The table is void.",
    "show_decks": "The decks are shown.",
    "cancel": "The tournament is cancelled.",
}


@player_page
def organise(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    row = selectors.find_tournament(id)
    check_organiser(row, user)
    forms = {action: Form(request, action=action) for action in ("start", *rulings.ACTIONS)}
    if forms["start"].sent:
        with forms["start"]:
            rulings.start(user, id)
            return done(request, "The tournament has started.", "tournament", id)
    elif reply := _rule(request, user, id, forms, request.path):
        return reply
    shown = projection.project(row, user)
    names = [one.user for one in shown.standings if one.user and one.status != EntryStatus.REMOVED]
    link = projection.link_to(id)
    context = {
        "row": row,
        "tournament": shown,
        "forms": forms,
        "form": next((form for form in forms.values() if form.sent), None),
        "entered": [one.name for one in shown.standings if one.status == EntryStatus.ENTERED],
        "link": f"{link}?invitation={shown.invitation}" if shown.invitation else link,
        "players": {name: name for name in sorted(names, key=str.casefold)},
    }
    return render(request, "tournaments/organise.html", context)


@player_page
def rule_on_table(
    request: HttpRequest, user: User, id: UUID, round: int, table: int
) -> HttpResponse:
    row = selectors.find_tournament(id)
    check_organiser(row, user)
    shown = projection.project(row, user)
    pairing = next((p for p in shown.pairings if (p.round, p.table) == (round, table)), None)
    if pairing is None:
        raise NotFound("table")
    forms = {action: Form(request, action=action) for action in ("award", "void", "extend")}
    news = f"{resolve_url('tournament', id)}?tab=news"
    if reply := _rule(request, user, id, forms, news, round=round, table=table):
        return reply
    context = {
        "row": row,
        "tournament": shown,
        "pairing": pairing,
        "round_name": row.round_name(round),
        "forms": forms,
        "form": next((form for form in forms.values() if form.sent), None),
        "players": {player.user: player.user for player in pairing.players if player.user},
    }
    return render(request, "tournaments/table.html", context)


def _rule(
    request: HttpRequest, user: User, id: UUID, forms: dict[str, Form], back: str, **given: int
) -> HttpResponse | None:
    for form in forms.values():
        if form.sent:
            with form, submit_once(request, user) as submission:
                read = read_form(
                    TournamentRuling, filled_in(form.typed), **days_in(form, "seconds"), **given
                )
                rulings.rule(user, id, ruling := rulings.Ruling(**read))
                submission.leads_to = back
                return done(request, _DONE[ruling.action].format(user=ruling.user), back)
    return None
