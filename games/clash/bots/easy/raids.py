"""How the `easy` bot marches and picks its fights. It looks no further than one combat."""

from games.clash.rules import attacking, blows, rows
from games.clash.rules.frames import Attack
from games.clash.rules.state import HUB, Piece, Row
from games.clash.rules.table import Table

DECISIVE = 30
"""The worth of a hero whose death ends its player's match."""


def worth(table: Table, piece: Piece) -> float:
    if piece.kind == "villager":
        return 1.5
    return DECISIVE if _is_decisive(table, piece) else 2 + table.card(piece).price


def best_gang(table: Table, attack: Attack) -> tuple[float, list[int]]:
    """What the attack is worth with its best allies, and their ids as a prompt gives them."""
    target = table.state.piece(attack.target)
    if target.owner == table.state.active:
        return 0, []
    if target.kind in ("building", "village"):
        return (8 if target.kind == "village" else 1.2), []
    if _is_bystander(table, target):
        return 0, []
    gang = [blows.fighter(table, table.state.piece(number)) for number in attack.attackers]
    defender = blows.fighter(table, target)
    best, joined = _exchange(table, attack.row, gang, defender), list[int]()
    size = 0
    allies = [
        (g[0].id, blows.fighter(table, u)) for g in attacking.allies(table, attack) for u in g
    ]
    for name, ally in sorted(allies, key=lambda pair: -pair[1].attack):
        if blows.gang_damage(gang, defender) >= defender.life:
            break
        gang.append(ally)
        joined.append(name)
        # An ally that joins gives up an action of its own.
        if (value := _exchange(table, attack.row, gang, defender) - 0.3 * len(joined)) > best:
            best, size = value, len(joined)
    return best, joined[:size]


def march_score(table: Table, unit: Piece, row: Row) -> float:
    """Units head for an enemy hero, or the smallest realm. A hero avoids lethal rows."""
    state, card = table.state, table.card(unit)
    here = state.rows[unit.row]
    if _is_decisive(table, unit):
        if _threat(table, unit, here) >= table.life_left(unit) > _threat(table, unit, row):
            return 10
        if too_risky(table, unit, row):
            return 0
    if "devour" in card.keywords and not any(u.owner == unit.owner for u in row.units):
        return 0
    goals = _goals(table, unit.owner)
    now, then = (min((rows.distance(state, r, g) for g in goals), default=0) for r in (here, row))
    return 0.1 + (now - then) / 100 if then < now else 0


def too_risky(table: Table, unit: Piece, row: Row) -> bool:
    return _is_decisive(table, unit) and _threat(table, unit, row) * 2 >= table.life_left(unit)


def channel_points(table: Table, attack: Attack, room: int) -> int:
    """As much Over Channel as it takes to kill, if that much can be had."""
    gang = [blows.fighter(table, table.state.piece(number)) for number in attack.attackers]
    defender = blows.fighter(table, table.state.piece(attack.target))
    short = defender.life - blows.gang_damage(gang, defender)
    risky = any(_is_decisive(table, member.piece) for member in gang)
    return short if 0 < short <= room and not risky else 0


def _exchange(table: Table, row: int, gang: list[blows.Fighter], defender: blows.Fighter) -> float:
    gain = worth(table, defender.piece) * _harm(blows.gang_damage(gang, defender), defender.life)
    if not blows.hits_back(table, row, gang, defender):
        return gain
    loss = max(
        worth(table, m.piece) * _harm(blows.return_damage(defender, m, defender.attack), m.life)
        for m in gang
    )
    # Even trades are taken, or two careful armies would stare at each other for ever. But with
    # a third player looking on, a brawl in no man's land only wears both sides out.
    brawl = row == HUB and len(table.state.living()) > 2
    return gain - (1.5 if brawl else 0.6) * loss


def _harm(damage: int, life: int) -> float:
    return 1 if damage >= life else 0.6 * damage / life


def _is_decisive(table: Table, piece: Piece) -> bool:
    return piece.id == table.state.players[piece.owner].hero_id


def _is_bystander(table: Table, target: Piece) -> bool:
    """Picking at every enemy at once would finish none of them, so it keeps to one and to home."""
    state = table.state
    if len(state.living()) < 3 or state.players[target.owner].hero:
        return False
    sides = [state.active, *(row.seat for row in _goals(table, state.active))]
    return state.rows[target.row].seat not in sides


def _goals(table: Table, seat: int) -> list[Row]:
    state = table.state
    foes = [other for other in state.living() if other != seat]
    heroes = [hero for foe in foes if (hero := state.find(state.players[foe].hero_id))]
    if heroes:
        return [state.rows[hero.row] for hero in heroes]
    realms = [villages for foe in foes if (villages := state.villages(foe))]
    return min(realms, key=len, default=[])[:1]


def _threat(table: Table, unit: Piece, row: Row) -> int:
    """The damage that enemies in reach of the row could deal to the unit together."""
    state = table.state
    foes = [
        blows.fighter(table, other)
        for origin in state.rows.values()
        for other in origin.units
        if other.owner != unit.owner
        and rows.distance(state, origin, row) <= table.card(other).range
    ]
    return blows.gang_damage(foes, blows.fighter(table, unit))
