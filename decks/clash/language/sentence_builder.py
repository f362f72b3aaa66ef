"""The meaning of the grammar's phrases for sentences, and for the body that they make."""

from typing import Any

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.condition_builder import condition_of
from decks.clash.language.effect_builder import UNSAID, EffectBuilder, Effects
from decks.clash.language.part_builder import Fields, merged
from decks.clash.language.parts import THAT, THIS, ClashFilter
from decks.clash.language.pronouns import IT, ITS_ROW
from decks.language.refusals import Senseless

Sentences = list[a.ClashSentence]
Instead = tuple[Fields, int | Effects]
"""A condition, and the damage or the effects that then take the place of the last sentence."""


class SentenceBuilder(EffectBuilder):
    def body(self, *parts: Any) -> Fields:
        sentences: Sentences = []
        for part in (part for part in parts if not isinstance(part, dict)):
            sentences += _instead(sentences, *part) if isinstance(part, tuple) else part
        return merged({"sentences": tuple(sentences)}, *(p for p in parts if isinstance(p, dict)))

    def choose_one(self, *parts: Any) -> Fields:
        if any(isinstance(part, tuple) or len(part) > 1 for part in parts):
            raise Senseless("Each choice is one plain sentence.")
        return self.body(*parts) | {"choose_one": True}

    def either(self, one: Effects, other: Effects, *limit: Fields) -> Fields:
        if len(one) > 1 or len(other) > 1:
            raise Senseless("Write \u201cChoose one:\u201d, with a semicolon between the choices.")
        return self.choose_one(self.sentence(one), self.sentence(other), *limit)

    def this_may(self, *this: Any) -> Fields:
        return {"optional": True}

    def sentence(self, *parts: Any) -> Sentences:
        [effects] = [part for part in parts if isinstance(part, list)]
        tests = [part for part in parts if isinstance(part, dict) and "test" in part]
        fields = merged(*(part for part in parts if isinstance(part, dict) and part not in tests))
        condition = condition_of(merged(*tests))
        return [a.ClashSentence(effects=tuple(effects), condition=condition, **fields)]

    def if_last(self, *parts: Any) -> Sentences:
        [sentence] = self.sentence(*parts)
        condition, [first, *rest] = sentence.condition, sentence.effects
        if rest:
            raise Senseless("Put the condition first, so that it is clear what it is about.")
        assert condition is not None
        whose = condition.tally.whose if condition.tally else condition.test.partition("_")[0]
        pick = getattr(first, "to", None)
        if not (whose in (IT, "that") and pick and pick.filter):
            return [sentence]
        if pick.who != "target" or pick.count > 1 or sentence.after != "anything":
            raise Senseless("Put the condition first, so that it is clear what it is about.")
        return [_choosing(first), replace(sentence, effects=(replace(first, to=THAT),))]

    def unless_you(self, penalty: Effects, cost: Effects) -> Sentences:
        paying = self.sentence({"optional": True}, cost)
        return paying + self.sentence({"after": "not_done"}, penalty)

    def self_harm(self, amount: int) -> Effects:
        return self.said_of((THIS,), self.loses_life(amount))

    def in_order_to(self, *parts: Any) -> Sentences:
        *opening, cost, gain = parts
        if not all(map(_is_a_price, cost)):
            raise Senseless("That cannot be paid as a cost.")
        return self.sentence(*opening, paid(cost)) + self.sentence({"after": "done"}, gain)

    def instead(self, condition: Fields, amount: int | Effects) -> Instead:
        return condition, amount

    other_instead = instead

    def in_chosen_row(self, row: Fields, effects: Effects) -> Sentences:
        first: Any = effects[0]
        which = first.to.filter if hasattr(first, "to") else None
        if not which or which.where not in ("that_row", ITS_ROW):
            raise Senseless("Go on with what happens to each piece \u201cin that row\u201d.")
        aimed = replace(first, to=replace(first.to, filter=replace(which, **row)))
        return self.sentence([aimed, *effects[1:]])

    def timed(self, body: Fields, when: str | None) -> Fields:
        """A change to stats that names no duration is permanent, unless that is in doubt."""

        def timed(effect: a.Effect, sentence: a.ClashSentence) -> a.Effect:
            if not isinstance(effect, a.ClashAlter) or effect.until != UNSAID:
                return effect
            if when in ("sneak_attacks", "is_waylaid"):
                return replace(effect, until="combat_ends")
            shared = sum(isinstance(other, a.ClashAlter) for other in sentence.effects) > 1
            unclear = when in a.BEFORE_DAMAGE or effect.change.rules or shared
            if unclear and "Item" not in self.subtypes:
                raise Senseless(
                    "Say how long it lasts: \u201cfor this combat\u201d, "
                    "\u201cuntil end of turn\u201d or \u201cpermanently\u201d."
                )
            return replace(effect, until="forever")

        sentences = (
            replace(each, effects=tuple(timed(effect, each) for effect in each.effects))
            for each in body["sentences"]
        )
        return body | {"sentences": tuple(sentences)}


def paid(cost: Effects) -> Effects:
    """Armor does not lessen a price."""
    return [replace(e, ignores_armor=True) if isinstance(e, a.ClashDamage) else e for e in cost]


def asks_what_it_is(sentence: a.ClashSentence) -> bool:
    """Whether its condition, if any, is about what is printed on a card, which does not change."""
    if (condition := sentence.condition) is None:
        return True
    which = condition.filter
    if which is None or condition.test not in ("it_is", "that_is"):
        return False
    return replace(which, kinds=(), class_=None, or_class=None, subtype="") == ClashFilter()


def _is_a_price(effect: Any) -> bool:
    if isinstance(effect, a.ClashDamage | a.ClashCounters):
        return effect.to == THIS or effect.to.who == IT
    verb = getattr(effect, "verb", "")
    return isinstance(effect, a.ClashSacrifice) or verb in ("tax", "discard", "mill")


def _choosing(effect: Any) -> a.ClashSentence:
    return a.ClashSentence(effects=(a.ClashAct(verb="choose", to=effect.to),))


def _instead(before: Sentences, test: Fields, new: int | Effects) -> Sentences:
    """Takes the last sentence off, and gives those that take its place."""
    usual = before.pop() if before else None
    if not usual or usual != a.ClashSentence(effects=usual.effects[:1]):
        raise Senseless("\u201cInstead\u201d follows a sentence that does one thing.")
    old: Any = usual.effects[0]
    if isinstance(new, int):
        if not isinstance(old, a.ClashDamage):
            raise Senseless("The sentence before deals no damage.")
        new = [replace(old, amount=new)]
    condition, pick, chosen = condition_of(test), getattr(old, "to", None), []
    assert condition is not None
    others = [getattr(effect, "to", None) for effect in new]
    if pick and pick.filter:
        whose = condition.tally.whose if condition.tally else condition.test.partition("_")[0]
        refers = whose in (IT, "that") or any(p and p.who in (IT, "that") for p in others)
        if refers and (pick.who != "target" or pick.count > 1 or condition.test.endswith("died")):
            raise Senseless("\u201cInstead\u201d can be about one target, before anything is done.")
        if refers:
            chosen, old = [_choosing(old)], replace(old, to=THAT)
            new = [
                replace(e, to=THAT) if p == pick else e for e, p in zip(new, others, strict=True)
            ]
    if isinstance(old, a.ClashAlter):
        new = [replace(e, until=old.until) if getattr(e, "until", "") == UNSAID else e for e in new]
    first = a.ClashSentence(effects=tuple(new), condition=condition)
    return [*chosen, first, a.ClashSentence(effects=(old,), after="not_done")]
