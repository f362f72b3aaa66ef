"""Where units go: to the defence, forward in strength, or back out of harm's way."""

from games.clash.bots.normal.forces import Forces
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.rules import endings, movement
from games.clash.rules.state import HUB, Piece, Row

FORCE_RATIO = 1.6
"""How many times the enemy's strength an army wants before it steps within their reach
in no man's land or ruins."""
HOME_RATIO = 0.8
"""The same in its own villages, where new units join it."""
RAID_RATIO = 0.85
"""The same in an enemy's village, where there is more to gain."""
UNDER_FIRE = 0.35
"""The share of that ratio which will do for a unit which can be struck where it stands."""
RAID_UNDER_FIRE = 0.9
"""The same for a step into an enemy's village, since the unit could step back instead."""
STORM = 1.1
"""An army steps under fire that it cannot return only with this many times the strength of
what it must storm next, since it bleeds for every turn that it waits there."""
BESIEGED = 0.65
"""The share of that which will do while its front village is shot at, since waiting costs too."""
ROUT = 0.6
"""With less than this share of the enemy's strength, it falls back."""
HOME_ROUT = 0.05
"""The same in its own villages."""
FRAIL = 1.4
"""How many times that ratio a unit with Range wants."""
COVER = 0.4
"""How much a friend counts who could shoot into the row from outside it."""
RESERVES = 0.22
"""How much an enemy counts who is a step too far away to strike."""
SHY = 0.8
"""The same for a unit with Range, which loses its advantage when they close in."""
PATIENT_ROUNDS = 5
IMPATIENCE = 0.06
"""After the patient rounds, each one lowers the wanted ratio by this share."""
EVEN = 0.75
"""The ratio at which that stops, outside an enemy's village."""
WEARY_ROUNDS = 20
"""After these, every wanted ratio falls, or two careful armies would wait for ever."""
WEARIEST = 0.75
"""The share of the ratio at which that stops, until a stalemate threatens that would be lost."""
RELIEF = 3.0
"""Units turn for home until the defenders are this many times the raiders."""
HERO_RISK = 0.75
"""The share of its life that a hero will put within the enemy's reach."""


def marches(forces: Forces, ready: list[Piece]) -> list[tuple[int, int]]:
    advance = _Advance(forces)
    ways = {unit.id: movement.destinations(forces.board, unit) for unit in ready}
    going = {u.id: row for u in ready if (row := advance.onward(u, ways[u.id]))}
    # Whoever hangs back leaves the rest weaker, so they think again.
    while wary := advance.wary(ready, going):
        for number in wary:
            del going[number]
    return [
        (unit.id, row.id)
        for unit in ready
        if (row := going.get(unit.id) or advance.refuge(unit, ways[unit.id], going))
    ]


