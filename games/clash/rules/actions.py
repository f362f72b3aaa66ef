"""What the active player can do: choose a card, then what it does."""

from collections.abc import Iterator, Sequence

from games.clash.rules import (
    activating,
    attacking,
    devour,
    healing,
    movement,
    shroud,
    tax_other,
    villagers,
)
from games.clash.rules.cards import CompiledCard
from games.clash.rules.frames import Choosing
from games.clash.rules.labels import (
    CANCEL,
    distinct,
    option_on,
    piece_words,
    row_words,
)
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.prompts import Option, Prompt

LEAVE = Option("leave", "Leave it as it is", "leave")


def choose(table: Table, option: Option) -> None:
    assert option.card is not None
    table.state.step = Choosing(option.card)


def action_prompt(table: Table, choosing: Choosing) -> Prompt:
    piece = table.state.piece(choosing.card)
    where = row_words(table, table.state.rows[piece.row])
    text = f"What does your {piece_words(table, piece, piece.owner, where)} do?"
    options = [*actions_of(table, piece), *activating.options_of(table, piece), LEAVE]
    return Prompt(piece.owner, "action", text, options, (LEAVE.id,), cancel=CANCEL)


def actions_of(table: Table, piece: Piece) -> Iterator[Option]:
    if piece.kind == "villager":
        for home in villagers.homes(table, piece):
            yield villagers.housing_option(table, piece, home)
        return
    card = table.card(piece)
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
    card = table.card(unit)
    for row in movement.destinations(table, unit):
        yield movement.move_option(unit, row, f"Move to {row_words(table, row)}")
    yield from attacking.attack_options(table, unit, table.state.rows[unit.row])
    yield from keyword_actions(table, unit, card)


def keyword_actions(table: Table, unit: Piece, card: CompiledCard) -> Iterator[Option]:
    if "charge" in card.keywords:
        yield from attacking.charge_options(table, unit)
    if card.healing:
        yield from healing.heal_options(table, unit)
    if "tax_other" in card.keywords:
        yield from tax_other.tax_options(table, unit)


def villager_entries(table: Table, row: Row, where: str) -> list[Option]:
    entries = []
    for villager in distinct([villager for villager in row.villagers if not villager.taxed]):
        if homes := villagers.homes(table, villager):
            name = f"A {piece_words(table, villager, villager.owner, where)}"
            if len(homes) > 1:
                entries.append(way_in(name, villager.id, None))
            else:
                label = f"{name}: move into {table.cards[homes[0].key].name}"
                entries.append(option_on("house", label, villager, homes[0]))
    return entries


def without_shortcuts(options: Sequence[Option]) -> list[Option]:
    """The turn prompt's options, less those that only shorten a move made in steps."""
    listed_apart = {option.card for option in options if option.verb == "choose"}
    return [
        option
        for option in options
        if option.verb not in ("produce_all", "muster", "march", "march_all")
        and not option.id.startswith(("found:rear:", "found:front:"))
        and (option.verb == "choose" or option.card not in listed_apart)
    ]


def way_in(name: str, card: int, key: str | None) -> Option:
    return Option(f"choose:{card}", f"{name}: choose an action", "choose", card, key)
