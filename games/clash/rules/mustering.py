"""Playing a card in one go: the row, any rehousing and the payment are all in the option."""

from msgspec import Struct

from decks.clash.language.cards import MOST_COST
from games.clash.rules import payment, playing, pricing, villagers
from games.clash.rules.cards import CompiledCard
from games.clash.rules.frames import Paying
from games.clash.rules.labels import aimed_at, distinct
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.events import counted
from games.engine.prompts import Option

MOST_SHORTCUTS = 12
"""Of the options that only save a question. Those that rehouse are always offered."""


class Muster(Struct, frozen=True, gc=False):
    moves: list[tuple[Piece, Piece]]
    """Each villager that moves first, with its new home."""
    offered: list[Piece]


class Means(Struct, frozen=True, gc=False):
    """How one row could pay for one card."""

    circles: bool
    option: Option | None = None
    asks: bool = False
    """Whether `play` may ask which villagers go."""


class Funds(Struct, frozen=True, gc=False):
    """What one row could pay with."""

    row: int
    where: str
    villagers: payment.Purse | None
    """In the active player's villages only."""
    circles: payment.Purse | None
    most: int
    """No card with a higher printed cost can be paid for."""
    means: dict[str, Means]
    """Filled in as cards are asked about."""


def funds(table: Table, row: Row, where: str) -> Funds:
    at_home = row.seat == table.state.active and row.village is not None
    cards = payment.circles_in(table, row)
    folk = payment.purse(table, row.villagers) if at_home else None
    circles = payment.purse(table, cards) if cards else None
    most = (len(row.villagers) if at_home else 0) + (sum(circles) if circles else 0)
    return Funds(row.id, where, folk, circles, MOST_COST if table.state.pricing else most, {})


def play_options(table: Table, paying: list[Funds]) -> tuple[list[Option], list[Option]]:
    """A move for each card that villagers can pay for and one for all that circles can.

    Then the shortcuts, where `play` would ask where or how, or could not pay at all.
    """
    state = table.state
    plays: list[Option] = []
    offers: list[Option] = []
    rehousing: list[Option] = []
    shortcuts: list[Option] = []
    for key in dict.fromkeys(state.players[state.active].hand):
        card = table.cards[key]
        if card.kind == "village":
            plays.append(card.play)
            shortcuts += _founding(card, state.villages(state.active))
            continue
        able: list[Option] = []
        asks = circles = False
        for funds in paying:
            if card.price > funds.most:
                continue
            if (means := funds.means.get(key)) is None:
                means = funds.means[key] = _means(table, funds, card)
            circles = circles or means.circles
            if means.option:
                (rehousing if means.option.amount else able).append(means.option)
                asks = asks or means.asks
        if able:
            plays.append(card.play)
            if asks or len(able) > 1:
                shortcuts += able
        if circles:
            offers.append(card.offer)
    plays += [playing.ANY_OFFER] if len(offers) > 1 else offers
    return plays, rehousing + shortcuts[:MOST_SHORTCUTS]


def plan(table: Table, row: Row, card: CompiledCard) -> Muster | None:
    """How the row's villagers can pay, moving as few as they can and giving up the cheapest."""
    card = pricing.priced(table, card.key, row)
    if len(row.villagers) < card.price:
        return None
    spare = sorted(
        row.villagers,
        key=lambda v: (villagers.class_of(table, v), v.home or 0, -v.damage, not v.taxed),
    )
    if payment.covers(payment.purse(table, spare), card):
        return Muster([], payment.complete(table, card, [], spare))
    offered, missing, moves = [], [], []
    for class_, amount in enumerate(card.cost):
        if class_ and amount:
            # The taxed pay first, since only the others can move.
            able = [v for v in spare if villagers.class_of(table, v) == class_]
            offered += (taken := sorted(able, key=lambda v: not v.taxed)[:amount])
            missing += [class_] * (amount - len(taken))
    spare = [villager for villager in spare if villager not in offered]
    for class_ in missing:
        if (move := _mover(table, spare, class_)) is None:
            return None
        moves.append(move)
        offered.append(move[0])
        spare.remove(move[0])
    return Muster(moves, offered + spare[: card.cost[0]])


def _means(table: Table, funds: Funds, printed: CompiledCard) -> Means:
    row, folk = table.state.rows[funds.row], funds.villagers
    card = pricing.priced(table, printed.key, row) if table.state.pricing else printed
    circles = funds.circles is not None and payment.circles_cover(card, funds.circles, folk)
    if folk and len(row.villagers) >= card.price:
        if payment.covers(folk, card):
            return Means(circles, _option(card, row.id, funds.where, 0), _has_choice(row, card))
        if row.buildings and (way := plan(table, row, printed)):
            return Means(circles, _option(card, row.id, funds.where, len(way.moves)))
    return Means(circles)


def muster(table: Table, option: Option) -> None:
    assert option.key is not None
    play(table, option.key, table.state.rows[aimed_at(option)])


def play(table: Table, key: str, row: Row) -> None:
    way = plan(table, row, table.cards[key])
    assert way is not None
    for villager, home in way.moves:
        villagers.move_in(table, villager, home)
    playing.buy(table, Paying(key, False, row.id), way.offered)


def _mover(table: Table, spare: list[Piece], class_: int) -> tuple[Piece, Piece] | None:
    for villager in spare:
        for home in villagers.homes(table, villager):
            if villagers.class_in(table, villager, home) == class_:
                return villager, home
    return None


def _has_choice(row: Row, card: CompiledCard) -> bool:
    return 0 < card.price < len(row.villagers) and len(distinct(row.villagers)) > 1


def _option(card: CompiledCard, row: int, where: str, moving: int) -> Option:
    key, what = card.key, f"{card.name} ({card.cost_text})"
    label = f"In {where}: play {what}"
    if moving:
        label = f"In {where}: rehouse {counted(moving, 'villager')} and play {what}"
    return Option(f"muster:{key}:{row}", label, "muster", None, key, f"row:{row}", moving)


def _founding(card: CompiledCard, villages: list[Row]) -> list[Option]:
    key, ends = card.key, (("rear", villages[-1]), ("front", villages[0])) if villages else ()
    return [
        Option(
            f"found:{end}:{key}",
            f"Found {card.name} at the {end}",
            "found",
            None,
            key,
            f"row:{row.id}",
        )
        for end, row in ends
    ]
