"""A few people who keep several tables busy, with every kind of match."""

import threading
import traceback
from collections.abc import Callable
from itertools import count
from random import Random

from tests.faults.driver import MatchDriver
from tests.faults.ledger import Ledger
from tests.faults.sites import Site
from tests.faults.tournaments import TournamentDriver
from tests.faults.transport import RetryingTransport
from tests.harness.arranger import MatchArranger
from tests.harness.player import Json, Player, seconds_clock

PEOPLE = 3
TABLES = 6
GAMES = [("clamor", None), ("clash", "annihilation"), ("clamor", None), ("clash", "hero_battle")]
KINDS = ["boss", "absent", "bot", "rated", "mixed"]
# Random play seldom kills a boss, so some matches begin with one that strikes next and is dying.
A_DYING_BOSS = {
    "active": "@1",
    "players": [{"battlefield": ["Levy"] * 4}, {"battlefield": ["Levy"] * 4}],
    "boss": {"card": "The Cinder Toll", "health": 1, "prey": "@0", "behaviours": ["Stoke"]},
    "treasures": ["Cracked Clapper"],
}


class Load:
    def __init__(self, site: Site, ledger: Ledger, seed: int, moves_a_second: float) -> None:
        self.site, self.ledger, self.seed = site, ledger, seed
        self.pause = TABLES / moves_a_second
        self.transport = RetryingTransport(site.ports, ledger, Random(f"line {seed}"))
        self.people = [self.newcomer(f"player{number}") for number in range(PEOPLE)]
        self._bosses: list[Json] = []
        self._numbers, self._deals, self._closing = count(), count(), threading.Event()
        self._threads: list[threading.Thread] = []

    def newcomer(self, name: str) -> Player:
        return Player(self.site.server.url, name, self.transport)

    def stage_bosses(self, how_many: int) -> None:
        with MatchArranger(self.site.server) as arranger:
            for _ in range(how_many):
                match = self.seat(self.people[:2], "clamor", None, rated=True)
                arranger.arrange(self.people[0].look(match), A_DYING_BOSS)
                self._bosses.append(match)

    def seat(
        self, people: list[Player], game: str, mode: str | None, *bots: str, **more: object
    ) -> Json:
        host, *guests = people
        opponents = [*[{"open": True}] * len(guests), *({"bot": bot} for bot in bots)]
        match = host.host(game, *opponents, mode=mode, **more)
        for guest in guests:
            # The server gives every match the same seed, so this is what varies the deal.
            guest.join(match, entropy=f"{self.seed} {next(self._deals)}")
        return match

    def start(self) -> None:
        for _ in range(TABLES):
            self._spawn(self._keep_playing)
        cups = TournamentDriver(self.people, self.ledger, self.pause, self._closing)
        self._spawn(lambda: cups.keep_playing(self.newcomer))

    def abandon(self) -> None:
        self._closing.set()
        self.transport.is_cut = True

    def finish(self) -> None:
        self._closing.set()
        while self._bosses:
            match = self._bosses.pop()
            MatchDriver(match, self.people[:2], self.ledger).play(Random(0), 0, 0, self._closing)
        for thread in self._threads:
            thread.join()
        self.transport.close()

    def _spawn(self, work: Callable[[], None]) -> None:
        def report_failure() -> None:
            try:
                work()
            except Exception:
                self.ledger.findings.append(f"A player gave up: {traceback.format_exc(-2)}")

        thread = threading.Thread(target=report_failure, daemon=True)
        thread.start()
        self._threads.append(thread)

    def _keep_playing(self) -> None:
        while not self._closing.is_set():
            number = next(self._numbers)
            random, kind = Random(f"match {self.seed} {number}"), KINDS[number % len(KINDS)]
            table, most_moves = self._table(kind, GAMES[number % len(GAMES)], random)
            if number % 3 == 0:
                self._spawn(table.follow)
            table.play(random, self.pause, most_moves, self._closing)

    def _table(
        self, kind: str, game: tuple[str, str | None], random: Random
    ) -> tuple[MatchDriver, int]:
        people = random.sample(self.people, 2)
        most_moves = random.choice([10, 30, 60, 2_000])
        if kind == "boss" and self._bosses:
            people, match, most_moves = self.people[:2], self._bosses.pop(), 20
        elif kind == "absent":
            policy = random.choice(["default", "forfeit", "bot"])
            clock = seconds_clock(2, bank_seconds=4, cap_seconds=60, on_timeout=policy)
            match, people = self.seat(people, *game, rated=True, clock=clock), people[:1]
        elif kind == "bot":
            match, people = self.seat(people[:1], *game, "easy"), people[:1]
        elif kind == "mixed":
            match = self.seat(people, "clamor", None, "random")
        else:
            match = self.seat(people, *game, rated=True)
        return MatchDriver(match, people, self.ledger), most_moves
