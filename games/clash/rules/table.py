"""A state with its cards and its log, and the changes that every part of the rules makes."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from msgspec import Struct

from decks.clash.language.abilities import Ability, Moment
from games.clash.rules import stats
from games.clash.rules.cards import CompiledCard
from games.clash.rules.events import AmbushBonus, Figure, UnitRevealed
from games.clash.rules.options import ClashOptions
from games.clash.rules.state import ClashState, Piece, PieceKind, Row
from games.engine.log import Log

_ALL_MOMENTS = frozenset(get_args(Moment))


class Happening(Struct, frozen=True, gc=False):
    """Something that may set abilities off, with its pieces as they were."""

    when: Moment
    subject: Piece | None
    others: tuple[Piece, ...]
    amount: int
    """Damage or healing; for a turn, its seat; for a fight, 1 if the subject attacks; for a
    gang, how many others are in it; for entering a row, 1 if it is by moving."""
    last_id: int
    """Pieces that came later did not see it."""
    in_combat: bool = False


class Table:
    __slots__ = ("cards", "found", "happenings", "heard", "layouts", "log", "options", "state")

    def __init__(
        self,
        state: ClashState,
        cards: Mapping[str, CompiledCard],
        log: Log,
        options: ClashOptions,
        layouts: dict[bytes, Any] | None = None,
        heard: frozenset[str] = _ALL_MOMENTS,
    ) -> None:
        self.state = state
        self.cards = cards
        self.log = log
        self.options = options
        self.happenings: list[Happening] = []
        self.heard = heard
        """The moments that some card listens for. No other is noted."""
        self.found: dict[int | None, Piece] = {}
        self.layouts = {} if layouts is None else layouts
        """What `turn_prompt` keeps between prompts."""

    def piece(self, number: int | None) -> Piece:
        """As `state.piece`, for a combat, which asks for the same few many times."""
        if (piece := self.found.get(number)) is None:
            piece = self.found[number] = self.state.piece(number)
        return piece

    def card(self, piece: Piece) -> CompiledCard:
        """The piece's card, or token, with every change that holds."""
        card = self.cards[piece.key]
        if piece.token is not None:
            card = card.tokens[piece.token]
        return card if piece.shift is None else stats.shifted(card, piece.shift)

    def shows(self, piece: Piece, keyword: str) -> bool:
        """Whether the piece is face up and has this keyword or rule."""
        return not piece.face_down and keyword in self.card(piece).keywords

    def abilities(self, piece: Piece) -> tuple[Ability, ...]:
        is_card = piece.kind != "villager" and piece.token is None
        return self.cards[piece.key].abilities if is_card else ()

    def notable(self) -> list[Piece]:
        """The pieces that have a change, or whose card has a standing or triggered ability."""
        cards, found = self.cards, []
        for row in self.state.rows.values():
            for piece in row.units:
                if piece.shift or piece.lasting or cards[piece.key].acts_unasked:
                    found.append(piece)
            if village := row.village:
                for piece in row.villagers:
                    if piece.shift or piece.lasting:
                        found.append(piece)
                for piece in row.buildings:
                    if piece.shift or piece.lasting or cards[piece.key].acts_unasked:
                        found.append(piece)
                if village.shift or village.lasting or cards[village.key].acts_unasked:
                    found.append(village)
        return found

    def is_decisive(self, piece: Piece) -> bool:
        """Whether this is a hero whose death ends its player's match."""
        return piece.id == self.state.players[piece.owner].hero_id

    def can_sacrifice(self, piece: Piece) -> bool:
        if piece.kind == "village" or self.is_decisive(piece):
            return False
        return piece.shift is None or "cannot_be_sacrificed" not in piece.shift.gains

    def notice(
        self, when: Moment, subject: Piece | None, others: Sequence[Piece] = (), amount: int = 0
    ) -> None:
        if when in self.heard and self.state.lively:
            copies = tuple(map(Piece.__copy__, others)) if others else ()
            known = subject and subject.__copy__()
            self.happenings.append(Happening(when, known, copies, amount, self.state.last_id))

    def arrived(self, piece: Piece) -> None:
        if self.state.lively:
            self.notice("enters", piece)
            self.notice("enters_row", piece)

    def sacrifice(self, piece: Piece) -> None:
        self.reveal(piece)
        self.notice("is_sacrificed", piece)
        self.remove(piece)

    def figure(self, piece: Piece) -> Figure:
        """The piece as anyone may be told of it."""
        if piece.kind == "villager":
            return Figure(piece.id, piece.owner, None, "villager")
        if piece.face_down:
            return Figure(piece.id, piece.owner, None, f"face-down card #{piece.id}")
        return Figure(piece.id, piece.owner, piece.key, self.card(piece).name)

    def life_left(self, piece: Piece) -> int:
        return self.card(piece).life - piece.damage

    def housing(self, villager: Piece) -> CompiledCard | None:
        """The building that the villager is in."""
        if villager.home is not None:
            row = self.state.rows.get(villager.row)
            for building in row.buildings if row else ():
                if building.id == villager.home:
                    return self.cards[building.key]
        return None

    def enter(self, kind: PieceKind, key: str, owner: int, row: Row) -> Piece:
        """Put something on the board, taxed."""
        state = self.state
        state.last_id += 1
        piece = Piece(state.last_id, kind, key, owner, row.id)
        if kind == "village":
            row.village = piece
        else:
            _group(row, kind).append(piece)
        if kind != "villager":
            state.stirred = state.round
            state.lively = state.lively or bool(self.cards[key].abilities)
        return piece

    def remove(self, piece: Piece) -> None:
        """Take something off the board. A card goes face up to its owner's discard pile."""
        state, row = self.state, self.state.rows[piece.row]
        self.reveal(piece)
        self.found.pop(piece.id, None)
        if piece.kind == "village":
            row.village = None
        else:
            _group(row, piece.kind).remove(piece)
        if piece.kind != "villager" and piece.token is None:
            state.players[piece.owner].discard.append(piece.key)
            state.stirred = state.round
        for villager in row.villagers:
            if villager.home == piece.id:
                villager.home = None

    def reveal(self, piece: Piece, bonus: AmbushBonus | None = None) -> None:
        if piece.face_down:
            piece.face_down = False
            self.log.emit(UnitRevealed(self.figure(piece), bonus))
            self.log.inform()
            self.notice("is_revealed", piece)


def _group(row: Row, kind: PieceKind) -> list[Piece]:
    if kind == "unit":
        return row.units
    return row.villagers if kind == "villager" else row.buildings
