"""What the reader does for every game, tried on Clamor's grammar and on a tiny one."""

import subprocess
import sys
from itertools import product
from math import prod

import msgspec
import pytest
from lark import Lark, Tree, UnexpectedInput

from decks.cards.starter_sets import starter_set
from decks.clamor import LANGUAGE
from decks.language.grammar import MAX_TEXT, Grammar
from decks.language.parsing import Parser
from decks.language.reading import InvalidCard, read_card, read_cards
from decks.language.refusals import UnreadableText
from decks.registry import LANGUAGES

CARDS = starter_set(LANGUAGE).cards


def action(text, **fields):
    data = {"kind": "action", "name": "Ember Dart", "cost": "F", "rules_text": text}
    return read_card(LANGUAGE, data | fields, CARDS)


def refusal(text, **fields):
    with pytest.raises(InvalidCard) as refused:
        action(text, **fields)
    [problem] = refused.value.problems
    return problem


@pytest.mark.parametrize(
    "text",
    [
        "DEAL TWO DAMAGE TO ANY TARGET",
        "Ember Dart deals 2 damage to any target.",
        "~ deals two damage to any target. (A creature, a player or the boss.)",
        "\r\n\u2022 deal\xa02 damage to any target.  \r\n",
    ],
)
def test_spellings_of_one_text_give_one_card(text):
    assert action(text) == action("Deal 2 damage to any target.")


def test_a_card_named_after_a_word_of_the_grammar_can_still_use_it():
    assert LANGUAGE.text(action("Draw a card.", name="Draw"), {}) == "You draw 1 card."


def test_a_refusal_gives_the_place_the_word_ways_on_and_an_example_that_works():
    problem = refusal("Draw a card.\nDeal 2 damge to any target.")
    assert (problem.field, problem.line, problem.column) == ("rules_text", 2, 8)
    assert (problem.word, problem.suggestions[0]) == ("damge", "damage")
    assert action(problem.example)


def test_an_unfinished_sentence_is_refused_at_its_end():
    problem = refusal("Deal 2 damage to")
    assert (problem.column, problem.word) == (17, "")
    assert "target" in problem.suggestions


def test_long_text_is_refused_unread():
    assert refusal("x" * (MAX_TEXT + 1)).code == "too_large"


def test_an_ambiguous_line_is_refused_with_its_readings(tmp_path):
    path = tmp_path / "tiny.lark"
    path.write_text('//> unit: Go\nline: walk | run\nwalk: "go"\nrun: "go"\n')
    [line] = Grammar(path).read("Go.", "unit", "Scout", {})
    with pytest.raises(UnreadableText) as refused:
        line.meaning(lambda phrase: phrase.parts[0].rule, str.title)
    assert sorted(refused.value.problem.readings) == ["Run", "Walk"]


def test_fields_beside_the_text_are_kept_if_they_agree_and_refused_if_not():
    effects = [{"do": "draw", "amount": 2}]
    assert action("Draw two cards.", effects=effects) == action(None, effects=effects)
    assert refusal("Draw three cards.", effects=effects).code == "text_disagrees"


def test_cards_read_together_can_name_each_other():
    maker = {"type_line": "Action", "name": "Howl", "cost": 1, "rules_text": "Create two Pups."}
    cards = read_cards(LANGUAGE, [maker, {"type_line": "Token", "name": "Pup", "stats": "1/1"}])
    assert "2 Pup tokens" in LANGUAGE.text(cards[0], {"pup": cards[1]})


@pytest.mark.parametrize("cost", ["2FF", "{2}{F}{F}", "2 Neutral + 2 Fire", "2 f f", "2, 2 Fire"])
def test_a_printed_cost_is_read(cost):
    read = msgspec.to_builtins(action("Draw a card.", cost=cost).cost)
    assert {pip: count for pip, count in read.items() if count} == {"neutral": 2, "fire": 2}


@pytest.mark.parametrize("field", ["cost", "stats", "type_line"])
def test_a_printed_field_that_is_not_understood_is_named(field):
    assert refusal("Draw a card.", **{field: "2GG"}).field == field


def test_no_parser_is_loaded_until_text_is_read():
    code = "import sys, decks.registry; sys.exit('lark' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_every_game_with_a_grammar_has_examples():
    assert all(each.grammar.examples for each in LANGUAGES.values() if each.grammar)


def test_the_work_on_a_text_is_bounded_whether_or_not_its_lines_were_read_before():
    involved = "Destroy " + "creatures, " * 58
    assert [refusal(involved).code for _ in range(2)] == ["too_large"] * 2


def test_looking_ahead_loses_none_of_the_parses_that_lark_finds_alone():
    rules = "line: x+ | x B line\n?x: A | A B -> pair | _y C\n_y: B | x A\n%declare A B C\n"
    spelt = rules.replace("%declare A B C", 'A: "A"\nB: "B"\nC: "C"')
    plain, ours = Lark(spelt, start="line", ambiguity="explicit", lexer="basic"), Parser(rules)

    def count(tree):
        counts = [count(child) if isinstance(child, Tree) else 1 for child in tree.children]
        return sum(counts) if tree.data == "_ambig" else prod(counts)

    for words in (words for size in range(1, 6) for words in product("ABC", repeat=size)):
        try:
            expected = count(plain.parse("".join(words)))
        except UnexpectedInput:
            expected = 0
        assert len(ours.parse(words).readings) == expected, words
