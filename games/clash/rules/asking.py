"""How one step of an ability gets its answers.

A step that needs answers raises `Unanswered` before it changes anything. The answer is stored, and
the step is taken again from its start, so a match can be saved at any question.
"""

from typing import TypeVar

from msgspec.structs import replace

from decks.clash.language import abilities as a
from games.clash.rules import choosing, selecting
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Prompt

T = TypeVar("T")


class Unanswered(Exception):
    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Asking:
    """For the first ability on the agenda. `cause` is what it will be after the step."""

    def __init__(self, table: Table) -> None:
        cause = table.state.agenda[0]
        self.table, self.state = table, table.state
        self.cause = replace(cause, source=selecting.latest(table, cause.source))
        self.you = cause.source.owner
        self.answers = iter(cause.answers)

    def ask(self, prompt: Prompt) -> tuple[str, ...]:
        if (picks := next(self.answers, None)) is None:
            raise Unanswered(prompt)
        return picks

    def name(self, pieces: list[Piece]) -> None:
        self.cause = replace(self.cause, that=tuple(piece.__copy__() for piece in pieces))

    def row_among(self, effect: a.Effect, ways: list[Row]) -> list[Row]:
        if len(ways) < 2:
            return ways
        [name] = self.ask(choosing.which_row(self.table, self.cause, effect, ways))
        return [row for row in ways if f"row:{row.id}" == name]

    def seats(self, effect: a.ClashCards | a.ClashSacrifice) -> list[int]:
        if effect.player == "you":
            return [self.you]
        seats = self.state.living(self.state.active)
        if effect.player == "same_player":
            seats = [seat for seat in seats if seat in self.cause.players]
        elif effect.player == "that_player":
            seats = [seat for seat in seats if any(p.owner == seat for p in self.cause.that)]
        elif effect.player == "row_owner":
            village = selecting.row_of(self.table, self.cause.source).village
            seats = [seat for seat in seats if village and village.owner == seat]
        elif effect.player.endswith("opponent"):
            seats = [seat for seat in seats if seat != self.you]
        if effect.player.startswith("target") and len(seats) > 1:
            [name] = self.ask(choosing.which_seat(self.table, self.cause, effect, seats))
            seats = [int(name.partition(":")[2])]
        self.cause = replace(self.cause, players=tuple(seats))
        return seats

    def drawn_by_lot(self, things: list[T], count: int) -> list[T]:
        left, drawn = things.copy(), []
        for _ in range(min(count, len(left))):
            drawn.append(left.pop(self.state.roll(len(left), "ability", self.table.log)))
            self.table.log.inform()
        return drawn
