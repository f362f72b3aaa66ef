"""Each level beats the one below, and the scripts that try to game them can play."""

from random import Random

import pytest

from decks.cards.starter_sets import starter_set
from games.registry import GAMES
from games.simulation.bench import script_wins
from games.simulation.plan import Simulation
from games.simulation.playing import play_all

LADDER = [("easy", "random"), ("normal", "easy"), ("hard", "normal")]
EXPECTED_SHARE = 0.85
"""Of the deals that are not split, those taken by a level that wins 70% of its duels."""
CONVINCING_ODDS = 20
MOST_DEALS = 100

SCRIPTS = [
    (key, mode, name)
    for key, game in GAMES.items()
    for mode in game.language.modes or [None]
    for name in game.bench
]


def shows_strength(leads):
    """Wald's sequential test, which plays no more deals than it needs.

    A split deal tells nothing. For the others, the odds are those of taking the expected share
    against those of taking half. An equal's reach 20 at most one time in 20, however long it plays.
    """
    odds = 1
    for lead in filter(None, leads):
        odds *= 2 * (EXPECTED_SHARE if lead > 0 else 1 - EXPECTED_SHARE)
        if odds >= CONVINCING_ODDS:
            return True
    return False


def leads(game, bots, deals=MOST_DEALS):
    """The first bot's wins less the second's, in each deal, which is played from both seats."""
    simulation = Simulation(game, GAMES[game].language.chosen_mode(None), bots, 2104)
    results = play_all(simulation, 2 * deals, processes=1)
    for deal in zip(results, results, strict=True):
        won = [result for result in deal if result.outcome.winner is not None]
        winners = [simulation.fixture(r.number).players[r.outcome.winner] for r in won]
        yield winners.count(0) - winners.count(1)


@pytest.mark.parametrize(
    ("game", "stronger", "weaker"),
    [(game, *rung) for game in GAMES for rung in LADDER if rung[0] in GAMES[game].bots],
)
def test_each_level_beats_the_one_below(game, stronger, weaker):
    assert shows_strength(leads(game, (stronger, weaker)))


@pytest.mark.parametrize(("share", "least", "most"), [(0.5, 0, 50), (0.7, 950, 1000)])
def test_of_a_thousand_ladders_equals_seldom_pass_and_the_stronger_seldom_fail(share, least, most):
    random = Random(0)

    def lead():
        return sum(1 if random.random() < share else -1 for _ in range(2))

    passes = sum(shows_strength(lead() for _ in range(MOST_DEALS)) for _ in range(1000))
    assert least <= passes <= most


@pytest.mark.parametrize("game", GAMES)
def test_a_level_that_plays_as_the_one_below_splits_each_deal_and_so_fails(game, monkeypatch):
    monkeypatch.setitem(GAMES[game].bots, "twin", GAMES[game].bots["easy"])
    split = list(leads(game, ("twin", "easy"), deals=3))
    assert split == [0, 0, 0]
    assert not shows_strength(split * MOST_DEALS)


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
