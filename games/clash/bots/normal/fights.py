"""Choosing attacks: who strikes what, alone or in a gang, and what to burn."""

from collections.abc import Iterator

from msgspec import Struct

from games.clash.bots.normal.exchanges import Combatant, Exchange, blow_back, combatant, exchange
from games.clash.bots.normal.forces import Forces, reach
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.valuation import MATCH
from games.clash.rules import attacking, movement, ransacking, rows
from games.clash.rules.frames import Attack
from games.clash.rules.state import Piece, Row

CAUTION = 0.55
"""How a loss weighs against a gain. Under 1, since whoever waits is attacked on worse terms."""
EFFORT = 0.01
"""What an action costs, for each point of the unit's attack."""
JOINING = 1.7
"""What each further member of a gang costs, since it could have done something else."""
EXPOSURE = 0.3
"""The share of its worth that a unit risks by charging in among stronger enemies."""
PERIL = 100.0
"""What it costs to leave the hero where the enemy could kill it."""


class Strike(Struct, gc=False):
    score: float
    origin: int
    gang: list[Combatant]
    target: Piece
    result: Exchange | None = None


def strikes(forces: Forces, ready: list[Piece]) -> Iterator[Strike]:
    """The attacks worth a thought that these units could make, good and bad."""
    table = forces.board
    stations: dict[int, list[Piece]] = {}
    for unit in ready:
        if "cannot_attack" in table.card(unit).keywords:
            continue
        stations.setdefault(unit.row, []).append(unit)
        if "charge" in table.card(unit).keywords:
            for row in movement.destinations(table, unit):
                stations.setdefault(row.id, []).append(unit)
    seat, all_rows = table.state.active, table.state.rows
    for origin, units in stations.items():
        farthest = max([table.card(unit).range for unit in units])
        combatants: list[Combatant] = []
        for number, gap in forces.gaps[origin].items() if farthest else ((origin, 0),):
            row = all_rows[number]
            if gap > farthest or not (forces.theirs[number] or (row.village and row.seat != seat)):
                continue
            if not combatants:
                combatants = [combatant(table, unit, attacking=True) for unit in units]
                combatants.sort(key=lambda member: -member.attack)
            able = (
                [member for member in combatants if member.card.range >= gap] if gap else combatants
            )
            yield from _on_row(forces, origin, able, row, gap)


def attack_of(table: ImaginedTable, strike: Strike) -> Attack:
    attackers, result = tuple([member.piece.id for member in strike.gang]), strike.result
    if result is None:
        return Attack(strike.origin, attackers, strike.target.id)
    push_to = None if result.kills else _push(table, strike)
    return Attack(strike.origin, attackers, strike.target.id, result.channelled, push_to)


def _on_row(
    forces: Forces, origin: int, able: list[Combatant], row: Row, gap: int
) -> Iterator[Strike]:
    table, seat = forces.board, forces.board.state.active
    costs = {member.piece.id: _cost(forces, origin, member, able) for member in able}
    for member in able if row.village and row.seat != seat else ():
        for building in ransacking.exposed(table, member.piece, table.state.rows[origin], row)[:1]:
            last = building.kind == "village" and _is_last_stand(table, building.owner)
            score = (MATCH if last else table.worth(building)) - costs[member.piece.id]
            if member.stake == MATCH and not last:
                score -= _peril(forces, origin, member, 0, None)
            yield Strike(score, origin, [member], building)
    # Armies that fight whoever they meet wear each other down until none can take a village.
    spared = [seat] if row.seat == seat else [seat, *forces.bystanders()]
    foes = [unit for unit in row.units if unit.owner not in spared or _is_prize(table, unit)]
    if row.villagers and row.seat not in spared and _is_worth_raiding(forces, row):
        foes += {(v.home, v.damage, v.shift): v for v in row.villagers}.values()
    foes = [foe for foe in foes if able and attacking.can_attack(table, able[0].piece, foe, origin)]
    for target in foes:
        foe, (healing, guards) = (
            combatant(table, target, attacking=False),
            _minders(table, row, target),
        )
        for gang, result in (
            g for g in _gangs(able, foe, gap, healing) if _may_gang(table, g[0], target)
        ):
            met = result
            for guard in guards[1:] if guards and _could_tax(origin, able, gang) else guards:
                guarded = exchange(gang, guard, gap, healing)
                if guarded.gain - guarded.loss < met.gain - met.loss:
                    met = guarded
            score = met.gain - CAUTION * met.loss - JOINING * (len(gang) - 1)
            for member in gang:
                score -= costs[member.piece.id]
                if member.stake == MATCH and met.loss >= MATCH:
                    # Dying with the enemy hero draws the match, which will do only for the doomed.
                    score -= MATCH if _has_refuge(forces, member) else 0
                elif member.stake == MATCH and met.gain < MATCH:
                    taken = result.channelled.count(member.piece.id)
                    taken += blow_back(foe, member) if met.answered else 0
                    slain = target if met is result and result.kills else None
                    score -= _peril(forces, origin, member, taken, slain)
            yield Strike(score, origin, gang, target, result)


