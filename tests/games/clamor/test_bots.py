from collections import Counter
from random import Random

import pytest

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from decks.language.base import DeckList
from games.clamor.bots import BOTS
from games.clamor.rules import events
from games.clamor.rules.interface import ClamorRules
from games.engine.bots.selfplay import play_match
from games.engine.log import Log
from games.engine.rules import Entrant
from games.engine.sight import Sight
from tests.games.clamor.bot_scenes import play, scene, sight_of
from tests.games.clamor.random_cards import random_card
from tests.games.clamor.tables import BASICS, catalogue

SET = starter_set(LANGUAGE)
RULES = ClamorRules(SET.cards)
EASY, RANDOM = BOTS["easy"], BOTS["random"]
LEVELS = ("easy", "normal", "hard")
SPELL_KINDS = ("creature", "action", "reaction", "artifact", "equipment")
OTHERS = {"token": 1, "behaviour": 3, "treasure": 2, "boss": 1}


def entrants(seats, first):
    return [Entrant(f"Seat {n}", SET.decks[(first + n) % 6].deck) for n in range(seats)]


@pytest.fixture(params=LEVELS)
def level(request):
    return request.param


@pytest.fixture
def let_ana_play(level):
    return lambda table: play(table, level)


@pytest.fixture
def hasty(monkeypatch):
    """Whole matches at `hard`'s usual effort would take seconds each."""
    monkeypatch.setattr("games.clamor.bots.hard.bot.WORK", 100)


beyond_easy = pytest.mark.parametrize("level", LEVELS[1:])


def test_easy_beats_random():
    wins = 0
    for seed in range(24):
        seat = seed // 6 % 2
        bots = [RANDOM, EASY] if seat else [EASY, RANDOM]
        wins += play_match(RULES, entrants(2, seed), bots, seed).outcome.winner == seat
    assert wins >= 23


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_it_plays_whole_matches_without_dithering(level, seats, hasty):
    deeds, bots = Counter(), [BOTS[level], *[EASY] * (seats - 1)]
    for seed in range(3):
        played = play_match(RULES, entrants(seats, 2 * seed), bots, seed)
        assert played.outcome.reason == "last_standing"
        assert played.decisions < 15 * played.turns
        deeds.update(map(type, played.events))
    assert all(deeds[deed] for deed in (events.BellRung, events.BossSlain, events.AbilityActivated))


@pytest.mark.parametrize("seed", range(3))
def test_it_finishes_a_match_with_any_cards_that_the_lint_accepts(level, seed, hasty):
    random = Random(seed)
    spells = [random_card(random, kind, n) for kind in SPELL_KINDS for n in range(3)]
    others = [random_card(random, kind, n) for kind, count in OTHERS.items() for n in range(count)]
    cards = catalogue(*BASICS) | {card.key: card for card in spells + others}
    copies = {card.key: 3 for card in spells[1:]} | {"fire-basic": 12, "air-basic": 6}
    seats = [Entrant("Bot", DeckList(copies, {"ascendant": spells[0].key}))] * (2 + seed % 2)
    played = play_match(ClamorRules(cards), seats, [BOTS[level], *[EASY] * (len(seats) - 1)], seed)
    assert any(isinstance(event, events.SpellCast) for event in played.events)
    assert played.decisions < 50 * played.turns


def test_what_easy_cannot_see_does_not_change_its_choice():
    state = RULES.start(entrants(2, 1), bytes(32), Log())
    while state.outcome is None:
        if RULES.step_due(state):
            RULES.step(state, Log())
            continue
        prompt = RULES.prompts(state)[0]
        other = RULES.determinise(state, prompt.seat, Random(state.turn))
        picks = EASY(Sight(RULES, state, prompt, Random(0)))
        assert picks == EASY(Sight(RULES, other, prompt, Random(0)))
        RULES.apply(state, prompt, picks, Log())


def keeps(level, sources):
    state = RULES.start(entrants(2, 0), bytes(32), Log())
    state.players[0].hand = ["ember-vent"] * sources + ["kiln-hound"] * (7 - sources)
    return "keep" in BOTS[level](Sight(RULES, state, RULES.prompts(state)[0], Random(0)))


