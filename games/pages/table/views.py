"""Looking at a match: as it stands, step by step, or as a log."""

from collections.abc import Callable
from functools import wraps
from typing import Any
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import render, resolve_url
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from accounts.models import User
from accounts.pages.decorators import player_page
from accounts.users.current import user_of
from accounts.users.sanctions import why_muted
from core.api.errors import NotFound, Refusal
from core.web.pages import View, go_to, is_htmx, page
from games.matches import chat, draws, seating, selectors
from games.matches.loaded import LoadedMatch, SpentInvitation
from games.matches.pauses import LONGEST_PAUSE_DAYS
from games.matches.seen import mark_seen
from games.matches.storage import catalogue_for
from games.models import Seat
from games.models.matches import MatchStatus, SeatStatus
from games.models.social import MESSAGE_LENGTH, NOTE_LENGTH
from games.pages.bot_names import shortly_named
from games.pages.table import aids, log_lines
from games.pages.table.board import board_context
from games.reading import explanations
from games.reading.history.replay import steps_after
from games.reading.projection import Match, project, summarise
from games.reading.standing_orders import seat_orders

CHAT_LINES = 200
LOG_PAGE_LINES = 500
_UNKNOWN_LINK = "It may be cut short, or was replaced when someone who had used it left the table."


def number_in(data: QueryDict, name: str, otherwise: int) -> int:
    """For places in a page, where a mangled link is better shown the usual place than an error."""
    text = data.get(name, "")
    return int(text) if text.isascii() and text.isdigit() and len(text) < 10 else otherwise


def match_page(
    show: Callable[[HttpRequest, LoadedMatch], HttpResponse],
) -> View:
    """A match that does not exist and a private one get the same reply."""

    @require_safe
    @page
    @wraps(show)
    def view(request: HttpRequest, id: UUID) -> HttpResponse:
        try:
            loaded = LoadedMatch.read(id)
            loaded.check_visible(user_of(request), request.GET.get("invitation", ""))
        except NotFound as missing:
            if is_htmx(request):
                return HttpResponseClientRefresh()
            if isinstance(missing, SpentInvitation):
                return render(request, "home/spent_link.html", {"why": missing.detail})
            if request.GET.get("invitation"):
                return render(request, "home/spent_link.html", {"why": _UNKNOWN_LINK}, status=404)
            if user_of(request) is None:
                return redirect_to_login(request.get_full_path())
            raise
        return show(request, shortly_named(loaded))

    return view


def show_table(
    request: HttpRequest, loaded: LoadedMatch, caution: dict[str, Any] | None = None
) -> HttpResponse:
    """`caution` is a move that is to be confirmed, with the reason."""
    user, loaded = user_of(request), shortly_named(loaded)
    match, own = project(loaded, user), loaded.seat_of(user)
    notices, recap = log_lines.notice_lines(own), explanations.recap_of(loaded, own)
    context: dict[str, Any] = board_context(loaded, match, match.view)
    context |= {
        "prompt": match.prompt,
        "caution": caution,
        "me": match.seats[own.number] if own else None,
        "awaited": [seat for seat in match.seats if seat.deadline],
        "is_over": loaded.match.is_over,
        "lines": log_lines.latest_lines(loaded, own, notices),
        "now": timezone.now(),
        "frame": "table/regions.html" if is_htmx(request) else "table/page.html",
    }
    asides = []
    if user and own and own.status == SeatStatus.TAKEN:
        context |= _for_a_player(request, loaded, user, own, match)
        asides = log_lines.asides(notices, context["chat"], own, recap.after)
        mark_seen(own, match.last_seq)
    elif match.status == MatchStatus.WAITING:
        context |= _for_a_guest(request, loaded, user, own)
    if user and not match.prompt:
        context["next_match"] = selectors.most_urgent_match(user)
    context |= log_lines.recap_context(recap, asides)
    return render(request, f"{match.game}/board.html", context)


