"""Plans worth trying. Each departs from a given plan in one part of the turn."""

from collections.abc import Callable, Iterator
from operator import attrgetter, itemgetter
from typing import NamedTuple

from msgspec.structs import replace

from games.clash.bots.hard import plans
from games.clash.bots.hard.plans import Plan, Posts
from games.clash.bots.normal import abilities, economy, fights, marches, support, turns
from games.clash.bots.normal.forces import Forces
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import Activate, Found, Move, Muster
from games.clash.rules import movement
from games.clash.rules.frames import Paying
from games.clash.rules.labels import distinct
from games.clash.rules.state import HUB, Piece

PURCHASES = 5
UPGRADES = 4
STRIKES = 8


class Part(NamedTuple):
    """A part of the turn: a plan's moves in it, and the other plans to try once it has come."""

    moves: Callable[[Plan, ImaginedTable], Iterator[Move]]
    others: Callable[[Plan, ImaginedTable], Iterator[Plan]]
    revisions: int = 1
    """How often a plan may be bettered. A march is one move, so it has no later chance."""


def _purchases(plan: Plan, table: ImaginedTable) -> Iterator[Plan]:
    usual = next(plans.buying(plan, table), None)
    if not isinstance(usual, Paying | Muster | Activate):
        return
    yield replace(plan, saves=True)
    for purchase in _affordable(table):
        if purchase != usual:
            yield replace(plan, opening=purchase)
        yield replace(plan, opening=purchase, saves=True)


def _sites(plan: Plan, table: ImaginedTable) -> Iterator[Plan]:
    for found in turns.founding(table):
        if table.state.villages(table.state.active):
            yield replace(plan, opening=Found(found.key, in_front=True))
        return


def _fights(plan: Plan, table: ImaginedTable) -> Iterator[Plan]:
    ready = turns.ready_units(table)
    if not ready:
        return
    forces, usual = Forces(table, table.state.active), next(plans.fighting(plan, table), None)
    strikes = sorted(fights.strikes(forces, ready), key=attrgetter("score"), reverse=True)
    deeds = [deed for _, deed in (*support.cures(forces, ready), *abilities.taxings(forces, ready))]
    if usual:
        yield replace(plan, fights=False)
    for opening in (*(fights.attack_of(table, strike) for strike in strikes[:STRIKES]), *deeds):
        if opening != usual:
            yield replace(plan, opening=opening)
    armed = {member.piece.id for strike in strikes if strike.score > 0 for member in strike.gang}
    for units in _parties(table, ready):
        if any(unit.id in armed for unit in units):
            yield from (replace(plan, posts=posts) for posts in _postings(table, units))


def other_marches(plan: Plan, table: ImaginedTable) -> Iterator[Plan]:
    """The fighting is over by now, so these plans have none."""
    ready, calm = turns.ready_units(table), replace(plan, fights=False)
    if not ready:
        return
    forces, staying = Forces(table, table.state.active), {unit.id: unit.row for unit in ready}
    usual = staying | dict(marches.marches(forces, ready)) | dict(plan.posts)
    parties = _parties(table, ready)
    tried = [usual]
    for posts in (*(p for units in parties for p in _postings(table, units)), staying.items()):
        if (goals := usual | dict(posts)) not in tried:
            tried.append(goals)
            yield replace(calm, posts=tuple(goals.items()))


def _parties(table: ImaginedTable, ready: list[Piece]) -> list[list[Piece]]:
    """The units of each row together, from the middle outwards, and then each by itself."""
    groups: dict[int, list[Piece]] = {}
    gaps = table.gaps()[HUB]
    for unit in sorted(ready, key=lambda unit: gaps[unit.row]):
        groups.setdefault(unit.row, []).append(unit)
    loners = [unit for group in groups.values() if len(group) > 1 for unit in distinct(group)]
    return [*groups.values(), *([unit] for unit in sorted(loners, key=table.worth, reverse=True))]


def _postings(table: ImaginedTable, units: list[Piece]) -> Iterator[Posts]:
    """Staying put, and then each step, those towards no man's land first."""
    ways = [row.id for unit in units for row in movement.destinations(table, unit)]
    ways.sort(key=table.gaps()[HUB].__getitem__)
    for row in dict.fromkeys([units[0].row, *ways]):
        yield tuple([(unit.id, row) for unit in units])


def _last_moves(plan: Plan, table: ImaginedTable) -> Iterator[Plan]:
    """What `normal` would not pay for, and doing without what it would."""
    villages = table.state.villages(table.state.active)
    needs = economy.Needs(table, len(villages))
    trades = sorted(economy.upgrades(table, needs, choosy=False), key=itemgetter(0), reverse=True)
    if trades and trades[0][0] > 0:
        yield replace(plan, upgrades=False)
    openings: list[Move] = [trade for _, trade in trades[:UPGRADES]]
    openings += abilities.uses(table, economy.idle_villagers(table, villages, needs))
    for opening in (*openings, *(() if plan.saves else _affordable(table))):
        yield replace(plan, opening=opening, upgrades=False)


def _affordable(table: ImaginedTable) -> list[Paying | Muster]:
    villages = table.state.villages(table.state.active)
    scored = economy.purchases(table, villages, economy.Needs(table, len(villages)))
    best = sorted(scored, key=itemgetter(0), reverse=True)[:PURCHASES]
    return [economy.paid(table, purchase) for _, purchase in best]


PARTS = (
    Part(plans.buying, _purchases),
    Part(plans.founding, _sites),
    Part(plans.fighting, _fights),
    Part(plans.marching, other_marches, revisions=2),
    Part(plans.closing, _last_moves),
)
