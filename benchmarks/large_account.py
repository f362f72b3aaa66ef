"""The large account of `fair_shares`. Its matches are copies of a few that it really played."""

import multiprocessing
import time
from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from datetime import timedelta
from random import Random
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.conf import settings
from django.db import connection, transaction
from django.test import Client
from django.utils import timezone

from accounts.delivery.webhooks import WEBHOOKS_PER_ACCOUNT
from accounts.models import Delivery, User
from benchmarks.loads import LOADS, Account, keep_calling
from decks.studio.playtests import MOST_MATCHES
from decks.studio.trial_requests import MOST_RUNNING_PLAYTESTS
from games.models import BotTurn, Match, Move, Seat
from tests.harness.player import Json, Player, play_to_the_end, seconds_clock
from tests.harness.processes import eventually

OPEN, FINISHED = 500, 2_000
MORE_TABLES = 450
"""With its open matches, nearly as many as an account may have."""
SETTLING_SECONDS = 0.5
HARD = {"bot": "hard"}


class Rows(NamedTuple):
    match: Match
    seats: list[Seat]
    last_move: list[Move]


class LargeAccount:
    def __init__(self, url: str, receiver_url: str) -> None:
        self.player, rival = Player(url), Player(url)
        self.receiver_url = receiver_url
        User.objects.filter(username=self.player.name).update(is_staff=True, is_superuser=True)
        self.user, browser = User.objects.get(username=self.player.name), Client()
        browser.force_login(self.user)
        tables = (self.player.host("clamor", {"open": True}, hints=True) for _ in range(2))
        begun, ended = map(rival.join, tables)
        play_to_the_end([self.player, rival], ended, Random(0))
        yesterday = timezone.now() - timedelta(days=1)
        # A copy has only its last move, so it could not be packed.
        _copies(_rows(ended), FINISHED - 1, finished_at=yesterday, awaits_packing=False)
        self.account = Account(
            url,
            {"Authorization": self.player.http.headers["Authorization"]},
            {settings.SESSION_COOKIE_NAME: browser.cookies[settings.SESSION_COOKIE_NAME].value},
            self.player.name,
            self.player.look(begun),
            [begun["id"], *map(str, _copies(_rows(begun), OPEN - 1))],
            ended["id"],
        )
        if connection.vendor == "postgresql":
            connection.cursor().execute("VACUUM ANALYZE")

    @contextmanager
    def doing(self, load: str, done: list[str]) -> Iterator[None]:
        """Adds to `done` how much the server did for the account, and leaves it quiet again."""
        for_workers = {
            "bots": lambda: self._playing_bots(done, MORE_TABLES, concede=False),
            "bots-alone": lambda: self._playing_bots(done, 60, concede=True),
            "playtests": lambda: self._playtesting(done),
            "deliveries": lambda: self._being_told(done),
            "timeouts": lambda: self._timing_out(done),
        }
        with self._calling(load, done) if LOADS[load][0] else for_workers[load]():
            yield
        time.sleep(SETTLING_SECONDS)

    @contextmanager
    def _calling(self, load: str, done: list[str]) -> Iterator[None]:
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=keep_calling, args=(load, self.account, theirs))
        process.start()
        try:
            ours.recv()
            yield
            ours.send("stop")
            statuses: dict[int, int] = ours.recv()
        finally:
            process.kill()
        done.append(", ".join(f"{count} of {status}" for status, count in sorted(statuses.items())))
        # It is answered after the calls that were still waiting.
        eventually(lambda: self.player.http.get("accounts/me/").is_success, "its queue to empty")

    @contextmanager
    def _playing_bots(self, done: list[str], count: int, *, concede: bool) -> Iterator[None]:
        table = self.player.host("clamor", HARD, HARD, HARD)
        if concede:
            self.player.post(f"matches/{table['id']}/concede/")
        rows = _rows(table) if concede else self._at_a_bots_turn(table)
        with self._for_a_round(rows, count) as ids:
            yield
            moved = Move.objects.filter(match__in=ids, actor="bot").count()
        done.append(f"{moved} bots' moves")

    def _at_a_bots_turn(self, table: Json) -> Rows:
        """Its own turn is when it searches."""
        while (rows := _rows(table)).match.round < 2 or not rows.match.bots_due_at:
            if prompt := (shown := self.player.look(table))["prompt"]:
                self.player.send(shown, prompt["default"])
        return rows

    @contextmanager
    def _playtesting(self, done: list[str]) -> Iterator[None]:
        card = "studio/clamor/cards/parish-watchman/"
        shown = self.player.get(card)
        definition = shown["definition"] | {"flavor": str(uuid4())}
        edit = {"version": shown["version"], "definition": definition}
        self.player.http.patch(card, json=edit).raise_for_status()
        trials = [
            self.player.post("studio/clamor/playtests/", matches=MOST_MATCHES)["id"]
            for _ in range(MOST_RUNNING_PLAYTESTS)
        ]
        yield
        ended = [self.player.post(f"studio/clamor/trials/{trial}/cancel/") for trial in trials]
        done.append(f"{sum(trial['done'] for trial in ended)} pairs of matches")

    @contextmanager
    def _timing_out(self, done: list[str]) -> Iterator[None]:
        clock = seconds_clock(2, on_timeout="default", vacation=False)
        table = self.player.host("clamor", {"bot": "random"}, clock=clock)
        with self._for_a_round(_rows(table), MORE_TABLES) as ids:
            yield
            moved = Move.objects.filter(match__in=ids, actor="timeout").count()
        done.append(f"{moved} timeouts")

    @contextmanager
    def _for_a_round(self, rows: Rows, count: int) -> Iterator[list[UUID]]:
        ids = [rows.match.id, *_copies(rows, count - 1)]
        yield ids
        tables = Match.objects.filter(id__in=ids)

        def are_left_alone() -> bool:
            Seat.objects.filter(match__in=ids).update(deadline=None, user=None)
            tables.update(status="abandoned", due_at=None, bots_due_at=None)
            return not BotTurn.objects.filter(match__in=ids).exists()

        eventually(are_left_alone, "the bots to stop")

    @contextmanager
    def _being_told(self, done: list[str]) -> Iterator[None]:
        """Each of its webhooks is told of the turn in each of its matches."""
        while self.user.webhooks.count() < WEBHOOKS_PER_ACCOUNT:
            self.player.post("webhooks/", url=f"{self.receiver_url}/", types=["match.started"])
        Delivery.objects.bulk_create(
            Delivery(user=self.user, webhook=hook, topic="match.started", match_id=match)
            for match in self.account.open_matches
            for hook in self.user.webhooks.all()
        )
        yield
        done.append(f"{self.user.deliveries.filter(status='sent').count()} sent")
        self.user.webhooks.all().delete()


@transaction.atomic
def _rows(shown: Json) -> Rows:
    match = Match.objects.select_for_update().get(id=shown["id"])
    return Rows(match, list(match.seats.all()), list(match.moves.order_by("-number")[:1]))


def _copies(original: Rows, count: int, **fields: Any) -> list[UUID]:
    ids, (match, seats, moves) = [uuid4() for _ in range(count)], original
    with transaction.atomic():
        Match.objects.bulk_create((_changed(match, id=id, **fields) for id in ids), 200)
        for model, rows in ((Seat, seats), (Move, moves)):
            new = (_changed(row, id=None, match_id=id) for id in ids for row in rows)
            model.objects.bulk_create(new, 200)
    return ids


def _changed(row: Any, **fields: Any) -> Any:
    row = copy(row)
    for name, value in fields.items():
        setattr(row, name, value)
    return row
