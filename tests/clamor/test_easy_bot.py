from collections import Counter
from random import Random

import pytest

from decks.language.base import DeckList
from decks.language.clamor import LANGUAGE
from decks.sets import starter_set
from games.bots.clamor import BOTS
from games.bots.selfplay import play_match
from games.bots.sight import Sight
from games.clamor import events
from games.clamor.rules import ClamorRules
from games.engine.log import Log
from games.engine.rules import Entrant
from games.scenarios.scene import Scene
from tests.clamor.random_cards import random_card
from tests.clamor.tables import BASICS, catalogue

SET = starter_set(LANGUAGE)
RULES = ClamorRules(SET.cards)
EASY, RANDOM = BOTS["easy"], BOTS["random"]
SPELL_KINDS = ("creature", "action", "reaction", "artifact", "equipment")
OTHERS = {"token": 1, "behaviour": 3, "treasure": 2, "boss": 1}


def creature(name, power, toughness, *keywords):
    stats = {"power": power, "toughness": toughness, "keywords": keywords}
    return {"name": name, "kind": "creature", "cost": {"neutral": 2}, **stats}


def spell(name, kind, what, **effect):
    return {"name": name, "kind": kind, "cost": {}, "target": {"what": what}, "effects": [effect]}


# The bot has never seen these, so it can only be going by their data.
CARDS = [
    creature("Pup", 2, 2),
    creature("Ox", 5, 5),
    spell("Zap", "reaction", "any", do="damage", amount=5),
    spell("Swell", "reaction", "creature", do="boost", power=4, toughness=4),
    spell("Veto", "reaction", "spell", do="counter"),
]


def entrants(seats, first):
    return [Entrant(f"Seat {n}", SET.decks[(first + n) % 6].deck) for n in range(seats)]


def scene(ana, ben=None, **position):
    return Scene("clamor", {"players": {"Ana": ana, "Ben": ben or {}}, **position}, cards=CARDS)


def let_ana_play(table):
    """The bot answers for Ana until only Ben is asked, or the turn is over."""
    turn = table.state.turn
    while table.state.turn == turn and "Ana" in table.report()["asked"]:
        table.do("Ana", *EASY(Sight(table.rules, table.state, table.prompt("Ana"), Random(0))))
    return table


def test_easy_beats_random():
    wins = 0
    for seed in range(24):
        seat = seed // 6 % 2
        bots = [RANDOM, EASY] if seat else [EASY, RANDOM]
        wins += play_match(RULES, entrants(2, seed), bots, seed).outcome.winner == seat
    assert wins >= 23


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_easy_plays_whole_matches_without_dithering(seats):
    deeds = Counter()
    for seed in range(3):
        played = play_match(RULES, entrants(seats, 2 * seed), [EASY] * seats, seed)
        assert played.outcome.reason == "last_standing"
        assert played.decisions < 15 * played.turns
        deeds.update(map(type, played.events))
    assert all(deeds[deed] for deed in (events.BellRung, events.BossSlain, events.AbilityActivated))


@pytest.mark.parametrize("seed", range(3))
def test_easy_finishes_a_match_with_any_cards_that_the_lint_accepts(seed):
    random = Random(seed)
    spells = [random_card(random, kind, n) for kind in SPELL_KINDS for n in range(3)]
    others = [random_card(random, kind, n) for kind, count in OTHERS.items() for n in range(count)]
    cards = catalogue(*BASICS) | {card.key: card for card in spells + others}
    copies = {card.key: 3 for card in spells[1:]} | {"fire-basic": 12, "air-basic": 6}
    seats = [Entrant("Bot", DeckList(copies, {"ascendant": spells[0].key}))] * (2 + seed % 2)
    played = play_match(ClamorRules(cards), seats, [EASY] * len(seats), seed)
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


@pytest.mark.parametrize(("sources", "answer"), [(0, "mulligan"), (3, "keep"), (7, "mulligan")])
def test_it_keeps_only_a_hand_with_both_sources_and_spells(sources, answer):
    state = RULES.start(entrants(2, 0), bytes(32), Log())
    state.players[0].hand = ["ember-vent"] * sources + ["kiln-hound"] * (7 - sources)
    assert EASY(Sight(RULES, state, RULES.prompts(state)[0], Random(0))) == [answer]


