"""How prompts name things, and which things are too alike to be offered twice."""

from collections.abc import Hashable, Iterable, Sequence

from games.clash import rows
from games.clash.state import Piece, Row
from games.clash.table import Table
from games.engine.prompts import Option, Prompt

CANCEL = "cancel"


def step_prompt(table: Table, kind: str, text: str, options: Sequence[Option]) -> Prompt:
    """One choice within the active player's unfinished move. The first option is the default."""
    return Prompt(table.state.active, kind, text, options, (options[0].id,), cancel=CANCEL)


def option_on(verb: str, label: str, actor: Piece, target: Piece | Row) -> Option:
    """An option in which a piece acts on another piece or on a row."""
    aim = f"row:{target.id}" if isinstance(target, Row) else f"card:{target.id}"
    key = None if actor.kind == "villager" else actor.key
    return Option(f"{verb}:{actor.id}:{target.id}", label, verb, actor.id, key, aim)


def aimed_at(option: Option) -> int:
    """The id of the card or row that an option acts on."""
    assert option.target is not None
    return int(option.target.partition(":")[2])


def alike(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Pieces of one row, in groups that nothing tells apart. Face-down cards stand alone."""
    groups: dict[Hashable, list[Piece]] = {}
    for p in pieces:
        looks = (p.kind, p.key, p.owner, p.taxed, p.damage, p.home, p.shrouds, p.rescues, p.fed)
        groups.setdefault(p.id if p.face_down else looks, []).append(p)
    return list(groups.values())


def distinct(pieces: Sequence[Piece]) -> Sequence[Piece]:
    return pieces if len(pieces) < 2 else [group[0] for group in alike(pieces)]


def row_words(table: Table, row: Row) -> str:
    """The row as the active player would say it."""
    return rows.place(table.state, row).words(table.state.names, table.state.active)


def piece_words(table: Table, piece: Piece, viewer: int, where: str = "") -> str:
    """`Shield Bearer (no man's land, 2 damage)`, with nothing that the viewer may not see."""
    notes = [where] if where else []
    name = table.cards[piece.key].name
    if piece.kind == "villager":
        home = (b for b in table.state.rows[piece.row].buildings if b.id == piece.home)
        name = f"villager in {table.cards[next(home, piece).key].name}"
    elif piece.face_down and piece.owner != viewer:
        name = table.figure(piece).name
    elif piece.face_down:
        notes.append(f"face down, #{piece.id}")
    if piece.damage:
        notes.append(f"{piece.damage} damage")
    if piece.taxed:
        notes.append("taxed")
    if piece.fed and (piece.owner == viewer or not piece.face_down):
        notes.append("fed")
    return f"{name} ({', '.join(notes)})" if notes else name


def owned_words(table: Table, piece: Piece, seen_from: Row) -> str:
    """`Ben's Shield Bearer`, for the active player, with its row if that is another one."""
    state = table.state
    where = "" if piece.row == seen_from.id else row_words(table, state.rows[piece.row])
    whose = "your own" if piece.owner == state.active else f"{state.names[piece.owner]}'s"
    return f"{whose} {piece_words(table, piece, state.active, where)}"
