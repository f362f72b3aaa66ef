"""Carrying out a frame's steps, and stopping wherever a player has to choose."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from games.clamor.rules import (
    aiming,
    choosing,
    effects,
    hidden,
    selecting,
    targets,
    triggers,
    verbs,
)
from games.clamor.rules.events import ChoiceMade, TargetsChosen
from games.clamor.rules.state import Draft, Frame, Held, Lasting, Player, Spell, Thing
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt


def begin(table: Table, frame: Frame) -> None:
    """Make this the next thing to happen when the table settles."""
    frame.begun, frame.todo = True, table.cards[frame.key].plans[frame.line].todo
    table.state.frames.insert(0, frame)


def run(table: Table, frame: Frame) -> bool:
    """Whether the frame is finished. If not, `state.asked` has to answer `prompt` first."""
    state, printed = table.state, table.cards[frame.key]
    if frame.draft and not _take_aim(table, frame, frame.draft):
        state.asked = frame.you
        return False
    while frame.todo:
        place, frame.actor = frame.todo[0]
        step = printed.steps[place]
        if frame.actor not in state.fallen:
            if place in printed.asking and frame.answer is None:
                asked = choosing.question(table, frame, step)
                if isinstance(asked, Prompt):
                    state.asked, state.stamp = asked.seat, state.stamp + 1
                    return False
                frame.answer = asked
            frame.todo = frame.todo[1:]
            perform(table, frame, step)
        else:
            frame.todo = frame.todo[1:]
    return True


def _take_aim(table: Table, frame: Frame, draft: Draft) -> bool:
    if not aiming.can_aim(table, frame):
        frame.draft, frame.todo = None, ()
        return True
    frame.draft, asked = aiming.advance(table, frame, draft)
    if asked:
        table.state.stamp += 1
        return False
    frame.modes, frame.targets = (
        frame.draft.modes,
        targets.still_legal(table, frame, frame.draft.aims),
    )
    frame.draft = None
    if frame.targets:
        table.log.emit(TargetsChosen(frame.you, table.face_of(frame), targets.marks(table, frame)))
        triggers.notice_targets(table, frame)
    return True


def prompt(table: Table) -> Prompt:
    frame = table.state.frames[0]
    asked: Prompt | tuple[str, ...] | None
    if frame.draft:
        question = aiming.advance(table, frame, frame.draft)[1]
        asked = question() if question else None
    else:
        asked = choosing.question(table, frame, table.cards[frame.key].steps[frame.todo[0][0]])
    assert isinstance(asked, Prompt)
    return replace(asked, stamp=table.state.stamp)


def answer(table: Table, picked: list[Option]) -> None:
    frame, table.state.asked = table.state.frames[0], None
    if frame.draft:
        frame.draft = aiming.answer(table, frame, frame.draft, picked)
    else:
        frame.answer = tuple(option.id for option in picked)


def perform(table: Table, frame: Frame, step: s.Step) -> None:
    """One step, whose choice, if it has one, is in `frame.answer`."""
    if isinstance(step, s.ScriptAct) and step.verb in shorthand.PLAYER_VERBS and table.state.held:
        hidden.put_back(table, keep_picked=True)
    if flow := FLOW.get(type(step)):
        flow(table, frame, step)
    else:
        effects.OPERATIONS[type(step)](table, frame, step, _things(table, frame, step))
    frame.answer = None


def _things(table: Table, frame: Frame, step: s.Step) -> Sequence[Thing]:
    if (to := getattr(step, "to", None)) is None:
        return ()
    if frame.spell and to == shorthand.SELF:
        return _own_card(table, frame, frame.spell, step)
    if isinstance(to, s.ScriptNamed):
        return selecting.select(table, to, frame)
    if to.how == "chosen":
        things = choosing.chosen(table, frame, step, frame.answer or ())
    else:
        things = list(selecting.select(table, to, frame))
        if to.how == "random":
            draws, roll = range(min(to.count, len(things))), table.state.roll
            things = [things.pop(roll(len(things), "a random pick", table.log)) for _ in draws]
            table.log.inform()
        if to.among.zone in ("hand", "deck") and getattr(step, "verb", "") not in (
            "reveal",
            "look_at",
        ):
            things = [hidden.lift(table, t, t.owner) if isinstance(t, Held) else t for t in things]
    if to.among.cards:
        verbs.remember(frame, things)
    return things


def _own_card(table: Table, frame: Frame, spell: Spell, step: s.Step) -> Sequence[Thing]:
    """A spell that moves itself is taken from the stack. One that was recast is exiled anyway."""
    moves = getattr(step, "verb", "") in shorthand.LEAVING_VERBS
    if not moves or spell.recast or spell.owner in table.state.fallen:
        return ()
    frame.spell, table.state.stack = None, (*table.state.stack, spell)
    return [spell]


def _next(table: Table, frame: Frame, steps: Sequence[s.Step], actor: int | None) -> None:
    places = table.cards[frame.key].places
    frame.todo = (*((places[id(step)], actor) for step in steps), *frame.todo)


def _if(table: Table, frame: Frame, step: s.ScriptIf) -> None:
    branch = step.then if selecting.holds(table, step.checks, frame) else step.otherwise
    _next(table, frame, branch, frame.actor)


def _may(table: Table, frame: Frame, step: s.ScriptMay) -> None:
    taken = frame.answer == (choosing.YES,)
    if not step.forced:
        table.log.emit(ChoiceMade(frame.chooser, table.face_of(frame), taken))
    # What comes of another player's choice is yours to carry out, unless it is about them.
    printed = table.cards[frame.key]
    for outcome in reversed(step.then if taken else step.otherwise):
        theirs = printed.places[id(outcome)] in printed.about_them
        _next(table, frame, (outcome,), frame.actor if theirs else None)
    _next(table, frame, step.steps if taken else (), frame.actor)


def _by(table: Table, frame: Frame, step: s.ScriptBy) -> None:
    for player in reversed(_things(table, frame, step)):
        if isinstance(player, Player):
            _next(table, frame, step.steps, player.seat)


def _mode(table: Table, frame: Frame, step: s.ScriptMode) -> None:
    place = [id(mode) for mode in table.line(frame).steps].index(id(step))
    _next(table, frame, step.steps if place in frame.modes else (), frame.actor)


def _last(
    table: Table,
    frame: Frame,
    step: s.ScriptShield | s.ScriptPricing | s.ScriptBan | s.ScriptLater | s.ScriptWatch,
) -> None:
    """Keep the step, with what its words mean now, for as long as it lasts."""
    state, place = table.state, table.cards[frame.key].places[id(step)]
    lasts = step.when if isinstance(step, s.ScriptLater) else step.lasts
    if effects.has_ended(table, frame, lasts):
        return
    left = step.amount if isinstance(step, s.ScriptShield) else 0
    kept = replace(frame, todo=(), spell=None, answer=None)
    state.lasting = (*state.lasting, Lasting(kept, place, lasts, left))[-MOST_LASTING:]


MOST_LASTING = 100
FLOW: dict[type[s.Step], Callable[[Table, Frame, Any], None]] = {
    s.ScriptIf: _if,
    s.ScriptMay: _may,
    s.ScriptBy: _by,
    s.ScriptMode: _mode,
    s.ScriptLater: _last,
    s.ScriptWatch: _last,
    s.ScriptShield: _last,
    s.ScriptPricing: _last,
    s.ScriptBan: _last,
}
