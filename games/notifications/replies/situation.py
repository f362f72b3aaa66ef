"""What a line of a reply is read against."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

from games.engine.explaining.answers import BoardPiece
from games.engine.prompts import Option, Prompt


@dataclass(frozen=True)
class Situation:
    """`mailed` is the prompt that the player saw, and `prompt` the one that is open now."""

    mailed: Prompt
    prompt: Prompt
    turn_kinds: Collection[str]
    pieces: Sequence[BoardPiece]
    """All on the player's board, with their hand."""
    opponents: Collection[str]
    options_after: Callable[[Sequence[str]], Sequence[Option]]
    """What the player would next be offered after these picks, as far as that can be foreseen."""

    @property
    def is_turn(self) -> bool:
        return self.prompt.kind in self.turn_kinds

    @property
    def is_mailed_again(self) -> bool:
        """Whether the mailed question is asked again, as it is after each move of a turn."""
        return self.mailed.kind == self.prompt.kind and self.is_turn

    @property
    def is_follow_up(self) -> bool:
        """Whether this question came between the lines, unseen by their writer."""
        return self.prompt is not self.mailed and not self.is_turn

    @property
    def hand(self) -> list[BoardPiece]:
        return [piece for piece in self.pieces if piece.ref.startswith("hand:")]
