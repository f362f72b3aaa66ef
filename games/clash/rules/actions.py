"""What the active player can do: choose a card, then what it does."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec.structs import replace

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
from games.clash.rules.frames import Choosing
from games.clash.rules.labels import (
    CANCEL,
    REMEMBERED,
    aimed_at,
    distinct,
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
    options = [*actions_of(table, piece), *activating.options_of(table, piece, named=False), LEAVE]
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
        yield movement.move_option(table, unit, row)
    yield from attacking.attack_options(table, unit, table.state.rows[unit.row])
    if "charge" in card.keywords:
        yield from attacking.charge_options(table, unit)
    if card.healing:
        yield from healing.heal_options(table, unit)
    if "tax_other" in card.keywords:
        yield from tax_other.tax_options(table, unit)


def villager_entries(table: Table, row: Row, where: str) -> list[Option]:
    entries = []
    for villager in distinct(row.villagers):
        if not villager.taxed and (homes := villagers.homes(table, villager)):
            name = f"A {piece_words(table, villager, villager.owner, where)}"
            if len(homes) > 1:
                entries.append(_way_in(name, villager.id, None))
            else:
                entries.append(_in_full(name, villagers.housing_option(table, villager, homes[0])))
    return entries


def unit_entries(
    table: Table, units: Sequence[Piece], where: str
) -> tuple[list[Option], list[Option]]:
    """Each unit's line in the turn prompt: its only action, in full, or the way to its actions.

    Then, as shortcuts, the usual ones among those.
    """
    entries, direct = [], []
    for unit in units:
        name, found = piece_words(table, unit, unit.owner, where), [*actions_of(table, unit)]
        if len(found) == 1:
            entries.append(_in_full(name, found[0]))
        elif found:
            entries.append(_way_in(name, unit.id, unit.key))
            asks = None
            for action in (action for action in found if _is_usual(table, action)):
                direct.append(_in_full(name, action))
                if action.verb == "attack":
                    asks = attacking.may_ask_more(table, unit) if asks is None else asks
                    direct += [_alone(direct[-1])] if asks else []
    return entries, direct


@lru_cache(maxsize=REMEMBERED)
def _alone(attack: Option) -> Option:
    name = attack.id.replace("attack", "strike")
    return replace(attack, id=name, label=f"{attack.label}, alone", verb="strike")


def _is_usual(table: Table, action: Option) -> bool:
    """Switches, turning on one's own side and taxing a building stay in the unit's own list."""
    if action.verb == "tax" and table.state.piece(aimed_at(action)).kind != "unit":
        return False
    return action.verb not in ("shroud", "rescue") and not action.label.startswith(
        ("Attack your own", "Tax your own")
    )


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


@lru_cache(maxsize=REMEMBERED)
def _way_in(name: str, card: int, key: str | None) -> Option:
    return Option(f"choose:{card}", f"{name}: choose an action", "choose", card, key)


@lru_cache(maxsize=REMEMBERED)
def _in_full(name: str, action: Option) -> Option:
    return replace(action, label=f"{name}: {action.label[0].lower()}{action.label[1:]}")
