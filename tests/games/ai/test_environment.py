from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from games.ai import LocalMatch
from games.ai.encoding import Encoder
from games.ai.picking import DONE, MORE, PAGE, Picking, actions_for
from games.engine.prompts import Option, Prompt, picked_options
from games.environment import env
from games.registry import GAMES

TABLES = [("clamor", None, 2), ("clamor", None, 4), ("clash", None, 2), ("clash", "hero_battle", 3)]


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.filterwarnings("ignore::UserWarning")
def test_it_passes_pettingzoos_own_tests(table):
    api_test(env(*table), num_cycles=200)
    seed_test(lambda: env(*table), num_cycles=100)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_each_agent_leaves_with_its_result_and_nothing_stale_is_observed(table):
    played, random, rewards = env(*table), Random(0), {}
    played.reset(seed=3)
    for agent in played.agent_iter():
        seen, reward, terminated, _, _ = played.last()
        if terminated:
            rewards[agent] = reward
            played.step(None)
            continue
        assert reward == 0
        if random.random() < 0.1:
            running, seat = played._running, played.possible_agents.index(agent)
            fresh = Encoder(GAMES[table[0]].observer(running.heading.rules, seat, table[2]))
            assert np.array_equal(seen["observation"], fresh.encode(running.state, played._picking))
        played.step(random.choice(np.flatnonzero(seen["action_mask"])))
    result = played.match.result
    expected = [int(result["winner"] == s) - (p > 1) for s, p in enumerate(result["places"])]
    assert [rewards[agent] for agent in played.possible_agents] == expected


@pytest.mark.parametrize("game", GAMES)
def test_the_parts_of_an_observation_are_the_view_and_the_prompt(game):
    played = env(game)
    played.reset(seed=1)
    for _ in range(25):
        played.step(np.flatnonzero(played.last()[0]["action_mask"])[0])
    seat, words = played.possible_agents.index(played.agent_selection), played.vocabulary
    parts, seen = played.split(played.last()[0]["observation"]), played.match.seen_by(seat)

    def column(part, name):
        return parts[part][:, played.columns[part].index(name)].tolist()

    players, options = seen["view"]["players"], seen["prompt"]["options"]
    assert column("players", "deck_count") == [players[s]["deck_count"] for s in (seat, 1 - seat)]
    held = zip(
        column("cards", "zone"), column("cards", "seat"), column("cards", "key"), strict=True
    )
    hand = [words["key"][card["key"]] for card in players[seat]["hand"]]
    assert [key for zone, holder, key in held if (zone, holder) == (1, 1)] == hand
    assert column("prompt", "kind") == [words["kind"][seen["prompt"]["kind"]]]
    assert [v for v in column("options", "verb") if v] == [
        words["verb"][o["verb"]] for o in options
    ]
    waiting = played.observe(played.possible_agents[1 - seat])
    assert not waiting["action_mask"].any()
    assert not played.split(waiting["observation"])["options"].any()


def test_every_option_of_a_long_prompt_can_be_reached_and_every_answer_is_legal():
    options = [Option(str(n), "", "", group=f"g{n // 3}", max_times=1 + n % 2) for n in range(150)]
    prompt, random, reached = Prompt(0, "", "", options, (), 2, 6), Random(0), set()
    for _ in range(600):
        picking, whole = Picking(prompt), False
        while not whole:
            legal = np.flatnonzero(picking.mask()).tolist()
            assert (DONE in legal) == (len(picking.picked) >= 2)
            assert (MORE in legal) == (picking.first < 2 * PAGE)
            turns = MORE in legal and random.random() < 0.5
            whole = picking.take(MORE if turns else random.choice(legal))
        reached.update(picked_options(prompt, picking.picks))
    assert reached == set(options)


def test_bad_input_says_what_is_wrong():
    played = env("clamor")
    for action in (-1, 2, DONE, MORE, 1000):
        with pytest.raises(ValueError, match="mask rules out"):
            played.step(action)
    for table, words in [
        (("go",), "Choose from"),
        (("clash", "x"), "no mode"),
        (("clash", None, 1), "2 to 4"),
    ]:
        with pytest.raises(ValueError, match=words):
            env(*table)


def test_an_answer_becomes_actions_across_pages():
    options = [Option(str(number), str(number), "pick") for number in range(200)]
    prompt = Prompt(0, "pick", "Pick.", options, ("0",), min=1, max=3)
    assert actions_for(prompt, ["130", "2"]) == [MORE, MORE, 2, 2, DONE]
    assert actions_for(prompt, ["1", "2", "64"]) == [1, 2, MORE, 0]


@pytest.mark.parametrize("game", ["clamor", "clash"])
def test_a_position_from_a_view_gives_the_same_observation_and_actions(game):
    played, rebuilt = env(game), env(game)
    played.reset(seed=2)
    for _ in range(12):
        match = played.match
        picks = match.suggest("easy")
        rebuilt.reset(options={"match": LocalMatch.from_view(match.seen_by(), seed=0)})
        assert np.array_equal(rebuilt.last()[0]["action_mask"], played.last()[0]["action_mask"])
        assert rebuilt.split(rebuilt.last()[0])["players"].tolist() == (
            played.split(played.last()[0])["players"].tolist()
        )
        for action in rebuilt.actions_for(picks):
            played.step(action)
        match.answer(picks)
        assert match.view(0) == played.match.view(0)


def test_natural_mistakes_are_named():
    played = env("clamor")
    with pytest.warns(UserWarning, match="'deck' is not one of decks"):
        played.reset(options={"deck": []})
    with pytest.raises(ValueError, match="this game, mode and seats"):
        played.reset(options={"match": LocalMatch.start("clash")})
    with pytest.raises(ValueError, match="is a LocalMatch"):
        played.reset(options={"match": played.match.seen_by()})
    with pytest.raises(TypeError, match="a list"):
        played.actions_for("keep")
    with pytest.raises(ValueError, match="Give a whole match"):
        LocalMatch.from_view(played.match.view())
    with pytest.raises(ValueError, match="whole reply"):
        LocalMatch.from_view(played.match.seen_by(), 1)
