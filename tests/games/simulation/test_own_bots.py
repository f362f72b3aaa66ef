import json
import sys
from contextlib import suppress
from types import SimpleNamespace
from uuid import UUID

import pytest
from django.core.management import CommandError

from decks.building.lists.writing import write_list
from decks.cards.starter_sets import starter_set
from games.ai import LocalMatch
from games.engine.dice import Dice
from games.matches.loaded import LoadedMatch
from games.registry import GAMES
from games.simulation import own_bots, playing
from games.simulation.plan import Simulation
from tests.games.simulation.command import simulate
from tests.support.staging import work

BOTS = """
import random, sys
def anything(match, prompt):
    print("thinking")
    return [random.choice(prompt["options"])["id"]] if prompt["max"] == 1 else prompt["default"]
def raising(match, prompt):
    raise ValueError("two\\nlines")
def leaving(match, prompt):
    sys.exit()
folding = lambda match, prompt: ["fold"]
wordy = lambda match, prompt: "keep"
silent = lambda match, prompt: None
number = 3
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "own.py").write_text(BOTS)
    (tmp_path / "broken.py").write_text("def choose(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("own", None)
    own_bots.imported.cache_clear()


def test_a_function_in_the_current_folder_plays_and_a_seed_repeats_it(folder, capfd):
    line = "--game clamor --bots own:anything,random --matches 4 --json --processes"
    runs = [json.loads(simulate(f"{line} {count}")) | {"cpu": None} for count in (1, 2)]
    assert runs[0] == runs[1]
    assert (runs[0]["bots"][0], runs[0]["matches"]) == ("own:anything", 4)
    assert "thinking" not in capfd.readouterr().out


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("absent:choose", "cannot be imported: ModuleNotFoundError: No module named 'absent'.$"),
        ("own:absent", "cannot be imported: AttributeError"),
        ("own.py:anything", "Leave out .py"),
        ("broken:choose", "cannot be imported: SyntaxError.*broken.py, line 1"),
        (":", "cannot be imported"),
        ("own:number", "is not a function"),
        (
            "own:raising",
            r'mulligan prompt "Keep.*" of match 1: ValueError: two lines \(own.py, line 7',
        ),
        ("own:leaving", "raised an error at the mulligan prompt.*SystemExit"),
        ("own:folding", "illegally at the mulligan prompt.*'fold' is not one of the options"),
        ("own:wordy", "illegally at the mulligan prompt.*'keep' is not a list"),
        ("own:silent", "illegally at the mulligan prompt.*None is not a list"),
    ],
)
def test_a_faulty_bot_gets_one_line_that_names_it(folder, bot, words):
    with pytest.raises(CommandError, match=words) as raised:
        simulate(f"--game clamor --bots {bot},easy --matches 2 --processes 2")
    assert str(raised.value).startswith(f"The bot {bot} ")
    assert "\n" not in str(raised.value)


def test_the_server_imports_no_bot_that_a_request_names(ana, folder):
    sys.path.insert(0, str(folder))
    body = {
        "game": "clamor",
        "deck": ana.starter_deck()["id"],
        "opponents": [{"bot": "own:silent"}],
    }
    assert list(ana.field_errors("post", "matches/", body)) == ["opponents.0.bot"]
    assert "own" not in sys.modules


def played_offline(plan, number, most):
    """The match's seed, and what a function saw and picked at its first prompts."""
    offline, deal = [], {}

    def choose(match, prompt):
        offline.append((match, prompt, LocalMatch.from_view(match, seed=0).suggest("easy")))
        if len(offline) == most:
            raise KeyboardInterrupt
        return offline[-1][2]

    with pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt):
        patch.setitem(sys.modules, "twin", SimpleNamespace(choose=choose))
        patch.setattr("games.engine.rules.Dice", lambda seed: Dice(deal.setdefault("seed", seed)))
        patch.setattr(playing, "_title", lambda bot: "Twin")
        own_bots.imported.cache_clear()
        playing.play(plan, number)
    return deal["seed"], offline


