"""What a whole line means: lines of a script, or fields of the card."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.clauses import Clause, Steps
from decks.clamor.language.builders.sentences import ONE_SHOTS, Body, checks_in, steps_in
from decks.clamor.language.builders.things import got, swapped
from decks.clamor.language.builders.triggers import TriggersBuilder
from decks.clamor.language.phrases import KEYWORDS
from decks.clamor.language.terms import Cost
from decks.language.refusals import Senseless

_STANDING = (s.ScriptChange, s.ScriptShield, s.ScriptPricing, s.ScriptBan)


class Field(NamedTuple):
    """A line that sets one of the card's own fields."""

    name: str
    value: Any


Lines = tuple[s.Line | Field, ...]


class LinesBuilder(TriggersBuilder):
    def line(self, *paragraphs: Lines) -> Lines:
        return tuple(line for paragraph in paragraphs for line in paragraph)

    def _resolving(self, line: s.Resolving, body: Body) -> Lines:
        if wrong := [name for name, _ in body.fields if name not in line.__struct_fields__]:
            raise Senseless(
                f"Only an ability with a cost can have this limit ({wrong[0].replace('_', ' ')})."
            )
        targets, self.targets = tuple(self.targets), []
        self.card = self.noun_card = self.player = None
        return (replace(line, steps=body.steps, targets=targets, **dict(body.fields)),)  # type: ignore[return-value]

    def paragraph_body(self, body: Body) -> Lines:
        standing: Lines = ()
        rest = []
        for step in body.steps:
            guarded = isinstance(step, s.ScriptIf) and not step.otherwise
            checks, steps = (
                (step.checks, step.then)
                if isinstance(step, s.ScriptIf) and guarded
                else ((), (step,))
            )
            if self.kind not in ONE_SHOTS or all(map(_is_about_casting, steps)):
                standing += self._static(checks, steps)
            else:
                rest.append(step)
        if body.fields and not rest:
            raise Senseless("Start with a cost and a colon, or with “When”.")
        return (
            *standing,
            *(
                self._resolving(s.ScriptSpell(steps=()), body._replace(steps=tuple(rest)))
                if rest
                else ()
            ),
        )

    def static(self, *parts: Any) -> Lines:
        if self.kind in ONE_SHOTS and not all(map(_is_about_casting, steps_in(parts))):
            raise Senseless("This card does not stay in play. Use “if”.")
        return self._static(checks_in(parts), steps_in(parts))

    def _static(self, checks: tuple[s.ScriptCheck, ...], steps: Steps) -> Lines:
        if not all(isinstance(step, _STANDING) and step.lasts == "forever" for step in steps):
            raise Senseless(
                "Say when this happens: start with “When”, “At”, or a cost and a colon."
            )
        first = steps[0]
        if (
            not checks
            and isinstance(first, s.ScriptChange)
            and steps == (s.ScriptChange(to=p.SELF, keywords=first.keywords),)
        ):
            return self.marks(*first.keywords)
        return (s.ScriptStatic(steps=steps, checks=checks),)

    def marks(self, *marks: str) -> Lines:
        return tuple(
            Field("mark" if mark in KEYWORDS or mark == "legendary" else "own", mark)
            for mark in marks
        )

    def attach(self, mana: Cost) -> Lines:
        if mana.coloured or mana.x:
            raise Senseless("Attaching costs Neutral mana only.")
        return (Field("attach", mana.neutral),)

    def behaviours(self, *keys: str) -> Lines:
        return (Field("behaviours", keys),)

    def extra_cost(self, *parts: Any) -> Lines:
        return (s.ScriptCasting(cost=parts[-1]),)

    def cast_only(self, *parts: Any) -> Lines:
        return (s.ScriptCasting(checks=checks_in(parts)),)

    def recast(self, *parts: Any) -> Lines:
        return (s.ScriptRecast(mana=got(parts, Cost)),)

    def enters_with(self, me: s.Things, amount: s.ScriptAmount, counter: str, *rest: Any) -> Lines:
        x = got(rest, s.ScriptAmount)
        steps = self.put_counters(amount, counter, *(part for part in rest if part is not x))
        return self.as_enters(me, self._with_x(steps, x))

    def enters_as(self, me: s.Things, model: s.Things) -> Lines:
        return self.as_enters(me, self.acts("become", model))

    def may_enter_as(self, me: s.Things, model: s.Things) -> Lines:
        return self.enters_as(
            me, replace(model, up_to=True) if isinstance(model, s.ScriptPick) else model
        )

    def as_enters(self, _: s.Things, steps: Steps) -> Lines:
        for act in p.within(steps, s.ScriptAct):
            if act.verb == "become" and isinstance(act.to, s.ScriptPick):
                steps = swapped(steps, act.to.among, replace(act.to.among, other=True))
        return (s.ScriptEntry(steps=steps),)

    def price_mana(self, mana: Cost) -> s.ScriptCost:
        return s.ScriptCost(mana=mana)

    def price_tap(self, *_: s.Things) -> s.ScriptCost:
        return s.ScriptCost(tap=True)

    def price_clamor(self, clamor: int) -> s.ScriptCost:
        return s.ScriptCost(clamor=clamor)

    def price_deed(self, steps: Steps) -> s.ScriptCost:
        match steps := self.done_by(*Clause(steps, s.YOU)):
            case [s.ScriptPay() as pay]:
                return s.ScriptCost(mana=pay.mana, life=pay.life)
            case [s.ScriptAct(verb="tap", to=p.SELF)]:
                return s.ScriptCost(tap=True)
            case [
                s.ScriptAct(verb="gain_clamor", to=s.YOU, amount=s.ScriptAmount(per=None) as amount)
            ]:
                return s.ScriptCost(clamor=amount.number)
        return s.ScriptCost(gives=steps)

    def cost(self, *prices: s.ScriptCost) -> s.ScriptCost:
        fields = [
            (f, v)
            for price in prices
            for f in price.__struct_fields__
            if (v := getattr(price, f)) != getattr(s.ScriptCost(), f)
        ]
        if len(single := [f for f, _ in fields if f != "gives"]) != len(set(single)):
            raise Senseless("Write each kind of cost once, as in “2 Neutral + 1 Fire, tap”.")
        if self.card == p.RESULT:
            self._card(s.ScriptNamed(word="paid"))
        self.moved = False
        gives = tuple(step for price in prices for step in price.gives)
        return replace(s.ScriptCost(**dict(fields)), gives=gives)

    def ability(self, cost: s.ScriptCost, body: Body) -> Lines:
        if self.kind != "treasure":
            return self._resolving(s.ScriptAbility(cost=cost, steps=()), body)
        if replace(cost, tap=False) != s.ScriptCost(
            gives=(s.ScriptAct(verb="sacrifice", to=p.SELF),)
        ):
            raise Senseless("A treasure's only cost is its own sacrifice.")
        return self._resolving(s.ScriptSpell(steps=()), body)

    def trigger(self, trigger: s.ScriptTrigger, body: Body) -> Lines:
        return self._resolving(trigger, body)


def _is_about_casting(step: s.Step) -> bool:
    own_price = isinstance(step, s.ScriptPricing) and step.spells is None
    return own_price or step == s.ScriptChange(to=p.SELF, keywords=("uncounterable",))
