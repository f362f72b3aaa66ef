"""The PettingZoo environments' steps a second, against PettingZoo's own texas_holdem_v4.

    pip install -r benchmarks/requirements.txt
    python -m benchmarks.environment [--rounds N] [--game G]

A step is `last()`, a random choice among the masked actions and `step()`, as in PettingZoo's
`performance_benchmark`. Resets take time on both sides, and the closing steps of terminated agents
count. Each ratio is the median over rounds, in CPU time.
"""

import sys
from argparse import ArgumentParser
from random import Random
from statistics import median
from typing import Any

import numpy as np

from benchmarks.engine import compare
from games.environment import env
from games.registry import GAMES

SLICE_SECONDS = 0.3


class RandomAgents:
    def __init__(self, environment: Any) -> None:
        self.env, self.random = environment, Random(0)
        environment.reset(seed=0)

    def play(self) -> int:
        """Play one match and count its steps."""
        environment, steps = self.env, 0
        environment.reset()
        for _ in environment.agent_iter():
            seen, _, terminated, truncated, _ = environment.last()
            legal = np.flatnonzero(seen["action_mask"]).tolist()
            environment.step(None if terminated or truncated else self.random.choice(legal))
            steps += 1
        return steps


def holdem() -> RandomAgents:
    try:
        from pettingzoo.classic.rlcard_envs import texas_holdem
    except ImportError as missing:
        sys.exit(f"{missing}. Run: pip install -r benchmarks/requirements.txt")
    return RandomAgents(texas_holdem.env())


def main() -> None:
    parser = ArgumentParser(description="Random agents' steps, against texas_holdem_v4's.")
    parser.add_argument("--rounds", type=int, default=21, choices=range(1, 101), metavar="N")
    parser.add_argument("--game", choices=list(GAMES))
    given, peer = parser.parse_args(), holdem()
    for game in [given.game] if given.game else GAMES:
        modes: tuple[str | None, ...] = GAMES[game].language.modes or (None,)
        for mode in modes:
            agents, title = RandomAgents(env(game, mode)), f"{game} {mode or ''}"
            ours, theirs, ratios = compare(agents.play, peer.play, given.rounds, SLICE_SECONDS)
            print(
                f"{title:<20}{median(ratios):.2f} times hold'em's steps a second",
                f"({min(ratios):.2f} to {max(ratios):.2f}; {ours:,.0f} against {theirs:,.0f})",
            )


if __name__ == "__main__":
    main()
