"""What the grammar's noun phrases, amounts and conditions mean."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.cards import ClamorCard
from decks.clamor.language.phrases import ORDINALS
from decks.language.grammar import Builder, Phrase
from decks.language.refusals import Senseless
from decks.language.words import Word

T = TypeVar("T")
Filter = s.ScriptFilter
Tail = Callable[[Filter], Filter]
X = s.ScriptAmount(per=s.ScriptCount(what="x"))
ANY_TARGET = p.cards("creature", players=True, boss=True)
_BEST: dict[str, tuple[Any, Any]] = {
    "strongest": ("most", "power"),
    "weakest": ("least", "power"),
    "costliest": ("most", "cost"),
    "cheapest": ("least", "cost"),
    "loudest": ("most", "clamor"),
    "quietest": ("least", "clamor"),
    "newest": ("first", "power"),
}
_STRUCTURAL = ("card", "spell", "permanent", "other", "enemy", "friendly", "unblocked")


class Noun(NamedTuple):
    among: Filter
    plural: bool


class Term(NamedTuple):
    """Words of which any will do, and whether the last was written as a plural."""

    words: tuple[str, ...]
    plural: bool
    negated: bool = False


class Limits(NamedTuple):
    at_least: s.ScriptAmount | None
    at_most: s.ScriptAmount | None
    other: bool = False


class Extent(NamedTuple):
    fewest: int
    most: int


class Scale(NamedTuple):
    amount: s.ScriptAmount
    equal: bool


def got(parts: tuple[Any, ...], kind: type[T] | Any, default: Any = None) -> Any:
    """The first part of this type. Rules with optional parts are told apart by type."""
    return next((part for part in parts if isinstance(part, kind)), default)


def swapped(part: Any, old: object, new: object) -> Any:
    """The part, or tuple of parts, with `new` wherever it had `old`."""
    if isinstance(part, s.Part):
        if part == old:
            return new
        return replace(
            part, **{f: swapped(getattr(part, f), old, new) for f in part.__struct_fields__}
        )
    return tuple(swapped(item, old, new) for item in part) if isinstance(part, tuple) else part


class ThingsBuilder(Builder):
    """Parts are built in the order written, so it knows what `it` and `that player` mean."""

    def __init__(self, kind: str, cards: Mapping[str, ClamorCard]) -> None:
        self.kind, self.known = kind, cards
        self.at = Word("", "", 1, 1)
        self.targets: list[s.ScriptTarget] = []
        self.card: s.ScriptNamed | None = p.BOSS if kind == "behaviour" else None
        self.noun_card: s.ScriptNamed | None = None
        """What `that creature` means, which is never the card itself."""
        self.player: s.ScriptNamed | None = None
        self.moved = self.sweeping = self.player_last = False

    def build(self, phrase: Phrase) -> Any:
        parts = [self.build(part) if isinstance(part, Phrase) else part for part in phrase.parts]
        self.at = phrase.at or self.at
        try:
            return self.meaning(phrase.rule, parts)
        except Senseless as fault:
            fault.at = fault.at or phrase.at
            raise

    def meaning(self, rule: str, parts: list[Any]) -> Any:
        if rule.startswith("is_"):
            return rule.removeprefix("is_")
        if rule in (
            "element",
            "ordinal",
            "best",
            "zone",
            "other",
            "tapped",
            "combat",
            "word_itself",
            "someone",
        ):
            return self.at.stem
        return getattr(self, rule)(*parts)

    def same(self, part: T) -> T:
        return part

    def plus(self) -> int:
        return 1

    def minus(self) -> int:
        return -1

    def stat(self) -> str:
        return {"attack": "power", "full": "full_health"}.get(self.at.stem, self.at.stem)

    # Things already known

    def _card(self, named: s.ScriptNamed) -> s.ScriptNamed:
        self.card, self.moved, self.sweeping, self.player_last = named, False, False, False
        if named != p.SELF:
            self.noun_card = named
        return named

    def _player(self, named: s.ScriptNamed) -> s.ScriptNamed:
        self.player, self.player_last = named, True
        return named

    def itself(self, *_: str) -> s.ScriptNamed:
        if self.kind in ("action", "reaction", "treasure"):
            return p.SELF
        return self._card(p.BOSS if self.kind == "behaviour" else p.SELF)

    def you(self) -> s.ScriptNamed:
        return s.YOU

    def prey(self) -> s.ScriptNamed:
        if self.kind not in ("boss", "behaviour"):
            raise Senseless("Only a boss or a behaviour has prey.")
        return self._player(s.YOU)

    def boss(self) -> s.ScriptNamed:
        return self._card(p.BOSS)

    def bearer(self) -> s.ScriptNamed:
        return self._card(p.BEARER)

    def paid(self) -> s.ScriptNamed:
        return self._card(s.ScriptNamed(word="paid"))

    def it(self) -> s.ScriptNamed:
        if self.card is None:
            return self.itself()
        return p.RESULT if self.moved else self.card

    def its(self) -> s.ScriptNamed:
        return s.ScriptNamed(word="affected") if self.sweeping else self.card or self.itself()

    def them(self) -> s.ScriptNamed:
        return self.that_player() if self.player_last or not self.noun_card else self.that_card()

    def they(self) -> s.ScriptNamed:
        return self.them()

    def their(self) -> s.ScriptNamed:
        return self.player or self.its()

    def that_card(self) -> s.ScriptNamed:
        if self.noun_card is None:
            raise Senseless("No card has been mentioned for this to mean.")
        return (
            p.RESULT if self.moved and self.card == self.noun_card else self._card(self.noun_card)
        )

    def other_card(self) -> s.ScriptNamed:
        return self._card(p.OTHER)

    def that_player(self) -> s.ScriptNamed:
        if self.player is None:
            raise Senseless("No player has been mentioned for this to mean.")
        return self._player(self.player)

    def triggering_player(self) -> s.ScriptNamed:
        return self._player(p.THAT_PLAYER)

    def that_target(self) -> s.ScriptNamed:
        return self._aimed(len(self.targets) - 1)

    def nth_target(self, ordinal: str) -> s.ScriptNamed:
        return self._aimed(ORDINALS.index(ordinal))

    def _aimed(self, slot: int) -> s.ScriptNamed:
        if not 0 <= slot < len(self.targets):
            raise Senseless("There is no such target.")
        among, named = self.targets[slot].among, p.target(slot)
        if among.players:
            self._player(named)
        return self._card(named) if among.cards or among.boss else named

    def controller(self, of: s.Things, its: Any = "controller") -> s.ScriptNamed:
        if not isinstance(of, s.ScriptNamed) or of.its:
            raise Senseless("Name one card, such as a target, before its controller.")
        of = self.card if of == p.RESULT and self.moved and self.card else of
        return self._player(replace(p.RESULT if of.word == "affected" else of, its=its))

    def owner(self, of: s.Things) -> s.ScriptNamed:
        return self.controller(of, "owner")

    # Targets and picks

    def target(self, *parts: Any) -> s.ScriptNamed:
        among = got(parts, Noun, Noun(ANY_TARGET, False)).among
        if among.zone == "battlefield" and set(p.kinds_named(among) or "x") <= {
            "action",
            "reaction",
        }:
            among = replace(among, zone="stack")
        among = replace(among, other=among.other or any(isinstance(part, str) for part in parts))
        fewest, most = got(parts, Extent, Extent(1, 1))
        self.targets.append(s.ScriptTarget(among=among, fewest=fewest, most=most))
        return self.that_target()

    any_target = target

    def exactly(self, count: int) -> Extent:
        return Extent(count, count)

    def up_to(self, count: int) -> Extent:
        return Extent(0, count)

    def any_number(self) -> Extent:
        return Extent(0, 30)

    def between(self, fewest: int, most: int) -> Extent:
        return Extent(fewest, most)

    def listed(self, _: int, most: int) -> Extent:
        return Extent(1, most)

    def _pick(self, among: Filter, **fields: Any) -> s.ScriptPick:
        pick = s.ScriptPick(among=among, **fields)
        if among.cards:
            self.sweeping = pick.how == "each"
        if not among.cards and among.players:
            self._player(p.AFFECTED)
        elif pick.how == "each":
            self.player = self.player or p.AFFECTED
        return pick

    def each(self, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among)

    def bare(self, noun: Noun) -> s.ScriptPick:
        if not noun.plural or noun.among == p.cards("creature", "equipped"):
            raise Senseless("Say which: write “target”, “a” or “each” before this.")
        return self._pick(noun.among)

    def owned(self, whose: s.Things, noun: Noun) -> s.ScriptPick:
        if noun.among == p.ENEMIES and whose == s.YOU:
            return self._pick(p.ENEMIES)
        if not (noun.plural or p.trait("ascendant") in noun.among.traits):
            raise Senseless("Say which: write “target”, “a” or “each” before this.")
        return self._pick(self.controlled(whose)(noun.among))

    def one_of(self, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among, how="chosen")

    def one_of_yours(self, noun: Noun) -> s.ScriptPick:
        return self._pick(replace(noun.among, whose=s.YOU), how="chosen")

    def another(self, noun: Noun) -> s.ScriptPick:
        return self._pick(replace(noun.among, other=True), how="chosen")

    def random(self, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among, how="random")

    def some(self, extent: Extent, noun: Noun) -> s.ScriptPick:
        if extent.fewest not in (0, extent.most):
            raise Senseless("Write a number, “up to” a number, or “any number”.")
        return self._pick(noun.among, how="chosen", count=extent.most, up_to=not extent.fewest)

    def some_seen(self, extent: Extent) -> s.ScriptPick:
        return self.some(extent, Noun(Filter(zone="seen"), True))

    def the_rest(self) -> s.ScriptPick:
        return p.each(Filter(zone="seen"))

    def best_of(self, best: str, noun: Noun) -> s.ScriptPick:
        return self._pick(noun.among, how=_BEST[best][0], stat=_BEST[best][1])

    def best_owned(self, whose: s.Things, best: str, noun: Noun) -> s.ScriptPick:
        return self.best_of(best, noun._replace(among=self.controlled(whose)(noun.among)))

    def with_most(self, noun: Noun, stat: str) -> s.ScriptPick:
        return self._pick(noun.among, how="most", stat=stat)

    def with_least(self, noun: Noun, stat: str) -> s.ScriptPick:
        return self._pick(noun.among, how="least", stat=stat)

    def every_player(self) -> s.ScriptPick:
        return p.each(p.PLAYERS)

    def every_opponent(self) -> s.ScriptPick:
        return p.each(p.ENEMIES)

    # Nouns

    def word(self) -> Term:
        stem = self.at.stem
        return Term((stem,), self.at.text[-1] in "sS" or stem == "equipment")

    def subtype(self, name: str) -> Term:
        return Term((name,), self.at.text.casefold() != name.casefold() or name.endswith("folk"))

    def term(self, *terms: Term) -> Term:
        words = tuple(word for term in terms for word in term.words)
        nouns = {word in p.KINDS or word.istitle() for word in words}
        if len(words) > 1 and (len(nouns) > 1 or set(words) & set(_STRUCTURAL)):
            raise Senseless("List only kinds of card, or only qualities, with “or”.")
        return Term(words, terms[-1].plural)

    def negated(self, term: Term) -> Term:
        if term.words[0] in _STRUCTURAL:
            raise Senseless("Write “non-” before a kind, an element or a subtype.")
        return term._replace(negated=True, plural=False)

    def people(self, *who: str) -> Noun:
        other = self.at.stem == "other"
        whose = p.OPPONENTS if "opponent" in who or other else s.YOU if "friendly" in who else None
        among = Filter(cards=False, players=who != ("boss",), boss="boss" in who, whose=whose)
        return Noun(among, self.at.text[-1] in "sS" and who != ("boss",))

    def noun(self, *parts: Any) -> Noun:
        terms = [part for part in parts if isinstance(part, Term)]
        marks = {term.words[0] for term in terms if term.words[0] in _STRUCTURAL}
        if terms[-1].words[0] in ("other", "enemy", "friendly"):
            raise Senseless("Say what: a creature, an artifact, a card or a spell.")
        traits = [_trait(term) for term in terms if term.words[0] not in _STRUCTURAL]
        traits += [p.trait("attacking"), p.trait("blocked", negated=True)] * ("unblocked" in marks)
        # A card that is in no zone yet is taken to be in a deck, until a verb or a tail places it.
        zone: s.Zone = "stack" if "spell" in marks else "deck" if "card" in marks else "battlefield"
        whose = p.OPPONENTS if "enemy" in marks else s.YOU if "friendly" in marks else None
        among = Filter(zone=zone, whose=whose, other="other" in marks, traits=tuple(traits))
        for tail in [part for part in parts if callable(part)]:
            among = tail(among)
        who = [part for part in parts if isinstance(part, str)]
        if set(who) - {"boss"} and among.whose != self.people(*who).among.whose:
            raise Senseless(
                "The cards and the players must be on one side: “enemy creature or opponent”."
            )
        among = replace(among, players=bool(set(who) - {"boss"}), boss="boss" in who)
        return Noun(among, terms[-1].plural)

    def controlled(self, who: s.Things) -> Tail:
        if isinstance(who, s.ScriptPick) and who.among in (p.ENEMIES, p.PLAYERS):
            whose = who.among.whose
            self.player, self.player_last = None, False
        elif isinstance(who, s.ScriptNamed) and self._is_player(who):
            whose = who
        else:
            raise Senseless("Only a player has cards.")
        return lambda among: replace(among, whose=whose)

    def _is_player(self, who: s.Things) -> bool:
        if isinstance(who, s.ScriptPick):
            return who.among.players and not who.among.cards
        if who.word == "target" and not who.its:
            return self.targets[who.slot].among.players and not self.targets[who.slot].among.cards
        return bool(who.its) or who.word in ("you", "they", "that_player", "opponents")

    def hostile(self) -> Tail:
        return lambda among: replace(among, whose=p.OPPONENTS)

    def placed(self, who: s.Things, zone: s.Zone) -> Tail:
        whose = self.controlled(who)
        return lambda among: replace(whose(among), zone=zone)

    def anywhere(self) -> Tail:
        return lambda among: replace(among, zone="graveyard")

    def among_seen(self) -> Tail:
        return lambda among: replace(among, zone="seen")

    def nothing(self) -> Tail:
        return lambda among: among

    def tests(self, *tests: s.ScriptTrait | s.ScriptBound) -> Tail:
        traits = tuple(test for test in tests if isinstance(test, s.ScriptTrait))
        bounds = tuple(test for test in tests if isinstance(test, s.ScriptBound))
        return lambda f: replace(f, traits=f.traits + traits, bounds=f.bounds + bounds)

    def having(self, *keywords: str) -> s.ScriptTrait:
        return p.trait(*keywords)

    def without(self, *keywords: str) -> Tail:
        return self.tests(p.trait(*keywords, negated=True))

    def stat_within(self, stat: Any, limits: Limits) -> s.ScriptBound:
        if stat not in ("power", "toughness", "cost", "clamor"):
            raise Senseless("A card has power, toughness, cost and Clamor.")
        return s.ScriptBound(stat=stat, at_least=limits.at_least, at_most=limits.at_most)

    def costing(self, limits: Limits) -> Tail:
        return self.tests(self.stat_within("cost", limits))

    def with_counter(self, counter: str) -> s.ScriptBound:
        return s.ScriptBound(stat="counters", counter=counter, at_least=s.ONE)

    def stat_counter(self, sign: int, power: int, sign_too: int, toughness: int) -> str:
        return f"{'-+'[sign > 0]}{power}/{'-+'[sign_too > 0]}{toughness}"

    def small(self, name: str) -> str:
        return name.lower()

    # Amounts

    def fixed(self, number: int) -> s.ScriptAmount:
        return p.fixed(number)

    def one_thing(self) -> s.ScriptAmount:
        return s.ONE

    def x(self) -> s.ScriptAmount:
        return X

    def _counted(self, what: Any, of: s.Things | None = None, **fields: Any) -> s.ScriptAmount:
        return s.ScriptAmount(per=s.ScriptCount(what=what, of=of, **fields))

    def that_much(self) -> s.ScriptAmount:
        return self._counted("event")

    def per(self, *parts: Any) -> Scale:
        return Scale(replace(parts[-1], every=got(parts, int, 1) * parts[-1].every), False)

    def equal_to(self, value: s.ScriptAmount) -> Scale:
        return Scale(value, True)

    def scaled(self, parts: tuple[Any, ...]) -> s.ScriptAmount:
        """The amount that a number, and any `for each` or `equal to`, come to."""
        amount = got(parts, s.ScriptAmount, p.fixed(got(parts, int)) if got(parts, int) else None)
        scales = [part for part in parts if isinstance(part, Scale)]
        if not scales and amount is not None:
            return replace(amount)  # type: ignore[no-any-return]
        if len(scales) != 1 or (amount and (amount.per or (scales[0].equal and amount != s.ONE))):
            raise Senseless("Give one amount: a number, “for each” or “equal to”.")
        return replace(scales[0].amount, number=scales[0].amount.number * (amount or s.ONE).number)

    def count_of(self, noun: Noun) -> s.ScriptAmount:
        return self._counted("things", p.each(noun.among))

    def counters_on(self, counter: str, of: s.Things) -> s.ScriptAmount:
        return self._counted("counters", of, counter=counter)

    def this_way(self, noun: Noun) -> s.ScriptAmount:
        only = replace(noun.among, zone="battlefield")
        return self._counted("things", p.RESULT, only=only if only != Filter() else None)

    def scars(self, of: s.Things = s.YOU) -> s.ScriptAmount:
        return self._counted("scars", of)

    def thresholds(self, of: s.Things) -> s.ScriptAmount:
        return self._counted("thresholds", of)

    def last_threshold(self, of: s.Things) -> s.ScriptAmount:
        return replace(self.thresholds(of), number=10)

    def stat_had(self, of: s.Things) -> s.ScriptAmount:
        return self._counted(self.at.stem, of)

    def table_clamor(self) -> s.ScriptAmount:
        return self._counted("clamor", p.each(p.PLAYERS))

    def bosses(self) -> s.ScriptAmount:
        return self._counted("things", p.each(p.BOSSES))

    def stat_of(self, *parts: Any) -> s.ScriptAmount:
        of, stat = got(parts, s.Things), got(parts, str)
        if isinstance(of, s.ScriptPick) and of.how == "chosen":
            if of.among.cards:
                raise Senseless("Say whose: a target's, or the strongest creature's.")
            raise Senseless("Say whose: a target player's, or the loudest opponent's.")
        if (stat == "life") != self._is_player(of) and stat != "clamor":
            raise Senseless(f"That has no {stat}.")
        return self._counted(stat, self.card if of == p.RESULT and self.moved else of)

    def greatest(self, stat: Any, noun: Noun) -> s.ScriptAmount:
        return self._counted(stat, s.ScriptPick(among=noun.among, how="most", stat=stat))

    def half(self, total: s.ScriptAmount) -> s.ScriptAmount:
        return self.divided_by(total, 2)

    def divided_by(self, total: s.ScriptAmount, every: int) -> s.ScriptAmount:
        if total.number != 1:
            raise Senseless("This cannot be divided.")
        return replace(total, every=every)

    def twice(self, total: s.ScriptAmount) -> s.ScriptAmount:
        return self.times(2, total)

    def times(self, times: int, value: s.ScriptAmount) -> s.ScriptAmount:
        return replace(value, number=times * value.number)

    # Conditions

    def exactly_so(self, value: s.ScriptAmount) -> Limits:
        return Limits(value if value != s.ZERO else None, value)

    def at_least(self, value: s.ScriptAmount) -> Limits:
        return Limits(value, None)

    def at_most(self, value: s.ScriptAmount) -> Limits:
        return Limits(None, value)

    def above(self, value: s.ScriptAmount, step: int = 1) -> Limits:
        if value.per:
            raise Senseless("Compare with “at least” or “at most” here.")
        limit = p.fixed(value.number + step)
        return Limits(limit, None) if step > 0 else Limits(None, limit)

    def below(self, value: s.ScriptAmount) -> Limits:
        return self.above(value, -1)

    def from_to(self, least: s.ScriptAmount, most: s.ScriptAmount) -> Limits:
        return Limits(least, most)

    def any_at_all(self) -> Limits:
        return Limits(s.ONE, None)

    def any_other(self) -> Limits:
        return Limits(s.ONE, None, True)

    def none_at_all(self) -> Limits:
        return Limits(None, s.ZERO)

    def checks(self, *checks: s.ScriptCheck) -> tuple[s.ScriptCheck, ...]:
        return checks

    def total_is(self, total: s.ScriptAmount, limits: Limits) -> s.ScriptCheck:
        if total.per is None or total.number != 1:
            raise Senseless("Compare a plain count or stat.")
        return s.ScriptCheck(count=total.per, at_least=limits.at_least, at_most=limits.at_most)

    def there_is(self, limits: Limits, noun: Noun) -> s.ScriptCheck:
        among = replace(noun.among, other=noun.among.other or limits.other)
        return self.total_is(self.count_of(Noun(among, True)), limits)

    def there_is_in(
        self, limits: Limits, noun: Noun, whose: s.Things, zone: s.Zone
    ) -> s.ScriptCheck:
        return self.there_is(limits, Noun(self.placed(whose, zone)(noun.among), True))

    def controls(self, who: s.Things, limits: Limits, noun: Noun) -> s.ScriptCheck:
        if isinstance(who, s.ScriptPick) and limits[:2] != (s.ONE, None):
            raise Senseless("Count one player's cards: yours, or a target's.")
        return self.there_is(limits, Noun(self.controlled(who)(noun.among), True))

    def has_stat(self, who: s.Things, *parts: Any) -> s.ScriptCheck:
        stat, limits = got(parts, str), got(parts, Limits)
        if isinstance(who, s.ScriptPick) and who.how == "chosen" and not all(limits[:2]):
            who = replace(who, how="most" if limits.at_least else "least", stat=stat)
        return self.total_is(self.stat_of(who, stat), limits)

    def has_more(self, who: s.Things, number: int, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, Limits(p.fixed(number), None))

    def has_less(self, who: s.Things, number: int, stat: str) -> s.ScriptCheck:
        return self.has_stat(who, stat, Limits(None, p.fixed(number)))

    def hand_size(self, who: s.Things, limits: Limits) -> s.ScriptCheck:
        return self.controls(who, limits, Noun(Filter(zone="hand"), True))

    def grave_size(self, who: s.Things, limits: Limits, noun: Noun) -> s.ScriptCheck:
        return self.controls(who, limits, Noun(replace(noun.among, zone="graveyard"), True))

    def has_scars(self, who: s.Things, limits: Limits) -> s.ScriptCheck:
        return self.total_is(self.scars(who), limits)

    def has_counters(self, who: s.Things, limits: Limits, counter: str) -> s.ScriptCheck:
        return self.total_is(self.counters_on(counter, who), limits)

    def half_health(self, who: s.Things) -> s.ScriptCheck:
        half = self.half(self._counted("full_health", who))
        return self.total_is(self._counted("health", who), Limits(None, half))

    def has_keyword(self, who: s.Things, keyword: str) -> s.ScriptCheck:
        return self.fits(who, Noun(p.cards(keyword), False))

    def fits(self, who: s.Things, noun: Noun, limits: Limits | None = None) -> s.ScriptCheck:
        if not isinstance(who, s.ScriptNamed):
            raise Senseless("Ask this of one thing, or write “there is”.")
        only = replace(noun.among, zone="battlefield")
        return self.total_is(self._counted("things", who, only=only), limits or self.any_at_all())

    def does_not_fit(self, who: s.Things, noun: Noun) -> s.ScriptCheck:
        return self.fits(who, noun, self.none_at_all())

    def boss_lives(self) -> s.ScriptCheck:
        return self.total_is(self.bosses(), self.any_at_all())

    def no_boss(self) -> s.ScriptCheck:
        return self.total_is(self.bosses(), self.none_at_all())

    def turn_is(self, whose: s.Things, limits: Limits | None = None) -> s.ScriptCheck:
        whose = replace(whose, how="each") if isinstance(whose, s.ScriptPick) else whose
        return self.total_is(self._counted("turn", whose), limits or self.any_at_all())

    def turn_is_not(self, whose: s.Things) -> s.ScriptCheck:
        return self.turn_is(whose, self.none_at_all())


def _trait(term: Term) -> s.ScriptTrait:
    subtypes = " ".join(word for word in term.words if word.istitle())
    return replace(
        p.trait(*(w for w in term.words if not w.istitle()), negated=term.negated),
        subtypes=subtypes,
    )
