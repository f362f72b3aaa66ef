"""Cards on their way between deck, hand and discard pile."""

from collections.abc import Iterable

from games.clash.rules.table import Table
from games.engine.events import CardsDiscarded, CardsDrawn, Face


def draw(table: Table, seat: int, count: int) -> None:
    """An empty deck gives nothing, and costs nothing."""
    if drawn := off_the_top(table, seat, count):
        table.state.players[seat].hand += drawn
        table.state.stirred = table.state.round
        secret = CardsDrawn(seat, len(drawn), faces(table, drawn))
        table.log.confide(seat, secret, CardsDrawn(seat, len(drawn)))


def off_the_top(table: Table, seat: int, count: int) -> list[str]:
    deck = table.state.players[seat].deck
    if taken := [deck.pop() for _ in range(min(count, len(deck)))]:
        table.log.inform(seat)
    return taken


def discard(table: Table, seat: int, keys: list[str], *, from_hand: bool = True) -> None:
    player = table.state.players[seat]
    for key in keys if from_hand else ():
        player.hand.remove(key)
    if keys:
        player.discard += keys
        table.log.emit(CardsDiscarded(seat, faces(table, keys)))


def faces(table: Table, keys: Iterable[str]) -> tuple[Face, ...]:
    return tuple(Face(key, table.cards[key].name) for key in keys)
