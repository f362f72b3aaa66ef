"""Recaps, boards, previews, reasons and hints are true, whole and free of secrets."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.explaining.answers import MAJOR
from games.engine.explaining.board import aimed_refs, board, offered_refs
from games.engine.explaining.preview import hint, preview
from games.engine.explaining.recap import recap, story
from games.engine.explaining.wording import Reader
from games.engine.prompts import IllegalAnswer
from games.registry import GAMES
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
DEATHS = ("creature_died", "unit_slain", "building_burned", "village_burned")


def explainer_of(match):
    return GAMES[match.table[0]].explainer


def numbered(events):
    return [replace(event, seq=seq) for seq, event in enumerate(events, 1)]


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


def test_a_certain_preview_agrees_with_the_move(match):
    rules, explainer, certain = match.rules, explainer_of(match), 0
    for prompt, picks in match.stops(one_in=2):
        if prompt is None:
            continue
        foreseen = preview(explainer, rules, match.state, prompt, picks)
        assert foreseen.lines
        assert foreseen.certain == (not foreseen.caveats)
        if not foreseen.certain:
            continue
        after, seat = match.state.clone(), prompt.seat
        events = match.play(after, prompt, picks).seen_by(seat)
        while after.turn == match.state.turn and (forced := _forced(rules, after, seat)):
            events += match.play(after, forced, forced.default).seen_by(seat)
        reader = Reader(seat, after.names)
        real = story(explainer, numbered(events), rules.view(after, seat), reader)
        assert foreseen.lines[: len(real)] == [replace(line, seqs=[]) for line in real]
        assert not any(line.refs for line in foreseen.lines[len(real) :])
        assert any(w.code == "loses" for w in foreseen.warnings) == (seat in after.fallen)
        lost = [e.card.id for e in events if e.__struct_config__.tag in DEATHS]
        assert [f"card:{n}" for n in lost] == [ref for ref in foreseen.doomed if "card" in ref]
        certain += bool(real)
    assert certain


def _forced(rules, state, seat):
    for prompt in rules.prompts(state):
        lone_step = prompt.cancel and len(prompt.options) == 1 and prompt.min == prompt.max
        if prompt.seat == seat and (prompt.is_idle_window or lone_step):
            return prompt
    return None


def test_hidden_cards_and_the_seed_change_no_explanation_and_none_changes_the_table(match):
    rules, game = match.rules, GAMES[match.table[0]]
    for place, (prompt, picks) in enumerate(match.stops(one_in=8)):
        if prompt is None:
            continue

        def explained(state, prompt=prompt, picks=picks, hinted=place % 4 == 0):
            return (
                board(game.explainer, rules, state, prompt.seat, prompt),
                board(game.explainer, rules, state, None, None),
                preview(game.explainer, rules, state, prompt, picks),
                hinted and hint(game.explainer, rules, state, prompt, game.hinting_bot, "0-1"),
            )

        before = rules.dump(match.state)
        changed = rules.determinise(match.state, prompt.seat, Random(place + 2))
        assert explained(changed) == explained(match.state)
        assert rules.dump(match.state) == before


def test_a_preview_refuses_what_a_move_would(match):
    prompt, _ = next(move for move in match.stops() if move[0])
    with pytest.raises(IllegalAnswer, match="not one of the options"):
        preview(explainer_of(match), match.rules, match.state, prompt, ["no such option"])


def test_the_board_has_all_that_options_name_and_each_piece_an_option_or_a_reason(match):
    for prompt, _ in match.stops(one_in=4):
        if prompt is None:
            continue
        drawn = board(explainer_of(match), match.rules, match.state, prompt.seat, prompt)
        refs = {piece.ref for zone in drawn.zones for piece in zone.pieces}
        assert aimed_refs(prompt) <= refs
        assert {f"card:{o.card}" for o in prompt.options if o.card is not None} <= refs
        if match.table[0] != "toy":
            _check_option_or_reason(match, prompt, drawn)


def _check_option_or_reason(match, prompt, drawn):
    """Each card in hand and piece of the seat's own has one or the other, and never both."""
    movers = offered_refs(prompt)
    if prompt.kind not in explainer_of(match).turn_kinds:
        movers |= aimed_refs(prompt)
    for option in prompt.options:
        if option.verb in ("combat", "circles"):
            match.play(after := match.state.clone(), prompt, [option.id])
            steps = [p for p in match.rules.prompts(after) if p.seat == prompt.seat and p.cancel]
            if not steps:
                return
            movers |= offered_refs(steps[0])
    for zone in (zone for zone in drawn.zones if zone.kind != "pile"):
        for piece in zone.pieces:
            if piece.seat != prompt.seat or piece.kind in ("player", "row", "source", "spell"):
                continue
            # An option names one piece for all that are alike.
            twins = {twin.ref for twin in zone.pieces if replace(twin, ref=piece.ref) == piece}
            assert piece.ref not in movers if piece.reason else twins & movers, (prompt, piece)
