"""What a mail about a match is made of. Each part has a plain text, and a form in `mail.html`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.explaining.answers import Board
from games.engine.explaining.board_text import board_text


@dataclass(frozen=True)
class Listing:
    heading: str
    lines: Sequence[str]
    bullet: str = "-"

    def __str__(self) -> str:
        return "\n".join([f"{self.heading}:", *(f"{self.bullet} {line}" for line in self.lines)])


@dataclass(frozen=True)
class Question:
    text: str
    deadline: str

    def __str__(self) -> str:
        return f"{self.text}\nYou have until {self.deadline}."


@dataclass(frozen=True)
class Position:
    board: Board

    def __str__(self) -> str:
        return board_text(self.board).rstrip()


@dataclass(frozen=True)
class Choices:
    """A prompt's options, which a reply can name by number. `how` says how to write one."""

    how: str
    labels: Sequence[str]

    def __str__(self) -> str:
        return "\n".join([self.how, *(f"{n}. {label}" for n, label in enumerate(self.labels, 1))])


@dataclass(frozen=True)
class Alert:
    text: str
    advice: str = ""

    def __str__(self) -> str:
        return f"*** {self.text} ***\n{self.advice}".rstrip()


class CardText(NamedTuple):
    name: str
    summary: str
    rules: str


@dataclass(frozen=True)
class Cards:
    cards: Sequence[CardText]

    def __str__(self) -> str:
        lines = (f"  {name} ({summary}). {rules}".rstrip() for name, summary, rules in self.cards)
        return "\n".join(["The cards:", *lines])


Part = str | Listing | Question | Position | Choices | Alert | Cards
