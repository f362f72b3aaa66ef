"""The crosstables and figures are from Mario Held's "Exercises in Tie-Breaking" (FIDE, 2024),
sections 2.1 and 2.2 and exercises 9, 12, 14 and 26, which work through the regulations of 2023."""

from fractions import Fraction

import pytest

from games.tournaments.formats.results import TableResult, points_for
from games.tournaments.formats.standings import standings

# A row for each player: a result and an opponent for each round, where `f` is a walkover, `bye` a
# bye and `.` an absence. Then points, Buchholz, Sonneborn-Berger and wins, as published.
SWISS = """
+9   =13  =2   +15  =4    3.5 12.5  8.00 2
+10  +7   =1   +16  =3    4.0 13.0  9.50 3
=11  +6   +8   =4   =2    3.5 15.5 10.50 2
+12  =bye +13  =3   =1    3.5 15.0  9.75 2
-13  -15  +11  =7   +10   2.5  8.5  4.25 2
-14  -3   +bye +10  +8    3.0 12.0  6.50 3
+15  -2   -16  =5   -11   1.5 14.5  3.25 1
=16  +14  -3   +13  -6    2.5 13.5  5.25 2
-1   -10  =bye -f11 +bye  1.5  9.0  2.25 1
-2   +9   -15  -6   -5    1.0 13.0  1.50 1
=3   -16  -5   +f9  +7    2.5 13.5  5.75 2
-4   +bye +f14 .    .     2.0 11.5  4.00 2
+5   =1   -4   -8   -14   1.5 14.0  4.25 1
+6   -8   -f12 .    +13   2.0 11.0  4.50 2
-7   +5   +10  -1   -16   2.0 12.0  3.50 2
=8   +11  +7   -2   +15   3.5 12.5  7.25 3
"""
# Then points and Sonneborn-Berger.
ROUND_ROBIN = """
=5 +2 +3 -4  +6  3.5 9.25
+6 -1 +5 =3  +4  3.5 6.25
+4 +6 -1 =2  +5  3.5 6.25
-3 -5 =6 +1  -2  1.5 4.25
=1 +4 -2 -f6 -3  1.5 3.25
-2 -3 =4 +f5 -1  1.5 2.25
"""


def read(table):
    rows, results = dict(enumerate(map(str.split, table.strip().splitlines()), 1)), []
    for player, row in rows.items():
        for number, cell in enumerate(row[:5], 1):
            if cell == ".":
                continue
            score, other = Fraction("-=+".index(cell[0]), 2), cell[1:].removeprefix("f")
            if other == "bye":
                results.append(TableResult(number, (player,), (score,), played=False))
            elif player < int(other):
                played = "f" not in cell
                results.append(
                    TableResult(number, (player, int(other)), (score, 1 - score), played)
                )
    return {player: list(map(Fraction, row[5:])) for player, row in rows.items()}, results


def test_a_swiss_has_the_published_figures_with_byes_walkovers_and_a_withdrawal():
    published, results = read(SWISS)
    rows = standings("swiss", list(published), results, 5)
    assert {row.player: [row.points, *row.tiebreaks.values()] for row in rows} == published


def test_a_round_robin_has_the_published_figures_and_order():
    published, results = read(ROUND_ROBIN)
    rows = standings("round_robin", list(published), results, 5)
    assert {r.player: [r.points, r.tiebreaks["sonneborn_berger"]] for r in rows} == published
    assert [(r.rank, r.player) for r in rows] == [(1, 1), (2, 2), (2, 3), (4, 6), (5, 5), (6, 4)]


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ([1, 2], "1 0"),
        ([1, 1], "1/2 1/2"),
        ([None, None], "0 0"),
        ([1, 2, 3, 4], "1 2/3 1/3 0"),
        ([1, 1, 3], "3/4 3/4 0"),
        ([2, None, 1], "1/2 0 1"),
    ],
)
def test_a_place_is_worth_the_share_of_the_table_behind_it(places, points):
    assert points_for(places) == tuple(map(Fraction, points.split()))
