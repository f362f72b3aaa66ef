"""The part of a match's state that all games share: seats, turns and the outcome."""

from collections.abc import Mapping
from functools import cache
from typing import Self

from msgspec import Struct

from games.engine.dice import Dice
from games.engine.events import (
    EndReason,
    FallReason,
    MatchEnded,
    PlayerEliminated,
    TurnStarted,
)
from games.engine.log import Log, Roll, Shuffle


class Outcome(Struct, frozen=True):
    """How a match ended. `places` has each seat's place, from 1; tied seats share one."""

    winner: int | None
    reason: EndReason
    places: tuple[int, ...]


class State(Struct, kw_only=True):
    """Plain data only, so that a match can be saved at any prompt.

    It is stored by field name. Records inside it may be `array_like`; their fields are then only
    ever appended, with a default.
    """

    names: tuple[str, ...]
    """Never stored, so that a renamed or deleted account leaves no trace in a snapshot."""
    dice: Dice
    moves: list[int]
    """Each seat's moves this turn. Private steps count, so other seats must not learn it."""
    fallen: tuple[int, ...] = ()
    """Eliminated seats, in the order that they fell."""
    active: int = 0
    turn: int = 0
    """Turns begun by all players together."""
    round: int = 0
    outcome: Outcome | None = None

    def clone(self) -> Self:
        """A copy sharing nothing mutable. A game extends this for its own fields."""
        twin = self.__copy__()  # type: ignore[attr-defined]
        twin.dice = self.dice.clone()
        twin.moves = self.moves.copy()
        return twin  # type: ignore[no-any-return]

    def living(self, first: int = 0) -> list[int]:
        """The seats still playing, clockwise from `first`."""
        return [*_living(len(self.moves), first, self.fallen)]

    def next_living(self, seat: int) -> int:
        after = (seat + 1) % len(self.moves)
        return self.living(after)[0] if after in self.fallen else after

    def shuffle(self, pile: list[str], name: str, log: Log) -> None:
        # Sorted first, so that anyone can check that the outcome depends on the seed alone.
        pile.sort()
        counter, before = self.dice.counter, tuple(pile)
        self.dice.shuffle(pile)
        log.shuffles.append(Shuffle(name, counter, before, tuple(pile)))

    def roll(self, bound: int, purpose: str, log: Log) -> int:
        counter, result = self.dice.counter, self.dice.below(bound)
        log.rolls.append(Roll(purpose, counter, bound, result))
        return result

    def begin_turn(self, seat: int, log: Log) -> None:
        self.active = seat
        self.turn += 1
        self.moves = [0] * len(self.moves)
        log.emit(TurnStarted(seat, self.turn, self.round))

    def fall(self, seat: int, reason: FallReason, log: Log) -> None:
        self.fallen += (seat,)
        log.emit(PlayerEliminated(seat, reason))

    def finish(
        self, reason: EndReason, log: Log, scores: Mapping[int, tuple[int, ...]] | None = None
    ) -> None:
        """End the match.

        Seats with `scores` (by default the living, all level) rank by them, highest first. The
        others follow, the last to fall first. A seat alone in first place wins.
        """
        if scores is None:
            scores = dict.fromkeys(self.living(), ())
        standing = [
            (1, scores[seat]) if seat in scores else (0, (self.fallen.index(seat),))
            for seat in range(len(self.moves))
        ]
        places = tuple(1 + sum(other > own for other in standing) for own in standing)
        won = places.count(1) == 1 and reason != "abandoned"
        self.outcome = Outcome(places.index(1) if won else None, reason, places)
        log.emit(MatchEnded(self.outcome.winner, reason))


@cache
def _living(size: int, first: int, fallen: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(s % size for s in range(first, first + size) if s % size not in fallen)
