"""All that a bot is given to decide with."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any, Generic

from decks.language.base import C
from games.engine.prompts import Prompt
from games.engine.rules import Rules, V
from games.engine.snapshots import S


class Sight(Generic[C, S, V]):
    """One seat's knowledge at one prompt. The true state is not part of it."""

    def __init__(self, rules: Rules[C, S, V], state: S, prompt: Prompt, random: Random) -> None:
        self.rules = rules
        self.prompt = prompt
        self.seat = prompt.seat
        self.random = random
        """Never derived from the match's seed."""
        self.__state = state

    @cached_property
    def view(self) -> V:
        return self.rules.view(self.__state, self.seat)

    def imagine(self) -> S:
        """A state that fits what the seat knows, to try moves on."""
        return self.rules.determinise(self.__state, self.seat, self.random)


Bot = Callable[[Sight[Any, Any, Any]], Sequence[str]]
"""Gives the picks that answer the sight's prompt. It remembers nothing between prompts."""
