"""The clamor track and its three bells."""

from games.clamor.rules import damage, stats, triggers
from games.clamor.rules.events import BellRung, ClamorChanged
from games.clamor.rules.state import Player
from games.clamor.rules.table import Table

THRESHOLDS = (10, 20, 30)
LOUDEST = 30


def last_threshold(clamor: int) -> int:
    return max((threshold for threshold in THRESHOLDS if threshold <= clamor), default=0)


def change_clamor(table: Table, player: Player, change: int) -> None:
    """Move a track and ring each threshold that it reaches for the first time."""
    change = damage.gain_after_shields(table, player, "clamor", change)
    clamor = max(0, min(LOUDEST, player.clamor + change))
    if clamor == player.clamor:
        return
    change = clamor - player.clamor
    if stats.banned(table, player, "gain_clamor" if change > 0 else "lose_clamor"):
        return
    table.log.emit(ClamorChanged(player.seat, change, clamor))
    player.clamor = clamor
    triggers.notice(
        table, "gains_clamor" if change > 0 else "loses_clamor", player, None, abs(change)
    )
    for threshold in THRESHOLDS[player.bells :]:
        if clamor >= threshold:
            _ring(table, player, threshold)


def _ring(table: Table, ringer: Player, threshold: int) -> None:
    for player in table.state.players if table.options.bells == "per_table" else [ringer]:
        player.bells += 1
    table.state.ringers += (ringer.seat,)
    table.rung += 1
    table.log.emit(BellRung(ringer.seat, threshold))
    triggers.notice(table, "rings", ringer)
