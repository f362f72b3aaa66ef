from django.urls import path

from games.api import clocks, events, games, matches, moves, notices

urlpatterns = [
    path("games/", games.Games.as_view()),
    path("clocks/", clocks.Clocks.as_view()),
    path("lobby/", matches.Lobby.as_view()),
    path("watch/", matches.Watch.as_view()),
    path("matches/", matches.Matches.as_view()),
    path("matches/<uuid:id>/", matches.OneMatch.as_view()),
    path("matches/<uuid:id>/join/", matches.Join.as_view()),
    path("matches/<uuid:id>/decline/", matches.Decline.as_view()),
    path("matches/<uuid:id>/moves/", moves.Moves.as_view()),
    path("matches/<uuid:id>/concede/", moves.Concede.as_view()),
    path("matches/<uuid:id>/pause/", clocks.Pauses.as_view()),
    path("matches/<uuid:id>/notices/", notices.Notices.as_view()),
    path("matches/<uuid:id>/events/", events.Events.as_view()),
]
