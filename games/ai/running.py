"""A match in memory, in the engine's own types."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Self
from uuid import UUID

from decks.cards.starter_sets import starter_set
from games.ai import catalogues
from games.ai.arguments import check
from games.ai.replies import Heading
from games.engine.dice import SEED_BYTES
from games.engine.limits import FEWEST_SEATS, MOST_SEATS
from games.engine.log import Log
from games.engine.prompts import Prompt
from games.engine.rules import Entrant, View
from games.engine.state import State


@dataclass
class RunningMatch:
    heading: Heading
    state: State
    prompts: Mapping[int, Prompt]
    answers: list[int]
    """How many each seat has given."""

    @classmethod
    def at(cls, heading: Heading, state: State, first: Prompt | None = None) -> Self:
        """`first` stands in place of its seat's prompt, and before the others."""
        prompts = {first.seat: first} if first else {}
        for prompt in heading.rules.prompts(state):
            prompts.setdefault(prompt.seat, prompt)
        return cls(heading, state, prompts, [0] * len(state.names))

    def clone(self) -> Self:
        return replace(self, state=self.state.clone(), answers=self.answers.copy())

    def view(self, seat: int | None) -> View:
        view: View = self.heading.rules.view(self.state, seat)
        return view

    def answer(self, prompt: Prompt, picks: Sequence[str]) -> None:
        """Then bosses move, and seats with no legal response pass, as on a server."""
        rules, state, log = self.heading.rules, self.state, Log()
        rules.apply(state, prompt, picks, log)
        self.answers[prompt.seat] += 1
        while True:
            if rules.step_due(state):
                rules.step(state, log)
                continue
            prompts = rules.prompts(state)
            for asked in prompts:
                if asked.is_idle_window:
                    rules.apply(state, asked, asked.default, log)
                    break
            else:
                self.prompts = {asked.seat: asked for asked in prompts}
                return


def deal(
    game: str,
    mode: str | None,
    seats: int,
    decks: Sequence[str] | None,
    options: Mapping[str, Any] | None,
    random: Random,
) -> RunningMatch:
    check(seats, int, "`seats` is a number")
    check(decks, list[str] | None, "`decks` has a starter deck's name for each seat")
    check(options, dict[str, Any] | None, "A match's options are a value for each name")
    hosted = catalogues.game_named(game)
    mode = hosted.language.chosen_mode(mode)
    if not FEWEST_SEATS <= seats <= MOST_SEATS:
        raise ValueError(f"A match has {FEWEST_SEATS} to {MOST_SEATS} seats, not {seats}.")
    rules = catalogues.starter_rules(game, mode, hosted.rules.options_type.for_new_match(options))
    starters = starter_set(hosted.language).decks_for(mode)
    dealt = random.choices(starters, k=seats) if decks is None else []
    for name in decks or ():
        if (deck := catalogues.starter_deck(hosted, mode, name)) is None:
            choices = ", ".join(starter.name for starter in starters)
            raise ValueError(f"There is no starter deck {name!r}. Choose from: {choices}.")
        dealt.append(deck)
    if len(dealt) != seats:
        raise ValueError(f"Name {seats} decks, one for each seat, not {len(dealt)}.")
    entrants = [Entrant(f"Player {seat + 1}", deck.deck) for seat, deck in enumerate(dealt)]
    state = rules.start(entrants, random.randbytes(SEED_BYTES), Log())
    return RunningMatch.at(Heading(match_id(random), rules, [deck.name for deck in dealt]), state)


def match_id(random: Random) -> str:
    return str(UUID(bytes=random.randbytes(16), version=4))
