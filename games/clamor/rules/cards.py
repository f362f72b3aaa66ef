"""A release's cards, compiled once into the form that play reads."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, NamedTuple, get_args

from msgspec import Struct

from decks.clamor.language import cards as kinds
from decks.clamor.language import script as s
from decks.clamor.language import shorthand
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.lowering import script_of
from decks.clamor.language.phrases import KEYWORDS
from decks.clamor.language.terms import AnyKeyword, Cost
from decks.clamor.language.text import line_text
from decks.clamor.language.vocabulary import Relation, Standing
from decks.language.sharing import SharedByReleases
from decks.language.words import stem
from games.engine.prompts import Option

_BITS = {"fire": 1, "water": 2, "air": 4, "earth": 8, "neutral": 0}


def element_bits(elements: Iterable[str]) -> int:
    return sum(_BITS[element] for element in set(elements))


@cache
def element_names(bits: int) -> str:
    """`fire`, `fire/water` or `neutral`."""
    return "/".join(name for name, bit in _BITS.items() if bit & bits) or "neutral"


class Price(NamedTuple):
    """Mana to pay. Each coloured pip is the bits of the elements that it accepts."""

    neutral: int
    pips: tuple[int, ...] = ()

    @classmethod
    def of(cls, cost: Cost) -> "Price":
        return cls(cost.neutral, tuple(element_bits(pip.split("/")) for pip in cost.coloured))

    @property
    def total(self) -> int:
        return self.neutral + len(self.pips)

    def less(self, discount: int) -> "Price":
        return Price(max(0, self.neutral - discount), self.pips) if discount else self


class Stats(Struct, frozen=True, gc=False):
    power: int
    toughness: int
    keywords: frozenset[AnyKeyword]


@lru_cache(maxsize=256)
def counter_stats(name: str) -> tuple[int, int]:
    """What one counter such as `+1/+1` adds to power and to toughness."""
    found = re.fullmatch(r"([+-][0-9]{1,2})/([+-][0-9]{1,2})", name)
    return (int(found[1]), int(found[2])) if found else (0, 0)


class Toll(NamedTuple):
    """What a casting or a use takes beside its mana."""

    cost: s.ScriptCost
    has_x: bool
    choice: s.Step | None
    """The one of its `gives` that has a choice."""
    checks: tuple[s.ScriptCheck, ...]

    @classmethod
    def of(cls, cost: s.ScriptCost, mana: Cost, checks: tuple[s.ScriptCheck, ...]) -> "Toll":
        return cls(cost, bool(mana.x), next(filter(shorthand.chosen_in, cost.gives), None), checks)


class Usable(NamedTuple):
    ability: s.ScriptAbility
    price: Price
    text: str
    line: int
    toll: Toll


class Plan(NamedTuple):
    """How one line is carried out."""

    todo: tuple[tuple[int, int | None], ...]
    slots: tuple[int, ...]
    modes: tuple[tuple[int, ...], ...]
    """The slots of each mode."""
    divided: tuple[int, ...]
    spends_itself: bool


class StaticChange(NamedTuple):
    layer: int
    """Base stats are set first, then keywords are given, and then stats are changed."""
    checks: tuple[s.ScriptCheck, ...]
    change: s.ScriptChange
    simple: str | None
    """`self` or `bearer`, if it gives just that one a fixed bonus."""

    @classmethod
    def of(cls, checks: tuple[s.ScriptCheck, ...], change: s.ScriptChange) -> "StaticChange":
        fixed = not (checks or change.power.per or change.toughness.per)
        own = fixed and change.to in (shorthand.SELF, shorthand.BEARER)
        simple = getattr(change.to, "word", None) if own else None
        return cls(0 if change.sets else 1 if change.keywords else 2, checks, change, simple)


class CompiledCard:
    """One card, with every question that play asks of it answered ahead of time."""

    def __init__(self, card: ClamorCard, cards: Mapping[str, ClamorCard]) -> None:
        self.card = card
        self.name = card.name
        self.kind = card.kind
        self.elements = frozenset(kinds.elements_of(card))
        self.is_creature = isinstance(card, kinds.Creature | kinds.Token)
        self.is_token = isinstance(card, kinds.Token | kinds.Treasure)
        self.is_basic = isinstance(card, kinds.Source) and card.basic
        self.one_shot = card if isinstance(card, kinds.OneShot) else None
        self.legendary = isinstance(card, kinds.Lasting) and card.legendary
        cost = card.cost if isinstance(card, kinds.Castable) else Cost()
        self.price = Price.of(cost)
        self.pips_alone = Price(0, self.price.pips)
        self.key = card.key
        self.clamor: int = getattr(card, "clamor", 0)
        self.makes = element_bits(card.makes) if isinstance(card, kinds.Source) else 0
        self.attach = Price(card.attach) if isinstance(card, kinds.Equipment) else None
        verb = "play" if isinstance(card, kinds.Source) else "cast"
        self.option = Option(
            f"{verb}:{card.key}", f"{verb.title()} {card.name}", verb, key=card.key
        )
        """How it is offered from a hand."""
        self.qualities = _qualities(card)
        self.lines = lines = _lines(card, cards)
        self.steps: list[s.Step] = list(shorthand.within(lines, s.Operation))  # type: ignore[arg-type]
        self.places = {id(step): place for place, step in enumerate(self.steps)}
        self.asking = frozenset(at for at, step in enumerate(self.steps) if shorthand.asks(step))
        self.about_them = frozenset(
            at
            for at, step in enumerate(self.steps)
            if shorthand.THEY in shorthand.within(step, s.ScriptNamed)
        )
        self.plans = [self._plan(line) for line in lines]
        words: list[Any] = [
            word for line in shorthand.within(lines, s.ScriptKeywords) for word in line.words
        ]
        words += [*getattr(card, "keywords", ()), *["aggro"] * getattr(card, "aggro", False)]
        self.stats = Stats(
            getattr(card, "power", 0), getattr(card, "toughness", 0), frozenset(words)
        )
        self.is_fast = card.kind == "reaction" or "flash" in words
        """Whether it can be cast in a window."""
        self._sort_lines(cards, cost)

    def _sort_lines(self, cards: Mapping[str, ClamorCard], cost: Cost) -> None:
        lines = list(enumerate(self.lines))
        self.spell = next((at for at, line in lines if isinstance(line, s.ScriptSpell)), None)
        self.triggers = [(at, line) for at, line in lines if isinstance(line, s.ScriptTrigger)]
        self.entries = [at for at, line in lines if isinstance(line, s.ScriptEntry)]
        standing = [
            (line.checks, step)
            for line in shorthand.within(self.lines, s.ScriptStatic)
            for step in line.steps
        ]
        self.changes = [StaticChange.of(c, t) for c, t in standing if isinstance(t, s.ScriptChange)]
        self.own_pricings = [
            (c, p) for c, p in standing if isinstance(p, s.ScriptPricing) and not p.spells
        ]
        self.least_mana = _least(self).total
        """What it costs from a hand while no other card changes costs, or less."""
        self.rules = [
            each
            for each in standing
            if each not in self.own_pricings and not isinstance(each[1], s.ScriptChange)
        ]
        frail = self.is_creature and self.stats.toughness < 1
        self.withers = frail or any(
            c.change.toughness.number < 0 or c.change.sets for c in self.changes
        )
        casting = list(shorthand.within(self.lines, s.ScriptCasting))
        extra = next((each.cost for each in casting if each.cost != s.ScriptCost()), s.ScriptCost())
        self.toll = Toll.of(extra, cost, tuple(check for each in casting for check in each.checks))
        self.is_plain = not (
            casting
            or cost.x
            or (self.spell is not None and self.plans[self.spell][1:3] != ((), ()))
        )
        """Whether casting it takes nothing but its two costs."""
        recast = next(shorthand.within(self.lines, s.ScriptRecast), None)
        self.recast = Price.of(recast.mana or cost) if recast else None
        abilities = [(at, line) for at, line in lines if isinstance(line, s.ScriptAbility)]
        taps = [line.steps[0] for _, line in abilities if _taps_for_mana(line)]
        mana = [step for step in taps if isinstance(step, s.ScriptMana)]
        makes = element_bits(element for step in mana for element in step.makes)
        self.yields = (makes,) * min((step.amount for step in mana), default=0)
        """The mana that it is tapped for, as a Source is, while a cost is paid."""
        self.usables = [
            Usable(
                a,
                Price.of(a.cost.mana),
                line_text(self.card, a, cards),
                at,
                Toll.of(a.cost, a.cost.mana, a.checks),
            )
            for at, a in abilities
            if not _taps_for_mana(a)
        ]

    def _plan(self, line: s.Line) -> Plan:
        steps, slots = getattr(line, "steps", ()), range(len(getattr(line, "targets", ())))
        gives = line.cost.gives if isinstance(line, s.ScriptAbility) else ()
        return Plan(
            tuple((self.places[id(step)], None) for step in steps),
            tuple(slots),
            tuple(
                tuple(shorthand.slots_in(step)) for step in steps if isinstance(step, s.ScriptMode)
            ),
            tuple(slot for slot in slots if shorthand.divided_in(steps, slot)),
            s.ScriptAct(verb="sacrifice", to=shorthand.SELF) in gives,
        )


def _lines(card: ClamorCard, cards: Mapping[str, ClamorCard]) -> tuple[s.Line, ...]:
    """Its own, and then those of the designer's keywords that it has."""
    own = script_of(card)
    keys = [key for line in shorthand.within(own, s.ScriptKeywords) for key in line.keywords]
    return own + tuple(line for key in keys if key in cards for line in script_of(cards[key]))


