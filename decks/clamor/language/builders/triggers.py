"""What sets a trigger off."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.amounts import played
from decks.clamor.language.builders.pricing import PricingBuilder
from decks.clamor.language.builders.things import Limits, Noun, got
from decks.clamor.language.phrases import ORDINALS
from decks.language.refusals import Senseless

_WITH_A_CARD = {"casts", "plays_source", "discards", "blocks", "is_blocked"}


class Event(NamedTuple):
    when: str
    other: s.Things | None


class TriggersBuilder(PricingBuilder):
    def meaning(self, rule: str, parts: list[Any]) -> Any:
        if rule.startswith("on_"):
            return Event(rule.removeprefix("on_"), parts[0] if parts else None)
        return super().meaning(rule, parts)

    def first_time(self, trigger: s.ScriptTrigger) -> s.ScriptTrigger:
        return replace(trigger, once_per_turn=True)

    def _at(self, when: Any, whose: s.Things | None = None) -> s.ScriptTrigger:
        self.player, self.event = p.THAT_PLAYER if whose else None, (when,)
        self.player_last, self.has_player, self.hits_a_player = True, bool(whose), False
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

    def own_occasion(self, event: Event) -> s.ScriptTrigger:
        return self.happening(self.it(), event)

    def when_played(self, me: s.Things) -> s.ScriptTrigger:
        return self.happening(me, Event("enters", None))

    def own_turn_edge(self) -> s.ScriptTrigger:
        return self.at_start(s.YOU) if self.at.stem == "start" else self.at_end(s.YOU)

    def happening_while(self, trigger: s.ScriptTrigger, checks: Any) -> s.ScriptTrigger:
        return replace(trigger, checks=trigger.checks + self.checks(checks))

    def each_combat(self, trigger: s.ScriptTrigger) -> s.ScriptTrigger:
        if not {"deals_combat_damage", "attacks", "blocks"}.issuperset(trigger.when):
            raise Senseless("Write “each turn”.")
        return self.first_time(trigger)

    def clamor_rises(self, whose: s.Things) -> s.ScriptTrigger:
        return self.happening(whose, Event("gains_clamor", None))

    def clamor_rings(self, whose: s.Things) -> s.ScriptTrigger:
        return self.happening(whose, Event("rings", None))

    def clamor_falls(self, whose: s.Things) -> s.ScriptTrigger:
        return self.happening(whose, Event("loses_clamor", None))

    def attaching_gear(self, gear: s.Things, bearer: s.Things) -> s.ScriptTrigger:
        return self.happening(gear, Event("is_attached", bearer), *[s.YOU] * (bearer != p.SELF))

    def gets_gear(self, bearer: s.Things) -> s.ScriptTrigger:
        return self.attaching_gear(s.ScriptPick(among=p.cards("equipment"), how="chosen"), bearer)

    def spell_targets(self, me: s.Things, spell: s.Things) -> s.ScriptTrigger:
        whose = spell.among.whose if isinstance(spell, s.ScriptPick) else None
        who = s.ScriptPick(among=replace(p.PLAYERS, whose=whose), how="chosen")
        return self.targets_with(s.YOU if whose == s.YOU else who, me, spell)

    def targets_with(self, who: s.Things, _: s.Things, spell: s.Things) -> s.ScriptTrigger:
        if not isinstance(spell, s.ScriptPick) or not spell.among.cards:
            raise Senseless("Say what sort of spell.")
        traits = (*spell.among.traits, p.trait("targeting_this"))
        aimed = replace(spell, among=replace(spell.among, traits=traits, whose=None))
        return self.happening(who, Event("casts", aimed))

    def creating(self, who: s.Things, what: s.Things) -> s.ScriptTrigger:
        if not isinstance(what, s.ScriptPick):
            raise Senseless("Write “a token”.")
        traits = tuple(dict.fromkeys((p.trait("token"), *what.among.traits)))
        tokens = replace(what, among=replace(what.among, traits=traits))
        return self.happening(tokens, Event("enters", None), who)

    def nth_time(self, who: s.Things, verb: str, nth: str, noun: Noun) -> s.ScriptTrigger:
        card = s.ScriptPick(among=noun.among, how="chosen")
        trigger = self.happening(who, Event(verb, card))
        times = self.recalled_plays(noun, who if who == s.YOU else p.THAT_PLAYER, verb)
        check = self.total_is(times, self.exactly_so(p.fixed(ORDINALS.index(nth) + 1)))
        return self.happening_while(trigger, check)

    def attacks_alone(self, who: s.Things) -> s.ScriptTrigger:
        check = self.there_is(self.at_most(s.ONE), Noun(p.cards("attacking"), True))
        return self.happening_while(self.happening(who, Event("attacks", None)), check)

    def attacks_with(self, who: s.Things, limits: Limits, noun: Noun) -> s.ScriptTrigger:
        among = replace(noun.among, traits=(p.trait("attacking"), *noun.among.traits))
        if not self._is_player(who):
            if who != p.SELF:
                raise Senseless("Only this creature attacks alongside others.")
            among = replace(among, other=True)
        limits = (
            Limits(limits.at_least, None) if limits.at_least == limits.at_most != s.ONE else limits
        )
        check = self.there_is(limits, Noun(among, True))
        return self.happening_while(self.happening(who, Event("attacks", None)), check)

    def many_attack(self, count: int, noun: Noun) -> s.ScriptTrigger:
        side = noun.among.whose
        who = (
            s.YOU
            if side == s.YOU
            else s.ScriptPick(among=replace(p.PLAYERS, whose=side), how="chosen")
        )
        return self.attacks_with(who, self.at_least(p.fixed(count)), noun)

    def hits_unblocked(self, who: s.Things, whom: s.Things | None = None) -> s.ScriptTrigger:
        whom = whom or s.ScriptPick(among=p.PLAYERS, how="chosen")
        trigger = self.happening(who, Event("deals_combat_damage", whom))
        check = self.does_not_fit(self.it(), Noun(p.cards("blocked"), False))
        return self.happening_while(trigger, check)

    def gains_at_least(self, who: s.Things, size: int, what: str) -> s.ScriptTrigger:
        check = self.total_is(self._counted("event"), self.at_least(p.fixed(size)))
        return self.happening_while(self.happening(who, Event(f"gains_{what}", None)), check)

    def deals_at_least(
        self, who: s.Things, size: int, whom: s.Things | None = None
    ) -> s.ScriptTrigger:
        check = self.total_is(self._counted("event"), self.at_least(p.fixed(size)))
        return self.happening_while(self.happening(who, Event("deals_damage", whom)), check)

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
            when, other = _of_a_player(when, other)
        elif self.kind == "equipment":
            subject = self._gear_or_bearer(subject, when)
        self._introduce(subject, when, other)
        if p.trait("targeting_this") in p.within(other, s.ScriptTrait):
            self._card(p.SELF)
        return s.ScriptTrigger(when=when, subject=subject, other=other, steps=())

    def _gear_or_bearer(self, subject: s.Things, when: tuple[str, ...]) -> s.Things:
        if self.loose_it and subject == p.BEARER and {"enters", "is_attached"} & set(when):
            return p.SELF
        return p.BEARER if subject == p.SELF and p.FIGHTING.issuperset(when) else subject

    def _introduce(self, subject: s.Things, when: tuple[str, ...], other: s.Things | None) -> None:
        """What “it”, “that creature” and “that player” mean after this event."""
        self.card = self.noun_card = self.measured = None
        self.event, self.moved, self.sweeping = when, False, False
        if isinstance(other, s.ScriptNamed) and not self._is_player(other):
            self._card(other)
        elif (other and not self._is_player(other)) or set(when) <= _WITH_A_CARD:
            self._card(p.OTHER)
        if not self._is_player(subject):
            aside, gone = self.noun_card, {"dies", "leaves", "is_sacrificed"} & set(when)
            known = subject == p.SELF or (isinstance(subject, s.ScriptNamed) and not gone)
            self._card(subject if known and isinstance(subject, s.ScriptNamed) else p.THAT)
            self.noun_card = aside if aside == p.OTHER and known else self.noun_card or aside
            self.torn = aside == p.OTHER and bool(other)
            if isinstance(subject, s.ScriptPick) and subject.among == p.BOSSES and not gone:
                self._card(p.BOSS)
        if when == ("is_attached",) and other == p.SELF:
            self._card(p.SELF)
        self.about_a_boss = subject in (p.BOSS, p.each(p.BOSSES))
        to_a_player = bool(other and self._is_player(other))
        self.hits_a_player = to_a_player and when == ("deals_combat_damage",)
        alone = subject == p.SELF and self.kind != "boss" and not to_a_player
        self.player = None if alone and not p.FIGHTING & set(when) else p.THAT_PLAYER
        self.has_player = bool(self.player)
        self.player_last = self.card in (None, p.OTHER) or to_a_player


def _of_a_player(when: tuple[str, ...], other: s.Things | None) -> tuple[Any, s.Things | None]:
    if when == ("kills",) and other in (p.BOSS, p.each(p.BOSSES)):
        return ("slays",), None
    if when[0] in ("casts", "plays", "discards", "draws") and other:
        if not isinstance(other, s.ScriptPick):
            raise Senseless("Say what sort of card, as in “a Reaction”.")
        when, only = played(when[0], other.among)
        return when, p.each(only) if only else None
    if "attacks" in when and other:
        raise Senseless("Write “Whenever a creature you control attacks”.")
    return tuple("declares_attack" if each == "attacks" else each for each in when), other


def _any(things: s.Things) -> s.Things:
    """In a trigger, “a creature” is any creature."""
    if not isinstance(things, s.ScriptPick):
        return things
    if things.how == "each" and p.trait("ascendant") in things.among.traits:
        return things
    if things.how != "chosen" or things.count != 1 or things.up_to:
        raise Senseless("A trigger is about one thing at a time, as in “a creature”.")
    return replace(things, how="each")
