"""Asking to be paired."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.models import User
from accounts.pages.decorators import player_page
from core.api.errors import NotFound
from core.web.forms import Form
from core.web.pages import done
from decks.pages.formats import FIRST_FORMAT, FORMATS, game_and_mode
from games.api.match_requests import NewMatchRequest
from games.engine.clocks.presets import USUAL_CLOCK
from games.matches import match_requests
from games.models.match_requests import RequestStatus
from games.pages.home.choices import CLOCKS, deck_choices

SETTLED_SHOWN = 3


@player_page
def find_game(request: HttpRequest, user: User) -> HttpResponse:
    if (format := request.GET.get("format", FIRST_FORMAT)) not in FORMATS:
        raise NotFound("game")
    played, form = (
        game_and_mode(format),
        Form(request, {"clock": USUAL_CLOCK.preset, "rated": True}),
    )
    if form.sent:
        with form:
            match_requests.ask(user, **form.read(NewMatchRequest, **played))
            return redirect(request.get_full_path())
    asked = user.match_requests.exclude(status=RequestStatus.CANCELLED).order_by("-created_at")
    context = {
        "form": form,
        "format": format,
        "formats": FORMATS,
        "decks": deck_choices(user, **played),
        "clocks": CLOCKS,
        "asked": [
            *asked.filter(status=RequestStatus.WAITING),
            *asked.exclude(status=RequestStatus.WAITING)[:SETTLED_SHOWN],
        ],
    }
    return render(request, "home/find_game.html", context)


@player_page
@require_POST
def cancel(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    if match_id := match_requests.cancel(user, id).match_id:
        return done(
            request, "You had just been paired. This is your match.", "table:match", match_id
        )
    return redirect("find_game")
