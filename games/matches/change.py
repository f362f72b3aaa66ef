"""What one transaction did to a match, for whatever must follow from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from games.matches.loaded import LoadedMatch
from games.models import Move, Notice, Seat


@dataclass(frozen=True)
class Cause:
    """Why a waiting table filled or closed, and the number of the seat whose player did it."""

    kind: Literal["joined", "declined", "left", "expired", "operator"]
    seat: int | None = None


@dataclass(frozen=True)
class Change:
    loaded: LoadedMatch
    now: datetime
    moves: Sequence[Move]
    created: bool
    ended: bool
    turned_to: Sequence[Seat]
    """The seats that the match now waits for and did not before, or did until they timed out.

    A seat whose prompt a standing order answered was never turned to.
    """
    retimed: Sequence[Seat] = ()
    """The seats whose deadline is not what it was."""
    notices: Sequence[Notice] = ()
    events_before: int = 0
    cause: Cause | None = None
