"""What the grammar's conditions mean, as checks."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.amounts import AmountsBuilder
from decks.clamor.language.builders.things import Filter, Limits, Noun, got
from decks.language.refusals import Senseless

_NONE = (None, s.ZERO)
_HOLDINGS = {
    p.cards("creature"): "creatures",
    p.cards("source"): "sources",
    p.cards(zone="hand"): "hand",
}


class ConditionsBuilder(AmountsBuilder):
    has_hurt = False
    """Whether a step so far deals damage."""

    def exactly_so(self, value: s.ScriptAmount) -> Limits:
        return Limits(value if value != s.ZERO else None, value)

    def at_least(self, value: s.ScriptAmount) -> Limits:
        return Limits(value, None)

    def at_most(self, value: s.ScriptAmount) -> Limits:
        return Limits(None, value)

    def above(self, value: s.ScriptAmount, step: int = 1) -> Limits:
        limit = self.with_more(value, step)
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

    def checks(self, *checks: Any) -> tuple[s.ScriptCheck, ...]:
        return tuple(one for each in checks for one in (each if type(each) is tuple else (each,)))

    def total_is(self, total: s.ScriptAmount, limits: Limits) -> s.ScriptCheck:
        if total.per and total.per.what == "thresholds" and total.number == 10:
            total, limits = replace(total, number=1), _in_tens(limits)
        if total.per is None or total != s.ScriptAmount(per=total.per):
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
        some = isinstance(who, s.ScriptPick) and who.how == "chosen"
        if isinstance(who, s.ScriptPick) and limits[:2] != ((s.ONE, None) if some else _NONE):
            if noun.among not in _HOLDINGS:
                raise Senseless("Count one player's cards: yours, or a target's.")
            return self.has_stat(who, _HOLDINGS[noun.among], limits)
        return self.there_is(limits, Noun(self.controlled(who)(noun.among), True))

    def controls_none(self, who: s.Things, noun: Noun) -> s.ScriptCheck:
        return self.controls(who, self.none_at_all(), noun)

    def you_have(self, limits: Limits, noun: Noun) -> s.ScriptCheck:
        return self.controls(s.YOU, limits, noun)

    def has_stat(self, who: s.Things, *parts: Any) -> s.ScriptCheck:
        stat, limits = got(parts, str), got(parts, Limits)
        if isinstance(who, s.ScriptPick) and all(limits[:2]):
            raise Senseless("Of several, ask “or more” or “or less”.")
        who = _deciding(who, stat, 1 if limits.at_least else -1)
        return self.total_is(self.stat_of(who, stat), limits)

    def has_none(self, who: s.Things, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, self.none_at_all())

    def compares(self, who: s.Things, sign: int, stat: str, rival: s.Things) -> s.ScriptCheck:
        bar = self.stat_of(_deciding(rival, stat, -sign), stat)
        return self.has_stat(who, stat, self.above(bar, sign))

    def stat_compares(self, who: s.Things, stat: str, sign: int, rival: s.Things) -> s.ScriptCheck:
        return self.compares(who, sign, stat, rival)

    def beyond_yours(self, who: s.Things, stat: str, sign: int) -> s.ScriptCheck:
        return self.compares(who, sign, stat, s.YOU)

    def stat_beyond(self, *parts: Any) -> s.ScriptBound:
        sign, stat, rival = (
            got(parts, int),
            got(parts, str),
            _deciding(parts[-1], got(parts, str), -got(parts, int)),
        )
        return self.stat_within(stat, self.above(self.stat_of(rival, stat), sign))

    def leads(self, who: s.Things, how: Any, stat: Any) -> s.ScriptCheck:
        """A tie counts."""
        rivals = p.PLAYERS if self._is_player(who) else p.cards("creature")
        bar = self.stat_of(s.ScriptPick(among=rivals, how=how, stat=stat), stat)
        return self.has_stat(who, stat, Limits(bar, None) if how == "most" else Limits(None, bar))

    def ranks_first(self, who: s.Things, best: str) -> s.ScriptCheck:
        if best not in ("loudest", "quietest"):
            raise Senseless("A player is the loudest, or the quietest.")
        return self.leads(who, "most" if best == "loudest" else "least", "clamor")

    def has_more(self, who: s.Things, number: int, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, Limits(p.fixed(number), None))

    def has_less(self, who: s.Things, number: int, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, Limits(None, p.fixed(number)))

    def hand_size(self, who: s.Things, limits: Limits) -> s.ScriptCheck:
        who = self.that_player() if who == p.RESULT else who
        return self.controls(who, limits, Noun(Filter(zone="hand"), True))

    def empty_hand(self, who: s.Things) -> s.ScriptCheck:
        return self.hand_size(who, self.none_at_all())

    def grave_size(self, who: s.Things, limits: Limits, noun: Noun) -> s.ScriptCheck:
        return self.controls(who, limits, Noun(replace(noun.among, zone="graveyard"), True))

    def has_scars(self, who: s.Things, limits: Limits) -> s.ScriptCheck:
        if isinstance(who, s.ScriptPick) and self._is_player(who):
            return self.has_stat(who, "scars", limits)
        return self.total_is(self.scars(who), limits)

    def ascendant_died(self) -> s.ScriptCheck:
        return self.total_is(self.deaths(s.YOU), self.any_at_all())

    def past_a_threshold(self, who: s.Things) -> s.ScriptCheck:
        return self.has_more(who, 10, "clamor")

    def counters_there(self, limits: Limits, counter: str, who: s.Things) -> s.ScriptCheck:
        return self.has_counters(who, limits, counter)

    def has_counters(self, who: s.Things, limits: Limits, counter: str) -> s.ScriptCheck:
        return self.total_is(self.counters_on(counter, who), limits)

    def half_health(self, who: s.Things) -> s.ScriptCheck:
        if who not in (p.BOSS, p.THAT) and (who, self.kind) != (p.SELF, "boss"):
            raise Senseless("Only a boss has health.")
        half = self.half(self._counted("full_health", who))
        return self.total_is(self._counted("health", who), Limits(None, half))

    def under_half(self, who: s.Things) -> s.ScriptCheck:
        half = self.half(self._counted("full_health", who), 1)
        return self.total_is(self._counted("health", who), self.below(half))

    def lacks_keyword(self, who: s.Things, keyword: str) -> s.ScriptCheck:
        return self.does_not_fit(who, Noun(p.cards(keyword), False))

    def stands_so(self, who: s.Things, relation: str) -> s.ScriptCheck:
        return self.has_keyword(who, relation)

    def alone(self, who: s.Things) -> tuple[s.ScriptCheck, ...]:
        attackers = Noun(p.cards("attacking"), True)
        return self.stands_so(who, "attacking"), self.there_is(self.at_most(s.ONE), attackers)

    def lies_in_play(self, things: s.Things) -> s.ScriptCheck:
        return self.boss_lives() if things == p.BOSS else self.lies_in(things, "battlefield")

    def lies_in(self, things: s.Things, zone: s.Zone) -> s.ScriptCheck:
        if not isinstance(things, s.ScriptPick) or p.trait("ascendant") not in things.among.traits:
            raise Senseless("Write this with “there is”.")
        self.champion = p.each(replace(things.among, zone=zone))
        return self.there_is(self.any_at_all(), Noun(self.champion.among, False))

    def ascendant_in_play(self) -> s.ScriptCheck:
        return self.lies_in(p.each(p.cards("ascendant", whose=s.YOU)), "battlefield")

    def leads_deck(self, card: s.Things) -> s.ScriptCheck:
        return self.fits(card, Noun(p.cards("ascendant", whose=s.YOU), False))

    def dies_of_it(self, victim: s.Things) -> s.ScriptCheck:
        """Damage kills only once the effect is over, so until then its victim is dying."""
        if victim == p.BOSS:
            return self.total_is(self._counted("health", victim), self.none_at_all())
        if self.moved:
            return self.did(self._counted("things", p.RESULT))
        if not self.has_hurt:
            raise Senseless("Write “When it dies this turn”.")
        return self.has_keyword(victim, "dying")

    def did(self, times: s.ScriptAmount) -> s.ScriptCheck:
        return self.total_is(times, self.any_at_all())

    def bell_rang(self) -> s.ScriptCheck:
        return self.did(self.recalled(p.each(p.PLAYERS), "rings"))

    def not_playing(self, verb: str, cards: s.Things) -> tuple[str, s.Things]:
        return verb, cards

    def did_not(self, who: s.Things, deed: Any) -> s.ScriptCheck:
        times = (
            self.recalled(who, deed) if isinstance(deed, str) else self.recalled_play(who, *deed)
        )
        return self.total_is(times, self.none_at_all())

    def did_so_many(self, who: s.Things, verb: str, limits: Limits, noun: Noun) -> s.ScriptCheck:
        if isinstance(who, s.ScriptPick) and limits[:2] != (s.ONE, None):
            raise Senseless("Count what one player did: you, or a target.")
        noun = noun._replace(among=replace(noun.among, other=noun.among.other or limits.other))
        return self.total_is(self.recalled_plays(noun, who, verb), _or_more(limits))

    def changed_by(self, who: s.Things, change: str, limits: Limits, what: str) -> s.ScriptCheck:
        return self.total_is(self.recalled_change(what, who, change), _or_more(limits))

    def so_many_did(self, limits: Limits, noun: Noun, when: str) -> s.ScriptCheck:
        noun = noun._replace(among=replace(noun.among, other=noun.among.other or limits.other))
        return self.total_is(self.recalled(p.each(noun.among), when), _or_more(limits))

    def own_turn(self) -> s.ScriptCheck:
        return self.turn_is(s.YOU)

    def opposite(self, checks: tuple[s.ScriptCheck, ...]) -> tuple[s.ScriptCheck, ...]:
        [check, *more] = checks
        limit = check.at_least or check.at_most
        if more or not limit or (check.at_least and check.at_most):
            raise Senseless("Write this with “if” instead.")
        least, most, _ = self.above(limit, -1 if check.at_least else 1)
        return (replace(check, at_least=least, at_most=most),)

    def has_keyword(self, who: s.Things, keyword: str) -> s.ScriptCheck:
        return self.fits(who, Noun(p.cards(keyword), False))

    def fits(self, who: s.Things, noun: Noun, limits: Limits | None = None) -> s.ScriptCheck:
        if not isinstance(who, s.ScriptNamed):
            raise Senseless("Ask this of one thing, or write “there is”.")
        if noun.among.whose and noun.among.zone == "graveyard":
            raise Senseless("Write this with “there is”.")
        only, who = replace(noun.among, zone="battlefield"), self.unmoved(who)
        return self.total_is(self._counted("things", who, only=only), limits or self.any_at_all())

    def unmoved(self, card: s.ScriptNamed) -> s.ScriptNamed:
        """A card that a step has moved is asked about as it was."""
        return self.card if card == p.RESULT and self.moved and self.card else card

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


def _deciding(who: s.Things, stat: Any, sign: int) -> s.Things:
    """The one of several that settles whether any, or each, has much (1) or little (-1)."""
    if not isinstance(who, s.ScriptPick) or who.how not in ("chosen", "each"):
        return who
    most = (sign > 0) == (who.how == "chosen")
    return s.ScriptPick(among=who.among, how="most" if most else "least", stat=stat)


def _or_more(limits: Limits) -> Limits:
    """Whoever has cast three spells has cast two."""
    return Limits(limits.at_least, None) if limits.at_least == limits.at_most else limits


def _in_tens(limits: Limits) -> Limits:
    least, most, _ = limits
    if (least and least.per) or (most and most.per):
        raise Senseless("Compare a threshold with a number.")
    return Limits(least and p.fixed(-(-least.number // 10)), most and p.fixed(most.number // 10))
