from copy import deepcopy
from uuid import UUID

from django.http import HttpResponse
from rest_framework import serializers
from rest_framework.permissions import AllowAny, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.authentication import caller
from accounts.models.users import USERNAME_LENGTH
from accounts.users.current import user_of
from core.api.inputs import Body, Choice, Line
from core.api.operations import operation
from core.api.paging import Page, PageQuery, page_of, page_rows
from decks.api.fields import game_field, mode_field
from decks.cards.names import LONGEST_TYPED
from decks.selectors import TREASURE_DECK_SIZE
from games.api.clocks import ClockField
from games.api.matches import NewMatch, TableQuery
from games.engine.limits import FEWEST_SEATS, MOST_SEATS
from games.models.tournaments import (
    DESCRIPTION_LENGTH,
    NAME_LENGTH,
    REASON_LENGTH,
    DeadlineRule,
    DeckReveal,
    EntryRule,
    TournamentFormat,
    TournamentStatus,
)
from games.tournaments import (
    cross_table,
    editing,
    editions,
    entries,
    projection,
    rulings,
    selectors,
)
from games.tournaments.projection import (
    Tournament,
    TournamentAnnouncement,
    TournamentDeck,
    TournamentSummary,
)
from games.tournaments.terms import LONGEST_SECONDS, MOST_PLAYERS

MOST_BANS = 200
MOST_SWISS_ROUNDS = 15


def _number(most: int, help_text: str, least: int = 1) -> serializers.IntegerField:
    return serializers.IntegerField(
        min_value=least, max_value=most, required=False, help_text=help_text
    )


def _switch(help_text: str) -> serializers.BooleanField:
    return serializers.BooleanField(required=False, help_text=help_text)


def _cards(most: int, help_text: str) -> serializers.ListField:
    return serializers.ListField(
        child=Line(max_length=LONGEST_TYPED), max_length=most, required=False, help_text=help_text
    )


class NewTournament(Body):
    name = Line(max_length=NAME_LENGTH)
    description = serializers.CharField(
        max_length=DESCRIPTION_LENGTH, required=False, allow_blank=True
    )
    game = game_field()
    mode = mode_field(required=False)
    format = Choice(TournamentFormat.values)
    listed = _switch("Whether it is in the public list. Anyone with its id may look either way.")

    seats = _number(MOST_SEATS, "At each table. By default 2.", FEWEST_SEATS)
    best_of = Choice([1, 3], required=False, help_text="For a knock-out.")
    wave_size = _number(MOST_PLAYERS, "Rounds of a round robin played at once. By default all.")
    swiss_rounds = _number(MOST_SWISS_ROUNDS, "By default, enough to leave one player unbeaten.")

    entry = Choice(EntryRule.values, required=False, help_text="By default `open`.")
    late_entry = _switch("Whether a Swiss takes entries until its last round. By default it does.")
    max_players = _number(MOST_PLAYERS, "By default, as many as the format takes.", FEWEST_SEATS)
    start_when_full = _switch("It needs `max_players`.")
    starts_at = serializers.DateTimeField(
        required=False, help_text="With too few players by then, it is cancelled."
    )
    standing = _switch("Whether its start opens a next edition.")
    repeat_days = _number(365, "Between the editions of a standing cup that starts on a date.")

    release = _number(10**9, "The number of a release. By default the current one.")
    clock = ClockField(required=False, help_text="As for a match, but with no bot to take over.")
    options = deepcopy(NewMatch().fields["options"])
    rated = _switch("Whether its matches are rated.")
    bans = _cards(MOST_BANS, "Keys or names of cards that no deck may hold.")
    treasures = _cards(TREASURE_DECK_SIZE, "Keys or names of those that every player brings.")
    show_decks = Choice(DeckReveal.values, required=False, help_text="By default `at_end`.")

    round_seconds = _number(LONGEST_SECONDS, "By default, ten times the clock's cap for a match.")
    no_show_seconds = _number(LONGEST_SECONDS, "For a first move. By default, the clock's bank.")
    at_deadline = Choice(DeadlineRule.values, required=False, help_text="By default `faster_wins`.")


class TournamentChanges(Body):
    name = Line(max_length=NAME_LENGTH, required=False)
    description = deepcopy(NewTournament().fields["description"])
    listed = _switch("Whether it is in the public list.")
    max_players = _number(MOST_PLAYERS, "No fewer than have entered.", FEWEST_SEATS)
    start_when_full = _switch("If it is full already, it starts at once.")
    starts_at = serializers.DateTimeField(required=False, allow_null=True, help_text="Or no date.")
    repeat_days = serializers.IntegerField(
        min_value=1, max_value=365, required=False, allow_null=True, help_text="Null with no date."
    )
    bans = _cards(MOST_BANS, "The whole list. Once a deck is registered, bans can only be lifted.")


