"""Checks of explanations over a match, whichever cards it is played with."""

from random import Random

from msgspec.structs import replace

from games.engine.explaining.board import aimed_refs, board, offered_refs
from games.engine.explaining.preview import hint, preview
from games.engine.explaining.recap import story
from games.engine.explaining.wording import Reader
from games.registry import GAMES

DEATHS = ("creature_died", "unit_slain", "building_burned", "village_burned")


def explainer_of(match):
    return GAMES[match.table[0]].explainer


def numbered(events):
    return [replace(event, seq=seq) for seq, event in enumerate(events, 1)]


def check_previews(match):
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


def check_secrecy(match):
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


def check_boards(match):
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
