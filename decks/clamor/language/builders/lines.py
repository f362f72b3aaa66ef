"""What a whole line means: lines of a script, or fields of the card."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders import granting
from decks.clamor.language.builders.amounts import every_one
from decks.clamor.language.builders.changes import ONE_SHOTS, Granted
from decks.clamor.language.builders.clauses import Steps
from decks.clamor.language.builders.sentences import (
    Body,
    Sentence,
    SentencesBuilder,
    checks_in,
    steps_in,
)
from decks.clamor.language.builders.things import Scale, got, swapped
from decks.clamor.language.builders.triggers import Event
from decks.clamor.language.phrases import KEYWORDS
from decks.clamor.language.terms import Cost
from decks.language.grammar import Phrase
from decks.language.refusals import Senseless

_STANDING = (s.ScriptChange, s.ScriptShield, s.ScriptPricing, s.ScriptBan)


class Field(NamedTuple):
    """A line that sets one of the card's own fields."""

    name: str
    value: Any


Lines = tuple[s.Line | Field, ...]


class LinesBuilder(SentencesBuilder):
    def line(self, *paragraphs: Lines) -> Lines:
        lines = tuple(line for paragraph in paragraphs for line in paragraph)
        if any(p.slots_in(line) for line in lines if not isinstance(line, s.Resolving | Field)):
            raise Senseless("There is no target here. A standing effect has none.")
        return lines

    def _resolving(self, line: s.Resolving, body: Body) -> Lines:
        if wrong := [name for name, _ in body.fields if name not in line.__struct_fields__]:
            raise Senseless(
                f"Only an ability with a cost can have this limit ({wrong[0].replace('_', ' ')})."
            )
        fields, steps = dict(body.fields), granting.for_a_time(body.steps, self.targets)
        if "checks" in fields:
            fields["checks"] = getattr(line, "checks", ()) + fields["checks"]
        if self.buried and isinstance(line, s.ScriptAbility):
            fields["from_graveyard"] = True
        elif self.buried and self.event != ("dies",):
            raise Senseless("Only an ability with a cost is used from the graveyard.")
        if self.event == ("dies",) and getattr(line, "subject", None) == p.BEARER:
            steps = swapped(steps, p.BEARER, p.THAT)
        made = replace(
            line, steps=_without_idle_choices(steps), targets=tuple(self.targets), **fields
        )
        self.targets, self.event, self.buried = [], (), False
        self.card = self.noun_card = self.player = self.measured = self.champion = None
        self.earlier, self.torn, self.has_hurt, self.last_subject = (
            (None, False),
            False,
            False,
            None,
        )
        return (made,)  # type: ignore[return-value]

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

    def static_doing(self, *parts: Any) -> Lines:
        state, steps = got(parts, str), steps_in(parts)
        first = steps[0]
        sides = [getattr(first, "to", None), getattr(first, "by", None)]
        who = next((side for side in sides if side in (p.SELF, p.BEARER)), sides[0] or sides[1])
        if isinstance(who, s.ScriptPick):
            traits = (p.trait(state), *who.among.traits)
            return self._static(
                (), swapped(steps, who, replace(who, among=replace(who.among, traits=traits)))
            )
        return self.static((self.stands_so(who or p.SELF, state),), steps)

    def unspoken(self, *parts: Any) -> Lines:
        if self.kind == "behaviour" and not parts[1:]:
            return self.paragraph_body(Body(parts[0]))
        if got(parts, str):
            return self.static_doing(*parts)
        return self._static(checks_in(parts) if parts[1:] else (), steps_in(parts))

    def unspoken_unless(self, steps: Steps, checks: Any) -> Lines:
        return self._static(self.opposite(checks), steps)

    def fleeting(self, *_: s.Things) -> Lines:
        sacrifice = s.ScriptAct(verb="sacrifice", to=p.SELF)
        return self.trigger(self.at_end(p.each(p.PLAYERS)), Body((sacrifice,)))

    def said_deathtouch(self, _: s.Things) -> Lines:
        return self.marks("deathtouch")

    def said_lifelink(self, _: s.Things) -> Lines:
        return self.marks("lifelink")

    def draws_more(self, amount: s.ScriptAmount) -> Lines:
        return self.trigger(self.at_start(s.YOU), Body((s.ScriptAct(verb="draw", amount=amount),)))

    def others_enter_with(self, things: s.Things, amount: s.ScriptAmount, counter: str) -> Lines:
        if not isinstance(things, s.ScriptPick) or things.how != "each" or not things.among.cards:
            raise Senseless("Say which creatures.")
        others = replace(things, among=replace(things.among, other=True))
        step = s.ScriptCounters(to=p.THAT, counter=counter, amount=amount)
        return (s.ScriptTrigger(when=("enters",), subject=others, steps=(step,)),)

    def if_it_dies(self, me: s.Things, body: Body) -> Lines:
        return self.trigger(self.happening(me, Event("dies", None)), body)

    def kind_of_source(self) -> str:
        if self.kind != "source":
            raise Senseless("Only a Source is basic or dual.")
        return ""

    def provides(self, steps: Steps) -> Lines:
        if self.kind != "source":
            raise Senseless("Write “Tap: Add” before the mana.")
        return self.taps_for(steps)

    def worded_ability(self, cost: s.ScriptCost, body: Body) -> Lines:
        if self.kind in ONE_SHOTS[:3] or self.at.stem not in ("you", "pay", "tap", "sacrifice"):
            raise Senseless("Write a colon between a cost and its effect.")
        return self.ability(cost, body)

    def labelled(self, *parts: Any) -> Lines:
        return parts[-1]  # type: ignore[no-any-return]

    def flashes(self, _: s.Things) -> str:
        return "flash"

    def boss_entry(self, boss: s.Things, number: int, sign: int) -> Lines:
        if boss != p.each(p.BOSSES) and (boss, self.kind) != (p.SELF, "boss"):
            raise Senseless("Only a boss has health.")
        change = s.ScriptChange(
            to=boss if boss == p.SELF else p.BOSS, toughness=p.fixed(sign * number)
        )
        return (s.ScriptTrigger(when=("enters",), subject=boss, steps=(change,)),)

    def doing(self, state: str) -> str:
        return state

    def it_attacks(self) -> str:
        return "attacking"

    def it_blocks(self) -> str:
        return "blocking"

    def static_instead(self, usual: Steps, checks: Any, better: Steps) -> Lines:
        return self.static(self.opposite(checks), usual) + self.static(checks, better)

    def only_if(self, things: s.Things, keyword: str, checks: Any) -> Lines:
        return self.static(self.opposite(checks), self.give(things, (keyword,)))

    def _static(self, checks: tuple[s.ScriptCheck, ...], steps: Steps) -> Lines:
        if isinstance(first := steps[0], s.ScriptIf) and not (first.otherwise or steps[1:]):
            return self._static(checks + first.checks, first.then)
        grants: list[Any] = [step for step in steps if isinstance(step, Granted)]
        lines = tuple(line for grant in grants for line in granting.standing(grant, checks))
        steps = tuple(_standing(step) for step in steps if step not in grants)
        if not all(isinstance(step, _STANDING) and step.lasts == "forever" for step in steps):
            raise Senseless(
                "Say when this happens: start with “When”, “At”, or a cost and a colon."
            )
        return tuple(line for step in steps for line in self._one_static(checks, step)) + lines

    def _one_static(self, checks: tuple[s.ScriptCheck, ...], step: s.Step) -> Lines:
        words = getattr(step, "keywords", ())
        if p.DEFENDING in p.within((checks, step), s.ScriptNamed):
            checks = self._while_attacking(checks, step)
        if checks and "enters_tapped" in words:
            raise Senseless("Write “This enters tapped unless”.")
        if not checks and step == s.ScriptChange(to=p.SELF, keywords=words):
            return self.marks(*words)
        return (s.ScriptStatic(steps=(step,), checks=checks),)

    def _while_attacking(self, checks: tuple[s.ScriptCheck, ...], step: s.Step) -> Any:
        """Until there is a defending player, nothing that is said of one holds."""
        if (
            "cannot_attack" in getattr(step, "keywords", ())
            or getattr(step, "what", "") == "attack"
        ):
            raise Senseless("Nobody is defending until it attacks. Write “an opponent”.")
        if (who := getattr(step, "to", None)) not in (p.SELF, p.BEARER):
            raise Senseless("Only this creature, or a bearer, has a defending player.")
        return tuple(dict.fromkeys((self.stands_so(who, "attacking_player"), *checks)))

    def taps_for(self, *parts: Any) -> Lines:
        return self.ability(s.ScriptCost(tap=True), Body(parts[-1]))

    def build(self, phrase: Phrase) -> Any:
        if phrase.rule != "bounty":
            return super().build(phrase)
        if self.kind != "boss":
            raise Senseless("Only a boss has a killer.")
        trigger = self.happening(p.SELF, Event("dies", None))
        groups = self.grouped(tuple(self.build(part) for part in phrase.parts[-1].parts))
        steps = [t for g in groups for t in self.done_by(g.steps, g.subject or p.THAT_PLAYER)]
        return self.trigger(trigger, Body(tuple(steps)))

    def marks(self, *marks: str) -> Lines:
        return tuple(
            Field("mark" if mark in KEYWORDS or mark == "legendary" else "own", mark)
            for mark in filter(None, marks)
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

    def enters_with(self, *parts: Any) -> Lines:
        amount, *x = [part for part in parts if isinstance(part, s.ScriptAmount)]
        scale = [part for part in parts if isinstance(part, Scale)]
        steps = self.put_counters(amount, got(parts, str), *scale)
        steps = self._with_x(steps, x[0] if x else None)
        if any(type(part) is tuple for part in parts):
            steps = (s.ScriptIf(checks=checks_in(parts), then=steps),)
        return self.as_enters(p.SELF, steps)

    def tapped_if(self, *parts: Any) -> Lines:
        tap = s.ScriptAct(verb="tap", to=p.SELF)
        return self.as_enters(p.SELF, (s.ScriptIf(checks=_of_others(parts[-1]), then=(tap,)),))

    def tapped_unless(self, *parts: Any) -> Lines:
        return self.tapped_if(self.opposite(parts[-1]))

    def as_it_enters(self, me: s.Things, sentence: Sentence) -> Lines:
        return self.as_enters(me, sentence(Body()).steps)

    def enters_as(self, *parts: s.Things) -> Lines:
        return self.as_enters(p.SELF, self.acts("become", parts[-1]))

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

    def price_itself(self) -> s.ScriptCost:
        return s.ScriptCost(gives=(s.ScriptAct(verb="sacrifice", to=p.SELF),))

    def price_clamor(self, clamor: int) -> s.ScriptCost:
        return s.ScriptCost(clamor=clamor)

    def price_deed(self, steps: Steps) -> s.ScriptCost:
        if self.loose_it:
            steps, self.card, self.loose_it = swapped(steps, p.BEARER, p.SELF), p.SELF, False
        match steps := self.done_by(steps, s.YOU):
            case [s.ScriptAct(verb="lose_life", to=s.YOU, amount=s.ScriptAmount(per=None) as life)]:
                return s.ScriptCost(life=life.number)
            case [s.ScriptAct(verb="tap", to=s.ScriptPick() as pick) as tap]:
                traits = tuple(dict.fromkeys((p.trait("untapped"), *pick.among.traits)))
                among = replace(pick.among, traits=traits, whose=pick.among.whose or s.YOU)
                steps = (replace(tap, to=replace(pick, among=among)),)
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
        self.moved, self.measured = False, None
        gives = tuple(step for price in prices for step in price.gives)
        return replace(s.ScriptCost(**dict(fields)), gives=gives)

    def limited_ability(self, cost: s.ScriptCost, body: Body) -> Lines:
        return self.ability(cost, self.once_a_turn()(body))

    def free_ability(self, body: Body) -> Lines:
        return self.limited_ability(s.ScriptCost(), body)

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


def _standing(step: s.Step) -> s.Step:
    """What holds while the card is in play needs no duration, and is of every such thing."""
    if getattr(step, "lasts", "") == "source":
        step = replace(step, lasts="forever")
    tapped = s.ScriptChange(to=s.YOU, keywords=("enters_tapped",))
    if isinstance(step, s.ScriptChange) and step.to != p.SELF and replace(step, to=s.YOU) == tapped:
        return s.ScriptBan(to=every_one(step.to), what="enter_untapped")
    return step


def _of_others(checks: tuple[s.ScriptCheck, ...]) -> Any:
    """A card that is entering does not count itself."""
    for among in p.within(checks, s.ScriptFilter):
        if among.cards and among.zone == "battlefield":
            checks = swapped(checks, among, replace(among, other=True))
    return checks


def _without_idle_choices(steps: Steps) -> Steps:
    """“Choose target creature” only names what a later step acts on."""
    kept = tuple(
        replace(step, steps=_without_idle_choices(step.steps))
        if isinstance(step, s.ScriptMode)
        else step
        for step in steps
        if not (
            getattr(step, "verb", "") == "choose"
            and p.slots_in(step)
            and isinstance(getattr(step, "to", None), s.ScriptNamed)
        )
    )
    return kept if p.slots_in(kept) == p.slots_in(steps) else steps
