"""What a seat may not know changes nothing that it receives."""

from random import Random


def test_changing_hidden_cards_changes_nothing_a_seat_receives(match):
    rules, others_noticed = match.rules, False
    for _ in match.stops(one_in=3):
        seat = match.random.choice(match.state.living())
        changed = rules.determinise(match.state, seat, match.random)
        for viewer in (seat, None):
            assert match.received(changed, viewer) == match.received(match.state, viewer)
        assert [p.seat for p in rules.prompts(changed)] == [
            p.seat for p in rules.prompts(match.state)
        ]
        other = match.state.next_living(seat)
        others_noticed |= rules.view(changed, other) != rules.view(match.state, other)
    assert others_noticed


def test_a_move_tells_its_maker_nothing_hidden_unless_the_log_says_so(match):
    for prompt, picks in match.stops(one_in=2):
        if prompt is None:
            continue
        true = match.state.clone()
        changed = match.rules.determinise(true, prompt.seat, match.random)
        true_log, changed_log = (match.play(state, prompt, picks) for state in (true, changed))
        if true.dice != match.state.dice:
            continue
        for viewer in (prompt.seat, None):
            if not (true_log.has_informed(viewer) or changed_log.has_informed(viewer)):
                assert changed_log.seen_by(viewer) == true_log.seen_by(viewer)
                assert match.received(changed, viewer) == match.received(true, viewer)


def test_steps_that_can_still_be_cancelled_are_private(match):
    for prompt, picks in match.stops():
        if prompt is None:
            continue
        after = match.state.clone()
        log = match.play(after, prompt, picks)
        unfinished = any(p.seat == prompt.seat and p.cancel for p in match.rules.prompts(after))
        if unfinished or picks == [prompt.cancel]:
            assert log.events == []
            for viewer in set(match.viewers) - {prompt.seat}:
                assert match.received(after, viewer) == match.received(match.state, viewer)


def test_a_guess_keeps_nothing_of_the_hidden_truth(match):
    for _ in match.stops(one_in=5):
        seat = match.random.choice(match.state.living())
        changed = match.rules.determinise(match.state, seat, match.random)
        guesses = [match.rules.determinise(s, seat, Random(1)) for s in (match.state, changed)]
        assert guesses[0] == guesses[1]
