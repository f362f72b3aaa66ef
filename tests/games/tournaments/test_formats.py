"""Whole tournaments of every size, with seeded random results and withdrawals."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise
from random import Random

import pytest

from games.tournaments.formats import knockout, round_robin, swiss
from games.tournaments.formats.results import TableResult, places_by, points_for
from games.tournaments.formats.standings import standings, total_points

SIZES = range(2, 65)


def any_result(number, table, random, gone=()):
    places = places_by([(random.randrange(2 * len(table)),) for _ in table])
    places = [None if p in gone else place for p, place in zip(table, places, strict=True)]
    return TableResult(number, table, points_for(places), len(table) > 1 and all(places))


def meetings(tables):
    return Counter(frozenset(two) for table in tables for two in combinations(table, 2))


def check_standings(format, players, results, rounds, random):
    rows = standings(format, players, results, rounds)
    assert sorted(row.player for row in rows) == sorted(players)
    assert sum(row.points for row in rows) == sum(sum(result.points) for result in results)
    assert rows[0].rank == 1
    for place, (above, row) in enumerate(pairwise(rows), 2):
        higher, lower = ((one.points, *one.tiebreaks.values()) for one in (above, row))
        assert higher >= lower
        assert row.rank == (above.rank if higher == lower else place)
    if len(players) <= 16:
        shuffled = (random.sample(some, len(some)) for some in (players, results))
        again = standings(format, *shuffled, rounds)
        assert {row.player: row for row in again} == {row.player: row for row in rows}
    return rows


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_in_a_round_robin_everyone_meets_everyone_and_plays_as_often(seats):
    for size in range(seats, SIZES.stop):
        players, random = list(range(100, 100 + size)), Random(size)
        rounds = round_robin.schedule(players, seats)
        tables = [table for one in rounds for table in one]
        assert {len(set(table)) for table in tables} == {seats}
        assert len(meetings(tables)) == size * (size - 1) // 2
        assert len(set(Counter(p for table in tables for p in table).values())) == 1
        first_seats = Counter(table[0] for table in tables)
        assert max(first_seats.values()) - min(first_seats[p] for p in players) <= 1
        if seats == 2:
            assert set(meetings(tables).values()) == {1}
            assert all(len({p for table in one for p in table}) == size // 2 * 2 for one in rounds)
        if size <= 16 or size % 16 == 0:
            gone = random.sample(players, size // 8)
            results = [
                any_result(number, table, random, gone if 2 * number > len(rounds) else ())
                for number, one in enumerate(rounds, 1)
                for table in one
            ]
            check_standings("round_robin", players, results, len(rounds), random)


def play_swiss(size, seats, random):
    """Gives each round's players, earlier results and tables."""
    players, results = list(range(size)), []
    active, rounds = players.copy(), swiss.round_count(size, seats, None)
    for number in range(1, rounds + 1):
        tables = swiss.pair(active, results, seats, random)
        assert sorted(p for table in tables for p in table) == sorted(active)
        yield active, results, tables
        results += [any_result(number, table, random) for table in tables]
        if len(active) > 2 * rounds + 2 and random.random() < 0.5:
            active.remove(random.choice(active))
        if number < rounds and size > 8 and random.random() < 0.2:
            active.append(len(players))
            players.append(len(players))
    check_standings("swiss", players, results, rounds, random)


def test_a_swiss_repeats_no_pairing_and_gives_its_bye_to_the_lowest_who_has_had_none():
    for size in SIZES:
        for active, results, tables in play_swiss(size, 2, Random(size)):
            assert not meetings(tables) & meetings(result.players for result in results)
            byes = [table[0] for table in tables if len(table) == 1]
            assert len(byes) == len(active) % 2
            rested = {result.players[0] for result in results if len(result.players) == 1}
            assert not rested & set(byes)
            if byes and size > 12:
                points = total_points(active, results)
                assert points[byes[0]] == min(points[p] for p in set(active) - rested)


def test_a_swiss_round_has_the_smallest_gaps_that_any_pairing_could():
    def pairings(players):
        if not players:
            yield []
        for other in players[1:]:
            for rest in pairings([p for p in players[1:] if p != other]):
                yield [(players[0], other), *rest]

    def gaps(tables, points):
        return sum((points[one] - points[other]) ** 2 for one, other in tables)

    for seed in range(10):
        for active, results, tables in play_swiss(8, 2, Random(seed)):
            points, met = total_points(active, results), meetings(r.players for r in results)
            fresh = (some for some in pairings(active) if not meetings(some) & met)
            assert gaps(tables, points) == min(gaps(some, points) for some in fresh)


def test_a_swiss_with_no_new_opponents_left_is_not_paired():
    result = TableResult(1, (1, 2), points_for([1, 2]))
    assert swiss.pair([1, 2], [result], 2, Random(0)) is None
    assert swiss.pair([1], [], 2, Random(0)) is None


@pytest.mark.parametrize("seats", [3, 4])
def test_larger_swiss_tables_need_no_bye_and_a_large_field_has_no_repeat(seats):
    for size in range(seats, SIZES.stop):
        for active, results, tables in play_swiss(size, seats, Random(size)):
            sizes = sorted(map(len, tables))
            assert len(tables) == -(-len(active) // seats)
            assert max(2, sizes[-1] - 1) <= sizes[0]
            if size >= 48:
                assert not meetings(tables) & meetings(result.players for result in results)


def test_a_bracket_leaves_one_winner_and_keeps_the_best_seeds_apart():
    for size in SIZES:
        players, random, rounds = list(range(size)), Random(size), knockout.round_count(size)
        tables = knockout.first_round(players)
        assert sorted(p for table in tables.values() for p in table) == players
        byes = sorted(table[0] for table in tables.values() if len(table) == 1)
        assert byes == players[: 2**rounds - size]
        by_seed, results = tables, []
        for number in range(1, rounds + 1):
            assert number == 1 or sorted(sum(by_seed.values(), ())) == players[: 2 * len(by_seed)]
            by_seed = knockout.next_round({n: min(table) for n, table in by_seed.items()})
            # Where both have withdrawn, nobody goes on.
            kept = {n: t for n, t in tables.items() if n == min(tables) or random.random() > 0.1}
            winners = {n: random.choice(table) for n, table in kept.items()}
            results += [
                TableResult(number, table, tuple(Fraction(p == winners.get(n)) for p in table))
                for n, table in tables.items()
            ]
            tables = knockout.next_round(winners)
        champion, second, *_ = check_standings("knockout", players, results, rounds, random)
        assert (tables, champion.points, second.rank) == ({1: (champion.player,)}, rounds, 2)


@pytest.mark.parametrize(
    ("matches", "best_of", "out_of_time", "winner"),
    [
        ("A", 1, False, 0),
        ("=", 1, False, None),
        ("===", 1, False, 1),
        ("AB", 3, False, None),
        ("A=A", 3, False, 0),
        ("ABB", 3, False, 1),
        ("A", 3, True, 0),
        ("BA", 3, True, 0),
        ("", 3, True, 1),
    ],
)
def test_a_series_goes_to_more_wins_then_the_latest_then_the_better_seed(
    matches, best_of, out_of_time, winner
):
    places = [{"A": [1, 2], "B": [2, 1], "=": [1, 1]}[one] for one in matches]
    assert knockout.series_winner(places, best_of, 1, out_of_time=out_of_time) == winner
