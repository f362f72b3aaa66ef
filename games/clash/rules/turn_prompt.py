"""The turn prompt, put together from what each row offers.

A move changes a row or two, so each row's menu is kept beside a copy of all that it depends on.
"""

from msgspec import Struct, msgpack
from msgspec.structs import replace

from games.clash.rules import actions, activating, armies, marching, mustering, villagers
from games.clash.rules.labels import row_words
from games.clash.rules.state import Piece, Row
from games.clash.rules.table import Table
from games.engine.events import listed
from games.engine.prompts import Option, Prompt

END = Option("end", "End your turn", "end")

MOST_DIRECT = 40
"""How many of its units' actions a turn prompt lists, beside the way to each unit's whole list."""
MOST_LAYOUTS = 32
MOST_LINES = 256

_encode = msgpack.Encoder().encode
_copy = Piece.__copy__


class Menu(Struct, gc=False):
    """What the active player can do in one row."""

    row: Row
    """As it was when the menu was written."""
    tax: Option | None = None
    housing: list[Option] | None = None
    army: armies.Army | None = None
    funds: mustering.Funds | None = None
    """Filled in once there is a card to pay for."""
    activations: list[tuple[activating.Activation, Option]] | None = None
    """Filled in once a card with abilities has been in play."""


class Layout(Struct, frozen=True, gc=False):
    """What is kept for one arrangement of the rows and one active player."""

    words: dict[int, str]
    menus: dict[int, Menu]
    lines: armies.Lines


def turn_prompt(table: Table) -> Prompt:
    state, seat, layout = table.state, table.state.active, _layout(table)
    menus = _menus(table, layout)
    options: list[Option] = []
    housing: list[Option] = []
    for number in state.players[seat].branch:
        menu = menus[number]
        if menu.tax:
            options.append(menu.tax)
        if menu.housing:
            housing += menu.housing
    shortcuts = [villagers.tax_all_option(len(options))] if len(options) > 1 else []
    if state.players[seat].hand:
        plays, musters = mustering.play_options(table, _funds(table, menus, layout))
        options += plays
        shortcuts += musters
    options += housing
    direct: list[Option] = []
    hungry: list[str] = []
    movers = 0
    for menu in menus.values():
        if army := menu.army:
            options += army.entries
            direct += army.direct
            shortcuts += army.marches
            hungry += army.hungry
            movers += army.movers
    for number, menu in menus.items() if state.lively else ():
        if menu.activations is None:
            menu.activations = activating.offers_in(table, menu.row, layout.words[number])
        for ready, option in menu.activations:
            if activating.is_allowed(table, ready):
                options.append(option)
    if movers > 1:
        shortcuts.append(marching.MARCH_THESE)
    options += shortcuts
    options += direct[:MOST_DIRECT]
    options.append(
        replace(END, label=f"{END.label} with {listed(hungry)} unfed") if hungry else END
    )
    return Prompt(seat, "turn", "It is your turn. What do you do?", options, (END.id,))


def _layout(table: Table) -> Layout:
    state = table.state
    ruins = [row.id for row in state.rows.values() if row.village is None]
    branches = [player.branch for player in state.players]
    hero = state.players[state.active].hero_id
    key = _encode((state.active, state.names, branches, ruins, hero, state.pricing))
    if (layout := table.layouts.get(key)) is None or len(layout.lines) > MOST_LINES:
        if len(table.layouts) >= MOST_LAYOUTS:
            table.layouts.clear()
        words = {number: row_words(table, row) for number, row in state.rows.items()}
        layout = table.layouts[key] = Layout(words, {}, {})
    return layout


def _menus(table: Table, layout: Layout) -> dict[int, Menu]:
    """For the active player's rows, and for others in which they have a unit."""
    seat, kept, menus = table.state.active, layout.menus, {}
    for number, row in table.state.rows.items():
        if row.seat != seat:
            for unit in row.units:
                if unit.owner == seat:
                    break
            else:
                continue
        menu = kept.get(number)
        if menu is None or menu.row != row:
            menu = kept[number] = _rewritten(table, row, layout, menu)
        if (army := menu.army) and army.watched and not armies.still_holds(table, army):
            army = armies.army_in(table, row, layout.words, layout.lines)
            menu = kept[number] = replace(menu, army=army)
        menus[number] = menu
    return menus


def _rewritten(table: Table, row: Row, layout: Layout, old: Menu | None) -> Menu:
    """With whichever half of the old menu still holds: the village's, or the units'."""
    if old is None:
        menu = Menu(row.clone())
    elif (was := old.row).units == row.units:
        menu = Menu(row.clone(was.units))
        alike = armies.has_plain_villagers(row) if was.villagers else not row.villagers
        if old.army is None or (old.army.plain and alike):
            menu.army = old.army
            return _with_village(table, menu, layout)
    elif (
        was.villagers == row.villagers
        and was.village == row.village
        and was.buildings == row.buildings
    ):
        units = [*map(_copy, row.units)]
        copy = Row(row.id, row.seat, was.village, was.buildings, was.villagers, units)
        army = armies.army_in(table, row, layout.words, layout.lines)
        return Menu(copy, old.tax, old.housing, army)
    else:
        menu = Menu(row.clone())
    menu.army = armies.army_in(table, row, layout.words, layout.lines)
    return _with_village(table, menu, layout)


def _with_village(table: Table, menu: Menu, layout: Layout) -> Menu:
    row = menu.row
    if row.seat == table.state.active and row.village:
        where = layout.words[row.id]
        if not row.village.taxed:
            menu.tax = villagers.tax_option(table, row, where)
        if row.buildings and row.villagers:
            alone = where == "your village"
            menu.housing = actions.villager_entries(table, row, "" if alone else where)
    return menu


def _funds(table: Table, menus: dict[int, Menu], layout: Layout) -> list[mustering.Funds]:
    found = []
    for number, menu in menus.items():
        if menu.funds is None:
            menu.funds = mustering.funds(table, table.state.rows[number], layout.words[number])
        found.append(menu.funds)
    return found
