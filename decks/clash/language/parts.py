"""The parts that abilities are made of: filters, picks, tallies, conditions and changes."""

from typing import Annotated, Literal

from msgspec import Meta, field

from decks.clash.language.terms import Keyword, Rule, VillagerClass
from decks.language.base import Node

Sort = Literal["unit", "hero", "villager", "building", "village", "spell"]
State = Literal[
    "taxed",
    "untaxed",
    "damaged",
    "undamaged",
    "face_down",
    "face_up",
    "ranged",
    "melee",
    "token",
    "non_token",
    "non_hero",
]
Where = Literal[
    "anywhere",
    "this_row",
    "housed",
    "within",
    "in_range",
    "adjacent",
    "no_mans_land",
    "your_village",
    "enemy_village",
    "that_row",
    "target_row",
    "row_in_range",
    "other_row",
    "any_village",
]
CHOSEN_ROWS = ("target_row", "row_in_range")
Stat = Literal["attack", "defense", "life", "cost"]
Title = Annotated[str, Meta(max_length=30, description="Up to three words, each with a capital.")]
CounterName = Annotated[str, Meta(max_length=20, description="One word, in small letters.")]
Shift = Annotated[int, Meta(ge=-30, le=30)]
Keywords = Annotated[tuple[Keyword, ...], Meta(max_length=4)]


class ClashBound(Node, frozen=True, kw_only=True):
    """A limit on a stat. `life` is what is left."""

    stat: Stat
    is_: Literal["at_most", "at_least"] = field(name="is")
    number: Annotated[int, Meta(ge=0, le=50)]


class ClashRank(Node, frozen=True, kw_only=True):
    """Those with the highest or the lowest of a stat."""

    stat: Stat
    end: Literal["highest", "lowest"]


class ClashFilter(Node, frozen=True, kw_only=True, cache_hash=True):
    """Which pieces or cards. Nothing that is printed on a face-down card matches."""

    kinds: Annotated[
        tuple[Sort, ...], Meta(max_length=4, description="Any of these. With none, any card.")
    ] = ()
    side: Literal["any", "yours", "enemy"] = "any"
    where: Where = "anywhere"
    reach: Annotated[int, Meta(ge=0, le=5, description="For `within` and `target_row`.")] = 0
    other: Annotated[bool, Meta(description="Not the card itself.")] = False
    states: Annotated[tuple[State, ...], Meta(max_length=3, description="All of these.")] = ()
    class_: VillagerClass | None = field(name="class", default=None)
    subtype: Annotated[Title, Meta(description="A subtype, or a card's or token's name.")] = ""
    keyword: Keyword | None = None
    bound: ClashBound | None = None
    or_class: Annotated[VillagerClass | None, Meta(description="Or else of this class.")] = None
    but_class: Annotated[VillagerClass | None, Meta(description="Not of this class.")] = None
    lacks: Keyword | None = None
    counter: Annotated[CounterName, Meta(description="It has one of these on it.")] = ""
    besides_that: Annotated[bool, Meta(description="Not what the ability last named.")] = False


class ClashPick(Node, frozen=True, kw_only=True):
    """What an effect acts on.

    `that` is what the ability last picked or made, or else the other piece in its trigger. A
    `target` is chosen as the effect is carried out.
    """

    who: Literal["this", "that", "attacker", "defender", "target", "random", "each"]
    filter: ClashFilter | None = None
    count: Annotated[int, Meta(ge=1, le=10)] = 1
    up_to: bool = False
    rank: Annotated[ClashRank | None, Meta(description="Only these can be the `target`.")] = None


class ClashTally(Node, frozen=True, kw_only=True):
    """A number read from the table. `event` is the damage or healing that set the ability off.

    `gang` is the other attackers. With `each`, it is read from each piece that is acted on.
    """

    of: Literal["count", "hand", "discard", "event", "gang", "damage", "counters", Stat]
    filter: ClashFilter | None = None
    whose: Literal["this", "that", "sacrificed", "each"] = "this"
    counter: CounterName = ""


class ClashCondition(Node, frozen=True, kw_only=True):
    """A tally against a number, a piece against a filter, or a plain fact.

    `ahead` and `behind` compare how many of a filter you and any one opponent control.
    """

    test: Literal[
        "at_least", "at_most", "this_is", "that_is", "that_died", "your_turn", "ahead", "behind"
    ]
    tally: ClashTally | None = None
    number: Annotated[int, Meta(ge=0, le=50)] = 0
    filter: ClashFilter | None = None
    unless: bool = False


class ClashChange(Node, frozen=True, kw_only=True, cache_hash=True):
    """What is different about a piece."""

    attack: Shift = 0
    defense: Shift = 0
    life: Shift = 0
    range: Annotated[int, Meta(ge=-5, le=5)] = 0
    least_range: Annotated[int, Meta(ge=0, le=5, description="It has at least this Range.")] = 0
    healing: Annotated[int, Meta(ge=0, le=20, description="It has at least this Healing.")] = 0
    sneak_attack: Annotated[int, Meta(ge=0, le=10)] = 0
    damage_taken: Annotated[Shift, Meta(description="Added to each wound, after armor.")] = 0
    gains: Keywords = ()
    loses: Keywords = ()
    rules: Annotated[tuple[Rule, ...], Meta(max_length=3)] = ()
    class_: VillagerClass | None = field(name="class", default=None)
    shield: Annotated[int, Meta(ge=0, le=30, description="The next damage that is prevented.")] = 0


THIS = ClashPick(who="this")
THAT = ClashPick(who="that")
