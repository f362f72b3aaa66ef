"""What moves gain by `evaluation`, when each is tried out to the end of its turn."""

from array import array
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import astuple

from games.clamor.bots import attacks, rollout_policy
from games.clamor.bots.fights import armies
from games.clamor.bots.hard import move_features as seen
from games.clamor.bots.hard.rollouts import Candidate, Rollouts
from games.clamor.bots.moves import Picks, is_forced, moves_in
from games.clamor.rules.interface import ClamorRules
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import Table
from games.engine.prompts import Prompt
from games.engine.sight import Sight

SAMPLED = {"attack": 0.5, "main": 0.3, "respond": 0.3}
"""The share of each kind of prompt whose moves are tried."""
MOST_TRIED = 4


class Trial(NamedTuple):
    """A move's features, and the chance of winning as the turn ends, without it and with it."""

    features: Sequence[float]
    without: float
    chance: float


def trials(
    rules: ClamorRules, state: ClamorState, prompt: Prompt, random: Random
) -> Iterator[tuple[str, Trial]]:
    """Each with the name of the network of `fitted_policy` that it teaches."""
    if is_forced(prompt) or random.random() >= SAMPLED.get(prompt.kind, 0):
        return
    table, rollouts = rules.table(state), Rollouts(Sight(rules, state, prompt, random), doubt=1)
    if prompt.kind == "attack":
        name, idle, moves = "attacking", list[str](), [*_attacks(table, prompt)]
    else:
        name, idle, moves = "spending", [*rollout_policy.move_on(prompt)], [*_spends(table, prompt)]
    if not moves:
        return

    def chance(picks: Picks) -> float:
        return rollouts.chances(state, Candidate.of(picks, thrifty=True), 1)[0]

    situation, without = astuple(seen.situation(table, prompt, armies(table))), chance(idle)
    for picks, features in random.sample(moves, min(MOST_TRIED, len(moves))):
        yield name, Trial(array("f", (*situation, *features)), without, chance(picks))


def _attacks(table: Table, prompt: Prompt) -> Iterator[tuple[Picks, tuple[float, ...]]]:
    home, *plans = attacks.plans(table, prompt)
    for plan in plans:
        attack = seen.attack(table, prompt.seat, plan, home, armies(table))
        yield plan.picks(prompt), astuple(attack)


def _spends(table: Table, prompt: Prompt) -> Iterator[tuple[Picks, tuple[float, ...]]]:
    for option in moves_in(prompt) if rollout_policy.obvious(table, prompt) is None else ():
        spend = astuple(seen.spend(table, prompt.seat, option))
        yield [option.id], (*spend, *seen.card(table.cards[option.key or ""]))
