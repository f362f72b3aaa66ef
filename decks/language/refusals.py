"""Why a card, or its rules text, is refused."""

from typing import Self

from msgspec.structs import replace

from decks.language.base import Problem
from decks.language.words import Word


class InvalidCard(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("; ".join(_located(problem) for problem in problems))
        self.problems = problems


def _located(problem: Problem) -> str:
    return ": ".join(filter(None, (problem.card, problem.field, problem.message)))


def _opening(line: int, column: int) -> str:
    return f"Line {line}, column {column}: "


class TextProblem(Problem, frozen=True):
    """A problem at a place in rules text, counted from 1. The message says all of it."""

    line: int = 1
    column: int = 1
    word: str = ""
    """As typed. It is empty where the text ends too soon."""
    suggestions: tuple[str, ...] = ()
    """Words that could come here, the most alike first."""
    example: str = ""
    readings: tuple[str, ...] = ()

    @property
    def why(self) -> str:
        """The message without the place."""
        return self.message.removeprefix(_opening(self.line, self.column))

    def moved_to(self, line: int, column: int) -> Self:
        return replace(self, line=line, column=column, message=_opening(line, column) + self.why)

    @classmethod
    def at(
        cls,
        word: Word,
        code: str,
        why: str,
        example: str = "",
        readings: tuple[str, ...] = (),
        suggestions: tuple[str, ...] = (),
    ) -> Self:
        message = _opening(word.line, word.column) + why
        if suggestions:
            message += f" It could go on with: {' | '.join(suggestions)}."
        if example:
            message += f" This works: \u201c{' / '.join(example.splitlines())}\u201d"
        message = message.encode(errors="replace").decode()
        typed = word.text.encode(errors="replace").decode()
        place = (word.line, word.column, typed)
        return cls(code, message, None, "rules_text", *place, suggestions, example, readings)


class UnreadableText(ValueError):
    def __init__(self, problem: TextProblem) -> None:
        super().__init__(problem.message)
        self.problem = problem


class Senseless(ValueError):
    """A reading that the grammar allows but that means nothing in the game."""

    def __init__(self, why: str, at: Word | None = None) -> None:
        super().__init__(why)
        self.at = at
