"""A piece's card as it is now: what is printed, with every change that holds."""

from functools import lru_cache

from msgspec.structs import replace

from decks.clash.language.cards import CLASSES, Ambush
from decks.clash.language.parts import ClashChange
from decks.clash.language.phrases import granted
from decks.clash.language.terms import PRINTED
from games.clash.rules.cards import CompiledCard, reach_of
from games.clash.rules.state import Shift

MOST_STAT = 99
MOST_RANGE = 9
_MOST_KEPT = 64

NO_SHIFT = Shift()


@lru_cache(maxsize=1024)
def shift_of(change: ClashChange, times: int) -> Shift:
    return Shift(
        change.attack * times,
        change.defense * times,
        change.life * times,
        change.range * times,
        change.least_range,
        change.healing,
        change.sneak_attack,
        change.damage_taken,
        (*change.gains, *change.rules),
        change.loses,
        CLASSES.index(change.class_) if change.class_ else None,
        change.shield,
    )


@lru_cache(maxsize=1024)
def total(*shifts: Shift) -> Shift:
    """Numbers add up, a loss beats a gain, and the last class holds."""
    found = NO_SHIFT
    for shift in shifts:
        found = Shift(
            _bounded(found.attack + shift.attack),
            _bounded(found.defense + shift.defense),
            _bounded(found.life + shift.life),
            _bounded(found.range + shift.range),
            max(found.least_range, shift.least_range),
            max(found.healing, shift.healing),
            _bounded(found.sneak_attack + shift.sneak_attack),
            _bounded(found.damage_taken + shift.damage_taken),
            tuple(sorted({*found.gains, *shift.gains})),
            tuple(sorted({*found.loses, *shift.loses})),
            found.class_ if shift.class_ is None else shift.class_,
            _bounded(found.shield + shift.shield),
        )
    return found


def up_from(card: CompiledCard, goal: Shift) -> Shift:
    """What turns the card's printed stats into those of `goal`."""
    return Shift(goal.attack - card.attack, goal.defense - card.defense, goal.life - card.life)


def shifted(card: CompiledCard, shift: Shift) -> CompiledCard:
    if (found := card.variants.get(shift)) is None:
        if len(card.variants) >= _MOST_KEPT:
            card.variants.clear()
        found = card.variants[shift] = _shifted(card, shift)
    return found


def _shifted(card: CompiledCard, shift: Shift) -> CompiledCard:
    keywords = card.keywords.union(shift.gains).difference(shift.loses)
    if card.kind == "building":
        return replace(card, keywords=keywords)
    range_ = min(MOST_RANGE, max(0, max(card.range, shift.least_range) + shift.range))
    healing, sneak = max(card.healing, shift.healing), card.sneak_attack.attack + shift.sneak_attack
    stale = (*(PRINTED[word] for word in shift.loses), "Range", "Healing")
    printed = [line for line in card.printed_keywords if not line.startswith(stale)]
    printed += [PRINTED[word] for word in sorted(keywords - card.keywords) if word in PRINTED]
    printed += granted(ClashChange(least_range=range_, healing=healing))
    if shift.sneak_attack:
        printed = [line for line in printed if not line.startswith("Sneak")]
        printed += granted(ClashChange(sneak_attack=sneak))
    life = card.life + shift.life
    return replace(
        card,
        attack=_stat(card.attack + shift.attack),
        defense=0 if "has_no_armor" in keywords else _stat(card.defense + shift.defense),
        life=_stat(life),
        keywords=keywords,
        printed_keywords=tuple(printed),
        range=range_,
        reach=reach_of(keywords, range_),
        healing=healing,
        sneak_attack=Ambush(attack=sneak, defense=card.sneak_attack.defense),
        damage_taken=shift.damage_taken,
        shield=shift.shield,
    )


def _bounded(number: int) -> int:
    return max(-MOST_STAT, min(MOST_STAT, number))


def _stat(number: int) -> int:
    return max(0, min(MOST_STAT, number))
