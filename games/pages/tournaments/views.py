"""Finding a tournament, following it and entering it."""

from typing import Any
from uuid import UUID

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.models import User
from accounts.pages.decorators import public_page
from accounts.users.current import user_of
from core.api.errors import NotFound
from core.web.forms import Form
from core.web.pages import done, paged
from decks.building.lists.writing import write_list
from decks.cards.catalogue import catalogue_of
from decks.language.base import DeckList
from games import models
from games.api.tournaments import TournamentJoining
from games.matches.seating import legal_decks
from games.models.tournaments import UNFINISHED, EntryStatus, TournamentFormat
from games.pages.tournaments.rounds import rounds_of
from games.tournaments import cross_table, entries, projection, selectors, terms
from games.tournaments.projection import Tournament

ROWS_A_PAGE = 30
ROUNDS_A_PAGE = 5
TABS = {
    "standings": "Standings",
    "rounds": "Rounds",
    "results": "Cross-table",
    "news": "News",
    "decks": "Decks",
    "terms": "Terms",
}
TIEBREAKS = {
    "buchholz": ("Bh", "Buchholz", "the points of all your opponents"),
    "head_to_head": ("H2H", "Head to head", "your score against those on the same points"),
    "sonneborn_berger": ("SB", "Sonneborn-Berger", "the points of those you beat, half for a draw"),
    "wins": ("W", "Wins", "the tables that you won"),
}


@public_page
def tournaments(request: HttpRequest) -> HttpResponse:
    user, past = user_of(request), "finished" in request.GET
    rows, mine = selectors.listed_tournaments(), user is not None and "mine" in request.GET
    if user and mine:
        rows = selectors.tournaments_of(user)
    else:
        rows = rows.filter(status="finished") if past else rows.filter(status__in=UNFINISHED)
    shown = paged(request, rows.order_by("-created_at"), ROWS_A_PAGE)
    return render(request, "tournaments/list.html", {"page": shown, "mine": mine, "past": past})


@public_page
def tournament(request: HttpRequest, id: UUID) -> HttpResponse:
    row, user = selectors.find_tournament(id), user_of(request)
    joining, leaving = Form(request, action="join"), Form(request, action="withdraw")
    invitation = request.GET.get("invitation", "")
    if user and joining.sent:
        with joining:
            entries.join(user, id, **joining.read(TournamentJoining, invitation=invitation))
            return done(request, "Your deck is registered.", request.path)
    if user and leaving.sent:
        with leaving:
            entries.withdraw(user, id)
            return done(request, "You have withdrawn.", request.path)
    shown = projection.project(row, user)
    if "export" in request.GET:
        return cross_table.download(shown)
    tabs = _tabs(shown)
    if (tab := request.GET.get("tab") or next(iter(tabs))) not in TABS:
        raise NotFound("page")
    context = {
        "row": row,
        "tournament": shown,
        "tabs": tabs,
        "tab": tab,
        "tab_template": f"tournaments/{tab}.html",
        "form": leaving if leaving.sent else joining,
        "organises": user is not None and user.id == row.organiser_id,
        "winners": [standing for standing in shown.standings if standing.has_won],
        "tiebreaks": [TIEBREAKS[name] for name in shown.tiebreaks],
        **(_own_part(row, shown, user, invitation) if user else {}),
        **_tab(request, tab, row, shown),
    }
    return render(request, "tournaments/tournament.html", context)


def _tabs(shown: Tournament) -> dict[str, str]:
    """The first is the one that the page opens on."""
    if shown.started_at is None:
        return {"terms": "Terms", "standings": "Players", "news": "News", "decks": "Your deck"}
    if shown.format == TournamentFormat.KNOCKOUT:
        others = ("standings", "news", "decks", "terms")
        return {"rounds": "Bracket"} | {tab: TABS[tab] for tab in others}
    return TABS


def _own_part(
    row: models.Tournament, shown: Tournament, user: User, invitation: str
) -> dict[str, Any]:
    is_in = shown.my_entry in entries.STILL_IN
    is_drawn = any(one.user == user.username and one.seed for one in shown.standings)
    is_asked = bool(is_in or invitation or shown.entry != "link" or user.id == row.organiser_id)
    is_barred = shown.my_entry in (EntryStatus.REMOVED, EntryStatus.DECLINED)
    may_enter = shown.takes_entries and not (is_drawn or is_barred)
    return {
        "is_in": is_in and shown.status in UNFINISHED,
        "needs_link": may_enter and not is_asked,
        "decks": _legal_decks(row, user) if may_enter and is_asked else None,
        "own_pairings": [
            pairing
            for pairing in shown.pairings
            if not pairing.outcome and any(one.user == user.username for one in pairing.players)
        ],
    }


def _legal_decks(row: models.Tournament, user: User) -> dict[str, dict[UUID, str]]:
    decks: dict[str, dict[UUID, str]] = {"Your decks": {}, "Starter decks": {}}
    for deck in legal_decks(user, terms.legal_cards(row), row.mode):
        decks["Your decks" if deck.owner_id else "Starter decks"][deck.id] = deck.name
    return decks


def _tab(
    request: HttpRequest, tab: str, row: models.Tournament, shown: Tournament
) -> dict[str, Any]:
    user, catalogue = user_of(request), catalogue_of(row.release_id)
    if tab == "results":
        return {"cross": cross_table.cross_table(shown)}
    if tab == "rounds":
        rounds = rounds_of(row, shown)
        if shown.format == TournamentFormat.KNOCKOUT:
            return {"rounds": rounds}
        at_once = shown.format == TournamentFormat.ROUND_ROBIN and shown.wave_size is None
        page = paged(request, rounds if at_once else rounds[::-1], ROUNDS_A_PAGE)
        return {"page": page, "rounds": page}
    if tab == "news":
        page = paged(request, row.announcements.order_by("-id"), ROWS_A_PAGE)
        return {"page": page, "news": projection.show_announcements(row, list(page), user)}
    if tab == "decks":
        page = paged(request, projection.visible_decks(row, user).order_by("id"), ROWS_A_PAGE)
        slots = catalogue.language.slots(shown.mode)
        lists = [
            (deck, write_list(msgspec.convert(deck.cards, DeckList), slots, catalogue.name_of))
            for deck in page
        ]
        return {"page": page, "lists": lists}
    return {
        "bans": [catalogue.name_of(key) for key in row.bans],
        "treasures": [catalogue.name_of(key) for key in row.treasures],
    }
