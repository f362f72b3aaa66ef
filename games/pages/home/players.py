"""Profiles and the leaderboard."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.pages.decorators import public_page
from accounts.users.current import user_of
from core.web.pages import paged
from decks.pages.formats import GAME_TITLES, asked_game
from games.matches import selectors
from games.pages.home.tables import listed
from games.reading import standings
from games.tournaments.selectors import won_by

PLAYERS_A_PAGE = 50


@public_page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, viewer = selectors.player_named(name, even_if_suspended=True), user_of(request)
    history = selectors.history_of(player, viewer).order_by("-created_at")
    context = listed(request, history, player.username) | {
        "player": player,
        "records": [standings.record_of(player, game, viewer) for game in GAME_TITLES],
        "tournaments_won": won_by(player, viewer)[:PLAYERS_A_PAGE],
        "is_blocked": viewer is not None and viewer.blocks.filter(blocked=player).exists(),
    }
    return render(request, "home/profile.html", context)


@public_page
def leaderboard(request: HttpRequest) -> HttpResponse:
    game = asked_game(request)
    bots = {"true": True, "false": False}.get(request.GET.get("bots", ""))
    rank_of, ratings = standings.ranking(game, bots), standings.leaderboard(game, bots)
    shown = paged(request, ratings.order_by("-points", "id"), PLAYERS_A_PAGE)
    context = {
        "game": game,
        "games": GAME_TITLES,
        "bots": bots,
        "page": shown,
        "rows": [(rank_of(rating.points), rating) for rating in shown],
    }
    return render(request, "home/leaderboard.html", context)
