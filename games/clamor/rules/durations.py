"""Ending what lasts for a time: bonuses, shields, bans and leave to play from exile."""

from msgspec.structs import replace

from games.clamor.rules import stats
from games.clamor.rules.table import Table


def end(table: Table, spans: tuple[str, ...], seat: int | None = None) -> bool:
    """Says whether there was anything that might end."""
    state, found = table.state, bool(table.state.lasting)
    for card in stats.in_play(table):
        if card.bonuses:
            found = True
            card.bonuses = tuple(b for b in card.bonuses if b.lasts not in spans or b.until != seat)
    if state.lasting:
        ended = [e for e in state.lasting if e.lasts in spans and seat in (None, e.frame.you)]
        state.lasting = tuple(each for each in state.lasting if each not in ended)
    return found


def end_with(table: Table, source: int) -> None:
    state, gone = table.state, ("source", source)
    for card in stats.in_play(table):
        card.bonuses = tuple(b for b in card.bonuses if (b.lasts, b.until) != gone)
    state.lasting = tuple(e for e in state.lasting if (e.lasts, e.frame.card) != gone)


def end_strike(table: Table) -> None:
    if boss := table.state.boss:
        now = table.state.round
        boss.bonuses = tuple(b for b in boss.bonuses if b.lasts != "strike" or b.until == now)


def begin_round(table: Table) -> None:
    """What was to last through the next round now lasts through this one."""
    state = table.state
    for card in stats.in_play(table):
        card.bonuses = tuple(
            replace(b, lasts="round") if b.lasts == "next_round" else b for b in card.bonuses
        )
    state.lasting = tuple(
        replace(e, lasts="round") if e.lasts == "next_round" else e for e in state.lasting
    )


def end_loans(table: Table) -> None:
    state = table.state
    state.exile = tuple(
        replace(card, thief=None, until=None)
        if card.until is not None
        and state.turn >= card.until
        and (not card.own_turn or state.active == card.thief)
        else card
        for card in state.exile
    )
