import pytest
from msgspec.structs import replace

from games.clash import GAME
from games.clash.rules.interface import ClashRules
from games.clash.rules.options import ClashOptions
from games.engine.explaining.recap import story
from games.engine.explaining.wording import Reader
from games.engine.log import Log
from tests.games.clash.tables import STARTERS, entrants


def start(seats=2, **options):
    rules = ClashRules(STARTERS.cards, "annihilation", ClashOptions(**options))
    return rules, rules.start(entrants(rules.mode, seats), bytes(32), Log())


def test_a_new_match_takes_path_and_an_old_one_keeps_row():
    assert ClashOptions.for_new_match() == ClashOptions(ransack="path", mulligan=False)
    assert ClashOptions.read({}).ransack == "row"


def test_without_the_option_the_first_turn_begins_at_once():
    rules, state = start()
    assert [prompt.kind for prompt in rules.prompts(state)] == ["turn"]


def test_each_player_may_redraw_once_in_any_order():
    rules, state = start(mulligan=True)
    dealt = [player.hand.copy() for player in state.players]
    keeping, changing = rules.prompts(state)
    rules.apply(state, changing, ["mulligan"], Log())
    assert (len(state.players[1].hand), rules.prompts(state)) == (6, [keeping])
    assert state.players[1].hand != dealt[1]
    rules.apply(state, keeping, ["keep"], Log())
    assert (state.turn, state.players[0].hand[:6]) == (1, dealt[0])


def test_the_log_tells_the_two_hands_apart():
    rules, log = start(mulligan=True)[0], Log()
    state = rules.start(entrants(rules.mode, 2), bytes(32), log)
    rules.apply(state, rules.prompts(state)[0], ["mulligan"], log)
    events = [replace(event, seq=seq) for seq, event in enumerate(log.seen_by(0), 1)]
    lines = story(GAME.explainer, events, rules.view(state, 0), Reader(0, state.names))
    dealt, redrawn = (line.text for line in lines if line.text.startswith("You"))
    assert dealt.startswith("You draw")
    assert redrawn.startswith("You take a mulligan")
    assert "found" not in redrawn


@pytest.mark.parametrize("leaver", range(3))
def test_the_match_begins_when_the_last_to_decide_concedes(leaver):
    rules, state = start(3, mulligan=True)
    for prompt in rules.prompts(state):
        if prompt.seat != leaver:
            rules.apply(state, prompt, prompt.default, Log())
    rules.forfeit(state, leaver, "conceded", Log())
    [prompt] = rules.prompts(state)
    assert (prompt.kind, state.turn) == ("turn", 1)
