"""How soon every deadline is right after a long outage, on PostgreSQL.

Every player has a verified address, so each new deadline also adds a reminder to the outbox. The
sweep runs as beat would run it, every two seconds.
"""

import argparse
import time
from datetime import timedelta

import time_machine
from django.utils import timezone

from benchmarks.databases import copy_database, copy_match, django_on_postgres, url_of
from benchmarks.waiting_matches import OTHER_PLAYER, seat_the_players

LOST = timedelta(days=3)
SWEEP_SECONDS = 2


def seconds_to_retime() -> float:
    from games.matches import due_work, outages
    from games.models import Heartbeat, Outage, Seat

    before = dict(Seat.objects.values_list("id", "deadline"))
    with time_machine.travel(timezone.now() + LOST):
        began = time.perf_counter()
        outages.beat_for_web()
        while Outage.objects.filter(is_settled=False).exists():
            next_sweep = time.perf_counter() + SWEEP_SECONDS
            Heartbeat.objects.update(web_at=timezone.now(), workers_at=timezone.now())
            due_work.sweep()
            time.sleep(max(0, next_sweep - time.perf_counter()))
        seconds = time.perf_counter() - began
    for seat, deadline in Seat.objects.values_list("id", "deadline"):
        old = before[seat]
        assert deadline - old >= LOST if deadline and old else deadline == old
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100_000, help="each with one deadline")
    options = parser.parse_args()
    with django_on_postgres() as postgres:
        from accounts.models import User
        from games.matches import moves, outages

        match_id = seat_the_players()[0]
        moves.make_move(User.objects.get(username="Ben"), match_id, "1-1", ["keep"])
        User.objects.update(has_verified_email=True)
        times = {}
        for size in (options.matches // 10, options.matches):
            copy_database(f"outage_{size}")
            copy_match(url_of(postgres, f"outage_{size}"), match_id, size, OTHER_PLAYER)
            outages.beat_for_web()
            times[size] = seconds_to_retime()
            print(f"{size:,} deadlines are right after {times[size]:.0f} s", flush=True)
        print(f"Ten times as many take {times[size] / min(times.values()):.1f} times as long")


if __name__ == "__main__":
    main()
