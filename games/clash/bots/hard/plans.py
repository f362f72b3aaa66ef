"""A way to play the rest of a turn, told by how it departs from `normal`'s."""

from collections.abc import Iterator

from msgspec import Struct

from games.clash.bots.normal import economy, support, turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import End, March, Move
from games.clash.rules import movement

Posts = tuple[tuple[int, int], ...]
"""Units, each with the row that it goes to or stays in."""


class Plan(Struct, frozen=True):
    opening: Move | None = None
    saves: bool = False
    """Whether it buys nothing with villagers alone, after the opening."""
    fights: bool = True
    posts: Posts = ()
    """Those who take a post do not fight."""
    upgrades: bool = True

    def moves(self, table: ImaginedTable) -> Iterator[Move]:
        if self.opening:
            yield self.opening
        for part in (buying, founding, fighting, marching, closing):
            yield from part(self, table)


def buying(plan: Plan, table: ImaginedTable) -> Iterator[Move]:
    if plan.saves:
        yield from economy.production(table)
        yield from support.meals(table, villagers_only=True)
    else:
        yield from turns.buying(table)


def founding(plan: Plan, table: ImaginedTable) -> Iterator[Move]:
    yield from turns.settling(table)


def fighting(plan: Plan, table: ImaginedTable) -> Iterator[Move]:
    if plan.fights:
        yield from turns.fighting(table, frozenset([unit for unit, _ in plan.posts]))


def marching(plan: Plan, table: ImaginedTable) -> Iterator[Move]:
    posted = frozenset([unit for unit, _ in plan.posts])
    yield from _taking(plan.posts, table)
    yield from turns.marching(table, posted)


def closing(plan: Plan, table: ImaginedTable) -> Iterator[Move]:
    yield from turns.afterthoughts(table)
    if plan.upgrades:
        yield from turns.closing(table)
    else:
        yield from support.meals(table, villagers_only=False)
        yield End()


def _taking(posts: Posts, table: ImaginedTable) -> Iterator[March]:
    goals = dict(posts)
    if steps := [
        (unit.id, way.id)
        for unit in (turns.ready_units(table) if goals else ())
        if unit.id in goals
        for way in movement.destinations(table, unit)
        if way.id == goals[unit.id]
    ]:
        yield March(tuple(steps))
