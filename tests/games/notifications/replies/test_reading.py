"""Which options a line names."""

import pytest

from games.engine.explaining.answers import BoardPiece
from games.engine.prompts import Option, Prompt
from games.notifications.replies.courtesies import without_courtesies
from games.notifications.replies.reading import Unclear, next_answer
from games.notifications.replies.situation import Situation


def prompt(*labels, kind="main", least=1, most=1, **more):
    options = [
        label if isinstance(label, Option) else Option(f"id{n}", label, "do")
        for n, label in enumerate(labels, 1)
    ]
    return Prompt(0, kind, "?", options, (), least, most, **more)


def read(text, asked, mailed=None, pieces=(), hand=()):
    board = [BoardPiece(ref="card:1", name=name, kind="creature", seat=0) for name in pieces]
    board += [BoardPiece(ref="hand:x", name=name, kind="card", seat=0) for name in hand]
    situation = Situation(mailed or asked, asked, ("main",), board, ["Ben"], lambda picks: [])
    return next_answer(text.split("\n"), situation).picks


TURN = prompt(
    "Cast Kestrel Vane, Firebrand",
    "Cast Kiln Hound",
    "Attack",
    "Attack Ben's Leech (taxed)",
    "Attack Ben's Leech (taxed), alone",
)
BLOCKS = prompt(
    Option("a", "Block Ram with Warband", "block", group="one"),
    Option("b", "Block Ram with Warband", "block", group="two"),
    Option("c", "Block Hound with Warband", "block", group="two"),
    Option("d", "Block Ram with Vane, Firebrand", "block", group="three"),
    kind="block",
    least=0,
    most=3,
)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *((text, 2) for text in ("2", "2.", "#2", "\N{FULLWIDTH DIGIT TWO}", "id2", "cast KILN")),
        *((text, 2) for text in ("2. Cast Kiln Hound", "1) Cast Kiln Hound", "- Cast Kiln Hound")),
        *(
            (text, 2)
            for text in ("*Cast Kiln Hound*", '"Cast Kiln Hound".', "Cast  Kiln\xa0Hound!")
        ),
        ("Cast Kestrel Vane, Firebrand", 1),
        ("Cast Kestrel Vane", 1),
        ("Attack", 3),
        ("Attack Ben\N{RIGHT SINGLE QUOTATION MARK}s Leech (taxed)", 4),
        ("Attack Ben's Leech (taxed),\nalone", 5),
    ],
)
def test_a_line_names_one_option(text, number):
    assert read(text, TURN) == [f"id{number}"]


@pytest.mark.parametrize(
    "text",
    [
        *("Cast", "Cast Ki", "Attack Ben's", "Hound", "0", "6", "-1", "1.5", "1, 2", "2?"),
        *("Don't Attack", "Attack?", "Attack, I think", "2 or 3", "none", "cancel", "done", "..."),
    ],
)
def test_a_doubtful_line_names_none(text):
    with pytest.raises(Unclear):
        read(text, TURN)


@pytest.mark.parametrize(
    ("text", "picks"),
    [
        *((text, "da") for text in ("4, 1", "4 1", "4 and 1", "4\n1", "4;1\ndone\nThanks")),
        ("Block Ram with Warband\nBlock Ram with Warband", "ab"),
        ("Block Ram with Vane, Firebrand, Block Hound", "dc"),
        ("2. Block Ram with Warband", "b"),
        ("1, 2, 4\nGood luck", "abd"),
        ("None.", ""),
    ],
)
def test_picks_keep_their_order(text, picks):
    assert read(text, BLOCKS) == list(picks)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("2, 3", "rule each other out"),
        ("1\n1", "more often"),
        ("1\n2\n4\n3", "Pick 0 to 3 of the options, not 4"),
        ("1\nBlokc Hound", 'write "done"'),
        ("1\ncancel", "not one of the options"),
    ],
)
def test_a_list_that_is_wrong_anywhere_is_refused_whole(text, why):
    with pytest.raises(Unclear, match=why):
        read(text, BLOCKS)


def test_damage_is_divided_by_naming_a_target_again():
    targets = [Option(name, f"Hit {name}", "target", max_times=3) for name in ("Ram", "Ben")]
    asked = prompt(*targets, least=3, most=3)
    assert read("1 2 1", asked) == read("Hit Ram, Hit Ben\nHit Ram", asked) == ["Ram", "Ben", "Ram"]


def test_a_pieces_whole_name_is_no_short_form_of_anothers():
    asked = prompt("Cast Warband Drummer", "End turn")
    assert read("Cast Warband", asked, pieces=["Warband Drummer"]) == ["id1"]
    with pytest.raises(Unclear):
        read("Cast Warband", asked, pieces=["Warband", "Warband Drummer"])


def test_a_short_form_is_not_passed_on_to_the_option_that_is_left():
    hound, rat = (Option(name, f"Cast Kiln {name}", "cast") for name in ("Hound", "Rat"))
    with pytest.raises(Unclear):
        read("Cast Kiln", prompt(rat), mailed=prompt(hound, rat))


