from collections import Counter

import pytest

from games.clash.bots import BOTS
from games.clash.rules.events import BuildingRaised, HabitChanged, UnitMoved, VillageBurned
from games.engine.bots.selfplay import play_match
from tests.games.clash.tables import RULES, entrants


@pytest.mark.parametrize("mode", RULES)
def test_easy_beats_random_by_the_rulebooks_condition(mode):
    outcomes = [
        play_match(
            RULES[mode], entrants(mode, 2, seed), [BOTS["easy"], BOTS["random"]], seed
        ).outcome
        for seed in range(10)
    ]
    assert sum((o.winner, o.reason) == (0, "last_standing") for o in outcomes) >= 8


@pytest.mark.parametrize("seats", [2, 4])
def test_easy_builds_marches_and_burns_without_dithering(seats):
    mode, endings = "annihilation", Counter()
    for seed in range(1, 6):
        played = play_match(RULES[mode], entrants(mode, seats), [BOTS["easy"]] * seats, seed)
        deeds = Counter(map(type, played.events))
        assert all(deeds[deed] for deed in (BuildingRaised, UnitMoved, VillageBurned))
        assert not deeds[HabitChanged]
        assert played.decisions < 40 * played.turns
        endings[played.outcome.reason] += 1
    assert endings["last_standing"] >= 4
