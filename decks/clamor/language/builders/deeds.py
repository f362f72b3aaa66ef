"""What players and cards are told to do, as steps."""

from collections import Counter
from typing import Any

import msgspec
from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.clauses import ACTOR, Steps, lasting
from decks.clamor.language.builders.things import Extent, Filter, Noun, Scale, X, got
from decks.clamor.language.builders.tokens import TokensBuilder
from decks.clamor.language.printed import read_cost
from decks.clamor.language.terms import Cost
from decks.language.grammar import Phrase
from decks.language.refusals import Senseless


class DeedsBuilder(TokensBuilder):
    returning = False
    pair: tuple[s.Things, ...] = ()
    """The two that were last chosen together."""

    def top_cards(self, *parts: Any) -> tuple[s.Things, s.ScriptAmount]:
        whose = self.named(got(parts, s.Things))
        if not self._is_player(whose):
            raise Senseless("Only a player has a deck.")
        return whose, got(parts, s.ScriptAmount, s.ONE)

    def _top(self, verb: Any, top: tuple[s.Things, s.ScriptAmount], *scale: Scale) -> Steps:
        self._card(p.RESULT)
        self.has_created = False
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

    def scry(self, amount: s.ScriptAmount, verb: str = "to_bottom") -> Steps:
        look = self._top("look", (p.THEY, amount))
        return (*look, *self.acts(verb, self.some_seen(self.any_number())))

    def surveil(self, amount: s.ScriptAmount) -> Steps:
        return self.scry(amount, "to_graveyard")

    def discard_some(self, count: int) -> Steps:
        return self.acts(
            "discard", self.some(Extent(count, count), Noun(Filter(zone="deck"), True))
        )

    def lose_half(self, what: str, rounding: int = -1) -> Steps:
        verb: Any = "lose_life" if what == "life" else "lower_clamor"
        half = self.half(self._counted(what, ACTOR), rounding)
        return (s.ScriptAct(verb=verb, to=ACTOR, amount=half),)

    def lose_all_clamor(self) -> Steps:
        return (s.ScriptAct(verb="set_clamor", to=ACTOR, amount=s.ZERO),)

    def lose_all_scars(self) -> Steps:
        return (s.ScriptAct(verb="lose_scars", amount=self.scars()),)

    def shuffle_zone(self, zone: s.Zone) -> Steps:
        return self.acts("shuffle_in", p.each(Filter(zone=zone, whose=ACTOR)))

    def take_damage(self, *parts: Any) -> Steps:
        return (s.ScriptDamage(to=ACTOR, amount=self.scaled(parts)),)

    def neutral_pips(self, count: int) -> str:
        return f"{{{count}}}"

    def air_pip(self) -> str:
        if self.at.text != "A":
            raise Senseless("Write the mana, as in 2F or 1 Air.")
        return "a"

    def one_pip(self, element: str) -> Cost:
        return self.mana(element)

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

    def any_mana(self, amount: int = 1) -> Steps:
        return (s.ScriptMana(makes=("fire", "water", "air", "earth"), amount=amount),)

    def add_mana_of(self, amount: int, element: Any) -> Steps:
        return (s.ScriptMana(makes=(element,), amount=amount),)

    def add_a_mana(self, element: Any) -> Steps:
        return self.add_mana_of(1, element)

    def add_both(self, first: Cost, second: Cost) -> Steps:
        return self.add_mana(first) + self.add_mana(second)

    def add_mana(self, *costs: Cost) -> Steps:
        kinds = [Counter([*["neutral"] * cost.neutral, *cost.coloured]) for cost in costs]
        if any(cost.x or not cost.total for cost in costs):
            raise Senseless("Give the number of mana to add.")
        if not costs[1:]:
            made: Any = [(tuple(pip.split("/")), count) for pip, count in kinds[0].items()]
            return tuple(s.ScriptMana(makes=makes, amount=count) for makes, count in made)
        if any(len(pips) > 1 or pips.total() not in (1, costs[0].total) for pips in kinds):
            raise Senseless("Add as much of one element as of the other.")
        either: Any = tuple(
            dict.fromkeys(e for pips in kinds for pip in pips for e in pip.split("/"))
        )
        return (s.ScriptMana(makes=either, amount=costs[0].total),)

    def search(self, things: s.Things) -> Steps:
        return self.acts("search", things)

    def choose(self, listed: tuple[s.Things, ...]) -> Steps:
        """Choosing a target is no step of its own, unless nothing else acts on it."""
        first = listed[0]
        in_play = isinstance(first, s.ScriptPick) and first.among.zone == "battlefield"
        if listed[1:] or (in_play and self._is_player(first)):
            listed = tuple(map(self.named, listed))
        self.pair = listed if len(listed) == 2 else ()
        return self.acts("choose", listed)

    def discard_hand(self) -> Steps:
        return self.acts("discard", p.each(Filter(zone="hand", whose=ACTOR)))

    def banish(self, things: s.Things, _: s.Things) -> Steps:
        return self.acts("banish", things)

    def exile_graveyard(self, whose: s.Things) -> Steps:
        return self.acts("exile", p.each(self.placed(self.named(whose), "graveyard")(Filter())))

    def exile_graveyards(self) -> Steps:
        return self.acts("exile", p.each(Filter(zone="graveyard")))

    def reveal_hand(self, whose: s.Things, verb: Any = "reveal") -> Steps:
        self.looked_at = self.placed(self.named(whose), "hand")(Filter())
        return (s.ScriptAct(verb=verb, to=p.each(self.looked_at)),)

    def look_at_hand(self, whose: s.Things) -> Steps:
        return self.reveal_hand(whose, "look_at")

    def moved_seen(self, extent: Extent, *rest: Any) -> Steps:
        if not self.looked_at:
            raise Senseless("Say of what.")
        return self.moving(self.some_seen(extent), *rest)

    def get_back(self, things: s.Things) -> Steps:
        return self.moving(self._dead(things), "to_your_hand")

    def to_own_hand(self, things: s.Things) -> Steps:
        return self.moving(things, "to_your_hand")

    def draw_these(self, things: s.Things) -> Steps:
        """“Draw a Source from your deck”, which is to search for it."""
        if (
            not isinstance(things, s.ScriptPick)
            or things.among.whose != s.YOU
            or things.among.zone != "deck"
        ):
            raise Senseless("Cards are drawn by number.")
        return (*self.moving(things, "to_hand"), s.ScriptAct(verb="shuffle"))

    def fetch(self, things: s.Things, tapped: str = "") -> Steps:
        place = "to_battlefield_tapped" if tapped else "to_hand"
        if things == p.RESULT:
            return self.moving(things, place)
        if not isinstance(things, s.ScriptPick) or self.at.stem != "fetch":
            raise Senseless("Write “put it onto the battlefield tapped”.")
        return (*self.search(things), *self.moving(p.RESULT, place), s.ScriptAct(verb="shuffle"))

    def revive(self, things: s.Things) -> Steps:
        return self.moving(self._dead(things), "to_battlefield")

    def _dead(self, things: s.Things) -> s.Things:
        if isinstance(things, s.ScriptPick) and things.among.zone != "graveyard":
            return replace(things, among=replace(things.among, zone="graveyard", whose=s.YOU))
        return things

    def mana_got(self, steps: Steps) -> Steps:
        if all(getattr(step, "makes", ()) == ("neutral",) for step in steps):
            raise Senseless("Write “Add” before Neutral mana.")
        return steps

    def restore(self, amount: s.ScriptAmount, to: s.Things = s.YOU) -> Steps:
        return self.heal(amount, to)

    def as_before(self, number: int) -> Steps:
        """“Lose 2 clamor. An opponent gains 2.”"""
        if not self.last_gain:
            raise Senseless("Say what: life or clamor.")
        rule = f"do_{self.at.stem}_{self.last_gain}".replace("lose_clamor", "lower_clamor")
        return self.meaning(rule, [number])  # type: ignore[no-any-return]

    def damage_anything(self, amount: s.ScriptAmount | int) -> Steps:
        if (
            self.has_hurt
            or self.targets
            or self.event not in ((), ("enters",), ("dies",), ("attacks",))
        ):
            raise Senseless("Say to what.")
        return self.damage(amount, (self.target(),))

    def draw_bare(self, amount: s.ScriptAmount) -> Steps:
        if self.looked_at == Filter(zone="seen") and not amount.per:
            return self.keep(Extent(amount.number, amount.number))
        return (s.ScriptAct(verb="draw", to=ACTOR, amount=amount),)

    def choose_to_discard(self, things: s.Things) -> Steps:
        if not self.looked_at:
            return self.acts("discard", things)
        return self.acts("choose", things) + self.acts("discard", p.RESULT)

    def keep(self, extent: Extent) -> Steps:
        return self.moved_seen(extent, "to_hand")

    def halve(self, whose: s.Things, rounding: int = -1) -> Steps:
        own = whose if isinstance(whose, s.ScriptNamed) else p.AFFECTED
        return self.set_clamor(whose, self.half(self._counted("clamor", own), rounding))

    def or_damage(self, blow: s.ScriptDamage) -> Steps:
        return (blow,)

    def with_counters(self, amount: s.ScriptAmount, counter: str) -> s.ScriptCounters:
        return s.ScriptCounters(to=p.RESULT, counter=counter, amount=amount)

    def moving(self, things: s.Things, place: str, *rest: Any) -> Steps:
        if order := got(rest, str):
            rest_of_them = things in (p.RESULT, p.each(Filter(zone="seen")))
            if not (rest_of_them and self.looked_at and place in ("to_top", "to_bottom")):
                raise Senseless("Only cards that are looked at go back in an order.")
            how: Any = "chosen" if order == "ordered" else "random"
            things = s.ScriptPick(among=Filter(zone="seen"), how=how, count=30, ordered=True)
        if (
            isinstance(things, s.ScriptPick)
            and things.among.zone == "graveyard"
            and place == "to_your_hand"
        ):
            things = replace(things, among=replace(things.among, whose=things.among.whose or s.YOU))
        if place == "to_your_hand":
            place = self._own_hand(things)
        if place.startswith("to_play"):
            # "Return it to the battlefield" brings a card back to its owner.
            home = self.returning and things in (p.RESULT, p.THAT)
            place = place.replace("play", "owner" if home else "battlefield")
        if place == "to_owner_tapped":
            steps = self.acts("to_owner", things) + self.acts("tap", p.RESULT)
        else:
            steps = self.acts(place, things)
        return (*steps, *[part for part in rest if isinstance(part, s.ScriptCounters)])

    def _own_hand(self, things: s.Things) -> str:
        among = things.among if isinstance(things, s.ScriptPick) else None
        if isinstance(things, s.ScriptNamed) and things.word == "target":
            among = self.targets[things.slot].among
        if among and among.zone in ("battlefield", "graveyard") and among.whose != s.YOU:
            raise Senseless("A card goes to its owner's hand. Say that it is yours.")
        return "to_hand"

    def build(self, phrase: Phrase) -> Any:
        if phrase.rule == "move":
            self.returning = bool(phrase.at and phrase.at.stem != "put")
        return super().build(phrase)

    def move(self, *moves: Steps) -> Steps:
        return tuple(step for steps in moves for step in steps)

    def seize(self, things: s.Things, lasts: s.Lasts = "forever") -> Steps:
        steps = self.acts("seize", things)
        return steps if lasts == "forever" else lasting(steps, lasts)

    def attach_to(self, gear: s.Things, bearer: s.Things) -> Steps:
        if gear in (p.SELF, p.BEARER) and self.kind == "equipment":
            return self.acts("attach", bearer)
        if isinstance(gear, s.ScriptPick) and gear.among.whose is None:
            gear = replace(gear, among=replace(gear.among, whose=s.YOU))
        if not isinstance(onto := self.named(bearer), s.ScriptNamed):
            raise Senseless("Equipment is attached to one creature.")
        return (s.ScriptAct(verb="equip", to=gear, onto=onto),)

    def become(self, _: s.Things, model: s.Things) -> Steps:
        return self.acts("become", model)

    def put_counters(self, *parts: Any, remove: bool = False) -> Steps:
        to, amount = got(parts, s.Things, p.SELF), self.scaled(parts)
        if self.torn and to == self.card and got(parts, str).startswith("-") != remove:
            to = self.other_card()
        self.acted_on(to)
        return (s.ScriptCounters(to=to, counter=got(parts, str), amount=amount, remove=remove),)

    def gets_counters(self, *parts: Any) -> Steps:
        return (s.ScriptCounters(to=ACTOR, counter=got(parts, str), amount=self.scaled(parts)),)

    def remove_all_counters(self, counter: str, of: s.Things = p.SELF) -> Steps:
        own = of if isinstance(of, s.ScriptNamed) else s.ScriptNamed(word="affected")
        return self.remove_counters(self.counters_on(counter, own), counter, of)

    def remove_some_counters(self, most: int, counter: str, of: s.Things) -> Steps:
        return self.pick_number(p.fixed(most)) + self.remove_counters(X, counter, of)

    def remove_counters(self, *parts: Any) -> Steps:
        return self.put_counters(*parts, remove=True)

    def heal(self, *parts: Any) -> Steps:
        to = got(parts, s.Things)
        return self.acts(
            "gain_life" if self._is_player(to) else "heal", to, amount=self.scaled(parts)
        )

    def heal_all(self, things: s.Things) -> Steps:
        return self.acts("heal", things, amount=p.ALL_DAMAGE)

    def heal_self(self, *parts: Any) -> Steps:
        return (s.ScriptAct(verb="heal", to=ACTOR, amount=self.scaled(parts)),)

    def heal_self_fully(self) -> Steps:
        return self.heal_self(p.ALL_DAMAGE)

    def also_damage(self, amount: s.ScriptAmount, to: s.Things) -> s.ScriptDamage:
        return s.ScriptDamage(to=to, amount=amount, by=ACTOR)

    def damage(self, *parts: Any) -> Steps:
        victims, amount = next(part for part in parts if type(part) is tuple), self.scaled(parts)
        victims = tuple(self.named(v) if self._is_player(v) else v for v in self.spread(victims))
        if self.torn and victims == (self.card,):
            victims = (self.other_card(),)
        self.acted_on(victims[-1])
        self.has_hurt = True
        self.measured = self.measured if self.event else self.dealt()
        more = [part for part in parts if isinstance(part, s.ScriptDamage)]
        return (*(self.also_damage(amount, to) for to in victims), *more)

    def divided(self, *parts: Any) -> Steps:
        to = parts[-1]
        if isinstance(to, s.ScriptPick) and to.how == "each":
            to = replace(to, how="chosen", count=30)
        if not isinstance(to := self.named(to), s.ScriptNamed) or to.word != "target":
            raise Senseless("Damage is divided among targets.")
        amount, aim = self.scaled(parts), self.targets[to.slot]
        if aim.most == 1 or aim.fewest not in (0, 1, 30):
            raise Senseless("Damage is divided among “any number of” or “up to” some targets.")
        most = 30 if not amount.per and aim.most >= amount.number else aim.most
        self.targets[to.slot] = replace(aim, fewest=1, most=most)
        return (s.ScriptDamage(to=to, amount=amount, by=ACTOR, divided=True),)

    def fight(self, other: s.Things) -> Steps:
        if not isinstance(other := self.named(other), s.ScriptNamed):
            raise Senseless("A creature fights a target, or the boss.")
        self.has_hurt = True
        return (s.ScriptFight(to=ACTOR, against=other),)

    def have_fight(self, one: s.Things, other: s.Things) -> Steps:
        one = self.named(one)
        return self.done_by(self.fight(other), one)

    def push_clamor(self, amount: s.ScriptAmount, onto: s.Things) -> Steps:
        return self.raise_clamor(onto, amount)

    def remove_clamor(self, amount: s.ScriptAmount, whose: s.Things) -> Steps:
        return self.lower_clamor(whose, amount)

    def move_clamor(self, most: int, onto: s.Things) -> Steps:
        held = replace(self._counted("clamor", s.YOU), cap=most)
        return self.raise_clamor(onto, held) + self.lower_clamor(s.YOU, most)

    def move_some_clamor(self, most: int, onto: s.Things) -> Steps:
        pick = self.pick_number(self._counted("clamor", s.YOU), Extent(0, most))
        return pick + self.raise_clamor(onto, X) + self.lower_clamor(s.YOU, X)

    def lower_clamor(self, whose: s.Things, *parts: Any) -> Steps:
        return self.acts("lower_clamor", whose, amount=self.scaled(parts))

    def raise_clamor(self, whose: s.Things, *parts: Any) -> Steps:
        return self.acts("gain_clamor", whose, amount=self.scaled(parts))

    def set_clamor(self, whose: s.Things, value: s.ScriptAmount) -> Steps:
        if value.per and value.per.what == "thresholds" and value == self.last_threshold(whose):
            return self.to_threshold(whose)
        return self.acts("set_clamor", whose, amount=value)

    def to_threshold(self, whose: s.Things) -> Steps:
        return self.acts("fall_back", whose)
