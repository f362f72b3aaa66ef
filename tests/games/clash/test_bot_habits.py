"""What `normal` and `hard` do in small positions, with cards that they have never met."""

from random import Random

import pytest

from games.clash.bots import BOTS
from games.clash.bots.hard import lookahead, search
from games.clash.rules.events import HabitChanged
from games.engine.bots.selfplay import play_match
from games.engine.log import Log
from games.engine.sight import Sight
from games.simulation.scenarios.scene import Scene
from tests.games.clash.positions import CARDS, DECK, scene_of
from tests.games.clash.tables import NAMES, RULES, entrants

both = pytest.mark.parametrize("level", ["normal", "hard"])


def play_turn(scene, level):
    """Ana's turn, with the same bot answering for Ben."""
    rules, state, turn = scene.rules, scene.state, scene.state.turn
    while state.turn == turn and not state.outcome:
        [prompt] = rules.prompts(state)
        picks = BOTS[level](Sight(rules, state, prompt, Random(0)))
        rules.apply(state, prompt, picks, scene.log)
    return scene


def after(level, ana, ben, **more):
    return play_turn(scene_of(ana, ben, **more), level)


@both
def test_it_builds_the_class_that_its_hand_asks_for(level):
    ana = {"hand": ["Chapel", "Barracks", "Knight", "Knight"]}
    after(level, ana, {}).expect({"Ana": {"rows": [{"buildings": [{"card": "Barracks"}]}]}})


@both
def test_it_houses_a_villager_and_spends_it_in_one_turn(level):
    ana = {"hand": ["Knight"], "rows": [{"buildings": ["Barracks"], "villagers": 1}]}
    after(level, ana, {}).expect({"Ana": {"units": [{"card": "Knight"}]}})


@both
def test_it_gangs_up_to_get_through_armor(level):
    ana = {"rows": [{"units": ["Spear", "Spear"], "raiders": ["Wall"]}]}
    after(level, ana, {}).expect({"Ben": {"units": 0}})


@both
def test_it_kills_the_last_villager_and_burns_the_last_village(level):
    ben = {"rows": [{"villagers": 1, "raiders": ["Runt"]}]}
    after(level, {"no_mans_land": ["Rider"]}, ben).expect({"winner": "Ana"})


@both
def test_it_channels_just_enough_to_kill(level):
    scene = after(level, {"rows": [{"units": ["Martyr"]}]}, {"no_mans_land": ["Spear"]})
    scene.expect({"Ana": {"units": [{"damage": 2}]}, "Ben": {"units": 0}})


@both
def test_it_keeps_a_weak_unit_out_of_a_strong_ones_reach(level):
    scene = after(level, {"rows": [{"units": ["Spear"]}, {}]}, {"no_mans_land": ["Brute"]})
    scene.expect({"Ana": {"no_mans_land": 0, "units": 1}})


@both
def test_it_marches_on_an_open_road(level):
    after(level, {"rows": [{"units": ["Spear"]}]}, {}).expect({"Ana": {"no_mans_land": 1}})


@both
def test_a_hero_flees_a_row_where_it_would_be_killed(level):
    ana = {"hero": "Queen", "rows": [{"units": ["Queen"], "raiders": ["Brute"]}, {}]}
    scene = after(level, ana, {"hero": "Queen", "rows": [{"units": ["Queen"]}]}, mode="hero_battle")
    scene.expect({"Ana": {"rows": [{"depth": 1, "units": 0}, {"depth": 2}], "units": 1}})


def test_a_hero_does_not_settle_for_a_draw():
    hurt = {"card": "Queen", "damage": 3}
    ana, ben = {"hero": "Queen", "no_mans_land": [hurt]}, {"hero": "Queen", "no_mans_land": [hurt]}
    after("normal", ana, ben, mode="hero_battle").expect({"ended": None})


def test_it_turns_back_to_defend_its_village():
    ana = {"no_mans_land": ["Brute"], "rows": [{"raiders": ["Spear", "Runt"]}]}
    after("normal", ana, {}).expect({"Ana": {"rows": [{"units": [{"card": "Brute"}]}]}})


def test_it_taxes_a_guard_before_it_strikes():
    ana, ben = {"no_mans_land": ["Pest", "Spear"]}, {"no_mans_land": ["Keeper", "Bow"]}
    after("normal", ana, ben).expect({"Ben": {"units": [{"card": "Keeper"}]}})


def test_it_taxes_a_card_for_the_ability_that_this_sets_off():
    ana, ben = (
        {"no_mans_land": ["Inquisitor"]},
        {"no_mans_land": ["Lancer"], "rows": [{"villagers": 1}]},
    )
    after("normal", ana, ben).expect({"Ana": {"units": [{"damage": 0}]}, "Ben": {"units": 0}})


