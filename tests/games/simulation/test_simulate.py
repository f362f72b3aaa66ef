import json
import os
import signal
import subprocess
from collections import Counter
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command

from decks.cards.starter_sets import starter_set
from games.engine.state import Outcome
from games.pages.simulation_report import report_page
from games.registry import GAMES
from games.simulation import progress
from games.simulation.plan import Simulation
from games.simulation.playing import FeatCount, PlayedMatch, Thinking, play
from games.simulation.totals import Totals
from tests.games.simulation.command import simulate
from tests.harness.server import MANAGE

DECKS = starter_set(GAMES["clamor"].language).decks


def test_the_figures_add_up_and_depend_only_on_the_seed():
    line = "--game clamor --bots random,random,random --matches 4 --json --seed"
    figures = json.loads(simulate(f"{line} 1 --processes 1"))
    assert figures["matches"] == sum(figures["wins"]) + figures["draws"] == 4
    assert len(figures["wins"]) == 3
    assert figures["prompts_per_turn"] > figures["visits_per_turn"] > 0.5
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
    line = "--game clamor --matches 12 --processes 1 --json --orders"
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
        ("--game clamor --bots random", "2 to 4 bots, not 1. Choose from: random"),
        ("--game clamor --bots random,random --matches 0", "--matches must be"),
        (
            "--game clash --decks Full-Boil",
            "'Full-Boil' for --mode annihilation, and no such file. Choose from: .*, ",
        ),
        ("--game clamor --report /no/such/folder/report.html", "Cannot write"),
        ("--game clamor --orders hasty", "Choose from: none, default, fast"),
        ("--game clamor --orders fast,fast,none", "one for each bot"),
    ],
)
def test_a_bad_argument_lists_the_choices(line, message):
    with pytest.raises(CommandError, match=message):
        simulate(line)


def fixtures(bots, count, **more):
    return [Simulation("clamor", None, bots, 0, **more).fixture(n) for n in range(count)]


def test_each_bot_has_each_deck_in_each_seat_against_each_deck():
    dealt = fixtures(("easy", "random"), 2 * len(DECKS) ** 2)
    tables = {(fixture.players, *(deck.key for deck in fixture.decks)) for fixture in dealt}
    assert len(tables) == len(dealt)
    early = Counter(deck.key for fixture in dealt[: 2 * len(DECKS)] for deck in fixture.decks)
    assert early == {deck.key: 4 for deck in DECKS}


def test_only_unlike_players_share_a_deal():
    def deals(bots, **more):
        return len({fixture.seed for fixture in fixtures(bots, 12, **more)})

    assert deals(("easy", "random")) == deals(("easy", "random") * 2) == 6
    assert deals(("easy", "easy"), orders=("fast", "none")) == 6
    assert deals(("easy", "easy", "random")) == 4
    assert deals(("easy", "easy")) == 12


def test_decks_are_chosen_by_name_and_the_log_tells_each_match():
    out, decks = StringIO(), f"{DECKS[0].name.upper()}, {DECKS[2].key}"
    line = "--game clamor --bots random,random --matches 4 --processes 1 --log"
    call_command("simulate", *line.split(), decks=decks, stdout=out)
    headings = [line for line in out.getvalue().splitlines() if line.startswith("=== Match")]
    assert len(headings) == 4
    assert all(DECKS[0].name in line and DECKS[2].name in line for line in headings)
    assert DECKS[1].name not in out.getvalue()
    assert out.getvalue().count("The match between Random 1 and Random 2 begins.") == 4


def test_a_result_counts_what_its_story_tells():
    result = play(Simulation("clamor", None, ("easy", "easy"), 1), 0, story=True)
    assert result.feats["bells"].times == result.story.count("the bell rings") > 0
    assert result.feats["bosses_slain"].times == result.story.count(" slays ")
    assert f"Easy {result.first + 1} wins the" in result.story
    assert all(thinking.seconds > thinking.longest > 0 for thinking in result.thinking)


