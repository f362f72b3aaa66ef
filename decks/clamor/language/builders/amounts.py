"""What the grammar's amounts mean."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.nouns import NounsBuilder
from decks.clamor.language.builders.things import Filter, Noun, Scale, X, got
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
        return self._counted("event")

    def per(self, *parts: Any) -> Scale:
        return Scale(replace(parts[-1], every=got(parts, int, 1) * parts[-1].every), False)

    def equal_to(self, value: s.ScriptAmount) -> Scale:
        return Scale(value, True)

    def scaled(self, parts: tuple[Any, ...]) -> s.ScriptAmount:
        """The amount that a number, and any `for each` or `equal to`, come to."""
        amount = got(parts, s.ScriptAmount, p.fixed(got(parts, int)) if got(parts, int) else None)
        scales = [part for part in parts if isinstance(part, Scale)]
        if not scales and amount is not None:
            return replace(amount)  # type: ignore[no-any-return]
        if len(scales) != 1 or (amount and (amount.per or (scales[0].equal and amount != s.ONE))):
            raise Senseless("Give one amount: a number, “for each” or “equal to”.")
        return replace(scales[0].amount, number=scales[0].amount.number * (amount or s.ONE).number)

    def count_of(self, noun: Noun) -> s.ScriptAmount:
        return self._counted("things", p.each(noun.among))

    def counters_on(self, counter: str, of: s.Things) -> s.ScriptAmount:
        return self._counted("counters", of, counter=counter)

    def this_way(self, noun: Noun) -> s.ScriptAmount:
        only = replace(noun.among, zone="battlefield")
        return self._counted("things", p.RESULT, only=only if only != Filter() else None)

    def scars(self, of: s.Things = s.YOU) -> s.ScriptAmount:
        return self._counted("scars", of)

    def thresholds(self, of: s.Things) -> s.ScriptAmount:
        return self._counted("thresholds", of)

    def last_threshold(self, of: s.Things) -> s.ScriptAmount:
        return replace(self.thresholds(of), number=10)

    def stat_had(self, of: s.Things) -> s.ScriptAmount:
        return self._counted(self.at.stem, of)

    def table_clamor(self) -> s.ScriptAmount:
        return self._counted("clamor", p.each(p.PLAYERS))

    def bosses(self) -> s.ScriptAmount:
        return self._counted("things", p.each(p.BOSSES))

    def stat_of(self, *parts: Any) -> s.ScriptAmount:
        of, stat = got(parts, s.Things), got(parts, str)
        if isinstance(of, s.ScriptPick) and of.how == "chosen":
            if of.among.cards:
                raise Senseless("Say whose: a target's, or the strongest creature's.")
            raise Senseless("Say whose: a target player's, or the loudest opponent's.")
        if (stat == "life") != self._is_player(of) and stat != "clamor":
            raise Senseless(f"That has no {stat}.")
        return self._counted(stat, self.card if of == p.RESULT and self.moved else of)

    def greatest(self, stat: Any, noun: Noun) -> s.ScriptAmount:
        return self._counted(stat, s.ScriptPick(among=noun.among, how="most", stat=stat))

    def half(self, total: s.ScriptAmount) -> s.ScriptAmount:
        return self.divided_by(total, 2)

    def divided_by(self, total: s.ScriptAmount, every: int) -> s.ScriptAmount:
        if total.number != 1:
            raise Senseless("This cannot be divided.")
        return replace(total, every=every)

    def twice(self, total: s.ScriptAmount) -> s.ScriptAmount:
        return self.times(2, total)

    def times(self, times: int, value: s.ScriptAmount) -> s.ScriptAmount:
        return replace(value, number=times * value.number)
