"""What the lines of a reply play, and where they stop."""

import re

import pytest

from games.models import Move
from games.notifications.replies.receiving import receive
from tests.games.notifications.replies.conftest import OPENING
from tests.support.positions import RITE_AND_DENY
from tests.support.replies import reply, text_of
from tests.support.staging import arrange, work
from tests.support.timing import hours_left

ARMY = {"hand": ["Kiln Hound"], "battlefield": ["Kiln Hound", "Slagback Ram", "Bell Chaser"]}


def listed(answer, heading):
    found = re.search(rf"^{heading}:\n((?:- .*\n)+)", text_of(answer), re.MULTILINE)
    return [line[2:] for line in found[1].splitlines()] if found else []


def number(letter, label):
    return re.search(rf"^(\d+)\. {label}", text_of(letter), re.MULTILINE)[1]


def picks():
    moves = Move.objects.filter(actor="player").order_by("number")
    return list(moves.values_list("picks", flat=True))


@pytest.mark.parametrize("between", ["\n", " / "])
def test_a_turn_is_played_by_label_and_the_other_player_gets_theirs(post, between):
    lines = ["Play Ember Vent", "Cast Kiln Hound", "End turn"]
    answer = post.answer(post.begin(), between.join(lines))
    assert picks() == [["play:ember-vent"], ["cast:kiln-hound"], ["end_turn"]]
    assert listed(answer, "Played") == lines
    assert "You play Ember Vent and cast Kiln Hound." in listed(answer, "What happened")
    assert "Nothing is asked of you now. The match waits for Ben." in text_of(answer)
    assert answer["Reply-To"] is None
    assert [letter["To"] for letter in post.later()] == ["ben@example.org"]


def test_numbers_keep_their_meaning_in_the_mail_although_the_list_shifts(post):
    letter = post.begin()
    labels = ["Play Ember Vent", "Cast Kiln Hound", "End turn"]
    answer = post.answer(letter, "\n".join(number(letter, label) for label in labels))
    assert listed(answer, "Played") == labels


def test_a_number_whose_option_has_gone_plays_no_other(post):
    letter = post.begin()
    source = number(letter, "Play Ember Vent")
    answer = post.answer(letter, f"{source}\n{source}\nEnd turn")
    assert picks() == [["play:ember-vent"]]
    assert f'Number {source} was "Play Ember Vent", which was no longer' in text_of(answer)
    assert listed(answer, "Not played") == [source, "End turn"]
    post.answer(answer, number(answer, "End turn"))
    assert picks()[1:] == [["end_turn"]]


def test_a_number_is_never_taken_from_a_list_that_the_player_has_not_seen(post):
    answer = post.answer(post.begin(ARMY), "Attack\n1")
    assert picks() == [["combat"]]
    assert "whose list you had not seen" in text_of(answer)
    assert "Choose your attackers." in text_of(answer)
    assert listed(post.answer(answer, "cancel"), "Played") == ["Cancel"]


@pytest.mark.parametrize(
    "lines",
    [
        "Attack Ben with Kiln Hound\nAttack Ben with Bell Chaser",
        "attack ben with kiln, attack ben with bell\nEnd turn",
        "Attack Ben with Kiln Hound\nAttack Ben with Bell Chaser\ndone\nGood luck",
    ],
)
def test_several_picks_on_one_line_or_on_many_are_one_move(post, lines):
    answer = post.answer(post.begin(ARMY), f"Attack\n{lines}")
    both = "Attack Ben with Kiln Hound; Attack Ben with Bell Chaser"
    assert listed(answer, "Played")[:2] == ["Attack", both]


@pytest.mark.parametrize("slip", ["Atack Ben with Bell Chaser", "and the ram", "9", "Attack Ben"])
def test_half_a_list_of_attackers_is_not_played(post, slip):
    asked = post.answer(post.begin(ARMY), "Attack")
    answer = post.answer(asked, f"1\n{slip}")
    assert picks() == [["combat"]]
    assert listed(answer, "Not played") == ["1", slip]


def test_a_response_by_a_standing_order_stops_the_lines_after_it(post, ben):
    letter = post.begin(theirs=RITE_AND_DENY["Ben"])
    order = {"type": "respond", "card": "deny", "when": "spell"}
    ben.post(f"matches/{post.match['id']}/orders/", order=order, last_notice=0)
    answer = post.answer(letter, "Cast Kiln Hound\nPlay Ember Vent\nEnd turn")
    assert picks() == [["cast:kiln-hound"]]
    assert "could not foresee" in text_of(answer)
    assert "Deny" in " ".join(listed(answer, "What happened"))


def test_lines_are_not_kept_while_another_player_thinks(post, ben):
    answer = post.answer(post.begin(theirs=RITE_AND_DENY["Ben"]), "Cast Kiln Hound\nEnd turn")
    assert listed(answer, "Not played") == ["End turn"]
    ben.play(post.match, "Pass")
    assert picks() == [["cast:kiln-hound"], ["pass"]]


