"""Reading rules text with a game's grammar: all of it, in one way, or not at all.

A grammar is a Lark file whose start rule is `line`. A quoted string in it is a run of words, in
any of their spellings. Beside those it has `number`, `SYMBOL` (`{F}`, or `2FF`), `SELF` (the card's
name, or `~`) and the terminals that it declares for names. A comment `//# Heading` starts a section
of the reference, and `//> kind: Text` is an example, with ` | ` between lines.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from rapidfuzz import fuzz, process

from decks.language.refusals import Senseless, TextProblem, UnreadableText
from decks.language.reminders import check_brackets
from decks.language.words import (
    Phrases,
    Stems,
    Word,
    rephrased,
    stem,
    stems_of,
    without_reminders,
    words_of,
)

if TYPE_CHECKING:
    from decks.language.parsing import Node, Parse, Parser

MAX_TEXT = 1200
MAX_LINES = 16
MAX_LINE_WORDS = 120
SLIP = 80
"""How alike, of 100, a word is to one that it is probably a slip for."""
_SUGGESTIONS = 12
_SEE_REFERENCE = " There may be no such effect: the studio's Reference lists what can be written."
_SYNONYMS = {
    "library": "deck",
    "enters the battlefield": "enters",
    "enters play": "enters",
    "comes into play": "enters",
    "can not": "cannot",
    "do not": "don't",
    "is not": "isn't",
    "beginning": "start",
    "his or her": "their",
    "he or she": "they",
    "{t}": "tap",
}
_SHARED = """
number: NUMBER | "1" -> one
%declare NUMBER SYMBOL SELF UNKNOWN
"""
_STRING = re.compile(r'"((?:[^"\\]|\\.)+)"(?=([?*+])?)')
_SYMBOL = re.compile(r"\{.+\}|\d+[a-z]+")

T = TypeVar("T")


class Name(NamedTuple):
    """What a card's name, a subtype or a designer's keyword is to the grammar."""

    terminal: str
    value: str


class Phrase(NamedTuple):
    """A rule or an alias of the grammar, and its parts: phrases, numbers and names' values."""

    rule: str
    parts: tuple[Any, ...]
    at: Word | None
    """Its first word."""


class Example(NamedTuple):
    section: str
    kind: str
    text: str


class Builder:
    """Gives a phrase to the method that is named after its rule, with its parts already built."""

    def build(self, phrase: Phrase) -> Any:
        parts = [self.build(part) if isinstance(part, Phrase) else part for part in phrase.parts]
        try:
            return getattr(self, phrase.rule)(*parts)
        except Senseless as fault:
            fault.at = fault.at or phrase.at
            raise

    def number(self, value: int) -> int:
        return value

    def one(self) -> int:
        return 1


class _Lexeme(NamedTuple):
    terminal: str
    value: int | str
    word: Word
    guessed: bool = False


@dataclass(frozen=True)
class ParsedLine:
    """One ability, with every way that the grammar can take it."""

    readings: list[Phrase]
    first: Word
    example: Callable[[], str]

    def meaning(self, build: Callable[[Phrase], T], describe: Callable[[T], str]) -> T:
        """What `build` makes of it. Readings that raise `Senseless` are left out."""
        meanings: list[T] = []
        faults = []
        for reading in self.readings:
            try:
                meaning = build(reading)
            except Senseless as fault:
                faults.append(fault)
                continue
            if meaning not in meanings:
                meanings.append(meaning)
        if not meanings:
            raise self.refusal("senseless", str(faults[0]), faults[0].at)
        if len(meanings) > 1:
            said = tuple(dict.fromkeys(map(describe, meanings)))[:4]
            ways = " Or: ".join(f"\u201c{each}\u201d" for each in said)
            raise self.refusal("ambiguous", f"This can be read in several ways: {ways}", None, said)
        return meanings[0]

    def refusal(
        self, code: str, why: str, at: Word | None = None, readings: tuple[str, ...] = ()
    ) -> UnreadableText:
        return UnreadableText(TextProblem.at(at or self.first, code, why, self.example(), readings))