def test_a_number_does_not_play_an_option_that_now_does_something_else():
    mailed, asked = prompt("Charge and attack Ram"), prompt("Charge and attack your own Hound")
    with pytest.raises(Unclear, match="no longer offered"):
        read("1", asked, mailed)


MIXED = prompt(
    "Play Ember Vent",
    "Cast Bell Chaser",
    "Play Zealot (1 divine)",
    "Militia (no man's land): attack Ben's Zealot (taxed)",
    "Militia (no man's land): attack your own Ogre",
    "Militia (no man's land): move to Ben's front village",
    "Militia (no man's land): move to your front village",
    "Sacrifice cards to play Dawn Rider (3 divine)",
    "Tax your village for a villager (1 of 2)",
    "End your turn",
)
WHERE = prompt("In your front village", "In your rear village", kind="place")
ATTACKERS = prompt("Attack Ben with Bell Chaser", kind="attack", least=0)
VICTIMS = prompt("Sacrifice Bell Chaser", "Sacrifice Ogre", kind="choose")


@pytest.mark.parametrize(
    ("text", "asked", "number"),
    [
        *((text, MIXED, 1) for text in ("ember vent", "Cast Ember Vent", "play the Ember Vent")),
        *((text, MIXED, 2) for text in ("Play Bell Chaser", "bell chaser")),
        *((text, MIXED, 4) for text in ("Militia attack Zealot", "Militia attacks Ben's Zealot")),
        ("Militia: move to my front village", MIXED, 7),
        ("Tax village", MIXED, 9),
        *((text, MIXED, 10) for text in ("End turn", "end my turn", "End the turn.")),
        *((text, WHERE, 1) for text in ("front", "the front village", "in front")),
        *((text, ATTACKERS, 1) for text in ("Bell Chaser", "Attack with Bell Chaser")),
        ("Ogre", VICTIMS, 2),
    ],
)
def test_other_words_that_fit_one_option_name_it(text, asked, number):
    assert read(text, asked) == [f"id{number}"]


@pytest.mark.parametrize(
    ("text", "asked", "meant"),
    [
        ("Play Ember Vnet", MIXED, "Play Ember Vent"),
        ("embr vent", MIXED, "Play Ember Vent"),
        ("Zealot", MIXED, "Play Zealot"),
        ("Militia attack Ogre", MIXED, "your own Ogre"),
        ("Militia move front", MIXED, "Ben's front village"),
        ("Play Dawn Rider", MIXED, "Sacrifice cards to play"),
        ("Sacrifice Dawn Rider", MIXED, "Sacrifice cards to play"),
        ("Attack Bell Chaser", ATTACKERS, "Attack Ben with Bell Chaser"),
        ("End turn", prompt("End your turn with Ogre unfed"), "Ogre unfed"),
        ("push it", prompt("Do not push it", kind="push"), "Do not push it"),
    ],
)
def test_a_slip_or_words_that_leave_out_what_matters_get_only_a_suggestion(text, asked, meant):
    with pytest.raises(Unclear, match=f"(Did you mean|could be) .*{meant}"):
        read(text, asked)


def test_the_bare_name_of_a_creature_in_play_does_not_cast_another():
    with pytest.raises(Unclear, match="Did you mean"):
        read("Bell Chaser", MIXED, pieces=["Bell Chaser"])


def test_a_bare_name_answers_an_unseen_question_only_if_it_cannot_be_the_next_move():
    assert read("front", WHERE, MIXED) == read("Bell Chaser", ATTACKERS, MIXED) == ["id1"]
    for asked, hand in [(VICTIMS, []), (ATTACKERS, ["Bell Chaser"])]:
        with pytest.raises(Unclear, match="needs an answer first"):
            read("Bell Chaser", asked, MIXED, hand=hand)


def trimmed(text):
    labels = ["Keep", "Block Ram with Warband", "Attack Ben"]
    return "|".join(without_courtesies(text.split("|"), labels, ["Ana", "Ben"]))


@pytest.mark.parametrize(
    "text",
    [
        *(f"{hello}|Keep" for hello in ("Hi Ben,", "Hi!", "Hello,", "Hi, Ben!", "Dear Benny,")),
        *(f"Keep|{bye}" for bye in ("Cheers,", "Thanks!", "Good luck Ben!", "Thanks :)")),
        *("Good morning|Good luck, have fun!|Keep", "Keep|Cheers,|Annie|Acme Ltd 555 0100"),
        *("Keep please", "Please Keep", "I'll Keep, thanks.", "Hi Ben, Keep", "Hi, Keep"),
    ],
)
def test_courtesies_are_left_out(text):
    assert trimmed(text) == "Keep"


@pytest.mark.parametrize(
    "text",
    [
        *("Hi Keep|End turn", "1|Thanks!|2", "1|Cheers|and the ram", "1|Best not", "1|Hey wait"),
        "Thank you for your mail.|1",
    ],
)
def test_words_that_may_be_more_than_a_courtesy_stay(text):
    assert trimmed(text) == text


def test_a_courtesy_in_a_cards_name_stays():
    lines = ["Cast Pretty Please"]
    assert without_courtesies(lines, ["Pretty Please"], ["Ana"]) == lines
