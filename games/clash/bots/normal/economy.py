"""Making villagers, housing them, and spending them and corner circles."""

from collections.abc import Iterator

from decks.clash.language.abilities import ClashTriggered
from games.clash.bots.normal import abilities
from games.clash.bots.normal.effect_estimates import is_arrival
from games.clash.bots.normal.forces import reach
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import Action, Muster, Produce
from games.clash.bots.normal.valuation import VILLAGER
from games.clash.rules import mustering, payment, pricing, selecting, villagers
from games.clash.rules.cards import CompiledCard
from games.clash.rules.frames import Paying
from games.clash.rules.state import Piece, Resolving, Row

NEW_CLASS = 28.0
"""The worth of a building that gives its row a class that the hand asks for."""
ROOM = 4.0
"""The worth of one that lets its row hold the price of a card in hand."""
SPARE = 0.5
"""The worth of any other: it is one more thing to burn before the village."""
THRIFT = 0.7
"""What a villager is worth in choosing what to buy, for each turn of income the hand costs."""
SCARCE = 2.6
"""The most that that comes to."""
LUXURY = 0.3
"""How much less a building's abilities are worth, for each such turn."""
DEPTH = 0.25
"""How much less a card is worth for each village that it starts behind the front."""
OCCASION = 3.0
"""How many times its usual worth an arrival's ability has, at a time when its condition holds."""
UPGRADE = 0.75
"""The share of a card's worth that is lost by not keeping it until villagers can pay."""
LEAST_UPGRADE = 1.0


class Needs:
    """What the active player's hand asks of their villages."""

    __slots__ = ("backlog", "cards", "classes", "dearest")

    def __init__(self, table: ImaginedTable, income: int) -> None:
        hand = table.state.players[table.state.active].hand
        self.cards = [
            card for key in dict.fromkeys(hand) if (card := table.cards[key]).kind != "village"
        ]
        costs = [table.cards[key].cost for key in hand if table.cards[key].kind != "building"]
        self.classes = [*map(sum, zip(*costs, strict=True))] or [0] * 5
        self.dearest = max(map(sum, costs), default=0)
        self.backlog = sum(self.classes) / max(1, income)
        """The turns that it would take to pay for the whole hand."""


def production(table: ImaginedTable) -> Iterator[Produce]:
    if villagers.with_room(table):
        yield Produce()


def is_full(table: ImaginedTable, row: Row) -> bool:
    """Whether only its population keeps the village from being taxed."""
    ready = row.village is not None and not row.village.taxed
    return ready and not _room(table, row)


def idle_villagers(table: ImaginedTable, villages: list[Row], needs: Needs) -> int:
    """Those who are not saving up for a card in hand that their row could come to pay for."""
    idle = 0
    for row in villages if table.state.lively else ():
        if row.village and row.villagers:
            classes = {0, *(table.card(p).villager_class for p in (row.village, *row.buildings))}
            cap = villagers.population_cap(table, row)
            prices = [
                card.price
                for card in needs.cards
                if card.kind != "building"
                and card.price <= cap
                and all(class_ in classes for class_, amount in enumerate(card.cost) if amount)
            ]
            idle += len(row.villagers) * (len(row.villagers) >= max(prices, default=0))
    return idle


def housing(table: ImaginedTable) -> Iterator[Action]:
    """Villagers under threat go where they can pay for the hand, and then where they fight best.

    The others wait, since a purchase rehouses whoever it needs.
    """
    villages = table.state.villages(table.state.active)
    for row in villages:
        for villager in row.villagers if row.buildings and _is_threatened(table, row) else ():
            if homes := villagers.homes(table, villager):
                needs = Needs(table, len(villages))
                others = payment.purse(table, [v for v in row.villagers if v is not villager])
                own = table.card(villager)
                best, merit = None, _comfort(table.housing(villager) or own, own, others, needs)
                for home in homes:
                    if (there := _comfort(table.cards[home.key], own, others, needs)) > merit:
                        best, merit = home, there
                if best:
                    yield Action("house", villager.id, best.id)


def purchases(
    table: ImaginedTable, villages: list[Row], needs: Needs
) -> Iterator[tuple[float, Paying]]:
    """Each card that a village could pay for, with a score. Above 0, it is worth buying."""
    thrift = min(SCARCE, THRIFT * needs.backlog)
    for depth, row in enumerate(villages):
        spare = _spare(table, row)
        means = spare + row.villagers
        purse = payment.purse(table, means)
        means_in_all = sum(purse)
        for card in _priced(table, needs.cards, row):
            if card.price > means_in_all or (card.kind == "spell" and not abilities.is_brief(card)):
                continue
            # Spare buildings go only when villagers are short, and never for their like.
            short = mustering.plan(table, row, card) is None
            if short and not payment.covers(purse, card):
                continue
            if card.kind == "building":
                worth = _building_score(table, card, row, needs)
                score = worth - thrift * card.price
                # A full row that buys nothing makes no villager, so those who pay are no loss.
                if (card.supports or card.abilities) and not (short or _room(table, row)):
                    score = max(score, worth / 200)
            elif card.kind == "spell":
                score = 0 if short else abilities.spell_gain(table, Muster(card.key, row.id))
            elif "devour" in card.keywords and not _can_keep(card, row, needs):
                continue
            else:
                # A unit is always better on the board than in the hand.
                worth = _worth_now(table, card, row)
                score = max(worth - thrift * card.price, worth / 100)
            if short and card.kind == "building" and score < SPARE + 1:
                continue
            yield score * (1 - DEPTH) ** depth, Paying(card.key, short, row.id)


