"""The `easy` bot: it tries each move by itself and makes the best, while any gains.

Like a beginner, it plans no turn as a whole, keeps no mana back and expects no response. It never
cancels, and every move that it begins spends something, so it cannot go round in circles.
"""

from collections.abc import Sequence

from decks.language.clamor.cards import ClamorCard
from games.bots.clamor import fighting, hands
from games.bots.clamor.trials import STEPS, Trials
from games.bots.clamor.valuation import CARD
from games.bots.sight import Sight
from games.clamor.rules import ClamorRules
from games.clamor.state import ClamorState
from games.clamor.table import Table
from games.clamor.turn import COMBAT
from games.clamor.view_types import ClamorView
from games.engine.prompts import Option, Prompt

LEAST_GAIN = 0.1
PATIENCE = 0.4
"""For each mana that a targeted spell costs, the gain that it is saved for."""


def easy_bot(sight: Sight[ClamorCard, ClamorState, ClamorView]) -> Sequence[str]:
    assert isinstance(sight.rules, ClamorRules)
    prompt, table = sight.prompt, sight.rules.table(sight.imagine())
    player = table.state.players[sight.seat]
    match prompt.kind:
        case "mulligan":
            return ["keep" if hands.keeps(table, player) else "mulligan"]
        case "bottom" | "discard":
            ids = {option.key: option.id for option in prompt.options}
            return [ids[key] for key in hands.least_wanted(table, player, prompt.min)]
        case "attack":
            return fighting.choose_attacks(table, prompt)
        case "block" | "block_boss":
            return fighting.choose_blocks(table, prompt)
        case "main" | "respond":
            return _move(Trials(sight.rules, table.state, sight.seat), table, prompt)
        case kind if kind in STEPS:
            return Trials(sight.rules, table.state, sight.seat).best_step(prompt)
    return prompt.default


def _move(trials: Trials, table: Table, prompt: Prompt) -> Sequence[str]:
    state = table.state
    if sources := [option for option in prompt.options if option.verb == "play"]:
        return [hands.best_source(table, state.players[prompt.seat], sources).id]
    if state.phase == "attackers_declared" and not state.stack:
        # Whatever can be done now can be done knowing the blocks.
        return prompt.default
    moves = {o.label: o for o in prompt.options if o.verb in ("cast", "activate", "attach")}
    if moves:
        idle = trials.idle_worth()
        gains = {
            o.id: trials.worth(prompt, [o.id]) - idle + _zeal(table, o) for o in moves.values()
        }
        best = max(gains, key=gains.__getitem__)
        if gains[best] > LEAST_GAIN:
            return [best]
    return [COMBAT.id] if COMBAT in prompt.options else prompt.default


def _zeal(table: Table, option: Option) -> float:
    """A permanent gains nothing by waiting in hand, while a spell may find a better use."""
    printed = table.printed[option.key or ""]
    if option.verb != "cast":
        return 0
    if (spell := printed.one_shot) is None:
        return CARD
    has_choice = spell.target is not None and spell.target.what not in ("boss", "player")
    return -PATIENCE * printed.price.total if has_choice else 0
