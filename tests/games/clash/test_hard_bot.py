"""The parts of `hard`: its plans, its guesses, and the network that judges a position."""

from itertools import islice
from math import exp
from random import Random

import pytest

from games.clash.bots.hard import candidates, evaluation, guessing, lookahead
from games.clash.bots.hard.features import features
from games.clash.bots.hard.plans import Plan
from games.clash.bots.normal import turns
from games.clash.bots.normal.imagined_table import ImaginedTable
from games.clash.bots.normal.steering import towards
from games.engine.log import Log
from games.simulation.scenarios.scene import Scene
from tests.games.clash.positions import looks, scene_of
from tests.games.clash.random_cards import random_table
from tests.games.clash.tables import RULES, entrants


def table_of(ana, ben):
    scene = scene_of(ana, ben)
    return ImaginedTable(scene.rules, scene.state)


def endings(table, others):
    """The position that each plan leaves."""
    plans = others(Plan(), table)
    return [guessing.recalled(table.rules, lookahead.ending_of(p, table)).state for p in plans]


def test_it_tries_each_purchase_and_saving_up():
    table = table_of({"hand": ["Spear", "Runt"], "rows": [{"villagers": 1}]}, {})
    turns.play(table, islice(turns.buying(table), 1))
    hands = {tuple(s.players[0].hand) for s in endings(table, candidates.PARTS[0].others)}
    assert hands == {("spear", "runt"), ("spear",), ("runt",), ()}


def test_it_tries_every_other_march_of_a_row_together_and_of_each_unit():
    table = table_of({"rows": [{"units": ["Spear", "Runt"]}]}, {})
    found = endings(table, candidates.other_marches)
    assert [[u.key for u in state.rows[0].units] for state in found] == [[], ["runt"], ["spear"]]


def positions(rules, seated, seed):
    table = ImaginedTable(rules, rules.start(seated, Random(seed).randbytes(32), Log()))
    while not table.state.outcome and table.state.round < 12:
        for part in candidates.PARTS:
            if not table.state.outcome:
                yield table, part
                turns.play(table, part.moves(Plan(), table))


@pytest.mark.parametrize("seed", range(5))
def test_the_prompts_can_make_the_first_move_of_every_plan(seed):
    rules, seated = (
        random_table(seed) if seed else (RULES["annihilation"], entrants("annihilation"))
    )
    tried = 0
    for table, part in positions(rules, seated, seed):
        for plan in part.others(Plan(), table):
            if move := plan.opening or next(part.moves(plan, table), None):
                meant, real = table.fork(), table.fork()
                turns.play(meant, [move])
                while True:
                    [prompt] = rules.prompts(real.state)
                    picks = (
                        turns.reply(real, prompt)
                        if real.state.pending
                        else towards(move, prompt, real.state, real.state.step)
                    )
                    rules.apply(real.state, prompt, picks, Log())
                    if real.state.outcome or not (real.state.step or real.state.pending):
                        break
                assert looks(real.state) == looks(meant.state), move
                tried += 1
    assert tried


def test_a_guess_keeps_its_whole_deck_in_one_order_whatever_a_plan_has_drawn():
    def guess(deck):
        table = table_of({"deck": deck}, {})
        return guessing.guessed(table.rules, guessing.known(table), 0).state.players[0].deck

    rest = ["Runt", "Spear", "Brute", "Wall", "Bow"] * 4
    whole = guess([*rest, "Village"])
    assert len(whole) == 21
    assert [key for key in whole if key != "village"] == guess(rest) != sorted(guess(rest))


def test_features_count_a_kill_once_and_only_within_reach():
    ana = {"no_mans_land": ["Spear", "Spear"], "rows": [{"units": ["Brute"]}]}
    found = features(table_of(ana, {"no_mans_land": ["Runt"]}), 0)
    assert (found.kills, found.duels, found.open_units, found.front_units) == (1, 3, 2, 1)


def test_features_tell_the_cards_that_no_village_can_pay_for():
    found = features(table_of({"hand": ["Knight", "Spear"]}, {}), 0)
    assert (found.hand, found.hand_units) == (2, 1)
    assert found.hand_stuck > found.next_turn == found.hand_worth


@pytest.mark.parametrize(
    "more", [{"rows": [{"units": ["Spear", "Brute"]}]}, {"rows": [{"units": ["Spear"]}, {}]}]
)
def test_the_network_prefers_another_unit_or_village_for_either_player(more):
    even = {"rows": [{"units": ["Spear"]}], "hand": ["Spear"] * 3}
    odds = [
        evaluation.log_odds(table_of(*sides), 0)
        for sides in ((even, even | more), (even, even), (even | more, even))
    ]
    assert odds[0] < odds[1] < odds[2]
    assert evaluation.log_odds(table_of(even, even), 1) == pytest.approx(-odds[1])


def test_the_chances_of_a_table_add_up_to_one_and_count_every_rival():
    def chances(cy):
        players = {"Ana": {"rows": [{"units": ["Lancer"]}]}, "Ben": {}, "Cy": cy}
        scene = Scene("clash", {"players": players}, players=list(players))
        table = ImaginedTable(scene.rules, scene.state)
        return [1 / (1 + exp(-evaluation.log_odds(table, seat))) for seat in range(3)]

    weak, strong = chances({}), chances({"rows": [{"units": ["Lancer"] * 4}, {}, {}]})
    assert sum(weak) == pytest.approx(1) == sum(strong)
    assert strong[0] < weak[0] / 2
