"""One player's turn: untap, draw, the main phases and the end."""

from games.clamor.rules import (
    attacking,
    battlefield,
    casting,
    durations,
    labels,
    mana,
    plays,
    stats,
    triggers,
    zones,
)
from games.clamor.rules.settling import settle, then
from games.clamor.rules.state import HAND_SIZE, Draft, Player
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt

COMBAT = Option("combat", "Attack", "combat")
END_TURN = Option("end_turn", "End turn", "end_turn")


def begin(table: Table, seat: int) -> None:
    state, player = table.state, table.state.players[seat]
    state.begin_turn(seat, table.log)
    state.phase, state.source_played = "first_main", False
    state.combat_begun, state.departed, state.history, state.extra_sources = False, (), (), 0
    if table.compiled.outlasts_turns:
        durations.end(table, ("next_turn",), seat)
    held = "stays_tapped" in table.compiled.words
    for card in player.sources + state.permanents:
        if card.controller == seat:
            stays = card.frozen or (held and "stays_tapped" in stats.keywords_of(table, card))
            card.tapped, card.frozen = card.tapped and stays, False
    triggers.notice_turn(table, "turn_starts", seat)
    then(table, "draw", seat)


def draw(table: Table, seat: int) -> None:
    if table.state.turn > 1 and seat not in table.state.fallen:
        zones.draw(table, table.state.players[seat], 1)
        settle(table)


def main_prompt(table: Table, player: Player) -> Prompt:
    options = _main_options(table, player, from_hand=True)
    options.append(END_TURN)
    which = "first" if table.state.phase == "first_main" else "second"
    return Prompt(player.seat, "main", f"It is your {which} main phase.", options, (END_TURN.id,))


def might_act(table: Table, player: Player) -> bool:
    """Whether, for all that the others know, the player can do more than end the turn."""
    if player.hand:
        if plays.may_play_source(table, player):
            return True
        if len(mana.untapped(table, player)) >= table.compiled.cheapest_spell:
            return True
        if plays.discounts_of(table, player.seat):
            return True
    return bool(_main_options(table, player, from_hand=False))


def answer_main(table: Table, player: Player, option: Option) -> None:
    if option.verb == END_TURN.verb:
        end(table)
    elif option.verb == COMBAT.verb:
        if not table.state.combat_begun and "combat_starts" in table.compiled.listening:
            table.state.combat_begun = True
            triggers.notice(table, "combat_starts", player)
        then(table, "choose_attackers", player.seat)
    else:
        casting.begin(table, player, option)


def end(table: Table) -> None:
    state = table.state
    if state.phase == "first_main" and attacking.compelled(table):
        attacking.declare(table, state.players[state.active], [])
        return
    state.phase = "end"
    triggers.notice_turn(table, "turn_ends", state.active)
    if table.triggered:
        settle(table)


def discard_prompt(table: Table, player: Player) -> Prompt:
    options = labels.hand_options(table, player, "discard", "Discard {}")
    newest = tuple(f"discard:{key}" for key in player.hand[HAND_SIZE:])
    text = f"Discard down to {HAND_SIZE} cards."
    return Prompt(player.seat, "discard", text, options, newest, len(newest), len(newest))


def choose_attackers(table: Table, seat: int) -> None:
    if seat not in table.state.fallen and attacking.can_attack(table):
        table.state.players[seat].draft = Draft("attack")


def wear_off(table: Table, *spans: str) -> None:
    """End what lasted only this turn, or this round, and again if that sets off more of it."""
    state = table.state
    changed = durations.end(table, (*spans, "combat")) or state.phase != "between_turns"
    for player in state.players:
        player.mana = ()
    for permanent in state.permanents.copy():
        permanent.doomed = False
        if permanent.lender is not None and permanent in state.permanents:
            lender, permanent.lender = permanent.lender, None
            battlefield.change_control(table, permanent, lender)
            changed = True
    fired = table.steps
    if changed:
        settle(table)
    if table.steps != fired or state.asked is not None:
        state.agenda += (("end_round" if "round" in spans else "end_turn", 0),)
    else:
        for card in stats.in_play(table):
            card.uses = ()


def _main_options(table: Table, player: Player, *, from_hand: bool) -> list[Option]:
    pool = mana.untapped(table, player)
    options = plays.card_options(table, player, pool, main=True, from_hand=from_hand)
    options += plays.ability_options(table, player, pool, in_public=not from_hand)
    options += plays.attach_options(table, player, pool)
    if table.state.phase == "first_main" and attacking.can_attack(table):
        options.append(COMBAT)
    return options
