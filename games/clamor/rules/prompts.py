"""Who is asked what, and where each answer goes."""

from games.clamor.rules import (
    ascendant,
    attacking,
    blocking,
    casting,
    resolving,
    setup,
    turn,
    windows,
    zones,
)
from games.clamor.rules.settling import settle
from games.clamor.rules.state import ClamorState, Player
from games.clamor.rules.table import Table
from games.engine.prompts import Option, Prompt


def awaited(state: ClamorState) -> list[int]:
    if state.outcome is not None:
        return []
    if state.asked is not None:
        return [state.asked]
    if state.mourned:
        return sorted({corpse.owner for corpse in state.mourned})
    if state.window:
        return list(state.window.asked)
    if state.phase == "mulligan":
        return [player.seat for player in state.players if player.opening != "kept"]
    if state.phase == "blocking":
        return list(state.defenders)
    return [] if state.phase in ("behaviour", "strike") else [state.active]


def prompt(table: Table, player: Player) -> Prompt:
    state, draft = table.state, player.draft
    if state.asked is not None:
        return resolving.prompt(table)
    if state.mourned:
        return ascendant.prompt(table, next(c for c in state.mourned if c.owner == player.seat))
    if draft:
        attacks = draft.verb == "attack"
        return attacking.prompt(table) if attacks else casting.prompt(table, player, draft)
    if state.window:
        return windows.prompt(table, state.window, player)
    if state.phase == "mulligan":
        return setup.prompt(table, player)
    if state.phase == "blocking":
        return blocking.prompt(table, player.seat)
    if state.phase == "end":
        return turn.discard_prompt(table, player)
    return turn.main_prompt(table, player)


def answer(table: Table, player: Player, kind: str, picked: list[Option]) -> None:
    window = table.state.window
    match kind:
        case _ if table.state.asked is not None:
            resolving.answer(table, picked)
        case "main":
            turn.answer_main(table, player, picked[0])
        case "respond" if window and picked[0] == windows.PASS:
            windows.let_pass(table, window, player.seat)
        case "respond":
            casting.begin(table, player, picked[0])
        case "attack":
            attacking.declare(table, player, picked)
        case "block" | "block_boss":
            blocking.seal(table, player.seat, picked)
        case "mulligan" | "bottom":
            setup.answer(table, player, picked)
        case "ascendant":
            ascendant.choose(table, player.seat, picked)
            settle(table)
        case "discard":
            zones.discard(table, player, [option.key for option in picked if option.key])
            settle(table)
        case _:
            assert player.draft is not None
            casting.answer(table, player, player.draft, picked)
