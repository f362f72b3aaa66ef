"""What the grammar's conditions mean, as checks."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.amounts import AmountsBuilder
from decks.clamor.language.builders.things import Filter, Limits, Noun, got
from decks.language.refusals import Senseless


class ConditionsBuilder(AmountsBuilder):
    def exactly_so(self, value: s.ScriptAmount) -> Limits:
        return Limits(value if value != s.ZERO else None, value)

    def at_least(self, value: s.ScriptAmount) -> Limits:
        return Limits(value, None)

    def at_most(self, value: s.ScriptAmount) -> Limits:
        return Limits(None, value)

    def above(self, value: s.ScriptAmount, step: int = 1) -> Limits:
        if value.per:
            raise Senseless("Compare with “at least” or “at most” here.")
        limit = p.fixed(value.number + step)
        return Limits(limit, None) if step > 0 else Limits(None, limit)

    def below(self, value: s.ScriptAmount) -> Limits:
        return self.above(value, -1)

    def from_to(self, least: s.ScriptAmount, most: s.ScriptAmount) -> Limits:
        return Limits(least, most)

    def any_at_all(self) -> Limits:
        return Limits(s.ONE, None)

    def any_other(self) -> Limits:
        return Limits(s.ONE, None, True)

    def none_at_all(self) -> Limits:
        return Limits(None, s.ZERO)

    def checks(self, *checks: s.ScriptCheck) -> tuple[s.ScriptCheck, ...]:
        return checks

    def total_is(self, total: s.ScriptAmount, limits: Limits) -> s.ScriptCheck:
        if total.per is None or total.number != 1:
            raise Senseless("Compare a plain count or stat.")
        return s.ScriptCheck(count=total.per, at_least=limits.at_least, at_most=limits.at_most)

    def there_is(self, limits: Limits, noun: Noun) -> s.ScriptCheck:
        among = replace(noun.among, other=noun.among.other or limits.other)
        return self.total_is(self.count_of(Noun(among, True)), limits)

    def there_is_in(
        self, limits: Limits, noun: Noun, whose: s.Things, zone: s.Zone
    ) -> s.ScriptCheck:
        return self.there_is(limits, Noun(self.placed(whose, zone)(noun.among), True))

    def controls(self, who: s.Things, limits: Limits, noun: Noun) -> s.ScriptCheck:
        if isinstance(who, s.ScriptPick) and limits[:2] != (s.ONE, None):
            raise Senseless("Count one player's cards: yours, or a target's.")
        return self.there_is(limits, Noun(self.controlled(who)(noun.among), True))

    def has_stat(self, who: s.Things, *parts: Any) -> s.ScriptCheck:
        stat, limits = got(parts, str), got(parts, Limits)
        if isinstance(who, s.ScriptPick) and who.how == "chosen" and not all(limits[:2]):
            who = replace(who, how="most" if limits.at_least else "least", stat=stat)
        return self.total_is(self.stat_of(who, stat), limits)

    def has_more(self, who: s.Things, number: int, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, Limits(p.fixed(number), None))

    def has_less(self, who: s.Things, number: int, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, Limits(None, p.fixed(number)))

    def hand_size(self, who: s.Things, limits: Limits) -> s.ScriptCheck:
        return self.controls(who, limits, Noun(Filter(zone="hand"), True))

    def grave_size(self, who: s.Things, limits: Limits, noun: Noun) -> s.ScriptCheck:
        return self.controls(who, limits, Noun(replace(noun.among, zone="graveyard"), True))

    def has_scars(self, who: s.Things, limits: Limits) -> s.ScriptCheck:
        return self.total_is(self.scars(who), limits)

    def has_counters(self, who: s.Things, limits: Limits, counter: str) -> s.ScriptCheck:
        return self.total_is(self.counters_on(counter, who), limits)

    def half_health(self, who: s.Things) -> s.ScriptCheck:
        half = self.half(self._counted("full_health", who))
        return self.total_is(self._counted("health", who), Limits(None, half))

    def has_keyword(self, who: s.Things, keyword: str) -> s.ScriptCheck:
        return self.fits(who, Noun(p.cards(keyword), False))

    def fits(self, who: s.Things, noun: Noun, limits: Limits | None = None) -> s.ScriptCheck:
        if not isinstance(who, s.ScriptNamed):
            raise Senseless("Ask this of one thing, or write “there is”.")
        only = replace(noun.among, zone="battlefield")
        return self.total_is(self._counted("things", who, only=only), limits or self.any_at_all())

    def does_not_fit(self, who: s.Things, noun: Noun) -> s.ScriptCheck:
        return self.fits(who, noun, self.none_at_all())

    def boss_lives(self) -> s.ScriptCheck:
        return self.total_is(self.bosses(), self.any_at_all())

    def no_boss(self) -> s.ScriptCheck:
        return self.total_is(self.bosses(), self.none_at_all())

    def turn_is(self, whose: s.Things, limits: Limits | None = None) -> s.ScriptCheck:
        whose = replace(whose, how="each") if isinstance(whose, s.ScriptPick) else whose
        return self.total_is(self._counted("turn", whose), limits or self.any_at_all())

    def turn_is_not(self, whose: s.Things) -> s.ScriptCheck:
        return self.turn_is(whose, self.none_at_all())
