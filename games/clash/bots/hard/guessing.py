"""A position stripped to what its active player knows, and likely ways to fill it in again."""

from collections import Counter
from functools import lru_cache
from operator import attrgetter
from random import Random

from decks.clash.language.deck_rules import MOST_COPIES
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import ClashState
from games.engine.dice import Dice

DECK = {"village": 1, "building": 2, "unit": 12}
"""The usual shares of the kinds of card in a deck."""
HAND = {"building": 1, "unit": 6}
"""The same in a hand, which never keeps a village, since villages are free."""
DRAWS = 12
"""More cards than anyone draws while the bot looks ahead."""


def known(table: ImaginedTable) -> bytes:
    """Equal for positions that differ only in secrets, or in the order of the moves made."""
    state, blank = table.state.clone(), [next(iter(table.cards))]
    state.dice, state.moves = Dice(b""), [0] * len(state.moves)
    for seat, player in enumerate(state.players):
        player.discard.sort()
        if seat == state.active:
            player.deck.sort()
        else:
            player.hand, player.deck = blank * len(player.hand), blank * len(player.deck)
    for row in state.rows.values():
        row.units.sort(key=attrgetter("id"))
    return table.rules.dump(state)


def recalled(rules: ClashRules, position: bytes) -> ImaginedTable:
    """With one card standing in for every secret, which will do until the turn ends."""
    state = rules.load(position, ())
    state.names = ("",) * len(state.players)
    return ImaginedTable(rules, state)


def guessed(rules: ClashRules, position: bytes, sample: int) -> ImaginedTable:
    """A sample deals the same cards all through a turn, so that plans meet the same luck."""
    table = recalled(rules, position)
    state, table.hasty = table.state, True
    luck = state.turn * 1000 + sample
    for seat, player in enumerate(state.players):
        if seat == state.active:
            player.deck = _shuffled(player.deck, _lots(rules, luck))
        else:
            sizes = len(player.hand), min(DRAWS, len(player.deck))
            dealt = _dealt(rules, _shown(state, seat), *sizes, f"{luck} {seat}")
            player.hand, player.deck = map(list, dealt)
    return table


def _shuffled(deck: list[str], lots: dict[tuple[str, int], float]) -> list[str]:
    """Each copy of a card has its lot, so a plan that draws one leaves the rest in their order."""
    copies = [(key, n % MOST_COPIES) for key, count in Counter(deck).items() for n in range(count)]
    return [key for key, _ in sorted(copies, key=lots.__getitem__)]


@lru_cache(maxsize=16)
def _lots(rules: ClashRules, luck: int) -> dict[tuple[str, int], float]:
    random = Random(luck)
    return {(key, n): random.random() for key in sorted(rules.compiled) for n in range(MOST_COPIES)}


def _shown(state: ClashState, seat: int) -> frozenset[str]:
    player = state.players[seat]
    keys = [piece.key for piece in state.pieces() if piece.owner == seat]
    return frozenset([*keys, *player.discard, *([player.hero] if player.hero else [])])


@lru_cache(maxsize=64)
def _dealt(
    rules: ClashRules, shown: frozenset[str], held: int, draws: int, luck: str
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A hand and the top of a deck. A hand keeps its dear cards longest."""
    random, pools = Random(luck), _pools(rules, shown)
    deck = [
        random.choice(pools[kind]) for kind in random.choices([*DECK], [*DECK.values()], k=draws)
    ]
    hand = [
        max(random.choices(pools[kind], k=2), key=lambda key: min(2, rules.compiled[key].price))
        for kind in random.choices([*HAND], [*HAND.values()], k=held)
    ]
    return tuple(hand), tuple(deck)


@lru_cache(maxsize=8)
def _pools(rules: ClashRules, shown: frozenset[str]) -> dict[str, list[str]]:
    """By kind, the cards that a deck could play in the classes that it has shown.

    Those of its classes are likelier, and so are further copies of those that it has shown.
    """
    colours = frozenset[int]().union(*(_classes(rules, key) for key in shown))
    keys, pools = sorted(rules.compiled), {}
    for kind in DECK:
        of_kind = [key for key in keys if rules.compiled[key].kind == kind]
        fitting = [key for key in of_kind if _classes(rules, key) <= colours]
        likely = [key for key in fitting if key in shown or _classes(rules, key)]
        pools[kind] = fitting + 3 * likely or of_kind or keys
    return pools


@lru_cache(maxsize=1024)
def _classes(rules: ClashRules, key: str) -> frozenset[int]:
    card = rules.compiled[key]
    paid = [class_ for class_, amount in enumerate(card.cost) if amount]
    return frozenset([*paid, card.villager_class or 0]) - {0}