def check_online(ana, ben, game, decks, offline):
    ids = {deck["name"]: deck["id"] for deck in ana.everything("decks/", game=game, starter="true")}
    first, second = (ids[deck.name] for deck in decks)
    match = ana.host({"user": "Ben"}, game=game, deck=first)
    ben.post(f"matches/{match['id']}/join/", deck=second)
    release = ana.get(f"releases/{match['release_id']}/")
    for seen, prompt, picks in offline:
        work(match)
        player = (ana, ben)[seen["seat"]]
        online = player.http.get(f"/api/v1/matches/{UUID(match['id'])}/").json()
        assert seen["view"] == online["view"]
        assert seen["prompt"] == prompt
        assert prompt | {"id": 0, "deadline": 0} == online["prompt"] | {"id": 0, "deadline": 0}
        for name in ("game", "mode", "options", "status", "seat", "my_turn", "round", "result"):
            assert seen[name] == online[name]
        assert seen.keys() <= online.keys()
        assert seen["seats"][0].keys() <= online["seats"][0].keys()
        assert LocalMatch.from_view(online, release, seed=0).view() == online["view"]
        answer = {"prompt": online["prompt"]["id"], "picks": picks}
        assert (
            player.http.post(f"/api/v1/matches/{match['id']}/moves/", answer, "json").status_code
            == 200
        )


@pytest.mark.parametrize("game", GAMES)
def test_a_function_sees_the_same_online_as_in_a_simulation(game, ana, ben, monkeypatch):
    """Deals are played twice, for 60 prompts in all. Only names, ids and deadlines differ."""
    monkeypatch.setattr(LoadedMatch, "names", ("Twin 1", "Twin 2"))
    monkeypatch.setattr("games.models.Seat.name", property(lambda seat: f"Twin {seat.number + 1}"))
    plan = Simulation(game, GAMES[game].language.chosen_mode(None), ("twin:choose",) * 2, 0)
    left, number = 60, 0
    while left:
        seed, offline = played_offline(plan, number, left)
        assert offline
        monkeypatch.setattr(LoadedMatch, "dice_seed", seed)
        check_online(ana, ben, game, plan.fixture(number).decks, offline)
        left, number = left - len(offline), number + 1


def list_of(game, place):
    starters = starter_set(language := GAMES[game].language)
    deck = starters.decks_for(language.chosen_mode(None))[place]
    return deck, write_list(deck.deck, language.slots(deck.mode), lambda k: starters.cards[k].name)


@pytest.mark.parametrize("game", GAMES)
def test_a_deck_list_file_plays_as_the_deck_that_it_lists(folder, game):
    deck, text = list_of(game, 1)
    (folder / "mine.txt").write_text(text.replace("\n", "\r\n"), "utf-16")
    line = (
        f"--game {game} --bots random,random --matches 2 --json --decks {list_of(game, 0)[0].key},"
    )
    named, filed = (json.loads(simulate(line + last)) for last in (deck.key, "mine.txt"))
    assert filed["decks"][1]["name"] == "mine"
    assert (filed["cards"], filed["wins"]) == (named["cards"], named["wins"])


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"4 Nonesuch", 'mine.txt: Line 1: There is no card named "Nonesuch"'),
        (b"", "mine.txt: .*(empty|no cards)"),
        ("\n".join(list_of("clamor", 0)[1].splitlines()[:-3]).encode(), "mine.txt is not legal"),
        (b"x" * 300_000, "mine.txt: .*at most 262,144 bytes"),
    ],
    ids=["unknown", "empty", "illegal", "huge"],
)
def test_a_bad_deck_list_is_refused_with_its_cause(folder, content, words):
    (folder / "mine.txt").write_bytes(content)
    with pytest.raises(CommandError, match=words):
        simulate("--game clamor --decks mine.txt")
    with pytest.raises(CommandError, match="Is a directory"):
        simulate("--game clamor --decks .")