def test_it_keeps_only_a_hand_with_both_sources_and_spells(level):
    assert [keeps(level, sources) for sources in (0, 3, 7)] == [False, True, False]


def test_only_easy_keeps_a_hand_with_one_source(level):
    assert keeps(level, 1) == (level == "easy")


def test_it_plays_a_source_and_then_its_best_creature(let_ana_play):
    table = scene({"hand": ["Pup", "Ox", "Market Square"], "sources": {"neutral": 1}})
    let_ana_play(table).expect({"Ana": {"battlefield": ["Ox"], "hand": ["Pup"]}})


def test_it_aims_damage_at_the_best_enemy_creature(let_ana_play):
    """Her own is tapped, or `hard` would attack with it and keep the spell for the blocker."""
    ana = {"hand": ["Zap"], "battlefield": [{"card": "Ox", "tapped": True}]}
    table = scene(ana, {"battlefield": ["Pup", "Ox"]})
    let_ana_play(table).expect({"Ana": {"battlefield": ["Ox"]}, "Ben": {"graveyard": ["Ox"]}})


def test_only_easy_wastes_a_spell_on_a_healthy_player(level):
    table = play(scene({"hand": ["Zap"]}, {"life": 60}), level)
    table.expect({"Ana": {"hand": [] if level == "easy" else ["Zap"]}})


def test_it_takes_a_win(let_ana_play):
    table = scene({"hand": ["Zap"]}, {"life": 5, "battlefield": ["Ox"]})
    let_ana_play(table).expect({"winner": "Ana"})


def test_it_divides_damage_to_kill_all_that_it_can(let_ana_play):
    ana = {"hand": ["Wildfire Rite"], "sources": {"fire": 6}}
    table = scene(ana, {"battlefield": ["Pup", "Pup", "Levy"]})
    let_ana_play(table).expect({"Ben": {"battlefield": []}})


def test_it_counters_an_opponents_threat(let_ana_play):
    table = scene({"hand": ["Veto"]}, {"hand": ["Ox"], "sources": {"neutral": 2}}, active="Ben")
    table.do("Ben", "Cast Ox")
    let_ana_play(table).expect({"Ben": {"graveyard": ["Ox"]}})


def test_it_attacks_an_open_player_but_not_into_a_bigger_blocker(let_ana_play):
    let_ana_play(scene({"battlefield": ["Pup"]})).expect({"Ben": {"life": 28}})
    table = let_ana_play(scene({"battlefield": ["Pup"]}, {"battlefield": ["Ox"]}))
    table.expect({"active": "Ben", "Ana": {"battlefield": [{"card": "Pup", "tapped": False}]}})


@pytest.mark.parametrize(("life", "left"), [(30, ["Pup"]), (5, [])])
def test_it_gives_up_a_blocker_only_when_it_must(let_ana_play, life, left):
    table = scene({"life": life, "battlefield": ["Pup"]}, {"battlefield": ["Ox"]}, active="Ben")
    table.do("Ben", "Attack")
    table.do("Ben", "Attack Ana with Ox")
    let_ana_play(table).expect({"Ana": {"battlefield": left}, "ended": None})


def test_it_boosts_its_own_blocker_to_win_a_fight(let_ana_play):
    ana = {"life": 5, "hand": ["Swell"], "battlefield": ["Pup"]}
    table = scene(ana, {"battlefield": ["Ox"]}, active="Ben")
    table.do("Ben", "Attack")
    table.do("Ben", "Attack Ana with Ox")
    let_ana_play(table).expect({"Ana": {"battlefield": ["Pup"]}, "Ben": {"graveyard": ["Ox"]}})


def test_it_equips_once_and_attacks(let_ana_play):
    table = scene({"battlefield": ["Pup", "Ox", "Militia Pike"], "sources": {"neutral": 9}})
    let_ana_play(table).expect({"Ana": {"untapped": 8}, "Ben": {"life": 22}})


