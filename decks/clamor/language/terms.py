"""The words that abilities are made of: costs, targets, selectors, tallies and conditions."""

from typing import Annotated, Literal, get_args

from msgspec import UNSET, Meta, UnsetType

from decks.language.base import Node

Element = Literal["fire", "water", "air", "earth", "neutral"]
Pair = Literal["fire/water", "fire/air", "fire/earth", "water/air", "water/earth", "air/earth"]
Rarity = Literal["common", "uncommon", "rare", "mythic"]
Keyword = Literal["charge", "flying", "skywatch", "cannot_block", "enters_tapped", "resound"]
AnyKeyword = Literal[
    Keyword,
    "aggro",
    "cannot_attack",
    "must_attack",
    "unblockable",
    "menace",
    "vigilance",
    "first_strike",
    "double_strike",
    "deathtouch",
    "lifelink",
    "hexproof",
    "untargetable",
    "indestructible",
    "stays_tapped",
    "flash",
    "uncounterable",
    "silenced",
]
SpellKind = Literal["creature", "action", "reaction", "artifact", "equipment"]

ELEMENTS: tuple[Element, ...] = get_args(Element)

Pips = Annotated[int, Meta(ge=0, le=5)]
Number = Annotated[int, Meta(ge=0, le=30)]
Positive = Annotated[int, Meta(ge=1, le=30)]
Change = Annotated[int, Meta(ge=-30, le=30)]
Keywords = Annotated[tuple[Keyword, ...], Meta(max_length=6)]

Selector = Annotated[
    Literal[
        "target",
        "target_controller",
        "self",
        "bearer",
        "that_creature",
        "that_player",
        "you",
        "each_player",
        "each_opponent",
        "loudest_player",
        "quietest_player",
        "loudest_opponent",
        "quietest_opponent",
        "boss",
        "each_creature",
        "your_creatures",
        "your_other_creatures",
        "enemy_creatures",
        "strongest_creature",
        "your_strongest_creature",
        "your_weakest_creature",
        "strongest_enemy_creature",
        "weakest_enemy_creature",
        "each_artifact",
        "your_artifacts",
        "enemy_artifacts",
        "your_sources",
        "your_last_dead_creature",
        "your_costliest_dead_creature",
        "your_last_spell",
    ],
    Meta(
        description="What an effect acts on. Only `target` is chosen. `that_creature` and "
        "`that_player` are the ones that set a trigger off. On a behaviour, `you` is the boss's "
        "prey. Ties go to the oldest creature, or to the first player clockwise from you."
    ),
]

Tally = Annotated[
    Literal[
        "your_clamor",
        "table_clamor",
        "your_thresholds",
        "your_life",
        "your_scars",
        "your_hand",
        "your_creatures",
        "your_artifacts",
        "your_sources",
        "your_dead_creatures",
        "your_spent_spells",
        "enemy_creatures",
        "living_bosses",
        "boss_attack",
        "own_power",
        "greatest_power",
        "their_clamor",
    ],
    Meta(
        description="Something to count. `greatest_power` is among your creatures. "
        "`their_clamor` is that of each player acted on, or of each card's controller."
    ),
]


class Cost(Node, frozen=True, kw_only=True):
    """Mana, as pips. Any Source pays a Neutral pip, and either element pays a hybrid one."""

    neutral: Annotated[int, Meta(ge=0, le=15)] = 0
    fire: Pips = 0
    water: Pips = 0
    air: Pips = 0
    earth: Pips = 0
    hybrid: Annotated[tuple[Pair, ...], Meta(max_length=5)] = ()
    x: (
        Annotated[bool, Meta(description="Also X Neutral, as many as its player likes.")]
        | UnsetType
    ) = UNSET

    @property
    def coloured(self) -> tuple[str, ...]:
        """Each pip that is not Neutral: an element, or a pair of them."""
        counts = {"fire": self.fire, "water": self.water, "air": self.air, "earth": self.earth}
        return (*(pip for pip, count in counts.items() for _ in range(count)), *self.hybrid)

    @property
    def total(self) -> int:
        return self.neutral + len(self.coloured)

    @property
    def elements(self) -> tuple[Element, ...]:
        named = {element for pip in self.coloured for element in pip.split("/")}
        return tuple(element for element in ELEMENTS if element in named)


class Filter(Node, frozen=True, kw_only=True):
    """Narrows cards down to those that pass every test given. Players and the boss all pass."""

    kinds: Annotated[tuple[SpellKind, ...], Meta(max_length=5)] = ()
    max_cost: Number | None = None
    min_clamor: Positive | None = None
    min_power: Positive | None = None
    max_power: Number | None = None
    having: Keyword | None = None
    lacking: Keyword | None = None
    status: Literal["tapped", "untapped", "attacking", "blocking", "damaged", "token"] | None = None


class Target(Node, frozen=True, kw_only=True):
    """What the player chooses when casting or activating.

    `any` is a creature, a player or the boss. An `artifact` may be Equipment or a treasure, and a
    `permanent` is a creature or an artifact. A `dead_creature` or `dead_card` is in a graveyard.
    """

    what: Literal[
        "any",
        "creature",
        "player",
        "boss",
        "creature_or_boss",
        "player_or_boss",
        "artifact",
        "permanent",
        "spell",
        "dead_creature",
        "dead_card",
    ]
    whose: Literal["any", "yours", "enemy"] = "any"
    only: Filter | None = None
    up_to: Annotated[int, Meta(ge=1, le=5, description="The most that may be chosen.")] = 1


class Condition(Node, frozen=True, kw_only=True):
    """Holds while a tally is within bounds."""

    count: Tally
    at_least: Annotated[int, Meta(ge=1, le=120)] | None = None
    at_most: Annotated[int, Meta(ge=0, le=120)] | None = None
