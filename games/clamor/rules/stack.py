"""Resolving the stack, newest spell first."""

from games.clamor.rules import battlefield, resolving, targets, triggers, zones
from games.clamor.rules.events import SpellEnded
from games.clamor.rules.settling import settle
from games.clamor.rules.state import Spell
from games.clamor.rules.table import Table


def resolve_stack(table: Table) -> None:
    state = table.state
    while state.stack:
        spell, state.stack = state.stack[-1], state.stack[:-1]
        _resolve(table, spell)
        settle(table)
        if state.asked is not None:
            state.agenda += (("resolve_stack", 0),)
            return


def _resolve(table: Table, spell: Spell) -> None:
    frame = targets.spell_frame(table, spell)
    if frame is None:
        card = battlefield.enter(table, spell.key, spell.owner, spell.controller, x=spell.x)
        if card and spell.returning:
            triggers.notice(table, "returns", card)
    elif not frame.targets and (spell.aims or spell.lost_boss):
        table.log.emit(SpellEnded(table.face(spell), "fizzled"))
        zones.put_away(table, spell)
    else:
        table.log.emit(SpellEnded(table.face(spell), "resolved"))
        frame.spell = spell
        resolving.begin(table, frame)
