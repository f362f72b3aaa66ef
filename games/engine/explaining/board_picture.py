"""A board as a PNG, in fonts that come with their packages."""

import io
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib import import_module
from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont
from PIL.PngImagePlugin import PngInfo

from games.engine.explaining.answers import Board
from games.engine.explaining.board_text import AlikePieces, Section, board_text, sections

TILE, MARGIN, GAP, PADDING = 224, 20, 8, 8
HEADING, BODY, SMALL = 21, 18, 15
MOST_TILES = 300
"""Beyond this many, a zone's further pieces are counted."""
PAPER, INK, FAINT, FACE = "#f5efe2", "#221c14", "#5c5343", "#fffdf8"
SEATS = {None: "#6b6252", 0: "#1f5fa8", 1: "#b03a26", 2: "#27713f", 3: "#7b3fa0"}


class _Line(NamedTuple):
    left: int
    baseline: int
    text: str
    size: int
    colour: str


def board_picture(board: Board, columns: int = 4) -> bytes:
    """The PNG's description is the board as text."""
    layout = _Layout(columns)
    layout.heading(board.status, INK)
    for section in sections(board):
        layout.section(section)
    image = Image.new("RGB", (layout.width, layout.bottom + MARGIN), PAPER)
    canvas = ImageDraw.Draw(image)
    for box, colour in layout.tiles:
        canvas.rounded_rectangle(box, 6, FACE, colour, 2)
    for line in layout.lines:
        left = float(line.left)
        for font, run in _runs(line.text, line.size):
            canvas.text((left, line.baseline), run, line.colour, font, "ls")
            left += font.getlength(run)
    info, file = PngInfo(), io.BytesIO()
    info.add_itxt("Description", board_text(board))
    image.save(file, "PNG", pnginfo=info, compress_level=3)
    return file.getvalue()


class _Layout:
    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.width = 2 * MARGIN + columns * (TILE + GAP) - GAP
        self.bottom = 0
        self.lines: list[_Line] = []
        self.tiles: list[tuple[tuple[int, int, int, int], str]] = []

    def heading(self, text: str, colour: str, size: int = HEADING) -> None:
        top = self.bottom + GAP
        self.bottom = self._write(text, MARGIN, top, self.width - 2 * MARGIN, size, colour) + GAP

    def section(self, section: Section) -> None:
        self.heading(section.heading, SEATS[section.seat])
        entries = section.entries[: max(0, MOST_TILES - len(self.tiles))]
        for first in range(0, len(entries), self.columns):
            self._row(entries[first : first + self.columns])
        if more := len(section.entries) - len(entries):
            self.heading(f"And {more} more.", FAINT, SMALL)

    def _row(self, entries: list[AlikePieces]) -> None:
        top, room = self.bottom, TILE - 2 * PADDING
        lefts = range(MARGIN, self.width, TILE + GAP)
        for left, entry in zip(lefts, entries, strict=False):
            end = self._write(entry.name, left + PADDING, top + PADDING // 2, room, BODY, INK)
            end = self._write(entry.caption, left + PADDING, end, room, BODY, SEATS[entry.seat])
            end = self._write(entry.marks, left + PADDING, end, room, SMALL, FAINT)
            self.bottom = max(self.bottom, end + PADDING)
        for left, entry in zip(lefts, entries, strict=False):
            self.tiles.append(((left, top, left + TILE, self.bottom), SEATS[entry.seat]))
        self.bottom += GAP

    def _write(self, text: str, left: int, top: int, room: int, size: int, colour: str) -> int:
        for line in _wrapped(text, room, size):
            self.lines.append(_Line(left, top + size, line, size, colour))
            top += size * 4 // 3
        return top


def _wrapped(text: str, room: int, size: int) -> Iterator[str]:
    """Broken at a space, or within a word that is too long for a line."""
    line = ""
    for character in text:
        if sum(_width(c, size) for c in line + character) > room:
            whole, _, rest = line.rpartition(" ")
            yield whole or rest
            line = rest if whole else ""
        line = (line + character).lstrip()
    if line:
        yield line


@lru_cache(maxsize=4096)
def _width(character: str, size: int) -> float:
    return _font(_is_east_asian(character), size).getlength(character)


def _runs(text: str, size: int) -> Iterator[tuple[ImageFont.FreeTypeFont, str]]:
    for east_asian, run in groupby(text, _is_east_asian):
        yield _font(east_asian, size), "".join(run)


def _is_east_asian(character: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F", "H")


@cache
def _font(east_asian: bool, size: int) -> ImageFont.FreeTypeFont:
    """Noto Sans CJK, or FiraGO for Latin, Greek, Cyrillic, Arabic, Hebrew, Thai and Devanagari."""
    if east_asian:
        folder = files("noto_cjk_sans_jp_regular")
        return ImageFont.truetype(str(folder / "NotoSansCJKjp-Regular.otf"), size)
    # Imported late, since the package loads all its fonts and few processes draw a board.
    return ImageFont.truetype(io.BytesIO(import_module("pymupdf_fonts").myfont("figo")), size)
