"""The kinds of card."""

from typing import Annotated

from msgspec import UNSET, Meta, UnsetType, field

from decks.clamor.language.abilities import Abilities, Ability, Activated, Triggered
from decks.clamor.language.effects import Effect
from decks.clamor.language.script import Script
from decks.clamor.language.terms import (
    ELEMENTS,
    Cost,
    Element,
    Keywords,
    Number,
    Rarity,
    Target,
)
from decks.language.base import Card, CardKey

Subtypes = Annotated[str, Meta(max_length=40, description="Words, such as `Human Soldier`.")]
Doings = Annotated[tuple[Effect, ...], Meta(max_length=5, description="Carried out in order.")]


class Castable(Card, frozen=True, kw_only=True):
    """A card that is cast by paying its two costs. Its pips give it its elements."""

    cost: Cost
    clamor: Number = 0
    rarity: Rarity = "common"
    subtypes: Subtypes | UnsetType = UNSET
    script: Script | UnsetType = UNSET


class Lasting(Castable, frozen=True, kw_only=True):
    """A card that stays on the battlefield."""

    legendary: bool = False
    keywords: Keywords = ()
    abilities: Abilities = ()


class OneShot(Castable, frozen=True, kw_only=True):
    """A card that takes effect once and goes to the graveyard."""

    sacrifice_creature: Annotated[bool, Meta(description="An extra cost of casting it.")] = False
    target: Target | None = None
    effects: Doings = ()


class Creature(Lasting, frozen=True, kw_only=True, tag="creature"):
    """Attacks and blocks. Any creature can be an Ascendant."""

    power: Number
    toughness: Number


class Action(OneShot, frozen=True, kw_only=True, tag="action"):
    """A spell for its player's main phases."""


class Reaction(OneShot, frozen=True, kw_only=True, tag="reaction"):
    """A spell that may also be cast in a response window."""


class Artifact(Lasting, frozen=True, kw_only=True, tag="artifact"):
    """A permanent that does not fight."""


class Equipment(Lasting, frozen=True, kw_only=True, tag="equipment"):
    """An artifact that one of your creatures bears, once you pay `attach` Neutral."""

    attach: Annotated[int, Meta(ge=1, le=15)]


class Source(Card, frozen=True, kw_only=True, tag="source"):
    """Taps for one mana. One that `makes` one element and does nothing else is basic.

    One that makes more has Clamor 1, unless it says otherwise. With all four it is Neutral.
    """

    makes: Annotated[tuple[Element, ...], Meta(min_length=1, max_length=4)]
    rarity: Rarity = "common"
    own_clamor: Number | UnsetType = field(default=UNSET, name="clamor")
    subtypes: Subtypes | UnsetType = UNSET
    script: Script | UnsetType = UNSET

    @property
    def basic(self) -> bool:
        return len(self.makes) == 1 and not self.script

    @property
    def clamor(self) -> int:
        return int(len(self.makes) > 1) if self.own_clamor is UNSET else self.own_clamor


class Token(Card, frozen=True, kw_only=True, tag="token"):
    """A Neutral creature of cost 0 that effects create. It exists only on the battlefield."""

    power: Number
    toughness: Number
    keywords: Keywords = ()
    abilities: Abilities = ()
    subtypes: Subtypes | UnsetType = UNSET
    script: Script | UnsetType = UNSET


class Boss(Card, frozen=True, kw_only=True, tag="boss"):
    """Answers a bell. The table's clamor gives it its health and attack."""

    number: Annotated[int, Meta(ge=1, le=999, description="1 is printed as B1.")]
    element: Element
    aggro: bool = False
    behaviours: Annotated[
        tuple[CardKey, ...],
        Meta(max_length=20, description="Its behaviour deck. A key may be repeated."),
    ]
    subtypes: Subtypes | UnsetType = UNSET
    script: Script | UnsetType = UNSET


class Behaviour(Card, frozen=True, kw_only=True, tag="behaviour"):
    """What a boss does as a round ends. Here `you` is its prey, whom it strikes next."""

    effects: Doings = ()
    script: Script | UnsetType = UNSET


class Treasure(Card, frozen=True, kw_only=True, tag="treasure"):
    """An artifact token for a boss's killer, sacrificed for its effects at Reaction speed."""

    rarity: Rarity = "rare"
    target: Target | None = None
    effects: Doings = ()
    script: Script | UnsetType = UNSET


class OwnKeyword(Card, frozen=True, kw_only=True, tag="keyword"):
    """A keyword of your own. A permanent whose text names it has its abilities."""

    reminder: Annotated[str, Meta(max_length=160, description="Printed after it.")] = ""
    script: Script | UnsetType = UNSET


ClamorCard = (
    Creature
    | Action
    | Reaction
    | Artifact
    | Equipment
    | Source
    | Token
    | Boss
    | Behaviour
    | Treasure
    | OwnKeyword
)


def elements_of(card: ClamorCard) -> tuple[Element, ...]:
    """A card's elements, of which a Neutral card has none."""
    if isinstance(card, Castable):
        return card.cost.elements
    if isinstance(card, Source) and len(card.makes) > 2:
        return ()
    named = card.makes if isinstance(card, Source) else (getattr(card, "element", None),)
    return tuple(element for element in ELEMENTS if element in named and element != "neutral")


def abilities_of(card: ClamorCard) -> tuple[Ability, ...]:
    if isinstance(card, Treasure):
        return (Activated(sacrifice="self", target=card.target, effects=card.effects),)
    return card.abilities if isinstance(card, Lasting | Token) else ()


def effects_of(card: ClamorCard) -> list[Effect]:
    """Every effect on a card, whichever ability it is part of."""
    if isinstance(card, OneShot | Behaviour):
        return list(card.effects)
    acting = [a for a in abilities_of(card) if isinstance(a, Triggered | Activated)]
    return [effect for ability in acting for effect in ability.effects]
