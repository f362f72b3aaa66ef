"""What the grammar's nouns mean, as filters."""

from typing import Any

from msgspec.structs import replace

from decks.clamor.language import script as s
from decks.clamor.language import shorthand as p
from decks.clamor.language.builders.things import Filter, Limits, Noun, Tail, Term, ThingsBuilder
from decks.language.refusals import Senseless

_STRUCTURAL = ("card", "spell", "permanent", "other", "enemy", "friendly", "unblocked")


class NounsBuilder(ThingsBuilder):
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


def _trait(term: Term) -> s.ScriptTrait:
    subtypes = " ".join(word for word in term.words if word.istitle())
    return replace(
        p.trait(*(w for w in term.words if not w.istitle()), negated=term.negated),
        subtypes=subtypes,
    )
