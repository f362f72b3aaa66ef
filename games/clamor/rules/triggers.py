"""Noticing that triggers are set off. They wait on the table until the current effect is over."""

from typing import NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language.vocabulary import Happening
from games.clamor.rules import selecting, stats
from games.clamor.rules.state import (
    Draft,
    Frame,
    Lasting,
    LivingBoss,
    Permanent,
    Player,
    Ref,
    Thing,
    controller_of,
    ref_to,
)
from games.clamor.rules.table import Table
from games.engine.limits import AUTOMATIC_STEPS


def notice(
    table: Table,
    when: Happening,
    subject: Thing | None,
    other: Thing | None = None,
    amount: int = 0,
    *,
    corpse: Ref | None = None,
    only: Permanent | None = None,
) -> None:
    """Set off the triggers that listen for this. A dead `subject` is then meant as its `corpse`."""
    if (keys := table.compiled.listening.get(when)) is None:
        return
    state = table.state
    if subject and not only and when in table.compiled.recalled:
        entry = (when, ref_to(subject), ref_to(other) if other else None, amount)
        state.history = (*state.history, entry)[-MOST_RECALLED:]
    for card in [only] if only else stats.in_play(table) if keys else ():
        if card.key not in keys or (card.bonuses and stats.is_silenced(card)):
            continue
        for place, trigger in table.cards[card.key].triggers:
            if when not in trigger.when or (card is not subject and trigger.subject == _SELF):
                continue
            frame, event = stats.frame_of(card, place), _Event(when, subject, other, amount, corpse)
            if _fits(table, trigger, frame, event):
                frame.source = corpse if corpse and card is subject else frame.source
                _set_off(table, card, trigger, frame)
    if state.lasting and not only:
        _notice_watches(table, _Event(when, subject, other, amount, corpse))


class _Event(NamedTuple):
    when: Happening
    subject: Thing | None
    other: Thing | None
    amount: int
    corpse: Ref | None


MOST_RECALLED = 200
_SELF = s.ScriptNamed(word="self")


def _fits(
    table: Table, trigger: s.ScriptTrigger | s.ScriptWatch, frame: Frame, event: _Event
) -> bool:
    """If it does, the frame's words now mean this event."""
    doer, done_to, subject, other = trigger.subject, trigger.other, event.subject, event.other
    if doer and not selecting.is_among(table, subject, doer, frame):
        return False
    # Any more would never be reached before the match is drawn as a loop.
    if len(table.triggered) > AUTOMATIC_STEPS or (
        done_to and not selecting.is_among(table, other, done_to, frame)
    ):
        return False
    frame.that = event.corpse or (ref_to(subject) if subject else None)
    frame.other = ref_to(other) if other else None
    defends = event.when in ("attacks", "is_blocked")
    involved = other if defends or isinstance(other, Player) else subject
    frame.player, frame.amount = controller_of(involved) if involved else None, event.amount
    return True


def _notice_watches(table: Table, event: _Event) -> None:
    state = table.state
    for lasting in state.lasting:
        watch = table.cards[lasting.frame.key].steps[lasting.step]
        if isinstance(watch, s.ScriptWatch) and event.when in watch.when:
            frame = _resumed(table, lasting, watch.steps)
            if _fits(table, watch, frame, event):
                table.triggered.append(frame)
                if watch.once:
                    state.lasting = tuple(each for each in state.lasting if each is not lasting)


def _resumed(table: Table, lasting: Lasting, steps: tuple[s.Step, ...]) -> Frame:
    places = table.cards[lasting.frame.key].places
    todo = tuple((places[id(step)], lasting.frame.actor) for step in steps)
    return replace(lasting.frame, todo=todo, begun=False, entering=False)


def _set_off(
    table: Table, card: Permanent | LivingBoss, trigger: s.ScriptTrigger, frame: Frame
) -> None:
    if trigger.checks and not selecting.holds(table, trigger.checks, frame):
        return
    if trigger.once_per_turn:
        if (use := -2 - frame.line) in card.uses:
            return
        card.uses += (use,)
    plan = table.cards[frame.key].plans[frame.line]
    frame.todo, frame.draft = plan.todo, Draft("aim") if plan.slots or plan.modes else None
    table.triggered.append(frame)


def notice_targets(table: Table, frame: Frame) -> None:
    for ref in frame.targets if "is_targeted" in table.compiled.listening else ():
        notice(table, "is_targeted", selecting.find(table, ref), table.state.players[frame.you])


def notice_turn(table: Table, when: Happening, seat: int) -> None:
    """A turn starts or ends, which also brings on what was put off until then."""
    state = table.state
    notice(table, when, state.players[seat])
    for lasting in state.lasting:
        if lasting.lasts == when and (when == "turn_ends" or lasting.frame.you == seat):
            state.lasting = tuple(other for other in state.lasting if other is not lasting)
            printed = table.cards[lasting.frame.key]
            later = printed.steps[lasting.step]
            assert isinstance(later, s.ScriptLater)
            table.triggered.append(_resumed(table, lasting, later.steps))


def take_in_order(table: Table) -> list[Frame]:
    """The triggers set off since last asked: the active player's first, the oldest card first."""
    state = table.state
    seats = len(state.players)
    waiting, table.triggered = table.triggered, []
    waiting.sort(key=lambda frame: ((frame.you - state.active) % seats, frame.card or 0))
    return waiting
