from django.urls import include, path

from games.pages.home import find_game, front, new_table, players, rules, tables
from games.pages.moderation import moderating, reporting
from games.pages.settings import account, orders, webhooks
from games.pages.tournaments import organising, setting_up
from games.pages.tournaments import views as tournaments

urlpatterns = [
    path("", front.front, name="front"),
    path("play/<slug:game>/", front.play, name="play"),
    path("learn/<slug:game>/", include("games.pages.learn.urls")),
    path("matches/", tables.my_matches, name="matches"),
    path("matches/new/", new_table.new_table, name="new_table"),
    path("matches/find/", find_game.find_game, name="find_game"),
    path("matches/find/<uuid:id>/cancel/", find_game.cancel, name="cancel_request"),
    path("lobby/", tables.lobby, name="lobby"),
    path("watch/", tables.watch, name="watch"),
    path("players/<str:name>/", players.profile, name="player"),
    path("leaderboard/", players.leaderboard, name="leaderboard"),
    path("tournaments/", tournaments.tournaments, name="tournaments"),
    path("tournaments/new/", setting_up.new_tournament, name="new_tournament"),
    path("tournaments/<uuid:id>/", tournaments.tournament, name="tournament"),
    path("tournaments/<uuid:id>/organise/", organising.organise, name="organise_tournament"),
    path("tournaments/<uuid:id>/edit/", setting_up.edit_tournament, name="edit_tournament"),
    path(
        "tournaments/<uuid:id>/rounds/<int:round>/tables/<int:table>/",
        organising.rule_on_table,
        name="tournament_table",
    ),
    path("rules/", rules.rules, name="rules"),
    path("rules/<slug:game>/", rules.rules, name="rules"),
    path("report/player/<str:name>/", reporting.report_name, name="report_name"),
    path("report/match/<uuid:id>/", reporting.report_match, name="report_match"),
    path("report/tournament/<uuid:id>/", reporting.report_tournament, name="report_tournament"),
    path("moderation/", moderating.reports, name="reports"),
    path("moderation/reports/<uuid:id>/", moderating.report, name="report"),
    path("moderation/players/", moderating.players, name="moderated_players"),
    path("moderation/players/<str:name>/", moderating.player, name="moderated_player"),
    path("moderation/log/", moderating.log, name="moderation_log"),
    path("accounts/moderation/", reporting.conduct, name="conduct"),
    path("accounts/blocks/", account.blocked_players, name="blocks"),
    path("accounts/data/", account.personal_data, name="personal_data"),
    path("accounts/orders/", orders.orders, name="account_orders"),
    path("accounts/webhooks/", webhooks.all_webhooks, name="webhooks"),
    path("accounts/webhooks/<uuid:id>/", webhooks.one_webhook, name="webhook"),
]