@pytest.mark.parametrize(("health", "slain"), [(5, True), (15, False)])
def test_it_attacks_a_boss_only_to_slay_it(let_ana_play, health, slain):
    boss = {"card": "Furnace Tyrant", "health": health, "attack": 9}
    table = let_ana_play(scene({"battlefield": ["Ox"]}, boss=boss))
    table.expect({"Ana": {"graveyard": ["Ox"] * slain}, "boss": None if slain else {"health": 15}})


def test_it_spends_a_treasure_when_it_matters(let_ana_play):
    clapper = {"battlefield": ["Cracked Clapper"]}
    let_ana_play(scene(clapper, {"life": 60})).expect({"Ana": clapper})
    let_ana_play(scene(clapper, {"life": 6})).expect({"winner": "Ana"})


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_it_drinks_for_life_only_when_it_is_low(let_ana_play):
    chalice = {"battlefield": ["Chalice of Still Water"]}
    let_ana_play(scene(chalice)).expect({"Ana": chalice})
    let_ana_play(scene({"life": 4, **chalice})).expect({"Ana": {"battlefield": []}})


def test_only_easy_spends_its_mana_one_card_at_a_time(level):
    table = play(scene({"hand": ["Yak", "Ox", "Ox"], "sources": {"neutral": 4}}), level)
    table.expect({"Ana": {"battlefield": ["Yak"] if level == "easy" else ["Ox", "Ox"]}})


def test_only_easy_leaves_itself_open_to_a_lethal_blow(level):
    ana, ben = {"life": 5, "battlefield": ["Ox"]}, {"battlefield": [{"card": "Ox", "tapped": True}]}
    play(scene(ana, ben), level).expect({"Ben": {"life": 25 if level == "easy" else 30}})


def test_only_easy_never_blocks_with_two(level):
    table = scene({"battlefield": ["Ram", "Ram"]}, {"battlefield": ["Ox"]}, active="Ben")
    table.do("Ben", "Attack")
    table.do("Ben", "Attack Ana with Ox")
    play(table, level).expect({"Ben": {"graveyard": [] if level == "easy" else ["Ox"]}})


def test_only_easy_rings_a_bell_that_would_kill_it(level):
    ana = {"life": 6, "clamor": 9, "hand": ["Crier"], "sources": {"neutral": 2}}
    play(scene(ana), level).expect({"Ana": {"clamor": 10 if level == "easy" else 9}})


@beyond_easy
def test_it_keeps_a_creature_home_to_block_the_boss(let_ana_play):
    boss = {"card": "The Barrow King", "health": 20, "attack": 12, "prey": "Ana"}
    table = let_ana_play(scene({"life": 14, "battlefield": ["Pup"]}, boss=boss))
    table.expect({"Ben": {"life": 30}})


@beyond_easy
def test_it_holds_a_spare_dual_that_would_ring(let_ana_play):
    ana = {"clamor": 9, "hand": ["Beacon Ridge"], "sources": {"fire": 5}}
    let_ana_play(scene(ana)).expect({"Ana": {"clamor": 9}})


def test_normal_keeps_mana_for_a_counter_rather_than_spend_it_on_a_trifle():
    ana = {"hand": ["Deny", "Slack Water"], "clamor": 2, "sources": {"water": 2}}
    table = play(scene(ana, {"hand": ["Ox"], "sources": {"neutral": 2}}), "normal")
    table.expect({"Ana": {"untapped": 2}})


@beyond_easy
def test_it_adds_a_spell_to_an_attack_to_win(let_ana_play):
    table = scene({"hand": ["Zap"], "battlefield": ["Pup"]}, {"life": 7})
    let_ana_play(table).expect({"winner": "Ana"})


def test_hard_repeats_itself_and_stops_when_its_work_is_done(monkeypatch):
    ana = {"hand": ["Zap", "Ox", "Pup"], "battlefield": ["Ram", "Pup"], "sources": {"neutral": 2}}
    table = scene(ana, {"hand": ["Ox"], "battlefield": ["Ram"], "sources": {"neutral": 3}})

    def think():
        sight = sight_of(table)
        return BOTS["hard"](sight), sight.random.getstate()

    thorough = think()
    assert think() == thorough
    monkeypatch.setattr("games.clamor.bots.hard.bot.WORK", 100)
    assert think()[1] != thorough[1]
