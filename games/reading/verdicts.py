"""What a tournament decided about a match that play alone did not."""

from collections.abc import Sequence

from msgspec import Struct

from games.engine.events import listed
from games.matches.loaded import LoadedMatch
from games.models.tournaments import HOW_DECIDED, PairingOutcome


class Verdict(Struct):
    """It counts in place of the match's `result`. `winner` is a seat, or null. `places` has each
    seat's place, which is null for one that scores nothing."""

    outcome: PairingOutcome
    winner: int | None
    places: Sequence[int | None]
    text: str


def verdict_of(loaded: LoadedMatch) -> Verdict | None:
    if (stored := loaded.match.verdict) is None:
        return None
    outcome, places = PairingOutcome(stored["outcome"]), stored["places"]
    first, how = first_seats(places), HOW_DECIDED.get(outcome, "")
    names = [loaded.names[seat] for seat in first]
    if not names:
        why = "Nobody came to play" if outcome == PairingOutcome.WALKOVER else "The match is void"
        return Verdict(outcome, None, places, f"{why}, so nobody scores.")
    if names[1:]:
        return Verdict(outcome, None, places, f"{listed(names)} draw{how}.")
    return Verdict(outcome, first[0], places, f"{names[0]} wins{how}.")


def first_seats(places: Sequence[int | None]) -> list[int]:
    best = min(filter(None, places), default=0)
    return [seat for seat, place in enumerate(places) if place == best]


def result_for(seat: int, places: Sequence[int | None]) -> str | None:
    """`win`, `draw` or `loss`, or None if nobody has a place."""
    if not (first := first_seats(places)):
        return None
    return "loss" if seat not in first else "draw" if first[1:] else "win"
