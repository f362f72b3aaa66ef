"""Who sits where, with which deck and which deal, in each match of a simulation."""

from dataclasses import dataclass, field
from functools import cache
from itertools import permutations, product
from random import Random

from decks.cards.starter_sets import StarterDeck, starter_set
from games.ai.catalogues import starter_rules
from games.engine.orders.catalogue import Preset
from games.engine.rules import AnyRules
from games.registry import GAMES


@dataclass(frozen=True)
class Fixture:
    """One match. `players` has, for each seat, a place in the simulation's list of bots."""

    players: tuple[int, ...]
    decks: tuple[StarterDeck, ...]
    seed: str


@dataclass(frozen=True)
class Simulation:
    game: str
    mode: str | None
    bots: tuple[str, ...]
    seed: int
    orders: tuple[Preset, ...] = ()
    """One for each bot. With none, all are on the default."""
    deck_keys: tuple[str, ...] = ()
    """The decks to play. With none, all the starter decks."""
    own_decks: tuple[StarterDeck, ...] = field(default=(), hash=False, repr=False)
    """Those of them that were read from files."""

    @property
    def rules(self) -> AnyRules:
        options = GAMES[self.game].rules.options_type.for_new_match()
        return starter_rules(self.game, self.mode, options)

    @property
    def decks(self) -> list[StarterDeck]:
        starters = starter_set(GAMES[self.game].language).decks_for(self.mode)
        chosen = [deck for deck in starters if deck.key in self.deck_keys or not self.deck_keys]
        return [*chosen, *self.own_decks]

    def preset(self, player: int) -> Preset:
        return self.orders[player] if self.orders else "default"

    def fixture(self, number: int) -> Fixture:
        """The decks stay in their seats while the bots go once round the table.

        Unlike players get the same deal in each seat, so that its luck cancels out. Like players
        would only repeat the match, so they get a new one.
        """
        size, pairings = len(self.bots), _pairings(self)
        pairing, turn = divmod(number, size)
        kinds = [(bot, self.preset(player)) for player, bot in enumerate(self.bots)]
        period = next(n for n in range(1, size + 1) if kinds[n:] + kinds[:n] == kinds)
        players = tuple((seat + turn) % size for seat in range(size))
        return Fixture(
            players, pairings[pairing % len(pairings)], f"{self.seed} {number // period}"
        )


@cache
def _pairings(simulation: Simulation) -> list[tuple[StarterDeck, ...]]:
    """Every way to give the seats decks. Decks chosen by name meet each other, not themselves.

    The pairings come in rounds in which each deck has each seat once, so a short run is even too.
    Mirror matches, which say nothing about decks, come last.
    """
    decks, size = simulation.decks, len(simulation.bots)
    random, others = Random(f"decks {simulation.seed}"), range(len(decks))
    if simulation.deck_keys and len(decks) >= size:
        rounds = list(permutations(others[1:], size - 1))
    else:
        rounds = list(product(others, repeat=size - 1))
    random.shuffle(decks)
    random.shuffle(rounds)
    rounds.sort(key=lambda steps: len({0, *steps}) < size)
    return [
        tuple(decks[(first + step) % len(decks)] for step in (0, *steps))
        for steps in rounds
        for first in others
    ]
