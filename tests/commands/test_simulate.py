import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.bots.selfplay import Played
from games.engine.state import Outcome
from games.registry import GAMES


def simulate(line):
    out = StringIO()
    call_command("simulate", *line.split(), stdout=out)
    return out.getvalue()


def test_the_figures_add_up_and_depend_only_on_the_seed():
    line = "--game clamor --bots random,random,random --matches 4 --json --seed"
    figures = json.loads(simulate(f"{line} 1 --processes 1"))
    assert figures["matches"] == sum(figures["wins"]) + figures["draws"] == 4
    assert len(figures["wins"]) == 3
    assert figures["visits_per_turn"] > 0.5
    assert json.loads(simulate(f"{line} 1 --processes 2")) | {"cpu": figures["cpu"]} == figures
    other = json.loads(simulate(f"{line} 2 --processes 1"))
    assert other["visits_per_turn"] != figures["visits_per_turn"]


def test_wins_are_in_the_order_of_the_bots_though_seats_rotate(monkeypatch):
    seats = set()

    def idle(sight):
        seats.add(sight.seat)
        return sight.prompt.default

    monkeypatch.setitem(GAMES["clash"].bots, "idle", idle)
    line = "--game clash --matches 2 --processes 1 --json --bots"
    assert json.loads(simulate(f"{line} idle,easy"))["wins"] == [0, 2]
    assert json.loads(simulate(f"{line} easy,idle"))["wins"] == [2, 0]
    assert seats == {0, 1}


def test_each_preset_saves_visits_and_each_bot_may_have_its_own():
    line = "--game clamor --matches 4 --processes 1 --json --orders"
    presets = ("none", "default", "fast,default", "fast")
    visits = [json.loads(simulate(f"{line} {orders}"))["visits_per_turn"] for orders in presets]
    assert visits == sorted(set(visits), reverse=True)
    assert visits[1] <= 2.5
    assert visits[3] <= 1.5


def test_without_json_the_figures_are_in_words():
    assert simulate("--game clash --matches 2").startswith("2 matches of clash annihilation\n")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--game chess", "Choose from: clamor, clash"),
        ("--game clamor --mode hero_battle", "It has none"),
        ("--game clash --mode blitz", "Choose from: annihilation, hero_battle"),
        ("--game clamor --bots random,genius", "Choose from: random"),
        ("--game clamor --bots random", "2 to 4 bots"),
        ("--game clamor --bots random,random --matches 0", "--matches must be"),
        ("--game clamor --orders hasty", "Choose from: none, default, fast"),
        ("--game clamor --orders fast,fast,none", "one for each bot"),
    ],
)
def test_a_bad_argument_lists_the_choices(line, message):
    with pytest.raises(CommandError, match=message):
        simulate(line)


def test_a_long_enough_run_has_every_pairing_of_starter_decks(monkeypatch):
    dealt = Counter()

    def note_decks(rules, entrants, *args, **options):
        dealt[tuple(entrant.deck.slots["ascendant"] for entrant in entrants)] += 1
        return Played(Outcome(None, "stalemate", (1, 1)), 1, 1, 1, 1, [])

    monkeypatch.setattr("games.simulation.playing.play_match", note_decks)
    simulate("--game clamor --matches 72 --processes 1")
    assert list(dealt.values()) == [2] * 36
