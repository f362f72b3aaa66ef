import subprocess
import sys
from collections import Counter

import pytest

from decks.cards.starter_sets import starter_set
from games.ai import IllegalAnswer, LocalMatch, UnexplainedPrompt
from games.reading import projection
from games.registry import GAMES
from tests.harness.server import without_settings
from tests.support.api_client import check_component

pytestmark = pytest.mark.parametrize("game", GAMES)


def played(game, moves, seed=1, **more):
    match = LocalMatch.start(game, seed=seed, **more)
    for _ in range(moves):
        match.answer(match.suggest("easy"))
    return match


def hands(match):
    return [match.view(seat)["players"][seat]["hand"] for seat in (0, 1)]


def test_it_needs_neither_django_nor_the_ai_extra(game):
    program = f"""
import sys
from games.ai import LocalMatch
LocalMatch.from_view(LocalMatch.start("{game}").seen_by()).suggest("hard")
assert not {{"django", "numpy"}} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], env=without_settings(), check=True)


def test_a_seed_repeats_a_match_and_a_copy_plays_on_apart(game):
    match = played(game, 12)
    before, twin = match.seen_by(), match.copy()
    assert played(game, 12).seen_by() == before != played(game, 12, seed=2).seen_by()
    ends = []
    for each in (twin, match):
        assert each.seen_by() == before
        while each.waiting:
            each.answer(each.prompt()["default"])
        ends.append(each.seen_by(0))
    assert ends[0] == ends[1]
    assert (ends[0]["status"], ends[0]["result"], match.prompt()) == (
        "finished",
        match.result,
        None,
    )
    with pytest.raises(ValueError, match="is over"):
        match.answer([])


def test_what_is_imagined_looks_the_same_and_keeps_no_secret(game):
    match = played(game, 12)
    seat = match.waiting[0]
    for imagine in (
        LocalMatch.imagine,
        lambda m, seed: LocalMatch.from_view(m.seen_by(), seed=seed),
    ):
        guess = imagine(match, seed=1)
        assert guess.seen_by(seat)["view"] == match.view(seat)
        assert guess.prompt() | {"id": ""} == match.prompt() | {"id": ""}
        assert hands(guess)[1 - seat] != hands(match)[1 - seat]
        assert hands(imagine(guess, seed=2)) == hands(imagine(match, seed=2))


def test_a_guess_from_a_view_holds_the_rest_of_your_own_deck(game):
    match = played(game, 12)
    seen, running = match.seen_by(), match._running
    seat = seen["seat"]
    left = Counter(running.state.players[seat].deck)

    def guessed(**more):
        return Counter(LocalMatch.from_view(seen, **more)._running.state.players[seat].deck)

    assert guessed() == left
    name, seen["seats"][seat]["deck"] = seen["seats"][seat]["deck"], "My own"
    [listed] = [d.deck.cards for d in starter_set(GAMES[game].language).decks if d.name == name]
    assert guessed() != left == guessed(deck=listed)
    assert guessed().total() == left.total()


def test_a_seats_match_has_the_shape_of_the_apis_view_and_prompt(game):
    seen = played(game, 5).seen_by()
    check_component("Prompt", seen["prompt"])
    check_component("View", seen["view"])


def test_a_match_has_every_field_of_the_servers(game):
    seen = played(game, 2).seen_by()
    assert set(seen) == set(projection.Match.__struct_fields__)
    assert set(seen["seats"][0]) == set(projection.Seat.__struct_fields__)


def test_bad_input_says_what_is_wrong_and_changes_nothing(game):
    match = played(game, 12)
    seen, other = match.seen_by(), 1 - match.waiting[0]
    strange = seen["prompt"] | {"options": [seen["prompt"]["options"][0] | {"key": "nonesuch"}]}
    odd = seen["prompt"] | {"options": [seen["prompt"]["options"][0] | {"id": "fold"}]}
    online = seen | {"release_id": "a"}
    for error, words, call in [
        (IllegalAnswer, "not one of the options", lambda: match.answer(["fold"])),
        (TypeError, "a list", lambda: match.answer("keep")),
        (ValueError, "a list", lambda: match.answer(None)),
        (ValueError, "is a number", lambda: LocalMatch.start(game, seats="2")),
        (ValueError, "name for each", lambda: LocalMatch.start(game, decks="Full Boil")),
        (ValueError, "name for each", lambda: LocalMatch.start(game, decks=[{}, {}])),
        (ValueError, "value for each", lambda: LocalMatch.start(game, options=["wild"])),
        (ValueError, "a whole match", lambda: LocalMatch.from_view(None)),
        (ValueError, "has no id", lambda: LocalMatch.from_view(seen, {})),
        (ValueError, "copies of each", lambda: LocalMatch.from_view(seen, deck=["deny"])),
        (ValueError, "no card 'nope'", lambda: LocalMatch.from_view(seen, deck={"nope": 4})),
        (ValueError, "has no prompt", lambda: match.answer([], other)),
        (ValueError, "0 to 1", lambda: match.view(-1)),
        (ValueError, "Choose from: random", lambda: match.suggest("genius")),
        (ValueError, "Choose from: clamor", lambda: LocalMatch.start("chess")),
        (ValueError, "no mode", lambda: LocalMatch.start(game, "blitz")),
        (ValueError, "2 to 4 seats", lambda: LocalMatch.start(game, seats=5)),
        (ValueError, "no starter deck", lambda: LocalMatch.start(game, decks=["a", "b"])),
        (ValueError, "Name 2 decks", lambda: LocalMatch.start(game, decks=[])),
        (ValueError, "no option", lambda: LocalMatch.start(game, options={"wild": 1})),
        (ValueError, "no prompt for you", lambda: LocalMatch.from_view(match.seen_by(other))),
        (ValueError, "nonesuch", lambda: LocalMatch.from_view(seen | {"prompt": strange})),
        (ValueError, "not this one", lambda: LocalMatch.from_view(online, {"id": "b"})),
        (UnexplainedPrompt, "do not explain", lambda: LocalMatch.from_view(seen | {"prompt": odd})),
    ]:
        with pytest.raises(error, match=words):
            call()
    assert match.seen_by() == seen
