"""Filters, picks and amounts that make no sense, whichever card they are on."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.phrases import RELATIONS

Faults = Iterator[str]
P = TypeVar("P", bound=s.Part)


class Parts:
    """All that is in a line, walked once."""

    def __init__(self, line: s.Line) -> None:
        self._by_type: dict[type, list[Any]] = {}
        for part in p.within(line, s.Part):
            self._by_type.setdefault(type(part), []).append(part)
            if isinstance(part, s.Operation):
                self._by_type.setdefault(s.Operation, []).append(part)

    def of(self, kind: type[P]) -> list[P]:
        return self._by_type.get(kind, [])

    def triggers(self) -> list[s.ScriptWatch | s.ScriptTrigger]:
        return [*self.of(s.ScriptWatch), *self.of(s.ScriptTrigger)]


def part_faults(parts: Parts) -> Faults:
    for faults in (_picks, _labels, _amounts, _steps, _options):
        yield from faults(parts)


def _amounts(parts: Parts) -> Faults:
    for count in parts.of(s.ScriptCount):
        if bool(count.happened) != (count.what in ("times", "sum")):
            yield "Say which events are counted."
        elif count.what == "sum" and not count.happened[0].startswith(("gains", "loses")):
            yield "Only life and clamor are added up over a turn."
    for change in parts.of(s.ScriptChange):
        sizes = () if change.sets else (change.power, change.toughness)
        if any(size.plus or size.round_up for size in sizes):
            yield "A bonus is a number, or so much “for each”."
        counted = {(size.per, size.every, size.cap) for size in sizes if size.number}
        if len(counted) > 1 and any(size.per and size.per.what != "x" for size in sizes):
            yield "Count both halves of a bonus in the same way."
    limited: list[s.ScriptBound | s.ScriptCheck] = [*parts.of(s.ScriptBound)]
    limited += parts.of(s.ScriptCheck)
    for limits in limited:
        if any(limit and limit.number < 0 for limit in (limits.at_least, limits.at_most)):
            yield "Nothing that is counted is below 0."
    if any(not a.per and (a.plus or a.cap or a.round_up) for a in parts.of(s.ScriptAmount)):
        yield "Only what is counted is rounded, added to or capped."


def _early_results(parts: Parts) -> Faults:
    deeds = (t for t in parts.of(s.Operation) if not isinstance(t, s.ScriptBy | s.ScriptIf))
    opening = next(deeds, None)
    if isinstance(opening, s.ScriptMay) and p.RESULT in p.within(
        opening.otherwise[:1], s.ScriptNamed
    ):
        yield "If that is not done, there is no card for “it” to mean."
    first = next(iter(parts.of(s.Operation)), None)
    if isinstance(first, s.ScriptIf) and p.RESULT in p.within(first.checks, s.ScriptNamed):
        yield "The condition is checked first, when there is no card yet for “it” to mean."


def _steps(parts: Parts) -> Faults:
    for step in parts.of(s.Operation):
        amount, to = getattr(step, "amount", None), getattr(step, "to", None)
        counts = isinstance(amount, s.ScriptAmount) and not isinstance(step, s.ScriptPricing)
        if counts and getattr(amount, "number", 0) < 0:
            yield "An amount is not negative."
        if to and to != p.SELF and to in (getattr(step, "by", None), getattr(step, "onto", None)):
            yield "This needs two different cards."
        if to in (p.SELF, p.BEARER) and getattr(step, "verb", "") in p.PLAYER_VERBS:
            yield "Only a player does this."
    yield from _early_results(parts)
    for may in parts.of(s.ScriptMay):
        if may.steps and isinstance(may.steps[0], s.ScriptMay):
            yield "Write “may” once."
        for outcome in may.then + may.otherwise:
            mixed = p.THEY in p.within(outcome, s.ScriptNamed) and not isinstance(
                outcome, s.ScriptBy
            )
            if mixed and p.depends_on_doer(outcome):
                yield "After another player's choice, name what you choose or take as a target."
    for trigger in parts.of(s.ScriptTrigger):
        if any(n.word.startswith("that") for n in p.within(trigger.subject, s.ScriptNamed)):
            yield "“That” needs a trigger to refer to."


def _options(parts: Parts) -> Faults:
    for act in parts.of(s.ScriptAct):
        if bool(act.onto) != (act.verb == "equip"):
            yield "Equipment, and nothing else, goes onto a creature."
        if act.onto and act.to in (p.SELF, p.BEARER):
            yield "Only Equipment can be attached."
        if act.until and act.verb not in ("borrow", "plunder"):
            yield "Only leave to play a card has an end."
    for pick in parts.of(s.ScriptPick):
        if pick.ordered and (
            pick.among != p.cards(zone="seen") or pick.up_to or pick.how == "each"
        ):
            yield "Only cards that are looked at go back in an order."
    for trait in parts.of(s.ScriptTrait):
        if RELATIONS.keys() & {*trait.any_of} and (trait.any_of[1:] or trait.subtypes):
            yield "What a card is doing is a test of its own."
    for pricing in parts.of(s.ScriptPricing):
        if not pricing.spells and (pricing.once or pricing.of == "attach"):
            yield "Say which spells cost more or less."


def _picks(parts: Parts) -> Faults:
    acted_on = [
        step.to
        for step in parts.of(s.Operation)
        if isinstance(step, s.ScriptAct | s.ScriptDamage | s.ScriptChange | s.ScriptCounters)
    ]
    for pick in parts.of(s.ScriptPick):
        hidden, among = pick.among.zone in ("hand", "deck", "seen"), pick.among
        if pick.how in ("chosen", "random") and not (
            pick.count and any(pick is to for to in acted_on)
        ):
            yield "Nothing is chosen here. Write “target” or “each”."
        if among.zone in ("hand", "deck") and among.whose is None:
            yield "Say where the card is, as in “in your graveyard”."
        elif hidden and (among.players or among.boss or pick.how in ("most", "least", "first")):
            yield "Cards in a hand or a deck can only be chosen, counted, or all taken."
        elif hidden and (among.traits or among.bounds) and not any(pick is to for to in acted_on):
            yield "Cards in a hand or a deck are secret, so only all of them can be counted."
        elif (
            among.zone == "deck"
            and any(pick is to for to in acted_on)
            and (pick.how != "chosen" or among.whose not in (s.YOU, p.THEY))
        ):
            yield "A player searches only their own deck."
    for count in parts.of(s.ScriptCount):
        if (
            isinstance(count.of, s.ScriptPick)
            and count.of.among.zone in ("hand", "deck", "seen")
            and (count.what != "things" or count.only)
        ):
            yield "Cards in a hand or a deck are secret, so only all of them can be counted."


def _labels(parts: Parts) -> Faults:
    labels = [t.subtypes for t in parts.of(s.ScriptTrait)] + [
        c.counter for c in parts.of(s.ScriptCounters)
    ]
    labels += [c.counter for c in parts.of(s.ScriptCount)] + [
        b.counter for b in parts.of(s.ScriptBound)
    ]
    if not all(re.fullmatch(r"[\w +/-]*", label) for label in labels) or any(
        not (t.any_of or t.subtypes.strip()) for t in parts.of(s.ScriptTrait)
    ):
        yield "A subtype or a counter is a word."
    if any(not (f.cards or f.players or f.boss) for f in parts.of(s.ScriptFilter)):
        yield "A filter lets something through."
