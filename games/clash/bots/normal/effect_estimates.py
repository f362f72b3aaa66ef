"""What a card's abilities add to its worth, from their data alone."""

from math import sqrt
from typing import assert_never

from decks.clash.language import abilities as a
from decks.clash.language.parts import ClashChange, ClashPick

_VERBS = {
    "destroy": 7.0,
    "tax": 0.8,
    "untax": 2.0,
    "return": 3.0,
    "reveal": 0.3,
    "shroud": 0.5,
    "fight": 2.0,
    "draw": 2.0,
    "discard": 1.5,
    "discard_at_random": 1.8,
    "mill": 0.1,
    "scry": 0.3,
    "show_hand": 0.3,
    "arrange": 0.3,
    "discard_chosen": 2.4,
    "choose": 0.0,
}
_ONCE = ("enters", "dies", "is_sacrificed", "pays", "is_burned", "is_cast")
REPEATS = 2.0
"""How often an activated ability is expected to matter."""
TRIGGERS = 0.8
"""The same for one that waits for something to happen, which few cards live to see twice."""
TURNS = 4.0
"""The same for one that comes with every turn."""


def ability_worth(ability: a.Ability) -> float:
    match ability:
        case a.ClashStanding():
            return _change(ability.change) * _side(ability.to, a.weakens(ability.change))
        case a.ClashPricing():
            return 2.0 * ability.amount * (1 if ability.filter.side == "enemy" else -1)
        case a.ClashTriggered():
            once = ability.when in _ONCE and ability.subject is None
            times = 1 if once else TURNS if ability.when in a.TURN_MOMENTS else TRIGGERS
            return script_worth(ability) * times
        case a.ClashActivated():
            return max(0, script_worth(ability) + sum(map(effect_worth, ability.costs))) * REPEATS
    assert_never(ability)


def is_arrival(ability: a.Ability) -> bool:
    return (
        isinstance(ability, a.ClashTriggered) and ability.when == "enters" and not ability.subject
    )


def works_in_no_mans_land(ability: a.Ability) -> bool:
    if not isinstance(ability, a.ClashScript) or not (when := ability.sentences[0].condition):
        return False
    is_there = when.test == "this_is" and when.filter and when.filter.where == "no_mans_land"
    return bool(is_there) and not when.unless and script_worth(ability) > 0


def effect_worth(effect: a.Effect) -> float:
    match effect:
        case a.ClashCards():
            own = effect.player == "you"
            return _VERBS[effect.verb] * effect.amount * (1 if own != a.is_harmful(effect) else -1)
        case a.ClashSacrifice():
            return 1.5 * effect.to.count * (-1 if effect.player == "you" else 1)
        case a.ClashCreate():
            return effect.amount * sqrt((effect.attack + 0.5) * (effect.life + effect.defense))
        case a.ClashBirth():
            return 1.2 * effect.amount
        case a.ClashFetch():
            is_village = effect.filter.kinds == ("village",)
            return 8 if is_village else 5 if effect.into_play else 2.5
    return _size(effect) * _side(effect.to, a.is_harmful(effect))


def _size(
    effect: a.ClashDamage | a.ClashHeal | a.ClashAct | a.ClashMove | a.ClashAlter | a.ClashCounters,
) -> float:
    match effect:
        case a.ClashDamage():
            return 0.5 * effect.amount
        case a.ClashHeal():
            return 0.2 * (effect.amount or 4)
        case a.ClashAct():
            return _VERBS[effect.verb]
        case a.ClashMove() | a.ClashCounters():
            return 0.4
        case a.ClashAlter():
            return _change(effect.change) * (1 if effect.until == "forever" else 0.4)
    assert_never(effect)


def script_worth(ability: a.ClashScript) -> float:
    worths = [
        sum(map(effect_worth, s.effects)) * (0.6 if s.condition else 1) for s in ability.sentences
    ]
    return max(worths) if ability.choose_one else sum(worths)


def _change(change: ClashChange) -> float:
    stats = change.attack + change.defense + change.life / 2 - change.damage_taken
    stats += change.shield / 3
    words = len((*change.gains, *change.loses, *change.rules)) + bool(change.class_)
    extras = (
        2 * (abs(change.range) + change.least_range) + (change.healing + change.sneak_attack) / 4
    )
    return 0.6 * abs(stats) + 0.8 * words + extras


def _side(pick: ClashPick, harmful: bool) -> float:
    """How many pieces it is for, negative if it helps the wrong side."""
    side = pick.filter.side if pick.filter else "yours" if pick.who == "this" else "any"
    if side == "any":
        return 0.5 if pick.who in ("each", "random") else pick.count
    return (2 if pick.who == "each" else pick.count) * (1 if (side == "enemy") == harmful else -1)
