"""Where units go: to the defence, forward in strength, or back out of harm's way."""

from collections.abc import Iterator

from games.bots.clash.normal.forces import Forces
from games.bots.clash.normal.moves import March
from games.clash import movement
from games.clash.state import HUB, Piece, Row

ODDS = 1.4
"""How many times the enemy's strength an army wants before it steps within their reach."""
HOME_ODDS = 0.7
"""The same in its own villages, where new units join it."""
RAID_ODDS = 1.1
"""The same in an enemy's village, where there is more to gain."""
UNDER_FIRE = 0.7
"""The share of those odds that will do for a unit which can be struck where it stands."""
ROUT = 0.5
"""With less than this share of the enemy's strength, it falls back."""
HOME_ROUT = 0.1
"""The same in its own villages."""
RESERVES = 0.1
"""How much an enemy counts who is a step too far away to strike."""
PATIENT_ROUNDS = 12
IMPATIENCE = 0.04
"""After the patient rounds, each one lowers the odds that are wanted by this share."""
RELIEF = 1.6
"""Units turn for home until the defenders are this many times the raiders."""
HERO_RISK = 0.5
"""The share of its life that a hero will put within the enemy's reach."""


def marches(forces: Forces, ready: list[Piece]) -> Iterator[March]:
    board = forces.board
    ways = {unit.id: movement.destinations(board, unit) for unit in ready}
    prey = _prey(forces)
    nerve = max(0.2, 1 - IMPATIENCE * max(0, board.state.round - PATIENT_ROUNDS))
    chosen = []
    for unit in ready:
        goal = _goal(forces, unit, prey)
        gaps, row = forces.gaps[goal], None
        stand_off = board.cards[unit.key].range if forces.theirs[goal] else 0
        onward = [way for way in ways[unit.id] if stand_off <= gaps[way.id] < gaps[unit.row]]
        onward = onward or [way for way in ways[unit.id] if gaps[way.id] < gaps[unit.row]]
        onward.sort(key=lambda way: gaps[way.id])
        for way in onward:
            if _is_welcome(forces, unit, way) and _dares(forces, unit, way, ways, nerve):
                row = way
                break
        if row := row or _refuge(forces, unit, ways[unit.id], nerve):
            chosen.append(March(unit.id, row.id))
    yield from chosen


def _prey(forces: Forces) -> int:
    """The row of the enemy hero, or the front village, that is least defended."""
    state = forces.board.state
    marks = []
    for seat in state.living():
        if seat != state.active:
            hero = state.players[seat].hero_id
            row = next((foe.row for foe in forces.foes if foe.id == hero), None)
            villages = state.villages(seat)
            if row is None:
                row = villages[0].id if villages else HUB
            marks.append((forces.theirs[row] + 4 * len(villages) - 2 * forces.ours[row], row))
    return min(marks)[1]


def _goal(forces: Forces, unit: Piece, prey: int) -> int:
    state, gaps = forces.board.state, forces.gaps[unit.row]
    side = state.rows[unit.row].seat
    if side is None or side == unit.owner:
        for number in state.players[unit.owner].branch:
            raiders = forces.theirs[number]
            needed = number == unit.row or forces.ours[number] < RELIEF * raiders
            if raiders and needed and state.rows[number].village:
                return number
    elif state.rows[prey].seat != side and state.players[side].hero is None:
        # Having come this far, it finishes the realm that it is in.
        return min((row.id for row in state.villages(side)), key=gaps.__getitem__, default=prey)
    return prey


def _is_welcome(forces: Forces, unit: Piece, row: Row) -> bool:
    """Whether a devourer would find food there, and a hero not too many enemies."""
    board = forces.board
    if board.is_decisive(unit):
        life = board.life_left(unit)
        if forces.danger(unit, row.id) >= HERO_RISK * life:
            return False
    if "devour" in board.cards[unit.key].keywords:
        return bool(forces.ours[row.id] or (row.seat == unit.owner and row.villagers))
    return True


def _dares(forces: Forces, unit: Piece, row: Row, ways: dict[int, list[Row]], nerve: float) -> bool:
    board, gaps = forces.board, forces.gaps[row.id]
    threat = forces.threat[row.id]
    if not threat:
        return True
    for number, worth in forces.theirs.items():
        if worth and gaps[number] == 1:
            threat += RESERVES * worth
    ours = 0.0
    for friend in forces.friends:
        near = gaps[friend.row] <= board.cards[friend.key].range
        if near or any(way is row for way in ways.get(friend.id, ())):
            ours += board.worth(friend)
    at_home = row.seat == unit.owner and row.village is not None
    odds = HOME_ODDS if at_home else RAID_ODDS if row.village else ODDS
    if forces.threat[unit.row] > forces.theirs[unit.row]:
        odds *= UNDER_FIRE
    return ours >= nerve * odds * threat


def _refuge(forces: Forces, unit: Piece, ways: list[Row], nerve: float) -> Row | None:
    board, here = forces.board, forces.board.state.rows[unit.row]
    if not (forces.threat[here.id] and ways):
        return None
    if board.is_decisive(unit):
        danger = forces.danger(unit, here.id)
        if danger < HERO_RISK * board.life_left(unit):
            return None
        safest = min(ways, key=lambda way: (forces.danger(unit, way.id), -forces.ours[way.id]))
        return safest if forces.danger(unit, safest.id) < danger else None
    rout = HOME_ROUT if here.seat == unit.owner and here.village else ROUT
    if forces.ours[here.id] >= nerve * rout * forces.threat[here.id]:
        return None
    home = forces.gaps[(board.state.players[unit.owner].branch or [HUB])[-1]]
    if not home[here.id]:
        return None
    back = min(ways, key=lambda way: home[way.id])
    return back if forces.threat[back.id] < forces.threat[here.id] else None
