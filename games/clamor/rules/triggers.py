"""Noticing that triggers are set off. They wait on the table until the current effect is over."""

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language.vocabulary import Happening
from games.clamor.rules import selecting, stats
from games.clamor.rules.state import (
    Draft,
    Frame,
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
    if not (keys := table.compiled.listening.get(when)):
        return
    state = table.state
    for card in [only] if only else stats.in_play(table) if state.boss else state.permanents:
        if card.key not in keys:
            continue
        printed = table.cards[card.key]
        for place, trigger in printed.triggers:
            if when not in trigger.when or (trigger.subject == _SELF and card is not subject):
                continue
            frame = stats.frame_of(card, place)
            # Any more would never be reached before the match is drawn as a loop.
            if (
                _fits(table, trigger, frame, subject, other)
                and len(table.triggered) <= AUTOMATIC_STEPS
            ):
                frame.that = corpse or (ref_to(subject) if subject else None)
                frame.other = ref_to(other) if other else None
                frame.source = corpse if corpse and card is subject else frame.source
                involved = other if isinstance(other, Player) else subject
                frame.player, frame.amount = controller_of(involved) if involved else None, amount
                _set_off(table, card, trigger, frame)


_SELF = s.ScriptNamed(word="self")


def _fits(
    table: Table, trigger: s.ScriptTrigger, frame: Frame, subject: Thing | None, other: Thing | None
) -> bool:
    doer, done_to = trigger.subject, trigger.other
    if doer and doer != _SELF and not selecting.is_among(table, subject, doer, frame):
        return False
    return done_to is None or selecting.is_among(table, other, done_to, frame)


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
            todo = tuple((printed.places[id(step)], lasting.frame.actor) for step in later.steps)
            table.triggered.append(replace(lasting.frame, todo=todo, begun=False, entering=False))


def take_in_order(table: Table) -> list[Frame]:
    """The triggers set off since last asked: the active player's first, the oldest card first."""
    state = table.state
    seats = len(state.players)
    waiting, table.triggered = table.triggered, []
    waiting.sort(key=lambda frame: ((frame.you - state.active) % seats, frame.card))
    return waiting
