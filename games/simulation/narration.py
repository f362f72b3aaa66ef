"""A simulated match in words, with what is told to each player in secret."""

from collections.abc import Sequence

from decks.cards.starter_sets import StarterDeck
from games.engine.events import Names, TurnStarted, listed
from games.engine.log import Log
from games.engine.rules import AnyRules
from games.engine.state import State


class Narrator:
    """Watches a match. It writes each event, and how the table stands as each turn begins."""

    def __init__(
        self, rules: AnyRules, number: int, names: Names, decks: Sequence[StarterDeck]
    ) -> None:
        self.rules, self.names, self.told = rules, names, 0
        seats = (f"{name} with {deck.name}" for name, deck in zip(names, decks, strict=True))
        self.lines = [f"=== Match {number + 1}: {listed(seats)} ==="]

    def __call__(self, state: State, log: Log) -> None:
        new_turn = False
        for place in range(self.told, len(log.events)):
            event = log.secrets[place][1] if place in log.secrets else log.events[place]
            new_turn |= isinstance(event, TurnStarted)
            lead = "\n" if isinstance(event, TurnStarted) else "  "
            self.lines.append(lead + event.sentence(self.names))
        self.told = len(log.events)
        if new_turn or state.outcome:
            self.lines += [f"  | {line}" for line in self.rules.view(state, None).overview()]
