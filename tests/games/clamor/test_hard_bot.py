"""The parts of Clamor's `hard` bot. What it shares with the other levels is in `test_bots`."""

import json
from math import log
from random import Random

import pytest

from games.clamor.bots.hard import evaluation, fitted_policy, move_training, move_trials, traits
from games.clamor.bots.hard.candidates import first_candidates
from games.clamor.bots.hard.features import NAMES, features
from games.clamor.bots.hard.guesses import likely_world
from games.clamor.bots.hard.move_trials import Trial
from games.clamor.bots.hard.planning import Planner
from games.clamor.bots.hard.rollouts import Candidate, Rollouts
from games.clamor.rules.turn import COMBAT
from games.engine.bots.networks.descent import as_saved
from games.engine.bots.networks.layer import BIASES, OUTPUTS, Layer
from games.simulation.scenarios.scene import Scene
from tests.games.clamor.bot_scenes import CARDS, play, scene, sight_of


def seen(table):
    """Ben's features and Ana's, as Ana's turn ends."""
    rows = features(table.rules.table(table.state))
    return [dict(zip(NAMES, row, strict=True)) for row in rows]


def chance(table, seat=0):
    return evaluation.chance(table.rules.table(table.state), seat)


@pytest.mark.parametrize(
    ("key", "trait", "size"),
    [
        ("zap", "burn", 5),
        ("zap", "boss_damage", 5),
        ("veto", "counterspells", 1),
        ("soot-rook", "burn", 2),
        ("forked-sky", "burn", 0),
        ("festival-of-sparks", "bodies", 5),
        ("swell", "removals", 0),
        ("dragged-under", "removals", 1),
    ],
)
def test_a_cards_traits_come_from_its_data(key, trait, size):
    assert getattr(traits.in_hand(scene({}).rules.compiled.by_key[key]), trait) == size


def test_a_guard_stops_the_strongest_attacker_and_burn_makes_up_the_rest():
    ana = {"battlefield": ["Ox", "Pup"], "hand": ["Zap"]}
    for life, lethal in ((7, True), (8, False)):
        _, own = seen(scene(ana, {"life": life, "battlefield": ["Ram"]}))
        assert (own["unblocked_power"], own["lethal"]) == (2, lethal)


def test_a_tapped_creature_cannot_stand_against_the_coming_strike():
    boss = {"card": "The Barrow King", "health": 20, "attack": 12, "prey": "Ben"}
    for tapped in (False, True):
        ben = {"life": 12, "battlefield": [{"card": "Pup", "tapped": tapped}]}
        _, prey = seen(scene({}, ben, boss=boss, active="Ben"))
        assert prey["strike_lethal"] == tapped


def test_the_weights_are_those_of_the_features():
    fitted = json.loads(evaluation.WEIGHTS_FILE.read_text())
    assert list(fitted) == [BIASES, OUTPUTS, *NAMES]
    for name, names in fitted_policy.NAMES.items():
        fitted = json.loads((fitted_policy.FOLDER / f"{name}.json").read_text())
        assert list(fitted) == [BIASES, OUTPUTS, *names]


def test_more_life_and_more_creatures_are_better():
    side = {"life": 20, "sources": {"neutral": 5}, "battlefield": ["Ram"]}
    even = chance(scene(side, side, round=5))
    assert chance(scene(side | {"life": 8}, side, round=5)) < even - 0.05
    assert chance(scene(side | {"battlefield": ["Ram", "Ox"]}, side, round=5)) > even + 0.05


def test_the_chances_of_a_table_add_up_to_one():
    players = {"Ana": {"battlefield": ["Ox"]}, "Ben": {}, "Cy": {"life": 3}}
    table = Scene("clamor", {"players": players}, players=list(players), cards=CARDS)
    ana, ben, cy = (chance(table, seat) for seat in range(3))
    assert ana > ben > cy
    assert ana + ben + cy == pytest.approx(1)


def test_the_policy_learns_a_gain_that_takes_two_features_to_tell():
    """A move gains only where both of its features are set."""
    corners = [(a, b) for a in (0, 1) for b in (0, 1)]
    trials = [Trial((1, a, b), 0.5, 0.5 + 0.2 * a * b) for a, b in corners] * 1000
    names = ("always", "a", "b")
    layer = Layer(as_saved(*move_training.train(trials), names), names)
    gains = [layer.output(layer.unpack(layer.weigh((1, *corner)))) for corner in corners]
    assert gains == pytest.approx([0, 0, 0, log(0.7 / 0.3)], abs=0.05)


