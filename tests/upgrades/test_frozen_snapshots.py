"""Snapshots that earlier releases wrote. If one fails, add an upgrade; never freeze it again."""

from random import Random

import msgspec
import pytest

from games.registry import GAMES
from tests.upgrades.frames import every_kind, kinds_at, prompt_kinds
from tests.upgrades.freeze import freeze
from tests.upgrades.generations import SUMS, generations, sums_of
from tests.upgrades.positions import play_on, position_of
from tests.upgrades.thawing import thawed

each_generation = pytest.mark.parametrize("folder", generations(), ids=lambda folder: folder.name)


@each_generation
@pytest.mark.parametrize("game", GAMES)
def test_each_snapshot_means_what_it_did_and_plays_to_the_end(folder, game):
    listed = every_kind(game)
    for position, rules, state in thawed(folder, game):
        now = position_of(rules, state)
        assert (now.asked, now.census) == (position.asked, position.census)
        for seat in (None, *state.living()):
            msgspec.json.encode(rules.view(state, seat))
        for _ in play_on(game, rules, state, Random(0), sense=0.1):
            assert prompt_kinds(rules, state) <= listed
        assert state.outcome.reason != "loop"


@pytest.mark.parametrize("game", GAMES)
def test_every_kind_of_frame_has_a_snapshot(game):
    held = [kinds_at(rules, state) for f in generations() for _, rules, state in thawed(f, game)]
    missing = every_kind(game).difference(*held)
    assert not missing, "Add a generation with `python -m tests.upgrades.freeze NAME`."


@each_generation
def test_no_frozen_file_has_changed(folder):
    assert sums_of(folder) == (folder / SUMS).read_text()


def test_a_generation_is_never_overwritten():
    with pytest.raises(SystemExit, match="never made again"):
        freeze(generations()[0].name)
