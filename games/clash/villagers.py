"""Making villagers, housing them, and what their homes make of them."""

from collections.abc import Iterator

from games.clash import rows
from games.clash.events import VillagerBorn, VillagerHoused
from games.clash.profiles import Profile
from games.clash.state import Piece, Row
from games.clash.table import Table
from games.clash.wording import aimed_at, option_on, row_words
from games.engine.prompts import Option


def population_cap(table: Table, row: Row) -> int:
    if row.village is None:
        return 0
    return sum(table.cards[piece.key].supports for piece in (row.village, *row.buildings))


def housing(table: Table, villager: Piece) -> Profile | None:
    """The building that the villager is in."""
    if villager.home is not None:
        for building in table.state.rows[villager.row].buildings:
            if building.id == villager.home:
                return table.cards[building.key]
    return None


def class_of(table: Table, villager: Piece) -> int:
    home = housing(table, villager)
    if home and home.villager_class is not None:
        return home.villager_class
    return table.cards[villager.key].villager_class or 0


def tax_options(table: Table, villages: list[Row]) -> Iterator[Option]:
    for row in villages:
        if row.village and not row.village.taxed:
            population, cap = len(row.villagers), population_cap(table, row)
            if population < cap:
                label = f"Tax {row_words(table, row)} for a villager ({population + 1} of {cap})"
                yield option_on("produce", label, row.village, row)


def produce(table: Table, option: Option) -> None:
    row = table.state.rows[aimed_at(option)]
    assert row.village is not None
    row.village.taxed = True
    villager = table.enter("villager", row.village.key, row.village.owner, row)
    table.log.emit(VillagerBorn(table.figure(villager), rows.place(table.state, row)))


def housing_options(table: Table, villager: Piece) -> Iterator[Option]:
    row = table.state.rows[villager.row]
    assert row.village is not None
    if villager.taxed:
        return
    offered = {(housing(table, villager) or row.village).key}
    for building in (*row.buildings, row.village):
        if not building.taxed and building.key not in offered:
            offered.add(building.key)
            label = f"Move into {table.cards[building.key].name}"
            yield option_on("house", label, villager, building)


def house(table: Table, option: Option) -> None:
    villager, home = table.state.piece(option.card), table.state.piece(aimed_at(option))
    villager.taxed = True
    villager.home = home.id if home.kind == "building" else None
    table.log.emit(VillagerHoused(table.figure(villager), table.figure(home)))
