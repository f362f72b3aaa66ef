"""What the grammar's sentences and lines mean, as lines of a script."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.effect_builder import ACTOR, Clause, Steps, StepsBuilder, lasting
from decks.clamor.language.part_builder import Extent, X, got, swapped
from decks.clamor.language.phrases import KEYWORDS
from decks.clamor.language.terms import Cost
from decks.language.refusals import Senseless

_STANDING = (s.ScriptChange, s.ScriptShield, s.ScriptPricing, s.ScriptBan)
_ONE_SHOTS = ("action", "reaction", "behaviour", "treasure")


class Body(NamedTuple):
    steps: Steps = ()
    fields: tuple[tuple[str, Any], ...] = ()
    """Of the line, such as `once_per_turn`."""


class Field(NamedTuple):
    """A line that sets one of the card's own fields."""

    name: str
    value: Any


class Event(NamedTuple):
    when: str
    other: s.Things | None


Sentence = Callable[[Body], Body]
Lines = tuple[s.Line | Field, ...]


def _adding(*steps: s.Step) -> Sentence:
    return lambda body: body._replace(steps=_tidied(body.steps + steps))


def _tidied(steps: Steps) -> Steps:
    """A tap and a missed untap of the same cards are one step."""
    if len(steps) < 2 or not isinstance(hold := steps[-1], s.ScriptAct) or hold.verb != "hold":
        return steps
    last = steps[-2]
    if isinstance(last, s.ScriptAct) and last.verb == "tap" and hold.to in (last.to, p.RESULT):
        return (*steps[:-2], replace(last, verb="freeze"))
    if isinstance(last, s.ScriptIf) and len(then := _tidied((*last.then, hold))) == len(last.then):
        return (*steps[:-2], replace(last, then=then))
    return steps


def _amending(amend: Callable[[Steps], Steps]) -> Sentence:
    """A sentence that changes the steps before it, inside any condition that they end with."""

    def inside(steps: Steps) -> Steps:
        if not steps:
            raise Senseless("This needs a sentence before it.")
        try:
            return amend(steps)
        except Senseless:
            field = {s.ScriptIf: "then", s.ScriptBy: "steps", s.ScriptMay: "steps"}.get(
                type(steps[-1])
            )
            if field is None:
                raise
            return (*steps[:-1], replace(steps[-1], **{field: inside(getattr(steps[-1], field))}))

    return lambda body: body._replace(steps=inside(body.steps))


def _setting(name: str, value: object) -> Sentence:
    return lambda body: body._replace(fields=(*body.fields, (name, value)))


def _checks_in(parts: tuple[Any, ...]) -> tuple[s.ScriptCheck, ...]:
    return next(tuple(p.within(part, s.ScriptCheck)) for part in parts if _are_checks(part))


def _are_checks(part: Any) -> bool:
    return isinstance(part[0] if type(part) is tuple else part, s.ScriptCheck)


def _steps_in(parts: tuple[Any, ...]) -> Steps:
    return next(part for part in parts if type(part) is tuple and not _are_checks(part))


