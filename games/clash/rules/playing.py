"""Playing a card from hand: which card, in which row, paid how."""

from collections.abc import Iterator

from msgspec.structs import replace

from games.clash.rules import payment, pricing, rows
from games.clash.rules.cards import CompiledCard
from games.clash.rules.events import BuildingRaised, SacrificeMade, UnitMustered, VillageFounded
from games.clash.rules.frames import Offering, Paying, Placing
from games.clash.rules.labels import aimed_at, row_words, step_prompt
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

ANY_OFFER = Option("circles", "Sacrifice cards to play a card of your choice", "circles")


def open_offers(table: Table, option: Option) -> None:
    table.state.step = Offering()


def offer_prompt(table: Table) -> Prompt:
    offers = {card.key: card.offer for card, _ in _circle_plays(table, hand_of(table))}
    return step_prompt(table, "offer", "Play which card?", [*offers.values()])


def begin(table: Table, option: Option) -> None:
    assert option.key is not None
    placing, card = Placing(option.key, option.verb == "offer"), table.cards[option.key]
    if card.kind == "village":
        if table.state.villages(table.state.active):
            table.state.step = placing
        else:
            play_village(table, card.key, in_front=False)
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
    play_village(table, option.key, in_front=option.id.startswith("found:front"))


def place(table: Table, option: Option) -> None:
    placing = table.state.step
    assert isinstance(placing, Placing)
    _charge(table, Paying(placing.key, placing.circles, aimed_at(option)))


def pay(table: Table, option: Option) -> None:
    paying = table.state.step
    assert isinstance(paying, Paying)
    paying = replace(paying, offered=paying.offered + payment.named_in(option))
    offered = [table.state.piece(number) for number in paying.offered]
    if payment.covers(payment.purse(table, offered), payment.due(table, paying)):
        buy(table, paying, offered)
    else:
        table.state.step = paying


def found_village(table: Table, seat: int, key: str, *, in_front: bool) -> Piece:
    row = rows.add_row(table.state, seat, in_front=in_front)
    village = table.enter("village", key, seat, row)
    table.log.emit(VillageFounded(table.figure(village), rows.place(table.state, row)))
    return village


def play_village(table: Table, key: str, *, in_front: bool) -> None:
    state = table.state
    state.step = None
    state.players[state.active].hand.remove(key)
    village = found_village(table, state.active, key, in_front=in_front)
    table.arrived(village)
    table.notice("is_played", village)


def _charge(table: Table, paying: Paying) -> None:
    # A card is never sacrificed unless an option has named it.
    villagers = None if paying.circles else payment.only_way(table, paying)
    if villagers is None:
        table.state.step = paying
    else:
        buy(table, paying, villagers)


def buy(table: Table, paying: Paying, offered: list[Piece]) -> None:
    state, row = table.state, table.state.rows[paying.row]
    state.step = None
    for piece in offered:
        table.sacrifice(piece)
        table.notice("pays", piece)
    if offered:
        table.log.emit(SacrificeMade(state.active, tuple(map(table.figure, offered))))
    state.players[state.active].hand.remove(paying.key)
    arrive = _cast if table.cards[paying.key].kind == "spell" else bring_in
    table.notice("is_played", arrive(table, paying.key, state.active, row))


def _cast(table: Table, key: str, seat: int, row: Row) -> Piece:
    """A spell stands in its row only as the source of its ability."""
    piece = table.enter("unit", key, seat, row)
    table.log.emit(UnitMustered(table.figure(piece), rows.place(table.state, row)))
    table.notice("is_cast", piece)
    table.remove(piece)
    return piece


def bring_in(table: Table, key: str, seat: int, row: Row) -> Piece:
    builds = table.cards[key].kind == "building"
    piece = table.enter("building" if builds else "unit", key, seat, row)
    event = BuildingRaised if builds else UnitMustered
    table.log.emit(event(table.figure(piece), rows.place(table.state, row)))
    table.arrived(piece)
    return piece


def hand_of(table: Table) -> list[CompiledCard]:
    return [table.cards[key] for key in dict.fromkeys(table.state.players[table.state.active].hand)]


def _circle_plays(table: Table, cards: list[CompiledCard]) -> Iterator[tuple[CompiledCard, Row]]:
    for row in table.state.rows.values():
        if pieces := payment.circles_in(table, row):
            at_home = row.seat == table.state.active and row.village is not None
            circles = payment.purse(table, pieces)
            folk = payment.purse(table, row.villagers) if at_home else None
            for card in cards:
                if payment.circles_cover(pricing.priced(table, card.key, row), circles, folk):
                    yield card, row


def _paying_rows(table: Table, placing: Placing) -> list[Row]:
    card = table.cards[placing.key]
    if placing.circles:
        return [row for _, row in _circle_plays(table, [card])]
    villages = table.state.villages(table.state.active)
    return [
        row
        for row in villages
        if payment.covers(payment.purse(table, row.villagers), pricing.priced(table, card.key, row))
    ]
