"""What the grammar's clauses mean, as steps."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import Token
from decks.clamor.language.part_builder import Filter, Noun, Scale, ThingsBuilder, X, got, swapped
from decks.clamor.language.printed import read_cost
from decks.clamor.language.terms import Cost
from decks.language.refusals import Senseless

Steps = tuple[s.Step, ...]
ACTOR = s.ScriptNamed(word="they", slot=5)
"""Stands for a clause's subject until that is known."""
_CHOOSERS = (
    "look",
    "look_at",
    "to_battlefield",
    "to_battlefield_tapped",
    "seize",
    "seize_for_turn",
    "duplicate",
)


class Clause(NamedTuple):
    steps: Steps
    subject: s.Things | None
    """`None` where it is the last clause's, as for `loses` in “draws a card and loses 1 life”."""


class Bonus(NamedTuple):
    power: s.ScriptAmount
    toughness: s.ScriptAmount


class Harm(NamedTuple):
    shield: s.ScriptShield


class Change(NamedTuple):
    steps: Steps
    lasts: s.Lasts | None


def lasting(steps: Steps, lasts: s.Lasts) -> Steps:
    if not any(hasattr(step, "lasts") or getattr(step, "verb", "") == "seize" for step in steps):
        raise Senseless("Nothing here can last for a time.")
    if lasts != "turn" and any(getattr(step, "verb", "") == "seize" for step in steps):
        raise Senseless("Control is gained for good, or until end of turn.")
    steps = tuple(
        replace(t, verb="seize_for_turn") if getattr(t, "verb", "") == "seize" else t for t in steps
    )
    return tuple(replace(step, lasts=lasts) if hasattr(step, "lasts") else step for step in steps)


