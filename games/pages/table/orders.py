"""A match's standing orders, in forms that each game's orders describe for themselves."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render, resolve_url

from accounts.models import User
from accounts.users.current import user_of
from core.api.errors import Refusal
from core.web.forms import read_form
from core.web.pages import go_to
from games.api.orders import NewOneOff, NewOrders
from games.engine.orders.forms import OrderField, OrderForm
from games.matches import orders
from games.matches.loaded import LoadedMatch
from games.matches.locked import LockedMatch
from games.models.matches import MatchStatus
from games.models.notices import NoticeKind
from games.pages.table.actions import match_action
from games.pages.table.board import board_context
from games.pages.table.views import match_page, number_in
from games.reading.projection import summarise
from games.reading.standing_orders import order_catalogue, seat_orders


@match_page
def page(request: HttpRequest, loaded: LoadedMatch) -> HttpResponse:
    own = loaded.seat_of(user_of(request))
    if own is None or own not in loaded.people or loaded.match.status != MatchStatus.ACTIVE:
        return go_to(request, resolve_url("table:match", loaded.match.id))
    given = seat_orders(loaded, own)
    context = board_context(loaded, summarise(loaded, own.user), None) | {
        "orders": given,
        "lasting": order_catalogue(loaded.match.game),
        "values": {o.order.tag(): msgspec.to_builtins(o.order) for o in given.orders},
    }
    return render(request, "table/orders.html", context)


@match_action
def set_lasting(request: HttpRequest, user: User, match_id: UUID) -> LoadedMatch:
    wanted = None
    if "preset" in request.POST:
        wanted = read_form(NewOrders, request.POST)["wanted"]
    elif "from_account" not in request.POST:
        wanted = ticked_orders(
            request.POST, order_catalogue(LoadedMatch.read(match_id).match.game).forms
        )
    return _report(request, user, orders.set_match_orders(user, match_id, wanted))


@match_action
def give(request: HttpRequest, user: User, match_id: UUID) -> LoadedMatch:
    loaded = LoadedMatch.read(match_id)
    ticked = ticked_orders(request.POST, seat_orders(loaded, loaded.playing_seat(user)).forms)
    if not ticked:
        raise Refusal("order_not_now", "The table has moved on, and that order no longer applies.")
    one_off = read_form(NewOneOff, request.POST, order=ticked[0])
    return _report(request, user, orders.give_one_off(user, match_id, **one_off))


@match_action
def cancel(request: HttpRequest, user: User, match_id: UUID) -> LoadedMatch:
    return orders.cancel_one_off(user, match_id, number_in(request.POST, "number", 0))


def _report(request: HttpRequest, user: User, locked: LockedMatch) -> LockedMatch:
    seat = locked.own_seat(user).number
    acted = [n.text for n in locked.notices if n.seat == seat and n.kind == NoticeKind.ORDER_ACTED]
    at_once = f" They acted at once: {acted[0]}" if acted else ""
    stuck = [o.warning for o in seat_orders(locked, locked.seats[seat]).one_offs if o.warning]
    warning = f" As things stand, one cannot fire. {stuck[0]}" if stuck else ""
    # Given in answer to a question, what it did is in the recap.
    if warning or not (acted and "as_move" in request.POST):
        messages.success(request, f"Your orders are set.{at_once}{warning}")
    return locked


def ticked_orders(sent: QueryDict, forms: Sequence[OrderForm]) -> list[dict[str, Any]]:
    return [
        {"type": form.type}
        | {f.name: _value(f, sent.get(f"{form.type}.{f.name}", "")) for f in form.fields}
        for form in forms
        if form.type in sent.getlist("type")
    ]


def _value(field: OrderField, text: str) -> Any:
    """Text that fits nothing is passed on as it is, for the service to refuse."""
    if field.kind == "boolean":
        return bool(text)
    if not text:
        return None if field.nullable else field.default
    if field.kind == "integer":
        with suppress(ValueError):
            return int(text)
    return next((choice.value for choice in field.choices if str(choice.value) == text), text)
