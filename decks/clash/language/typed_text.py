"""Preparing typed text for the grammar. Every character keeps its place, for refusals."""

import re

from decks.language.refusals import TextProblem
from decks.language.reminders import is_reminder_line, no_reminder
from decks.language.words import without_reminders

_LIMIT = re.compile(
    r"\s*(min|max|to a m|up to|at (least|most)|once|only|limit|ignor|bypass|rounded|[-+]?\d)", re.I
)
_EXCEPTION = re.compile(r"\b(against|vs|versus|except|unless)\b", re.I)
_STATS = re.compile(r"\((\d+ ?/ ?\d+ ?/ ?\d+[^()]*|\d+ attack\b[^()]*)\)", re.I)
_EXPLAINED = re.compile(
    r"\b(sneak attack|waylay|over[ -]?channel|healing|range)( \+?\d+)?(\.? ?)\(([^()]*\d[^()]*)\)",
    re.I,
)


def with_brackets_read(text: str) -> str:
    """Brackets hold reminders, which are not read, unless they give a token's or a keyword's
    numbers. One that begins like a limit is refused, since the limit would be lost."""
    text = _EXPLAINED.sub(_opened, _STATS.sub(r",\1 ", text))
    for number, row in enumerate(text.splitlines(), 1):
        for column, aside in without_reminders(row)[1]:
            if _LIMIT.match(aside):
                raise no_reminder(row[column - 1 : column + len(aside) + 1], number, column)
    return text


def _opened(found: re.Match[str]) -> str:
    name, number, gap, aside = found[1], found[2] or "", found[3], found[4]
    ambushes = name.lower() in ("sneak attack", "waylay")
    usual = {number.strip(" +") or ("2" if ambushes else "1" if name[0] in "Oo" else "")}
    says_more = re.search(r"defen[cs]e|armou?r|bypass", aside, re.I) and ambushes
    numbers = set(re.findall(r"\d+", aside))
    if says_more or not (numbers <= usual or (number and not ambushes)):
        return f"{name}{number.replace('+', ' ')}{' ' * len(gap)}:{aside} "
    is_larger = number and max(map(float, numbers)) > float(number)
    if aside[0].isalpha() or is_larger or _EXCEPTION.search(aside):
        return found[0]
    return f"{name}{number}{gap} {' ' * len(aside)} "


def as_one_line(text: str) -> str:
    """For a card whose lines are all one ability. A line that begins with a dash stays apart."""
    joined = ""
    for row in text.splitlines():
        said = without_reminders(joined.rpartition("\n")[2])[0].strip()
        mark = "\n" if row.lstrip()[:1] in ("-", "*") else "." if said[-1:].isalnum() else " "
        joined += mark + (" " * len(row) if is_reminder_line(row) else row)
    return joined[1:]


def placed_in(text: str, problem: TextProblem) -> TextProblem:
    """A problem found in `as_one_line(text)`, at its place in the text."""
    earlier = as_one_line(text).split("\n")[: problem.line - 1]
    before = text[: sum(len(row) + 1 for row in earlier) + problem.column - 1]
    line, column = before.count("\n") + 1, len(before.rpartition("\n")[2]) + 1
    return problem.moved_to(line, column)