def _for_a_player(
    request: HttpRequest, loaded: LoadedMatch, user: User, own: Seat, match: Match
) -> dict[str, Any]:
    playing = loaded.match.status == MatchStatus.ACTIVE and own in loaded.people
    offerers = [seat.name for seat in match.seats if seat.offers_draw]
    wishers = [seat for seat in match.seats if seat.clock.pause_until]
    may_agree = playing and not match.seats[own.number].clock.pause_until
    zones = explanations.board_of(loaded, own).zones if playing else []
    return {
        "joined": True,
        "playing": playing,
        "reasons": {p.ref: p.reason for zone in zones for p in zone.pieces if p.reason},
        "may_hint": explanations.allows_hints(loaded),
        "wants_pause": wishers[0] if wishers and may_agree else None,
        "draw": {"offered_by": offerers} if playing and not draws.why_no_draw(loaded) else None,
        "no_draw": draws.why_no_draw(loaded) if match.tournament else None,
        "muted": None if is_htmx(request) else why_muted(user),
        "chat": list(chat.messages_for(user, loaded).reverse()[:CHAT_LINES])[::-1],
        "note": "" if is_htmx(request) else chat.note_of(user, loaded),
        "orders": seat_orders(loaded, own) if playing else None,
        "limits": {"message": MESSAGE_LENGTH, "note": NOTE_LENGTH, "pause": LONGEST_PAUSE_DAYS},
    }


def _for_a_guest(
    request: HttpRequest, loaded: LoadedMatch, user: User | None, own: Seat | None
) -> dict[str, Any]:
    match, secret = loaded.match, request.GET.get("invitation", "")
    invitation = secret if loaded.linked_seat(secret) else ""
    return {
        "invitation": invitation,
        "has_old_link": secret and not invitation,
        "may_join": own or invitation or any(s.status == SeatStatus.OPEN for s in loaded.seats),
        "decks": seating.legal_decks(user, catalogue_for(match), match.mode) if user else [],
    }


table = match_page(show_table)


@match_page
def replay(request: HttpRequest, loaded: LoadedMatch) -> HttpResponse:
    """The table just after the event `at`."""
    user = user_of(request)
    at = min(number_in(request.GET, "at", 1), loaded.match.event_count)
    if not (steps := steps_after(loaded, user, max(0, at - 1), 1)):
        return go_to(request, resolve_url("table:match", loaded.match.id))
    step = steps[0]
    context = board_context(loaded, summarise(loaded, user), step.view) | {
        "step": step,
        "is_over": loaded.match.is_over and step.last_seq == loaded.match.event_count,
        "news": log_lines.story_lines(loaded, loaded.seat_of(user), step.events),
        "board_only": request.GET.get("only") == "board",
        "frame": "table/regions.html" if is_htmx(request) else "table/page.html",
    }
    return render(request, f"{loaded.match.game}/board.html", context)


@match_page
def log(request: HttpRequest, loaded: LoadedMatch) -> HttpResponse:
    match = summarise(loaded, user_of(request))
    after = min(number_in(request.GET, "after", 0), match.last_seq)
    end = after + LOG_PAGE_LINES
    events = selectors.events_after(loaded, match.seat, after, LOG_PAGE_LINES)
    context = board_context(loaded, match, None) | {
        "lines": log_lines.story_lines(loaded, loaded.seat_of(user_of(request)), events),
        "earlier": max(0, after - LOG_PAGE_LINES) if after else None,
        "later": end if end < match.last_seq else None,
    }
    return render(request, "table/log.html", context)


@match_page
def words(request: HttpRequest, loaded: LoadedMatch) -> HttpResponse:
    return aids.words_reply(catalogue_for(loaded.match), loaded.match.mode or None)


@player_page
def previews(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    loaded, prompt_id = shortly_named(LoadedMatch.read(id)), request.POST.get("prompt", "")
    loaded.check_visible(user)
    return aids.previews_reply(
        request, lambda picks: explanations.preview_of(loaded, user, prompt_id, picks)
    )


@player_page
def hint(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    loaded = shortly_named(LoadedMatch.read(id))
    loaded.check_visible(user)
    try:
        return aids.hint_reply(explanations.hint_of(loaded, user))
    except Refusal as refusal:
        return JsonResponse({"refusal": refusal.detail}, status=refusal.status)