def _taps_for_mana(ability: s.ScriptAbility) -> bool:
    plain = s.ScriptAbility(cost=s.ScriptCost(tap=True), steps=ability.steps[:1])
    return ability == plain and isinstance(ability.steps[0], s.ScriptMana)


def _qualities(card: ClamorCard) -> frozenset[str]:
    also = {"token": "creature", "treasure": "artifact", "equipment": "artifact"}
    marks = [mark for mark in ("legendary", "basic") if getattr(card, mark, False)]
    tribes = [_subtype(word) for word in (getattr(card, "subtypes", None) or "").split()]
    tribes += [_subtype(shorthand.tribe_of(card.name))] * isinstance(card, kinds.Token)
    elements = kinds.elements_of(card) or ("neutral",)
    return frozenset(
        {card.kind, also.get(card.kind, card.kind), *marks, *elements, *tribes} - {"token"}
    )


def _subtype(word: str) -> str:
    return f"subtype:{stem(word).removesuffix('ie').removesuffix('y')}"


LOOKING_BACK = {"has_attacked": "attacks", "was_damaged": "is_damaged"}
_CHANGING = KEYWORDS | {*get_args(Standing), *get_args(Relation)} - {"legendary", "basic"}


_compiled = SharedByReleases(CompiledCard)


