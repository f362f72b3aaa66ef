"""What every game promises about its state and events."""

from collections import Counter

import msgspec

from games.engine.events import SHARED_EVENTS, MatchEnded
from games.engine.log import Log
from games.registry import GAMES


def test_saving_and_loading_at_every_prompt_changes_nothing(match):
    rules = match.rules
    restored = log = None
    for move in match.stops():
        if restored is not None:
            assert restored == match.state
            assert log.events == match.log.events
        restored = rules.load(rules.dump(match.state), match.state.names)
        assert restored == match.state
        assert rules.prompts(restored) == rules.prompts(match.state)
        log = match.play(restored, *move)


def test_clones_are_independent(match):
    for move in match.stops():
        before = match.rules.dump(match.state)
        clone = match.state.clone()
        assert clone == match.state
        match.play(clone, *move)
        assert match.rules.dump(match.state) == before


def test_looking_changes_nothing(match):
    for _ in match.stops(one_in=5):
        before = match.rules.dump(match.state)
        for viewer in match.viewers:
            match.received(match.state, viewer)
        assert match.rules.dump(match.state) == before


def test_cards_are_conserved(match):
    brought = [match.brought(seat) for seat in range(len(match.entrants))]
    for _ in match.stops():
        for seat in match.state.living():
            assert match.rules.census(match.state, seat) == brought[seat]


def test_anyone_can_concede_at_any_prompt_and_the_rest_play_on(match):
    for _ in match.stops(one_in=3):
        state = match.state.clone()
        seat = match.random.choice(state.living())
        match.rules.forfeit(state, seat, "conceded", Log())
        assert seat in state.fallen
        if len(match.state.living()) == 2:
            assert state.outcome.winner == match.state.next_living(seat)
        for _ in range(10):
            if state.outcome is None:
                prompts = match.rules.prompts(state)
                assert seat not in [prompt.seat for prompt in prompts]
                assert bool(prompts) != match.rules.step_due(state)
                prompt = next(iter(prompts), None)
                match.play(state, prompt, prompt and prompt.default)
        match.rules.view(state, seat)


def test_views_match_their_declared_type(match):
    for _ in match.stops(one_in=5):
        view = match.rules.view(match.state, match.random.choice(match.viewers))
        wire = msgspec.json.encode(view)
        assert msgspec.json.encode(msgspec.json.decode(wire, type=match.rules.view_type)) == wire


def test_every_event_is_declared_storable_and_reads_as_a_sentence(match):
    logs = [match.log for _ in match.stops()] + [match.log]
    for log in logs:
        for event in [*log.events, *(secret for _, secret in log.secrets.values())]:
            assert type(event) in SHARED_EVENTS + match.rules.event_types
            assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event
            sentence = event.sentence(match.state.names)
            assert sentence.endswith((".", "!"))
            assert "None" not in sentence
    endings = [e for log in logs for e in log.events if isinstance(e, MatchEnded)]
    assert endings == [match.log.events[-1]]


def test_event_types_are_unique_across_games():
    events = [*SHARED_EVENTS, *(e for game in GAMES.values() for e in game.rules.event_types)]
    tags = Counter(event.__struct_config__.tag for event in events)
    assert [tag for tag, uses in tags.items() if uses > 1] == []
