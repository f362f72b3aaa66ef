"""Tokens, villagers and cards that abilities bring into play."""

from decks.clash.language.abilities import ClashBirth, ClashCreate
from games.clash.rules import playing, rows, selecting, villagers
from games.clash.rules.events import PieceCreated
from games.clash.rules.state import HUB, Piece, Resolving, Row
from games.clash.rules.table import Table

MOST_UNITS = 60
"""A player with so many makes no more tokens."""


def places(table: Table, effect: ClashCreate | ClashBirth, cause: Resolving) -> list[Row]:
    state, you = table.state, cause.source.owner
    found = {
        "this_row": [selecting.row_of(table, cause.source)],
        "housed": [selecting.row_of(table, cause.source)],
        "that_row": [selecting.row_of(table, selecting.latest(table, p)) for p in cause.that[:1]],
        "no_mans_land": [state.rows[HUB]],
    }.get(effect.where, state.villages(you))
    if isinstance(effect, ClashCreate):
        return found
    return [row for row in found if row.seat == you and _room(table, row) > 0]


def summon(
    table: Table, effect: ClashCreate | ClashBirth, cause: Resolving, where: list[Row], count: int
) -> list[Piece]:
    state, source, made = table.state, cause.source, []
    for row in where:
        if isinstance(effect, ClashCreate):
            for _ in range(min(count, MOST_UNITS - len(state.units(source.owner)))):
                made.append(table.enter("unit", source.key, source.owner, row))
                made[-1].token = table.cards[source.key].makes.index(effect)
        elif row.village:
            for _ in range(min(count, _room(table, row))):
                made.append(table.enter("villager", row.village.key, source.owner, row))
                if effect.where == "housed" and state.find(source.id):
                    made[-1].home = source.id
    for piece in made:
        table.log.emit(PieceCreated(table.figure(piece), rows.place(state, state.rows[piece.row])))
        table.arrived(piece)
    return made


def enlist(table: Table, key: str, seat: int, row: Row) -> Piece:
    """A village goes to the rear."""
    if table.cards[key].kind != "village":
        return playing.bring_in(table, key, seat, row)
    table.arrived(village := playing.found_village(table, seat, key, in_front=False))
    return village


def _room(table: Table, row: Row) -> int:
    return villagers.population_cap(table, row) - len(row.villagers)
