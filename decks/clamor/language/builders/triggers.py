"""What sets a trigger off."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.sentences import SentencesBuilder
from decks.clamor.language.builders.things import got
from decks.language.refusals import Senseless


class Event(NamedTuple):
    when: str
    other: s.Things | None


class TriggersBuilder(SentencesBuilder):
    def meaning(self, rule: str, parts: list[Any]) -> Any:
        if rule.startswith("on_"):
            return Event(rule.removeprefix("on_"), parts[0] if parts else None)
        return super().meaning(rule, parts)

    def first_time(self, trigger: s.ScriptTrigger) -> s.ScriptTrigger:
        return replace(trigger, once_per_turn=True)

    def _at(self, when: Any, whose: s.Things | None = None) -> s.ScriptTrigger:
        self.player = p.THAT_PLAYER if whose else None
        self.player_last = True
        return s.ScriptTrigger(when=(when,), subject=whose, steps=())

    def at_start(self, whose: s.Things) -> s.ScriptTrigger:
        return self._at("turn_starts", whose)

    def at_end(self, whose: s.Things) -> s.ScriptTrigger:
        return self._at("turn_ends", whose)

    def at_combat(self, whose: s.Things) -> s.ScriptTrigger:
        return self._at("combat_starts", whose)

    def at_round_start(self) -> s.ScriptTrigger:
        return self._at("round_starts")

    def at_round_end(self) -> s.ScriptTrigger:
        return self._at("round_ends")

    def bell_rings(self) -> s.ScriptTrigger:
        return self._at("rings", p.each(p.PLAYERS))

    def boss_dies(self) -> s.ScriptTrigger:
        return self.happening(p.each(p.BOSSES), Event("dies", None))

    def me_or(self, _: s.Things, others: s.Things) -> s.Things:
        if not isinstance(others, s.ScriptPick) or not others.among.other:
            raise Senseless("Write “this or another creature”.")
        return replace(others, among=replace(others.among, other=False))

    def sacrificing(self, who: s.Things, what: s.Things) -> s.ScriptTrigger:
        return self.happening(what, Event("is_sacrificed", None), who)

    def happening(self, subject: s.Things, *rest: Any) -> s.ScriptTrigger:
        events, subject = [part for part in rest if isinstance(part, Event)], _any(subject)
        if (whose := got(rest, s.Things)) and isinstance(subject, s.ScriptPick):
            subject = replace(subject, among=self.controlled(whose)(subject.among))
        when: Any = tuple(event.when for event in events)
        other = events[-1].other and _any(events[-1].other)
        if any(event.other for event in events[:-1]) or (
            other and when[1:] and when != ("blocks", "is_blocked")
        ):
            raise Senseless("Write a line for each of these events.")
        if self._is_player(subject):
            when = tuple("declares_attack" if each == "attacks" else each for each in when)
        if when == ("casts",) and isinstance(other, s.ScriptPick):
            other = replace(other, among=replace(other.among, zone="stack"))
        self.card = self.noun_card = None
        if other and not self._is_player(other):
            self._card(p.OTHER)
        if not self._is_player(subject):
            aside = self.noun_card
            self._card(subject if isinstance(subject, s.ScriptNamed) else p.THAT)
            self.noun_card = aside or self.noun_card
        self.player, self.player_last = (
            p.THAT_PLAYER,
            self.card is None or bool(other and self._is_player(other)),
        )
        return s.ScriptTrigger(when=when, subject=subject, other=other, steps=())


def _any(things: s.Things) -> s.Things:
    """In a trigger, “a creature” is any creature."""
    if not isinstance(things, s.ScriptPick):
        return things
    if things.how != "chosen" or things.count != 1 or things.up_to:
        raise Senseless("A trigger is about one thing at a time, as in “a creature”.")
    return replace(things, how="each")
