"""A reply's words, less what keyboards and mail programs do to them."""

import re
import unicodedata

LIST_MARK = re.compile(r"(?:([0-9]{1,4})[.)]|[-*•]) +(?=\S)")
WORD = re.compile(r"[^\s,:;()]+")


def plain(text: str) -> str:
    """Without case, curly quotes, bold or a full stop."""
    text = unicodedata.normalize("NFKC", text).replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return " ".join(text.casefold().split()).strip('*"“” ').rstrip('.!,;*"“” ')


def unmarked(line: str) -> str:
    return line[mark.end() :] if (mark := LIST_MARK.match(line)) else line


def words_of(text: str) -> list[str]:
    return [word for found in WORD.findall(text) if (word := plain(found))]


def mentions(text: str, name: str) -> bool:
    return f" {' '.join(words_of(name))} " in f" {' '.join(words_of(text))} "
