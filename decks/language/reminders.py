"""Telling a reminder, which is not read, from a part of a rule that was put in brackets.

A reminder follows a keyword, or is a whole sentence after a finished one, or has a line to itself.
"""

import re
from collections.abc import Collection, Iterable, Sequence

from decks.language.base import Card
from decks.language.refusals import TextProblem, UnreadableText
from decks.language.words import Phrases, Stems, Word, rephrased, without_reminders, words_of

_AROUND_A_KEYWORD = re.compile(
    r"\{.+\}|x?\d*[fwaen]*|[-+/:,;.\"\u2022*]|and|or|up|to|maximum|of|a|cost|card|row|mana"
    r"|attack|defense|life|damage|fire|water|air|earth|neutral|generic|divine|fighter|rogue|arcane"
    r"|until|end|the|this|turn"
)
"""The stems of a keyword's numbers, cost and duration, and of what joins it to others."""
_STOP = re.compile(r"[.!?][\"\u201d]?\s*$")
_GOES_ON = re.compile(
    r"\W*(and|or|but|with|without|until|unless|except|only (if|while|during|when)"
    r"|once|twice|max|min|maximum|minimum|up to|at (least|most))\b",
    re.I,
)
_CONDITION = re.compile(r"\W*(if|while|as long as|during|for|this turn|against|not)\b", re.I)
_CONDITION_ALONE = re.compile(
    r"\W*(if|while|as long as|during) your?\b(?!.*\b(it|you|they|this|nothing)\b)", re.I
)
_MAIN_CLAUSE = re.compile(r"[,;:]|\b(can|cannot|may)\b", re.I)
_RESTRICTION = re.compile(
    r"\W*(activate|use|cast|play|do)( \w+){0,2} only (once|twice|if)\b|\W*only (once|twice)\b", re.I
)
_STATEMENT = re.compile(
    r"^\W*(it|its|they|you|this)\b|\b(can|cannot|may)\b|^\W*(?-i:[A-Z])\S*( \S+){4}", re.I
)
_NO_REMINDER = (
    "Brackets are only for reminders, which are not read, and this looks like part of the rule. "
    "If it is, write it without brackets. If not, make it a whole sentence after the full stop."
)


def without_printed_reminders(text: str, cards: Iterable[Card]) -> str:
    """A designer's keyword is printed with its own reminder, whatever that says."""
    for card in cards:
        if reminder := getattr(card, "reminder", ""):
            for name in (f"{card.name} ", f"{card.name}. "):
                text = text.replace(f"{name}({reminder})", name + " " * (len(reminder) + 2))
    return text


def check_brackets(
    rows: Sequence[str], keywords: Collection[Stems], synonyms: Phrases[Stems]
) -> None:
    """Raises `UnreadableText` at the first bracket that holds no reminder."""
    known = Phrases[Stems]({**dict.fromkeys(keywords, ("",)), ("in", "range"): ("in",)})
    for number, row in enumerate(rows, 1):
        bare, asides = without_reminders(row)
        for column, aside in asides:
            before, after = bare[: column - 1], bare[column + len(aside) + 1 :]
            words = list(rephrased(list(rephrased(words_of(before), known)), synonyms))
            stems = [word.stem for word in rephrased(words, known)]
            if not _is_reminder(aside, before, stems, after):
                raise no_reminder(row[column - 1 : column + len(aside) + 1], number, column)


def no_reminder(bracket: str, line: int, column: int) -> UnreadableText:
    at = Word("", bracket, line, column)
    return UnreadableText(TextProblem.at(at, "senseless", _NO_REMINDER))


def is_reminder_line(row: str) -> bool:
    bare, asides = without_reminders(row)
    return not bare.strip() and not any(_is_part_of_a_rule(aside) for _, aside in asides)


def _is_reminder(aside: str, before: str, stems: list[str], after: str) -> bool:
    """`stems` are those of `before`, with each keyword as an empty one."""
    if not aside.strip() or (aside.lower() == "s" and before[-1:].isalpha()):
        return True
    if _is_part_of_a_rule(aside):
        return False
    if not (before + after).strip(" \t.-*\u2022"):
        return True
    is_sentence = bool(_STOP.search(aside) or _STATEMENT.search(aside))
    is_whole = _STOP.search(aside) or (is_sentence and after.lstrip()[:1] in ("", "."))
    if is_whole and (_STOP.search(before) or not before.strip()):
        return True
    stops = [place for place, each in enumerate(stems[:-1]) if each == "."]
    sentence = stems[stops[-1] + 1 :] if stops else stems
    said = [each for each in sentence if not each or not _AROUND_A_KEYWORD.fullmatch(each)]
    # In "It gains Flying (this turn)", a few words after a keyword are likelier to be a rule.
    return said[-1:] == [""] and (is_sentence or not any(said))


def _is_part_of_a_rule(aside: str) -> bool:
    condition = _CONDITION_ALONE if _STOP.search(aside) else _CONDITION
    is_fragment = _GOES_ON.match(aside) or condition.match(aside)
    return bool(_RESTRICTION.match(aside) or (is_fragment and not _MAIN_CLAUSE.search(aside)))
