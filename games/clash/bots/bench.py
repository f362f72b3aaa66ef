"""Scripts that try to game Clash's bots. Each buys as `normal` does, and has one idea of war."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter

from decks.language.base import DeckList
from decks.language.reading import key_for
from games.clash.bots.normal import fights, turns
from games.clash.bots.normal.bot import answer
from games.clash.bots.normal.forces import Forces
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.moves import March, Move
from games.clash.rules import movement
from games.clash.rules.state import HUB
from games.engine.bots.scripts import Script

Plan = Callable[[ImaginedTable], Iterator[Move]]

WALL = {
    4: "Border Camp, Village, Barracks, Shield Bearer, Trebuchet, Crossbowman, Poacher, "
    "Gate Warden, Iron Vanguard, Pikeman, Pit Brawler, Maul Sergeant, Sellsword",
    3: "Hill Fort, Drill Yard, Blood Reaver",
}
"""Card names, by how many copies the deck has."""
RAID = {
    4: "Ley Crossing, Village, Mage Tower, Blink Hound, Rift Walker, Spark Imp, Marsh Leech, "
    "Torch Mob, Firebrand, Militia, Clay Golem, Lightning Scholar, Gale Caller",
    3: "Apprentice, Lantern Eater, Sellsword",
}
SPRAWL = {
    4: "Border Camp, Village, Crossroads, Hill Fort, Market Town, Granary, Palisade, Muster Hall, "
    "Shield Bearer, Pikeman, Crossbowman, Gate Warden, Sellsword",
    3: "Barracks, Firebrand, Poacher",
}


def stay_home(table: ImaginedTable) -> Iterator[Move]:
    """Everyone waits in the front village, and leaves it only for one that is raided."""
    return _turn(table, _fighting_in_place, _threatened_village)


def hold_the_middle(table: ImaginedTable) -> Iterator[Move]:
    """Everyone gathers in no man's land, and goes no farther."""
    return _turn(table, _fighting_in_place, lambda forces: HUB)


def rush(table: ImaginedTable) -> Iterator[Move]:
    """Everyone makes for the enemy at once, whatever is in the way or happens at home."""
    return _turn(table, turns.fighting, lambda forces: forces.prey()[1])


def _turn(table: ImaginedTable, fighting: Plan, goal: Callable[[Forces], int]) -> Iterator[Move]:
    yield from turns.building(table)
    yield from fighting(table)
    yield from _marching(table, goal)
    yield from turns.afterthoughts(table)
    yield from turns.closing(table)


def _threatened_village(forces: Forces) -> int:
    villages = forces.board.state.villages(forces.seat)
    raided = [row for row in villages if forces.theirs[row.id]]
    return (raided or villages)[0].id if villages else HUB


def _fighting_in_place(table: ImaginedTable) -> Iterator[Move]:
    while ready := turns.ready_units(table):
        strikes = fights.strikes(Forces(table, table.state.active), ready)
        standing = (s for s in strikes if all(m.piece.row == s.origin for m in s.gang))
        best = max(standing, key=attrgetter("score"), default=None)
        if best is None or best.score <= 0:
            return
        yield fights.attack_of(table, best)


def _marching(table: ImaginedTable, goal: Callable[[Forces], int]) -> Iterator[Move]:
    """A Hero Battle's hero hides in the rear village."""
    forces, steps = Forces(table, table.state.active), []
    shelter, post = table.state.villages(forces.seat)[-1:], goal(forces)
    for unit in turns.ready_units(table):
        gaps = forces.gaps[shelter[0].id if shelter and table.is_decisive(unit) else post]
        ways = [row.id for row in movement.destinations(table, unit)]
        if ways and gaps[way := min(ways, key=gaps.__getitem__)] < gaps[unit.row]:
            steps.append((unit.id, way))
    if steps:
        yield March(tuple(steps))


def _decks(names: dict[int, str], hero: str) -> dict[str | None, DeckList]:
    """The first card named is the starting village."""
    cards = {key_for(name): copies for copies, each in names.items() for name in each.split(", ")}
    slots = {"starting_village": next(iter(cards))}
    return {
        "annihilation": DeckList(cards, slots),
        "hero_battle": DeckList(cards, {**slots, "hero": key_for(hero)}),
    }


def _script(plan: Plan, decks: dict[str | None, DeckList] | None = None) -> Script:
    return Script(partial(answer, choose=lambda table: next(plan(table))), decks or {})


BENCH = {
    "stay_home": _script(stay_home),
    "ranged_wall": _script(stay_home, _decks(WALL, "Korrag the Unbowed")),
    "rush": _script(rush),
    "hold_the_middle": _script(hold_the_middle),
    "teleport_raid": _script(rush, _decks(RAID, "Nym of the Nine Doors")),
    "sprawl": _script(stay_home, _decks(SPRAWL, "Korrag the Unbowed")),
}