def _may_gang(table: ImaginedTable, gang: list[Combatant], target: Piece) -> bool:
    if len(gang) < 2 or not table.state.lively:
        return True
    loner = any("cannot_gang" in member.card.keywords for member in gang)
    return not (loner or table.shows(target, "cannot_be_ganged"))


def _is_prize(table: ImaginedTable, unit: Piece) -> bool:
    return unit.owner != table.state.active and table.is_decisive(unit)


def _is_worth_raiding(forces: Forces, row: Row) -> bool:
    """A village makes a villager a turn, so a lone raider gains nothing once the deck is empty."""
    table, state = forces.board, forces.board.state
    assert row.seat is not None
    if state.players[row.seat].deck:
        return True
    return sum([row.id in reach(table, unit, forces.gaps) for unit in forces.friends]) > 1


def _minders(table: ImaginedTable, row: Row, target: Piece) -> tuple[int, list[Combatant]]:
    """The healing that the target could count on, and the guards that could take its place."""
    healing, guards = 0, []
    for unit in row.units:
        if unit.owner == target.owner and not (unit.taxed or unit.face_down):
            card = table.card(unit)
            healing += card.healing
            if unit is not target and "defend_other" in card.keywords:
                guards.append(combatant(table, unit, attacking=False))
    return healing, guards


def _could_tax(origin: int, able: list[Combatant], gang: list[Combatant]) -> bool:
    """Whether a unit outside the gang could tax a guard first."""
    return any(
        "tax_other" in spare.card.keywords and spare.piece.row == origin and spare.stake < MATCH
        for spare in able
        if spare not in gang
    )


def _gangs(
    able: list[Combatant], foe: Combatant, gap: int, healing: int
) -> Iterator[tuple[list[Combatant], Exchange]]:
    """Each unit alone, and then the hardest hitters and the safest together, until they kill."""
    clean = False
    for member in able:
        result = exchange([member], foe, gap, healing)
        clean = clean or (result.kills and result.loss < member.stake)
        yield [member], result
    if clean or len(able) < 2:
        return
    orders = [able]
    if len(able) > 2:
        safest = sorted(able, key=lambda member: member.loss(blow_back(foe, member)))
        orders += [able[1:]] if safest == able else [able[1:], safest]
    for order in orders:
        for size in range(2, len(order) + 1):
            result = exchange(order[:size], foe, gap, healing)
            if result.kills or size == len(order):
                yield order[:size], result
                break


def _cost(forces: Forces, origin: int, member: Combatant, able: list[Combatant]) -> float:
    cost, unit = EFFORT * member.attack, member.piece
    table, threat = forces.board, forces.threat[origin]
    if unit.row != origin and threat > forces.threat[unit.row]:
        riders = [table.strength(m.piece) for m in able if m.piece.row != origin]
        ratio = threat / (forces.ours[origin] + sum(riders))
        cost += EXPOSURE * table.worth(unit) * min(1, max(0, ratio - 1))
    return cost


def _peril(forces: Forces, origin: int, hero: Combatant, taken: int, slain: Piece | None) -> float:
    if forces.danger(hero.piece, origin, slain) < hero.life - taken:
        return 0
    return PERIL if _has_refuge(forces, hero) else 0


def _has_refuge(forces: Forces, hero: Combatant) -> bool:
    ways = [hero.piece.row, *(row.id for row in movement.destinations(forces.board, hero.piece))]
    return any(forces.danger(hero.piece, row) < hero.life for row in ways)


def _is_last_stand(table: ImaginedTable, seat: int) -> bool:
    return table.state.players[seat].hero is None and len(table.state.villages(seat)) == 1


def _push(table: ImaginedTable, strike: Strike) -> int | None:
    """Raiders are thrown out of our villages, and defenders out of theirs."""
    target, state = strike.target, table.state
    row = state.rows[target.row]
    if target.kind != "unit" or row.village is None or table.is_decisive(target):
        return None
    if not any("knock_back" in member.card.keywords for member in strike.gang):
        return None
    behind = rows.outward(state, row) if row.seat == target.owner else []
    goal = (behind or rows.inward(state, row))[0]
    return goal.id if target.face_down or goal in movement.pushes(table, target) else None
