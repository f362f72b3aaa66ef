"""Elimination, victory, and the limits that end a stalled match."""

from games.clash.rules.state import ClashState, Player
from games.clash.rules.table import Table
from games.engine.events import FallReason
from games.engine.limits import LAST_ROUND

QUIET_ROUNDS = 10
"""Whole rounds without a card drawn, entering play or leaving it that make a stalemate."""


def eliminate_beaten(table: Table) -> bool:
    """Says whether there were any."""
    state, beaten = table.state, []
    for seat, player in enumerate(state.players):
        if seat not in state.fallen and _is_beaten(state, player):
            beaten.append(seat)
    if beaten:
        eliminate(table, beaten, "defeated")
    return bool(beaten)


def eliminate(table: Table, seats: list[int], reason: FallReason) -> None:
    state = table.state
    for seat in seats:
        state.fall(seat, reason, table.log)
    living = state.living()
    if not living:
        state.finish("all_fell", table.log, dict.fromkeys(seats, ()))
    elif len(living) == 1:
        # The board stays as it was, for whoever looks at the finished match.
        state.finish("last_standing", table.log)
    else:
        for piece in [piece for piece in state.pieces() if piece.owner in seats]:
            table.remove(piece)


def end_if_stalled(table: Table) -> None:
    """Called as a round ends."""
    state = table.state
    quiet = state.round - state.stirred >= QUIET_ROUNDS
    if quiet or state.round >= LAST_ROUND:
        scores = {seat: _standing(table, seat) for seat in state.living()}
        state.finish("stalemate" if quiet else "round_limit", table.log, scores)


def _is_beaten(state: ClashState, player: Player) -> bool:
    if player.hero is not None:
        # Only an ability takes a card out of the discard pile, and looking there is quicker.
        may_be_dead = state.lively or player.hero in player.discard
        return may_be_dead and player.hero_id is not None and state.find(player.hero_id) is None
    for number in player.branch:  # noqa: SIM110 - asked after every move, and any() is slow
        if state.rows[number].village:
            return False
    return True


def _standing(table: Table, seat: int) -> tuple[int, ...]:
    state = table.state
    hero, villages = state.find(state.players[seat].hero_id), state.villages(seat)
    return (
        -hero.damage if hero else 0,
        len(villages),
        sum(len(row.buildings) for row in villages),
        sum(table.card(unit).price for unit in state.units(seat)),
    )
