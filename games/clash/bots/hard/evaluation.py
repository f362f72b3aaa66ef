"""How a position stands as a turn begins, as the log-odds of winning."""

from functools import cache
from importlib.resources import files
from math import log1p, sqrt
from operator import mul

import msgspec
from msgspec import Struct
from msgspec.structs import astuple

from games.clash.bots.normal.forces import Forces
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules.state import HUB

WEIGHTS = files(__package__) / "weights.json"
"""By mode, the log-odds that each feature adds for a player who is [about to move, waiting]."""
ARMY = 10.0
"""The worth that counts as 1 in the measures of units."""


class Features(Struct, gc=False):
    """The measures of one player's position."""

    present: float = 1
    army: float = 0
    army_log: float = 0
    units: float = 0
    bodies: float = 0
    """Their plain number, since so many fights are one for one."""
    ranged: float = 0
    massed: float = 0
    """The strongest row."""
    abilities: float = 0
    """What abilities add to the worth of its cards in play, arrivals aside."""
    in_no_mans_land: float = 0
    posted: float = 0
    """Units in no man's land whose abilities work only there."""
    tolls: float = 0
    """What its buildings' abilities are worth, if it has a unit in no man's land."""
    abroad: float = 0
    lagging: float = 0
    """Units behind the front village, for each row that they have to make up."""
    exposed: float = 0
    """Units that the enemy could strike, as far as it has the strength."""
    besieged: float = 0
    """How far the enemies that could strike its villages outweigh the units in them."""
    villages_log: float = 0
    last_village: float = 0
    villagers: float = 0
    buildings: float = 0
    class_villages: float = 0
    hand: float = 0
    hand_in_reach: float = 0
    """The units in hand that its villages could soon pay for."""
    hero_life_root: float = 0
    hero_danger: float = 0
    hero_cornered: float = 0
    """Whether no row is left behind the hero."""


class Weights(Struct, frozen=True):
    to_move: tuple[float, ...]
    waiting: tuple[float, ...]


def log_odds(table: ImaginedTable, seat: int) -> float:
    """With several enemies, against their average."""
    state = table.state
    weights = _weights(table.rules.mode)
    scores = {
        other: sum(
            map(
                mul,
                weights.to_move if other == state.active else weights.waiting,
                astuple(features(table, other)),
            )
        )
        for other in state.living()
    }
    own = scores.pop(seat)
    return float(own - sum(scores.values()) / len(scores))


def features(table: ImaginedTable, seat: int) -> Features:
    found, forces = Features(), Forces(table, seat)
    _measure_army(found, forces, seat)
    _measure_realm(found, forces, seat)
    player = table.state.players[seat]
    if player.hero:
        card, hero = table.cards[player.hero], table.state.find(player.hero_id)
        life = table.life_left(hero) if hero else card.life
        found.hero_life_root = sqrt(life / 10)
        if hero:
            found.hero_danger = min(1.5, forces.danger(hero, hero.row) / life)
            found.hero_cornered = float(player.branch[-1:] == [hero.row] and found.hero_danger > 0)
        else:
            found.army += table.ratings[card.key].worth / ARMY
    found.army_log = log1p(found.army)
    return found


def _measure_army(found: Features, forces: Forces, seat: int) -> None:
    table = forces.board
    found.units, found.bodies = sqrt(len(forces.friends)), len(forces.friends) / 2
    for unit in forces.friends:
        rating = table.rating(unit)
        found.abilities += rating.lasting / ARMY
        found.posted += rating.holds_the_middle and table.state.rows[unit.row].village is None
        if table.card(unit).range:
            found.ranged += table.worth(unit) / ARMY
    for number, worth in forces.ours.items():
        if worth:
            army, side = worth / ARMY, table.state.rows[number].seat
            found.army += army
            found.massed = max(found.massed, army)
            found.exposed += min(worth, forces.threat[number]) / ARMY
            if side is None:
                found.in_no_mans_land = log1p(army)
            elif side == seat:
                found.lagging += army * (forces.gaps[HUB][number] - 1)
            else:
                found.abroad += army
    found.ranged, found.massed = log1p(found.ranged), log1p(found.massed)
    found.abroad, found.lagging = log1p(found.abroad), log1p(found.lagging)


def _measure_realm(found: Features, forces: Forces, seat: int) -> None:
    table = forces.board
    villages, classes, siege = table.state.villages(seat), set(), 0.0
    for row in villages:
        assert row.village is not None
        found.villagers += len(row.villagers)
        found.buildings += len(row.buildings)
        works = sum([table.rating(building).lasting for building in row.buildings]) / ARMY
        found.abilities += works
        found.tolls += works if found.in_no_mans_land else 0
        own = {table.card(piece).villager_class for piece in (row.village, *row.buildings)}
        found.class_villages += any(own)
        classes |= own
        siege = max(siege, forces.threat[row.id] - forces.ours[row.id])
    found.villages_log, found.last_village = log1p(len(villages)), float(len(villages) < 2)
    found.villagers, found.buildings = sqrt(found.villagers), sqrt(found.buildings)
    found.besieged = log1p(siege / ARMY)
    found.class_villages = sqrt(found.class_villages)
    hand, worth, price = table.state.players[seat].hand, 0.0, 0
    for key in hand:
        card = table.cards[key]
        payable = all(class_ in classes for class_ in range(1, len(card.cost)) if card.cost[class_])
        if payable and card.kind in ("unit", "hero"):
            worth, price = worth + table.ratings[key].worth, price + card.price
    found.hand = sqrt(len(hand))
    found.hand_in_reach = worth / ARMY * min(1, 4 * len(villages) / max(1, price))


@cache
def _weights(mode: str | None) -> Weights:
    by_mode = msgspec.json.decode(WEIGHTS.read_bytes())
    pairs = [by_mode[mode or next(iter(by_mode))][name] for name in Features.__struct_fields__]
    return Weights(*zip(*pairs, strict=True))
