"""What cards are worth, from their numbers alone. A plain unit for one villager is about 6."""

from functools import lru_cache
from math import prod, sqrt

from msgspec import Struct

from games.clash.bots.normal.effect_estimates import (
    ability_worth,
    is_arrival,
    works_in_no_mans_land,
)
from games.clash.rules import stats
from games.clash.rules.cards import CompiledCard
from games.clash.rules.interface import ClashRules
from games.clash.rules.state import Shift

VILLAGER = 1.4
BUILDING = 3.5
VILLAGE = 14.0
CARD = 3.0
COUNTER = 0.4
READINESS = 0.15
"""The share of its worth that a piece's action is worth."""
MATCH = 1000.0
"""What is at stake in the last village, or in the hero of a Hero Battle."""

PLAIN = 6.0
BIG = 1.3
"""Worth grows by this power of strength over `PLAIN`, since a big unit wins fights and lives."""
RANGE = 1.6
"""The share of its strength that Range 1 adds to a unit."""
ARMOR = 1.4
"""The life that a point of armor is as good as."""
WOUNDED = 0.3
"""The share of its worth that a unit loses on the way to its last point of life."""
HERO_LIFE = 22.0
"""The same for the hero of a Hero Battle, as a worth."""

KNACKS: dict[str, float] = {
    "cannot_attack": 0.6,
    "cannot_be_attacked": 1.3,
    "cannot_hit_back": 0.85,
    "cannot_move": 0.9,
    "cannot_invade": 0.9,
    "cannot_be_ganged": 1.15,
    "cannot_be_shot": 1.1,
    "is_doomed": 0.3,
    "does_not_untax": 0.8,
    "is_not_hit_back": 1.2,
    "takes_no_damage": 1.3,
    "charge": 1.15,
    "defend_other": 1.05,
    "fatal_strike": 1.15,
    "infiltrate": 1.02,
    "knock_back": 1.02,
    "tax_other": 1.02,
    "teleport": 1.1,
    "vampiric_touch": 1.25,
}


class Rating(Struct, frozen=True, gc=False):
    worth: float
    wound: float
    """What each point of damage takes off it."""
    strength: float = 0
    """How it fights hand to hand, where its Range is no help."""
    lasting: float = 0
    """How much of its worth is in abilities that go on working."""
    arrival: float = 0
    """How much of it is in those that are spent once it is in play."""
    holds_the_middle: bool = False
    """Whether it has an ability that works only while it stands in no man's land."""


@lru_cache(maxsize=8)
def ratings(rules: ClashRules) -> dict[str, Rating]:
    return {key: _rating_of(card) for key, card in rules.compiled.items()}


@lru_cache(maxsize=512)
def changed_rating(rules: ClashRules, key: str, token: int | None, shift: Shift | None) -> Rating:
    card = rules.compiled[key] if token is None else rules.compiled[key].tokens[token]
    return _rating_of(card if shift is None else stats.shifted(card, shift))


def _rating_of(card: CompiledCard) -> Rating:
    extra = sum(map(ability_worth, card.abilities))
    lasting = sum(ability_worth(each) for each in card.abilities if not is_arrival(each))
    if card.kind in ("village", "building"):
        worth = max(0.5, extra + (VILLAGE if card.kind == "village" else BUILDING))
        return Rating(worth, 0, lasting=lasting, arrival=extra - lasting)
    blow = card.attack + 0.5 + 0.6 * card.sneak_attack.attack + 0.4 * card.waylay.attack
    if "bypass" in card.keywords:
        blow += min(2, card.attack)
    if "berserk" in card.keywords:
        blow += 0.2 * card.life
    if "over_channel" in card.keywords:
        blow += 0.3 * min(card.channel_limit, max(0, card.life - 1))
    armor = card.defense + 0.4 * (card.sneak_attack.defense + card.waylay.defense)
    # A duel goes by damage times durability. The square root of that adds up over an army.
    worth = (
        sqrt(blow * max(0.5, card.life + card.shield / 2 + ARMOR * (armor - card.damage_taken)))
        + 0.25 * card.healing
    )
    worth *= prod(factor for keyword, factor in KNACKS.items() if keyword in card.keywords)
    strength = PLAIN * (worth / PLAIN) ** BIG
    worth = max(0.5, strength * (1 + RANGE * sqrt(card.range)) + extra)
    wound, posted = WOUNDED * worth / max(1, card.life), map(works_in_no_mans_land, card.abilities)
    return Rating(worth, wound, max(0.1, strength), lasting, extra - lasting, any(posted))
