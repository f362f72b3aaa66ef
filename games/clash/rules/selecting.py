"""What an ability's filters, tallies and conditions come to on the table."""

from collections import Counter
from functools import lru_cache

from msgspec.structs import replace

from decks.clash.language.cards import CLASSES
from decks.clash.language.parts import ClashCondition, ClashFilter, ClashRank, ClashTally
from games.clash.rules import blows, rows, villagers
from games.clash.rules.pricing import is_like
from games.clash.rules.state import HUB, Piece, Resolving, Row
from games.clash.rules.table import Table

_PUBLIC = frozenset(["taxed", "untaxed", "damaged", "undamaged", "face_down", "face_up"])


def latest(table: Table, known: Piece) -> Piece:
    """The piece as it is, or as it last was."""
    return table.state.find(known.id) or known


def row_of(table: Table, piece: Piece) -> Row:
    """Ruins that have gone are part of no man's land."""
    return table.state.rows.get(piece.row) or table.state.rows[HUB]


def matching(table: Table, which: ClashFilter, cause: Resolving) -> list[Piece]:
    near, kinds = which.where in ("this_row", "housed"), which.kinds
    pieces: list[Piece] = []
    for row in (row_of(table, cause.source),) if near else table.state.rows.values():
        if kinds == ("unit",):
            pieces += row.units
        elif kinds == ("villager",):
            pieces += row.villagers if row.village else ()
        else:
            pieces += row.pieces()
    if which.side != "any":
        you, yours = cause.source.owner, which.side == "yours"
        pieces = [piece for piece in pieces if (piece.owner == you) == yours]
    if kinds and "hero" not in kinds and _names_only_kind_side_and_row(which):
        return [piece for piece in pieces if piece.kind in kinds]
    return [piece for piece in pieces if matches(table, which, piece, cause)]


@lru_cache(maxsize=1024)
def _names_only_kind_side_and_row(which: ClashFilter) -> bool:
    bare = ClashFilter(kinds=which.kinds, side=which.side)
    return which in (bare, replace(bare, where="this_row"))


def matches(table: Table, which: ClashFilter, piece: Piece, cause: Resolving) -> bool:
    source = cause.source
    if which.side != "any" and (piece.owner == source.owner) != (which.side == "yours"):
        return False
    if (which.other and piece.id == source.id) or (
        which.besides_that and any(piece.id == named.id for named in cause.that)
    ):
        return False
    if piece.kind not in which.kinds:
        if which.kinds and not ("hero" in which.kinds and _is_hero(table, piece)):
            return False
        if not which.kinds and piece.kind == "villager":
            return False
    if which.where != "anywhere" and not is_placed(table, which.where, which.reach, piece, cause):
        return False
    if which.states and not all(_is_in_state(table, state, piece) for state in which.states):
        return False
    reads_face = which.class_ or which.subtype or which.keyword or which.bound
    reads_face = reads_face or which.but_class or which.lacks or which.counter
    if piece.face_down and (reads_face or not _PUBLIC.issuperset(which.states)):
        return False
    return not reads_face or _face_matches(table, which, piece)


def is_placed(table: Table, where: str, reach: int, piece: Piece, cause: Resolving) -> bool:
    row, source = row_of(table, piece), cause.source
    match where:
        case "this_row":
            return row is row_of(table, source)
        case "other_row":
            return row is not row_of(table, source)
        case "any_village":
            return row.village is not None
        case "housed":
            return piece.home == source.id
        case "that_row":
            return any(row is row_of(table, latest(table, other)) for other in cause.that)
        case "target_row" | "row_in_range":
            return row.id == cause.row
        case "no_mans_land":
            return row.village is None
        case "your_village" | "enemy_village":
            return bool(row.village) and (row.seat == source.owner) == (where == "your_village")
    gap = rows.distance(table.state, row, row_of(table, source))
    if where == "adjacent":
        return gap == 1
    return gap <= (reach if where == "within" else table.card(source).range)


