"""A sensible answer to any prompt at a glance, with no move tried out.

`hard`'s `fitted_policy` builds on it to play every seat of its imagined matches, so it has to be
quick. The other levels use it for whatever they give no thought of their own.
"""

from games.clamor.bots import attacks, fights, hands
from games.clamor.bots.effect_estimates import EffectEstimates
from games.clamor.bots.moves import (
    STEPS,
    Picks,
    ability_of,
    bearer_of,
    best_spending,
    is_forced,
    moves_in,
    step_answers,
)
from games.clamor.bots.valuation import (
    CARD,
    NOISE,
    entry_lines,
    given_up,
    patience,
    settled_worth,
)
from games.clamor.rules.cards import CompiledCard
from games.clamor.rules.state import ClamorState, Frame, Player
from games.clamor.rules.stats import measure
from games.clamor.rules.table import Table
from games.clamor.rules.turn import COMBAT
from games.engine.prompts import Option, Prompt

_BELL = 3
"""The cost of ringing."""


def answer(table: Table, prompt: Prompt) -> Picks:
    player = table.state.players[prompt.seat]
    match prompt.kind:
        case "main" | "respond":
            return _move(table, prompt)
        case "attack":
            return attacks.choose_attacks(table, prompt)
        case "block" | "block_boss":
            return fights.choose_blocks(table, prompt)
        case "mulligan":
            return ["keep" if hands.keeps(table, player) else "mulligan"]
        case "bottom" | "discard":
            ids = {option.key: option.id for option in prompt.options}
            return [ids[key] for key in hands.least_wanted(table, player, prompt.min)]
        case kind if kind in STEPS:
            return step_answers(table, prompt)[0]
    return prompt.default


def obvious(table: Table, prompt: Prompt) -> Picks | None:
    """The answer to a main phase or a window, if it needs no weighing of moves."""
    sources = [option for option in prompt.options if option.verb == "play"]
    if sources and (best := hands.best_source(table, table.state.players[prompt.seat], sources)):
        return [best.id]
    if (prompt.window and _can_wait(table.state, prompt.seat)) or not moves_in(prompt):
        return move_on(prompt)
    return None


def move_on(prompt: Prompt) -> Picks:
    return [COMBAT.id] if COMBAT in prompt.options else prompt.default


def _can_wait(state: ClamorState, seat: int) -> bool:
    """One's own spell needs no answer, and what can be done before blocks can be done after."""
    if state.stack:
        return state.stack[-1].controller == seat
    return state.phase == "attackers_declared"


def _move(table: Table, prompt: Prompt) -> Picks:
    if is_forced(prompt):
        return prompt.default
    if (picks := obvious(table, prompt)) is not None:
        return picks
    gains = {option: gain_of(table, prompt.seat, option) for option in moves_in(prompt)}
    best = best_spending(table, table.state.players[prompt.seat], gains)
    return [best.id] if best else move_on(prompt)


def gain_of(table: Table, seat: int, option: Option) -> float:
    key = option.key or ""
    printed = table.cards[key]
    if option.verb == "attach":
        if table.permanent(option.card).bearer:
            return 0
        bearer = measure(table)[bearer_of(option)]
        return 2.5 + 0.05 * bearer.toughness + ("flying" in bearer.keywords)
    if (place := ability_of(option)) is not None:
        ability = printed.usables[place].ability
        cost = given_up(ability.cost) + 0.2 * (not ability.cost.gives)
        return EffectEstimates.of(table, seat, key, option.card, place).best_gain() - cost
    player = table.state.players[seat]
    first_entry = player.recovery and option.card == player.recovery.id and not player.ascended
    din = 0 if first_entry else _din(player, printed.clamor)
    if printed.one_shot is None:
        return _arrival(table, seat, printed) - din
    cost = 0.6 * CARD + patience(printed) + din + given_up(printed.toll.cost)
    return EffectEstimates.of(table, seat, key, None, None).best_gain() - cost


def _din(player: Player, clamor: int) -> float:
    return NOISE * clamor + _BELL * hands.would_ring(player, clamor)


def _arrival(table: Table, seat: int, printed: CompiledCard) -> float:
    gain = settled_worth(printed) - 0.6 * CARD
    for line in entry_lines(printed):
        gain += EffectEstimates(table, Frame(printed.card.key, None, seat, line)).best_gain()
    if "charge" in printed.stats.keywords and table.state.phase == "first_main":
        gain += 0.4 * printed.stats.power
    return gain
