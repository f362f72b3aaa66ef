"""Playtests: the same seeded matches with and without a change, and what they show."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from msgspec import Struct

from decks.cards.catalogue import Catalogue
from decks.language.base import DeckList
from decks.studio.estimates import Z_95, Estimate, share
from decks.studio.matches import PlayMatch, TrialMatch

MOST_MATCHES = 2_000
MOST_CARDS = 12


class Arm(Struct):
    """The matches on one side of the comparison. Each list has an item for each match."""

    deck: DeckList
    won: list[bool] = []
    rounds: list[int] = []
    plays: dict[str, int] = {}


class PlaytestState(Struct):
    wanted: int
    mode: str | None
    deck_name: str
    cards: list[str]
    before: Arm
    after: Arm

    @property
    def progress(self) -> tuple[int, int]:
        return len(self.after.won), self.wanted


def play_pair(
    state: PlaytestState,
    before: Catalogue,
    after: Catalogue,
    opponents: Callable[[Catalogue, str | None], Sequence[DeckList]],
    play: PlayMatch,
) -> None:
    """One match on each side, with the same seed, seat and opponent."""
    number = len(state.after.won)
    seat, results = number % 2, []
    for arm, catalogue in ((state.before, before), (state.after, after)):
        decks = [Random(f"opponent {number // 2}").choice(opponents(catalogue, state.mode))]
        decks.insert(seat, arm.deck)
        game, seed = catalogue.release.game, f"playtest {number}"
        results.append((arm, play(TrialMatch(game, state.mode, catalogue.cards, decks, seed))))
    # Only now, since the second match may be interrupted.
    for arm, result in results:
        arm.won.append(result.winner == seat)
        arm.rounds.append(result.rounds)
        for key in {*result.played.get(seat, ()), *result.played.get(None, ())} & {*state.cards}:
            arm.plays[key] = arm.plays.get(key, 0) + 1


class PlaytestSide(Struct):
    """`play_rates` is, by key, the share of matches in which the deck or a boss played the card.
    `lengths` counts matches by their number of rounds."""

    win_rate: Estimate
    play_rates: dict[str, Estimate]
    rounds: Estimate
    lengths: dict[int, int]


class PlaytestReport(Struct):
    """`deck` played `matches` matches on the release (`before`), and the same on the draft.
    `untried` are those of `cards` that no match brought into play, so it says nothing of them."""

    matches: int
    deck: str
    mode: str | None
    cards: list[str]
    before: PlaytestSide
    after: PlaytestSide
    win_rate_change: Estimate
    untried: list[str]


def report(state: PlaytestState) -> PlaytestReport | None:
    """None until there are matches enough for an interval."""
    if (matches := len(state.after.won)) < 2:
        return None
    return PlaytestReport(
        matches=matches,
        deck=state.deck_name,
        mode=state.mode,
        cards=state.cards,
        before=_side(state.before, state.cards),
        after=_side(state.after, state.cards),
        win_rate_change=paired_change(state.before.won, state.after.won),
        untried=[key for key in state.cards if key not in state.before.plays | state.after.plays],
    )


def _side(arm: Arm, cards: Sequence[str]) -> PlaytestSide:
    matches, mean = len(arm.won), fmean(arm.rounds)
    reach = Z_95 * stdev(arm.rounds) / sqrt(matches)
    lengths: Mapping[int, int] = Counter(arm.rounds)
    return PlaytestSide(
        win_rate=share(sum(arm.won), matches),
        play_rates={key: share(arm.plays.get(key, 0), matches) for key in cards},
        rounds=Estimate(mean, mean - reach, mean + reach),
        lengths=dict(sorted(lengths.items())),
    )


def paired_change(before: Sequence[bool], after: Sequence[bool]) -> Estimate:
    """With Bonett and Price's interval for paired shares, which never has a width of zero."""
    pairs = Counter(zip(before, after, strict=True))
    gained, lost, size = pairs[False, True], pairs[True, False], len(before)
    up, down = (gained + 1) / (size + 2), (lost + 1) / (size + 2)
    reach = Z_95 * sqrt((up + down - (up - down) ** 2) / (size + 2))
    return Estimate(
        (gained - lost) / size, max(-1.0, up - down - reach), min(1.0, up - down + reach)
    )