class Grammar:
    """The parser is built when the first text is read.

    `guess` may take a word that the grammar does not have as a name, such as a new subtype.
    A reminder may follow any of `keywords`, or a name whose terminal is `keyword_terminal`.
    """

    def __init__(
        self,
        path: Path,
        synonyms: Mapping[str, str] | None = None,
        guess: Callable[[Word], Name | None] = lambda word: None,
        keywords: Collection[str] = (),
        keyword_terminal: str = "KEYWORD",
    ) -> None:
        self.keywords, self.keyword_terminal = keywords, keyword_terminal
        self.path, self.synonyms, self.guess = path, _SYNONYMS | dict(synonyms or {}), guess

    @cached_property
    def examples(self) -> list[Example]:
        section, found = "", []
        for mark, rest in re.findall(r"^//([#>]) (.*)", self._source, re.MULTILINE):
            if mark == "#":
                section = rest
            else:
                kind, _, text = rest.partition(": ")
                found.append(Example(section, kind, text.replace(" | ", "\n")))
        return found

    @cached_property
    def vocabulary(self) -> dict[str, str]:
        """The stem of each of the grammar's words, and its shortest spelling there."""
        words = [w for text, _ in _STRING.findall(self._rules) for w in self._literal(text)]
        return {word.stem: word.text for word in sorted(words, key=lambda w: -len(w.text))}

    def read(self, text: str, kind: str, name: str, names: Mapping[str, Name]) -> list[ParsedLine]:
        """The abilities in the text of a card of this kind and name. Raises `UnreadableText`."""
        rows = text.splitlines()
        if len(text) > MAX_TEXT or sum(bool(row.strip()) for row in rows) > MAX_LINES:
            why = f"Rules text may have {MAX_TEXT:,} characters, on {MAX_LINES} lines."
            raise UnreadableText(TextProblem.at(Word("", "", 1, 1), "too_large", why))
        own = dict.fromkeys((name.partition(",")[0], name, "~", "CARDNAME"), Name("SELF", "self"))
        abilities = _abilities(rows)
        typed = {word.stem for words in abilities for word in words}
        phrases = {
            stems: meant
            for each, meant in (own | dict(names)).items()
            if typed.issuperset(stems := stems_of(each))
        }
        spent: list[int] = []
        lines = [self._line(words, kind, phrases, spent) for words in abilities]
        # Only now, so that an unknown keyword is refused as that, and not for its reminder.
        made = [stems for stems, each in phrases.items() if each.terminal == self.keyword_terminal]
        check_brackets(rows, [*map(stems_of, self.keywords), *made], self._synonyms)
        return lines

    def _line(
        self, words: list[Word], kind: str, names: Mapping[Stems, Name], spent: list[int]
    ) -> ParsedLine:
        line = ParsedLine([], words[0], lambda: self._example(words, kind))
        if len(words) > MAX_LINE_WORDS:
            raise line.refusal("too_large", f"An ability may have {MAX_LINE_WORDS} words.")
        # A card named Draw may still say "Draw a card".
        unmistakable = {s: n for s, n in names.items() if not set(s) <= self.vocabulary.keys()}
        failures = []
        for each in (unmistakable, names)[: 1 + (unmistakable != names)]:
            lexemes = self._lexemes(words, Phrases(each))
            parse = self._parse(lexemes, line, spent)
            done: dict[int, Phrase] = {}
            line.readings.extend(dict.fromkeys(_phrase(r, lexemes, done) for r in parse.readings))
            failures.append((lexemes, parse))
        if not line.readings:
            problems = [self._stuck(lexemes, parse, line).problem for lexemes, parse in failures]
            raise UnreadableText(max(problems, key=lambda p: (p.line, p.column)))
        return line

    def _parse(self, lexemes: list[_Lexeme], line: ParsedLine, spent: list[int]) -> "Parse":
        """`spent` has the work done on the text so far, counted alike for a remembered parse."""
        from decks.language.parsing import MOST_READINGS, MOST_WORK

        parse = self._parser.parse(tuple(lexeme.terminal for lexeme in lexemes))
        spent.append(parse.work)
        if len(parse.readings) > MOST_READINGS:
            raise line.refusal("ambiguous", "This has too many readings. Use shorter sentences.")
        if sum(spent) > MOST_WORK:
            raise line.refusal("too_large", "This is too involved. Use shorter sentences.")
        return parse

    def _stuck(self, lexemes: list[_Lexeme], parse: "Parse", line: ParsedLine) -> UnreadableText:
        place, expected = parse.stuck, parse.expected
        if place and lexemes[place - 1].guessed:
            place, expected = place - 1, frozenset()
        spelt = {terminal: self.vocabulary[s] for s, terminal in self._terminals.items()}
        ways = sorted({spelt.get(t, "a number" if t == "NUMBER" else "") for t in expected} - {""})
        if place < len(lexemes):
            word = lexemes[place].word
            why = f"\u201c{word.text}\u201d is not understood here."
            ways.sort(key=lambda way: -fuzz.ratio(way, word.stem))
            is_a_slip = ways and SLIP <= fuzz.ratio(ways[0], word.stem) < 100
            why += "" if is_a_slip else _SEE_REFERENCE
        else:
            last = lexemes[-1].word
            word = Word("", "", last.line, last.column + len(last.text))
            why = "The sentence is not finished."
            pairs = Counter(pair for e in self.examples for pair in pairwise(stems_of(e.text)))
            ways.sort(key=lambda way: -pairs[last.stem, stem(way)])
        suggestions = tuple(ways[:_SUGGESTIONS])
        return UnreadableText(
            TextProblem.at(word, "not_understood", why, line.example(), suggestions=suggestions)
        )

    def _example(self, words: list[Word], kind: str) -> str:
        texts = [e.text for e in self.examples if e.kind == kind] or [self.examples[0].text]
        said = " ".join(word.text for word in words)
        best = process.extractOne(said, texts, scorer=fuzz.token_set_ratio, processor=str.lower)
        return best[0] if best else texts[0]

    def _lexemes(self, words: list[Word], names: Phrases[Name]) -> list[_Lexeme]:
        lexemes: list[_Lexeme] = []
        plain: list[Word] = []
        place = 0
        while place < len(words):
            if phrase := names.longest(words, place):
                lexemes += map(self._lexeme, rephrased(plain, self._synonyms))
                lexemes.append(_Lexeme(*names.meanings[phrase], words[place]))
                plain = []
            else:
                plain.append(words[place])
            place += len(phrase) or 1
        return [*lexemes, *map(self._lexeme, rephrased(plain, self._synonyms))]

    def _lexeme(self, word: Word) -> _Lexeme:
        if word.stem != "1" and re.fullmatch(r"[0-9]{1,4}", word.stem):
            return _Lexeme("NUMBER", int(word.stem), word)
        if word.stem in self._terminals:
            return _Lexeme(self._terminals[word.stem], "", word)
        if _SYMBOL.fullmatch(word.stem):
            return _Lexeme("SYMBOL", word.stem, word)
        name = self.guess(word)
        return _Lexeme(*name, word, True) if name else _Lexeme("UNKNOWN", "", word)

    def _literal(self, text: str) -> list[Word]:
        words = words_of(text.replace("\\", ""))
        spelt = {word.stem: word.text for word in words}
        return [
            w._replace(text=spelt.get(w.stem, w.stem)) for w in rephrased(words, self._synonyms)
        ]

    @cached_property
    def _source(self) -> str:
        return self.path.read_text(encoding="utf-8")

    @cached_property
    def _rules(self) -> str:
        return re.sub(r"^\s*//.*\n", "", self._source, flags=re.MULTILINE) + _SHARED

    @cached_property
    def _synonyms(self) -> Phrases[Stems]:
        return Phrases({stems_of(said): stems_of(meant) for said, meant in self.synonyms.items()})

    @cached_property
    def _terminals(self) -> dict[str, str]:
        return {stem: f"W{place}" for place, stem in enumerate(self.vocabulary)}

    @cached_property
    def _parser(self) -> "Parser":
        from decks.language.parsing import Parser

        def terminals(found: re.Match[str]) -> str:
            words = [self._terminals[word.stem] for word in self._literal(found[1])]
            return f"({' '.join(words)})" if words[1:] and found[2] else " ".join(words)

        source = _STRING.sub(terminals, self._rules)
        return Parser(f"{source}%declare {' '.join(self._terminals.values())}\n")


