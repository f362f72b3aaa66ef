"""Paying mana from Sources. Paying greedily fails with duals, so pips are matched to Sources."""

from functools import lru_cache, reduce

from games.clamor.rules import stats, triggers
from games.clamor.rules.cards import Price
from games.clamor.rules.state import Permanent, Player
from games.clamor.rules.table import Table

Pool = tuple[int, ...]
"""Untapped Sources, each as the bits of the elements that it makes, in order."""

MOST_WAYS = 30
MOST_FLOATING = 30
_ELEMENT_SETS = range(1, 16)
_SERVES = [[int(makes & elements > 0) for elements in _ELEMENT_SETS] for makes in range(16)]
"""For what a Source makes, whether it has any of each set of elements."""
_NEEDS = [[int(pip & elements == pip) for elements in _ELEMENT_SETS] for pip in range(16)]
"""For a pip, whether each set of elements has all that could pay it."""


def untapped(table: Table, player: Player, without: int | None = None) -> Pool:
    """With floating mana and what permanents are tapped for, but not the card `without`."""
    printed, pool = table.cards, [*player.mana]
    for source in player.sources:
        if not source.tapped and source.id != without:
            pool.append(printed[source.key].makes)
    if table.compiled.mana_makers:
        for card in _makers(table, player, without):
            pool += printed[card.key].yields
    pool.sort()
    return tuple(pool)


def _makers(table: Table, player: Player, without: int | None) -> list[Permanent]:
    keys = table.compiled.mana_makers
    ready = [card for card in table.state.permanents if card.key in keys and not card.tapped]
    own = [card for card in ready if card.controller == player.seat and card.id != without]
    return [card for card in own if not stats.is_inert(table, card)]


def can_pay(price: Price, pool: Pool) -> bool:
    neutral, pips = price
    return neutral + len(pips) <= len(pool) and (not pips or _matches(pips, pool))


@lru_cache(maxsize=8192)
def can_pay_any(prices: frozenset[Price], discount: int, pool: Pool) -> bool:
    return any(can_pay(price.less(discount), pool) for price in prices)


@lru_cache(maxsize=8192)
def ways_to_pay(price: Price, pool: Pool, wanted: tuple[int, ...]) -> tuple[Pool, ...]:
    """What each way of paying that really differs leaves untapped, the most open first.

    A way is dropped when another keeps open every element that it does, and as much of each as
    the `wanted` pips of the player's other cards could use.
    """
    useful = _useful(reduce(int.__or__, pool), wanted)
    kept: dict[tuple[int, ...], Pool] = {}
    for left in leftovers(price, pool):
        worth = [a if a < b else b for a, b in zip(_supply(left), useful, strict=True)]
        kept.setdefault(tuple(worth), left)
    if len(kept) == 1:
        return tuple(kept.values())
    return tuple(
        left
        for worth, left in kept.items()
        if not any(other != worth and all(map(int.__ge__, other, worth)) for other in kept)
    )


@lru_cache(maxsize=8192)
def _useful(made: int, wanted: tuple[int, ...]) -> tuple[int, ...]:
    one_of_each = [(elements & made).bit_count() for elements in _ELEMENT_SETS]
    return tuple(map(max, one_of_each, _demand(wanted)))


def spent(pool: Pool, left: Pool) -> Pool:
    rest = list(pool)
    for makes in left:
        rest.remove(makes)
    return tuple(rest)


def tap_down_to(table: Table, player: Player, left: Pool, without: int | None = None) -> None:
    """Floating mana is spent first and permanents last. What they make too much of floats."""
    spared = list(left)
    for card in _makers(table, player, without) if table.compiled.mana_makers else ():
        yields = table.cards[card.key].yields
        if spared.count(yields[0]) >= len(yields):
            spared = list(spent(tuple(spared), yields))
        else:
            card.tapped = True
            triggers.notice(table, "is_tapped", card)
    for source in reversed(player.sources):
        if not source.tapped and source.id != without:
            if spared and (makes := table.cards[source.key].makes) in spared:
                spared.remove(makes)
            else:
                source.tapped = True
                if "is_tapped" in table.compiled.listening:
                    triggers.notice(table, "is_tapped", source)
    player.mana = tuple(spared)


@lru_cache(maxsize=8192)
def _supply(pool: Pool) -> tuple[int, ...]:
    return tuple(map(sum, zip(_SERVES[0], *[_SERVES[makes] for makes in pool], strict=True)))


@lru_cache(maxsize=8192)
def _demand(pips: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip(_SERVES[0], *[_NEEDS[pip] for pip in pips], strict=True)))


@lru_cache(maxsize=8192)
def _matches(pips: tuple[int, ...], pool: Pool) -> bool:
    """Hall's theorem: no set of elements is asked for more often than it is made."""
    return all(map(int.__le__, _demand(pips), _supply(pool)))


@lru_cache(maxsize=8192)
def leftovers(price: Price, pool: Pool) -> tuple[Pool, ...]:
    """What each way of paying leaves untapped, the most open first."""
    lefts: tuple[Pool, ...] = (pool,)
    for place in range(price.total):
        lefts = _after_one_pip(lefts, price.pips[place:])
    return lefts


@lru_cache(maxsize=8192)
def _after_one_pip(pools: tuple[Pool, ...], pips: tuple[int, ...]) -> tuple[Pool, ...]:
    """The first of these pips is paid so that the rest still can be, or with none a Neutral one."""
    after = {
        spent(pool, (makes,))
        for pool in pools
        for makes in set(pool)
        if not pips or makes & pips[0]
    }
    payable = [left for left in after if not pips[1:] or _matches(pips[1:], left)]
    return tuple(sorted(payable, key=_closedness)[:MOST_WAYS])


@lru_cache(maxsize=8192)
def _closedness(pool: Pool) -> tuple[int, int, int, Pool]:
    """Lowest for the most elements, then the most duals, then the most even spread."""
    supply = _supply(pool)
    each = [supply[bit - 1] for bit in (1, 2, 4, 8)]
    return each.count(0), -sum(each), max(each), pool
