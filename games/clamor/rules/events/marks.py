"""What events point at, and how several are named."""

from collections.abc import Iterable

from msgspec import Struct

from games.engine.events import Face, Names, listed


class Mark(Struct, frozen=True, gc=False):
    """What a spell, an ability or an attack is aimed at: a player's `seat`, or a `card`."""

    seat: int | None = None
    card: Face | None = None
    damage: int | None = None
    """Its share of divided damage."""
    controller: int | None = None
    """Whose the card is. The boss is nobody's."""

    def name(self, names: Names) -> str:
        name = self.card.name if self.card else names[self.seat or 0]
        return f"{name} ({self.damage})" if self.damage else name


class Assault(Struct, frozen=True, gc=False):
    attacker: Face
    target: Mark


class Block(Struct, frozen=True, gc=False):
    blocker: Face
    attacker: Face


def targeting(targets: tuple[Mark, ...], names: Names) -> str:
    marks = [_whose(mark.controller, names) + mark.name(names) for mark in targets]
    return f", targeting {series(marks)}" if marks else ""


def _whose(controller: int | None, names: Names) -> str:
    return "" if controller is None else f"{names[controller]}'s "


def series(parts: Iterable[str]) -> str:
    """A list that stays clear when a name has a comma, as many legendaries do."""
    *most, last = parts
    if any("," in part for part in most):
        return f"{'; '.join(most)}; and {last}"
    return listed([*most, last])


def named(cards: tuple[Face, ...]) -> str:
    return series(card.name for card in cards)


class ExtraDamage(Struct, frozen=True):
    """What the ability of `card` added to some damage."""

    card: Face
    amount: int