class TournamentJoining(Body):
    deck = serializers.UUIDField()
    invitation = Line(
        max_length=100, default="", allow_blank=True, help_text="If entry is by link, its secret."
    )


class TournamentRuling(Body):
    """`admit` and `decline` need `user`. `remove` needs `user`, `extend` needs `seconds`, `void`
    needs `round` and `table`, and `award` needs those and `user`. These four and `cancel` need a
    `reason`."""

    action = Choice(rulings.ACTIONS)
    reason = Line(max_length=REASON_LENGTH, required=False, allow_blank=True)
    round = _number(MOST_PLAYERS, "With `table`, it names a pairing.")
    table = _number(MOST_PLAYERS, "Without it, `extend` is for every table that is still playing.")
    user = Line(max_length=USERNAME_LENGTH, required=False)
    seconds = _number(LONGEST_SECONDS, "To add to the deadline, and to the wait for a no-show.")


class TournamentQuery(TableQuery):
    status = Choice(TournamentStatus.values, required=False)
    mine = serializers.BooleanField(default=False, help_text="Those you organise or have entered.")


def _shown(request: Request, id: UUID) -> Tournament:
    return projection.project(selectors.find_tournament(id), user_of(request))


class Tournaments(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @operation("list_tournaments", query=TournamentQuery, reply=page_of(TournamentSummary))
    def get(self, request: Request) -> Response:
        """Listed tournaments, or your own, newest first."""
        query, user = TournamentQuery.read(request), user_of(request)
        rows = selectors.listed_tournaments()
        if query["mine"]:
            rows = selectors.tournaments_of(user) if user else rows.none()
        rows = rows.filter(**{name: query[name] for name in ("game", "status") if name in query})
        return Response(page_rows(request, rows, "-created_at", projection.summarise))

    @operation("create_tournament", body=NewTournament, reply=Tournament, status=201)
    def post(self, request: Request) -> Response:
        """Organise a tournament. To play in it too, join it."""
        made = editions.create_tournament(caller(request), **NewTournament.read(request))
        return Response(_shown(request, made.id), 201)


class OneTournament(APIView):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    @operation("get_tournament", reply=Tournament)
    def get(self, request: Request, id: UUID) -> Response:
        """Its terms, standings, pairings and matches."""
        return Response(_shown(request, id))

    @operation("change_tournament", body=TournamentChanges, reply=Tournament)
    def patch(self, request: Request, id: UUID) -> Response:
        """Change some terms before the start, as its organiser. Entrants are told."""
        editing.change_tournament(caller(request), id, TournamentChanges.read(request))
        return Response(_shown(request, id))


class Join(APIView):
    @operation("join_tournament", body=TournamentJoining, reply=Tournament, repeatable=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Enter with a copy of a deck. Until the start, joining again replaces the copy."""
        entries.join(caller(request), id, **TournamentJoining.read(request))
        return Response(_shown(request, id))


class Start(APIView):
    @operation("start_tournament", reply=Tournament)
    def post(self, request: Request, id: UUID) -> Response:
        """Start it now, as its organiser. A large round's matches take a moment more to begin."""
        rulings.start(caller(request), id)
        return Response(_shown(request, id))


class Withdraw(APIView):
    @operation("withdraw_from_tournament", reply=Tournament, repeatable=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Leave. Your running matches are conceded, and your results stand."""
        entries.withdraw(caller(request), id)
        return Response(_shown(request, id))


class Rulings(APIView):
    @operation("rule_on_tournament", body=TournamentRuling, reply=Tournament, creates=True)
    def post(self, request: Request, id: UUID) -> Response:
        """Use one of the organiser's powers. The ruling and its reason go in the news."""
        rulings.rule(caller(request), id, rulings.Ruling(**TournamentRuling.read(request)))
        return Response(_shown(request, id))


class News(APIView):
    permission_classes = (AllowAny,)

    @operation("list_tournament_news", query=PageQuery, reply=page_of(TournamentAnnouncement))
    def get(self, request: Request, id: UUID) -> Response:
        """Entries, rounds, results and rulings, newest first."""
        row = selectors.find_tournament(id)
        page = page_rows(request, row.announcements.all(), "-id", lambda one: one)
        shown = projection.show_announcements(row, page.results, user_of(request))
        return Response(Page(shown, page.next))


class Decks(APIView):
    permission_classes = (AllowAny,)

    @operation("list_tournament_decks", query=PageQuery, reply=page_of(TournamentDeck))
    def get(self, request: Request, id: UUID) -> Response:
        """Your registered deck, and everyone's once they are shown."""
        decks = projection.visible_decks(selectors.find_tournament(id), user_of(request))
        return Response(page_rows(request, decks, "id", projection.show_deck))


class Export(APIView):
    permission_classes = (AllowAny,)

    @operation("export_tournament", reply=None, text_types=("text/csv",))
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The standings and the cross-table, as CSV."""
        return cross_table.download(_shown(request, id))
