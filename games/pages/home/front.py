"""The front page, and the short way from it to a match against a bot."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url

from accounts.pages.decorators import public_page
from accounts.pages.submissions import submit_once
from accounts.users.current import user_of
from core.web.forms import Form
from core.web.pages import allow_back_button
from decks.api.fields import known_game
from decks.cards.catalogue import current_catalogue
from decks.pages.deck_layout import Sheet
from decks.pages.formats import GAME_TITLES
from decks.selectors import playable_decks
from games.api.matches import NewMatch
from games.matches import seating
from games.registry import GAMES

FIRST_OPPONENT = "easy"
OWN_DECKS_OFFERED = 6


@public_page
def front(request: HttpRequest) -> HttpResponse:
    if (user := user_of(request)) and (user.seats.exists() or user.tournaments.exists()):
        return redirect("matches")
    return render(request, "home/front.html", {"games": GAME_TITLES})


@public_page
def play(request: HttpRequest, game: str) -> HttpResponse:
    catalogue, form = current_catalogue(known_game(game)), Form(request)
    if (user := user_of(request)) is None:
        return redirect_to_login(request.path, "account_signup")
    if form.sent:
        with form, submit_once(request, user) as submission:
            wanted = form.read(NewMatch, game=game, opponents=[{"bot": FIRST_OPPONENT}])
            table = seating.create_match(user, **wanted)
            submission.leads_to = resolve_url("table:match", table.match.id)
            return redirect(submission.leads_to)
    decks = playable_decks(user).filter(game=game)
    own = decks.filter(owner=user).order_by("-updated_at")[:OWN_DECKS_OFFERED]
    starters = decks.filter(owner=None).order_by("mode", "created_at")
    sheets = [Sheet(deck, catalogue) for deck in (*own, *starters)]
    explainer = GAMES[game].explainer
    context = {
        "form": form,
        "game": game,
        "games": GAME_TITLES,
        "goals": {
            mode: explainer.goal(mode).partition(".")[0] for mode in catalogue.language.modes
        },
        "sheets": [sheet for sheet in sheets if not sheet.problems],
    }
    return allow_back_button(render(request, "home/play.html", context))
