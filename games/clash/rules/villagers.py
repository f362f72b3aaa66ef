"""Making villagers, housing them, and what their homes make of them."""

from games.clash.rules import rows
from games.clash.rules.events import VillagerBorn, VillagerHoused
from games.clash.rules.labels import aimed_at, option_on
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option


def population_cap(table: Table, row: Row) -> int:
    if row.village is None:
        return 0
    cap = table.cards[row.village.key].supports
    for building in row.buildings:
        cap += table.cards[building.key].supports
    return cap


def class_of(table: Table, villager: Piece) -> int:
    if villager.shift and villager.shift.class_ is not None:
        return villager.shift.class_
    if villager.home is not None and (home := table.housing(villager)):
        class_ = home.villager_class
        if class_ is not None:
            return class_
    return table.card(villager).villager_class or 0


def class_in(table: Table, villager: Piece, home: Piece) -> int:
    """The class that the villager would have there."""
    if villager.shift and villager.shift.class_ is not None:
        return villager.shift.class_
    class_ = table.cards[home.key].villager_class
    return (table.card(villager).villager_class or 0) if class_ is None else class_


def with_room(table: Table) -> list[Row]:
    """The active player's villages that can make a villager."""
    return [
        row
        for row in table.state.villages(table.state.active)
        if row.village and not row.village.taxed and len(row.villagers) < population_cap(table, row)
    ]


def tax_all_option(count: int) -> Option:
    label = f"Tax all your villages for {count} villagers"
    return Option("produce:all", label, "produce_all", amount=count)


def produce_all(table: Table, option: Option | None = None) -> None:
    for row in with_room(table):
        make(table, row)


def tax_option(table: Table, row: Row, where: str) -> Option | None:
    """Making a villager in a ready village, if the row has room."""
    village, population, cap = row.village, len(row.villagers), population_cap(table, row)
    if village is None or population >= cap:
        return None
    name = f"produce:{village.id}:{row.id}"
    label = f"Tax {where} for a villager ({population + 1} of {cap})"
    return Option(name, label, "produce", village.id, village.key, f"row:{row.id}")


def produce(table: Table, option: Option) -> None:
    make(table, table.state.rows[aimed_at(option)])


def make(table: Table, row: Row) -> None:
    assert row.village is not None
    row.village.taxed = True
    villager = table.enter("villager", row.village.key, row.village.owner, row)
    table.log.emit(VillagerBorn(table.figure(villager), rows.place(table.state, row)))
    table.notice("makes_villager", row.village, [villager])
    table.arrived(villager)


def homes(table: Table, villager: Piece) -> list[Piece]:
    """Where the villager could move: one of each other sort of ready building in its row."""
    row = table.state.rows[villager.row]
    assert row.village is not None
    if villager.taxed:
        return []
    found, seen = [], [(table.housing(villager) or row.village).key]
    for building in (*row.buildings, row.village):
        if not building.taxed and building.key not in seen:
            seen.append(building.key)
            found.append(building)
    return found


def housing_option(table: Table, villager: Piece, home: Piece) -> Option:
    return option_on("house", f"Move into {table.cards[home.key].name}", villager, home)


def house(table: Table, option: Option) -> None:
    move_in(table, table.state.piece(option.card), table.state.piece(aimed_at(option)))


def move_in(table: Table, villager: Piece, home: Piece) -> None:
    villager.taxed = True
    villager.home = home.id if home.kind == "building" else None
    table.log.emit(VillagerHoused(table.figure(villager), table.figure(home)))
    table.notice("is_housed", villager)
