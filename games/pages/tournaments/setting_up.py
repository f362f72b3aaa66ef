"""The organiser's forms for a tournament's terms."""

from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from django.utils import timezone

from accounts.models import User
from accounts.pages.decorators import player_page
from accounts.pages.submissions import submit_once
from core.api.errors import NotFound, Refusal
from core.templatetags.pages import label
from core.web.forms import Form, filled_in, read_form
from core.web.pages import allow_back_button, done
from decks.cards.catalogue import catalogue_of, current_catalogue
from decks.pages.formats import FIRST_FORMAT, FORMATS, game_and_mode
from games import models
from games.api.games import Game, show_game
from games.api.tournaments import NewTournament, TournamentChanges
from games.engine.clocks.presets import DAY, PRESETS
from games.models.tournaments import DeadlineRule, DeckReveal, EntryRule
from games.pages.home.choices import CLOCKS
from games.registry import GAMES
from games.templatetags.table import span
from games.tournaments import editing, editions, selectors, terms
from games.tournaments.locked import check_open, check_organiser

SYSTEMS = {
    "round_robin": ("Round robin", "Everyone plays everyone"),
    "swiss": ("Swiss", "A few rounds, against players on like scores"),
    "knockout": ("Knock-out", "The winner goes on"),
}
_NOT_FOR_A_KNOCKOUT = ("seats", "at_deadline")
_USUAL_ROUNDS = ", ".join(
    f"{span(terms.usual_round_seconds(clock))} ({label(name)})" for name, clock in PRESETS.items()
)


@player_page
def new_tournament(request: HttpRequest, user: User) -> HttpResponse:
    if (chosen := request.GET.get("game", FIRST_FORMAT)) not in FORMATS:
        raise NotFound("game")
    played = game_and_mode(chosen)
    game = show_game(played["game"], GAMES[played["game"]])
    initial = {"format": "round_robin", "clock": "daily", "listed": True, "late_entry": True}
    initial |= {"show_decks": DeckReveal.AT_END, "at_deadline": DeadlineRule.FASTER_WINS}
    form = Form(request, initial | {f"options.{o.name}": o.default for o in game.options})
    if form.sent:
        with form, submit_once(request, user) as submission:
            made = editions.create_tournament(user, **_read_terms(form, game, played))
            submission.leads_to = resolve_url("organise_tournament", made.id)
            return redirect(submission.leads_to)
    context = {
        "form": form,
        "chosen": chosen,
        "games": FORMATS,
        "systems": SYSTEMS,
        "table_sizes": {2: "Two", 3: "Three", 4: "Four"},
        "series": {1: "One match", 3: "Best of three"},
        "entry_rules": dict(EntryRule.choices),
        "deadline_rules": dict(DeadlineRule.choices),
        "reveals": dict(DeckReveal.choices),
        "clocks": CLOCKS,
        "usual_round": _USUAL_ROUNDS,
        "release": current_catalogue(played["game"]).release.number,
        "options": [(f"options.{o.name}", o.title, o.labels) for o in game.options],
    }
    return allow_back_button(render(request, "tournaments/new.html", context))


@player_page
def edit_tournament(request: HttpRequest, user: User, id: UUID) -> HttpResponse:
    row = selectors.find_tournament(id)
    check_organiser(row, user)
    check_open(row)
    form = Form(request, initial := _as_typed(row))
    if form.sent:
        with form:
            given: dict[str, Any] = {"bans": _lines(form, "bans")}
            given |= {name: form.text(name) or None for name in ("starts_at", "repeat_days")}
            changes = form.read(TournamentChanges, **given)
            # The control drops a date's seconds, which is no change.
            if form.text("starts_at") == initial["starts_at"]:
                del changes["starts_at"]
            editing.change_tournament(user, id, changes)
            return done(request, "The terms are saved.", "organise_tournament", id)
    context = {"form": form, "row": row, "has_decks": editing.has_decks(row)}
    return render(request, "tournaments/edit.html", context)


def _as_typed(row: models.Tournament) -> dict[str, Any]:
    catalogue = catalogue_of(row.release_id)
    starts_at = f"{timezone.localtime(row.starts_at):%Y-%m-%dT%H:%M}" if row.starts_at else ""
    return {name: getattr(row, name) for name in TournamentChanges().get_fields()} | {
        "starts_at": starts_at,
        "bans": "\n".join(catalogue.name_of(key) for key in row.bans if key in catalogue.cards),
    }


def _lines(form: Form, name: str) -> list[str]:
    return [line for line in form.text(name).splitlines() if line.strip()]


def _read_terms(form: Form, game: Game, played: dict[str, str]) -> dict[str, Any]:
    """A browser also sends the controls that are hidden for being of another format."""
    typed, system = filled_in(form.typed), form.text("format")
    hidden = [name for name, (_, only) in terms.ONLY_FOR.items() if only != system]
    for name in [*hidden, *(_NOT_FOR_A_KNOCKOUT if system == "knockout" else ())]:
        typed.pop(name, None)
    options = {option.name: form.text(f"options.{option.name}") for option in game.options}
    lists = {name: _lines(form, name) for name in ("bans", "treasures")}
    return read_form(
        NewTournament,
        typed,
        **played,
        **lists,
        **days_in(form, "round_seconds"),
        **days_in(form, "no_show_seconds"),
        late_entry="late_entry" in typed,
        options={name: value for name, value in options.items() if value},
    )


def days_in(form: Form, name: str) -> dict[str, int]:
    """The API's seconds, from a control that asks for days."""
    if not (text := form.text(name)):
        return {}
    with suppress(ValueError, OverflowError):
        if 1 <= (seconds := round(float(text) * DAY)) <= terms.LONGEST_SECONDS:
            return {name: seconds}
    raise Refusal.of_field(name, "invalid", "Give a number of days, above 0 and up to 365.")
