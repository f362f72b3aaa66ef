"""What the grammar's amounts mean."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.nouns import NounsBuilder
from decks.clamor.language.builders.things import Extent, Filter, Noun, Scale, X, got
from decks.language.refusals import Senseless


class AmountsBuilder(NounsBuilder):
    def fixed(self, number: int) -> s.ScriptAmount:
        return p.fixed(number)

    def one_thing(self) -> s.ScriptAmount:
        return s.ONE

    def x(self) -> s.ScriptAmount:
        return X

    def _counted(self, what: Any, of: s.Things | None = None, **fields: Any) -> s.ScriptAmount:
        return s.ScriptAmount(per=s.ScriptCount(what=what, of=of, **fields))

    def that_much(self) -> s.ScriptAmount:
        return self.measured or self._counted("event")

    def twice_as_much(self) -> s.ScriptAmount:
        return self.twice(self.that_much())

    def dealt(self) -> s.ScriptAmount:
        return self._counted("dealt")

    def negative(self, number: int) -> s.ScriptAmount:
        return p.fixed(-number)

    def cap(self, most: int) -> Extent:
        return Extent(0, most)

    def per(self, *parts: Any) -> Scale:
        unit = got(parts, s.ScriptAmount)
        unit = replace(unit, every=got(parts, int, 1) * unit.every)
        return self.equal_to(unit, got(parts, Extent))._replace(equal=False)

    def plus_per(self, number: int, unit: s.ScriptAmount) -> Scale:
        return Scale(self.times(number, unit), False, True)

    def equal_to(self, value: s.ScriptAmount, cap: Extent | None = None) -> Scale:
        return Scale(replace(value, cap=cap.most) if cap else value, True)

    def scaled(self, parts: tuple[Any, ...]) -> s.ScriptAmount:
        """The amount that a number, and any `for each` or `equal to`, come to."""
        amount = got(
            parts, s.ScriptAmount, p.fixed(got(parts, int)) if got(parts, int) is not None else None
        )
        scales = [part for part in parts if isinstance(part, Scale)]
        if not scales and amount is not None:
            return replace(amount)  # type: ignore[no-any-return]
        if len(scales) == 1 and scales[0].added and amount and not amount.per and amount.number > 0:
            return self.with_more(scales[0].amount, amount.number)
        if (
            len(scales) != 1
            or scales[0].added
            or (amount and (amount.per or (scales[0].equal and amount != s.ONE)))
        ):
            raise Senseless("Give one amount: a number, “for each” or “equal to”.")
        return replace(scales[0].amount, number=scales[0].amount.number * (amount or s.ONE).number)

    def count_of(self, noun: Noun) -> s.ScriptAmount:
        if p.trait("just_died") in noun.among.traits:
            raise Senseless("Deaths are counted, and not the cards that are left of them.")
        return self._counted("things", p.each(noun.among))

    def counters_on(self, counter: str, of: s.Things) -> s.ScriptAmount:
        return self._counted("counters", of, counter=counter)

    def this_way(self, noun: Noun) -> s.ScriptAmount:
        only = replace(noun.among, zone="battlefield")
        return self._counted("things", p.RESULT, only=only if only != Filter() else None)

    def theirs_this_way(self, noun: Noun, who: s.Things) -> s.ScriptAmount:
        return self.this_way(noun._replace(among=self.controlled(who)(noun.among)))

    def gear_on(self, card: s.Things) -> s.ScriptAmount:
        return self._counted("gear", card)

    def deaths(self, of: s.Things) -> s.ScriptAmount:
        return self._counted("deaths", of)

    def past_changed(self, change: str, what: str) -> str:
        return f"{change}_{what}"

    def gaining(self, what: str) -> str:
        return f"gains_{what}"

    def losing(self, what: str) -> str:
        return f"loses_{what}"

    def recalled(self, who: s.Things, when: str) -> s.ScriptAmount:
        when = "declares_attack" if when == "attacks" and self._is_player(who) else when
        return self._counted("times", every_one(who), happened=(when,))

    def recalled_play(self, who: s.Things, verb: str, cards: s.Things) -> s.ScriptAmount:
        if not isinstance(cards, s.ScriptPick) or cards.how != "chosen" or cards.count != 1:
            raise Senseless("Say what sort of card, as in “a Reaction”.")
        return self.recalled_plays(Noun(cards.among, False), who, verb)

    def recalled_plays(self, noun: Noun, who: s.Things, verb: str) -> s.ScriptAmount:
        when, only = played(verb, noun.among)
        return self._counted("times", every_one(who), happened=when, only=only)

    def recalled_cards(self, noun: Noun, when: str) -> s.ScriptAmount:
        return self.recalled(p.each(noun.among), when)

    def recalled_change(self, what: str, who: s.Things, change: str) -> s.ScriptAmount:
        return self._counted("sum", every_one(who), happened=(f"{change}_{what}",))

    def scars(self, of: s.Things = s.YOU) -> s.ScriptAmount:
        if isinstance(of, s.ScriptPick) and p.trait("ascendant") in of.among.traits:
            of = of.among.whose or of
        if not self._is_player(of):
            raise Senseless("Scars are a player's: write “each Scar you have”.")
        return self._counted("scars", of)

    def thresholds(self, of: s.Things) -> s.ScriptAmount:
        return self._counted("thresholds", of)

    def last_threshold(self, of: s.Things) -> s.ScriptAmount:
        return replace(self.thresholds(of), number=10)

    def stat_had(self, of: s.Things) -> s.ScriptAmount:
        return self.stat_of(of, self.at.stem)

    def table_clamor(self) -> s.ScriptAmount:
        return self._counted("clamor", p.each(p.PLAYERS))

    def bosses(self) -> s.ScriptAmount:
        return self._counted("things", p.each(p.BOSSES))

    def stat_of(self, *parts: Any) -> s.ScriptAmount:
        of, stat = got(parts, s.Things), got(parts, str)
        if isinstance(of, s.ScriptPick) and of.how == "chosen":
            raise Senseless(
                "Say whose: a target's, the strongest creature's or the loudest player's."
            )
        stat = "health" if stat == "life" and of == p.BOSS else stat
        if (stat in p.PLAYER_STATS) != self._is_player(of) and stat != "clamor":
            raise Senseless(f"That has no {stat}.")
        return self._counted(stat, self.card if of == p.RESULT and self.moved else of)

    def greatest(self, stat: Any, noun: Noun) -> s.ScriptAmount:
        return self.stat_of(s.ScriptPick(among=noun.among, how="most", stat=stat), stat)

    def half(self, total: s.ScriptAmount, rounding: int = -1) -> s.ScriptAmount:
        return self.divided_by(total, 2, rounding)

    def divided_by(self, total: s.ScriptAmount, every: int, rounding: int = -1) -> s.ScriptAmount:
        if total.number != 1:
            raise Senseless("This cannot be divided.")
        return replace(total, every=every, round_up=rounding > 0)

    def twice(self, total: s.ScriptAmount) -> s.ScriptAmount:
        return self.times(2, total)

    def times(self, times: int, value: s.ScriptAmount) -> s.ScriptAmount:
        return replace(value, number=times * value.number, plus=times * value.plus)

    def with_more(self, *parts: Any) -> s.ScriptAmount:
        value, more = got(parts, s.ScriptAmount), got(parts, int)
        return replace(value, plus=value.plus + more) if value.per else p.fixed(value.number + more)

    def with_less(self, value: s.ScriptAmount, less: int) -> s.ScriptAmount:
        return self.with_more(value, -less)


def every_one(things: s.Things) -> s.Things:
    """Where nobody chooses, “a creature” is any creature."""
    chosen = isinstance(things, s.ScriptPick) and things.how == "chosen"
    return replace(things, how="each", count=1, up_to=False) if chosen else things


def played(verb: str, among: Filter) -> tuple[tuple[Any, ...], Filter | None]:
    """The events of drawing, discarding, casting or playing such a card, and any test of it."""
    kinds, when = p.kinds_named(among), (verb,)
    if verb == "plays":
        sources = "source" in kinds or (among.zone == "deck" and p.could_be(among, "source"))
        when = ("plays_source",) if kinds == ("source",) else p.PLAYS[: 1 + sources]  # type: ignore[assignment]
    only = replace(among, zone="stack")
    if only in (p.cards(zone="stack"), p.cards("source", zone="stack")) and (
        not kinds or when == ("plays_source",)
    ):
        return when, None
    if verb == "draws" or not among.cards:
        raise Senseless("What is drawn is secret. Write “a card”.")
    return when, only
