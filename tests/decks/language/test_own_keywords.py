"""What a designer is told who types a keyword, or an effect, that the game lacks."""

import pytest

from decks.language.reading import InvalidCard, read_card, read_cards
from decks.registry import LANGUAGES

BODIES = {
    "clamor": {"type_line": "Creature", "cost": "1W", "stats": "1/3"},
    "clash": {"type_line": "Unit", "cost": "1", "stats": "1/1/3"},
}
BUILT_IN = {"clamor": "Flying", "clash": "Bypass"}
HUSH = {"type_line": "Keyword", "name": "Hush 2", "rules_text": "When this dies, draw 2 cards."}

pytestmark = pytest.mark.parametrize("game", BODIES)


def monk(game, text):
    return BODIES[game] | {"name": "Monk", "rules_text": text}


def refusal(game, *written):
    with pytest.raises(InvalidCard) as refused:
        read_cards(LANGUAGES[game], written)
    return refused.value.problems[0]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Reverb (When this dies, draw a card.)", "Reverb"),
        ("Reverb", "Reverb"),
        ("{}, Reverb.", "Reverb"),
        ("Reverb (Draw a card.), {}", "Reverb"),
        ("{}\nLast Word (When this dies, draw a card.)", "Last Word"),
        ("Hush 2 (When this creature enters, lose 2 clamor.)", "Hush 2"),
    ],
)
def test_an_invented_keyword_is_refused_with_how_to_make_it(game, text, word):
    text = text.format(BUILT_IN[game])
    problem = refusal(game, monk(game, text))
    assert f"“{word}” is not a keyword yet" in problem.message
    assert f"set Kind to {LANGUAGES[game].keyword_kind.title()}" in problem.message
    assert "a row whose Type is Keyword" in problem.message
    assert ("one keyword for each number" in problem.message) == word[-1].isdigit()
    assert problem.word == word
    assert text.splitlines()[problem.line - 1][problem.column - 1 :].startswith(word)
    assert read_cards(LANGUAGES[game], [monk(game, text), HUSH | {"name": word}])


@pytest.mark.parametrize("text", ["Hush 1", "Hush", "Hush X (Draw X cards.)"])
def test_another_number_is_another_keyword(game, text):
    message = refusal(game, monk(game, text), HUSH).message
    assert "So far there is Hush 2" in message
    assert "one keyword for each number" in message


@pytest.mark.parametrize("blank", "NX")
def test_a_keyword_has_no_number_to_fill_in(game, blank):
    keyword = HUSH | {"name": f"Hush {blank}", "rules_text": f"When this dies, draw {blank} cards."}
    assert "such as “Hush 1” and “Hush 2”" in refusal(game, keyword).message


@pytest.mark.parametrize("text", ["Chargge", "When this dies, juggle.", "Draw a crd (A reminder.)"])
def test_other_mistakes_are_not_taken_for_keywords(game, text):
    assert "keyword" not in refusal(game, monk(game, text)).message


def test_an_effect_that_the_game_lacks_points_to_the_reference_and_a_slip_does_not(game):
    def message(text):
        with pytest.raises(InvalidCard) as refused:
            read_card(LANGUAGES[game], monk(game, f"When this dies, {text}."))
        return str(refused.value)

    assert "Reference lists what can be written" in message("swap clamor totals with an opponent")
    assert "Reference" not in message("deal 2 damge to each enemy creature")
