"""What players and cards are told to do, as steps."""

from typing import Any

import msgspec
from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.clauses import ACTOR, ClausesBuilder, Steps, lasting
from decks.clamor.language.builders.things import Filter, Scale, got
from decks.clamor.language.cards import Token
from decks.clamor.language.printed import read_cost
from decks.clamor.language.terms import Cost
from decks.language.refusals import Senseless


class DeedsBuilder(ClausesBuilder):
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
