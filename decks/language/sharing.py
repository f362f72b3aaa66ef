"""Working something out from a card once, however many releases hold the card."""

from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Generic, TypeVar

from decks.language.base import Card

C = TypeVar("C", bound=Card)
T = TypeVar("T")

MOST_CARDS = 16_384
MOST_RESULTS = 4
"""For one card. It has more than one only if a card that it names has changed."""


class _Recording(Mapping[str, C]):
    """Notes which cards are looked up."""

    def __init__(self, cards: Mapping[str, C]) -> None:
        self.cards = cards
        self.read: dict[str, C | None] = {}

    def __getitem__(self, key: str) -> C:
        self.read[key] = self.cards.get(key)
        return self.cards[key]

    def __iter__(self) -> Iterator[str]:
        raise TypeError("A shared result may depend only on cards that are looked up by key.")

    def __len__(self) -> int:
        return sum(1 for _ in self)


class SharedByReleases(Generic[C, T]):
    """Caches `work(card, cards)` for as long as the cards that it looked up stay the same.

    The result must not keep `cards`.
    """

    def __init__(self, work: Callable[[C, Mapping[str, C]], T]) -> None:
        self._work = work
        self._results_of: Callable[[C], list[tuple[tuple[tuple[str, C | None], ...], T]]]
        self._results_of = lru_cache(MOST_CARDS)(lambda card: [])

    def __call__(self, card: C, cards: Mapping[str, C]) -> T:
        results = self._results_of(card)
        for read, result in tuple(results):
            if not read or all(cards.get(key) == other for key, other in read):
                return result
        recording = _Recording(cards)
        result = self._work(card, recording)
        results[:] = [(tuple(recording.read.items()), result), *results][:MOST_RESULTS]
        return result
