"""Splitting rules text into words, so that the ways of spelling one thing become one."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

Stems = tuple[str, ...]
T = TypeVar("T")

_PIECE = re.compile(r"\{[^{}\s]{1,12}\}|[^\W_]+(?:'(?:t|re|ve)\b)?|'[sS]\b|(?<=s)'|\S")
_REMINDER = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_MARKS = str.maketrans(
    dict.fromkeys("\u2018\u2019\u02bc`\u00b4", "'")
    | dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u00b7\u25cf\u25aa\u25e6\u2023", "\u2022")
    | dict.fromkeys("\u200b\u2060\ufeff", " ")
)
_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen twenty"
)
_STEMS = {word: str(value) for value, word in enumerate(_NUMBERS.split())} | {
    "thirty": "30",
    "an": "a",
    "'": "'s",
    "&": "and",
    "has": "have",
    "does": "do",
    "goes": "go",
    "are": "is",
    "were": "was",
    "dies": "die",
    "heroes": "hero",
    "whenever": "when",
    "can't": "cannot",
    "cant": "cannot",
    "doesn't": "don't",
    "aren't": "isn't",
    "!": ".",
}
_NOT_PLURAL = ("its", "this", "is", "as", "was", "his", "'s", "yours", "theirs")


class Word(NamedTuple):
    """`stem` is in small letters, singular, and in digits if it is a number."""

    stem: str
    text: str
    line: int
    column: int


@lru_cache(maxsize=4096)
def stem(word: str) -> str:
    word = unicodedata.normalize("NFKC", word).casefold()
    if word in _STEMS:
        return _STEMS[word]
    if word in _NOT_PLURAL or len(word) < 3 or not word.endswith("s") or word[-2] in "su":
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "ches", "shes", "xes")) else word[:-1]


def words_of(text: str, line: int = 1) -> list[Word]:
    return [
        Word(stem(found[0]), found[0], line, found.start() + 1)
        for found in _PIECE.finditer(text.translate(_MARKS))
    ]


@lru_cache(maxsize=4096)
def stems_of(text: str) -> Stems:
    return tuple(word.stem for word in words_of(text))


def without_reminders(text: str) -> tuple[str, list[tuple[int, str]]]:
    """The line with its brackets blanked out, and the column and the inside of each."""
    asides = [(found.start() + 1, found[0][1:-1]) for found in _REMINDER.finditer(text)]
    return _REMINDER.sub(lambda found: " " * len(found[0]), text), asides


class Phrases(Generic[T]):
    """Runs of words, and what each means."""

    def __init__(self, meanings: Mapping[Stems, T]) -> None:
        self.meanings = meanings
        self._by_first: dict[str, list[Stems]] = {}
        for phrase in sorted(filter(None, meanings), key=len, reverse=True):
            self._by_first.setdefault(phrase[0], []).append(phrase)

    def longest(self, words: Sequence[Word], start: int) -> Stems:
        """The longest that begins at `start`, or `()`."""
        for phrase in self._by_first.get(words[start].stem, ()):
            if phrase == tuple([word.stem for word in words[start : start + len(phrase)]]):
                return phrase
        return ()


def rephrased(words: Sequence[Word], synonyms: Phrases[Stems]) -> Iterator[Word]:
    place = 0
    while place < len(words):
        if phrase := synonyms.longest(words, place):
            yield from (words[place]._replace(stem=each) for each in synonyms.meanings[phrase])
        else:
            yield words[place]
        place += len(phrase) or 1
