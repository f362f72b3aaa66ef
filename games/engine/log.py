"""All that a move reports besides the new state."""

from msgspec import Struct

from games.engine.events import Event


class Shuffle(Struct, frozen=True):
    """Enough to check one shuffle against the seed once the match is over."""

    pile: str
    counter: int
    before: tuple[str, ...]
    after: tuple[str, ...]


class Roll(Struct, frozen=True):
    """One random number below `bound`. With the shuffles, these account for every draw."""

    purpose: str
    counter: int
    bound: int
    result: int


class Log:
    __slots__ = ("awards", "events", "flagged", "informed", "rolls", "secrets", "shuffles")

    def __init__(self) -> None:
        self.events: list[Event] = []
        """What everyone is told, spectators included."""
        self.secrets: dict[int, tuple[int, Event]] = {}
        """By place in `events`: a seat, and the fuller event that it is told instead."""
        self.informed: set[int | None] = set()
        self.awards: list[tuple[int, str]] = []
        """A seat, and the key of a card that joins its player's collection."""
        self.shuffles: list[Shuffle] = []
        self.rolls: list[Roll] = []
        self.flagged: list[str] = []
        """Keys of cards that misbehaved, for an admin to look at."""

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def confide(self, seat: int, secret: Event, public: Event) -> None:
        """Tell one seat `secret` and everyone else `public`, so that all count the same events."""
        self.secrets[len(self.events)] = (seat, secret)
        self.events.append(public)

    def inform(self, seat: int | None = None) -> None:
        """Note that a seat (by default, everyone) learnt something that was hidden from the mover.

        A drawn card, a flipped boss and an opponent's sealed choice are such things. A card that
        the mover plays from hand is not.
        """
        self.informed.add(seat)

    def has_informed(self, seat: int | None) -> bool:
        return None in self.informed or seat in self.informed

    def seen_by(self, seat: int | None) -> list[Event]:
        events = list(self.events)
        for place, (confidant, secret) in self.secrets.items():
            if confidant == seat:
                events[place] = secret
        return events
