"""The part of the turn prompt that is about the active player's units in one row."""

from collections.abc import Hashable
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from games.clash.rules import actions, attacking, devour, marching, movement, rows
from games.clash.rules.cards import CompiledCard
from games.clash.rules.labels import aimed_at, piece_words, sort_of
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option

_ASKING = frozenset(["over_channel", "knock_back"])
"""An attack with one of these asks more, as does one that others could join."""
_MEDDLING = frozenset(["charge", "tax_other", "devour", "cannot_attack", "cannot_move"])
"""With these, and with Healing, a unit's usual actions depend on its own side too."""


class Army(Struct, frozen=True, gc=False):
    entries: list[Option]
    """For each unit: its only action, in full, or the way to its actions."""
    direct: list[Option]
    """As shortcuts, the usual ones among those."""
    marches: list[Option]
    hungry: list[str]
    movers: int
    plain: bool
    """Whether all that matters of its own side's villages is if this one has plain villagers."""
    watched: list[Row]
    """Copies of the other rows that its ready units can act on."""


class Line(Struct, frozen=True, gc=False):
    """What is offered for a unit in a row, whatever else is on the board."""

    unit: Piece
    card: CompiledCard
    sort: Hashable | None = None
    """The same for units that are alike. One that can do nothing has none."""
    name: str = ""
    way_in: Option = actions.LEAVE
    steps: list[int] = []
    moves: list[Option] = []
    hungry: bool = False
    meddles: bool = False


Lines = dict[tuple[int, int, bool], Line]


def army_in(table: Table, row: Row, words: dict[int, str], lines: Lines) -> Army | None:
    """`words` names each row, and `lines` keeps what holds for as long as the rows do."""
    seat, busy, ways, hungry = table.state.active, {}, [], []
    reach, contested = 0, row.seat != seat and row.village is not None
    plain = not contested and (not row.villagers or has_plain_villagers(row))
    for unit in row.units:
        if unit.owner != seat:
            contested = True
            continue
        line = lines.get(place := (unit.id, row.id, unit.taxed))
        if line is None or line.unit != unit:
            line = lines[place] = _line(table, unit, words)
        if not unit.taxed:
            ways.append(line.steps)
            reach = line.card.reach if line.card.reach > reach else reach
        if line.hungry:
            hungry.append(line.card.name)
        if line.sort is not None and line.sort not in busy:
            plain = plain and not line.meddles
            busy[line.sort] = unit, line
    if not busy:
        return None
    entries: list[Option] = []
    direct: list[Option] = []
    for unit, line in busy.values():
        usual = line.moves
        if contested or line.meddles or line.card.range:
            usual = usual + _deeds(table, unit, line, in_company=len(ways) > 1)
        several = len(usual) > 1 and usual[1].verb != "strike"
        if several or (few := _unless_several(table, unit, row, usual)) is None:
            entries.append(line.way_in)
            direct += usual
        else:
            entries += [_in_full(line.name, only) for only in few]
    marches = marching.all_options(row, ways, words) if len(ways) > 1 else []
    reached = rows.within(table.state, row, reach) if reach else None
    watched = [other.clone() for other in reached if other is not row] if reached else []
    return Army(entries, direct, marches, hungry, len(ways) - ways.count([]), plain, watched)


def has_plain_villagers(row: Row) -> bool:
    """Whether there is surely a villager that a unit could attack."""
    return bool(row.villagers) and row.villagers[0].shift is None


def still_holds(table: Table, army: Army) -> bool:
    board = table.state.rows
    for was in army.watched:  # noqa: SIM110 - asked at every prompt, and all() is slow
        if was != board[was.id]:
            return False
    return True


def _line(table: Table, unit: Piece, words: dict[int, str]) -> Line:
    card, steps, moves = table.card(unit), [], []
    hungry = "devour" in card.keywords and not unit.fed
    if unit.taxed and not (hungry or card.healing or "shroud" in card.keywords):
        return Line(unit.__copy__(), card)
    name = piece_words(table, unit, unit.owner, words[unit.row])
    if not unit.taxed:
        ways = movement.steps(table, unit, table.state.rows[unit.row])
        steps = [way.id for way in ways]
        for way in movement.destinations(table, unit) if "teleport" in card.keywords else ways:
            moves.append(movement.move_option(unit, way, f"{name}: move to {words[way.id]}"))
    meddles = card.healing > 0 or not card.keywords.isdisjoint(_MEDDLING)
    way_in = actions.way_in(name, unit.id, unit.key)
    return Line(unit.__copy__(), card, sort_of(unit), name, way_in, steps, moves, hungry, meddles)


def _deeds(table: Table, unit: Piece, line: Line, *, in_company: bool) -> list[Option]:
    """Switches, turning on one's own side and taxing a building stay in the unit's own list."""
    card, name, found = line.card, line.name, []
    if not unit.taxed:
        row = table.state.rows[unit.row]
        for foe in attacking.foes(table, unit, row, rows.within(table.state, row, card.range)):
            found.append(attack := attacking.attack_option(table, unit, foe, row, name))
            if attack.verb == "attack" and (in_company or not card.keywords.isdisjoint(_ASKING)):
                found.append(_alone(attack))
        if line.meddles:
            more = actions.keyword_actions(table, unit, card)
            found += [_in_full(name, action) for action in more if _is_usual(table, action)]
    if line.hungry:
        found += [_in_full(name, action) for action in devour.feed_options(table, unit)]
    return found


def _unless_several(
    table: Table, unit: Piece, row: Row, usual: list[Option]
) -> list[Option] | None:
    """The unit's actions, unless it has two or more."""
    at_home = row.seat == unit.owner and has_plain_villagers(row)
    if usual and at_home and not unit.taxed and "cannot_attack" not in table.card(unit).keywords:
        return None
    found = [*islice(actions.actions_of(table, unit), 2)]
    return found if len(found) < 2 else None


def _is_usual(table: Table, action: Option) -> bool:
    if action.verb != "tax":
        return True
    target = table.state.piece(aimed_at(action))
    return target.kind == "unit" and target.owner != table.state.active


def _alone(attack: Option) -> Option:
    name = attack.id.replace("attack", "strike")
    return Option(name, f"{attack.label}, alone", "strike", attack.card, attack.key, attack.target)


def _in_full(name: str, action: Option) -> Option:
    return replace(action, label=f"{name}: {action.label[0].lower()}{action.label[1:]}")
