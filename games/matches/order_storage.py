"""A seat's standing orders, to and from what the database keeps."""

from typing import Any

import msgspec

from accounts.models import User
from games.engine.orders.catalogue import DEFAULT_ORDERS, Orders
from games.engine.orders.order import OneOff, Outlook
from games.engine.orders.runner import OneOffOrder, OrderReport, OrderRunner
from games.matches.loaded import LoadedMatch
from games.models import Seat
from games.registry import GAMES


def account_orders(user: User, game: str) -> Orders:
    row = getattr(user, "orders", None)
    return _read(game, row.by_game[game]) if row and game in row.by_game else DEFAULT_ORDERS


def runner_of(seat: Seat, game: str) -> OrderRunner:
    if seat.bot or seat.user is None:
        return OrderRunner(seat.number, DEFAULT_ORDERS)
    orders = account_orders(seat.user, game) if seat.orders is None else _read(game, seat.orders)
    one_offs = [
        OneOffOrder(**stored | {"order": _read(game, [stored["order"]])[0]})
        for stored in seat.errands
    ]
    return OrderRunner(seat.number, orders, one_offs)


def store_one_offs(seat: Seat, runner: OrderRunner) -> None:
    seat.errands = msgspec.to_builtins(runner.one_offs)


def in_a_notice(loaded: LoadedMatch, order: OneOff) -> str:
    """Notices are stored, so they name no player."""
    nameless = [f"the player in seat {seat.number}" for seat in loaded.seats]
    return order.sentence_at(nameless, loaded.rules.cards)


def notice_of(loaded: LoadedMatch, report: OrderReport) -> str:
    """An order that waited in vain for its occasion is named, with why it did not fire."""
    if (ended := report.ended) is None or not ended.order.unused:
        return report.text
    order, why = in_a_notice(loaded, ended.order), ended.hindrance or ended.order.unused
    return f"{report.text} That ends your order: {order} It did not fire. {why}"


def outlook_of(loaded: LoadedMatch, seat: Seat) -> Outlook[Any]:
    view = loaded.rules.view(loaded.state, seat.number)
    return Outlook(seat.number, view, loaded.rules.cards)


def _read(game: str, stored: list[dict[str, Any]]) -> tuple[Any, ...]:
    types = GAMES[game].orders.by_tag
    return tuple(msgspec.convert(order, types[order["type"]]) for order in stored)
