"""Bonuses, restrictions, cost changes and shields, as steps."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.clauses import ACTOR, Steps, lasting
from decks.clamor.language.builders.deeds import DeedsBuilder
from decks.clamor.language.builders.things import (
    Noun,
    Scale,
    X,
    got,
    swapped,
)
from decks.clamor.language.terms import Cost
from decks.language.refusals import Senseless


class Bonus(NamedTuple):
    power: s.ScriptAmount
    toughness: s.ScriptAmount


class Harm(NamedTuple):
    shield: s.ScriptShield


class Change(NamedTuple):
    steps: Steps
    lasts: s.Lasts | None


class ChangesBuilder(DeedsBuilder):
    def meaning(self, rule: str, parts: list[Any]) -> Any:
        kind, _, name = rule.partition("_")
        if kind == "ban":
            return (s.ScriptBan(to=ACTOR, what=name),)  # type: ignore[arg-type]
        if kind == "has" and not parts:
            return self.gets((name,))
        return super().meaning(rule, parts)

    def signed(self, sign: int, number: int) -> s.ScriptAmount:
        return p.fixed(sign * number)

    def signed_x(self, sign: int) -> s.ScriptAmount:
        return replace(X, number=sign)

    def bonus(self, power: s.ScriptAmount, toughness: s.ScriptAmount = s.ZERO) -> Bonus:
        return Bonus(power, toughness)

    boss_bonus = bonus

    def boss_health(self, health: s.ScriptAmount) -> Bonus:
        return Bonus(s.ZERO, health)

    def gets(self, *parts: Any) -> Steps:
        power, toughness = got(parts, Bonus, Bonus(s.ZERO, s.ZERO))
        words = next((part for part in parts if type(part) is tuple), ())
        return (s.ScriptChange(to=ACTOR, power=power, toughness=toughness, keywords=words),)

    def loses(self, words: Any) -> Steps:
        return (s.ScriptChange(to=ACTOR, loses=words),)

    def loses_attack(self, amount: s.ScriptAmount) -> Steps:
        return self.gets(Bonus(self.times(-1, amount), s.ZERO))

    def base_is(self, power: int, toughness: int) -> Steps:
        return (
            s.ScriptChange(
                to=ACTOR, sets="both", power=p.fixed(power), toughness=p.fixed(toughness)
            ),
        )

    def base_of(self, sets: Any, value: s.ScriptAmount) -> Steps:
        power, toughness = (
            value if sets in ("both", stat) else s.ZERO for stat in ("power", "toughness")
        )
        return (s.ScriptChange(to=ACTOR, sets=sets, power=power, toughness=toughness),)

    def base_equal(self, whose: s.Things, sets: Any, value: s.ScriptAmount) -> Steps:
        return self.changes(whose, self.change(self.base_of(sets, value)))

    def pacified(self) -> Steps:
        return self.gets(("cannot_attack", "cannot_block"))

    def held(self) -> Steps:
        return (s.ScriptAct(verb="hold", to=ACTOR),)

    def vigilant(self, things: s.Things) -> Steps:
        return self.give(things, ("vigilance",))

    def deadly(self, things: s.Things) -> Steps:
        return self.give(things, ("deathtouch",))

    def _ban(self, what: Any, noun: Noun, unless: bool = False) -> Steps:
        among = replace(noun.among, zone="stack") if what == "cast" else noun.among
        if not (noun.plural and among.cards):
            raise Senseless("Name the cards in the plural, as in “creatures with Flying”.")
        return (s.ScriptBan(to=ACTOR, what=what, among=among, unless=unless),)

    def not_blocked_by(self, noun: Noun) -> Steps:
        return self._ban("blocked_by", noun)

    def only_blocked_by(self, noun: Noun) -> Steps:
        return self._ban("blocked_by", noun, True)

    def not_blocking(self, noun: Noun) -> Steps:
        return self._ban("block", noun)

    def only_blocking(self, noun: Noun) -> Steps:
        return self._ban("block", noun, True)

    def not_casting(self, noun: Noun) -> Steps:
        return self._ban("cast", noun)

    def deals_more(self, amount: int) -> Steps:
        return (s.ScriptShield(how="add", amount=amount, by=ACTOR),)

    def deals_double(self) -> Steps:
        return (s.ScriptShield(how="double", by=ACTOR),)

    def takes_less(self, amount: int) -> Steps:
        return (s.ScriptShield(how="prevent", amount=amount, to=ACTOR),)

    def change(self, steps: Steps, *rest: Any) -> Change:
        if scale := got(rest, Scale):
            [step] = steps
            if not isinstance(step, s.ScriptChange) or not (
                step.power.number or step.toughness.number
            ):
                raise Senseless("Only a bonus can be counted like this.")
            power, bulk = (
                self.scaled((a, scale)) if a.number else a for a in (step.power, step.toughness)
            )
            steps = (replace(step, power=power, toughness=bulk),)
        return Change(steps, got(rest, str))

    def changes(self, things: s.Things, *changes: Change) -> Steps:
        """A duration holds for the changes before it too."""
        steps: list[s.Step] = []
        lasts = None
        for change in reversed(changes):
            lasts = change.lasts or lasts
            [step] = lasting(change.steps, lasts) if lasts else change.steps
            after = steps[0] if steps else None
            if (
                isinstance(step, s.ScriptChange)
                and isinstance(after, s.ScriptChange)
                and _joins(step, after)
            ):
                steps[0] = replace(
                    step, keywords=step.keywords + after.keywords, loses=step.loses + after.loses
                )
            else:
                steps.insert(0, step)
        if isinstance(things, s.ScriptPick) and things.how in ("chosen", "random") and steps[1:]:
            raise Senseless("Make one change to a chosen card, or use a target.")
        self.acted_on(things)
        return swapped(tuple(steps), ACTOR, things)  # type: ignore[no-any-return]

    def give(self, things: s.Things, *parts: Any) -> Steps:
        return self.changes(things, Change(self.gets(*parts), got(parts, str)))

    def pricing(self, spells: s.Things, mana: Cost, sign: int, *rest: Any) -> Steps:
        if mana.coloured or mana.x or not mana.neutral:
            raise Senseless("A cost changes by Neutral pips.")
        if spells != p.SELF and not (isinstance(spells, s.ScriptPick) and spells.how == "each"):
            raise Senseless("Say which spells, as in “Your creature spells”.")
        among = replace(spells.among, zone="stack") if isinstance(spells, s.ScriptPick) else None
        amount = self.scaled((p.fixed(sign * mana.neutral), *rest))
        return (s.ScriptPricing(spells=among, amount=amount, lasts=got(rest, str, "forever")),)

    def harm_to(self, things: s.Things) -> Callable[[s.ScriptShield], s.ScriptShield]:
        return lambda shield: replace(shield, to=_all(things))

    def harm_by(self, things: s.Things) -> Callable[[s.ScriptShield], s.ScriptShield]:
        return lambda shield: replace(shield, by=_all(things))

    def harm(self, *parts: Any) -> Harm:
        spans = [part for part in parts if isinstance(part, str) and part != "combat"]
        shield = s.ScriptShield(combat="combat" in parts, lasts=spans[-1] if spans else "forever")  # type: ignore[arg-type]
        for narrow in [part for part in parts if callable(part)]:
            shield = narrow(shield)
        return Harm(shield)

    def _shield(self, how: str, parts: tuple[Any, ...]) -> Steps:
        shield = got(parts, Harm).shield
        return (
            replace(
                shield, how=how, amount=got(parts, int, 1), lasts=got(parts, str, shield.lasts)
            ),
        )

    def prevent_all(self, *parts: Any) -> Steps:
        return self._shield("prevent_all", parts)

    def prevent_next(self, *parts: Any) -> Steps:
        return self._shield("prevent_next", parts)

    def prevent(self, *parts: Any) -> Steps:
        return self._shield("prevent", parts)

    def increase(self, *parts: Any) -> Steps:
        return self._shield("add", parts)

    def double(self, *parts: Any) -> Steps:
        return self._shield("double", parts)


def _all(things: s.Things) -> s.Things:
    chosen = isinstance(things, s.ScriptPick) and things.how == "chosen"
    return replace(things, how="each") if chosen else things


def _joins(first: s.ScriptChange, second: s.ScriptChange) -> bool:
    return first.lasts == second.lasts and not (
        second.power.number or second.toughness.number or second.sets
    )
