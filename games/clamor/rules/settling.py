"""What follows by itself after every effect: eliminations, deaths, bosses and triggers."""

from games.clamor.rules import battlefield, bosses, endings, hidden, resolving, triggers, zones
from games.clamor.rules.events import BellWaits, BossTriggered, TriggerFired
from games.clamor.rules.state import Frame
from games.clamor.rules.stats import dying
from games.clamor.rules.table import Table
from games.engine.limits import AUTOMATIC_STEPS

SUSPECT_STEPS = 100
"""The cards that triggered in this many last steps of a loop are flagged."""
EVENTS_PER_STEP = 10
"""A trigger that does much counts as many steps, or a loop of them would flood the story."""
STEPS_PER_QUESTION = 10
"""So that a loop which keeps asking is ended after a hundred answers."""


def settle(table: Table) -> None:
    """Run on until all has happened, or until `state.asked` has to choose."""
    state = table.state
    if state.asked is not None:
        return
    if not (state.frames and state.frames[0].begun):
        _check(table)
    if table.triggered or state.frames:
        _run_frames(table)
    if state.mourned:
        state.mourned = tuple(c for c in state.mourned if c in state.players[c.owner].graveyard)


def then(table: Table, name: str, seat: int = 0) -> None:
    """Settle, and leave what follows to `flow`, since a question may come between."""
    settle(table)
    table.state.agenda += ((name, seat),)


def _run_frames(table: Table) -> None:
    state = table.state
    suspects: set[str] = set()
    while table.triggered or state.frames:
        if not (state.frames and state.frames[0].begun):
            state.frames += triggers.take_in_order(table)
        frame, told = state.frames[0], len(table.log.events)
        is_trigger = not frame.begun
        if frame.by_boss or frame.you not in state.fallen:
            if is_trigger:
                _announce(table, frame, suspects)
            if not resolving.run(table, frame):
                state.frames += triggers.take_in_order(table)
                state.steps = table.steps + STEPS_PER_QUESTION
                return
        del state.frames[0]
        if state.held:
            hidden.put_back(table)
        if frame.spell and frame.spell.owner not in state.fallen:
            zones.put_away(table, frame.spell)
        _check(table)
        table.steps += is_trigger * ((len(table.log.events) - told) // EVENTS_PER_STEP)
    state.steps = 0


def _announce(table: Table, frame: Frame, suspects: set[str]) -> None:
    table.steps += 1
    if table.steps > AUTOMATIC_STEPS - SUSPECT_STEPS:
        suspects.add(frame.key)
    if table.steps > AUTOMATIC_STEPS:
        table.log.flagged += sorted(suspects)
        table.finish("loop")
    frame.begun = True
    if frame.by_boss:
        table.log.emit(BossTriggered(table.face_of(frame)))
    elif not frame.entering and not table.cards[frame.key].one_shot:
        table.log.emit(TriggerFired(frame.you, table.face_of(frame)))


def _check(table: Table) -> None:
    state = table.state
    beaten = endings.fell_the_beaten(table)
    # Found before anything leaves, since all of one blow lands at once.
    doomed = dying(table)
    slain = state.boss if state.boss and state.boss.health <= 0 else None
    if slain:
        bosses.slay(table, slain)
    if beaten:
        endings.carry_on_without(table, beaten)
    if doomed or slain or beaten:
        _bury(table, doomed or dying(table))
    while state.ringers and (state.boss is None or table.options.bell_during_boss == "replaces"):
        if state.boss:
            bosses.withdraw(table, state.boss)
        bosses.spawn(table)
        _bury(table, dying(table))
    if state.boss and (
        table.compiled.changes_boss
        or state.boss.bonuses
        or state.boss.keywords
        or state.boss.extra_attack
    ):
        bosses.refresh(table, state.boss)
    if table.rung:
        for ringer in state.ringers[-table.rung :]:
            table.log.emit(BellWaits(ringer))
        table.rung = 0


def _bury(table: Table, doomed: list[int]) -> None:
    """One death can take away the toughness that kept another creature alive."""
    while doomed:
        battlefield.destroy(table, [p for p in table.state.permanents if p.id in doomed])
        doomed = dying(table)