def test_a_new_hand_stops_the_lines_after_it(post, duel):
    letter, _ = post.later()
    answer = post.answer(letter, "Mulligan\nKeep")
    assert picks() == [["mulligan"]]
    assert "could not foresee" in text_of(answer)


@pytest.mark.parametrize("answer_is_late", [False, True])
def test_after_a_bots_turn_one_mail_asks_for_the_next_move_without_the_usual_wait(
    post, ana, answer_is_late
):
    match = ana.host({"bot": "easy"})
    arrange(match, {"players": {"Ana": {"hand": ["Ember Vent"]}}})
    [letter] = post.later()
    receive(reply(letter, "End turn"))
    letters = [] if answer_is_late else post.later(0)
    work(match)
    letters += post.later(1)
    assert [bool(letter["Reply-To"]) for letter in letters] == [False, True][answer_is_late:]
    assert post.later() == []


def test_a_turn_of_clash_is_played_too(post, ana, ben):
    ben.join(ana.host({"user": "Ben"}, game="clash"))
    [letter] = [letter for letter in post.later() if letter["Reply-To"]]
    answer = post.answer(letter, "Tax your\nEnd turn")
    assert [pick.partition(":")[0] for [pick] in picks()] == ["produce", "end"]
    assert listed(answer, "Not played") == []


def test_a_reminder_can_be_answered_too(post):
    post.begin()
    [reminder] = post.later(hours_left(post.ana, post.match) * 60 - 60)
    assert reminder["Subject"].startswith("Your time is running out")
    assert listed(post.answer(reminder, "End turn"), "Played") == ["End turn"]


def test_a_polite_reply_in_the_players_own_words_is_played_whole(post):
    text = "Hi Ben,\n\nember vent\nPlay Kiln Hound please\nEnd my turn\n\nCheers,\nAnnie"
    answer = post.answer(post.begin(), text)
    assert picks() == [["play:ember-vent"], ["cast:kiln-hound"], ["end_turn"]]
    assert text_of(answer).startswith("Your reply was played")


@pytest.mark.parametrize("by_number", [False, True])
def test_ending_a_turn_that_has_ended_by_itself_is_no_fault(post, by_number):
    letter = post.begin({"hand": ["Kiln Hound"], "sources": {"fire": 2}}, end_idle_turns=True)
    end = number(letter, "End turn") if by_number else "End turn"
    answer = post.answer(letter, f"Cast Kiln Hound\n{end}")
    assert picks() == [["cast:kiln-hound"]]
    assert text_of(answer).startswith("Your reply was played")


def test_a_card_that_cannot_be_cast_is_refused_with_the_boards_reason(post):
    letter = post.begin({"hand": ["Quarry Boar", "Ember Vent"], "sources": {"fire": 6}})
    answer = post.answer(letter, "Cast Quarry Boar")
    assert re.search("Quarry Boar: It needs . Earth mana", text_of(answer))


def test_a_question_between_the_lines_is_said_to_come_first(post):
    answer = post.answer(post.begin(ARMY | OPENING), "Attack\nPlay Ember Vent")
    assert picks() == [["combat"]]
    assert 'needs an answer first: "Choose your attackers."' in text_of(answer)


ARMED = {"hand": ["Crack of Noon"], "battlefield": ["Bell Chaser"], "sources": {"fire": 5}}


def test_end_turn_passes_the_windows_of_ones_own_attack(post):
    answer = post.answer(post.begin(ARMED), "Attack\nBell Chaser\nEnd turn\nThanks!")
    attack = ["Attack", "Attack Ben with Bell Chaser"]
    assert listed(answer, "Played") == [*attack, "Pass", "Pass", "End turn"]


def test_end_turn_passes_no_window_after_a_block(post, ben):
    letter = post.begin(ARMED, {"hand": ["Kiln Hound"], "battlefield": ["Slagback Ram"]})
    answer = post.answer(letter, "Attack\nBell Chaser\nEnd turn")
    assert listed(answer, "Not played") == ["End turn"]
    ben.play(post.match, "Block Bell Chaser with Slagback Ram")
    [asked] = [letter for letter in post.later() if letter["To"] == "ana@example.org"]
    assert picks()[-1][0].startswith("block:")
    assert "Do you respond?" in text_of(asked)


def test_end_turn_passes_no_window_of_anothers_turn(post, ana):
    post.begin(theirs=RITE_AND_DENY["Ben"])
    ana.play(post.match, "Cast Kiln Hound")
    [letter] = post.later()
    assert "Kiln Hound (Creature" in text_of(letter)
    post.answer(letter, "End turn")
    assert picks() == [["cast:kiln-hound"]]


def test_what_happened_is_told_in_the_order_of_play(post):
    mine = {"hand": ["Ember Vent", "Crack of Noon"], "sources": {"fire": 1}}
    letter = post.begin(mine, {"battlefield": ["Kiln Hound"]})
    answer = post.answer(letter, "Play Ember Vent\nCast Crack of Noon\nTarget Ben's Kiln Hound")
    assert re.search("Ember Vent.*Crack of Noon.*dies", " ".join(listed(answer, "What happened")))