def test_it_plays_a_source_and_then_its_best_creature():
    table = scene({"hand": ["Pup", "Ox", "Market Square"], "sources": {"neutral": 1}})
    let_ana_play(table).expect({"Ana": {"battlefield": ["Ox"], "hand": ["Pup"]}})


def test_it_aims_damage_at_the_best_enemy_creature():
    table = scene({"hand": ["Zap"], "battlefield": ["Ox"]}, {"battlefield": ["Pup", "Ox"]})
    let_ana_play(table).expect({"Ana": {"battlefield": ["Ox"]}, "Ben": {"graveyard": ["Ox"]}})


def test_it_saves_damage_for_a_good_use_and_takes_a_win():
    let_ana_play(scene({"hand": ["Zap"]})).expect({"Ana": {"hand": ["Zap"]}})
    table = scene({"hand": ["Zap"]}, {"life": 5, "battlefield": ["Ox"]})
    let_ana_play(table).expect({"winner": "Ana"})


def test_it_divides_damage_to_kill_all_that_it_can():
    ana = {"hand": ["Wildfire Rite"], "sources": {"fire": 6}}
    table = scene(ana, {"battlefield": ["Pup", "Pup", "Levy"]})
    let_ana_play(table).expect({"Ben": {"battlefield": []}})


def test_it_counters_an_opponents_threat():
    table = scene({"hand": ["Veto"]}, {"hand": ["Ox"], "sources": {"neutral": 2}}, active="Ben")
    table.do("Ben", "Cast Ox")
    let_ana_play(table).expect({"Ben": {"graveyard": ["Ox"]}})


def test_it_attacks_an_open_player_but_not_into_a_bigger_blocker():
    let_ana_play(scene({"battlefield": ["Pup"]})).expect({"Ben": {"life": 28}})
    table = let_ana_play(scene({"battlefield": ["Pup"]}, {"battlefield": ["Ox"]}))
    table.expect({"active": "Ben", "Ana": {"battlefield": [{"card": "Pup", "tapped": False}]}})


@pytest.mark.parametrize(("life", "left"), [(30, ["Pup"]), (5, [])])
def test_it_gives_up_a_blocker_only_when_it_must(life, left):
    table = scene({"life": life, "battlefield": ["Pup"]}, {"battlefield": ["Ox"]}, active="Ben")
    table.do("Ben", "Attack")
    table.do("Ben", "Attack Ana with Ox")
    let_ana_play(table).expect({"Ana": {"battlefield": left}, "ended": None})


def test_it_boosts_its_own_blocker_to_win_a_fight():
    ana = {"life": 5, "hand": ["Swell"], "battlefield": ["Pup"]}
    table = scene(ana, {"battlefield": ["Ox"]}, active="Ben")
    table.do("Ben", "Attack")
    table.do("Ben", "Attack Ana with Ox")
    let_ana_play(table).expect({"Ana": {"battlefield": ["Pup"]}, "Ben": {"graveyard": ["Ox"]}})


def test_it_equips_once_and_attacks():
    table = scene({"battlefield": ["Pup", "Ox", "Militia Pike"], "sources": {"neutral": 9}})
    let_ana_play(table).expect({"Ana": {"untapped": 8}, "Ben": {"life": 22}})


@pytest.mark.parametrize(("health", "slain"), [(5, True), (15, False)])
def test_it_attacks_a_boss_only_to_slay_it(health, slain):
    boss = {"card": "Furnace Tyrant", "health": health, "attack": 9}
    table = let_ana_play(scene({"battlefield": ["Ox"]}, boss=boss))
    table.expect({"Ana": {"graveyard": ["Ox"] * slain}, "boss": None if slain else {"health": 15}})


def test_it_spends_a_treasure_when_it_matters():
    chalice = {"battlefield": ["Chalice of Still Water"]}
    let_ana_play(scene(chalice)).expect({"Ana": chalice})
    let_ana_play(scene({"life": 4, **chalice})).expect({"Ana": {"battlefield": []}})
