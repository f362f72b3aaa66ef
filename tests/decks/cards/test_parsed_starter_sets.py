import json
import shutil
import subprocess
import sys

import msgspec
import pytest

from decks.cards.starter_sets import PARSED_FILE, parsed_file, starter_set
from decks.registry import LANGUAGES


@pytest.mark.parametrize("game", LANGUAGES)
def test_the_parsed_file_is_up_to_date(game):
    language = LANGUAGES[game]
    written = json.loads((language.starter_folder / PARSED_FILE).read_bytes())
    fresh = json.loads(parsed_file(language))
    for file in (written, fresh):
        file["cards"] = [msgspec.convert(data, language.card_type) for data in file["cards"]]
    assert written == fresh, "Run manage.py parse_starter_sets."


def test_loading_the_sets_needs_no_parser():
    program = """
import sys
from decks.cards.starter_sets import starter_set
from decks.registry import LANGUAGES
assert all(starter_set(language).cards for language in LANGUAGES.values())
assert "lark" not in sys.modules, "Run manage.py parse_starter_sets."
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_an_edit_counts_before_the_file_is_written_again(tmp_path, monkeypatch):
    language = LANGUAGES["clamor"]
    shipped = starter_set(language).cards
    folder = shutil.copytree(language.starter_folder, tmp_path / "set")
    monkeypatch.setattr(type(language), "starter_folder", folder)
    with (folder / "tokens.yaml").open("a") as tokens:
        tokens.write("- {name: Hob, kind: token, power: 2, toughness: 1}\n")
    edited = starter_set.__wrapped__(language).cards
    assert edited.pop("hob").power == 2
    assert edited == shipped