def tallied(table: Table, tally: ClashTally | None, cause: Resolving, *each: Piece) -> int:
    """`each` is the piece that is being acted on."""
    if tally is None:
        return 1
    if tally.filter:
        return len(matching(table, tally.filter, cause))
    player = table.state.players[cause.source.owner]
    plain = {"hand": len(player.hand), "discard": len(player.discard), "event": cause.amount}
    plain["gang"] = cause.amount
    if tally.of in plain:
        return plain[tally.of]
    named = {"this": (cause.source,), "that": cause.that, "sacrificed": cause.sacrificed}
    pieces = named.get(tally.whose, each)
    return sum(_number_on(table, tally, latest(table, piece), cause) for piece in pieces)


def holds(table: Table, condition: ClashCondition | None, cause: Resolving) -> bool:
    if condition is None:
        return True
    if condition.tally:
        number = tallied(table, condition.tally, cause)
        so = (
            number >= condition.number
            if condition.test == "at_least"
            else number <= condition.number
        )
    elif condition.filter and condition.test in ("ahead", "behind"):
        counts = Counter(piece.owner for piece in matching(table, condition.filter, cause))
        leads = [counts[cause.source.owner] - counts[seat] for seat in table.state.living()]
        so = max(leads) > 0 if condition.test == "ahead" else min(leads) < 0
    elif which := condition.filter:
        asked = (cause.source,) if condition.test == "this_is" else cause.that
        so = any(_is_so(table, which, latest(table, piece), cause) for piece in asked)
    elif condition.test == "that_died":
        so = any(table.state.find(piece.id) is None for piece in cause.that)
    else:
        so = table.state.active == cause.source.owner
    return so != condition.unless


def _is_so(table: Table, which: ClashFilter, piece: Piece, cause: Resolving) -> bool:
    """`It is damaged` names no kind, and may be said of a villager."""
    if not which.kinds and piece.kind == "villager":
        which = replace(which, kinds=("villager",))
    return matches(table, which, piece, cause)


def _number_on(table: Table, tally: ClashTally, piece: Piece, cause: Resolving) -> int:
    if tally.of == "damage":
        return piece.damage
    if tally.of == "counters":
        return dict(piece.counters).get(tally.counter, 0)
    hidden = piece.face_down and piece.id != cause.source.id
    return 0 if hidden else stats_of(table, piece)[tally.of]


def stats_of(table: Table, piece: Piece) -> dict[str, int]:
    """`life` is what it has left."""
    stats = {"attack": 0, "defense": 0, "life": 0, "cost": table.card(piece).price}
    if piece.kind in ("unit", "villager"):
        fighter = blows.fighter(table, piece)
        stats |= {"attack": fighter.attack, "defense": fighter.armor, "life": max(0, fighter.life)}
    return stats


def ranked(table: Table, rank: ClashRank, pieces: list[Piece]) -> list[Piece]:
    """All that tie, of those that are face up."""
    scored = [(stats_of(table, p)[rank.stat], p) for p in pieces if not p.face_down]
    best = (max if rank.end == "highest" else min)((score for score, _ in scored), default=0)
    return [piece for score, piece in scored if score == best]


def _is_hero(table: Table, piece: Piece) -> bool:
    return piece.kind == "unit" and not piece.face_down and table.card(piece).kind == "hero"


def _is_in_state(table: Table, state: str, piece: Piece) -> bool:
    match state:
        case "taxed" | "untaxed":
            return piece.taxed == (state == "taxed")
        case "damaged" | "undamaged":
            return bool(piece.damage) == (state == "damaged")
        case "face_down" | "face_up":
            return piece.face_down == (state == "face_down")
        case "ranged" | "melee":
            return bool(table.card(piece).range) == (state == "ranged")
        case "token" | "non_token":
            return (piece.token is not None) == (state == "token")
    return not _is_hero(table, piece)


def _face_matches(table: Table, which: ClashFilter, piece: Piece) -> bool:
    card = table.card(piece)
    if which.counter and which.counter not in dict(piece.counters):
        return False
    if piece.kind == "villager":
        class_ = CLASSES[villagers.class_of(table, piece)]
        card = replace(card, classes=frozenset([class_]), tags=frozenset())
    return is_like(which, card, stats_of(table, piece) if which.bound else {})
