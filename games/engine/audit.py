"""Checking a finished match's randomness against its seed, with no rule of any game."""

from typing import Annotated

from msgspec import Meta, Struct

from games.engine import seeds
from games.engine.dice import Dice
from games.engine.log import Roll, Shuffle

Hex256 = Annotated[str, Meta(pattern=r"^[0-9a-f]{64}$")]

_LARGEST_BOUND = 1 << 32


class Randomness(Struct, frozen=True):
    """All that chance did in a match. `entropy` is by seat, and `draws` is the final counter."""

    seed_hash: Hex256
    seed: Hex256
    entropy: list[str]
    dice_seed: Hex256
    draws: int
    shuffles: list[Shuffle]
    rolls: list[Roll]


class Discrepancy(ValueError):
    """The record is not what the seed gives."""


def audit(record: Randomness) -> None:
    seed = bytes.fromhex(record.seed)
    if seeds.commitment(seed) != record.seed_hash:
        raise Discrepancy("The seed is not the one that seed_hash committed to.")
    dice = Dice(seeds.mixed(seed, record.entropy))
    if dice.seed.hex() != record.dice_seed:
        raise Discrepancy("The seed and the players' entropy do not give dice_seed.")
    uses: list[Shuffle | Roll] = [*record.shuffles, *record.rolls]
    # A pile of one card takes no draw, so it shares its counter with what follows.
    for use in sorted(uses, key=lambda u: (u.counter, isinstance(u, Roll) or len(u.before) > 1)):
        if use.counter != dice.counter:
            raise Discrepancy(
                f"{_name(use)} should begin at draw {dice.counter}: draws were skipped or reused."
            )
        if isinstance(use, Shuffle):
            _check_shuffle(use, dice)
        elif not 0 < use.bound <= _LARGEST_BOUND or dice.below(use.bound) != use.result:
            raise Discrepancy(f"{_name(use)} is not what the seed gives.")
    if dice.counter != record.draws:
        raise Discrepancy(f"The match made {record.draws} draws, but {dice.counter} are recorded.")


def _check_shuffle(shuffle: Shuffle, dice: Dice) -> None:
    pile = sorted(shuffle.before)
    if pile != list(shuffle.before):
        raise Discrepancy(f"{_name(shuffle)} did not start from a sorted pile.")
    dice.shuffle(pile)
    if pile != list(shuffle.after):
        raise Discrepancy(f"{_name(shuffle)} is not what the seed gives.")


def _name(use: Shuffle | Roll) -> str:
    what = f"shuffle of {use.pile!r}" if isinstance(use, Shuffle) else f"roll for {use.purpose!r}"
    return f"The {what} at draw {use.counter}"
