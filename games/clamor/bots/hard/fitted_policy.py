"""`rollout_policy`, with its spending and its attacks scored by two small networks.

They are fitted to what each move gains by `evaluation`, so they play nearly as well as trying
every move out, in a fraction of the time.
"""

import json
from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import astuple

from games.clamor.bots import attacks, rollout_policy
from games.clamor.bots.fights import armies
from games.clamor.bots.hard import move_features as seen
from games.clamor.bots.moves import Picks, best_spending, is_forced, moves_in
from games.clamor.rules.cards import CompiledCard
from games.clamor.rules.table import Table
from games.engine.bots.networks.layer import Layer
from games.engine.prompts import Prompt

FOLDER = Path(__file__).parent
NAMES = {
    "spending": (*seen.SITUATION, *seen.SPEND, *seen.CARD),
    "attacking": (*seen.SITUATION, *seen.ATTACK),
}
"""For each network, its features. Its weights are in a file of its name."""
POINTS = 12
"""The points of `valuation` that are worth one unit of log odds."""


def answer(table: Table, prompt: Prompt) -> Picks:
    if prompt.kind == "attack":
        return _attacks(table, prompt)[0].picks(prompt)
    if prompt.kind not in ("main", "respond") or is_forced(prompt):
        return rollout_policy.answer(table, prompt)
    return rollout_policy.obvious(table, prompt) or _spend(table, prompt)


def likely_attacks(table: Table, prompt: Prompt) -> list[Picks]:
    """Answers to the prompt, the most promising first."""
    return [plan.picks(prompt) for plan in _attacks(table, prompt)]


def _spend(table: Table, prompt: Prompt) -> Picks:
    network, gains = _network("spending"), {}
    situation = network.weigh(astuple(seen.situation(table, prompt, armies(table))))
    for option in moves_in(prompt):
        spend = seen.spend(table, prompt.seat, option)
        if option.verb == "attach" and not spend.estimate:
            # Equipment that is already borne could be passed round for ever.
            continue
        sums = network.weigh(astuple(spend), len(seen.SITUATION))
        sums += situation + _card_sums(network, table.cards[option.key or ""])
        gains[option] = POINTS * network.output(network.unpack(sums))
    best = best_spending(table, table.state.players[prompt.seat], gains)
    return [best.id] if best else rollout_policy.move_on(prompt)


def _attacks(table: Table, prompt: Prompt) -> list[attacks.Plan]:
    network, sides, plans = _network("attacking"), armies(table), [*attacks.plans(table, prompt)]
    situation = network.weigh(astuple(seen.situation(table, prompt, sides)))

    def gain(plan: attacks.Plan) -> float:
        if plan is plans[0]:
            return 0
        if abs(estimate := plan.gain() - plans[0].gain()) > 2 * seen.MOST_POINTS:
            return estimate
        attack = astuple(seen.attack(table, prompt.seat, plan, plans[0], sides))
        sums = situation + network.weigh(attack, len(seen.SITUATION))
        return network.output(network.unpack(sums))

    return sorted(plans, key=gain, reverse=True)


@lru_cache(maxsize=2048)
def _card_sums(network: Layer, printed: CompiledCard) -> int:
    return network.weigh(seen.card(printed), len(seen.SITUATION) + len(seen.SPEND))


@cache
def _network(name: str) -> Layer:
    return Layer(json.loads((FOLDER / f"{name}.json").read_text()), NAMES[name])
