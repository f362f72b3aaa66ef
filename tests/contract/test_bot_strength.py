"""Each level beats the one below, and the scripts that try to game them can play."""

from random import Random

import pytest

from decks.cards.starter_sets import starter_set
from games.registry import GAMES
from games.simulation.bench import script_wins
from games.simulation.plan import Simulation
from games.simulation.playing import play_all

LADDER = [("easy", "random"), ("normal", "easy"), ("hard", "normal")]
EXPECTED_SHARE = 0.78
CONVINCING_ODDS = 20
MOST_DUELS = 150

SCRIPTS = [
    (key, mode, name)
    for key, game in GAMES.items()
    for mode in game.language.modes or [None]
    for name in game.bench
]


def shows_strength(wins):
    """Wald's sequential test, which plays no more duels than it needs.

    The odds are those of winning the expected share against those of winning half. For an equal
    they reach 20 at most one time in 20, however long the test goes on.
    """
    odds = 1
    for won in wins:
        odds *= 2 * (EXPECTED_SHARE if won else 1 - EXPECTED_SHARE)
        if odds >= CONVINCING_ODDS:
            return True
    return False


def duels_won(game, bots):
    simulation = Simulation(game, GAMES[game].language.chosen_mode(None), bots, 1)
    for result in play_all(simulation, MOST_DUELS, processes=1):
        yield result.outcome.winner == simulation.fixture(result.number).players.index(0)


@pytest.mark.parametrize(
    ("game", "stronger", "weaker"),
    [(game, *rung) for game in GAMES for rung in LADDER if rung[0] in GAMES[game].bots],
)
def test_each_level_beats_the_one_below(game, stronger, weaker):
    assert shows_strength(duels_won(game, (stronger, weaker)))


@pytest.mark.parametrize(("share", "least", "most"), [(0.5, 0, 50), (0.75, 980, 1000)])
def test_of_a_thousand_ladders_equals_seldom_pass_and_the_stronger_seldom_fail(share, least, most):
    random = Random(0)
    ladders = ((random.random() < share for _ in range(MOST_DUELS)) for _ in range(1000))
    assert least <= sum(map(shows_strength, ladders)) <= most


@pytest.mark.parametrize("game", GAMES)
def test_a_level_that_plays_as_the_one_below_splits_each_deal_with_it(game, monkeypatch):
    """So such a level never passes, as a win and a loss lower the odds."""
    monkeypatch.setitem(GAMES[game].bots, "twin", GAMES[game].bots["easy"])
    wins = duels_won(game, ("twin", "easy"))
    assert all(next(wins) + next(wins) <= 1 for _ in range(3))
    assert not shows_strength([True, False] * MOST_DUELS)


@pytest.mark.parametrize("game", GAMES)
def test_every_level_is_on_the_ladder(game):
    assert set(GAMES[game].bots) <= {level for rung in LADDER for level in rung}


@pytest.mark.parametrize(("game", "mode", "name"), SCRIPTS)
def test_a_script_has_a_legal_deck_and_is_not_offered_to_players(game, mode, name):
    language, deck = GAMES[game].language, GAMES[game].bench[name].decks.get(mode)
    assert name not in GAMES[game].bots
    assert deck is None or language.check_deck(deck, starter_set(language).cards, mode) == []


@pytest.mark.parametrize(("game", "mode", "name"), SCRIPTS)
def test_a_script_plays_well_enough_to_beat_random(game, mode, name):
    duels = Simulation(game, mode, (name, "random"), 1)
    assert any(script_wins(duels, number) for number in range(6))
