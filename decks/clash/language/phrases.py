"""The house wording of filters, picks, tallies, conditions and changes."""

from collections.abc import Iterable

from msgspec.structs import replace

from decks.clash.language.parts import (
    ClashChange,
    ClashCondition,
    ClashFilter,
    ClashPick,
    ClashTally,
)
from decks.clash.language.terms import PRINTED, RULES

PLACES = {
    "anywhere": "",
    "this_row": "in this row",
    "housed": "here",
    "within": "within range {}",
    "in_range": "in range",
    "adjacent": "in adjacent rows",
    "no_mans_land": "in no man's land",
    "your_village": "in a village of yours",
    "enemy_village": "in an enemy village",
    "that_row": "in that row",
    "target_row": "in target row",
    "row_in_range": "in target row in range",
    "other_row": "in another row",
    "any_village": "in any village",
}
_EXTREMES = {"at_most": "less", "at_least": "more"}
_ANY = ClashFilter()


def joined(words: Iterable[str], last: str = "and") -> str:
    *most, final = words
    return f"{', '.join(most)} {last} {final}" if most else final


def some(count: int, one: str, many: str) -> str:
    """`a card`, `an enemy unit`, `2 cards`."""
    if count != 1:
        return f"{count} {many}"
    if one.startswith("other "):
        return f"an{one}"
    return f"{'an' if one[0] in 'aeiouAEIOU' and not one.startswith('unit') else 'a'} {one}"


def things(which: ClashFilter, plural: bool = False, *, cards: bool = False) -> str:
    """`other enemy units in this row`. With `cards`, they are in a pile."""
    nouns: list[str] = [*which.kinds] or ["card"]
    if plural and not cards:
        nouns = [f"{noun}es" if noun == "hero" else f"{noun}s" for noun in nouns]
    place = PLACES[which.where].format(which.reach)
    if which.where == "target_row" and which.reach:
        place = f"in target row up to {which.reach} away"
    bound = which.bound
    words = (
        "other" if which.other else "",
        *(state.replace("_", "-") for state in which.states),
        "enemy" if which.side == "enemy" else "",
        " or ".join(filter(None, (which.class_, which.or_class))),
        which.but_class and f"non-{which.but_class}",
        which.subtype,
        (" and " if plural else " or ").join(nouns),
        ("cards" if plural else "card") if cards and which.kinds else "",
        "you control" if which.side == "yours" else "",
        which.keyword and f"with {PRINTED[which.keyword]}",
        which.lacks and f"without {PRINTED[which.lacks]}",
        which.counter and f"with {some(1, which.counter, '')} counter",
        f"with {bound.stat} {bound.number} or {_EXTREMES[bound.is_]}" if bound else "",
        place,
        "besides it" if which.besides_that else "",
    )
    return " ".join(filter(None, words))


def picked(pick: ClashPick, that: str) -> str:
    """`that` is how the ability refers back."""
    if pick.filter is None:
        return {"this": "this", "that": that}.get(pick.who, f"the {pick.who}")
    noun = things(pick.filter, pick.count > 1)
    if pick.rank:
        return f"the {noun} with the {pick.rank.end} {pick.rank.stat}"
    if pick.who == "each":
        return f"each {noun}"
    if pick.who == "random":
        return f"{'a' if pick.count == 1 else pick.count} random {noun}"
    if pick.count == 1 and not pick.up_to:
        other = noun.startswith("other ")
        return f"another target {noun.removeprefix('other ')}" if other else f"target {noun}"
    return f"{'up to ' if pick.up_to else ''}{pick.count} target {noun}"


def holder(tally: ClashTally, that: str) -> str:
    return {"that": that, "sacrificed": "the sacrificed card", "each": "each one"}.get(
        tally.whose, "this"
    )


def counted(tally: ClashTally, that: str, plural: bool = False) -> str:
    """What follows `for each`."""
    s = "s" if plural else ""
    if tally.filter:
        return things(tally.filter, plural)
    return {
        "hand": f"card{s} in your hand",
        "discard": f"card{s} in your discard pile",
        "event": f"point{s} of that damage",
        "gang": f"other attacker{s}",
        "damage": f"damage on {holder(tally, that)}",
        "counters": f"{tally.counter} counter{s} on {holder(tally, that)}",
    }.get(tally.of, f"point{s} of {tally.of} on {holder(tally, that)}")


def for_each(tally: ClashTally | None, that: str) -> str:
    return f" for each {counted(tally, that)}" if tally else ""


def holds(condition: ClashCondition, that: str) -> str:
    """What follows `if`, `unless` or `while`."""
    if condition.tally:
        many = counted(condition.tally, that, plural=True)
        if condition.test == "at_most" and not condition.number:
            return f"there are no {many}"
        bound = "more" if condition.test == "at_least" else "fewer"
        return f"there are {condition.number} or {bound} {many}"
    if which := condition.filter:
        if condition.test in ("ahead", "behind"):
            more = "more" if condition.test == "ahead" else "fewer"
            return f"you control {more} {things(which, True)} than an opponent"
        who = "this" if condition.test == "this_is" else that
        if len(which.states) == 1 and replace(which, states=()) == _ANY:
            return f"{who} is {which.states[0].replace('_', '-')}"
        if which.where != "anywhere" and replace(which, where="anywhere", reach=0) == _ANY:
            return f"{who} is {things(which).removeprefix('card ')}"
        return f"{who} is {some(1, things(which), '')}"
    return {"that_died": f"{that} died", "your_turn": "it is your turn"}[condition.test]


def stat_words(change: ClashChange) -> list[str]:
    stats = {"attack": change.attack, "defense": change.defense, "life": change.life}
    return [f"{n:+} {stat}" for stat, n in (stats | {"range": change.range}).items() if n]


def granted(change: ClashChange) -> list[str]:
    numbered = (("Range ", change.least_range), ("Healing ", change.healing))
    return [
        *(PRINTED[keyword] for keyword in change.gains),
        *(f"{name}{n}" for name, n in (*numbered, ("Sneak Attack +", change.sneak_attack)) if n),
    ]


def changed(change: ClashChange, per: str, *, plural: bool, lasting: bool) -> str:
    """`gets +1 attack and has Charge`."""
    s, parts = "" if plural else "s", []
    if stats := stat_words(change):
        parts.append(f"get{s} {joined(stats)}{per}")
    if gains := granted(change):
        parts.append(f"{f'gain{s}' if lasting else 'have' if plural else 'has'} {joined(gains)}")
    if change.loses:
        parts.append(f"lose{s} {joined(PRINTED[keyword] for keyword in change.loses)}")
    if taken := change.damage_taken:
        parts.append(f"take{s} {abs(taken)} {'more' if taken > 0 else 'less'} damage")
    if change.shield:
        parts.append(f"ignore{s} the next {change.shield} damage")
    if change.class_:
        parts.append(f"{'are' if plural else 'is'} {change.class_}")
    return " and ".join([*parts, *(RULES[rule] for rule in change.rules)])
