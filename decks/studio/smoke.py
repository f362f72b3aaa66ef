"""Smoke matches: seeded matches, rigged so that each changed card comes into play."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

import msgspec
from msgspec import Struct

from decks.language.base import Card, DeckList, Language
from decks.studio.checks import texts_in
from decks.studio.matches import DeckAssembler, Interrupted, PlayMatch, TrialMatch

FEWEST_MATCHES = 6
MOST_TRIES = 30
CARDS_AT_ONCE = 4
RIGGED_COPIES = 16


class SmokeFailure(Exception):
    """The draft must not be published."""


class SmokeState(Struct):
    waiting: dict[str, int]
    """How many matches have tried for each card that has not been played yet."""
    played: list[str] = []
    unplayed: list[str] = []
    matches: int = 0

    @property
    def progress(self) -> tuple[int, int]:
        done = len(self.played) + len(self.unplayed)
        return (
            done + min(self.matches, FEWEST_MATCHES),
            done + len(self.waiting) + FEWEST_MATCHES,
        )


class Smoke:
    def __init__(
        self,
        language: Language[Any],
        cards: Mapping[str, Card],
        starters: Sequence[tuple[str | None, DeckList]],
    ) -> None:
        self.language, self.cards, self.starters = language, cards, starters
        self.wright = DeckAssembler(language, cards)
        self.facets = {key: language.facets(card) for key, card in cards.items()}

    def play_next(self, state: SmokeState, play: PlayMatch) -> None:
        focus = self._focus(state)
        names = ", ".join(self.cards[key].name for key in focus) or "the starter decks"
        which = f"Smoke match {state.matches + 1}, with {names},"
        try:
            result = play(self._rigged(focus, state.matches))
        except Interrupted:
            raise
        except Exception as error:
            raise SmokeFailure(f"{which} crashed: {type(error).__name__}: {error}") from error
        if result.looped:
            raise SmokeFailure(f"{which} never ended: cards kept setting each other off.")
        state.matches += 1
        for key in sorted(state.waiting.keys() & set().union(*result.played.values())):
            del state.waiting[key]
            state.played.append(key)
        for key in focus:
            if key in state.waiting:
                state.waiting[key] += 1
                if state.waiting[key] == MOST_TRIES:
                    del state.waiting[key]
                    state.unplayed.append(key)

    def _focus(self, state: SmokeState) -> list[str]:
        """The next cards to try: a few that one deck can pay for, or one that has been elusive."""
        queue = sorted(state.waiting, key=lambda key: (state.waiting[key], key))
        if not queue:
            return state.played[:1]
        first = self.facets[queue[0]]
        if state.waiting[queue[0]] > 1 or not first.in_decks:
            return queue[:1]
        alike = (key for key in queue if self.facets[key].colours == first.colours)
        return [key for key in alike if self.facets[key].in_decks][:CARDS_AT_ONCE]

    def _rigged(self, focus: Sequence[str], number: int) -> TrialMatch:
        random = Random(f"smoke {number}")
        wanted = [link for key in focus for link in self._chain(key, random)]
        stacked = [key for key in wanted if self.facets[key].in_decks]
        modes = self.language.modes or (None,)
        mode = modes[number % len(modes)]
        starters = [deck for its_mode, deck in self.starters if its_mode == mode]
        random.shuffle(starters)
        starters.sort(key=lambda deck: self.wright.colours_lacking(deck, stacked))
        deck = starters[0]
        for key in stacked:
            deck = self.wright.swapped_in(deck, key, RIGGED_COPIES // len(stacked), stacked)
        # A boss or a treasure is sure to be drawn when the match has no other of its kind.
        scarce = {self.cards[key].kind for key in wanted if key not in stacked}
        needed = {*wanted, *deck.cards, *deck.slots.values(), *self._mentioned_by}
        cards = {
            key: card
            for key, card in self.cards.items()
            if key in needed or not (self.facets[key].in_decks or card.kind in scarce)
        }
        seats = 2 + number % 3
        return TrialMatch(self.language.game, mode, cards, [deck] * seats, f"{number}", wanted)

    def _chain(self, key: str, random: Random) -> list[str]:
        """The card, and what brings it into play: a token's maker, or a behaviour's boss."""
        chain = [key]
        while makers := [k for k in self._mentioned_by.get(chain[-1], ()) if k not in chain]:
            chain.append(random.choice(makers))
        return chain

    @cached_property
    def _mentioned_by(self) -> dict[str, list[str]]:
        mentions = defaultdict(list)
        for key, card in self.cards.items():
            for _, text in texts_in(msgspec.to_builtins(card)):
                if text != key and text in self.cards and not self.facets[text].in_decks:
                    mentions[text].append(key)
        return dict(mentions)