class StepsBuilder(ThingsBuilder):
    looked_at: Filter | None = None
    """The cards last looked at, from which “choose a card” picks."""

    def meaning(self, rule: str, parts: list[Any]) -> Any:
        kind, _, name = rule.partition("_")
        if kind == "do":
            amount = s.ONE if name in ("shuffle", "fall_back") else self.scaled(tuple(parts))
            return (s.ScriptAct(verb=name, to=ACTOR, amount=amount),)  # type: ignore[arg-type]
        if kind == "act":
            return self.acts(name, parts[0])
        if kind == "ban":
            return (s.ScriptBan(to=ACTOR, what=name),)  # type: ignore[arg-type]
        if kind == "has" and not parts:
            return self.gets((name,))
        return super().meaning(rule, parts)

    def acts(self, verb: Any, things: s.Things | tuple[s.Things, ...], **fields: Any) -> Steps:
        listed = things if isinstance(things, tuple) else (things,)
        steps = tuple(s.ScriptAct(verb=verb, to=self._placed(verb, to), **fields) for to in listed)
        self.acted_on(listed[-1])
        self.moved |= verb in p.MOVING_VERBS
        return steps

    def acted_on(self, things: s.Things) -> None:
        if isinstance(things, s.ScriptPick) and things.among.cards:
            self._card(p.RESULT)

    def _placed(self, verb: str, to: s.Things) -> s.Things:
        """A card that is discarded is in its player's hand, one sacrificed is theirs, and so on."""
        if not isinstance(to, s.ScriptPick):
            return to
        among = to.among
        unplaced = among.zone in ("deck", "battlefield") and among.whose is None
        if verb in ("discard", "search") and unplaced:
            among = replace(among, zone="hand" if verb == "discard" else "deck", whose=ACTOR)
        elif verb == "sacrifice" and among.whose is None:
            among = replace(among, whose=ACTOR)
        elif among.zone == "deck" and unplaced and self.looked_at:
            among = replace(among, zone=self.looked_at.zone, whose=self.looked_at.whose)
        return replace(to, among=among)

    def several(self, *things: s.Things) -> tuple[s.Things, ...]:
        return things

    def keywords(self, *words: str) -> tuple[str, ...]:
        return words

    # Subjects

    def own_deed(self, steps: Steps) -> Clause:
        follows = self.at.text[-1] in "sS"
        return Clause(steps, None if follows else s.YOU)

    def deed_of(self, subject: s.Things, steps: Steps) -> Clause:
        acts = not any(isinstance(step, s.ScriptDamage | s.ScriptFight) for step in steps)
        return Clause(steps, self.that_player() if acts and self.at.stem == "they" else subject)

    def clauses(self, *clauses: Clause | Steps) -> Steps:
        return tuple(step for clause in self.grouped(clauses) for step in self.done_by(*clause))

    def grouped(self, clauses: tuple[Clause | Steps, ...]) -> list[Clause]:
        groups: list[Clause] = []
        for clause in clauses:
            if not isinstance(clause, Clause):
                to = getattr(clause[0], "to", None)
                groups += [
                    Clause(clause, s.YOU),
                    Clause((), to if isinstance(to, s.ScriptNamed) else p.SELF),
                ]
            elif clause.subject is None and groups:
                groups[-1] = groups[-1]._replace(steps=groups[-1].steps + clause.steps)
            else:
                groups.append(clause)
        return [group for group in groups if group.steps]

    def done_by(self, steps: Steps, subject: s.Things | None) -> Steps:
        subject = subject or s.YOU
        if not self._is_player(subject):
            return tuple(self._done_by_card(step, subject) for step in steps)
        if any(
            isinstance(step, s.ScriptFight) or getattr(step, "by", None) == ACTOR for step in steps
        ):
            if any(isinstance(step, s.ScriptFight) for step in steps):
                raise Senseless("Say which creature fights.")
            steps = tuple(
                replace(t, by=None) if isinstance(t, s.ScriptDamage) else t for t in steps
            )
        if subject == s.YOU:
            return swapped(steps, ACTOR, s.YOU)  # type: ignore[no-any-return]
        if isinstance(subject, s.ScriptPick) and subject.how == "chosen":
            raise Senseless("Say which player: “target”, “each” or “the loudest”.")
        plain = tuple(
            replace(t, to=subject) if getattr(t, "to", None) == ACTOR else t for t in steps
        )
        if not any(map(_needs_a_chooser, plain)):
            return plain
        return (s.ScriptBy(to=subject, steps=self.theirs(steps, subject)),)

    def theirs(self, steps: Steps, subject: s.Things) -> Steps:
        for name in (ACTOR, p.AFFECTED if isinstance(subject, s.ScriptPick) else subject):
            steps = swapped(steps, name, p.THEY)
        return steps

    def _done_by_card(self, step: s.Step, card: s.Things) -> s.Step:
        if (
            isinstance(step, s.ScriptDamage)
            and step.by == ACTOR
            and isinstance(card, s.ScriptNamed)
        ):
            own = card == p.SELF or (card == p.BOSS and self.kind == "behaviour")
            return replace(step, by=None if own else card)
        fights = isinstance(step, s.ScriptFight) and isinstance(card, s.ScriptNamed)
        suffers = isinstance(step, s.ScriptDamage) or getattr(step, "verb", "") == "heal"
        if getattr(step, "to", None) == ACTOR and (fights or suffers):
            return replace(step, to=card)
        raise Senseless("A card cannot do this. Name a player, or leave the subject out.")

    # Deeds

    def top_cards(self, *parts: Any) -> tuple[s.Things, s.ScriptAmount]:
        whose = got(parts, s.Things)
        if not self._is_player(whose):
            raise Senseless("Only a player has a deck.")
        return whose, got(parts, s.ScriptAmount, s.ONE)

    def _top(self, verb: Any, top: tuple[s.Things, s.ScriptAmount], *scale: Scale) -> Steps:
        self._card(p.RESULT)
        self.looked_at = Filter(zone="seen")
        own = top[0] in (p.AFFECTED, p.THEY)
        return (
            s.ScriptAct(
                verb=verb, to=ACTOR if own else top[0], amount=self.scaled((top[1], *scale))
            ),
        )

    def mill_top(self, *parts: Any) -> Steps:
        return self._top("mill", *parts)

    def reveal_top(self, *parts: Any) -> Steps:
        return self._top("reveal_top", *parts)

    def look_top(self, *parts: Any) -> Steps:
        return self._top("look", *parts)

    def exile_top(self, *parts: Any) -> Steps:
        return (*self._top("reveal_top", *parts), *self.acts("exile", p.RESULT))

    def scry(self, amount: s.ScriptAmount) -> Steps:
        return (
            *self._top("look", (p.THEY, amount)),
            *self.acts("to_bottom", self.some_seen(self.any_number())),
        )

    def take_damage(self, *parts: Any) -> Steps:
        return (s.ScriptDamage(to=ACTOR, amount=self.scaled(parts)),)

    def neutral_pips(self, count: int) -> str:
        return f"{{{count}}}"

    def element_pips(self, count: int, *elements: str) -> str:
        return f"{count} {'/'.join(elements)}"

    def mana(self, *pips: str) -> Cost:
        try:
            return msgspec.convert(read_cost(" + ".join(pips)), Cost)
        except msgspec.ValidationError:
            raise Senseless(
                "A cost has at most 15 Neutral pips, and 5 of any other kind."
            ) from None

    def pay(self, mana: Cost, life: int = 0) -> Steps:
        return (s.ScriptPay(mana=mana, life=life),)

    def pay_life(self, life: int) -> Steps:
        return (s.ScriptPay(life=life),)

    def any_mana(self, amount: int) -> Steps:
        return (s.ScriptMana(makes=("fire", "water", "air", "earth"), amount=amount),)

    def add_mana_of(self, amount: int, element: Any) -> Steps:
        return (s.ScriptMana(makes=(element,), amount=amount),)

    def add_mana(self, *kinds: Any) -> Steps:
        costs = [self.mana(f"1 {kind}") if isinstance(kind, str) else kind for kind in kinds]
        pips = [{*cost.coloured, *["neutral"] * cost.neutral} for cost in costs]
        if any(
            len(named) != 1 or cost.x or cost.hybrid
            for named, cost in zip(pips, costs, strict=True)
        ):
            raise Senseless("Add mana of one element at a time.")
        makes: Any = tuple(named.pop() for named in pips)
        return (s.ScriptMana(makes=makes, amount=costs[0].total),)

    def create(self, *parts: Any) -> Steps:
        key = [part for part in parts if isinstance(part, str)][-1]
        token, size = self.known[key], [part for part in parts if isinstance(part, int)]
        words = [part for part in parts if type(part) is tuple]
        if isinstance(token, Token) and size not in ([], [token.power, token.toughness]):
            raise Senseless(f"{token.name} is a {token.power}/{token.toughness}.")
        if (
            isinstance(token, Token)
            and words
            and token.keywords
            and set(words[0]) != set(token.keywords)
        ):
            raise Senseless(f"{token.name} has other keywords. Name it alone.")
        amount = self.scaled(tuple(part for part in parts if not isinstance(part, int)))
        self._card(p.RESULT)
        made = s.ScriptCreate(token=key, to=ACTOR, amount=amount, tapped=parts.count("tapped") > 0)
        bare = words and isinstance(token, Token) and not token.keywords
        return (made, s.ScriptChange(to=p.RESULT, keywords=words[0])) if bare else (made,)

    def search(self, things: s.Things) -> Steps:
        return self.acts("search", things)

    def choose(self, things: s.Things) -> Steps:
        return self.acts("choose", things)

    def discard_hand(self) -> Steps:
        return self.acts("discard", p.each(Filter(zone="hand", whose=ACTOR)))

    def banish(self, things: s.Things, _: s.Things) -> Steps:
        return self.acts("banish", things)

    def exile_graveyard(self, whose: s.Things) -> Steps:
        return self.acts("exile", p.each(self.placed(whose, "graveyard")(Filter())))

    def reveal_hand(self, whose: s.Things, verb: Any = "reveal") -> Steps:
        self.looked_at = self.placed(whose, "hand")(Filter())
        return (s.ScriptAct(verb=verb, to=p.each(self.looked_at)),)

    def look_at_hand(self, whose: s.Things) -> Steps:
        return self.reveal_hand(whose, "look_at")

    def move(self, *parts: Any) -> Steps:
        steps: Steps = ()
        for things, place in zip(parts[::2], parts[1::2], strict=True):
            if place == "to_play":
                # "Return it to the battlefield" brings a card back to its owner.
                place = (
                    "to_owner"
                    if things == p.RESULT and self.at.stem == "return"
                    else "to_battlefield"
                )
            steps += self.acts(place, things)
        return steps

    def seize(self, things: s.Things, lasts: s.Lasts = "forever") -> Steps:
        steps = self.acts("seize", things)
        return steps if lasts == "forever" else lasting(steps, lasts)

    def attach_to(self, gear: s.Things, bearer: s.Things) -> Steps:
        if gear != p.SELF:
            raise Senseless("Only this Equipment can be attached.")
        return self.acts("attach", bearer)

    def become(self, _: s.Things, model: s.Things) -> Steps:
        return self.acts("become", model)

    def put_counters(self, *parts: Any, remove: bool = False) -> Steps:
        to, amount = got(parts, s.Things, p.SELF), self.scaled(parts)
        self.acted_on(to)
        return (s.ScriptCounters(to=to, counter=got(parts, str), amount=amount, remove=remove),)

    def remove_counters(self, *parts: Any) -> Steps:
        return self.put_counters(*parts, remove=True)

    def heal(self, *parts: Any) -> Steps:
        return self.acts("heal", got(parts, s.Things), amount=self.scaled(parts))

    def heal_all(self, things: s.Things) -> Steps:
        return self.acts("heal", things, amount=p.fixed(120))

    def heal_self(self, *parts: Any) -> Steps:
        return (s.ScriptAct(verb="heal", to=ACTOR, amount=self.scaled(parts)),)

    def also_damage(self, amount: s.ScriptAmount, to: s.Things) -> s.ScriptDamage:
        return s.ScriptDamage(to=to, amount=amount, by=ACTOR)

    def damage(self, *parts: Any) -> Steps:
        victims, amount = next(part for part in parts if type(part) is tuple), self.scaled(parts)
        self.acted_on(victims[-1])
        more = [part for part in parts if isinstance(part, s.ScriptDamage)]
        return (*(self.also_damage(amount, to) for to in victims), *more)

    def divided(self, *parts: Any) -> Steps:
        to = parts[-1]
        if not isinstance(to, s.ScriptNamed) or to.word != "target":
            raise Senseless("Damage is divided among targets.")
        amount, aim = self.scaled(parts), self.targets[to.slot]
        if aim.most < (30 if amount.per else amount.number):
            raise Senseless("Damage is divided among any number of targets.")
        self.targets[to.slot] = replace(aim, fewest=1, most=30)
        return (s.ScriptDamage(to=to, amount=amount, by=ACTOR, divided=True),)

    def fight(self, other: s.Things) -> Steps:
        if not isinstance(other, s.ScriptNamed):
            raise Senseless("A creature fights a target, or the boss.")
        return (s.ScriptFight(to=ACTOR, against=other),)

    def lower_clamor(self, whose: s.Things, *parts: Any) -> Steps:
        return self.acts("lower_clamor", whose, amount=self.scaled(parts))

    def raise_clamor(self, whose: s.Things, *parts: Any) -> Steps:
        return self.acts("gain_clamor", whose, amount=self.scaled(parts))

    def set_clamor(self, whose: s.Things, value: s.ScriptAmount) -> Steps:
        if value.per and value.per.what == "thresholds" and value.number == 10:
            return self.to_threshold(whose)
        return self.acts("set_clamor", whose, amount=value)

    def to_threshold(self, whose: s.Things) -> Steps:
        return self.acts("fall_back", whose)

    # Changes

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


def _needs_a_chooser(step: s.Step) -> bool:
    named = [n for n in p.within(step, s.ScriptFilter) if n.whose in (ACTOR, p.AFFECTED)]
    asks = isinstance(step, s.ScriptMay | s.ScriptPay | s.ScriptMana) or p.chosen_in(step)
    return bool(asks or named or getattr(step, "verb", "") in _CHOOSERS)
