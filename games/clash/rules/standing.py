"""Standing abilities and lasting changes. Their sum is kept on each piece, as its `shift`."""

from decks.clash.language.abilities import ClashPricing, ClashStanding
from games.clash.rules import selecting, stats
from games.clash.rules.state import Piece, Resolving, Shift
from games.clash.rules.table import Table


def refresh(table: Table) -> None:
    """Standing abilities see lasting changes, but not each other, so their order cannot matter."""
    pieces = table.state.pieces()
    for piece in pieces:
        if piece.shift or piece.lasting:
            _set(piece, [each.shift for each in piece.lasting])
    given: dict[int, list[Shift]] = {}
    pricing = []
    for source in pieces:
        for number, ability in enumerate(table.abilities(source)):
            if isinstance(ability, ClashStanding):
                for piece, shift in _given_by(table, source, ability, pieces):
                    given.setdefault(piece.id, []).append(shift)
            elif isinstance(ability, ClashPricing) and not source.face_down:
                pricing.append((source.key, number, source.owner, source.row))
    for piece in pieces:
        if piece.id in given:
            _set(piece, [piece.shift or stats.NO_SHIFT, *given[piece.id]])
    table.state.pricing = tuple(pricing)


def reveal_the_unhidden(table: Table) -> bool:
    """Turn up those that can't be face down. Says whether there were any."""
    found = [
        unit
        for row in table.state.rows.values()
        for unit in row.units
        if unit.face_down and unit.shift and "cannot_be_face_down" in unit.shift.gains
    ]
    for unit in found:
        table.reveal(unit)
    return bool(found)


def expire(table: Table, *ends: str) -> bool:
    """End the changes that last until any of these. Says whether there were any."""
    ended = False
    for piece in table.state.pieces():
        if any(each.until in ends for each in piece.lasting):
            piece.lasting = tuple(each for each in piece.lasting if each.until not in ends)
            ended = True
    return ended


def _given_by(
    table: Table, source: Piece, ability: ClashStanding, pieces: list[Piece]
) -> list[tuple[Piece, Shift]]:
    cause, which = Resolving(source, 0), ability.to.filter
    if (which and source.face_down) or not selecting.holds(table, ability.condition, cause):
        return []
    shift = stats.shift_of(ability.change, selecting.tallied(table, ability.per, cause))
    if which is None:
        return [(source, shift)]
    return [(piece, shift) for piece in pieces if selecting.matches(table, which, piece, cause)]


def _set(piece: Piece, shifts: list[Shift]) -> None:
    piece.shift = stats.total(shifts) if shifts else None
