"""The first table of cards in an XLSX workbook."""

import io
import zipfile
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from decks.files import Table, UnreadableFile, table_of
from decks.files.tables import MAX_COLUMNS, HeaderTest, Record

MOST_UNPACKED_BYTES = 60 * 1024 * 1024
MOST_SHEETS = 20


def read_workbook(data: bytes, is_header: HeaderTest, most_rows: int) -> Table | None:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise UnreadableFile("too_large", "A workbook may unpack to at most 60 MB.")
        with closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book:
            sheets = book.worksheets[:MOST_SHEETS]
            tables = (table_of(_records(sheet), is_header, most_rows) for sheet in sheets)
            return next(filter(None, tables), None)
    except UnreadableFile:
        raise
    except Exception:
        # A damaged workbook can make the ZIP, XML and spreadsheet readers raise nearly anything.
        raise UnreadableFile("not_a_workbook", "This is not a whole XLSX workbook.") from None


def _records(sheet: Any) -> Iterator[Record]:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
        yield line, [_text(value) for value in row[: MAX_COLUMNS + 1]]


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
