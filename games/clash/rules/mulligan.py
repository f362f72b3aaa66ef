"""The optional mulligan: before the first turn, each player may draw a new hand once."""

from games.clash.rules import turn, zones
from games.clash.rules.events import HandRedrawn
from games.clash.rules.frames import Redrawing
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

KEEP = Option("keep", "Keep this hand", "keep")
REDRAW = Option("mulligan", "Shuffle it back and draw a new hand", "mulligan")


def mulligan_prompts(table: Table, frame: Redrawing) -> list[Prompt]:
    text = "Keep your opening hand? You may change it once, for as many cards."
    return [Prompt(seat, "mulligan", text, (KEEP, REDRAW), (KEEP.id,)) for seat in frame.seats]


def answer(table: Table, frame: Redrawing, seat: int, picked: Option) -> None:
    if picked == REDRAW:
        player = table.state.players[seat]
        count, player.deck, player.hand = len(player.hand), player.deck + player.hand, []
        table.log.emit(HandRedrawn(seat))
        table.state.shuffle(player.deck, f"deck {seat}", table.log)
        zones.draw(table, seat, count)
    excuse(table, frame, seat)
    turn.settle(table)


def excuse(table: Table, frame: Redrawing, seat: int) -> None:
    state = table.state
    waiting = tuple(other for other in frame.seats if other != seat)
    state.pending = Redrawing(waiting) if waiting else None
    if not waiting:
        turn.begin(table, state.living(state.first)[0])
