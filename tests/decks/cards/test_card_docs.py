"""The guide's examples run, and the reference is what the languages say."""

import re
from pathlib import Path

import msgspec
import pytest
import yaml
from django.core.management import call_command

from decks.language.reading import InvalidCard, read_card, read_cards
from decks.registry import LANGUAGES
from games.simulation.scenarios.files import Scenario

DOCS = Path(__file__).parents[3] / "docs"
GUIDE = (DOCS / "card-authoring.md").read_text()
EXAMPLES = [
    (yaml.safe_load(block), quote.replace("> ", "").split())
    for block, quote in re.findall(r"```yaml\n([^`]*)```\n\n((?:> .*\n)+)", GUIDE)
]
SCENARIOS = {data["scenario"]: (data, said) for data, said in EXAMPLES if "scenario" in data}
MISTAKES = {data["name"]: (data, said) for data, said in EXAMPLES if "scenario" not in data}


def test_no_example_is_passed_over():
    assert len(SCENARIOS) + len(MISTAKES) == GUIDE.count("```yaml") > 0


@pytest.mark.parametrize(("written", "text"), SCENARIOS.values(), ids=SCENARIOS)
def test_an_example_plays_as_written_and_has_the_text_shown(written, text):
    msgspec.convert(written, Scenario).play()
    language = LANGUAGES[written["game"]]
    cards = read_cards(language, written["cards"])
    assert language.text(cards[0], {card.key: card for card in cards}).split() == text


@pytest.mark.parametrize(("written", "refusal"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_refused_in_the_words_shown(written, refusal):
    with pytest.raises(InvalidCard) as refused:
        read_card(LANGUAGES["clash" if written["kind"] == "unit" else "clamor"], written)
    assert str(refused.value).split() == refusal


def test_the_reference_is_in_step_with_the_languages(capsys):
    call_command("card_reference")
    written = (DOCS / "card-reference.md").read_text()
    assert capsys.readouterr().out == written, "Run manage.py card_reference > that page."


def test_every_link_in_the_reference_has_its_heading():
    page = (DOCS / "card-reference.md").read_text()
    headings = {h.lower().replace(" ", "-") for h in re.findall(r"^### (.*)", page, re.MULTILINE)}
    assert set() < set(re.findall(r"\]\(#(.*?)\)", page)) <= headings
