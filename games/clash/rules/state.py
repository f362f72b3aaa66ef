"""The state of a match. Fields of the records are only ever appended, with a default."""

from typing import TYPE_CHECKING, Literal, Self

from msgspec import Struct

from games.clash.rules.frames import Combat, Pending, Step
from games.engine.state import State

HUB = 0
"""The id of the main no man's land."""

PieceKind = Literal["village", "building", "villager", "unit"]


class Shift(Struct, frozen=True, array_like=True, gc=False, cache_hash=True):
    """A sum of changes to a piece. `gains` holds keywords and rules."""

    attack: int = 0
    defense: int = 0
    life: int = 0
    range: int = 0
    least_range: int = 0
    healing: int = 0
    sneak_attack: int = 0
    damage_taken: int = 0
    gains: tuple[str, ...] = ()
    loses: tuple[str, ...] = ()
    class_: int | None = None
    shield: int = 0


class Lasting(Struct, frozen=True, array_like=True, gc=False):
    until: str
    """`combat`, `turn`, `start SEAT`, `end SEAT TURNS`, or empty for ever."""
    shift: Shift


class Piece(Struct, array_like=True, gc=False):
    """A card or villager on the board. A villager's `key` is that of its village."""

    id: int
    kind: PieceKind
    key: str
    owner: int
    row: int
    taxed: bool = True
    damage: int = 0
    home: int | None = None
    """The building that a villager is in, unless it is in the village itself."""
    face_down: bool = False
    shrouds: bool = True
    """Whether its owner wants Shroud used, if it has it."""
    rescues: bool = True
    """Whether its owner wants Healing used in combat, if it has it."""
    fed: bool = False
    token: int | None = None
    """Which of the tokens of the card `key` it is."""
    lasting: tuple[Lasting, ...] = ()
    shift: Shift | None = None
    """All that is changed about it, standing abilities included."""
    counters: tuple[tuple[str, int], ...] = ()
    used: tuple[int, ...] = ()
    """Its abilities that have been used this turn."""

    if TYPE_CHECKING:

        def __copy__(self) -> Self: ...


_copy = Piece.__copy__


class Resolving(Struct, frozen=True, array_like=True, gc=False):
    """An ability that waits or is being carried out. Its pieces are copies, as last known."""

    source: Piece
    ability: int
    sentence: int = -2
    effect: int = 0
    that: tuple[Piece, ...] = ()
    sacrificed: tuple[Piece, ...] = ()
    attackers: tuple[int, ...] = ()
    defenders: tuple[int, ...] = ()
    amount: int = 0
    done: bool = True
    """Whether the last sentence happened."""
    row: int | None = None
    held: tuple[str, ...] | None = None
    """The cards off the top of its player's deck that they are looking at."""
    answers: tuple[tuple[str, ...], ...] = ()
    """To the questions of the present effect."""
    seats: tuple[int, ...] | None = None
    """Who has yet to discard for the present effect."""
    players: tuple[int, ...] = ()
    """The other players that it last named."""
    shown: int | None = None
    """Whose hand its player is choosing from."""


class Row(Struct, array_like=True, gc=False):
    """The hub has no `seat`. Any other row without a village is a ruin."""

    id: int
    seat: int | None
    village: Piece | None
    buildings: list[Piece]
    villagers: list[Piece]
    units: list[Piece]

    def pieces(self) -> list[Piece]:
        if self.village is None:
            return self.units.copy()
        return [*self.units, *self.villagers, *self.buildings, self.village]

    def clone(self, units: list[Piece] | None = None) -> "Row":
        return Row(
            self.id,
            self.seat,
            self.village and _copy(self.village),
            [*map(_copy, self.buildings)] if self.buildings else [],
            [*map(_copy, self.villagers)] if self.villagers else [],
            units or ([*map(_copy, self.units)] if self.units else []),
        )


class Player(Struct, array_like=True, gc=False):
    deck: list[str]
    """The top card is last."""
    hand: list[str]
    discard: list[str]
    branch: list[int]
    """The ids of the rows on this player's side, from the hub outwards."""
    turns: int = 0
    hero: str | None = None
    hero_id: int | None = None
    """The hero's id on the board, from the time that it arrives."""

    def clone(self) -> "Player":
        deck, hand, discard = self.deck.copy(), self.hand.copy(), self.discard.copy()
        return Player(deck, hand, discard, self.branch.copy(), self.turns, self.hero, self.hero_id)


class ClashState(State, kw_only=True):
    players: list[Player]
    rows: dict[int, Row]
    first: int = 0
    """The seat with which each round begins."""
    last_id: int = 0
    last_row: int = HUB
    stirred: int = 0
    """The last round in which a card was drawn, entered play or left it."""
    step: Step | None = None
    pending: Pending | None = None
    lively: bool = False
    """Whether a card with abilities has been in play. Until then, none is looked for."""
    agenda: tuple[Resolving, ...] = ()
    chain: int = 0
    """Abilities carried out since a player last had a free move."""
    pricing: tuple[tuple[str, int, int, int], ...] = ()
    """For each ability in force that changes costs: its card's key, its place, seat and row."""
    fight: Combat | None = None
    """A declared attack that waits for the agenda."""
    ending: bool = False
    """Whether the turn ends once the agenda is clear."""

    def clone(self) -> Self:
        twin = super().clone()
        twin.players = [player.clone() for player in self.players]
        twin.rows = {number: row.clone() for number, row in self.rows.items()}
        return twin

    def pieces(self) -> list[Piece]:
        found: list[Piece] = []
        for row in self.rows.values():
            found += row.units
            if row.village:
                found += row.villagers
                found += row.buildings
                found.append(row.village)
        return found

    def units(self, seat: int) -> list[Piece]:
        return [unit for row in self.rows.values() for unit in row.units if unit.owner == seat]

    def villages(self, seat: int) -> list[Row]:
        """The seat's rows with a standing village, the foremost first."""
        return [row for number in self.players[seat].branch if (row := self.rows[number]).village]

    def find(self, number: int | None) -> Piece | None:
        # Units first, since most searches are for one.
        for row in self.rows.values():
            for unit in row.units:
                if unit.id == number:
                    return unit
        for row in self.rows.values():
            if row.village:
                if row.village.id == number:
                    return row.village
                for piece in row.villagers:
                    if piece.id == number:
                        return piece
                for piece in row.buildings:
                    if piece.id == number:
                        return piece
        return None

    def piece(self, number: int | None) -> Piece:
        if piece := self.find(number):
            return piece
        raise LookupError(f"Nothing on the board has the id {number}.")
