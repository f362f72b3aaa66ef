"""Recaps, boards, previews, reasons and hints are true, whole and free of secrets."""

from collections import Counter

import pytest

from games.engine.explaining.answers import MAJOR
from games.engine.explaining.preview import preview
from games.engine.explaining.recap import recap
from games.engine.explaining.wording import Reader
from games.engine.prompts import IllegalAnswer
from tests.contract.explaining import (
    check_boards,
    check_previews,
    check_secrecy,
    explainer_of,
    numbered,
)
from tests.contract.tables import TABLES, RandomMatch

NEVER_LEFT_OUT = {
    "creature_died": "",
    "unit_slain": "die",
    "bell_rung": "bell",
    "boss_spawned": "arrives",
    "boss_slain": "boss",
    "treasure_found": "treasure",
    "building_burned": "burn",
    "village_burned": "burn",
    "player_eliminated": "",
}
"""With a word that the line must have."""


def recaps(match, seat=0):
    """The seat's recap and its events, before each move of its that others see, and at the end."""
    events = []

    def latest():
        view, told = match.rules.view(match.state, seat), numbered(events)
        return recap(explainer_of(match), told, view, Reader(seat, match.state.names), 0), told

    pending = None
    for prompt, _ in match.stops():
        log = match.log.seen_by(seat)
        if pending and log:
            yield pending
            events = []
        events += log
        asked = prompt and prompt.seat == seat and not prompt.is_idle_window
        pending = latest() if asked else None
    events += match.log.seen_by(seat)
    yield latest()


def test_every_death_bell_boss_treasure_burning_and_elimination_is_in_the_recap(match):
    found = Counter()
    for told, events in recaps(match):
        weights = [line.weight for line in told.lines]
        assert weights == sorted(weights, reverse=True)
        for event in events:
            if (tag := event.__struct_config__.tag) in NEVER_LEFT_OUT:
                [line] = [line for line in told.lines if event.seq in line.seqs]
                assert line.weight >= MAJOR
                assert NEVER_LEFT_OUT[tag] in line.text
                assert not hasattr(event, "card") or event.card.name in line.text
                found[tag] += 1
    assert found or match.state.outcome.reason in ("stalemate", "round_limit")


@pytest.mark.parametrize("table", [t for t in TABLES if t[0] != "toy"], ids=str)
def test_nine_recaps_in_ten_fit_in_six_lines(table):
    """Of those that follow someone else's turn, which are the long ones."""
    sizes = [
        len(told.lines)
        for seat in range(table[2])
        for told, events in recaps(RandomMatch(*table, 1), seat)
        if any(event.__struct_config__.tag == "turn_started" for event in events)
    ]
    assert len(sizes) > 10
    assert sum(size <= 6 for size in sizes) >= 0.9 * len(sizes), Counter(sizes)


def test_a_preview_refuses_what_a_move_would(match):
    prompt, _ = next(move for move in match.stops() if move[0])
    with pytest.raises(IllegalAnswer, match="not one of the options"):
        preview(explainer_of(match), match.rules, match.state, prompt, ["no such option"])


def test_a_certain_preview_agrees_with_the_move(match):
    check_previews(match)


def test_hidden_cards_and_the_seed_change_no_explanation_and_none_changes_the_table(match):
    check_secrecy(match)


def test_the_board_has_all_that_options_name_and_each_piece_an_option_or_a_reason(match):
    check_boards(match)
