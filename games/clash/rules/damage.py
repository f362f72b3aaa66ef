"""Damage and death, whether by combat or by an ability."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from games.clash.rules import standing
from games.clash.rules.events import BlowSum, UnitDamaged, UnitSlain
from games.clash.rules.state import Lasting, Piece
from games.clash.rules.table import Table


def wound(
    table: Table, piece: Piece, damage: int, by: Sequence[Piece], blow: BlowSum | None = None
) -> int:
    """Gives the damage that no shield prevented."""
    if piece.shift and piece.shift.shield:
        damage = standing.prevent(table, piece, damage)
    if piece.lasting:
        damage = _past_shields(piece, damage)
    piece.damage += damage
    table.log.emit(UnitDamaged(table.figure(piece), damage, blow))
    if damage:
        table.notice("is_damaged", piece, by, damage)
        for dealer in by:
            table.notice("damages", dealer, [piece], damage)
    return damage


def _past_shields(piece: Piece, damage: int) -> int:
    lasting = []
    for each in piece.lasting:
        damage -= (used := max(0, min(damage, each.shift.shield)))
        lasting.append(Lasting(each.until, replace(each.shift, shield=each.shift.shield - used)))
    piece.lasting = tuple(lasting)
    return damage


def slay(
    table: Table,
    piece: Piece,
    cause: Literal["damage", "fatal_strike", "hunger"],
    by: Sequence[Piece] = (),
) -> None:
    table.reveal(piece)
    table.log.emit(UnitSlain(table.figure(piece), cause))
    table.notice("dies", piece)
    for killer in by:
        table.notice("kills", killer, [piece])
    table.remove(piece)


def slay_the_dying(table: Table, by: Sequence[Piece] = ()) -> bool:
    dying = [
        piece
        for row in table.state.rows.values()
        for piece in (*row.units, *row.villagers)
        if (piece.damage or piece.shift) and table.life_left(piece) <= 0
    ]
    for piece in dying:
        slay(table, piece, "damage", [killer for killer in by if killer.id != piece.id])
    return bool(dying)
