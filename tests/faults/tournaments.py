"""Playing tournaments during the faults. `tournament_audit` checks what became of them."""

import time
from collections.abc import Callable, Sequence
from itertools import cycle
from random import Random
from threading import Event

from tests.faults.driver import STUCK_SECONDS, MatchDriver
from tests.faults.ledger import Ledger
from tests.harness.player import Json, Player

TERMS = [
    {"format": "swiss", "game": "clamor", "rated": True},
    {"format": "knockout", "game": "clash", "best_of": 3},
    {"format": "round_robin", "game": "clamor", "wave_size": 1},
]
MOVES_A_MATCH = 3
FOR_EACH_ORGANISER = 25
"""An account may make only 30 tournaments a day."""


class TournamentDriver:
    def __init__(self, people: Sequence[Player], ledger: Ledger, pause: float, closing: Event):
        self.people, self.ledger, self.pause, self.closing = people, ledger, pause, closing
        self.random = Random("tournaments")

    def keep_playing(self, newcomer: Callable[[str], Player]) -> None:
        organiser = self.people[0]
        for number, terms in enumerate(cycle(TERMS), 1):
            if number % FOR_EACH_ORGANISER == 0:
                organiser = newcomer(f"organiser{number}")
            self._play(organiser, self._fill(organiser, terms))
            if self.closing.is_set():
                return

    def _fill(self, organiser: Player, terms: Json) -> str:
        size = {"max_players": len(self.people), "start_when_full": True}
        made = organiser.post("tournaments/", name="Cup", **size, **terms)
        for player in self.people:
            deck = player.starter_deck(made["game"], made["mode"])
            player.post(f"tournaments/{made['id']}/join/", deck=deck)
        return made["id"]

    def _play(self, organiser: Player, tournament_id: str) -> None:
        moved_at = time.monotonic()
        while (shown := organiser.get(f"tournaments/{tournament_id}/"))["status"] == "running":
            for match_id in shown["matches"]:
                if match_id not in self.ledger.matches:
                    match = organiser.look({"id": match_id})
                    seated = [
                        p for p in self.people if p.name in (s["user"] for s in match["seats"])
                    ]
                    table = MatchDriver(match, seated, self.ledger)
                    table.play(self.random, self.pause, MOVES_A_MATCH, self.closing)
                    moved_at = time.monotonic()
            if time.monotonic() - moved_at > STUCK_SECONDS:
                raise TimeoutError(f"The tournament {tournament_id} is stuck.")
            time.sleep(0.25)
        self.ledger.tournaments[tournament_id] = {
            r["user"]: r["points"] for r in shown["standings"]
        }
        self.ledger.counts["tournaments played"] += 1