def _abilities(rows: Sequence[str]) -> list[list[Word]]:
    """The words of each line, without a last full stop. A bullet continues the line above."""
    lines: list[list[Word]] = []
    for number, row in enumerate(rows, 1):
        words = words_of(without_reminders(row)[0], number)
        bulleted = len(words) > 1 and words[0].stem in ("\u2022", "*", "-")
        bulleted = bulleted and not words[1].stem.isdigit()
        if bulleted and lines and any(word.stem == "choose" for word in lines[-1]):
            lines[-1] += [words[0]._replace(stem="\u2022"), *words[1:]]
        elif words:
            lines.append(words[bulleted:])
    return [line[:-1] if line[-1].stem == "." and len(line) > 1 else line for line in lines]


def _phrase(node: "Node", lexemes: list[_Lexeme], done: dict[int, Phrase]) -> Phrase:
    """A node with this line's own words, numbers and names. Readings share most of their nodes."""
    if (phrase := done.get(id(node))) is None:
        at: Word | None = None
        parts: list[Any] = []
        for child in node.children:
            if isinstance(child, int):
                at = at or lexemes[child].word
                parts += [lexemes[child].value] * (lexemes[child].value != "")
            else:
                parts.append(_phrase(child, lexemes, done))
                at = at or parts[-1].at
        phrase = done[id(node)] = Phrase(node.rule, tuple(parts), at)
    return phrase
