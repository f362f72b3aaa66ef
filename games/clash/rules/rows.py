"""The board: a branch of rows for each player, joined at no man's land."""

from games.clash.rules.events import Place, RuinCleared
from games.clash.rules.state import HUB, ClashState, Row
from games.clash.rules.table import Table

NO_MANS_LAND = Place(HUB, None, "no man's land")


def depth(state: ClashState, row: Row) -> int:
    """Steps from the hub."""
    return 0 if row.seat is None else state.players[row.seat].branch.index(row.id) + 1


def distance(state: ClashState, one: Row, other: Row) -> int:
    if one.seat == other.seat:
        return abs(depth(state, one) - depth(state, other))
    return depth(state, one) + depth(state, other)


def inward(state: ClashState, row: Row) -> list[Row]:
    """The row one step nearer the hub, if there is one."""
    if row.seat is None:
        return []
    branch = state.players[row.seat].branch
    at = branch.index(row.id)
    return [state.rows[branch[at - 1] if at else HUB]]


def outward(state: ClashState, row: Row) -> list[Row]:
    """The rows one step farther from the hub."""
    if row.seat is None:
        return [state.rows[player.branch[0]] for player in state.players if player.branch]
    branch = state.players[row.seat].branch
    return [] if branch[-1] == row.id else [state.rows[branch[branch.index(row.id) + 1]]]


def beside(state: ClashState, row: Row) -> list[Row]:
    """The rows one step inward and then outward."""
    if row.seat is None:
        return outward(state, row)
    branch = state.players[row.seat].branch
    at = branch.index(row.id)
    nearer = state.rows[branch[at - 1] if at else HUB]
    return [nearer] if branch[-1] == row.id else [nearer, state.rows[branch[at + 1]]]


def within(state: ClashState, row: Row, reach: int) -> list[Row]:
    """The oldest first."""
    if not reach:
        return [row]
    at = depth(state, row)
    found = [HUB] if at <= reach else []
    for seat, player in enumerate(state.players):
        if seat == row.seat:
            found += player.branch[max(0, at - 1 - reach) : at + reach]
        elif reach > at:
            found += player.branch[: reach - at]
    return [state.rows[number] for number in sorted(found)]


def between(state: ClashState, one: Row, other: Row) -> list[Row]:
    """The rows from one to the other, both included."""
    if one is other:
        return [one]
    if depth(state, one) >= depth(state, other):
        return [one, *between(state, inward(state, one)[0], other)]
    return [*between(state, one, inward(state, other)[0]), other]


def place(state: ClashState, row: Row) -> Place:
    return NO_MANS_LAND if row.seat is None else Place(row.id, row.seat, name(state, row))


def name(state: ClashState, row: Row) -> str:
    """What people call the row: `village`, `front village`, `village 2`, `rear ruins`."""
    if row.seat is None:
        return NO_MANS_LAND.name
    ruined, at, alike = row.village is None, 0, 0
    for number in state.players[row.seat].branch:
        if (state.rows[number].village is None) is ruined:
            alike += 1
            if number == row.id:
                at = alike
    return nth("ruins" if ruined else "village", at, alike)


def nth(noun: str, at: int, alike: int) -> str:
    """The name of one of a player's villages or ruins, counted from 1 at the front."""
    if alike == 1:
        return noun
    return f"front {noun}" if at == 1 else f"rear {noun}" if at == alike else f"{noun} {at}"


def add_row(state: ClashState, seat: int, *, in_front: bool) -> Row:
    """A new row beside the seat's foremost or rearmost village, or else at its branch's end."""
    branch, standing = state.players[seat].branch, state.villages(seat)
    at = len(branch)
    if standing:
        at = branch.index(standing[0].id) if in_front else branch.index(standing[-1].id) + 1
    return insert_row(state, seat, at)


def insert_row(state: ClashState, seat: int, at: int) -> Row:
    state.last_row += 1
    row = state.rows[state.last_row] = Row(state.last_row, seat, None, [], [], [])
    state.players[seat].branch.insert(at, row.id)
    return row


def clear_ruins(table: Table) -> bool:
    """Drop empty ruins. Then an empty hub takes in the ruins that touch it. Says if any went."""
    state, hub = table.state, table.state.rows[HUB]
    ruins = [row for row in state.rows.values() if row.village is None and row is not hub]
    if not ruins:
        return False
    before = len(state.rows)
    for row in ruins:
        if not row.units:
            _clear(table, row)
    if not hub.units:
        for row in outward(state, hub):
            if row.village is None:
                _clear(table, row)
    return len(state.rows) < before


def _clear(table: Table, ruin: Row) -> None:
    state = table.state
    assert ruin.seat is not None
    table.log.emit(RuinCleared(place(state, ruin), merged=bool(ruin.units)))
    for unit in ruin.units:
        unit.row = HUB
    state.rows[HUB].units += ruin.units
    state.players[ruin.seat].branch.remove(ruin.id)
    del state.rows[ruin.id]