def paid(table: ImaginedTable, paying: Paying) -> Paying | Muster:
    """The purchase with its sacrifices named."""
    if not paying.circles:
        return Muster(paying.key, paying.row)
    row = table.state.rows[paying.row]
    means = sorted(
        row.villagers,
        key=lambda v: (villagers.class_of(table, v), v.home or 0, -v.damage, not v.taxed),
    )
    means += _spare(table, row)[::-1]
    taken = payment.complete(table, payment.due(table, paying), [], means)
    return Paying(paying.key, paying.circles, row.id, tuple([piece.id for piece in taken]))


def upgrades(
    table: ImaginedTable, needs: Needs, *, choosy: bool = True
) -> Iterator[tuple[float, Paying]]:
    """Weak or wounded units that are done for the turn make way for better ones from the hand.

    If `choosy`, it does not work out those that could not score above 0.
    """
    wanted = [
        c
        for c in needs.cards
        if c.price and c.kind in ("unit", "hero") and "devour" not in c.keywords
    ]
    patience = UPGRADE * min(1, 3 / (1 + needs.backlog))
    for row in table.state.rows.values() if wanted else ():
        if not row.units or not (
            units := [p for p in payment.circles_in(table, row) if p.kind == "unit"]
        ):
            continue
        means = units + (row.villagers if row.seat == table.state.active else [])
        purse, least = payment.purse(table, means), min(map(table.worth, units))
        for card in _priced(table, wanted, row):
            gain = _worth_now(table, card, row) * (1 - patience)
            if card.price and (gain > least or not choosy) and payment.covers(purse, card):
                taken = payment.complete(table, card, [], sorted(means, key=table.worth))
                if any(piece.kind == "unit" for piece in taken):
                    offered = tuple([piece.id for piece in taken])
                    yield (
                        gain - sum(map(table.worth, taken)) - LEAST_UPGRADE,
                        Paying(card.key, True, row.id, offered),
                    )


def cost_of(table: ImaginedTable, piece: Piece) -> float:
    """What the active player loses by giving up a piece of theirs."""
    if piece.kind != "building":
        return table.worth(piece)
    row, card = table.state.rows[piece.row], table.card(piece)
    assert row.village is not None
    if card.abilities:
        return table.worth(piece)
    if table.cards[row.village.key].supports < 3 and piece is row.buildings[0]:
        return ROOM
    if card.villager_class:
        first = next(
            b for b in row.buildings if table.cards[b.key].villager_class == card.villager_class
        )
        if first is piece:
            return NEW_CLASS
    return ROOM if any(v.home == piece.id for v in row.villagers) else SPARE


def _room(table: ImaginedTable, row: Row) -> int:
    return max(0, villagers.population_cap(table, row) - len(row.villagers))


def _worth_now(table: ImaginedTable, card: CompiledCard, row: Row) -> float:
    """What a unit would be worth if it arrived in the row, as the board stands."""
    rating = table.ratings[card.key]
    for number, ability in enumerate(card.abilities if rating.arrival else ()):
        if isinstance(ability, ClashTriggered) and is_arrival(ability):
            condition = ability.sentences[0].condition
            if condition and condition.tally:
                cause = Resolving(Piece(0, "unit", card.key, table.state.active, row.id), number)
                holds = selecting.holds(table, condition, cause)
                return rating.worth + rating.arrival * (OCCASION * holds - 1)
    return rating.worth


def _spare(table: ImaginedTable, row: Row) -> list[Piece]:
    return [b for b in row.buildings if cost_of(table, b) < VILLAGER and table.can_sacrifice(b)]


def _priced(table: ImaginedTable, cards: list[CompiledCard], row: Row) -> list[CompiledCard]:
    return (
        [pricing.priced(table, card.key, row) for card in cards] if table.state.pricing else cards
    )


def _is_threatened(table: ImaginedTable, row: Row) -> bool:
    """Whether an enemy could strike the row on its next turn."""
    gaps = table.gaps()
    return any(
        unit.owner != row.seat and row.id in reach(table, unit, gaps)
        for other in table.state.rows.values()
        for unit in other.units
    )


def _comfort(
    home: CompiledCard, village: CompiledCard, others: list[int], needs: Needs
) -> tuple[int, ...]:
    class_ = home.villager_class if home.villager_class is not None else village.villager_class
    stats = 0 if home.kind == "village" else home.attack + home.defense
    if not class_:
        return 0, 0, stats
    return int(needs.classes[class_] > others[class_]), 1, stats


def _building_score(table: ImaginedTable, card: CompiledCard, row: Row, needs: Needs) -> float:
    assert row.village is not None
    if card.villager_class:
        classes = [table.card(p).villager_class for p in (row.village, *row.buildings)]
        if card.villager_class not in classes and (
            needs.classes[card.villager_class] or not any(classes)
        ):
            return NEW_CLASS + needs.classes[card.villager_class] + card.supports / 100
    cap = villagers.population_cap(table, row)
    if card.abilities:
        return table.ratings[card.key].worth / (1 + LUXURY * needs.backlog)
    if card.supports and cap < needs.dearest:
        return ROOM + card.supports / 100
    if not card.price:
        return SPARE + 1 / cap
    return 0 if _room(table, row) else SPARE


def _can_keep(card: CompiledCard, row: Row, needs: Needs) -> bool:
    """Whether a devourer would have its first meal, and is needed or no burden."""
    raided = any(unit.owner != row.seat for unit in row.units)
    return len(row.villagers) > card.price and (raided or needs.backlog < 2.5)
