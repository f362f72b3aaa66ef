"""Whether matches that only wait cost anything, on PostgreSQL.

Two databases hold the same few matches that are due, and the same player's open turns. One also
holds 100,000 matches that wait for other people. Rounds alternate between them.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from statistics import median
from typing import Any
from uuid import UUID

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from benchmarks.databases import copy_database, copy_match, django_on_postgres, url_of, use_database
from tests.harness.stores import Postgres

SMALL, LARGE = 1_000, 100_000
DUE = 20
OTHER_PLAYERS = 2_000
OTHER_PLAYER = f"user_id + 2 + 2 * mod(n, {OTHER_PLAYERS // 2})"
ROUNDS = 15


def seat_the_players() -> list[UUID]:
    """Real matches between Ana and Ben, at their mulligans."""
    from accounts.models import User
    from decks.selectors import starter_decks
    from games.matches.seating import Opponent, create_match, join_match
    from games.registry import GAMES

    names = ["Ana", "Ben", *(f"player-{number}" for number in range(OTHER_PLAYERS))]
    ana, ben, *_ = User.objects.bulk_create(User(username=name) for name in names)
    game = next(iter(GAMES))
    deck, guest = starter_decks(game, "")[0].id, [Opponent(user="Ben")]
    ids = [create_match(ana, game=game, deck=deck, opponents=guest).match.id for _ in range(DUE)]
    for match_id in ids:
        join_match(ben, match_id, deck)
    return ids


@contextmanager
def overdue(ids: list[UUID]) -> Iterator[None]:
    """Everything is rolled back afterwards, so that each round does the same work."""
    from games.models import Match, Seat

    with transaction.atomic():
        past = timezone.now() - timedelta(seconds=1)
        Match.objects.filter(id__in=ids).update(due_at=past)
        Seat.objects.filter(match_id__in=ids).update(deadline=past)
        yield
        assert Match.objects.filter(id__in=ids, round=1).count() == len(ids)
        transaction.set_rollback(True)


def milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1_000 * (time.perf_counter() - began)


def my_turn() -> Any:
    from accounts.models import User
    from games.matches.selectors import matches_of

    waiting = matches_of(User.objects.get(username="Ana"), my_turn=True)
    return waiting.prefetch_related(None).order_by("-created_at", "-pk")[:100]


def sweep_after_an_outage(length: timedelta) -> tuple[float, int]:
    """How long the first sweep takes, and how many deadlines it moves. It is rolled back."""
    from games.matches import outages, uptime
    from games.matches.due_work import sweep
    from games.models import Notice

    with transaction.atomic():
        now = timezone.now()
        outages.declare(now - length, now)
        taken = milliseconds(sweep)
        moved = Notice.objects.values("match").distinct().count()
        transaction.set_rollback(True)
    uptime.renew()
    return taken, moved


def one_round(ids: list[UUID]) -> dict[str, float]:
    from games.matches.due_work import sweep

    matches = my_turn()
    # A new connection's first queries load its catalogue.
    sweep()
    assert len(matches.all()) == DUE
    times = {
        "A sweep with nothing due": median(milliseconds(sweep) for _ in range(9)),
        '"My turn"': median(milliseconds(lambda: list(matches.all())) for _ in range(9)),
    }
    times["A sweep after a 10 s outage"], _ = sweep_after_an_outage(timedelta(seconds=10))
    taken, moved = sweep_after_an_outage(timedelta(hours=2))
    times["A match retimed after 2 hours"] = taken / moved
    with overdue(ids):
        return times | {f"A sweep with {DUE} timeouts due": milliseconds(sweep)}


def compare(postgres: Postgres) -> None:
    ids = seat_the_players()
    for size in (SMALL, LARGE):
        copy_database(f"waiting_{size}")
        copy_match(url_of(postgres, f"waiting_{size}"), ids[0], size, OTHER_PLAYER)
    rounds: dict[int, list[dict[str, float]]] = {SMALL: [], LARGE: []}
    for _ in range(ROUNDS):
        for size in rounds:
            use_database(f"waiting_{size}")
            rounds[size].append(one_round(ids))
    for name in rounds[SMALL][0]:
        small, large = (median(times[name] for times in rounds[size]) for size in rounds)
        print(
            f"{name:<30}{small:7.2f} ms with {SMALL:,} waiting, {large:7.2f} ms with {LARGE:,}:",
            f"{large / small:.2f} times",
        )
    matches = my_turn()
    with CaptureQueriesContext(connection) as queries:
        list(matches.all())
    print(f'\n"My turn" is {len(queries)} query, planned as:\n{matches.explain(costs=False)}')


def main() -> None:
    with django_on_postgres() as postgres:
        compare(postgres)


if __name__ == "__main__":
    main()
