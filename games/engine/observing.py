"""A seat's view as numbers, for programs that learn."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sized
from struct import Struct
from typing import ClassVar, Generic, TypeVar

from games.engine.rules import AnyRules
from games.engine.snapshots import S

R = TypeVar("R", bound=AnyRules)

REMEMBERED = 2048
"""How many packed rows of a sort are kept, since a move changes few."""


def numbered(words: Iterable[str]) -> dict[str, int]:
    """From 1, since 0 stands for none."""
    return {word: number for number, word in enumerate(words, 1)}


def packer(columns: Sized) -> Callable[..., bytes]:
    """Makes a row of these columns, as 32-bit floats."""
    return Struct(f"{len(columns)}f").pack


class Observer(ABC, Generic[R, S]):
    """It tells only what the seat's view does, but reads the state: a view costs more than a move.

    Tests hold it to that: a state rebuilt from the view must give the same numbers. Words are only
    ever appended, so that their numbers stay.
    """

    table_columns: ClassVar[tuple[str, ...]]
    player_columns: ClassVar[tuple[str, ...]]
    card_columns: ClassVar[tuple[str, ...]]
    kinds: ClassVar[dict[str, int]]
    """Of prompts."""
    verbs: ClassVar[dict[str, int]]

    def __init__(self, rules: R, seat: int, seats: int) -> None:
        self.rules, self.seat, self.keys = rules, seat, numbered(sorted(rules.cards))
        self.clockwise = [(seat + step) % seats for step in range(seats)]
        self.places: dict[int | None, int] = {s: at for at, s in enumerate(self.clockwise, 1)}
        """Each seat's number, counted clockwise from this one, which is 1."""
        self.places[None] = 0
        self.pack_table, self.pack_player = packer(self.table_columns), packer(self.player_columns)
        self.pack_card = packer(self.card_columns)

    @abstractmethod
    def observe(self, state: S) -> bytes:
        """The table's row, each player's, and each card's.

        The cards that matter least come last, since a crowded table is cut short.
        """
