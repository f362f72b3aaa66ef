"""What the active player can do: choose a card, then what it does."""

from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from games.clash import attacks, devour, healing, movement, playing, shroud, tax_other, villagers
from games.clash.frames import Choosing
from games.clash.state import Piece
from games.clash.table import Table
from games.clash.wording import CANCEL, distinct, piece_words, row_words
from games.engine.events import listed
from games.engine.prompts import Option, Prompt

END = Option("end", "End your turn", "end")
LEAVE = Option("leave", "Leave it as it is", "leave")


def turn_prompt(table: Table) -> Prompt:
    state, seat = table.state, table.state.active
    villages = state.villages(seat)
    options = [*villagers.tax_options(table, villages), *playing.play_options(table, villages)]
    for row in villages:
        if row.buildings and (ready := [v for v in row.villagers if not v.taxed]):
            where = row_words(table, row) if len(villages) > 1 else ""
            options += filter(None, (_entry(table, v, where) for v in distinct(ready)))
    hungry = []
    for row in state.rows.values():
        if row.units and (busy := [u for u in row.units if u.owner == seat and _may_act(table, u)]):
            where = row_words(table, row)
            options += filter(None, (_entry(table, unit, where) for unit in distinct(busy)))
            hungry += [table.cards[u.key].name for u in busy if devour.is_hungry(table, u)]
    options.append(
        replace(END, label=f"{END.label} with {listed(hungry)} unfed") if hungry else END
    )
    return Prompt(seat, "turn", "It is your turn. What do you do?", options, (END.id,))


def choose(table: Table, option: Option) -> None:
    assert option.card is not None
    table.state.step = Choosing(option.card)


def action_prompt(table: Table, choosing: Choosing) -> Prompt:
    piece = table.state.piece(choosing.card)
    where = row_words(table, table.state.rows[piece.row])
    text = f"What does your {piece_words(table, piece, piece.owner, where)} do?"
    options = [*actions_of(table, piece), LEAVE]
    return Prompt(piece.owner, "action", text, options, (LEAVE.id,), cancel=CANCEL)


def actions_of(table: Table, piece: Piece) -> Iterator[Option]:
    if piece.kind == "villager":
        yield from villagers.housing_options(table, piece)
        return
    card = table.cards[piece.key]
    if not piece.taxed:
        yield from _taxing_actions(table, piece)
    if devour.is_hungry(table, piece):
        yield from devour.feed_options(table, piece)
    if "shroud" in card.keywords:
        yield shroud.switch_option(piece)
    # The switch is public, so on a face-down card it would give the face away.
    if card.healing and not piece.face_down:
        yield healing.switch_option(piece)


def _taxing_actions(table: Table, unit: Piece) -> Iterator[Option]:
    card = table.cards[unit.key]
    for row in movement.destinations(table, unit):
        yield movement.move_option(table, unit, row)
    yield from attacks.attack_options(table, unit, table.state.rows[unit.row])
    if "charge" in card.keywords:
        yield from attacks.charge_options(table, unit)
    if card.healing:
        yield from healing.heal_options(table, unit)
    if "tax_other" in card.keywords:
        yield from tax_other.tax_options(table, unit)


def _may_act(table: Table, unit: Piece) -> bool:
    if not unit.taxed:
        return True
    card = table.cards[unit.key]
    return card.healing > 0 or "shroud" in card.keywords or devour.is_hungry(table, unit)


def _has_a_choice(table: Table, unit: Piece) -> bool:
    """Whether a ready unit plainly has two actions, which spares wording them to count them."""
    row = table.state.rows[unit.row]
    marches = len(movement.steps(table, unit, row))
    return marches + (len(row.units) > 1 or bool(row.villagers)) > 1


def _entry(table: Table, piece: Piece, where: str) -> Option | None:
    """The piece's line in the turn prompt: its only action, in full, or the way to its actions."""
    several = piece.kind == "unit" and not piece.taxed and _has_a_choice(table, piece)
    found = [] if several else list(islice(actions_of(table, piece), 2))
    if not (several or found):
        return None
    name = piece_words(table, piece, piece.owner, where)
    key = None if piece.kind == "villager" else piece.key
    if key is None:
        name = f"A {name}"
    if len(found) == 1:
        label = found[0].label
        return replace(found[0], label=f"{name}: {label[0].lower()}{label[1:]}")
    return Option(f"choose:{piece.id}", f"{name}: choose an action", "choose", piece.id, key)
