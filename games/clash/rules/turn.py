"""How a turn begins and ends, and what follows each action in it."""

from collections import Counter

from games.clash.rules import (
    agenda,
    combat,
    devour,
    endings,
    heroes,
    rows,
    shroud,
    standing,
    triggers,
    zones,
)
from games.clash.rules.events import SacrificeMade
from games.clash.rules.frames import Combat, Deciding, Discarding, Redrawing, Starving
from games.clash.rules.state import Piece
from games.clash.rules.table import Table
from games.engine.events import counted
from games.engine.prompts import Option, Prompt

HAND_LIMIT = 10


def begin(table: Table, seat: int) -> None:
    state = table.state
    state.begin_turn(seat, table.log)
    state.players[seat].turns += 1
    zones.draw(table, seat, 1)
    if state.lively:
        standing.expire(
            pieces := state.pieces(), *[f"start {other}" for other in (seat, *state.fallen)]
        )
        agenda.take_stock(table)
        for piece in pieces:
            piece.used = ()
    for row in state.rows.values():
        for piece in row.pieces() if row.seat == seat else row.units:
            if piece.owner == seat and not (piece.shift and "does_not_untax" in piece.shift.gains):
                piece.taxed = False
    table.notice("turn_starts", None, amount=seat)
    heroes.summon_if_due(table)


def settle(table: Table) -> None:
    """After a whole action, play on to the next question.

    Abilities come first, then an attack or the end of a turn that waited for them. The beaten are
    eliminated, ruins are cleared, and a fallen seat's turn passes on.
    """
    state = table.state
    while not (state.outcome or state.step):
        if isinstance(state.pending, Combat | Redrawing):
            if table.happenings:
                triggers.collect(table, table.notable())
            return
        if state.active in state.fallen and not isinstance(state.pending, Deciding):
            state.pending, state.fight, state.ending = None, None, True
        if state.lively:
            changed = agenda.work_through(table)
        else:
            changed = []
            endings.eliminate_beaten(table)
        if state.outcome or isinstance(state.pending, Deciding) or not _go_on(table, changed):
            return


def _go_on(table: Table, changed: list[Piece]) -> bool:
    """Take up whatever waited for the agenda. Says whether anything did."""
    state = table.state
    if state.active in state.fallen and not (state.ending and state.pending is None):
        return True
    if fight := state.fight:
        state.fight = None
        combat.resume(table, fight)
        return True
    cleared = rows.clear_ruins(table)
    if (changed and standing.expire(changed, "combat")) or (cleared and state.lively):
        return True
    if not state.ending:
        state.chain = 0
        return False
    return _clean_up(table, changed)


def _clean_up(table: Table, changed: list[Piece]) -> bool:
    """Whatever it sets off is settled before it is tried again."""
    state, player = table.state, table.state.players[table.state.active]
    if state.pending:
        return False
    if changed and standing.expire(changed, "turn", f"end {state.active} {player.turns}"):
        return True
    if len(player.hand) > HAND_LIMIT and state.active not in state.fallen:
        # Asked even of a hand of one name, since skipping would tell others what it holds.
        state.pending = Discarding()
        return False
    shroud.shroud_all(table)
    state.ending = False
    _pass_on(table)
    return True


def ask_to_end(table: Table, option: Option) -> None:
    if heroes.would_starve(table):
        table.state.step = Starving()
    else:
        end(table)


def end(table: Table) -> None:
    state = table.state
    state.step, state.ending = None, True
    devour.starve(table)
    for piece in state.pieces() if state.lively else ():
        if piece.shift and "is_doomed" in piece.shift.gains and table.can_sacrifice(piece):
            table.sacrifice(piece)
            table.log.emit(SacrificeMade(piece.owner, (table.figure(piece),)))
    table.notice("turn_ends", None, amount=state.active)


def discard_prompt(table: Table) -> Prompt:
    seat = table.state.active
    hand = table.state.players[seat].hand
    excess = len(hand) - HAND_LIMIT
    options = [
        Option(
            f"discard:{key}", f"Discard {table.cards[key].name}", "discard", key=key, max_times=n
        )
        for key, n in Counter(hand).items()
    ]
    newest = tuple(f"discard:{key}" for key in hand[HAND_LIMIT:])
    text = f"You may keep {HAND_LIMIT} cards. Discard {counted(excess, 'card')}."
    return Prompt(seat, "discard", text, options, newest, excess, excess)


def discard(table: Table, picked: list[Option]) -> None:
    state = table.state
    zones.discard(table, state.active, [option.key for option in picked if option.key])
    state.pending, state.ending = None, True


def _pass_on(table: Table) -> None:
    state = table.state
    seat, size = state.next_living(state.active), len(state.players)
    if (seat - state.first) % size <= (state.active - state.first) % size:
        endings.end_if_stalled(table)
        if state.outcome:
            return
        state.round += 1
    begin(table, seat)
