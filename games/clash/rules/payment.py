"""Paying a cost from one row, with villagers and with the corner circles of cards in play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from operator import add

from decks.clash.language.cards import CLASSES
from games.clash.rules import pricing
from games.clash.rules.cards import CompiledCard
from games.clash.rules.frames import Paying
from games.clash.rules.labels import distinct, piece_words, step_prompt
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.clash.rules.villagers import class_of
from games.engine.events import listed
from games.engine.prompts import Option, Prompt

Purse = list[int]
"""An amount for each class, generic first."""

_EMPTY: Purse = [0] * len(CLASSES)


def circles_in(table: Table, row: Row, *, tokens: bool = False) -> list[Piece]:
    """The cards that the active player may sacrifice in the row. Their own hero never is one.

    A token has no circle, so it is good only as food.
    """
    seat = table.state.active
    # The newest first, because villagers move into the oldest of like buildings.
    found = row.buildings[::-1] if row.seat == seat else []
    if row.units:
        hero = table.state.players[seat].hero_id
        for unit in row.units:
            if unit.owner == seat and unit.id != hero and (tokens or unit.token is None):
                found.append(unit)
    return [*filter(table.can_sacrifice, found)] if table.state.lively else found


def sacrifices(table: Table, row: Row, *, circles: bool, tokens: bool = False) -> list[Piece]:
    villagers = row.villagers if row.seat == table.state.active else []
    return villagers + (circles_in(table, row, tokens=tokens) if circles else [])


def worth(table: Table, piece: Piece) -> tuple[int, int]:
    """The class that sacrificing the piece pays, and how much of it."""
    if piece.kind == "villager":
        return class_of(table, piece), 1
    card = table.card(piece)
    return card.circle_class, card.circle_amount


def purse(table: Table, pieces: Iterable[Piece]) -> Purse:
    cards, amounts = table.cards, _EMPTY.copy()
    for piece in pieces:
        card = cards[piece.key]
        if piece.kind != "villager":
            amounts[card.circle_class] += card.circle_amount
        elif piece.home is None and piece.shift is None:
            amounts[card.villager_class or 0] += 1
        else:
            amounts[class_of(table, piece)] += 1
    return amounts


def covers(amounts: Purse, card: CompiledCard) -> bool:
    _, divine, fighter, rogue, arcane = card.cost
    return (
        amounts[1] >= divine
        and amounts[2] >= fighter
        and amounts[3] >= rogue
        and amounts[4] >= arcane
        and sum(amounts) >= card.price
    )


def circles_cover(card: CompiledCard, circles: Purse, folk: Purse | None) -> bool:
    """Whether a row can pay using at least one circle. Only one's own village has `folk`."""
    if not card.price or (folk is None and card.kind == "building"):
        return False
    if not covers([*map(add, circles, folk)] if folk else circles, card):
        return False
    return bool(card.cost[0]) or any(map(min, circles, card.cost))


def helps(paid: Purse, class_: int, card: CompiledCard) -> bool:
    """Whether more of a class would pay any part of the cost that is still owed."""
    if class_ and paid[class_] < card.cost[class_]:
        return True
    colours_paid = sum(map(min, paid[1:], card.cost[1:]))
    return sum(paid) - colours_paid < card.cost[0]


def due(table: Table, paying: Paying) -> CompiledCard:
    """The card, with what it costs in the row that pays."""
    return pricing.priced(table, paying.key, table.state.rows[paying.row])


def only_way(table: Table, paying: Paying) -> list[Piece] | None:
    """The villagers that pay, if every way to pay comes to the same."""
    card, (_, spare) = due(table, paying), _sources(table, paying)
    if len(spare) == card.price:
        return spare
    first, last = complete(table, card, [], spare), complete(table, card, [], spare[::-1])
    ways = [sorted([(v.home or 0, v.damage, v.taxed) for v in way]) for way in (first, last)]
    return first if ways[0] == ways[1] else None


def pay_prompt(table: Table, paying: Paying) -> Prompt:
    """Offers the cheapest way whole, and each other first sacrifice by itself."""
    card, (offered, spare) = due(table, paying), _sources(table, paying)
    cheapest = complete(table, card, offered, spare)
    ways = [cheapest]
    if len(cheapest) < len(spare):
        ways += [[piece] for piece in distinct(spare) if [piece] != cheapest]
    options = []
    for way in ways:
        label = f"Sacrifice {_words(table, way)}"
        if not covers(purse(table, [*offered, *way]), card):
            label += ", then choose more"
        ids = ":".join(str(piece.id) for piece in way)
        target = f"card:{way[0].id}" if len(way) == 1 else f"row:{paying.row}"
        options.append(Option(f"pay:{ids}", label, "pay", None, card.key, target, len(way)))
    text = f"Pay {card.cost_text} for {card.name}."
    if offered:
        text += f" So far: {_words(table, offered)}."
    return step_prompt(table, "pay", text, options)


def named_in(option: Option) -> tuple[int, ...]:
    """The ids of what an option of the `pay` prompt sacrifices."""
    return tuple(int(number) for number in option.id.split(":")[1:])


def _sources(table: Table, paying: Paying) -> tuple[list[Piece], list[Piece]]:
    """What is offered so far, and what else would help, the most expendable first."""
    card = due(table, paying)
    pieces = sacrifices(table, table.state.rows[paying.row], circles=paying.circles)
    offered = [piece for piece in pieces if piece.id in paying.offered]
    paid = purse(table, offered)
    spare = []
    for place, p in enumerate(pieces):
        if p.id not in paying.offered and helps(paid, class_ := worth(table, p)[0], card):
            price = -1 if p.kind == "villager" else table.card(p).price
            spare.append((price, class_, p.home or 0, -p.damage, not p.taxed, place))
    return offered, [pieces[rank[-1]] for rank in sorted(spare)]


def complete(
    table: Table, card: CompiledCard, offered: list[Piece], order: Sequence[Piece]
) -> list[Piece]:
    paid, taken = purse(table, offered), []
    for piece in order:
        class_, amount = worth(table, piece)
        if helps(paid, class_, card):
            paid[class_] += amount
            taken.append(piece)
            if covers(paid, card):
                break
    # A large circle can make an earlier sacrifice needless.
    for piece in taken[:-1]:
        class_, amount = worth(table, piece)
        paid[class_] -= amount
        if covers(paid, card):
            taken.remove(piece)
        else:
            paid[class_] += amount
    return taken


def _words(table: Table, pieces: Iterable[Piece]) -> str:
    names = Counter(piece_words(table, piece, piece.owner) for piece in pieces)
    return listed(name if count == 1 else f"{count} x {name}" for name, count in names.items())
