"""A board in words, for mail, forums, terminals and pictures."""

import re
from collections import Counter
from typing import NamedTuple

from games.engine.events import counted
from games.engine.explaining.answers import Board, BoardPiece, BoardZone

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


class AlikePieces(NamedTuple):
    """Pieces that read alike."""

    name: str
    caption: str
    marks: str
    seat: int | None

    def __str__(self) -> str:
        return " ".join(filter(None, [self.name, self.caption, self.marks and f"({self.marks})"]))


class Section(NamedTuple):
    heading: str
    entries: list[AlikePieces]
    seat: int | None


def sections(board: Board, *, hands: bool = True) -> list[Section]:
    """A pile is only counted. Nothing in them can break a line or reorder it."""
    pieces = (piece for zone in board.zones for piece in zone.pieces)
    owners = {piece.seat: piece.name for piece in pieces if piece.kind == "player"}
    return [_section(zone, owners) for zone in board.zones if hands or zone.kind != "hand"]


def board_text(board: Board) -> str:
    lines = [_harmless(board.status)]
    for section in sections(board):
        lines += [section.heading, *(f"  {entry}" for entry in section.entries)]
    return "\n".join(lines) + "\n"


def public_lines(board: Board) -> list[str]:
    """A line for each zone but the hands, for where indenting is lost."""
    return [
        f"{heading}{' - ' * bool(entries)}{'; '.join(map(str, entries))}"
        for heading, entries, _ in sections(board, hands=False)
    ]


def _section(zone: BoardZone, owners: dict[int | None, str]) -> Section:
    heading, pieces = zone.title, zone.pieces
    if zone.kind == "pile":
        return Section(_harmless(f"{heading}: {counted(len(pieces), 'card')}"), [], zone.seat)
    if pieces[0].ref == zone.ref:
        itself, *pieces = pieces
        if facts := ", ".join(filter(None, [itself.caption, *itself.marks])):
            heading += f": {facts}"
    alike = Counter(_entry(piece, zone, owners) for piece in pieces)
    entries = [e._replace(name=f"{n} x {e.name}") if n > 1 else e for e, n in alike.items()]
    return Section(_harmless(heading), entries, zone.seat)


def _entry(piece: BoardPiece, zone: BoardZone, owners: dict[int | None, str]) -> AlikePieces:
    name = piece.name
    if piece.seat is not None and piece.seat != zone.seat:
        name = f"{owners[piece.seat]}'s {name}"
    return AlikePieces(
        _harmless(name), piece.caption, _harmless(", ".join(piece.marks)), piece.seat
    )


def _harmless(words: str) -> str:
    return _CONTROLS.sub(" ", words)
