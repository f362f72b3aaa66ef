"""Running and training the bots' networks."""

import numpy as np
import pytest

from games.engine.bots.networks.descent import as_saved
from games.engine.bots.networks.evaluator import Evaluator
from games.engine.bots.networks.training import Match, Samples, Settings, Turn, train

SETTINGS = Settings(units=48, epochs=16, decay=0.3, trace=0.4)


def turn(*rows, explored=False):
    return Turn(np.array(rows, np.float32), list(range(len(rows))), explored)


def first_chance(matches, *positions):
    names = tuple("abc"[: len(positions[0].features[0])])
    network = Evaluator(as_saved(*train(matches, SETTINGS), names), names)
    return [1 / (1 + network.odds_against(p.features.tolist(), 0, 1)) for p in positions]


def test_the_saved_network_gives_the_chances_that_were_trained_at_any_table():
    random, names = np.random.default_rng(0), ("a", "b", "constant")
    rows = [random.normal((5, -40, 1), (1, 30, 0), (seats, 3)) for seats in (2, 3, 4) * 2000]
    matches = [Match([turn(*each)], int(each[:, 0].argmax())) for each in rows]
    weights, scale = train(matches, SETTINGS)
    network = Evaluator(as_saved(weights, scale, names), names)
    for each, trained in zip(rows[:30], Samples(matches).estimates(weights), strict=False):
        chances = [1 / (1 + network.odds_against(each.tolist(), n, 1)) for n in range(len(each))]
        assert chances == pytest.approx(trained[: len(each)], abs=0.01)


def test_training_learns_what_takes_both_players_features_to_tell():
    """Whoever has more of the first feature wins, unless the second is set for either player."""
    random, matches = np.random.default_rng(0), []
    for rows in random.standard_normal((20_000, 2, 2), dtype=np.float32):
        rows[:, 1] = rows[:, 1] > 0.5
        winner = (rows[1, 0] > rows[0, 0]) != rows[:, 1].any()
        matches.append(Match([turn(*rows)], int(winner)))
    favourites = Samples(matches).estimates(train(matches, SETTINGS)[0]).argmax(axis=1)
    assert np.mean(favourites == [match.winner for match in matches]) > 0.9


def test_a_win_counts_for_the_turns_before_it():
    early, late = turn([1, 0], [0, 0]), turn([0, 1], [0, 0])
    assert max(first_chance([Match([early, late], 1)] * 5000, early, late)) < 0.1


def test_a_turn_is_not_judged_by_a_random_move_or_an_undecided_match():
    ahead, blunder = turn([1, 0], [0, 0]), turn([0, 1], [0, 0], explored=True)
    matches = [Match([ahead], 0), Match([ahead, blunder], 1)] * 5000
    assert first_chance(matches, ahead)[0] > 0.9
    assert first_chance([Match([ahead], 1), Match([ahead], None)] * 5000, ahead)[0] < 0.1
