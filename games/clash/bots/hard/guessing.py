"""A position stripped to what its active player knows, and likely ways to fill it in again."""

from functools import lru_cache
from operator import attrgetter
from random import Random

from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import ClashState
from games.engine.dice import Dice

DECK = {"village": 1, "building": 1, "unit": 5}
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
    random = Random(state.turn * 1000 + sample)
    for seat, player in enumerate(state.players):
        draws = min(DRAWS, len(player.deck))
        if seat == state.active:
            player.deck = random.sample(player.deck, draws)
        else:
            colours = _colours(table, state, seat)
            player.hand = _deal(rules, colours, HAND, len(player.hand), random)
            player.deck = _deal(rules, colours, DECK, draws, random)
    return table


def _colours(table: ImaginedTable, state: ClashState, seat: int) -> frozenset[int]:
    """The classes that a player's cards have shown so far."""
    player = state.players[seat]
    keys = {piece.key for piece in state.pieces() if piece.owner == seat}
    keys.update(player.discard, [player.hero] if player.hero else [])
    return frozenset().union(*(_classes(table.rules, key) for key in keys))


@lru_cache(maxsize=1024)
def _classes(rules: ClashRules, key: str) -> frozenset[int]:
    card = rules.compiled[key]
    paid = [class_ for class_, amount in enumerate(card.cost) if amount]
    return frozenset([*paid, card.villager_class or 0]) - {0}


def _deal(
    rules: ClashRules, colours: frozenset[int], shares: dict[str, int], count: int, random: Random
) -> list[str]:
    pools = _pools(rules, colours)
    kinds = random.choices([*shares], [*shares.values()], k=count)
    return [random.choice(pools[kind]) for kind in kinds]


@lru_cache(maxsize=32)
def _pools(rules: ClashRules, colours: frozenset[int]) -> dict[str, list[str]]:
    """By kind, the cards that a deck of these colours could play. Its own colours count double."""
    keys, pools = sorted(rules.compiled), {}
    for kind in DECK:
        of_kind = [key for key in keys if rules.compiled[key].kind == kind]
        fitting = [key for key in of_kind if _classes(rules, key) <= colours]
        pools[kind] = fitting + [key for key in fitting if _classes(rules, key)] or of_kind or keys
    return pools
