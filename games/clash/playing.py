"""Playing a card from hand: which card, in which row, paid how."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.clash import payment, rows
from games.clash.events import BuildingRaised, SacrificeMade, UnitMustered, VillageFounded
from games.clash.frames import Offering, Paying, Placing
from games.clash.profiles import Profile
from games.clash.state import Piece, Row
from games.clash.table import Table
from games.clash.wording import aimed_at, row_words, step_prompt
from games.engine.prompts import Option, Prompt

Funds = list[tuple[Row, payment.Purse]]


def play_options(table: Table, villages: list[Row]) -> Iterator[Option]:
    """A move for each card that villagers can pay for, and one for all that circles can."""
    funds = _villager_funds(table, villages)
    for card in _hand(table):
        if card.kind == "village" or any(payment.covers(purse, card) for _, purse in funds):
            label = f"Play {card.name} ({card.cost_text})"
            yield Option(f"play:{card.key}", label, "play", None, card.key)
    offers = _offer_options(table)
    if first := next(offers, None):
        several = next(offers, None) is not None
        label = "Sacrifice cards to play a card of your choice"
        yield Option("circles", label, "circles") if several else first


def open_offers(table: Table, option: Option) -> None:
    table.state.step = Offering()


def offer_prompt(table: Table) -> Prompt:
    return step_prompt(table, "offer", "Play which card?", list(_offer_options(table)))


def begin(table: Table, option: Option) -> None:
    assert option.key is not None
    placing, card = Placing(option.key, option.verb == "offer"), table.cards[option.key]
    if card.kind == "village":
        if table.state.villages(table.state.active):
            table.state.step = placing
        else:
            _found(table, card.key, in_front=False)
    elif len(able := _paying_rows(table, placing)) > 1:
        table.state.step = placing
    else:
        _charge(table, Paying(placing.key, placing.circles, able[0].id))


def place_prompt(table: Table, placing: Placing) -> Prompt:
    card = table.cards[placing.key]
    if card.kind == "village":
        standing = table.state.villages(table.state.active)
        spots = [
            ("found:rear", "Behind", "found", standing[-1]),
            ("found:front", "In front of", "found", standing[0]),
        ]
    else:
        spots = [(f"place:{row.id}", "In", "place", row) for row in _paying_rows(table, placing)]
    options = [
        Option(name, f"{side} {row_words(table, row)}", verb, None, card.key, f"row:{row.id}")
        for name, side, verb, row in spots
    ]
    return step_prompt(table, "place", f"Where do you play {card.name}?", options)


def found(table: Table, option: Option) -> None:
    assert option.key is not None
    _found(table, option.key, in_front=option.id == "found:front")


def place(table: Table, option: Option) -> None:
    placing = table.state.step
    assert isinstance(placing, Placing)
    _charge(table, Paying(placing.key, placing.circles, aimed_at(option)))


def pay(table: Table, option: Option) -> None:
    paying = table.state.step
    assert isinstance(paying, Paying)
    paying = replace(paying, offered=paying.offered + payment.named_in(option))
    offered = [table.state.piece(number) for number in paying.offered]
    if payment.covers(payment.purse(table, offered), table.cards[paying.key]):
        _buy(table, paying, offered)
    else:
        table.state.step = paying


def found_village(table: Table, seat: int, key: str, *, in_front: bool) -> Piece:
    row = rows.add_row(table.state, seat, in_front=in_front)
    village = table.enter("village", key, seat, row)
    table.log.emit(VillageFounded(table.figure(village), rows.place(table.state, row)))
    return village


def _found(table: Table, key: str, *, in_front: bool) -> None:
    state = table.state
    state.step = None
    state.players[state.active].hand.remove(key)
    found_village(table, state.active, key, in_front=in_front)


def _charge(table: Table, paying: Paying) -> None:
    # A card is never sacrificed unless an option has named it.
    villagers = None if paying.circles else payment.only_way(table, paying)
    if villagers is None:
        table.state.step = paying
    else:
        _buy(table, paying, villagers)


def _buy(table: Table, paying: Paying, offered: list[Piece]) -> None:
    state, row = table.state, table.state.rows[paying.row]
    state.step = None
    for piece in offered:
        table.remove(piece)
    if offered:
        table.log.emit(SacrificeMade(state.active, tuple(map(table.figure, offered))))
    state.players[state.active].hand.remove(paying.key)
    builds = table.cards[paying.key].kind == "building"
    piece = table.enter("building" if builds else "unit", paying.key, state.active, row)
    event = BuildingRaised if builds else UnitMustered
    table.log.emit(event(table.figure(piece), rows.place(state, row)))


def _hand(table: Table) -> list[Profile]:
    return [table.cards[key] for key in dict.fromkeys(table.state.players[table.state.active].hand)]


def _villager_funds(table: Table, villages: list[Row]) -> Funds:
    return [(row, payment.purse(table, row.villagers)) for row in villages]


def _circle_funds(table: Table) -> Funds:
    """The rows where the player has a card to sacrifice, with all that each could pay."""
    funds = []
    for row in table.state.rows.values():
        if row.units or row.buildings:
            pieces = payment.sacrifices(table, row, circles=True)
            if pieces and pieces[-1].kind != "villager":
                funds.append((row, payment.purse(table, pieces)))
    return funds


def _circle_rows(table: Table, card: Profile, funds: Funds) -> Iterator[Row]:
    """The rows that can pay for the card with at least one circle."""
    for row, purse in funds:
        if not payment.covers(purse, card):
            continue
        if card.kind == "building" and not (row.village and row.seat == table.state.active):
            continue
        if card.cost[0] or any(
            piece.kind != "villager" and card.cost[table.cards[piece.key].circle_class]
            for piece in payment.sacrifices(table, row, circles=True)
        ):
            yield row


def _offer_options(table: Table) -> Iterator[Option]:
    if funds := _circle_funds(table):
        for card in _hand(table):
            if card.price and any(_circle_rows(table, card, funds)):
                label = f"Sacrifice cards to play {card.name} ({card.cost_text})"
                yield Option(f"offer:{card.key}", label, "offer", None, card.key)


def _paying_rows(table: Table, placing: Placing) -> list[Row]:
    card = table.cards[placing.key]
    if placing.circles:
        return list(_circle_rows(table, card, _circle_funds(table)))
    funds = _villager_funds(table, table.state.villages(table.state.active))
    return [row for row, purse in funds if payment.covers(purse, card)]
