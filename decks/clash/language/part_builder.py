"""The meaning of the grammar's phrases for pieces, on which the other builders stand.

A phrase that only gives some fields of a part becomes a dict of them.
"""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from decks.clash.language.parts import (
    THAT,
    THIS,
    ClashBound,
    ClashFilter,
    ClashPick,
    ClashRank,
)
from decks.clash.language.pronouns import BEARER, FORMER, IT
from decks.language.grammar import Builder, Phrase
from decks.language.refusals import Senseless
from decks.language.words import stem

Fields = dict[str, Any]

_LISTS = ("kinds", "states", "gains", "rules")


SELF = "self"
"""The value of the card's own name, which the builders are not given."""
CARD_OR_VILLAGER: Any = ("card", "villager")
"""The kinds of `a card or villager`, until it is known what is done to it."""
_NOUNS = (
    "kinds",
    "kinds_of_card",
    "cards_and_villagers",
    "tokens",
    "tribe",
    "classed",
    "enemies",
    "friends",
)
_SINGULARS = frozenset(["unit", "card", "villager", "building", "village", "enemy", "ally"])


def phrases_in(phrase: Phrase) -> Iterator[Phrase]:
    yield phrase
    for part in phrase.parts:
        if isinstance(part, Phrase):
            yield from phrases_in(part)


def singular(name: str) -> str:
    if name.endswith("ves"):
        return f"{name[:-3]}f"
    last = name.rpartition(" ")[2]
    return name.removesuffix(last) + (last[:-1] if last.endswith("mbies") else stem(last).title())


def merged(*parts: Fields) -> Fields:
    found: Fields = {}
    for part in parts:
        for field, value in part.items():
            if isinstance(value, tuple):
                value = (*found.get(field, ()), *value)
            elif field in found:
                raise Senseless(f"The {field.strip('_').replace('_', ' ')} is given twice.")
            found[field] = value
    return found