def test_it_taxes_a_village_when_nothing_else_would_draw_it_a_card():
    scene = after(
        "normal",
        {},
        {"rows": [{"units": [{"card": "Brute", "taxed": True}], "raiders": ["Cutpurse"]}]},
    )
    scene.expect({"Ana": {"deck": 4}})


def test_it_founds_a_village_after_the_card_that_rewards_having_few():
    ana = {"hand": ["Village", "Homesteader"], "deck": ["Village"], "rows": [{}, {}]}
    assert len(after("normal", ana, {}).state.villages(0)) == 4


def test_it_does_not_save_for_a_card_that_the_row_could_never_hold_the_price_of():
    ana = {"hand": ["Battering Ram"], "rows": [{"village": "Crossroads", "villagers": 2}]}
    after("normal", ana, {}).expect({"Ana": {"deck": 4}})


@both
def test_it_spends_idle_villagers_but_not_those_that_it_is_saving(level):
    rows = [{"buildings": ["Muster Hall"], "villagers": 1}, {"villagers": 1}]
    after(level, {"rows": rows}, {}).expect({"Ana": {"villagers": 0, "no_mans_land": 1}})
    saving = after(level, {"rows": rows, "hand": ["Battering Ram"]}, {})
    saving.expect({"Ana": {"villagers": 4, "units": 0}})


def test_it_keeps_out_of_a_fire_that_it_can_neither_return_nor_storm():
    ben = {"rows": [{"units": ["Bow", "Spear", "Spear", "Spear", "Spear"]}]}
    after("normal", {"rows": [{"units": ["Spear"] * 3}]}, ben).expect({"Ana": {"no_mans_land": 0}})
    after("normal", {"no_mans_land": ["Spear"] * 3}, ben).expect({"Ana": {"rows": [{"units": 3}]}})
    after("normal", {"rows": [{"units": ["Spear"] * 8}]}, ben).expect({"Ana": {"no_mans_land": 8}})


def test_it_storms_sooner_when_its_own_village_is_shot_at():
    def marchers(shooter):
        ben = {"rows": [{"units": [shooter, *["Spear"] * 4]}]}
        return len(after("normal", {"rows": [{"units": ["Spear"] * 4}]}, ben).state.rows[0].units)

    assert (marchers("Bow"), marchers("Trebuchet")) == (0, 4)


def test_it_leaves_a_recruiter_in_no_mans_land_when_the_rest_raid():
    ana = {"no_mans_land": ["Recruiting Sergeant", "Brute"]}
    scene = after("normal", ana, {"rows": [{"units": ["Runt"]}]})
    scene.expect({"Ana": {"no_mans_land": 2}, "Ben": {"rows": [{"raiders": [{"card": "Brute"}]}]}})


def test_it_guards_what_would_die():
    scene = scene_of({"no_mans_land": ["Spear"]}, {"no_mans_land": ["Keeper", "Bow"]})
    scene.do("Ana", "Spear")
    scene.do("Ana", "Attack Ben's Bow")
    play_turn(scene, "normal").expect({"Ben": {"units": 2}})


def test_it_heals_the_wounded():
    ana = {"rows": [{"units": ["Medic", {"card": "Brute", "damage": 4}]}]}
    units = [{"card": "Medic"}, {"card": "Brute", "damage": 0}]
    after("normal", ana, {}).expect({"Ana": {"units": units}})


def test_it_feeds_a_devourer_and_keeps_it_near_food():
    scene = after("normal", {"rows": [{"units": ["Maw"]}]}, {})
    scene.expect({"Ana": {"rows": [{"units": [{"card": "Maw"}]}]}})


def test_it_buys_nothing_only_to_feed_it_to_a_devourer():
    bare = {"village": {"card": "Village", "taxed": True}, "units": ["Maw"], "villagers": 1}
    scene = after("normal", {"hand": ["Spear", "Barracks"], "rows": [bare]}, {})
    scene.expect(
        {"Ana": {"hand": ["Spear", "Barracks"], "discard": [], "units": [{"card": "Maw"}]}}
    )


def test_it_lets_a_devourer_starve_before_it_eats_what_is_worth_more():
    herd = [{"card": name, "taxed": True} for name in ("Pup", "Brute")]
    after("normal", {"no_mans_land": herd}, {}).expect({"Ana": {"discard": ["Pup"]}})


