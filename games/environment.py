"""The games as PettingZoo environments. It needs the package's `ai` extra. See docs/ai.md."""

import operator
import warnings
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
except ModuleNotFoundError as missing:
    advice = "The environment needs the ai extra: pip install 'bellpost[ai]'"
    raise ModuleNotFoundError(f"{missing}. {advice}", name=missing.name) from None

from games.ai import LocalMatch
from games.ai.arguments import check, check_picks
from games.ai.catalogues import game_named
from games.ai.encoding import Encoder, Vector
from games.ai.picking import ACTIONS, DONE, MORE, Picking, actions_for
from games.ai.running import RunningMatch, deal

__all__ = ["DONE", "MORE", "Environment", "env"]

_LARGEST = 1e9
_OPTIONS = ("decks", "match_options", "match")


def env(
    game: str, mode: str | None = None, seats: int = 2, *, render_mode: str | None = None
) -> "Environment":
    return Environment(game, mode, seats, render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """The agent `player_N` has seat N."""

    def __init__(self, game: str, mode: str | None, seats: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        if render_mode not in (None, "ansi"):
            raise ValueError(f"There is no render mode {render_mode!r}. Choose from: ansi.")
        self.render_mode, self._table, self._random = render_mode, (game, mode, seats), Random()
        check(seats, int, "`seats` is a number")
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.reset()
        if (observer := game_named(game).observer) is None:
            raise ValueError(f"There is no environment for {game}.")
        rules = self._running.heading.rules
        self._encoders = [Encoder(observer(rules, seat, seats)) for seat in range(seats)]
        self.observation_spaces = {agent: self._new_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}

    def _new_space(self) -> spaces.Dict:
        vector = spaces.Box(-_LARGEST, _LARGEST, (self._encoders[0].size,), np.float32)
        return spaces.Dict(observation=vector, action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8))

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    @property
    def columns(self) -> dict[str, tuple[str, ...]]:
        """The names of the columns of each part of an observation."""
        return self._encoders[0].columns

    @property
    def vocabulary(self) -> dict[str, dict[str, int]]:
        """The number that stands for each card's `key`, prompt's `kind` and option's `verb`."""
        observer = self._encoders[0].observer
        return {
            "key": dict(observer.keys),
            "kind": dict(observer.kinds),
            "verb": dict(observer.verbs),
        }

    def split(self, observation: Vector | Mapping[str, Vector]) -> dict[str, Vector]:
        """The parts of an observation, or of a batch of them, each as rows of its `columns`."""
        vector = observation["observation"] if isinstance(observation, Mapping) else observation
        return self._encoders[0].split(vector)

    def actions_for(self, picks: Sequence[str]) -> list[int]:
        """The actions that give this answer to the open prompt, before any pick is made."""
        check_picks(picks)
        if self._picking is None or self._picking.picked or self._picking.first:
            raise ValueError("No prompt is waiting for its first action.")
        return actions_for(self._picking.prompt, picks)

    @property
    def match(self) -> LocalMatch:
        """A copy of the match, as it stood before any picks of the open prompt."""
        return LocalMatch(self._running.clone(), Random(sum(self._running.answers)))

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """`options` may have the `decks` of `LocalMatch.start` and its `match_options`, or a
        `match` to go on from."""
        options = options or {}
        # PettingZoo's own test sends a made-up one, so it cannot be an error.
        for name in options.keys() - _OPTIONS:
            warnings.warn(f"{name!r} is not one of {', '.join(_OPTIONS)}.", stacklevel=2)
        if seed is not None:
            self._random = Random(operator.index(seed))
        decks, chosen, match = map(options.get, _OPTIONS)
        self._running: RunningMatch = (
            self._position(match) if match else deal(*self._table, decks, chosen, self._random)
        )
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection, self._fallen = None, 0
        self._ask()
        if self._running.state.fallen:
            self._terminate()

    def _position(self, match: object) -> RunningMatch:
        if not isinstance(match, LocalMatch):
            raise ValueError("`match` is a LocalMatch. `LocalMatch.from_view` makes one.")
        running, own = match._running.clone(), self._running.heading.rules
        rules, seats = running.heading.rules, len(running.answers)
        if (rules.mode, seats, rules.cards) != (own.mode, len(self._seats), own.cards):
            raise ValueError("The match must have this game, mode and seats, and the starter set.")
        if not running.prompts:
            raise ValueError("The match is over.")
        return running

    def observe(self, agent: str) -> dict[str, Any]:
        seat, picking = self._seats[agent], self._picking
        if picking and picking.prompt.seat != seat:
            picking = None
        mask = np.frombuffer(picking.mask() if picking else bytearray(ACTIONS), np.int8)
        vector = self._encoders[seat].encode(self._running.state, picking)
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        if not self.agents:
            raise ValueError("The match is over. Call reset().")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        picking, state = self._picking, self._running.state
        assert picking is not None
        if action is None:
            raise ValueError("None is the action of a terminated agent only.")
        if picking.take(operator.index(action)):
            self._running.answer(picking.prompt, picking.picks)
            self._ask()
            if state.outcome or len(state.fallen) > self._fallen:
                self._terminate()

    def render(self) -> str:
        """What a spectator would see."""
        return "\n".join(self._running.view(None).overview())

    def close(self) -> None:
        """There is nothing to let go of."""

    def _ask(self) -> None:
        prompt = next(iter(self._running.prompts.values()), None)
        self._picking = Picking(prompt) if prompt else None
        if prompt:
            self.agent_selection: str = self.possible_agents[prompt.seat]

    def _terminate(self) -> None:
        """An agent's only reward comes as it leaves: 1 for a win, 0 for a draw, -1 for a loss."""
        state = self._running.state
        outcome, self._fallen = state.outcome, len(state.fallen)
        for agent in self.agents:
            if outcome:
                seat = self._seats[agent]
                self.rewards[agent] = (
                    -1 if outcome.places[seat] > 1 else int(outcome.winner == seat)
                )
                self.terminations[agent] = True
            elif self._seats[agent] in state.fallen:
                self.rewards[agent], self.terminations[agent] = -1, True
        self._accumulate_rewards()
        self._deads_step_first()