class _Advance:
    """One side's marching in one turn. `going` has the row that each unit means to step into."""

    __slots__ = ("forces", "prey", "table", "weariness")

    def __init__(self, forces: Forces) -> None:
        self.forces = forces
        self.table = forces.board
        self.prey = forces.prey()[1]
        self.weariness = _weariness(forces.board, forces.seat)

    def onward(self, unit: Piece, ways: list[Row]) -> Row | None:
        """The step that the unit prefers. One that can leap stops short of a stronger force."""
        gaps = self.forces.gaps[self._goal(unit)]
        nearer = [w for w in ways if gaps[w.id] < gaps[unit.row] and self._is_welcome(unit, w)]
        if len(nearer) < 2:
            return nearer[0] if nearer else None
        nearer.sort(key=lambda way: gaps[way.id])
        return next((way for way in nearer if self._dares(unit, {unit.id: way})), nearer[-1])

    def wary(self, ready: list[Piece], going: dict[int, Row]) -> list[int]:
        """Like units that take the same step are judged once."""
        verdicts: dict[tuple[int, int, bool], bool] = {}
        found = []
        for unit in ready:
            if row := going.get(unit.id):
                step = unit.row, row.id, self.table.card(unit).range > 0
                if step not in verdicts:
                    verdicts[step] = self._dares(unit, going)
                if not verdicts[step]:
                    found.append(unit.id)
        return found

    def refuge(self, unit: Piece, ways: list[Row], going: dict[int, Row]) -> Row | None:
        forces, table, here = self.forces, self.table, self.table.state.rows[unit.row]
        if not (forces.threat[here.id] and ways):
            return None
        if table.is_decisive(unit):
            danger = forces.danger(unit, here.id)
            if danger < HERO_RISK * table.life_left(unit):
                return None
            safest = min(ways, key=lambda way: (forces.danger(unit, way.id), -forces.ours[way.id]))
            return safest if forces.danger(unit, safest.id) < danger else None
        home = forces.gaps[(table.state.players[unit.owner].branch or [HUB])[-1]]
        back = min(ways, key=lambda way: home[way.id])
        if not home[here.id] or forces.threat[back.id] >= forces.threat[here.id]:
            return None
        rout = HOME_ROUT if here.seat == unit.owner and here.village else ROUT
        holds = forces.ours[here.id] >= rout * self.weariness * forces.threat[here.id]
        return None if holds and not self._would_bleed(here, going) else back

    def _goal(self, unit: Piece) -> int:
        forces, state = self.forces, self.table.state
        side = state.rows[unit.row].seat
        if side is None or side == unit.owner:
            for number in state.players[unit.owner].branch:
                raiders = forces.theirs[number]
                needed = number == unit.row or forces.ours[number] < RELIEF * raiders
                if raiders and needed and state.rows[number].village:
                    return number
        return self.prey

    def _is_welcome(self, unit: Piece, row: Row) -> bool:
        """Whether a hero would be safe there, a devourer fed, and an ability not wasted."""
        forces, table = self.forces, self.table
        if table.is_decisive(unit):
            life = table.life_left(unit)
            if forces.danger(unit, row.id) >= HERO_RISK * life:
                return False
        raids = row.village is not None and row.seat != unit.owner
        if raids and forces.threat[row.id] and table.rating(unit).holds_the_middle:
            return False
        if "devour" in table.card(unit).keywords:
            return bool(forces.ours[row.id] or (row.seat == unit.owner and row.villagers))
        return True

    def _dares(self, unit: Piece, going: dict[int, Row]) -> bool:
        forces, table, row = self.forces, self.table, going[unit.id]
        gaps, shoots = forces.gaps[row.id], table.card(unit).range > 0
        if not (forces.threat[row.id] or shoots):
            return True
        if self._would_bleed(row, going) and self._goal(unit) == self.prey:
            return False
        ours = 0.0
        for friend in forces.friends:
            if friend.row == row.id or going.get(friend.id) is row:
                ours += table.strength(friend)
            elif gaps[friend.row] <= table.card(friend).range:
                ours += COVER * table.strength(friend)
        raids = row.village is not None and row.seat != unit.owner
        ratio = RAID_RATIO if raids else HOME_RATIO if row.village else FORCE_RATIO
        if forces.threat[unit.row] > forces.theirs[unit.row]:
            ratio *= RAID_UNDER_FIRE if raids else UNDER_FIRE
        if shoots and forces.threat[row.id]:
            ratio *= FRAIL
        waited = max(0, table.state.round - PATIENT_ROUNDS)
        ratio = max(min(ratio, RAID_RATIO if raids else EVEN), ratio * (1 - IMPATIENCE * waited))
        threat = forces.opposition(row.id, SHY if shoots else RESERVES)
        return ours >= ratio * self.weariness * threat

    def _would_bleed(self, row: Row, going: dict[int, Row]) -> bool:
        """Whether those in an open row would be shot down, too few to storm the shooters."""
        forces, table, ours = self.forces, self.table, 0.0
        if row.village or row.id == self.prey or not (fire := forces.fire(row.id)):
            return False
        for friend in forces.friends:
            if friend.row == row.id or going.get(friend.id) is row:
                ours += table.strength(friend)
                fire -= table.strength(friend) if table.card(friend).range else 0
        besieged = any(forces.fire(front.id) for front in table.state.villages(forces.seat)[:1])
        storm = STORM * BESIEGED if besieged else STORM
        return fire > 0 and ours < storm * self.weariness * forces.opposition(self.prey, RESERVES)


def _weariness(table: ImaginedTable, seat: int) -> float:
    """The share of the usual strength that will do by now."""
    state = table.state
    if state.round <= WEARY_ROUNDS:
        return 1
    share = (WEARY_ROUNDS / state.round) ** 2
    if state.players[seat].deck:
        return max(WEARIEST, share)
    stalled = table.fork()
    stalled.state.stirred = -endings.QUIET_ROUNDS
    endings.end_if_stalled(stalled)
    return 1 if stalled.state.outcome and stalled.state.outcome.winner == seat else share
