"""Building a state from one seat's view and prompt, so that a client can search."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Generic, TypeVar

from games.engine.prompts import Prompt
from games.engine.rules import AnyRules, V
from games.engine.snapshots import S

R = TypeVar("R", bound=AnyRules)


class UnexplainedPrompt(ValueError):
    """No state that was tried asks this prompt."""


class Rebuilder(ABC, Generic[R, S, V]):
    """It is given only what a client has, so it cannot leak.

    A view does not say what is half done, such as the ability that is asking. So a game proposes
    states, and the rules judge them: the first that asks the same question is taken.
    """

    def __init__(
        self, rules: R, view: V, prompt: Prompt, deck: Mapping[str, int] | None, random: Random
    ) -> None:
        """`deck` is the seat's own list, if it is known."""
        self.rules, self.view, self.prompt, self.deck = rules, view, prompt, deck
        self.seat, self.random = prompt.seat, random

    @abstractmethod
    def candidates(self) -> Iterator[S]:
        """States with this view, the likeliest first."""

    def rebuild(self) -> S:
        """Failing the same question, a state that allows every answer to this one."""
        wider: list[tuple[bool, S]] = []
        for state in self.candidates():
            if own := self.asked_in(state):
                if question_of(own) == question_of(self.prompt):
                    return state
                if _allows(own, self.prompt):
                    wider.append((own.text == self.prompt.text, state))
        if not wider:
            raise UnexplainedPrompt(
                f"These cards do not explain the {self.prompt.kind} prompt {self.prompt.text!r}."
            )
        return max(wider, key=lambda found: found[0])[1]

    def asked_in(self, state: S) -> Prompt | None:
        return next((p for p in self.rules.prompts(state) if p.seat == self.seat), None)

    def dealt(self, state: S, known: int = 0) -> S:
        """The state with its hidden cards made up. The seat knows its deck's lowest `known`."""
        guess: Any = self.rules.determinise(state, self.seat, self.random)
        deck = guess.players[self.seat].deck
        size, deck[known:] = len(deck) - known, []
        listed = Counter(dict(sorted((self.deck or {}).items())))
        left = listed - self.rules.census(guess, self.seat)
        unseen = [key for key in left.elements() if key in self.rules.cards]
        self.random.shuffle(unseen)
        if len(unseen) < size:
            # What another seat would guess this deck to be.
            other: Any = self.rules.determinise(state, state.next_living(self.seat), self.random)
            unseen += other.players[self.seat].deck
        deck += unseen[:size]
        return guess  # type: ignore[no-any-return]


def question_of(prompt: Prompt) -> object:
    """What a prompt asks, apart from its labels and the order of its options."""
    offered = {option.id: (option.group, option.max_times) for option in prompt.options}
    return prompt.kind, prompt.text, prompt.min, prompt.max, prompt.cancel, offered


def _allows(own: Prompt, asked: Prompt) -> bool:
    times = {option.id: option.max_times for option in own.options}
    return (
        own.kind == asked.kind
        and own.min <= asked.min
        and own.max >= asked.max
        and all(times.get(option.id, 0) >= option.max_times for option in asked.options)
    )
