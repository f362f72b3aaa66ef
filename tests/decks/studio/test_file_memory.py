"""Refusing a malformed file takes memory in proportion to the file."""

import io
import tracemalloc

import pytest
from openpyxl import Workbook

from core.api.errors import TooLarge
from decks.registry import LANGUAGES
from decks.studio.card_files import read_file

SIZE = 10_000_000
ROW = 'A,action,"[' + "{}," * 30_000 + '{}]"\n'


@pytest.mark.parametrize(
    ("start", "part"),
    [
        ("[", "{},"),
        ('[{"name":"A","kind":"creature","keywords":[', '"ab",'),
        ("name,kind\n", "ab,"),
        ("name,kind,effects\n", ROW),
    ],
    ids=["objects", "texts", "one wide line", "JSON in cells"],
)
def test_a_file_of_tiny_values_is_refused_before_they_become_objects(start, part):
    file = (start + part * (SIZE // len(part))).encode()
    tracemalloc.start()
    try:
        with pytest.raises(TooLarge, match="1,200,000 cells and JSON values"):
            read_file(LANGUAGES["clamor"], file)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < 10 * len(file)


def test_a_small_workbook_cannot_repeat_one_large_cell():
    book = Workbook()
    for row in [("name", "kind", "effects"), *[("A", "action", "[" + "{}," * 10_000)] * 100]:
        book.active.append(row)
    book.save(file := io.BytesIO())
    with pytest.raises(TooLarge, match="1,200,000 cells and JSON values"):
        read_file(LANGUAGES["clamor"], file.getvalue())
