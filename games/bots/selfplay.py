"""A whole match between bots, in memory."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from games.bots.sight import Bot, Sight
from games.engine.dice import SEED_BYTES
from games.engine.events import Event
from games.engine.log import Log
from games.engine.rules import AnyRules, Entrant
from games.engine.state import Outcome


@dataclass(frozen=True)
class Played:
    outcome: Outcome
    turns: int
    rounds: int
    decisions: int
    visits: int
    """Unbroken runs of prompts that one person would have had to answer themselves."""
    events: list[Event]


def play_match(
    rules: AnyRules, entrants: Sequence[Entrant], bots: Sequence[Bot], seed: int | str
) -> Played:
    """Play to the end, with each seat on the default standing order."""
    log = Log()
    state = rules.start(entrants, Random(f"deal {seed}").randbytes(SEED_BYTES), log)
    randoms = [Random(f"seat {seat} {seed}") for seat in range(len(bots))]
    decisions = visits = 0
    present: int | None = None
    while state.outcome is None:
        if rules.step_due(state):
            rules.step(state, log)
            continue
        # Orders answer at once, and whoever is at the table answers before anyone is waited for.
        prompt = min(rules.prompts(state), key=lambda p: (not p.is_idle_window, p.seat != present))
        picks: Sequence[str] = prompt.default
        if not prompt.is_idle_window:
            picks = bots[prompt.seat](Sight(rules, state, prompt, randoms[prompt.seat]))
            visits += prompt.seat != present
            present = prompt.seat
        rules.apply(state, prompt, picks, log)
        decisions += 1
    return Played(state.outcome, state.turn, state.round, decisions, visits, log.events)
