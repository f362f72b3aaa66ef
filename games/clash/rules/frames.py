"""Paused work, as plain data. Fields are only ever appended, with a default."""

from typing import Literal

from msgspec import Struct


class Frame(Struct, frozen=True, array_like=True, gc=False):
    pass


class Attack(Frame, frozen=True):
    """An attack as its player names it."""

    row: int
    """Where the attackers strike from. Those that are elsewhere charge in."""
    attackers: tuple[int, ...]
    target: int
    channelled: tuple[int, ...] = ()
    """An attacker's id for each point that it Over Channels."""
    push_to: int | None = None


class Choosing(Frame, frozen=True, tag="choosing"):
    """What a unit or villager does."""

    card: int


class Offering(Frame, frozen=True, tag="offering"):
    """Which card to play with the help of corner circles."""


class Placing(Frame, frozen=True, tag="placing"):
    """Where a card from hand goes."""

    key: str
    circles: bool


class Paying(Frame, frozen=True, tag="paying"):
    key: str
    circles: bool
    row: int
    offered: tuple[int, ...] = ()


class Aiming(Frame, frozen=True, tag="aiming"):
    """What a unit attacks once it has charged into `row`."""

    card: int
    row: int


class Declaring(Frame, frozen=True, tag="declaring"):
    question: Literal["gang", "channel", "push"]
    attack: Attack


class Starving(Frame, frozen=True, tag="starving"):
    """Whether to end the turn although that would starve the player's hero."""


class Marching(Frame, frozen=True, tag="marching"):
    """Which units march together."""


Step = Choosing | Offering | Placing | Paying | Aiming | Declaring | Starving | Marching
"""The active player's unfinished move, which is private and can be cancelled."""


class Arriving(Frame, frozen=True, tag="arriving"):
    """Which village the hero arrives in."""


class Discarding(Frame, frozen=True, tag="discarding"):
    """Which cards go, to meet the hand limit."""


class Combat(Frame, frozen=True, tag="combat"):
    question: Literal["guard", "split"]
    attack: Attack
    ambushers: tuple[int, ...]
    """The fighters that were face down when the attack was declared."""
    chargers: tuple[int, ...] = ()


class Deciding(Frame, frozen=True, tag="deciding"):
    """The first ability on the agenda needs an answer."""


class Redrawing(Frame, frozen=True, tag="redrawing"):
    """Who has yet to keep or change their opening hand."""

    seats: tuple[int, ...]


Pending = Arriving | Discarding | Combat | Deciding | Redrawing
"""A question that everyone knows is open."""
