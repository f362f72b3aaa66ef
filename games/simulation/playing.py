"""Playing a simulation's matches, and noting what each one shows."""

import signal
import time
from collections import Counter
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import partial
from multiprocessing import Pool
from typing import Any

from games.engine.bots.selfplay import play_match
from games.engine.events import Event, TurnStarted
from games.engine.feats import Feat
from games.engine.rules import Entrant
from games.engine.sight import Bot, Sight
from games.engine.state import Outcome
from games.registry import GAMES
from games.simulation import own_bots
from games.simulation.narration import Narrator
from games.simulation.plan import Simulation


@dataclass
class Thinking:
    """A bot's CPU time. `hurried` counts the decisions that used up the thinking budget."""

    decisions: int = 0
    seconds: float = 0
    longest: float = 0
    hurried: int = 0

    def add(self, more: "Thinking") -> None:
        self.decisions += more.decisions
        self.seconds += more.seconds
        self.longest = max(self.longest, more.longest)
        self.hurried += more.hurried


@dataclass(frozen=True)
class FeatCount:
    """`chances` and `taken` are by card key."""

    times: int
    chances: Counter[str]
    taken: Counter[str]


@dataclass(frozen=True)
class PlayedMatch:
    """Its lists are by seat."""

    number: int
    outcome: Outcome
    first: int | None
    rounds: int
    turns: int
    visits: int
    thinking: list[Thinking]
    cards_played: list[set[str]]
    feats: dict[str, FeatCount]
    story: str
    prompts: int = 0


def play_all(
    simulation: Simulation, matches: int, processes: int, *, stories: bool = False
) -> Generator[PlayedMatch, None, None]:
    """The results are the same, and in the same order, for any number of processes."""
    play_one = partial(play, simulation, story=stories)
    if processes == 1:
        yield from map(play_one, range(matches))
        return
    # The parent process handles Ctrl-C.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(play_one, range(matches))


def play(simulation: Simulation, number: int, *, story: bool = False) -> PlayedMatch:
    game, fixture, rules = GAMES[simulation.game], simulation.fixture(number), simulation.rules
    levels = [simulation.bots[player] for player in fixture.players]
    names = [f"{_title(level)} {seat + 1}" for seat, level in enumerate(levels)]
    entrants = [Entrant(name, deck.deck) for name, deck in zip(names, fixture.decks, strict=True)]
    thinking = [Thinking() for _ in levels]
    players = own_bots.seated(simulation, number)
    bots = [partial(_timed, *pair) for pair in zip(players, thinking, strict=True)]
    orders = [game.orders.presets[simulation.preset(player)] for player in fixture.players]
    teller = Narrator(rules, number, names, fixture.decks) if story else None
    try:
        played = play_match(rules, entrants, bots, fixture.seed, orders, teller)
    except Exception as error:
        error.add_note(f"In match {number + 1} of {simulation}.")
        raise
    events, cards = played.events, game.cards_played(played.events)
    return PlayedMatch(
        number=number,
        outcome=played.outcome,
        first=next((event.seat for event in events if isinstance(event, TurnStarted)), None),
        rounds=played.rounds,
        turns=played.turns,
        visits=played.visits,
        prompts=played.prompts,
        thinking=thinking,
        cards_played=[cards.get(seat, set()) for seat in range(len(levels))],
        feats={feat.key: _count(feat, events) for feat in game.feats},
        story="\n".join(teller.lines) if teller else "",
    )


def _title(bot: str) -> str:
    return bot if own_bots.is_own(bot) else bot.title()


def _timed(bot: Bot, thinking: Thinking, sight: Sight[Any, Any, Any]) -> Sequence[str]:
    began = time.thread_time()
    picks = bot(sight)
    spent = time.thread_time() - began
    hurried = sight.out_of_time and not isinstance(bot, own_bots.OwnBot)
    thinking.add(Thinking(1, spent, spent, hurried))
    return picks


def _count(feat: Feat, events: Sequence[Event]) -> FeatCount:
    done: list[Any] = [event for event in events if feat.happens(event)]
    if feat.chance is None:
        return FeatCount(len(done), Counter(), Counter())
    chances: list[Any] = [event for event in events if isinstance(event, feat.chance)]
    return FeatCount(
        len(done), Counter(e.card.key for e in chances), Counter(e.card.key for e in done)
    )
