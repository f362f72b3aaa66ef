"""Bonuses, restrictions, cost changes and shields, as steps."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.amounts import every_one
from decks.clamor.language.builders.clauses import ACTOR, Steps, lasting
from decks.clamor.language.builders.deeds import DeedsBuilder
from decks.clamor.language.builders.things import (
    Filter,
    Noun,
    Scale,
    X,
    got,
    swapped,
)
from decks.clamor.language.builders.tokens import Quoted, Size
from decks.language.refusals import Senseless

_SHIELDS = {"more": "add", "double": "double", "less": "prevent", "none": "prevent_all"}


ONE_SHOTS = ("action", "reaction", "behaviour", "treasure")


class Bonus(NamedTuple):
    power: s.ScriptAmount
    toughness: s.ScriptAmount


class Harm(NamedTuple):
    shield: s.ScriptShield


class Change(NamedTuple):
    steps: Steps
    lasts: s.Lasts | None


class Granted(s.Operation, frozen=True, kw_only=True, tag="granted"):
    """Abilities in quotes that these things have. The line that holds it rewrites it."""

    to: s.Things
    lines: tuple[s.Line, ...]
    lasts: s.Lasts = "forever"


class ChangesBuilder(DeedsBuilder):
    def meaning(self, rule: str, parts: list[Any]) -> Any:
        kind, _, name = rule.partition("_")
        if kind == "ban":
            return (s.ScriptBan(to=ACTOR, what=name),)  # type: ignore[arg-type]
        if kind in ("deals", "takes") and name in _SHIELDS:
            side = {"by" if kind == "deals" else "to": ACTOR}
            shield = replace(self.harm(*parts).shield, **side)
            return (replace(shield, how=_SHIELDS[name], amount=got(tuple(parts), int, 1)),)
        if kind == "by":
            return name, *parts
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

    def gains_attack(self, amount: s.ScriptAmount) -> Steps:
        return self.gets(Bonus(amount, s.ZERO))

    def gains_health(self, amount: s.ScriptAmount) -> Steps:
        return self.gets(Bonus(s.ZERO, amount))

    def bare_bonus(self, *parts: Any) -> Change:
        return self.change(self.gets(*parts), *parts)

    def own_changes(self, *changes: Change) -> Steps:
        """With no subject, they are the card's own, or its bearer's."""
        if self.kind not in ("creature", "token", "keyword", "boss", "equipment", "behaviour"):
            raise Senseless("Say what this is about.")
        return self.changes(self.it(), *changes)

    def own_bonus(self, *parts: Any) -> Steps:
        if self.kind not in ("creature", "token", "keyword", "boss", "behaviour") or self.targets:
            raise Senseless("Say what gets this.")
        return self.changes(self.itself(), self.bare_bonus(*parts))

    def power_changed(self, whose: s.Things, sign: int, number: int, *rest: Any) -> Steps:
        return self.changes(whose, self.change(self.gains_attack(p.fixed(sign * number)), *rest))

    def no_damage(self, *parts: Any) -> Steps:
        return self.prevent_all(self.harm(*parts))

    def quiet_combat(self, lasts: s.Lasts | None = None) -> Steps:
        return self._forbid("combat_clamor", s.YOU, lasts)

    def granted(self, *parts: Any) -> Any:
        quoted = got(parts, Quoted)
        plain = self.gets(*parts, quoted.words) if quoted.words or parts[1:] else ()
        return plain + (Granted(to=ACTOR, lines=quoted.lines),) * bool(quoted.lines)

    def while_here(self, _: s.Things) -> str:
        self.card = self.noun_card or self.card
        return "source"

    def base_and_silence(self, power: int, toughness: int) -> Steps:
        return (replace(self.base_is(power, toughness)[0], keywords=("silenced",)),)

    def without_abilities(self) -> bool:
        return True

    def transform(self, things: s.Things, size: Size, *rest: Any) -> Steps:
        steps = self.base_and_silence(*size) if True in rest else self.base_is(*size)
        return self.changes(things, Change(steps, got(rest, str)))

    def silence(self, things: s.Things, lasts: s.Lasts | None = None) -> Steps:
        return self.give(things, ("silenced",), lasts)

    def double_power(self, whose: s.Things, lasts: s.Lasts | None = None) -> Steps:
        own = whose if isinstance(whose, s.ScriptNamed) else s.ScriptNamed(word="affected")
        return self.changes(whose, Change(self.gains_attack(self.stat_of(own, "power")), lasts))

    def skips_strike(self) -> Steps:
        return lasting(self.gets(("cannot_attack",)), "strike")

    def must_attack_now(self) -> Steps:
        return lasting(self.gets(("must_attack",)), "turn")

    def next_strike(self, whose: s.Things, more: s.ScriptAmount) -> Steps:
        return self.changes(whose, Change(self.gains_attack(more), "strike"))

    def lured(self, boss: s.Things, prey: s.Things) -> Steps:
        if boss != p.BOSS and (boss, self.kind) != (p.SELF, "boss"):
            raise Senseless("Only the boss has prey.")
        return self.acts("lure", prey)

    def warded(self, things: s.Things, lasts: s.Lasts | None = None) -> Steps:
        return self.changes(things, Change(self.gets(("hexproof",)), lasts))

    def _forbid(self, what: Any, who: s.Things, lasts: s.Lasts | None) -> Steps:
        return self.changes(who, Change((s.ScriptBan(to=ACTOR, what=what),), lasts))

    def no_rise(self, whose: s.Things, lasts: s.Lasts | None = None) -> Steps:
        return self._forbid("gain_clamor", whose, lasts)

    def no_fall(self, whose: s.Things, lasts: s.Lasts | None = None) -> Steps:
        return self._forbid("lose_clamor", whose, lasts)

    def inert(self, whose: s.Things, lasts: s.Lasts | None = None) -> Steps:
        return self._forbid("activate", whose, lasts)

    def more_sources(self) -> Steps:
        return self._forbid("source_limit", s.YOU, None)

    def one_more_source(self) -> Steps:
        return self._forbid("source_limit", s.YOU, "turn")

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

    def base_equal(self, *parts: Any) -> Steps:
        whose = got(parts, s.Things, p.SELF)
        return self.changes(whose, self.change(self.base_of(*parts[-2:])))

    def base_becomes(self, whose: s.Things, sets: str, value: s.ScriptAmount, *lasts: Any) -> Steps:
        return self.changes(whose, self.change(self.base_of(sets, value), *lasts))

    def base_like(self, whose: s.Things, sets: str, model: s.Things, *lasts: Any) -> Steps:
        whose, model = self.named(whose), self.named(model)
        stats = ("power", "toughness") if sets == "both" else (sets,)
        steps = [self.base_becomes(whose, t, self.stat_of(model, t), *lasts) for t in stats]
        return tuple(step for each in steps for step in each)

    def pacified(self) -> Steps:
        return self.gets(("cannot_attack", "cannot_block"))

    def held(self) -> Steps:
        return (s.ScriptAct(verb="hold", to=ACTOR),)

    def vigilant(self, things: s.Things) -> Steps:
        return self.give(things, ("vigilance",))

    def deadly(self, things: s.Things) -> Steps:
        return self.give(things, ("deathtouch",))

    def _ban(self, what: Any, noun: Noun, unless: bool = False) -> Steps:
        among = replace(noun.among, zone="stack") if what in ("cast", "targeted_by") else noun.among
        if what == "cast" and p.kinds_named(among) == ("source",):
            raise Senseless("Playing Sources cannot be forbidden.")
        if not (noun.plural and (among.cards or not among.players)):
            raise Senseless("Name the cards in the plural, as in “creatures with Flying”.")
        return (s.ScriptBan(to=ACTOR, what=what, among=among, unless=unless),)

    def not_blocked_by(self, noun: Noun) -> Steps:
        return self._ban("blocked_by", noun)

    def evades(self, blockers: Noun, attacker: s.Things, *lasts: Any) -> Steps:
        return self.changes(attacker, self.change(self.not_blocked_by(blockers), *lasts))

    def only_blocked_by(self, noun: Noun) -> Steps:
        return self._ban("blocked_by", noun, True)

    def not_blocking(self, noun: Noun) -> Steps:
        return self._ban("block", noun)

    def only_blocking(self, noun: Noun) -> Steps:
        return self._ban("block", noun, True)

    def not_casting(self, noun: Noun) -> Steps:
        return self._ban("cast", noun)

    def only_casting(self, noun: Noun) -> Steps:
        return self._ban("cast", noun, True)

    def not_targeted_by(self, noun: Noun) -> Steps:
        return self._ban("targeted_by", noun)

    def not_attacking(self, foe: s.Things, unless: bool = False) -> Steps:
        named: dict[s.Things, Filter] = {s.YOU: replace(p.PLAYERS, whose=s.YOU), p.BOSS: p.BOSSES}
        among = foe.among if isinstance(foe, s.ScriptPick) else named.get(foe)
        if among is None or among.cards:
            raise Senseless("A creature attacks you, players or the boss.")
        return (s.ScriptBan(to=ACTOR, what="attack", among=among, unless=unless),)

    def only_attacking(self, foe: s.Things) -> Steps:
        return self.not_attacking(foe, True)

    def change(self, steps: Steps, *rest: Any) -> Change:
        if scale := got(rest, Scale):
            step = steps[0]
            if (
                steps[1:]
                or not isinstance(step, s.ScriptChange)
                or step.sets
                or not (step.power.number or step.toughness.number)
            ):
                raise Senseless("Only a bonus can be counted like this.")
            power, bulk = (
                self.scaled((a, scale)) if a.number else a for a in (step.power, step.toughness)
            )
            steps = (replace(step, power=power, toughness=bulk),)
        return Change(steps, got(rest, str))

    def changes(self, things: s.Things, *changes: Change) -> Steps:
        """A duration holds for the changes before it too, and the last for any after it."""
        steps: list[s.Step] = []
        lasts = next((change.lasts for change in reversed(changes) if change.lasts), None)
        for change in reversed(changes):
            lasts = change.lasts or lasts
            for step in reversed(self.timed(change.steps, lasts)):
                after = steps[0] if steps else None
                if joined := after and _joined(step, after):
                    steps[0] = joined
                else:
                    steps.insert(0, step)
        arrived = isinstance(things, s.ScriptNamed) and things != p.SELF
        if arrived and any("enters_tapped" in getattr(step, "keywords", ()) for step in steps):
            raise Senseless("A card in play has already entered.")
        if steps[1:] or not isinstance(steps[0], s.ScriptChange | s.ScriptAct):
            things = self.named(things) if lasts or self.kind in ONE_SHOTS or self.event else things
        if isinstance(things, s.ScriptPick) and things.how == "random" and steps[1:]:
            raise Senseless("Make one change to a random card.")
        if isinstance(steps[0], s.ScriptChange | s.ScriptAct):
            self.acted_on(things)
        return swapped(tuple(steps), ACTOR, things)  # type: ignore[no-any-return]

    def timed(self, steps: Steps, lasts: Any) -> Steps:
        if lasts == "coming_round":
            halts = all("cannot_attack" in getattr(step, "keywords", ()) for step in steps)
            if not halts and self.kind != "behaviour":
                raise Senseless("Write “until the end of the next round”.")
            lasts = "strike" if halts and self.card == p.BOSS else "next_round"
        if not lasts or (steps and getattr(steps[0], "verb", "") == "hold"):
            return steps
        return lasting(steps, lasts)

    def both_change(self, one: s.Things, other: s.Things, *changes: Change) -> Steps:
        return self.changes(one, *changes) + self.changes(other, *changes)

    def give(self, things: s.Things, *parts: Any) -> Steps:
        return self.changes(things, self.change(self.gets(*parts), *parts))

    def combat(self) -> Callable[[s.ScriptShield], s.ScriptShield]:
        return lambda shield: replace(shield, combat=True)

    def harm_to(self, things: s.Things) -> Callable[[s.ScriptShield], s.ScriptShield]:
        return lambda shield: replace(shield, to=things)

    def harm_to_both(
        self, one: s.Things, other: s.Things
    ) -> Callable[[s.ScriptShield], s.ScriptShield]:
        if one != s.YOU or not isinstance(other, s.ScriptPick) or other.among.whose != s.YOU:
            raise Senseless("Write a sentence for each.")
        return self.harm_to(replace(other, among=replace(other.among, players=True)))

    def harm_by(self, things: s.Things) -> Callable[[s.ScriptShield], s.ScriptShield]:
        if isinstance(things, s.ScriptPick) and p.trait("source") in things.among.traits:
            # Here a source is whatever deals the damage.
            traits = tuple(trait for trait in things.among.traits if trait != p.trait("source"))
            if (among := replace(things.among, traits=traits)) == Filter():
                return lambda shield: shield
            things = p.each(among)
        return lambda shield: replace(shield, by=things)

    def gain_of(self, *parts: Any) -> Harm:
        [what] = [part for part in parts if part in ("life", "clamor")]
        rest = [part for part in parts if part != what]
        return Harm(replace(self.harm(*rest).shield, of=what))

    def would_be(self, harm: Harm, altered: tuple[Any, ...]) -> Steps:
        shield = harm.shield
        to, by = (side and every_one(side) for side in (shield.to, shield.by))
        return self._shield(altered[0], (Harm(replace(shield, to=to, by=by)), *altered[1:]))

    def harm(self, *parts: Any) -> Harm:
        shield = s.ScriptShield(lasts=got(parts[::-1], str, "forever"))
        for narrow in [part for part in parts if callable(part)]:
            shield = narrow(shield)
        return Harm(shield)

    def _shield(self, how: str, parts: tuple[Any, ...]) -> Steps:
        shield = got(parts, Harm).shield
        lasts = got(parts, str, shield.lasts)
        settled = self.named if lasts != "forever" else every_one
        to, by = (side and settled(side) for side in (shield.to, shield.by))
        shield = replace(shield, how=how, amount=got(parts, int, 1), to=to, by=by)
        return self.timed((shield,), lasts)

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


def _joined(first: s.Step, second: s.Step) -> s.Step | None:
    if not (isinstance(first, s.ScriptChange) and isinstance(second, s.ScriptChange)):
        return None
    sized = [
        step for step in (first, second) if step.power.number or step.toughness.number or step.sets
    ]
    if first.lasts != second.lasts or sized[1:]:
        return None
    words, loses = first.keywords + second.keywords, first.loses + second.loses
    ordered = sorted(dict.fromkeys(words), key=lambda word: word != "silenced")
    return replace((*sized, first)[0], keywords=tuple(ordered), loses=loses)