class PartBuilder(Builder):
    def __init__(self, kind: str, name: str, subtypes: str) -> None:
        self.kind, self.name, self.subtypes = kind, name, subtypes.split()

    def build(self, phrase: Phrase) -> Any:
        field, marked, value = phrase.rule.rpartition("__")
        if marked:
            return {field: (value,) if field in _LISTS else value == "true" or value}
        if phrase.rule == "bare":
            _refuse_a_singular(phrase)
        built = (self.build(part) if isinstance(part, Phrase) else part for part in phrase.parts)
        try:
            return getattr(self, phrase.rule)(*[part for part in built if part is not SELF])
        except Senseless as fault:
            fault.at = fault.at or phrase.at
            raise

    merged = place = birthplace = measure = kinds = kinds_of_card = changes = classes = (
        described
    ) = staticmethod(merged)

    def trigger(self, part: Any) -> Any:
        return part

    allies = description = foe = numbered = token_extra = villager_gift = trigger

    def this_village(self) -> str:
        if self.kind not in ("village", "trait"):
            raise Senseless("This card is not a village.")
        return SELF

    def nickname(self, *words: str) -> str:
        return SELF

    def own_type(self, word: str) -> str:
        if word.title() not in (*self.subtypes, *self.name.split()):
            raise Senseless(f"\u201c{word}\u201d is not understood here.")
        return SELF

    def things(self, *parts: Fields) -> ClashFilter:
        fields = merged(*parts)
        if fields.get("where") == "here":
            housed = self.kind == "building" and fields.get("kinds") == ("villager",)
            fields["where"] = "housed" if housed else "this_row"
        elif fields.get("where") == "housed" and self.kind == "village":
            fields["where"] = "this_row"
        if barred := fields.pop("not_kinds", ()):
            kinds = fields.get("kinds") or ("unit", "building", "village")
            fields["kinds"] = tuple(kind for kind in kinds if kind not in barred)
            fields = merged(fields, {"states": ("non_hero",) * ("hero" in barred)})
            if not fields["kinds"]:
                raise Senseless("Nothing is left.")
        return ClashFilter(**fields)

    def subtype(self, word: str) -> Fields:
        if not word.istitle():
            raise Senseless(f"\u201c{word}\u201d is not understood here.")
        return {"subtype": word}

    def tribe(self, subtype: Fields) -> Fields:
        return {"subtype": singular(subtype["subtype"])}

    def two_classes(self, one: Fields, other: Fields) -> Fields:
        return one | {"or_class": other["class_"]}

    def but_class(self, class_: Fields) -> Fields:
        return {"but_class": class_["class_"]}

    def cards_and_villagers(self) -> Fields:
        return {"kinds": CARD_OR_VILLAGER}

    def none_of(self, *nouns: Fields) -> Fields:
        return {"not_kinds": merged(*nouns)["kinds"]}

    def without_keyword(self, keyword: Fields) -> Fields:
        return {"lacks": keyword["gains"][0]}

    def with_counter(self, counter: str) -> Fields:
        return {"counter": counter}

    def in_this(self) -> Fields:
        return {"where": "housed"}

    def next_door(self) -> Fields:
        return self.within(1)

    def bound_beyond(self, *parts: Any) -> Fields:
        [number] = [part for part in parts if isinstance(part, int)]
        fields = merged(*(part for part in parts if isinstance(part, dict)))
        return self.bound(fields, number + (1 if fields["is_"] == "at_least" else -1), {})

    def tokens(self) -> Fields:
        return {"kinds": ("unit",), "states": ("token",)}

    def classed(self, class_: Fields) -> Fields:
        return class_ | {"kinds": ("unit", "villager")}

    def enemies(self) -> Fields:
        return {"kinds": ("unit", "villager"), "side": "enemy"}

    def friends(self) -> Fields:
        return {"kinds": ("unit", "villager"), "side": "yours"}

    def with_keyword(self, keyword: Fields) -> Fields:
        return {"keyword": keyword["gains"][0]}

    def bound(self, stat: Fields, number: int, extreme: Fields) -> Fields:
        return {"bound": ClashBound(**stat, **extreme, number=number)}

    def bound_first(self, number: int, extreme: Fields, stat: Fields) -> Fields:
        return self.bound(stat, number, extreme)

    def bound_around(self, number: int, stat: Fields, extreme: Fields) -> Fields:
        return self.bound(stat, number, extreme)

    def costing(self, number: int, extreme: Fields) -> Fields:
        return self.bound({"stat": "cost"}, number, extreme)

    def within(self, reach: int, *this: ClashPick) -> Fields:
        return {"where": "within", "reach": reach} if reach else {"where": "this_row"}

    def target_row(self, reach: int = 0) -> Fields:
        return {"where": "target_row", "reach": reach}

    def row_in_range(self) -> Fields:
        return {"where": "row_in_range"}

    def this(self) -> ClashPick:
        return THIS

    def it(self) -> ClashPick:
        return ClashPick(who=IT)

    def that(self) -> ClashPick:
        return THAT

    def attacker(self) -> ClashPick:
        return ClashPick(who="attacker")

    def defender(self) -> ClashPick:
        return ClashPick(who="defender")

    def each_of(self, which: ClashFilter) -> ClashPick:
        return ClashPick(who="each", filter=which)

    def bare(self, which: ClashFilter) -> ClashPick:
        """With no more said, a building's or a village's `villagers` are its own."""
        unplaced = which == ClashFilter(kinds=("villager",))
        if unplaced and self.kind in ("building", "village"):
            which = self.placed(which, {"where": "here"})
        return self.each_of(which)

    def bearer(self) -> ClashPick:
        if "Item" not in self.subtypes:
            raise Senseless("Only an item is attached to a unit.")
        return ClashPick(who=BEARER)

    def any_target(self, *place: Fields) -> ClashPick:
        return self.target(self.things({"kinds": ("unit", "villager")}, *place))

    def own_village(self) -> ClashPick:
        return self.each_of(ClashFilter(kinds=("village",), where="this_row"))

    def former(self) -> ClashPick:
        return ClashPick(who=FORMER)

    def ranked(self, which: ClashFilter, end: Fields, stat: Fields, *place: Fields) -> ClashPick:
        which = self.placed(which, *place) if place else which
        return replace(self.target(which), rank=ClashRank(**end, **stat))

    def any_number(self, which: ClashFilter) -> ClashPick:
        raise Senseless("Give a limit, as in \u201cup to five\u201d.")

    def target(self, which: ClashFilter) -> ClashPick:
        return self.targets(1, which)

    def another_target(self, which: ClashFilter) -> ClashPick:
        return self.other_targets(1, which)

    def targets(self, count: int, which: ClashFilter) -> ClashPick:
        return ClashPick(who="target", filter=which, count=count)

    def other_targets(self, count: int, which: ClashFilter) -> ClashPick:
        return self.targets(count, self.another_of(which))

    def up_to(self, count: int, which: ClashFilter) -> ClashPick:
        return replace(self.targets(count, which), up_to=True)

    def up_to_other(self, count: int, which: ClashFilter) -> ClashPick:
        return self.up_to(count, self.another_of(which))

    def up_to_another(self, which: ClashFilter) -> ClashPick:
        return self.up_to_other(1, which)

    def random(self, count: int, which: ClashFilter) -> ClashPick:
        return ClashPick(who="random", filter=which, count=count)

    def another_of(self, which: ClashFilter) -> ClashFilter:
        return replace(which, other=True)

    def placed(self, which: ClashFilter, place: Fields) -> ClashFilter:
        if which.where != "anywhere":
            raise Senseless("The place is given twice.")
        there = self.things({"kinds": which.kinds}, place)
        return replace(which, where=there.where, reach=there.reach)

    def picks(self, *picks: ClashPick) -> tuple[ClashPick, ...]:
        first, last = picks[0].filter, picks[-1].filter
        if first and last and [pick.who for pick in picks] == ["each", "each"]:
            both = replace(last, kinds=first.kinds + last.kinds)
            unplaced = replace(last, kinds=first.kinds, where="anywhere", reach=0)
            if first.kinds and last.kinds and first == unplaced != last:
                return (self.each_of(both),)
        places = [pick.filter.where for pick in picks if pick.filter]
        if len(places) > 1 and places[0] == "anywhere" != places[1]:
            raise Senseless("The place could be that of both, or of the last. Say it for each.")
        return picks


def _refuse_a_singular(bare: Phrase) -> None:
    """To the grammar, `enemy unit` and `enemy units` are the same words."""
    nouns = next(part for part in bare.parts[0].parts if part.rule in _NOUNS)
    word = (nouns.parts[-1] if nouns.parts else nouns).at
    if word.text.lower() in _SINGULARS and nouns.rule != "kinds_of_card":
        raise Senseless("Say which: \u201ceach\u201d, or \u201ctarget\u201d.", word)
