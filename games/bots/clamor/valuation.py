"""What cards and life are worth, from a card's data alone. A point is about one stat point."""

from collections.abc import Collection, Iterable
from math import log

from decks.language.clamor import cards as kinds
from decks.language.clamor import effects as ops
from decks.language.clamor.abilities import Ability, Activated, Discount, Static, Triggered
from decks.language.clamor.cards import ClamorCard
from decks.language.clamor.effects import Effect
from decks.language.clamor.terms import Keyword

CARD = 2.5
"""A card in hand, whatever it is."""
TREASURE = 4.5
"""Below what a treasure does at its best, so that it is spent and not hoarded."""
DEFEAT = -200.0

_BY_OPERATION: dict[type[Effect], float] = {
    ops.Damage: 0.9,
    ops.Destroy: 6,
    ops.Exile: 6,
    ops.Bounce: 3,
    ops.CounterSpell: 5,
    ops.GainControl: 8,
    ops.Recur: 3.5,
    ops.Borrow: CARD,
    ops.Plunder: 1.5,
    ops.Draw: CARD,
    ops.Discard: 2,
    ops.Mill: 0.1,
    ops.Ramp: 2,
    ops.CreateToken: 2.5,
    ops.GainLife: 0.5,
    ops.LoseLife: 0.6,
    ops.GainClamor: 0.4,
    ops.LowerClamor: 0.4,
}
"""For each point of the operation's amount. Any other is worth one."""
_HARMFUL = (ops.Damage, ops.Destroy, ops.Exile, ops.Discard, ops.LoseLife, ops.GainClamor, ops.Tap)
_TYPICAL_TALLY = 3


def life_worth(life: int) -> float:
    """The last points matter most. Below zero it keeps falling, so that every block counts."""
    return 0.15 * life + 8 * log(life + 1) if life > 0 else DEFEAT + 5 * life


def body_worth(power: int, toughness: int, keywords: Collection[Keyword]) -> float:
    power = max(0, power)
    return (
        0.8
        + power * (1.1 + 0.45 * ("flying" in keywords) + 0.2 * ("resound" in keywords))
        + toughness * (0.8 + 0.1 * ("skywatch" in keywords) - 0.3 * ("cannot_block" in keywords))
    )


def effects_worth(effects: Iterable[Effect]) -> float:
    """A guess for no table in particular. Trying a card out tells more."""
    return sum(map(_effect_worth, effects))


def standing_worth(card: ClamorCard) -> float:
    """What a card's abilities have still to give once it is on the battlefield."""
    if isinstance(card, kinds.Treasure):
        return TREASURE
    return sum(map(_ability_worth, kinds.abilities_of(card)))


def card_worth(card: ClamorCard) -> float:
    """All that playing the card is likely to bring."""
    if isinstance(card, kinds.OneShot):
        return effects_worth(card.effects)
    worth = standing_worth(card) + sum(
        effects_worth(ability.effects)
        for ability in kinds.abilities_of(card)
        if isinstance(ability, Triggered) and ability.when == "enters"
    )
    if isinstance(card, kinds.Creature | kinds.Token):
        worth += body_worth(card.power, card.toughness, card.keywords)
    return worth


def _effect_worth(effect: Effect) -> float:
    if isinstance(effect, ops.Boost):
        points = abs(effect.power + effect.toughness) + len(effect.keywords)
        worth = points * (1 if effect.lasts == "forever" else 0.5)
    else:
        amount = effect.amount if isinstance(effect, ops.Measured) else 1
        worth = amount * _BY_OPERATION.get(type(effect), 1)
    if isinstance(effect, ops.Scaled) and effect.per:
        worth *= _TYPICAL_TALLY
    if effect.to.endswith("creatures"):
        worth *= 2
    if effect.only_if or effect.to == "boss":
        worth /= 2
    backfires = isinstance(effect, _HARMFUL) and effect.to.startswith(("you", "self", "bearer"))
    return -worth if backfires else worth


def _ability_worth(ability: Ability) -> float:
    match ability:
        case Triggered():
            times = {"enters": 0, "dies": 0.3, "turn_starts": 2, "turn_ends": 2}
            return effects_worth(ability.effects) * times.get(ability.when, 1)
        case Activated():
            times_used = 0.5 if ability.sacrifice else 2
            return max(0, effects_worth(ability.effects)) * times_used
        case Static():
            # What it gives today already shows in the creatures' stats.
            return 0 if ability.to == "self" else 1.5
        case Discount():
            return 1.5 * ability.amount
