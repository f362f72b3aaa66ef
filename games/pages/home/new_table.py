"""Setting up a table."""

import re
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render, resolve_url
from msgspec.structs import replace

from accounts.models import User
from accounts.pages.decorators import player_page
from accounts.pages.submissions import submit_once
from core.api.errors import FieldError, NotFound
from core.templatetags.pages import label
from core.web.forms import Form
from core.web.pages import allow_back_button
from decks.models import Deck
from decks.pages.formats import FIRST_FORMAT, FORMATS, game_and_mode
from decks.selectors import playable_deck
from games.api.games import Game, show_game
from games.api.matches import NewMatch
from games.engine.clocks.presets import USUAL_CLOCK, TimeoutPolicy
from games.engine.limits import MOST_SEATS
from games.matches import seating
from games.pages.home.choices import CLOCKS, deck_choices
from games.pages.home.own_clock import CLOCK_PARTS, OWN_CLOCK, UNITS, clock_from
from games.reading.standings import bot_accounts
from games.registry import GAMES

CHAIRS = [f"seat-{number}" for number in range(2, MOST_SEATS + 1)]
MOST_BOT_ACCOUNTS = 20
"""Any other can be invited by name."""
TIMEOUTS: dict[TimeoutPolicy, tuple[str, str]] = {
    "default": ("Play on", "Three missed turns in a row lose"),
    "forfeit": ("Forfeit", "They lose at once"),
    "bot": ("Stand-in", "A bot takes their seat"),
}


@player_page
def new_table(request: HttpRequest, user: User) -> HttpResponse:
    format, deck = _asked_for(request, user)
    played = game_and_mode(format)
    game, guest = show_game(played["game"], GAMES[played["game"]]), request.GET.get("opponent")
    initial = {
        "deck": deck.id if deck else None,
        CHAIRS[0]: "user" if guest else "open" if "open" in request.GET else "link",
        "public": "open" in request.GET,
        "rated": "rated" in request.GET,
        "own.unit": "hours",
        f"{CHAIRS[0]}.user": guest,
        "clock": USUAL_CLOCK.preset,
        "clock.on_timeout": USUAL_CLOCK.on_timeout,
        **{f"options.{option.name}": option.default for option in game.options},
    }
    if "typed" in request.GET:
        # A change of game carries what was typed, but for what belongs to the other game.
        kept = {k: v for k, v in request.GET.dict().items() if not re.search("deck$|^options", k)}
        initial |= {"public": False, "rated": False} | kept
    form = Form(request, initial)
    if form.sent:
        chairs = [chair for chair in CHAIRS if form.text(chair)] or CHAIRS[:1]
        with form, submit_once(request, user) as submission:
            wanted = form.read(NewMatch, **played, **_composed(form, game, chairs))
            table = seating.create_match(user, **wanted)
            submission.leads_to = resolve_url("table:match", table.match.id)
            return redirect(submission.leads_to)
        form.errors = [_at_its_chair(error, chairs) for error in form.errors]
    context = {"form": form, "format": format, **_choices(user, game, played["mode"])}
    return allow_back_button(render(request, "home/new_table.html", context))


def _asked_for(request: HttpRequest, user: User) -> tuple[str, Deck | None]:
    """The format that the address names, itself or by a deck."""
    with suppress(ValueError, NotFound):
        deck = playable_deck(user, UUID(request.GET.get("deck", "")))
        return f"{deck.game}:{deck.mode}".rstrip(":"), deck
    of_game = (one for one in FORMATS if game_and_mode(one)["game"] == request.GET.get("game"))
    if (format := request.GET.get("format", next(of_game, FIRST_FORMAT))) not in FORMATS:
        raise NotFound("game")
    return format, None


def _composed(form: Form, game: Game, chairs: list[str]) -> dict[str, Any]:
    """The fields of `NewMatch` that are made from several controls."""
    options = {option.name: form.text(f"options.{option.name}") for option in game.options}
    return {
        "opponents": [_opponent(form, chair) for chair in chairs],
        "options": {name: value for name, value in options.items() if value},
        "clock": clock_from(form) | {"on_timeout": form.text("clock.on_timeout")},
    }


def _opponent(form: Form, chair: str) -> dict[str, Any]:
    kind, _, name = form.text(chair).partition(":")
    if kind == "bot":
        deck = form.text(f"{chair}.deck")
        return {"bot": name} | ({"deck": deck} if deck else {})
    if kind == "user":
        return {"user": name or form.text(f"{chair}.user")}
    return {kind: True} if kind else {}


def _at_its_chair(error: FieldError, chairs: list[str]) -> FieldError:
    """Unused seats are left out of `opponents`, so its numbers are not the form's."""
    field = re.sub(r"^opponents\.(\d)", lambda found: chairs[int(found[1])], error.field or "")
    return replace(error, field=field or None)


def _choices(user: User, game: Game, mode: str) -> dict[str, Any]:
    decks = deck_choices(user, game.game, mode)
    accounts = bot_accounts(game.game, user).values_list("username", flat=True)[:MOST_BOT_ACCOUNTS]
    sitters: dict[str, Any] = {
        "link": "A friend, by link",
        "user": "A player, by name",
        "open": "Anyone",
        **{f"bot:{bot}": f"{label(bot)} bot" for bot in game.bots},
    }
    if accounts:
        sitters["Bot accounts"] = {f"user:{name}": name for name in accounts}
    return {
        "formats": FORMATS,
        "decks": decks,
        "bot_decks": {"": "Any starter deck", **decks},
        "chairs": [
            (chair, label(chair.replace("-", " ")), ({"": "Nobody"} if place else {}) | sitters)
            for place, chair in enumerate(CHAIRS)
        ],
        "clocks": CLOCKS | {OWN_CLOCK: ("Your own", "Any times that you like")},
        "clock_parts": [(f"own.{name}", title) for name, title in CLOCK_PARTS.items()],
        "units": UNITS,
        "timeouts": TIMEOUTS,
        "options": [(f"options.{o.name}", o.title, o.labels) for o in game.options],
    }
