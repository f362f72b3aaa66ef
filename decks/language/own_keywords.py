"""Telling a designer who typed a keyword of their own how to make it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from decks.language.base import Card, Language, Problem
from decks.language.grammar import SLIP, Grammar
from decks.language.refusals import TextProblem
from decks.language.words import Word, stems_of, without_reminders

_KEYWORD = re.compile(r"(?P<base>[^\W\d_][\w'-]*(?: [^\W\d_][\w'-]+){0,2})(?P<size> (?:\d+|[NX]))?")
_NUMBERED = (
    "A keyword has no number to fill in, so make one keyword for each number, "
    "such as \u201c{0} 1\u201d and \u201c{0} 2\u201d."
)


def explained(
    language: Language[Any], problem: Problem, data: Mapping[str, Any], cards: Mapping[str, Card]
) -> Problem:
    """A problem of the card's rules text, reworded if a keyword is the cause of it."""
    text = data.get("rules_text")
    if not (language.keyword_kind and language.grammar and isinstance(text, str)):
        return problem
    if problem.field != "rules_text" or problem.code not in ("not_understood", "senseless"):
        return problem
    if data.get("kind") == language.keyword_kind and _has_a_blank(text):
        base = re.sub(r" (\d+|[NX])$", "", str(data.get("name"))[:60])
        why = f"Write a number in place of N or X. {_NUMBERED.format(base)}"
        return replace(problem, message=f"{problem.message} {why}")
    if not isinstance(problem, TextProblem):
        return problem
    made = [card.name for card in cards.values() if card.kind == language.keyword_kind]
    for word, reminder in _keywords_at(text, problem):
        if _is_new(language, language.grammar, word.text, made, bool(reminder), problem.code):
            why = _how_to_make(language.keyword_kind, word.text, reminder, made)
            return replace(TextProblem.at(word, "not_understood", why), example=problem.example)
    return problem


def _has_a_blank(text: str) -> bool:
    bare = without_reminders(text)[0]
    return bool(re.search(r"\b[NX]\b", bare)) and "where x" not in bare.lower()


def _keywords_at(text: str, problem: TextProblem) -> Iterator[tuple[Word, str]]:
    """What is set out like a keyword where the reading stopped, with any reminder after it."""
    rows = text.splitlines()[problem.line - 1 : problem.line]
    bare, asides = without_reminders("".join(rows))
    in_a_sentence = False
    for part in re.finditer(r"([^\s,;.](?:[^\s,;.]| (?! ))*)\s*([,;.]?)", bare):
        typed, start = part[1].strip(), part.start() + 1
        if start > problem.column:
            return
        in_a_sentence = in_a_sentence or not _KEYWORD.fullmatch(typed)
        after = (said for at, said in asides if start < at and not bare[part.end() : at].strip())
        reminder = next(after, "")
        if not in_a_sentence and (reminder or problem.column <= part.end() + 1):
            yield Word("", typed, problem.line, start), reminder
        in_a_sentence = part[2] in (",", ";") and (in_a_sentence or len(typed.split()) > 2)


def _base(name: str) -> tuple[str, ...]:
    return stems_of(re.sub(r" (\d+|[NX])$", "", name))


def _is_new(
    language: Language[Any],
    grammar: Grammar,
    typed: str,
    made: list[str],
    has_reminder: bool,
    code: str,
) -> bool:
    """As against a keyword that is out of place, a slip of the pen or a short sentence."""
    base = _base(typed)
    if stems_of(typed) in map(stems_of, made) or base in map(stems_of, language.glossary):
        return False
    if base in map(_base, made):
        return True
    is_a_name = len(base) == 1 or typed.istitle()
    if has_reminder and code == "not_understood":
        return is_a_name or len(base) == 2
    known = [*grammar.vocabulary, *grammar.synonyms]
    is_known = process.extractOne(base[0], known, scorer=fuzz.ratio, score_cutoff=SLIP)
    return is_a_name and not is_known


def _how_to_make(kind: str, typed: str, reminder: str, made: list[str]) -> str:
    does = f"\u201c{reminder.strip()}\u201d" if reminder.strip() else "what it does"
    why = (
        f"\u201c{typed}\u201d is not a keyword yet. Make it as a card of its own, with that name "
        f"and with {does} as its rules text. In the editor, choose New card and set Kind to "
        f"{kind.title()}. In a sheet, add a row whose Type is Keyword."
    )
    others = sorted(name for name in made if _base(name) == _base(typed))
    if others:
        why += f" So far there is {', '.join(others[:5])}."
    base = re.sub(r" (\d+|[NX])$", "", typed)
    return f"{why} {_NUMBERED.format(base)}" if others or base != typed else why
