"""The `easy` bot: it scores each option by itself and takes the best.

It opens a card's actions only when it will take one, and never flips a free switch, so it cannot
go round in circles although it remembers nothing.
"""

from collections.abc import Sequence

from decks.clash.language.cards import ClashCard
from games.clash.bots.easy import economy, raids
from games.clash.rules import actions, attacking
from games.clash.rules.frames import Aiming, Attack, Declaring
from games.clash.rules.interface import ClashRules
from games.clash.rules.labels import aimed_at
from games.clash.rules.state import ClashState
from games.clash.rules.table import Table
from games.clash.rules.view import ClashView
from games.engine.prompts import Option, Prompt
from games.engine.sight import Sight

SCORED = ("turn", "action", "place", "target", "guard")
"""The default is a sound answer to the other prompts, but for the gang and Over Channel."""


def easy_bot(sight: Sight[ClashCard, ClashState, ClashView]) -> Sequence[str]:
    assert isinstance(sight.rules, ClashRules)
    prompt, table = sight.prompt, sight.rules.table(sight.imagine())
    if isinstance(step := table.state.step, Declaring) and prompt.cancel:
        return _declare(table, prompt, step.attack)
    if prompt.kind not in SCORED:
        return prompt.default
    score, best = max(((_score(table, o), o) for o in prompt.options), key=lambda pair: pair[0])
    return [best.id] if score > 0 else prompt.default


def _declare(table: Table, prompt: Prompt, attack: Attack) -> Sequence[str]:
    if prompt.kind == "gang":
        ids = {option.card: option.id for option in prompt.options}
        return [ids[ally] for ally in raids.best_gang(table, attack)[1]]
    if prompt.kind == "channel":
        points = [option.id for option in prompt.options for _ in range(option.max_times)]
        return points[: raids.channel_points(table, attack, len(points))]
    return prompt.default


def _score(table: Table, option: Option) -> float:
    match option.verb:
        case "produce":
            return 100
        case "activate":
            return economy.ability_score(table, option)
        case "play":
            return economy.play_score(table, table.cards[option.key or ""])
        case "place":
            row = table.state.rows[aimed_at(option)]
            return economy.row_score(table, table.cards[option.key or ""], row)
        case "choose":
            piece = table.state.piece(option.card)
            return max(_score(table, action) for action in actions.actions_of(table, piece))
        case "house":
            villager, home = table.state.piece(option.card), table.state.piece(aimed_at(option))
            return economy.housing_score(table, villager, home)
        case "move" | "attack" | "burn" | "charge":
            return _raid_score(table, option)
        case "heal" | "feed" | "guard":
            return _care_score(table, option)
    return 0


def _raid_score(table: Table, option: Option) -> float:
    state, unit = table.state, table.state.piece(option.card)
    if option.verb == "move":
        return raids.march_score(table, unit, state.rows[aimed_at(option)])
    if option.verb == "charge":
        row = state.rows[aimed_at(option)]
        if raids.too_risky(table, unit, row):
            return 0
        plans = [Attack(row.id, (unit.id,), t.id) for t in attacking.targets(table, unit, row)]
    else:
        origin = state.step.row if isinstance(state.step, Aiming) else unit.row
        plans = [Attack(origin, (unit.id,), aimed_at(option))]
    return max(raids.best_gang(table, plan)[0] for plan in plans)


def _care_score(table: Table, option: Option) -> float:
    unit, other = table.state.piece(option.card), table.state.piece(aimed_at(option))
    gap = raids.worth(table, unit) - raids.worth(table, other)
    if option.verb == "guard":
        return -gap
    if option.verb == "feed":
        return 60 + gap / 100 if gap > 0 and other.kind != "building" else 0
    healed = min(other.damage, table.card(unit).healing)
    return 0.3 * raids.worth(table, other) * healed / table.card(other).life
