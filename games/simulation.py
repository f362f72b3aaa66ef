"""Many matches between bots with the starter decks. No Django, so any process can play them."""

import signal
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from multiprocessing import Pool
from random import Random
from statistics import median
from typing import Any

from decks.sets import StarterDeck, starter_set
from games.bots.selfplay import Played, play_match
from games.engine.rules import AnyRules, Entrant
from games.orders.book import Preset
from games.registry import GAMES


@dataclass(frozen=True)
class Simulation:
    game: str
    mode: str | None
    bots: tuple[str, ...]
    seed: int
    orders: tuple[Preset, ...] = ()
    """One for each bot. With none, all are on the default."""

    def run(self, matches: int, processes: int) -> Iterator["Result"]:
        """The results are the same, and in the same order, for any number of processes."""
        if processes == 1:
            yield from map(self.play, range(matches))
            return
        # Ctrl-C is the parent's to handle.
        with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(self.play, range(matches), chunksize=2)

    def pairings(self) -> list[tuple[StarterDeck, ...]]:
        """Every way to give the seats starter decks, in an order that the seed decides."""
        starters = starter_set(GAMES[self.game].language).decks_for(self.mode)
        pairings = list(product(starters, repeat=len(self.bots)))
        Random(f"decks {self.seed}").shuffle(pairings)
        return pairings

    def play(self, number: int) -> "Result":
        """Each pairing of decks is played once with the bots in each rotation of the seats."""
        rules, size = _rules(self.game, self.mode), len(self.bots)
        draw, turn = divmod(number, size)
        pairings = self.pairings()
        decks = pairings[draw % len(pairings)]
        seated = [(seat + turn) % size for seat in range(size)]
        entrants = [Entrant(f"Seat {seat + 1}", deck.deck) for seat, deck in enumerate(decks)]
        bots = [GAMES[self.game].bots[self.bots[bot]] for bot in seated]
        presets = GAMES[self.game].orders.presets
        orders = [presets[self.orders[bot] if self.orders else "default"] for bot in seated]
        try:
            played = play_match(rules, entrants, bots, f"{self.seed} {number}", orders)
        except Exception as error:
            error.add_note(f"In match {number} of {self}.")
            raise
        return Result.of(played, seated)


@cache
def _rules(game: str, mode: str | None) -> AnyRules:
    return GAMES[game].rules(starter_set(GAMES[game].language).cards, mode)


@dataclass(frozen=True)
class Result:
    winner: int | None
    """By place in the list of bots."""
    reason: str
    rounds: int
    turns: int
    visits: int

    @staticmethod
    def of(played: Played, seated: list[int]) -> "Result":
        seat = played.outcome.winner
        winner = None if seat is None else seated[seat]
        return Result(winner, played.outcome.reason, played.rounds, played.turns, played.visits)


@dataclass
class Tally:
    simulation: Simulation
    results: list[Result] = field(default_factory=list)

    def figures(self) -> dict[str, Any]:
        plan, results = self.simulation, self.results
        winners = Counter(result.winner for result in results)
        turns = sum(result.turns for result in results)
        return {
            "game": plan.game,
            "mode": plan.mode,
            "bots": plan.bots,
            "orders": plan.orders,
            "seed": plan.seed,
            "matches": len(results),
            "wins": [winners[place] for place in range(len(plan.bots))],
            "draws": winners[None],
            "visits_per_turn": round(sum(r.visits for r in results) / (turns or 1), 3),
            "median_rounds": median(r.rounds for r in results) if results else None,
            "endings": dict(Counter(result.reason for result in results).most_common()),
        }