def tallied(*winners, deck_keys=(DECKS[0].key, DECKS[1].key)):
    """The figures if these decks won in turn, having gone first and played only their Ascendant."""
    totals = Totals(Simulation("clamor", None, ("easy", "random"), 0, deck_keys=deck_keys))
    for number, deck in enumerate(winners):
        seat = totals.simulation.fixture(number).decks.index(deck) if deck else None
        places = tuple(1 if seat in (None, each) else 2 for each in range(2))
        played = [{deck.deck.slots["ascendant"]} if each == seat else set() for each in range(2)]
        boss = totals.simulation.rules.compiled.bosses[0]
        feats = {
            "bells": FeatCount(number, Counter(), Counter()),
            "bosses_slain": FeatCount(1, Counter({boss: 4}), Counter({boss: 1})),
        }
        thinking = [Thinking(2, 3, 2), Thinking(2, 3, 2)]
        outcome = Outcome(seat, "last_standing" if deck else "stalemate", places)
        totals.add(
            PlayedMatch(number, outcome, seat, 5 + number, 10, 15, thinking, played, feats, "", 42)
        )
    return totals.figures()


def counts(rate):
    return rate.count, rate.out_of


def test_each_figure_counts_what_it_says():
    figures = tallied(DECKS[0], DECKS[0], DECKS[1], DECKS[0], None)
    first, second = figures.decks
    assert (counts(first.win_rate), counts(second.against[first.key])) == ((3, 5), (1, 5))
    assert (first.win_rate.low, first.win_rate.high) == (0.2307, 0.8824)
    assert (figures.draws, counts(figures.first_player_win_rate)) == (1, (4, 4))
    assert figures.median_rounds == 7
    assert (figures.visits_per_turn, figures.prompts_per_turn) == (1.5, 4.2)
    assert (figures.cpu[0].mean_seconds, figures.cpu[0].max_seconds) == (1.5, 2)
    assert counts(figures.feats["bells"].rate) == (4, 5)
    assert counts(figures.feats["bosses_slain"].rate) == (5, 20)
    [card] = [card for card in figures.cards if card.key == DECKS[0].deck.slots["ascendant"]]
    assert (counts(card.play_rate), counts(card.win_rate)) == ((3, 5), (3, 3))
    assert len(figures.never_played) == len(figures.cards) - 2


def test_mirror_matches_say_nothing_of_a_deck():
    figures = tallied(DECKS[0], deck_keys=(DECKS[0].key,))
    assert figures.decks[0].win_rate is None
    assert "Only mirror matches were played." in report_page(figures)


def test_the_report_needs_no_other_file_and_keeps_names_as_text(tmp_path):
    simulate(f"--game clash --bots random,random --matches 1 --report {tmp_path}/report.html")
    page = (tmp_path / "report.html").read_text()
    assert "Deck against deck" in page
    assert "Bells rung" not in page
    assert not any(word in page for word in ("src=", "href=", "url("))
    figures, name = tallied(DECKS[0], DECKS[1]), '"><img>'
    figures.decks[0].name = figures.cards[0].name = figures.never_played[0] = name
    figures.feats["bosses_slain"].by_card[name] = figures.decks[0].win_rate
    page = report_page(figures)
    assert "Bells rung" in page
    assert "<img" not in page
    assert page.count("&quot;&gt;&lt;img&gt;") == 6


@pytest.mark.parametrize(("terminal", "ending"), [(True, "left"), (False, "left\n")])
def test_progress_is_shown_now_and_then(monkeypatch, terminal, ending):
    written, times = [], iter((0, 60, 60.1))
    monkeypatch.setattr(progress, "time", SimpleNamespace(monotonic=lambda: next(times)))
    shown = progress.Progress(40, written.append, terminal=terminal)
    shown.show(10, [6, 4])
    shown.show(11, [6, 4])
    assert written == ["\r\x1b[K"] * terminal + [
        f"10 of 40 matches, won 6:4, about 0:03:00 {ending}"
    ]


def test_ctrl_c_prints_the_results_so_far():
    line = "simulate --game clamor --bots random,random --matches 1000000 --json --log"
    with subprocess.Popen(
        [*MANAGE, *line.split()],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        out, errors = process.communicate(timeout=60)
    figures = json.loads(out)
    assert 0 < figures["matches"] == sum(figures["wins"]) + figures["draws"] < 1_000_000
    assert "Stopped after" in errors
    assert "Traceback" not in errors