def test_it_keeps_a_spell_until_it_does_some_good():
    ana = {"hand": ["Bolt", "Rage"], "rows": [{"villagers": 2, "units": ["Runt"]}]}
    after("normal", ana, {}).expect({"Ana": {"hand": ["Bolt", "Rage"]}})
    scene = after("normal", ana, {"rows": [{"units": ["Spear"]}]})
    scene.expect({"Ana": {"hand": ["Rage"]}, "Ben": {"units": 0}})


def test_it_trades_a_spent_unit_for_a_better_one_in_the_field():
    ana = {"hand": ["Brute"], "no_mans_land": [{"card": "Runt", "taxed": True}]}
    ana["rows"] = [{"village": {"card": "Village", "taxed": True}}]
    after("normal", ana, {}).expect({"Ana": {"no_mans_land": [{"card": "Brute"}]}})


def test_hard_sees_what_the_enemy_would_do_next():
    """The raiders would burn the last village, unless the bow gives up its shot to stand there."""
    ana = {"no_mans_land": ["Bow"], "rows": [{"raiders": ["Wall", "Wall"]}]}
    ben = {"rows": [{"villagers": 2}]}
    after("normal", ana, ben).expect({"Ana": {"no_mans_land": 1}})
    after("hard", ana, ben).expect({"Ana": {"rows": [{"units": 1}]}})


def test_hard_plays_as_normal_once_its_time_is_up():
    ana = {"no_mans_land": ["Bow"], "rows": [{"raiders": ["Wall", "Wall"]}]}
    scene = scene_of(ana, {"rows": [{"villagers": 2}]})
    ticks = iter(range(0, 10**6, 100))
    scene.do("Ana", "Tax your village")
    scene.do("Ana", "Bow")
    prompt = scene.prompt("Ana")
    late = Sight(scene.rules, scene.state, prompt, Random(0), lambda: next(ticks))
    usual = BOTS["normal"](Sight(scene.rules, scene.state, prompt, Random(0)))
    assert BOTS["hard"](late) == usual
    assert BOTS["hard"](Sight(scene.rules, scene.state, prompt, Random(0))) != usual


def test_hard_chooses_the_same_with_nothing_worked_out_before():
    def forgetful(sight):
        search.best_move.cache_clear()
        lookahead.outlook.cache_clear()
        return BOTS["hard"](sight)

    def story(bot):
        rules, log = RULES["annihilation"], Log()
        state = rules.start(entrants(rules.mode), bytes(32), log)
        while state.round < 7:
            [prompt] = rules.prompts(state)
            picks = bot(Sight(rules, state, prompt, Random(0)))
            rules.apply(state, prompt, picks, log)
        return log.events

    assert story(BOTS["hard"]) == story(forgetful)


def after_at_a_table(**sides):
    players = {name: {"deck": DECK, **side} for name, side in sides.items()}
    scene = Scene("clash", {"players": players}, cards=CARDS, players=list(sides))
    return play_turn(scene, "normal")


def test_it_weighs_its_army_against_one_enemy_at_a_time():
    lone = {"rows": [{"units": ["Rider"]}]}
    scene = after_at_a_table(Ana={"rows": [{"units": ["Spear"] * 5}]}, Ben=lone, Cy=lone, Dee=lone)
    scene.expect({"Ana": {"no_mans_land": 5}})


def test_it_marches_past_a_bystander_to_the_weakest_enemy():
    cy = {"no_mans_land": ["Runt"], "rows": [{}, {}]}
    scene = after_at_a_table(Ana={"no_mans_land": ["Brute"]}, Ben={}, Cy=cy)
    scene.expect({"Ana": {"units": [{"row": "Ben's village"}]}, "Cy": {"units": 1}})


def test_it_fights_a_bystander_who_raids_it():
    ana = {"rows": [{"units": ["Brute"], "raiders": [{"card": "Runt", "owner": "Cy"}]}]}
    after_at_a_table(Ana=ana, Ben={}, Cy={"rows": [{}, {}]}).expect({"Cy": {"units": 0}})


@pytest.mark.parametrize("mode", RULES)
def test_normal_never_dithers_at_a_full_table(mode):
    played = play_match(RULES[mode], entrants(mode, 4), [BOTS["normal"]] * len(NAMES), 1)
    assert not any(isinstance(event, HabitChanged) for event in played.events)
    assert played.decisions < 25 * played.turns
    assert played.outcome.reason == "last_standing"


def test_normal_answers_at_most_six_prompts_a_turn():
    played = [
        play_match(RULES[mode], entrants(mode, 2, seed), [BOTS["normal"]] * 2, seed)
        for mode in RULES
        for seed in range(4)
    ]
    assert sum(one.prompts for one in played) <= 6 * sum(one.turns for one in played)
