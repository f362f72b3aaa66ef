"""Matches in memory, which the studio plans and `hooks.play_trial_match` plays. No Django."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from decks.language.base import Card, DeckList, Language

MOST_COPIES = 4


@dataclass(frozen=True)
class TrialMatch:
    game: str
    mode: str | None
    cards: Mapping[str, Card]
    decks: Sequence[DeckList]
    seed: str
    eager_for: Collection[str] | None = None
    """Bots play these cards whenever they can. Without any, they play to win."""


@dataclass(frozen=True)
class TrialResult:
    winner: int | None
    rounds: int
    looped: bool
    played: Mapping[int | None, Collection[str]]
    """The keys of the cards that came into play and of their keywords, by seat. Bosses' are under
    None."""


class Interrupted(Exception):
    """The match was dropped, for work that a person waits for. It can be played again."""


PlayMatch = Callable[[TrialMatch], TrialResult]


@dataclass(frozen=True)
class DeckAssembler:
    """Reworks ready-made decks, so that a card is tried among cards that can pay for it."""

    language: Language[Any]
    cards: Mapping[str, Card]

    def colours_lacking(self, deck: DeckList, keys: Iterable[str]) -> int:
        present = {c for key in deck.cards if key in self.cards for c in self._colours(key)}
        return sum(len(self._colours(key) - present) for key in keys)

    def swapped_in(self, deck: DeckList, key: str, copies: int, keep: Collection[str]) -> DeckList:
        """With more copies of a card, in place of the cards that are most like it."""
        cost = self._cost(key)

        def unlikeness(other: str) -> tuple[bool, int, str]:
            theirs = self._cost(other)
            return (theirs is None) != (cost is None), abs((theirs or 0) - (cost or 0)), other

        spared = {key, *keep, *deck.slots.values()}
        pile = sorted((other for other in deck.pile() if other not in spared), key=unlikeness)
        cards = dict(deck.cards)
        for other in pile[:copies]:
            cards[other] -= 1
            cards[key] = cards.get(key, 0) + 1
        return DeckList({other: n for other, n in cards.items() if n}, deck.slots)

    def featuring(self, deck: DeckList, mode: str | None, keys: Sequence[str]) -> DeckList:
        """With as many copies of each of these cards as the deck-building rules allow."""
        broken = len(self.language.check_deck(deck, self.cards, mode))
        for key in keys:
            if key in deck.cards or key in deck.slots.values():
                continue
            for copies in range(MOST_COPIES, 0, -1):
                tried = self.swapped_in(deck, key, copies, keys)
                if len(self.language.check_deck(tried, self.cards, mode)) <= broken:
                    deck = tried
                    break
        return deck

    def _colours(self, key: str) -> set[str]:
        return set(self.language.facets(self.cards[key]).colours)

    def _cost(self, key: str) -> int | None:
        return self.language.facets(self.cards[key]).cost
