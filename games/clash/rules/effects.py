"""What each effect does to a piece, once the piece has been picked."""

from typing import assert_never

from msgspec.structs import replace

from decks.clash.language import abilities as a
from decks.clash.language.ability_text import UNTIL
from decks.clash.language.parts import ClashChange
from decks.clash.language.phrases import changed
from games.clash.rules import (
    blows,
    damage,
    healing,
    movement,
    ransacking,
    rows,
    selecting,
    shroud,
    stats,
    tax_other,
)
from games.clash.rules.events import (
    PieceChanged,
    PieceCountersChanged,
    PieceReturned,
    PieceUntaxed,
    UnitTaxed,
)
from games.clash.rules.state import HUB, Lasting, Piece, Resolving, Row
from games.clash.rules.table import Table

OnPieces = a.ClashDamage | a.ClashHeal | a.ClashAct | a.ClashMove | a.ClashAlter | a.ClashCounters

MOST_COUNTERS = 999
_LIVING = ("unit", "villager")


def apply(table: Table, effect: OnPieces, piece: Piece, cause: Resolving, times: int) -> None:
    source = cause.source
    match effect:
        case a.ClashDamage():
            _hit(table, source, piece, effect.amount * times, effect.ignores_armor)
        case a.ClashHeal():
            if piece.damage and times:
                healing.restore_life(table, source, piece, effect.amount * times or piece.damage)
        case a.ClashAct():
            _act(table, effect.verb, piece, source)
        case a.ClashMove():
            for row in ways(table, effect, piece, cause):
                if cause.row in (None, row.id):
                    movement.shift(table, piece, row, "ability")
                    break
        case a.ClashAlter():
            _alter(table, effect, piece, source, times)
        case a.ClashCounters():
            held = dict(piece.counters)
            before, step = held.get(effect.counter, 0), effect.amount * times
            after = max(0, before - step) if effect.remove else min(MOST_COUNTERS, before + step)
            piece.counters = tuple((n, c) for n, c in (held | {effect.counter: after}).items() if c)
            if after != before:
                event = PieceCountersChanged(
                    table.figure(piece), effect.counter, after - before, after
                )
                table.log.emit(event)
        case _:
            assert_never(effect)


def ways(table: Table, effect: a.ClashMove, unit: Piece, cause: Resolving) -> list[Row]:
    """Where the effect could take the unit. A step must be one that the unit could take itself."""
    state, here = table.state, table.state.rows[unit.row]
    pushed = unit.owner != cause.source.owner
    if unit.kind != "unit" or (pushed and table.shows(unit, "cannot_be_pushed")):
        return []
    home = state.rows[(state.players[unit.owner].branch or [HUB])[-1]]
    steps = rows.inward(state, here)
    if not (here.village and here.seat != unit.owner) or table.shows(unit, "infiltrate"):
        steps += rows.outward(state, here)
    walks = movement.walkable(state, unit, table.shows(unit, "infiltrate"))
    back = [r for r in steps if rows.distance(state, r, home) < rows.distance(state, here, home)]
    found = {
        "one_row": steps,
        "back": back,
        "forward": [row for row in steps if row not in back],
        "this_row": [selecting.row_of(table, cause.source)],
        "no_mans_land": [state.rows[HUB]],
        "home": state.villages(unit.owner)[:1],
        "any_row": walks,
        "two_rows": [row for row in walks if rows.distance(state, here, row) <= 2],
        "own_village": state.villages(unit.owner),
        "anywhere": [*state.rows.values()],
    }[effect.where]
    if table.shows(unit, "cannot_invade"):
        found = movement.short_of_invading(unit, found)
    return [row for row in found if row is not here]


def bring_back(table: Table, piece: Piece) -> None:
    """Return a card that has just left play, from the discard pile."""
    player = table.state.players[piece.owner]
    is_card = piece.kind in ("unit", "building") and piece.token is None
    if is_card and piece.id != player.hero_id and piece.key in player.discard:
        player.discard.remove(piece.key)
        player.hand.append(piece.key)
        table.log.emit(PieceReturned(table.figure(piece)))


def _hit(table: Table, source: Piece, piece: Piece, amount: int, piercing: bool) -> None:
    if piece.kind in _LIVING and amount:
        table.reveal(piece)
        if not (piercing or "bypass" in table.card(source).keywords):
            amount = max(0, amount - blows.fighter(table, piece).armor)
        damage.wound(table, piece, blows.taken(table.card(piece), amount), [source])


def _act(table: Table, verb: str, piece: Piece, source: Piece) -> None:
    if verb == "destroy":
        _destroy(table, piece, source)
    elif verb == "tax" and tax_other.can_tax(table, source, piece):
        piece.taxed = True
        table.log.emit(UnitTaxed(table.figure(piece), table.figure(source)))
        if piece.id != source.id:
            table.notice("taxes", source, [piece])
    elif verb == "untax" and piece.taxed:
        piece.taxed = False
        table.log.emit(PieceUntaxed(table.figure(piece)))
    elif verb == "return" and piece.kind in ("unit", "building") and not table.is_decisive(piece):
        table.remove(piece)
        bring_back(table, piece)
        if piece.token is not None:
            table.log.emit(PieceReturned(table.figure(piece), token=True))
    elif verb == "reveal":
        table.reveal(piece)
    elif verb == "shroud" and piece.kind == "unit" and not piece.face_down:
        shroud.turn_down(table, piece)
    elif verb == "fight" and piece.kind in _LIVING and piece.id != source.id:
        _fight(table, table.state.find(source.id), piece)


def _destroy(table: Table, piece: Piece, source: Piece) -> None:
    if piece.kind == "building" and "cannot_be_burned" not in table.card(piece).keywords:
        ransacking.burn(table, source, piece)
    elif piece.kind in _LIVING and not table.is_decisive(piece):
        damage.slay(table, piece, "damage", [source])


def _fight(table: Table, unit: Piece | None, foe: Piece) -> None:
    if unit and unit.kind == "unit":
        table.reveal(foe)
        struck = [
            (one, other, blows.fighter(table, one).attack)
            for one, other in ((unit, foe), (foe, unit))
        ]
        for one, other, attack in struck:
            _hit(table, one, other, attack, False)


def _alter(table: Table, effect: a.ClashAlter, piece: Piece, source: Piece, times: int) -> None:
    state = table.state
    until = {
        "combat_ends": "combat",
        "turn_ends": "turn",
        "your_next_turn": f"start {source.owner}",
        "your_next_turn_ends": f"end {source.owner} {state.players[source.owner].turns + 1}",
        "its_next_turn_ends": f"end {piece.owner} {state.players[piece.owner].turns + 1}",
        "forever": "",
    }[effect.until]
    shift = stats.shift_of(effect.change, times)
    alike = [each.shift for each in piece.lasting if each.until == until]
    others = (each for each in piece.lasting if each.until != until)
    piece.lasting = (*others, Lasting(until, stats.total(*alike, shift)))
    numbers = {stat: getattr(shift, stat) for stat in ("attack", "defense", "life", "range")}
    change: ClashChange = replace(effect.change, **numbers)
    if words := changed(change, "", plural=False, lasting=True):
        when = UNTIL[effect.until].replace("your next turn", "its giver's next turn")
        table.log.emit(PieceChanged(table.figure(piece), f"{words} {when}"))