class CompiledCards:
    def __init__(self, cards: Mapping[str, ClamorCard]) -> None:
        self.cards = cards
        self.by_key = {key: _compiled(cards[key], cards) for key in sorted(cards)}
        printed = self.by_key.values()
        self.bosses = self.keys_of("boss")
        self.treasures = self.keys_of("treasure")
        self.reaction_prices = frozenset(_least(p) for p in printed if p.is_fast)
        castable = [p for p in printed if isinstance(p.card, kinds.Castable)]
        self.cheapest_spell = min((p.least_mana for p in castable), default=0)
        self.listening: dict[str, set[str]] = {}
        """By event, the cards with a trigger for it. Play skips what no card has."""
        self.with_rule: dict[type, set[str]] = {}
        self.words: set[str] = set()
        self.recalled: set[str] = set()
        self.bans: set[str] = set()
        self.changes_boss = self.outlasts_turns = False
        for key, card in self.by_key.items():
            self._index(key, card)
        for when in self.recalled:
            self.listening.setdefault(when, set())
        self.mana_makers = frozenset(key for key, card in self.by_key.items() if card.yields)
        self.recastable = frozenset(key for key, card in self.by_key.items() if card.recast)
        self.scripted_sources = {p.card.key for p in printed if p.kind == "source" and p.lines}
        self.used_from_graveyard = {
            p.card.key for p in printed if any(u.ability.from_graveyard for u in p.usables)
        }
        self.changing_stats = {p.key for p in printed if p.changes}
        # A keyword is lost in the last layer, where that may depend on any other change.
        losing = any(each.change.loses for p in printed for each in p.changes)
        self.changing_keywords = {
            p.key for p in printed if any(losing or each.layer < 2 for each in p.changes)
        }
        self.reaching_boss = {
            p.key for p in printed if any(_reaches_boss(p, each.change.to) for each in p.changes)
        }
        self.pricing = self.with_rule.get(s.ScriptPricing, set())
        self.has_damage_words = not self.words.isdisjoint(("deathtouch", "lifelink"))
        self._traits: dict[s.ScriptTrait, tuple[frozenset[str], bool]] = {}

    def _index(self, key: str, card: CompiledCard) -> None:
        for _, trigger in card.triggers:
            for when in trigger.when:
                self.listening.setdefault(when, set()).add(key)
        self.words |= card.stats.keywords
        for step in card.steps:
            if isinstance(step, s.ScriptShield | s.ScriptPricing | s.ScriptBan):
                self.with_rule.setdefault(type(step), set()).add(key)
            self.outlasts_turns |= getattr(step, "lasts", "turn") not in (
                "turn",
                "round",
                "forever",
            )
            self.words.update(getattr(step, "keywords", ()))
            if isinstance(step, s.ScriptBan):
                self.bans.add(step.what)
            for when in step.when if isinstance(step, s.ScriptWatch) else ():
                self.listening.setdefault(when, set())
        asked = {word for t in shorthand.within(card.lines, s.ScriptTrait) for word in t.any_of}
        self.recalled.update(when for word, when in LOOKING_BACK.items() if word in asked)
        self.changes_boss |= any(
            card.kind == "boss" or each.change.to == shorthand.BOSS for each in card.changes
        )
        for count in shorthand.within(card.lines, s.ScriptCount):
            self.recalled.update(count.happened)

    def keys_of(self, kind: str) -> tuple[str, ...]:
        return tuple(key for key, printed in self.by_key.items() if printed.kind == kind)

    def words_of(self, trait: s.ScriptTrait) -> tuple[frozenset[str], bool]:
        """What a trait asks for, and whether that depends on more than the printed card."""
        if (known := self._traits.get(trait)) is None:
            words = frozenset({*trait.any_of, *map(_subtype, trait.subtypes.split())})
            known = self._traits[trait] = words, not words.isdisjoint(_CHANGING)
        return known


def _least(card: CompiledCard) -> Price:
    return card.pips_alone if card.own_pricings else card.price


def _reaches_boss(card: CompiledCard, to: s.Things) -> bool:
    if isinstance(to, s.ScriptPick):
        return to.among.boss
    return card.kind == "boss" or to not in (shorthand.SELF, shorthand.BEARER)
