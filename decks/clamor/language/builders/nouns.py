"""What the grammar's nouns mean, as filters."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.things import Filter, Limits, Noun, Tail, Term, ThingsBuilder
from decks.clamor.language.phrases import KEYWORDS, RELATIONS
from decks.language.refusals import Senseless

_STRUCTURAL = ("card", "spell", "permanent", "other", "enemy", "friendly", "unblocked", "dead")


class NounsBuilder(ThingsBuilder):
    def word(self) -> Term:
        stem = self.at.stem
        return Term((stem,), self.at.text[-1] in "sS" or stem == "equipment")

    def subtype(self, name: str) -> Term:
        return Term((name,), self.at.text.casefold() != name.casefold() or name.endswith("folk"))

    def token_tribe(self, key: str) -> Term:
        name = self.known[key].name
        last = self.at.text.casefold() != name.split()[0].casefold() or " " in name
        return Term((p.tribe_of(name),), last)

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
        if "opponent" in who and {"player", "friendly"} & set(who):
            raise Senseless("Write either “player” or “opponent”.")
        return Noun(among, other or self.at.text.lower().endswith(("ers", "nts", "sses", "foes")))

    def people_with(self, who: str, test: s.ScriptTrait | s.ScriptBound) -> Noun:
        if who == "boss" or getattr(test, "stat", "") not in ("life", "clamor"):
            raise Senseless("A player is told apart by life or clamor.")
        people = self.people(who)
        return people._replace(among=self.tests(test)(people.among))

    def people_too(self, *who: str) -> Noun:
        return self.people(*who)

    def noun(self, *parts: Any) -> Noun:
        terms = [part for part in parts if isinstance(part, Term)]
        marks = {term.words[0] for term in terms if term.words[0] in _STRUCTURAL}
        if terms[-1].words[0] in ("other", "enemy", "friendly", "dead"):
            raise Senseless("Say what: a creature, an artifact, a card or a spell.")
        if any(
            t.plural and t.words[-1] in p.KINDS and t.words[-1] != "equipment" for t in terms[:-1]
        ):
            raise Senseless("Put “and” or “or” between these.")
        traits = [_trait(term) for term in terms if term.words[0] not in _STRUCTURAL]
        traits += [p.trait("attacking"), p.trait("blocked", negated=True)] * ("unblocked" in marks)
        # A card that is in no zone yet is taken to be in a deck, until a verb or a tail places it.
        zone: s.Zone = "stack" if "spell" in marks else "deck" if "card" in marks else "battlefield"
        zone = "graveyard" if "dead" in marks else zone
        whose = p.OPPONENTS if "enemy" in marks else s.YOU if "friendly" in marks else None
        among = Filter(zone=zone, whose=whose, other="other" in marks, traits=tuple(traits))
        for tail in [part for part in parts if callable(part)]:
            before, among = among, tail(among)
            if before.whose not in (None, among.whose):
                raise Senseless("Say once whose these are.")
        who = [part for part in parts if isinstance(part, str)]
        if set(who) - {"boss"} and among.whose != self.people(*who).among.whose:
            raise Senseless(
                "The cards and the players must be on one side: “enemy creature or opponent”."
            )
        if any(bound.stat == "life" for bound in among.bounds):
            raise Senseless("A card has power, toughness, cost and Clamor.")
        among = replace(among, players=bool(set(who) - {"boss"}), boss="boss" in who)
        # In the order that they are printed in, so that one filter has one form.
        return Noun(replace(among, traits=tuple(sorted(among.traits, key=_rank))), terms[-1].plural)

    def hostile(self) -> Tail:
        return lambda among: replace(among, whose=p.OPPONENTS)

    def other_than(self, _: s.Things) -> Tail:
        return lambda among: replace(among, other=True)

    def last_card(self) -> s.Things:
        return self.card or p.SELF

    def enemies(self) -> s.ScriptPick:
        return self._pick(p.cards("creature", players=True, whose=p.OPPONENTS))

    def blocking_it(self, card: s.Things, word: str = "blocking_this") -> str:
        if card != p.SELF:
            raise Senseless("Only this card's own fights can be named.")
        return word

    def blocked_by_it(self, card: s.Things) -> str:
        return self.blocking_it(card, "blocked_by_this")

    def related(self, word: str) -> Tail:
        if word == "just_died":
            return lambda among: replace(self.tests(p.trait(word))(among), zone="graveyard")
        return self.tests(p.trait(word))

    def unrelated(self, word: str) -> Tail:
        return self.tests(p.trait(word, negated=True))

    def quiet(self) -> Tail:
        return self.tests(self.stat_none("clamor"))

    def with_damage(self) -> Tail:
        return self.related("damaged")

    def placed(self, who: s.Things, zone: s.Zone) -> Tail:
        whose = self.controlled(who)
        return lambda among: replace(whose(among), zone=zone)

    def anywhere(self) -> Tail:
        return lambda among: replace(among, zone="graveyard")

    def recovering(self) -> Tail:
        return lambda among: replace(among, zone="recovery")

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
        if stat not in ("power", "toughness", "cost", "clamor", "life"):
            raise Senseless("A card has power, toughness, cost and Clamor.")
        return s.ScriptBound(stat=stat, at_least=limits.at_least, at_most=limits.at_most)

    def stat_before(self, limits: Limits, stat: str) -> s.ScriptBound:
        return self.stat_within(stat, limits)

    def stat_none(self, stat: str) -> s.ScriptBound:
        return self.stat_within(stat, Limits(None, s.ZERO))

    def targeting_it(self, _: s.Things) -> str:
        return "targeting_this"

    def without_counter(self, counter: str) -> s.ScriptBound:
        return s.ScriptBound(stat="counters", counter=counter, at_most=s.ZERO)

    def costing(self, limits: Limits) -> Tail:
        return self.tests(self.stat_within("cost", limits))

    def with_counter(self, counter: str) -> s.ScriptBound:
        return s.ScriptBound(stat="counters", counter=counter, at_least=s.ONE)

    def stat_counter(self, sign: int, power: int, sign_too: int, toughness: int) -> str:
        return f"{'-+'[sign > 0]}{power}/{'-+'[sign_too > 0]}{toughness}"

    def small(self, name: str) -> str:
        return name.lower()


def _trait(term: Term) -> s.ScriptTrait:
    subtypes = " ".join(word for word in term.words if word.istitle())
    return replace(
        p.trait(*(w for w in term.words if not w.istitle()), negated=term.negated),
        subtypes=subtypes,
    )


def _rank(trait: s.ScriptTrait) -> int:
    """Adjectives, then subtypes, then the kind, then keywords, and last what it is doing."""
    first = trait.any_of[0] if trait.any_of else ""
    if first in RELATIONS or first in KEYWORDS:
        return 5 if first in RELATIONS else 3 + trait.negated
    return 0 if trait.negated else 2 if first in p.KINDS else bool(trait.subtypes)
