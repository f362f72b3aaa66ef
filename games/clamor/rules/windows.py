"""Response windows. Who is asked depends on public facts only, so a skip gives nothing away."""

from collections.abc import Iterable

from games.clamor.rules import mana, plays, targets
from games.clamor.rules.events import targeting
from games.clamor.rules.state import Player, Window
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt

PASS = Option("pass", "Pass", "pass")


def open_for_spell(table: Table, caster: int) -> None:
    _ask(table, [seat for seat in table.state.living() if seat != caster])


def open_for_combat(table: Table, leader: int) -> None:
    others = tuple(seat for seat in table.state.living() if seat != leader)
    _ask(table, [] if leader in table.state.fallen else [leader], later=others)


def ask_the_others(table: Table, window: Window) -> None:
    _ask(table, window.later, spent=window.spent)


def ask_again(table: Table, window: Window, reacted: int | None = None) -> None:
    """After a Reaction or an ability, everyone who can still act gets another chance."""
    spent = window.spent if reacted is None else (*window.spent, reacted)
    _ask(table, table.state.living(), spent=spent)


def let_pass(table: Table, window: Window, seat: int) -> None:
    asked = () if window.asked == (seat,) else tuple([s for s in window.asked if s != seat])
    table.state.window = Window(asked, window.later, window.spent)


def prompt(table: Table, window: Window, player: Player) -> Prompt:
    pool = mana.untapped(table, player)
    options = (
        [] if player.seat in window.spent else plays.card_options(table, player, pool, main=False)
    )
    options += [*plays.ability_options(table, player, pool), PASS]
    text, stamp = f"{_occasion(table, player.seat)} Do you respond?", table.state.stamp
    return Prompt(player.seat, "respond", text, options, (PASS.id,), window=True, stamp=stamp)


def _ask(
    table: Table, seats: Iterable[int], later: tuple[int, ...] = (), spent: tuple[int, ...] = ()
) -> None:
    state, asked = table.state, []
    for seat in seats:
        if _might_act(table, state.players[seat], seat in spent):
            asked.append(seat)
    state.window = Window(tuple(asked), later, spent)
    state.stamp += 1


def _might_act(table: Table, player: Player, spent: bool) -> bool:
    pool = mana.untapped(table, player)
    if not spent:
        if player.hand and _could_afford_a_reaction(table, player, pool):
            return True
        if (
            table.state.exile or table.compiled.recastable or "flash" in table.compiled.words
        ) and plays.card_options(table, player, pool, main=False, from_hand=False):
            return True
    return bool(plays.ability_options(table, player, pool, in_public=True))


def _could_afford_a_reaction(table: Table, player: Player, pool: mana.Pool) -> bool:
    off = 0
    if discounts := plays.discounts_of(table, player.seat):
        kind = None if "flash" in table.compiled.words else "reaction"
        off = plays.most_off(table, discounts, kind)
    return mana.can_pay_any(table.compiled.reaction_prices, off, pool)


def _occasion(table: Table, seat: int) -> str:
    state = table.state

    def who_is(actor: int) -> str:
        return "You are" if actor == seat else f"{state.names[actor]} is"

    if state.stack:
        spell = state.stack[-1]
        aims = ""
        if spell.aims:
            aimed = targets.aimed_at(table, targets.spell_frame(table, spell))
            aims = targeting(tuple(targets.mark(table, thing) for thing, _ in aimed), state.names)
        return f"{who_is(spell.controller)} casting {table.cards[spell.key].name}{aims}."
    if state.phase == "blockers_declared":
        blocks = "Blocks are made" if any(a.blocked for a in state.attacks) else "Nothing blocks"
        return f"{blocks}, and damage comes next."
    attacker = "The boss is" if state.striking else who_is(state.active)
    return f"{attacker} attacking, and blocks come next."
