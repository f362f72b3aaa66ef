"""How long pairing a round of 256 players takes, beside 64, in CPU time.

Each Swiss is played through with random results, and its slowest round counts.
"""

import time
from random import Random
from statistics import median

from games.tournaments.formats import knockout, round_robin, swiss
from games.tournaments.formats.results import TableResult, places_by, points_for

SIZES = (64, 256)
RUNS = 3
MOST_SECONDS = 5


def slowest_swiss_round(size: int, seats: int, rounds: int, random: Random) -> float:
    players, results, slowest = list(range(size)), list[TableResult](), 0.0
    for number in range(1, rounds + 1):
        began = time.process_time()
        tables = swiss.pair(players, results, seats, random)
        slowest = max(slowest, time.process_time() - began)
        if tables is None:
            raise RuntimeError(f"Round {number} of {size} players could not be paired.")
        for table in tables:
            places = places_by([(random.randrange(10),) for _ in table])
            results.append(TableResult(number, table, points_for(places)))
    return slowest


def main() -> None:
    began = time.process_time()
    swiss.pair([0, 1], [], 2, Random(0))
    print(f"Loading the matching library, once in a process: {time.process_time() - began:.2f} s")
    slowest = 0.0
    for seats, rounds in ((2, 8), (2, 15), (4, 8)):
        times: dict[int, list[float]] = {size: [] for size in SIZES}
        for seed, size in enumerate(SIZES * RUNS):
            times[size].append(slowest_swiss_round(size, seats, rounds, Random(seed)))
        small, large = (median(times[size]) for size in SIZES)
        slowest = max(slowest, *times[SIZES[1]])
        print(
            f"Swiss of {rounds} rounds at tables of {seats}: {SIZES[1]} players in {large:.2f} s, "
            f"{large / small:.1f} times as long as {SIZES[0]}"
        )
    began = time.process_time()
    round_robin.schedule(range(SIZES[1]), 2)
    knockout.first_round(range(SIZES[1]))
    print(f"A whole round robin and a bracket: {time.process_time() - began:.2f} s")
    if slowest > MOST_SECONDS:
        raise SystemExit(f"A round took {slowest:.1f} s, which is over {MOST_SECONDS} s.")


if __name__ == "__main__":
    main()
