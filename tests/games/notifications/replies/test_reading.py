"""Which options a line names."""

import pytest

from games.engine.prompts import Option, Prompt
from games.notifications.replies.reading import Situation, Unclear, next_answer


def prompt(*labels, kind="main", least=1, most=1, **more):
    options = [
        label if isinstance(label, Option) else Option(f"id{n}", label, "do")
        for n, label in enumerate(labels, 1)
    ]
    return Prompt(0, kind, "?", options, (), least, most, **more)


def read(text, asked, mailed=None, pieces=()):
    situation = Situation(mailed or asked, asked, ("main",), pieces, lambda picks: [])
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
        *("Cast", "Cast Ki", "Attack Ben's", "Kiln Hound", "0", "6", "-1", "1.5", "1, 2", "2?"),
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
