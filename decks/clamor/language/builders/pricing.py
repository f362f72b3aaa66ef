"""Changes to what cards cost, in mana or in Clamor, and to the cost of attaching."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.amounts import played
from decks.clamor.language.builders.changes import ONE_SHOTS, ChangesBuilder
from decks.clamor.language.builders.clauses import Steps
from decks.clamor.language.builders.things import Filter, Noun, got
from decks.clamor.language.terms import Cost
from decks.language.refusals import Senseless

_GEAR = p.cards("equipment", zone="stack", whose=s.YOU)


class Priced(NamedTuple):
    """Which cards, or `None` for the card itself, and whether only the `next` or the `first`."""

    among: Filter | None = None
    which: str = "all"


class Repricing(NamedTuple):
    of: Any
    change: int
    returning: bool = False


class PricingBuilder(ChangesBuilder):
    def priced(self, things: s.Things) -> Priced:
        if things == p.SELF:
            return Priced()
        if not (isinstance(things, s.ScriptPick) and things.how == "each" and things.among.cards):
            raise Senseless("Say which spells, as in “Your creature spells”.")
        if things.among.zone in ("graveyard", "seen", "recovery"):
            raise Senseless("A cost changes wherever the card is cast from.")
        return Priced(things.among)

    def priced_next(self, noun: Noun) -> Priced:
        return Priced(noun.among, "next")

    def your_next(self, noun: Noun) -> Priced:
        return Priced(replace(noun.among, whose=s.YOU), "next")

    def priced_first(self, noun: Noun) -> Priced:
        if noun.among.whose != s.YOU:
            raise Senseless("Only the first that you play can be told apart.")
        return Priced(noun.among, "first")

    def your_first(self, noun: Noun) -> Priced:
        return Priced(replace(noun.among, whose=s.YOU), "first")

    def mana_change(self, mana: Cost, sign: int) -> Repricing:
        if mana.coloured or mana.x or not mana.neutral:
            raise Senseless("A cost changes by Neutral pips.")
        return Repricing("mana", sign * mana.neutral)

    def for_you(self, mana: Cost, sign: int) -> tuple[Repricing, s.Things]:
        return self.mana_change(mana, sign), s.YOU

    def return_change(self, mana: Cost, sign: int) -> Repricing:
        return self.mana_change(mana, sign)._replace(returning=True)

    def clamor_change(self, number: int, sign: int) -> Repricing:
        return Repricing("clamor", sign * number)

    def no_clamor(self) -> Repricing:
        return Repricing("clamor", p.NO_CLAMOR)

    def reduce_cost(self, of: str, things: s.Things, by: int) -> Steps:
        return self.cost_changed(of, things, -1, by)

    def raise_cost(self, of: str, things: s.Things, by: int) -> Steps:
        return self.cost_changed(of, things, 1, by)

    def cost_changed(self, of: str, things: s.Things, sign: int, by: int) -> Steps:
        return self.pricing(self.priced(things), Repricing(of, sign * by))

    def attach_changed(self, sign: int, by: int, *lasts: str) -> Steps:
        return self.attach_pricing(True, by, sign, *lasts)

    def reduce_attach(self, by: int, *lasts: str) -> Steps:
        return self.attach_changed(-1, by, *lasts)

    def own_pricing(self, *parts: Any) -> Steps:
        return self.pricing(Priced(), *parts)

    def pricing(self, priced: Priced, *parts: Any) -> Steps:
        yours = [part[0] for part in parts if type(part) is tuple]
        among, which = priced
        if which == "first" and self.kind in ONE_SHOTS:
            raise Senseless("Write “the next”.")
        if among and yours:
            among = replace(among, whose=among.whose or s.YOU)
        steps: Steps = ()
        for change in yours + [part for part in parts if isinstance(part, Repricing)]:
            when, only = played("plays", replace(among or Filter(), whose=None))
            step: s.Step = s.ScriptPricing(
                spells=among and replace(among, zone="stack"),
                of=change.of,
                sources=change.of == "clamor" and "plays_source" in when,
                once=which == "next",
                amount=self.scaled((p.fixed(change.change), *parts)),
                lasts="turn" if which == "next" else got(parts, str, "forever"),
            )
            if which == "first":
                when = when if change.of == "clamor" else ("casts",)
                times = self._counted("times", s.YOU, happened=when, only=only)
                step = s.ScriptIf(checks=(self.total_is(times, self.none_at_all()),), then=(step,))
            if change.returning:
                if among != p.cards("ascendant", whose=s.YOU):
                    raise Senseless("Only your Ascendant returns from Recovery.")
                step = s.ScriptIf(checks=(self.ascendant_died(),), then=(step,))
            steps += (step,)
        return steps

    def attaching(self) -> bool:
        return True

    def equipment_costs(self) -> bool:
        return False

    def attach_pricing(self, plain: bool, number: int, sign: int, *rest: Any) -> Steps:
        if not (plain or "attach" in rest):
            raise Senseless("Say what costs less.")
        lasts: Any = next((part for part in rest if part != "attach"), "forever")
        amount = p.fixed(sign * number)
        return (s.ScriptPricing(spells=_GEAR, of="attach", amount=amount, lasts=lasts),)
