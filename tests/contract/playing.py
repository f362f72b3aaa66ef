"""Playing a match of any cards to its end, with checks on the way."""

from games.engine.events import MatchEnded
from games.engine.log import Log
from games.engine.sight import Sight


def play(rules, entrants, bots, random):
    """To the end, now and then showing, storing and guessing at the table as the server does."""
    log, names = Log(), [entrant.name for entrant in entrants]
    state = rules.start(entrants, random.randbytes(32), log)
    owned = [rules.census(state, seat) for seat in range(len(names))]
    while state.outcome is None:
        if rules.step_due(state):
            rules.step(state, log)
            continue
        prompt = random.choice(rules.prompts(state))
        if random.random() < 0.05:
            assert rules.census(state, prompt.seat) == owned[prompt.seat]
            view = rules.view(state, prompt.seat)
            state = rules.load(rules.dump(state), names)
            assert prompt in rules.prompts(state)
            assert rules.view(rules.determinise(state, prompt.seat, random), prompt.seat) == view
        # The easy bot is slow beside the random one, so it takes only some of the decisions.
        [bot] = random.choices((bots["random"], bots["easy"], None), weights=(88, 10, 2))
        picks = bot(Sight(rules, state, prompt, random)) if bot else prompt.default
        rules.apply(state, prompt, picks, log)
    assert all(event.sentence(names) for event in log.events)
    assert log.events[-1] == MatchEnded(state.outcome.winner, state.outcome.reason)
    return log.events
