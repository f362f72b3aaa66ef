"""How prompts name things, and which things are too alike to be offered twice."""

from collections.abc import Hashable, Iterable, Sequence
from operator import attrgetter

from games.clash.rules import rows
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

CANCEL = "cancel"

_looks = attrgetter(
    "kind",
    "key",
    "owner",
    "taxed",
    "damage",
    "home",
    "shrouds",
    "rescues",
    "fed",
    "token",
    "lasting",
    "shift",
    "counters",
    "used",
)


def step_prompt(table: Table, kind: str, text: str, options: Sequence[Option]) -> Prompt:
    """One choice within the active player's unfinished move. The first option is the default."""
    return Prompt(table.state.active, kind, text, options, (options[0].id,), cancel=CANCEL)


def option_on(verb: str, label: str, actor: Piece, target: Piece | Row) -> Option:
    """An option in which a piece acts on another piece or on a row."""
    key = None if actor.kind == "villager" else actor.key
    aim = f"row:{target.id}" if type(target) is Row else f"card:{target.id}"
    return Option(f"{verb}:{actor.id}:{target.id}", label, verb, actor.id, key, aim)


def aimed_at(option: Option) -> int:
    """The id of the card or row that an option acts on."""
    assert option.target is not None
    return int(option.target.partition(":")[2])


def sort_of(piece: Piece) -> Hashable:
    return piece.id if piece.face_down else _looks(piece)


def alike(pieces: Iterable[Piece]) -> list[list[Piece]]:
    """Pieces of one row, in groups that nothing tells apart. Face-down cards stand alone."""
    groups: dict[Hashable, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(sort_of(piece), []).append(piece)
    return list(groups.values())


def distinct(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """The first of each group of pieces that are `alike`."""
    if len(pieces) < 2 or (len(pieces) == 2 and pieces[0].key != pieces[1].key):
        return pieces
    firsts: dict[Hashable, Piece] = {}
    for piece in pieces:
        firsts.setdefault(piece.id if piece.face_down else _looks(piece), piece)
    return [*firsts.values()]


def row_words(table: Table, row: Row) -> str:
    """The row as the active player would say it."""
    state = table.state
    if row.seat is None:
        return rows.NO_MANS_LAND.name
    name = rows.name(state, row)
    return f"your {name}" if row.seat == state.active else f"{state.names[row.seat]}'s {name}"


def piece_words(table: Table, piece: Piece, viewer: int, where: str = "") -> str:
    """`Shield Bearer (no man's land, 2 damage)`, with nothing that the viewer may not see."""
    name = table.card(piece).name
    if piece.kind == "villager":
        home = table.housing(piece)
        name = f"villager in {home.name if home else name}"
    if not (piece.taxed or piece.damage or piece.face_down or piece.fed):
        return f"{name} ({where})" if where else name
    notes = [where] if where else []
    if piece.face_down and piece.owner != viewer:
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
