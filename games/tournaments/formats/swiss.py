"""Pairing players who have like scores and have not met."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, islice, product
from math import ceil
from random import Random

from games.tournaments.formats.results import Players, TableResult
from games.tournaments.formats.standings import total_points

NEIGHBOURS = 12
"""How far down the standings an opponent is first looked for. The matching's cost grows with it."""
_BYE = -1
_TWELFTHS = 12
"""Every table's points are whole twelfths, and the matching is exact only with whole weights."""


def round_count(size: int, seats: int, wanted: int | None) -> int:
    """By default, enough to leave one unbeaten player. Never more than there are opponents for."""
    rounds = wanted or max(1, (size - 1).bit_length())
    return min(rounds, size - 1 + size % 2) if seats == 2 else rounds


def pair(
    players: Sequence[int], results: Sequence[TableResult], seats: int, random: Random
) -> list[Players] | None:
    """The next round, leaders first. None if it would take a repeat or an unfair bye."""
    if len(players) < 2:
        return None
    points = total_points(players, results)
    score = {player: int(points[player] * _TWELFTHS) for player in players}
    order = sorted(random.sample(players, len(players)), key=lambda player: -score[player])
    met = Counter(frozenset(two) for result in results for two in combinations(result.players, 2))
    if seats > 2:
        tables = _larger_tables(order, met, seats)
    elif (matched := _matching(order, score, met, _due_a_bye(order, results))) is None:
        return None
    else:
        tables = matched
    return [tuple(random.sample(table, len(table))) for table in tables]


def _due_a_bye(order: list[int], results: Sequence[TableResult]) -> list[int]:
    if len(order) % 2 == 0:
        return []
    byes = Counter(result.players[0] for result in results if len(result.players) == 1)
    fewest = min(byes[player] for player in order)
    return [player for player in order if byes[player] == fewest]


def _matching(
    order: list[int], score: dict[int, int], met: Counter[frozenset[int]], due_a_bye: list[int]
) -> list[list[int]] | None:
    """A maximum-weight matching, which minimises the squares of the gaps in score."""
    import networkx

    place = {player: number for number, player in enumerate(order)}
    lowest = score[order[-1]]
    # Heavier than all the gaps together, so that the bye goes as low as it can.
    bye_weight = len(order) * (score[order[0]] - lowest) ** 2 + 1
    for reach in (NEIGHBOURS, 4 * NEIGHBOURS, len(order)):
        graph = networkx.Graph()
        for player in order:
            fresh = (p for p in order[place[player] + 1 :] if not met[frozenset((player, p))])
            for other in islice(fresh, reach):
                graph.add_edge(player, other, weight=-((score[player] - score[other]) ** 2))
        for player in due_a_bye:
            graph.add_edge(player, _BYE, weight=bye_weight * (lowest - score[player]))
        pairs = networkx.max_weight_matching(graph, maxcardinality=True)
        if len(pairs) == ceil(len(order) / 2):
            tables = [sorted(set(two) - {_BYE}, key=place.__getitem__) for two in pairs]
            return sorted(tables, key=lambda table: (len(table) == 1, place[table[0]]))
    return None


def _larger_tables(order: list[int], met: Counter[frozenset[int]], seats: int) -> list[list[int]]:
    """Tables in order of score, the last ones smaller. Swaps then undo what repeats they can.

    A matching makes only pairs, and no quick method is known to find the best larger groups.
    """
    count = ceil(len(order) / seats)
    size, larger = divmod(len(order), count)
    waiting = iter(order)
    tables = [list(islice(waiting, size + (number < larger))) for number in range(count)]
    swaps = 1
    while swaps:
        swaps = sum(_swap_away_a_repeat(tables, number, met) for number in range(count))
    return tables


def _swap_away_a_repeat(tables: list[list[int]], number: int, met: Counter[frozenset[int]]) -> bool:
    """With the nearest table at which a swap leaves fewer repeats."""

    def repeats(*some: list[int]) -> int:
        return sum(met[frozenset(two)] for table in some for two in combinations(table, 2))

    own = tables[number]
    if not repeats(own):
        return False
    for near in sorted(range(len(tables)), key=lambda other: abs(other - number))[1:]:
        other = tables[near]
        before = repeats(own, other)
        for here, there in product(range(len(own)), range(len(other))):
            own[here], other[there] = other[there], own[here]
            if repeats(own, other) < before:
                return True
            own[here], other[there] = other[there], own[here]
    return False
