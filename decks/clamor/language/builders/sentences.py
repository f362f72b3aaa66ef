"""How sentences add to, and amend, the steps before them."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.amounts import every_one
from decks.clamor.language.builders.changes import ONE_SHOTS
from decks.clamor.language.builders.clauses import ACTOR, Steps, dealt_by_the_card, lasting
from decks.clamor.language.builders.things import (
    Extent,
    Scale,
    X,
    got,
    swapped,
)
from decks.clamor.language.builders.triggers import TriggersBuilder
from decks.language.grammar import Phrase
from decks.language.refusals import Senseless


class Body(NamedTuple):
    steps: Steps = ()
    fields: tuple[tuple[str, Any], ...] = ()
    """Of the line, such as `once_per_turn`."""
    last: int = 0
    """How many steps the last sentence added."""


class More(NamedTuple):
    """Another amount for the step before."""

    verb: str
    amount: s.ScriptAmount


_REPEATED = {
    "deal": ("damage",),
    "create": ("create",),
    "gain": ("gain_",),
    "lose": ("lose_", "lower_clamor"),
    "put": ("counters",),
}
_WITH_AN_ENDING = ("conditional", "unless", "unless_holds", "put_off")
Sentence = Callable[[Body], Body]


def _adding(*steps: s.Step) -> Sentence:
    return lambda body: body._replace(steps=_tidied(body.steps + steps), last=len(steps))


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


def checks_in(parts: tuple[Any, ...]) -> tuple[s.ScriptCheck, ...]:
    found = next(part for part in parts if _are_checks(part))
    return found if type(found) is tuple else (found,)


def _are_checks(part: Any) -> bool:
    return isinstance(part[0] if type(part) is tuple and part else part, s.ScriptCheck)


def steps_in(parts: tuple[Any, ...]) -> Steps:
    return next(part for part in parts if type(part) is tuple and not _are_checks(part))


class SentencesBuilder(TriggersBuilder):
    in_modes = False

    def where(self, value: s.ScriptAmount) -> s.ScriptAmount:
        return value

    def plain(self, steps: Steps, x: s.ScriptAmount | None = None) -> Sentence:
        return _adding(*self._with_x(steps, x))

    def _with_x(self, steps: Steps, x: s.ScriptAmount | None) -> Steps:
        for sign in (1, -1) if x else ():
            steps = swapped(steps, self.signed_x(sign), self.times(sign, x or X))
        return steps

    def conditional(self, *parts: Any) -> Sentence:
        steps = self._with_x(steps_in(parts), got(parts, s.ScriptAmount))
        return _adding(s.ScriptIf(checks=checks_in(parts), then=steps))

    def unless_holds(self, steps: Steps, checks: tuple[s.ScriptCheck, ...]) -> Sentence:
        return self.conditional(self.opposite(checks), steps)

    def instead(self, *parts: Any) -> Sentence:
        checks, better = checks_in(parts), steps_in(parts)
        return lambda body: self._replacing(body, checks, lambda _: better)

    def more(self, *parts: Any) -> More:
        return More(got(parts, str), got(parts, s.ScriptAmount))

    def more_instead(self, *parts: Any) -> Sentence:
        verb, amount = got(parts, More)

        def better(usual: s.Step) -> Steps:
            named = getattr(usual, "verb", None) or usual.__struct_config__.tag
            if not str(named).startswith(_REPEATED[verb]) or getattr(usual, "divided", False):
                raise Senseless("Nothing of that sort comes before this.")
            return (replace(usual, amount=amount),)

        return lambda body: self._replacing(body, checks_in(parts), better)

    def or_more_if(self, steps: Steps, amount: s.ScriptAmount, checks: Any) -> Sentence:
        if steps[1:] or not isinstance(getattr(steps[0], "amount", None), s.ScriptAmount):
            raise Senseless("Write this with “instead”.")
        better = (replace(steps[0], amount=amount),)
        return _adding(s.ScriptIf(checks=checks, then=better, otherwise=steps))

    def even_more(self, checks: tuple[s.ScriptCheck, ...], *parts: Any) -> Sentence:
        def better(usual: s.Step) -> Steps:
            if not isinstance(usual, s.ScriptDamage) or usual.divided:
                raise Senseless("No damage comes before this.")
            return (replace(usual, amount=self.with_more(usual.amount, parts[-1])),)

        return lambda body: self._replacing(body, checks, better)

    def _replacing(self, body: Body, checks: Any, better: Callable[[s.Step], Steps]) -> Body:
        if not body.steps:
            raise Senseless("“Instead” needs a sentence before it.")
        *before, usual = body.steps
        if body.last > 1:
            raise Senseless("Several things come before this. Use “if” and “otherwise”.")
        # The step that is replaced has not happened, so "it" is still what that step meant.
        to = getattr(usual, "to", p.RESULT)
        checks, then = (
            swapped(part, p.RESULT, to) if isinstance(to, s.ScriptNamed) else part
            for part in (checks, better(usual))
        )
        then = tuple(replace(t, to=to) if getattr(t, "to", None) == p.RESULT else t for t in then)
        if getattr(usual, "lasts", None) == "turn" and getattr(then[0], "lasts", "") == "forever":
            then = lasting(then, "turn")
        return body._replace(
            steps=(*before, s.ScriptIf(checks=checks, then=then, otherwise=(usual,)))
        )

    def otherwise(self, steps: Steps) -> Sentence:
        return _amending(
            lambda before: self._branch(before, "otherwise", steps, s.ScriptIf | s.ScriptMay)
        )

    def if_done(
        self, steps: Steps, x: s.ScriptAmount | None = None, branch: str = "then"
    ) -> Sentence:
        steps = self._with_x(steps, x)

        def amend(before: Steps) -> Steps:
            last = before[-1]
            if isinstance(last, s.ScriptBy):
                return (*before[:-1], replace(last, steps=self.theirs(amend(last.steps), last.to)))
            if isinstance(last, s.ScriptWatch | s.ScriptLater) and any(
                isinstance(step, s.ScriptMay) for step in last.steps[-1:]
            ):
                return (*before[:-1], replace(last, steps=amend(last.steps)))
            verb = getattr(last, "verb", "")
            if verb in p.MOVING_VERBS - {"sacrifice", "discard"}:
                done = self.did(self._counted("things", p.RESULT))
                checks = (done,) if branch == "then" else self.opposite((done,))
                return (*before, s.ScriptIf(checks=checks, then=steps))
            if verb in ("sacrifice", "discard") or isinstance(last, s.ScriptPay):
                before = (*before[:-1], s.ScriptMay(steps=(last,), forced=True))
            return self._branch(
                before,
                branch,
                steps,
                s.ScriptIf | s.ScriptMay if branch == "otherwise" else s.ScriptMay,
            )

        return _amending(amend)

    def if_not_done(self, steps: Steps) -> Sentence:
        return self.if_done(steps, None, "otherwise")

    def _branch(self, before: Steps, branch: str, steps: Steps, kinds: Any) -> Steps:
        if not isinstance(before[-1], kinds) or getattr(before[-1], branch):
            raise Senseless("This needs “if” or “you may” in the sentence before it.")
        return (*before[:-1], replace(before[-1], **{branch: steps}))

    def _offered(self, who: s.Things, may: s.ScriptMay) -> Steps:
        if not self._is_player(who):
            raise Senseless("Only a player can choose.")
        if who == s.YOU:
            return swapped(dealt_by_the_card((may,)), ACTOR, s.YOU)  # type: ignore[no-any-return]
        return (s.ScriptBy(to=who, steps=self.theirs((may,), who)),)

    def build(self, phrase: Any) -> Any:
        self.in_modes |= phrase.rule == "modes"
        if phrase.rule in _WITH_AN_ENDING and phrase.parts[0].rule == "clauses":
            return self._with_an_ending(phrase)
        if phrase.rule not in ("offer", "compelled"):
            return super().build(phrase)
        # What is offered has the chooser for its subject, where a sentence has you.
        who, clauses = (
            self.named(self.build(phrase.parts[0])),
            [self.build(part) for part in phrase.parts[1].parts],
        )
        steps: Steps = ()
        for group in self.grouped(tuple(clauses)):
            own = group.subject in (None, s.YOU) and who != s.YOU
            steps += (
                self.theirs(group.steps, who) if own else self.done_by(group.steps, group.subject)
            )
        return self._offered(who, s.ScriptMay(steps=steps, forced=phrase.rule == "compelled"))

    def _with_an_ending(self, phrase: Phrase) -> Any:
        """A closing “if”, “unless” or “at end of turn” reaches back no further than “then”."""
        clauses, *ending = phrase.parts
        cuts = [at for at, part in enumerate(clauses.parts) if part.rule == "then"]
        head, last = (
            clauses.parts[: max(cuts, default=0)],
            clauses.parts[max(cuts, default=-1) + 1 :],
        )
        if phrase.rule == "put_off" and last[1:]:
            raise Senseless("Put the time first, or in a sentence of its own.", last[-1].at)
        if last[0].rule == "own_deed" and any(c.rule not in ("own_deed", "then") for c in head):
            raise Senseless("Start a new sentence at “then”, and say who.", last[0].at)
        first = self.plain(self.build(clauses._replace(parts=head)) if head else ())
        second = super().build(phrase._replace(parts=(clauses._replace(parts=last), *ending)))
        for step in second(Body()).steps if last[1:] and phrase.rule != "put_off" else ():
            asked = p.within(getattr(step, "checks", ()), s.ScriptNamed)
            if any(named.word in ("target", "result") for named in asked):
                raise Senseless("Put “if” before just what depends on it.", last[-1].at)
        return lambda body: second(first(body))

    def bargain(self, who: s.Things, price: Steps, gain: Steps) -> Steps:
        if who != s.YOU:
            raise Senseless("Write this with “If they do”.")
        return self._offered(who, s.ScriptMay(steps=self.done_by(price, who), then=gain))

    def either(self, *parts: Any) -> Sentence:
        who, ways = self.named(got(parts, s.Things, s.YOU)), parts[-2:]
        if self.in_modes:
            raise Senseless("Put a semicolon between modes.")
        if who != s.YOU and self._is_player(who):
            may = s.ScriptMay(steps=ways[0], otherwise=self.done_by(ways[1], p.THEY))
            return _adding(*self._offered(who, may))
        first, second = (self.done_by(way, who) for way in ways)
        if p.slots_in((first, second)):
            return _adding(s.ScriptMode(steps=first), s.ScriptMode(steps=second))
        return _adding(s.ScriptMay(steps=first, otherwise=second))

    def exiled_after(self) -> Sentence:
        def amend(steps: Steps) -> Steps:
            if getattr(steps[-1], "verb", "") != "counter":
                raise Senseless("Nothing is countered before this.")
            return (*steps, s.ScriptAct(verb="exile", to=p.RESULT))

        return _amending(amend)

    def may_borrow(self, cards: s.Things, loan: Any = "forever") -> Sentence:
        aimed = isinstance(cards, s.ScriptNamed) and cards.word == "target"
        among = self.targets[-1].among if aimed else getattr(cards, "among", None)
        if among is None or among.zone != "graveyard":
            raise Senseless("A card can be borrowed from a graveyard.")
        return _adding(*self.acts("borrow", cards, until=None if loan == "forever" else loan))

    def tap_or_untap(self, things: s.Things) -> Sentence:
        card = self.named(things)
        if not isinstance(card, s.ScriptNamed):
            raise Senseless("Name one card.")
        return _adding(
            s.ScriptMay(steps=self.acts("tap", card), otherwise=self.acts("untap", card))
        )

    def both_fight(self, _: s.Things) -> Sentence:
        if len(self.pair) != 2:
            raise Senseless("Say which creature fights which.")
        return _adding(*self.have_fight(*self.pair))

    def pair_fight(self, one: s.Things, other: s.Things) -> Sentence:
        return _adding(*self.have_fight(one, other))

    def for_each(self, unit: s.ScriptAmount, steps: Steps) -> Sentence:
        step, amount = steps[0], getattr(steps[0], "amount", None)
        counted = not isinstance(step, s.ScriptAct) or step.verb in p.PLAYER_VERBS
        if steps[1:] or not (counted and isinstance(amount, s.ScriptAmount)) or p.chosen_in(step):
            raise Senseless("Put “for each” after the amount that it multiplies.")
        if any(n.word in ("affected", "result") for n in p.within(step, s.ScriptNamed)):
            raise Senseless("Write “each” in the sentence itself.")
        return _adding(replace(step, amount=self.scaled((amount, Scale(unit, False)))))

    def watch(self, *parts: Any, once: bool = False) -> Sentence:
        trigger, lasts = got(parts, s.ScriptTrigger), got(parts, str)
        if self.at.stem == "if" and self._is_player(trigger.subject):
            raise Senseless("Write “Whenever”, or the past tense.")
        if trigger.checks:
            raise Senseless("This is too much for a trigger that lasts a time.")
        step = s.ScriptWatch(
            when=trigger.when,
            subject=trigger.subject,
            other=trigger.other,
            steps=parts[-1],
            once=once,
        )
        self.card = self.noun_card = None
        return _adding(*self.timed((step,), lasts))

    def watch_once(self, *parts: Any) -> Sentence:
        return self.watch(*parts, once=True)

    def exiled_instead(self, things: s.Things, lasts: s.Lasts = "forever") -> Sentence:
        return _adding(s.ScriptBan(to=every_one(things), what="die", lasts=lasts))

    def came_tapped(self) -> Sentence:
        def amend(steps: Steps) -> Steps:
            last = steps[-1]
            if isinstance(last, s.ScriptCreate):
                return (*steps[:-1], replace(last, tapped=True))
            if getattr(last, "verb", "") != "to_battlefield":
                raise Senseless("Nothing enters before this.")
            return (*steps[:-1], replace(last, verb="to_battlefield_tapped"))

        return _amending(amend)

    def from_graveyard(self) -> Sentence:
        return _setting("from_graveyard", True)

    def unless(self, threat: Steps, who: s.Things, price: Steps) -> Sentence:
        first, who = threat[0], self.that_player() if who == p.RESULT else who
        if isinstance(who, s.ScriptNamed) and who.word == "result":
            if threat[1:] or not (pick := p.chosen_in(first)):
                raise Senseless("Name a target, or a player, before “unless”.")
            aim: Any = self.named(pick)
            threat, who = (replace(first, to=aim),), replace(aim, its=who.its)
        if who == p.AFFECTED and len(threat) == 1:
            who = getattr(first, "to", who)
            threat = (replace(first, to=p.THEY),)
        before, who = self.card or p.RESULT, self.named(who)
        return _adding(
            *self._offered(
                who, s.ScriptMay(steps=swapped(price, p.RESULT, before), otherwise=threat)
            )
        )

    def for_a_time(self, lasts: s.Lasts, steps: Steps, x: s.ScriptAmount | None = None) -> Sentence:
        return _adding(*self.timed(self._with_x(steps, x), lasts))

    def put_off(self, *parts: Any) -> Sentence:
        later = s.ScriptLater(steps=steps_in(parts), when=got(parts, str))

        def add(body: Body) -> Body:
            if not (body.steps or self.event or self.kind in ONE_SHOTS):
                raise Senseless("Write “At the end of your turn” or “At the end of each turn”.")
            return _adding(later)(body)

        return add

    def may_play(self, loan: str = "forever") -> Sentence:
        until = None if loan == "forever" else loan

        def amend(steps: Steps) -> Steps:
            last = steps[-1]
            if not isinstance(last, s.ScriptAct) or last.verb != "exile":
                raise Senseless("Nothing is exiled before this.")
            if steps[1:] and getattr(steps[-2], "verb", "") == "reveal_top" and last.to == p.RESULT:
                return (*steps[:-2], replace(steps[-2], verb="plunder", until=until))
            return (*steps[:-1], replace(last, verb="borrow", until=until))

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
        return _setting("checks", checks_in((checks,)))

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
        self.measured = None
        self.moved = False
        return body

    def modes(self, extent: Extent, *modes: Body) -> Body:
        fields = (("fewest_modes", extent.fewest), ("most_modes", min(extent.most, len(modes))))
        steps = tuple(s.ScriptMode(steps=mode.steps) for mode in modes)
        return Body(steps, fields + tuple(field for mode in modes for field in mode.fields))
