"""Sorting events into passages: a cause with all that came of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, TypeVar

from games.clamor.explaining.results import RESULTS
from games.clamor.rules import events as ev
from games.engine.events import Event, Face, TurnStarted

E = TypeVar("E", bound=Event)
Kind = Literal[
    "turn", "spell", "use", "trigger", "effect", "combat", "bell", "slaying", "results", "alone"
]
_BLOWS = (ev.CreatureDamaged, ev.LifeChanged, ev.BossDamaged)


@dataclass(eq=False)
class Passage:
    """`causes` are what somebody did, and `card` is the one whose effects the `results` are."""

    kind: Kind
    seat: int | None = None
    card: Face | None = None
    causes: list[Event] = field(default_factory=list)
    results: list[Event] = field(default_factory=list)


def of_type(events: Sequence[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def passages(events: Sequence[Event]) -> list[Passage]:
    sorter = _Sorter()
    for event in events:
        if not (sorter.take_play(event) or sorter.take_fight(event) or sorter.take_boss(event)):
            sorter.take_result(event)
    return _with_plain_spells_merged(sorter.passages)


class _Sorter:
    def __init__(self) -> None:
        self.passages: list[Passage] = []
        self.current: Passage | None = None
        """The one that results belong to."""
        self.combat: Passage | None = None
        self.stack: list[Passage] = []
        self.triggers: dict[tuple[int | None, str], Passage] = {}

    def open(self, kind: Kind, cause: Event | None, card: Face | None = None) -> Passage:
        passage = Passage(kind, getattr(cause, "seat", None), card, [cause] if cause else [])
        self.passages.append(passage)
        return passage

    def take_play(self, event: Event) -> bool:
        match event:
            case TurnStarted():
                self.current, self.combat, self.triggers = self.open("turn", event), None, {}
            case ev.SourcePlayed():
                self.current = self.open("turn", event)
            case ev.SpellCast():
                self.current = self.open("spell", event, event.card)
                self.stack.append(self.current)
            case ev.SpellEnded() if event.how != "countered":
                self.current = self._resolving(event.card) or self.open("spell", None, event.card)
                self.current.causes.append(event)
            case ev.PermanentEntered() if spell := self._resolving(event.card):
                spell.causes.append(event)
                self.current, spell.card = spell, event.card
            case ev.PermanentEntered() if self._was_cast_earlier(event):
                self.current = self.open("results", None)
                self.current.results.append(event)
            case ev.AbilityActivated() | ev.EquipmentAttached() | ev.BehaviourFlipped():
                self.current = self.open("use", event, event.card)
            case ev.TriggerFired() | ev.BossTriggered():
                self._take_trigger(event)
            case ev.TargetsChosen() if not self._is_acting(event.card):
                self._take_aim(event)
            case _:
                return False
        return True

    def take_fight(self, event: Event) -> bool:
        if isinstance(event, ev.AttackersDeclared | ev.BossStruck):
            self.combat = self.open("combat", event)
        elif isinstance(event, ev.BlockersDeclared):
            self.combat = self.combat or self.open("combat", None)
            self.combat.causes.append(event)
        elif isinstance(event, _BLOWS) and event.source and not self._is_acting(event.source):
            if self.combat and self.combat is not self.current and _has_blows(self.combat):
                self.combat = None
            self.combat = self.combat or self.open("combat", None)
            self.combat.results.append(event)
        else:
            return False
        self.current = self.combat
        return True

    def take_boss(self, event: Event) -> bool:
        last = self.passages[-1] if self.passages else Passage("alone")
        match event:
            case ev.BellRung():
                self.open("bell", event)
            case ev.BossSpawned() | ev.BossWithdrew() | ev.BellWaits():
                rung = last.kind == "bell" and not isinstance(last.causes[-1], ev.BossSpawned)
                (last if rung else self.open("bell", None)).causes.append(event)
            case ev.BossSlain():
                self.open("slaying", event)
            case ev.TreasureFound():
                slain = last if last.kind == "slaying" else self.open("slaying", None)
                slain.causes.append(event)
                slain.card = event.card
            case ev.PermanentEntered() if last.kind == "slaying" and _is(last.card, event.card):
                last.causes.append(event)
            case _:
                return False
        return True

    def take_result(self, event: Event) -> None:
        if not isinstance(event, RESULTS):
            self.open("alone", event)
            return
        if isinstance(event, ev.SpellEnded):
            self.stack = [s for s in self.stack if s.card != event.card]
        self.current = self.current or self.open("results", None)
        self.current.results.append(event)

    def _take_trigger(self, event: ev.TriggerFired | ev.BossTriggered) -> None:
        """A card's own arrival or attack keeps its trigger, since their damage looks alike."""
        if self.combat and event.card.id in fighters(self.combat) and not self.combat.results:
            self.current = self.combat
        elif not (self.current and self.current.kind == "spell" and self._is_acting(event.card)):
            seat = event.seat if isinstance(event, ev.TriggerFired) else None
            alike = seat, event.card.key
            self.current = self.triggers.get(alike) or self.open("trigger", None)
            self.current.seat, self.current.card = seat, event.card
            self.triggers[alike] = self.current
        self.current.causes.append(event)

    def _take_aim(self, event: ev.TargetsChosen) -> None:
        """What set the card off may be in an earlier move."""
        if self.combat and self.current is self.combat and event.card.id in fighters(self.combat):
            self.combat.results.append(event)
        else:
            self.current = self.open("effect", event, event.card)

    def _was_cast_earlier(self, entry: ev.PermanentEntered) -> bool:
        """A recap may open on a response to a spell, whose arrival the response did not cause."""
        if self.stack or any(passage.kind in ("turn", "slaying") for passage in self.passages):
            return False
        return self.current is not None and self.current.seat not in (None, entry.seat)

    def _is_acting(self, card: Face) -> bool:
        return self.current is not None and self.current.card == card

    def _resolving(self, card: Face) -> Passage | None:
        """A permanent enters under a new id, so a spell is known by its key."""
        return self.stack.pop() if self.stack and _is(self.stack[-1].card, card) else None


def fighters(combat: Passage) -> set[int | None]:
    found: set[int | None] = set()
    for cause in combat.causes:
        if isinstance(cause, ev.AttackersDeclared):
            found.update(attack.attacker.id for attack in cause.attacks)
        elif isinstance(cause, ev.BlockersDeclared):
            found.update(block.blocker.id for block in cause.blocks)
        elif isinstance(cause, ev.BossStruck):
            found.add(cause.card.id)
    return found


def _has_blows(combat: Passage) -> bool:
    """Damage that follows something else is then no part of it."""
    return any(isinstance(event, _BLOWS) for event in combat.results)


def _is(one: Face | None, other: Face) -> bool:
    return one is not None and one.key == other.key


def _with_plain_spells_merged(found: list[Passage]) -> list[Passage]:
    """A turn's Source, and its permanents that only arrive, are told with its beginning."""
    merged: list[Passage] = []
    turn: Passage | None = None
    for passage in found:
        if passage.kind == "turn" or _only_arrives(passage):
            begins = isinstance(passage.causes[0], TurnStarted)
            if turn and turn.seat == passage.seat and not begins:
                turn.causes += passage.causes
                turn.results += passage.results
                continue
            turn, passage.kind = passage, "turn"
        merged.append(passage)
    return merged


def _only_arrives(spell: Passage) -> bool:
    return (
        spell.kind == "spell"
        and any(isinstance(cause, ev.PermanentEntered) for cause in spell.causes)
        and all(isinstance(e, ev.ClamorChanged) and e.seat == spell.seat for e in spell.results)
    )