class LinesBuilder(StepsBuilder):
    def meaning(self, rule: str, parts: list[Any]) -> Any:
        if rule.startswith("on_"):
            return Event(rule.removeprefix("on_"), parts[0] if parts else None)
        return super().meaning(rule, parts)

    # Sentences

    def where(self, value: s.ScriptAmount) -> s.ScriptAmount:
        return value

    def plain(self, steps: Steps, x: s.ScriptAmount | None = None) -> Sentence:
        return _adding(*self._with_x(steps, x))

    def _with_x(self, steps: Steps, x: s.ScriptAmount | None) -> Steps:
        for sign in (1, -1) if x else ():
            steps = swapped(steps, self.signed_x(sign), self.times(sign, x or X))
        return steps

    def conditional(self, *parts: Any) -> Sentence:
        steps = self._with_x(_steps_in(parts), got(parts, s.ScriptAmount))
        return _adding(s.ScriptIf(checks=_checks_in(parts), then=steps))

    def unless_holds(self, steps: Steps, checks: tuple[s.ScriptCheck, ...]) -> Sentence:
        [check, *more] = checks
        limit = check.at_least or check.at_most or X
        if more or limit.per or (check.at_least and check.at_most):
            raise Senseless("Write this with “if” instead.")
        least, most, _ = self.above(limit, -1 if check.at_least else 1)
        return self.conditional((replace(check, at_least=least, at_most=most),), steps)

    def instead(self, *parts: Any) -> Sentence:
        checks, better = _checks_in(parts), _steps_in(parts)
        return lambda body: self._replacing(body, checks, lambda _: better)

    def more_instead(self, checks: tuple[s.ScriptCheck, ...], *parts: Any) -> Sentence:
        def better(usual: s.Step) -> Steps:
            if not isinstance(usual, s.ScriptDamage) or usual.divided:
                raise Senseless("No damage comes before this.")
            return (replace(usual, amount=parts[-1]),)

        return lambda body: self._replacing(body, checks, better)

    def _replacing(self, body: Body, checks: Any, better: Callable[[s.Step], Steps]) -> Body:
        if not body.steps:
            raise Senseless("“Instead” needs a sentence before it.")
        *before, usual = body.steps
        # The step that is replaced has not happened, so "it" is still what that step meant.
        to = getattr(usual, "to", p.RESULT)
        checks, then = (
            swapped(part, p.RESULT, to) if isinstance(to, s.ScriptNamed) else part
            for part in (checks, better(usual))
        )
        then = tuple(replace(t, to=to) if getattr(t, "to", None) == p.RESULT else t for t in then)
        return body._replace(
            steps=(*before, s.ScriptIf(checks=checks, then=then, otherwise=(usual,)))
        )

    def otherwise(self, steps: Steps) -> Sentence:
        return _amending(
            lambda before: self._branch(before, "otherwise", steps, s.ScriptIf | s.ScriptMay)
        )

    def if_done(self, steps: Steps, branch: str = "then") -> Sentence:
        def amend(before: Steps) -> Steps:
            last = before[-1]
            if isinstance(last, s.ScriptBy):
                return (*before[:-1], replace(last, steps=self.theirs(amend(last.steps), last.to)))
            if getattr(last, "verb", "") in ("sacrifice", "discard") or isinstance(
                last, s.ScriptPay
            ):
                before = (*before[:-1], s.ScriptMay(steps=(last,), forced=True))
            return self._branch(before, branch, steps, s.ScriptMay)

        return _amending(amend)

    def if_not_done(self, steps: Steps) -> Sentence:
        return self.if_done(steps, "otherwise")

    def _branch(self, before: Steps, branch: str, steps: Steps, kinds: Any) -> Steps:
        if not isinstance(before[-1], kinds) or getattr(before[-1], branch):
            raise Senseless("This needs “if” or “you may” in the sentence before it.")
        return (*before[:-1], replace(before[-1], **{branch: steps}))

    def _offered(self, who: s.Things, may: s.ScriptMay) -> Steps:
        if not self._is_player(who):
            raise Senseless("Only a player can choose.")
        if who == s.YOU:
            return swapped((may,), ACTOR, s.YOU)  # type: ignore[no-any-return]
        return (s.ScriptBy(to=who, steps=self.theirs((may,), who)),)

    def build(self, phrase: Any) -> Any:
        if phrase.rule not in ("offer", "compelled"):
            return super().build(phrase)
        # What is offered has the chooser for its subject, where a sentence has you.
        who, clauses = (
            self.build(phrase.parts[0]),
            [self.build(part) for part in phrase.parts[1].parts],
        )
        steps: Steps = ()
        for group in self.grouped(tuple(clauses)):
            own = group.subject in (None, s.YOU) and who != s.YOU
            steps += self.theirs(group.steps, who) if own else self.done_by(*group)
        return self._offered(who, s.ScriptMay(steps=steps, forced=phrase.rule == "compelled"))

    def unless(self, threat: Steps, who: s.Things, price: Steps) -> Sentence:
        if isinstance(who, s.ScriptNamed) and who.word == "result":
            raise Senseless("Name a target, or a player, before “unless”.")
        first = threat[0]
        if who == p.AFFECTED and len(threat) == 1:
            who = getattr(first, "to", who)
            threat = first.steps if isinstance(first, s.ScriptBy) else (replace(first, to=p.THEY),)
        before = self.card or p.RESULT
        return _adding(
            *self._offered(
                who, s.ScriptMay(steps=swapped(price, p.RESULT, before), otherwise=threat)
            )
        )

    def for_a_time(self, lasts: s.Lasts, steps: Steps) -> Sentence:
        return _adding(*lasting(steps, lasts))

    def put_off(self, *parts: Any) -> Sentence:
        later = s.ScriptLater(steps=_steps_in(parts), when=got(parts, str))

        def add(body: Body) -> Body:
            if not body.steps and self.kind not in _ONE_SHOTS:
                raise Senseless("Write “At the end of your turn” or “At the end of each turn”.")
            return _adding(later)(body)

        return add

    def may_play(self) -> Sentence:
        def amend(steps: Steps) -> Steps:
            last = steps[-1]
            if not isinstance(last, s.ScriptAct) or last.verb != "exile":
                raise Senseless("Nothing is exiled before this.")
            if steps[1:] and getattr(steps[-2], "verb", "") == "reveal_top" and last.to == p.RESULT:
                return (*steps[:-2], replace(steps[-2], verb="plunder"))
            return (*steps[:-1], replace(last, verb="borrow"))

        return _amending(amend)

    def new_targets(self) -> Sentence:
        def amend(steps: Steps) -> Steps:
            if getattr(steps[-1], "verb", "") != "copy":
                raise Senseless("Nothing is copied before this.")
            return (*steps[:-1], replace(steps[-1], verb="copy_anew"))

        return _amending(amend)

    def once_a_turn(self) -> Sentence:
        return _setting("once_per_turn", True)

    def main_only(self) -> Sentence:
        return _setting("main_only", True)

    def use_only(self, checks: Any) -> Sentence:
        return _setting("checks", _checks_in((checks,)))

    def sentences(self, *sentences: Sentence) -> Body:
        body = Body()
        for sentence in sentences:
            body = sentence(body)
        if not body.steps:
            raise Senseless("Say what happens.")
        return body

    def how_many(self, fewest: int, most: int | None = None) -> Extent:
        return Extent(fewest, most or fewest)

    def one_or_both(self, fewest: int) -> Extent:
        return Extent(fewest, 2)

    def one_or_more(self, fewest: int) -> Extent:
        return Extent(fewest, 10)

    def mode(self, body: Body) -> Body:
        self.card = self.noun_card = None if self.noun_card != p.THAT else p.THAT
        self.moved = False
        return body

    def modes(self, extent: Extent, *modes: Body) -> Body:
        fields = (("fewest_modes", extent.fewest), ("most_modes", min(extent.most, len(modes))))
        steps = tuple(s.ScriptMode(steps=mode.steps) for mode in modes)
        return Body(steps, fields + tuple(field for mode in modes for field in mode.fields))

    # Lines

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
            if self.kind not in _ONE_SHOTS or all(map(_is_about_casting, steps)):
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
        if self.kind in _ONE_SHOTS and not all(map(_is_about_casting, _steps_in(parts))):
            raise Senseless("This card does not stay in play. Use “if”.")
        return self._static(_checks_in(parts), _steps_in(parts))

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
        return (s.ScriptCasting(checks=_checks_in(parts)),)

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

    # Triggers

    def trigger(self, trigger: s.ScriptTrigger, body: Body) -> Lines:
        return self._resolving(trigger, body)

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


def _is_about_casting(step: s.Step) -> bool:
    own_price = isinstance(step, s.ScriptPricing) and step.spells is None
    return own_price or step == s.ScriptChange(to=p.SELF, keywords=("uncounterable",))
