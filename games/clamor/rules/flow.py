"""The order of play: from phase to phase, turn to turn and round to round."""

from collections.abc import Callable

from games.clamor.rules import (
    attacking,
    blocking,
    bosses,
    combat,
    durations,
    setup,
    stack,
    stats,
    triggers,
    turn,
    windows,
)
from games.clamor.rules.settling import settle, then
from games.clamor.rules.state import HAND_SIZE, ClamorState, Phase
from games.clamor.rules.table import Table
from games.engine.limits import LAST_ROUND


def run_on(table: Table) -> None:
    """Play on until a player has to decide, or the boss has a step to take."""
    state = table.state
    while state.asked is None:
        window = state.window
        if state.frames:
            settle(table)
        elif state.agenda:
            (name, seat), state.agenda = state.agenda[0], state.agenda[1:]
            _AGENDA[name](table, seat)
        elif state.mourned:
            return
        elif window is None:
            if not _PHASES[state.phase](table):
                return
        elif not (state.stack or state.attacks):
            # An ability or a concession has taken away all that there was to answer.
            state.window = None
        elif window.asked:
            return
        elif window.later:
            windows.ask_the_others(table, window)
        else:
            state.window = None
            stack.resolve_stack(table)


def boss_step_due(state: ClamorState) -> bool:
    waits = state.mourned or state.asked is not None
    return state.phase in ("behaviour", "strike") and not waits and state.outcome is None


def take_boss_step(table: Table) -> None:
    state = table.state
    assert state.boss is not None
    if state.phase == "strike":
        attacking.strike(table, state.boss)
    else:
        state.phase = "healing"
        bosses.behave(table, state.boss)
        settle(table)


def _mulligans(table: Table) -> bool:
    if all_kept := all(player.opening == "kept" for player in table.state.players):
        setup.cut(table)
    return all_kept


def _main(table: Table) -> bool:
    state = table.state
    if state.active not in state.fallen and (
        state.lingers or turn.might_act(table, state.players[state.active])
    ):
        return False
    turn.end(table)
    return True


def _after_attackers(table: Table) -> bool:
    table.state.phase, table.state.defenders = "blocking", tuple(table.state.living())
    return True


def _blocks(table: Table) -> bool:
    state = table.state
    state.defenders = tuple([s for s in state.defenders if blocking.legal_blocks(table, s)])
    if state.defenders:
        return False
    blocking.reveal(table)
    return True


def _after_blockers(table: Table) -> bool:
    state = table.state
    if not state.struck_first and combat.has_first_strike(table):
        combat.deal_damage(table, first=True)
        state.struck_first = True
        settle(table)
        return True
    combat.deal_damage(table)
    striking = state.striking
    if striking and state.boss:
        state.boss.resound = False
    if table.compiled.outlasts_turns:
        durations.end(table, ("combat",))
        if striking:
            durations.end_strike(table)
    state.attacks, state.striking, state.struck_first, state.loud = (), False, False, False
    state.phase = "first_untap" if striking else "second_main"
    if striking:
        then(table, "end_turn")
    else:
        settle(table)
    return True


def _end(table: Table) -> bool:
    player = table.state.players[table.state.active]
    if len(player.hand) > HAND_SIZE and not stats.banned(table, player, "hand_limit"):
        return False
    if table.state.exile:
        durations.end_loans(table)
    table.state.phase = "between_turns"
    turn.wear_off(table, "turn")
    return True


def _between_turns(table: Table) -> bool:
    state, seats = table.state, len(table.state.players)
    following = state.next_living(state.active)
    if (following - state.starter) % seats > (state.active - state.starter) % seats:
        turn.begin(table, following)
    else:
        state.phase = "behaviour"
        triggers.notice(table, "round_ends", None)
        if table.triggered:
            settle(table)
    return True


def _boss_step(table: Table) -> bool:
    state = table.state
    if state.boss:
        return False
    state.phase = "healing" if state.phase == "behaviour" else "first_untap"
    return True


def _healing(table: Table) -> bool:
    state = table.state
    for permanent in state.permanents:
        permanent.damage = 0
    turn.wear_off(table, "turn", "round")
    state.agenda += (("next_round", 0),)
    return True


def _next_round(table: Table, _: int) -> None:
    state = table.state
    if state.agenda:
        state.agenda += (("next_round", 0),)
        return
    if state.round >= LAST_ROUND:
        table.finish("round_limit", {p.seat: (p.life, -p.clamor) for p in table.living(0)})
    state.round += 1
    state.phase = "strike"
    if table.compiled.outlasts_turns:
        durations.begin_round(table)
    triggers.notice(table, "round_starts", None)
    if table.triggered:
        settle(table)


def _after_play(table: Table, seat: int, *, cast: bool) -> None:
    state = table.state
    if state.window:
        windows.ask_again(table, state.window, seat if cast else None)
    elif state.stack:
        windows.open_for_spell(table, seat)


def _combat_window(table: Table, leader: int) -> None:
    if table.state.attacks:
        windows.open_for_combat(table, leader)


def _first_untap(table: Table) -> bool:
    turn.begin(table, table.state.living(table.state.starter)[0])
    return True


_AGENDA: dict[str, Callable[[Table, int], None]] = {
    "draw": turn.draw,
    "after_cast": lambda table, seat: _after_play(table, seat, cast=True),
    "after_use": lambda table, seat: _after_play(table, seat, cast=False),
    "resolve_stack": lambda table, _: stack.resolve_stack(table),
    "choose_attackers": turn.choose_attackers,
    "combat_window": _combat_window,
    "end_turn": lambda table, _: turn.wear_off(table, "turn"),
    "end_round": lambda table, _: turn.wear_off(table, "turn", "round"),
    "next_round": _next_round,
}
"""What can be put off until the table has settled. Snapshots hold these names."""
_PHASES: dict[Phase, Callable[[Table], bool]] = {
    "mulligan": _mulligans,
    "first_main": _main,
    "attackers_declared": _after_attackers,
    "blocking": _blocks,
    "blockers_declared": _after_blockers,
    "second_main": _main,
    "end": _end,
    "between_turns": _between_turns,
    "behaviour": _boss_step,
    "healing": _healing,
    "strike": _boss_step,
    "first_untap": _first_untap,
}
"""What ends each phase once no window is open. Each says whether the match moved on."""
