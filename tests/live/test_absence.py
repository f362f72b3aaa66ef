"""Real timeouts, fired by beat and a worker."""

from random import Random

import pytest

from tests.harness.player import Player, play_to_the_end, seconds_clock


@pytest.mark.parametrize(
    ("server", "policy", "told"),
    [("production", "default", "You forfeit"), ("embedded", "bot", "A bot plays your seat")],
    indirect=["server"],
)
def test_a_match_of_four_finishes_although_one_player_vanishes(server, policy, told):
    *others, vanished = [Player(server.url) for _ in range(4)]
    # The opening bank lets those who stay ride out a slow machine.
    clock = seconds_clock(2, bank_seconds=8, cap_seconds=600, on_timeout=policy)
    match = others[0].host("clamor", *[{"open": True}] * 3, clock=clock)
    for player in (*others[1:], vanished):
        player.join(match)
    match = play_to_the_end(others, match, Random(3))
    assert match["status"] == "finished"
    assert told in vanished.get(f"matches/{match['id']}/notices/")["results"][-1]["text"]
    late = [e["seat"] for e in others[0].events(match) if e.get("reason") == "timed_out"]
    assert late == ([3] if policy == "default" else [])