def test_a_trial_has_the_chances_with_and_without_its_move(monkeypatch):
    monkeypatch.setitem(move_trials.SAMPLED, "main", 1)
    table = scene({"hand": ["Ox"], "sources": {"neutral": 2}})
    [(name, trial)] = move_trials.trials(table.rules, table.state, table.prompt("Ana"), Random(0))
    noticed = dict(zip(fitted_policy.NAMES[name], trial.features, strict=True))
    assert (name, noticed["casts"], noticed["printed_power"]) == ("spending", 1, 5)
    assert trial.chance > trial.without + 0.02


def by_policy(table):
    while (prompt := table.prompt("Ana")).kind in ("main", "attack"):
        table.do("Ana", *fitted_policy.answer(table.rules.table(table.state), prompt))
        if "Ana" not in table.report()["asked"] or table.state.active:
            return table
    return table


def test_the_policy_casts_a_creature_that_it_has_never_seen():
    table = by_policy(scene({"hand": ["Ox"], "sources": {"neutral": 2}}))
    table.expect({"Ana": {"hand": 0}})


@pytest.mark.parametrize(("guards", "attackers"), [([], 1), (["Ox"], 0)])
def test_the_policy_attacks_an_open_player_but_not_into_a_stronger_guard(guards, attackers):
    table = scene({"battlefield": ["Ram"]}, {"battlefield": guards})
    table.do("Ana", COMBAT.id)
    picks = fitted_policy.answer(table.rules.table(table.state), table.prompt("Ana"))
    assert len(picks) == attackers


def share_of(kind, table):
    """Of the cards that Ana imagines in Ben's hand."""
    sight = sight_of(table)
    hands = [key for _ in range(60) for key in likely_world(sight).players[1].hand]
    return sum(table.rules.cards[key].kind == kind for key in hands) / len(hands)


def after_bens_turn(*moves):
    hand = ["Market Square", "Yak", "Zap", "Zap", "Zap"]
    ben = {"hand": hand, "sources": {"neutral": 4}, "ascendant": "Ram", "deck": 45}
    table = scene({}, ben, active="Ben")
    for move in (*moves, "End turn"):
        table.do("Ben", move)
        while "Ben" not in table.report()["asked"] and table.state.active:
            table.do("Ana", "Pass")
    return table


def test_a_player_who_played_no_source_is_thought_to_have_none():
    assert share_of("source", after_bens_turn()) < 0.25
    assert share_of("source", after_bens_turn("Play Market Square")) > 0.35


def test_a_player_who_left_mana_unspent_is_thought_to_have_few_creatures():
    idle = after_bens_turn("Play Market Square")
    busy = after_bens_turn("Play Market Square", "Cast Yak", "Cast Ram")
    assert share_of("creature", idle) < 0.6 * share_of("creature", busy)


def test_a_card_that_was_shown_stays_in_the_imagined_hand():
    table = after_bens_turn()
    table.state.players[1].shown = ("yak",)
    sight = sight_of(table)
    for _ in range(5):
        world = likely_world(sight)
        assert "yak" in world.players[1].hand
        assert table.rules.view(world, 0) == sight.view


def plans(table):
    sight = sight_of(table)
    world = sight.imagine()
    usual, *others = first_candidates(table.rules, world, sight.prompt)
    return Planner(Rollouts(sight), 5000).shortlist(world, others, usual)


def test_a_plan_that_wins_at_once_is_the_only_one():
    table = scene({"hand": ["Swell", "Swell"], "battlefield": ["Pup"]}, {"life": 10})
    [plan] = plans(table)
    assert Rollouts(sight_of(table)).chances(table.state, plan, 1) == [1]
    play(table, "hard").expect({"winner": "Ana"})


def test_a_plan_casts_a_creature_and_stops_short_of_a_bell():
    """The policy would go on to cast the loud one, and die with nothing that can block."""
    hand, sources = ["Cinder Urchin", "Kite Skirmisher"], {"fire": 2, "air": 2}
    table = scene({"life": 4, "clamor": 8, "hand": hand, "sources": sources})
    assert Candidate.of(["cast:cinder-urchin"], thrifty=True) in plans(table)


def test_a_planned_answer_that_is_not_offered_ends_the_plan():
    table = scene({"hand": ["Ox"], "sources": {"neutral": 2}})
    rollouts = Rollouts(sight_of(table))
    astray = Candidate.of(["cast:yak"], ["end_turn"])
    assert rollouts.chances(table.state, astray, 3) == rollouts.chances(
        table.state, Candidate(()), 3
    )


def test_it_plays_the_quiet_source_when_the_loud_one_would_ring_its_end():
    ana = {"life": 4, "clamor": 9, "hand": ["Beacon Ridge", "Ember Vent"], "sources": {"fire": 3}}
    play(scene(ana), "hard").expect({"Ana": {"clamor": 9}})
