"""What a game writes so that its matches explain themselves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from games.engine.events import CardsDrawn, Event
from games.engine.explaining.answers import BoardZone, GlossaryTerm, PreviewWarning, RecapLine
from games.engine.explaining.lines import own_line
from games.engine.explaining.wording import Reader
from games.engine.prompts import Option, Prompt
from games.engine.rules import V
from games.engine.snapshots import S


class Veiled(NamedTuple):
    """An event less whatever only the real move can show."""

    event: Event
    ends_preview: bool = False


class Explainer(ABC, Generic[S, V]):
    """A game must write `zones`. With no more, its events are told in their own sentences."""

    terms: ClassVar[tuple[GlossaryTerm, ...]] = ()
    """The words of its rules, beside its cards' keywords."""
    turn_kinds: ClassVar[tuple[str, ...]] = ("main",)
    """The kinds of prompt between a player's moves in their own turn. A preview ends at one."""
    assumed_steps: ClassVar[Mapping[str, str]] = {}
    """The kinds of step in the mover's own move whose default a preview takes, with a caveat."""
    assumed_replies: ClassVar[Mapping[str, str]] = {}
    """The same for other players' prompts. Windows are always passed."""
    whatever_is_chosen: ClassVar[tuple[type[Event], ...]] = ()
    """Events of a move that do not depend on its remaining steps."""
    wounds: ClassVar[tuple[type[Event], ...]] = ()
    deaths: ClassVar[tuple[type[Event], ...]] = ()
    """Events whose `card` is hurt, or dies. A preview that stops at something
    hidden still tells the deaths from its wounds."""
    advice: ClassVar[Mapping[str, str]] = {}
    """Why a hint is given: by `kind verb` or `verb`, and by `kind none` if nothing is picked."""

    @abstractmethod
    def zones(self, view: V, reader: Reader) -> list[BoardZone]:
        """The table from far to near, for the reader."""

    def goal(self, mode: str | None) -> str:
        """How a match is won, in a sentence or two."""
        return "Be the last player left."

    def whose_turn(self, view: V, reader: Reader) -> str:
        """For the board's status, after the round's number."""
        return f"{reader.whose(view.active)} turn"

    def tell(self, events: Sequence[Event], view: V, reader: Reader) -> list[RecapLine]:
        """A line for each thing that happened, in order. `view` is the table afterwards."""
        return [own_line(event, reader) for event in events]

    def in_brief(self, events: Sequence[Event], reader: Reader) -> str:
        """One sentence for the events of one or more major lines, if a recap has too many.

        Empty for a line that the reader should have in full.
        """
        return ""

    def reasons(self, rules: Any, state: S, prompt: Prompt) -> dict[str, str]:
        """By `ref`, why the prompt offers nothing for a piece that its player might try."""
        return {}

    def veil(self, event: Event, seat: int) -> Veiled | None:
        """What a preview may say of an event that shows something hidden or random.

        The event itself if the seat knows it all already, and `None` to stop short of it.
        """
        return Veiled(CardsDrawn(event.seat, event.count)) if type(event) is CardsDrawn else None

    def notes(self, rules: Any, after: S, prompt: Prompt, picked: list[Option]) -> list[str]:
        """What a preview should add to its events, from the table after them."""
        return []

    def doomed(self, events: Sequence[Event]) -> list[str]:
        """The refs of the pieces that die or burn in the events."""
        return []

    def warnings(
        self, prompt: Prompt, picked: list[Option], events: Sequence[Event]
    ) -> list[PreviewWarning]:
        """What a player who answers so has probably overlooked."""
        return []


AnyExplainer = Explainer[Any, Any]
