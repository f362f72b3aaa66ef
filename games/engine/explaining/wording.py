"""Sentences addressed to one reader."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.events import Names, listed

LONG_LINE = 140
"""Characters, or three rows of a phone's recap. A longer combat is told in several lines."""
_OUR_OPENING = re.compile(r"(you|your|the|a|an|no|it|in|nobody) ")
_TAKES_AN_S = re.compile(r"(?!.*(,| of | the ))[A-Za-z' -]*[a-rt-w](?<!man)(?<![cs]h)")
_IRREGULAR = {"are": "is", "have": "has", "do": "does", "go": "goes"}


@dataclass(frozen=True)
class Reader:
    """Whom a text is for. A spectator's `seat` is `None`."""

    seat: int | None
    names: Names

    def who(self, seat: int) -> str:
        return "you" if seat == self.seat else self.names[seat]

    def whose(self, seat: int) -> str:
        return "your" if seat == self.seat else f"{self.names[seat]}'s"

    def verb(self, seat: int, verb: str) -> str:
        return agreeing(verb, plural=seat == self.seat)

    def does(self, seat: int, verb: str) -> str:
        """`you cast`, `Ben casts`."""
        return f"{self.who(seat)} {self.verb(seat, verb)}"

    def things_do(self, seat: int, names: list[str], verb: str) -> str:
        """`your Levy dies`, `Ben's 2 Warbands die`."""
        return f"{self.whose(seat)} {tally(names)} {agreeing(verb, plural=len(names) > 1)}"


def agreeing(verb: str, *, plural: bool) -> str:
    """A verb, which may have words after it, for a plural subject or a singular one."""
    if plural:
        return verb
    first, space, rest = verb.partition(" ")
    ending = "es" if first.endswith(("ch", "sh", "x", "s")) else "s"
    return _IRREGULAR.get(first, first + ending) + space + rest


def tally(names: Iterable[str]) -> str:
    """`Levy and 4 Warbands`. A name with no plain plural is counted as `2 x Levy`."""
    return series(_several(name, count) for name, count in Counter(names).items())


def series(parts: Iterable[str]) -> str:
    """A list that stays clear when a part has a comma or an `and` of its own."""
    *most, last = parts
    if any("," in part for part in most):
        return f"{'; '.join(most)}; and {last}"
    if most and any(" and " in part for part in (*most, last)):
        return f"{', '.join(most)}, and {last}"
    return listed([*most, last])


def sentence(cause: str, results: Iterable[str] = ()) -> str:
    """`Cause: one result; another.` Names keep their own case."""
    first, *others = [*filter(None, results)] or [""]
    if any(";" in result for result in (first, *others)):
        told = ". ".join([first, *map(_capitalised, others)])
    else:
        told = "; ".join([first, *others])
    text = _capitalised(": ".join(filter(None, [cause, told])))
    return text if not text or text.endswith((".", "!", "?")) else f"{text}."


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:] if _OUR_OPENING.match(text) else text


def _several(name: str, count: int) -> str:
    if count == 1:
        return name
    return f"{count} {name}s" if _TAKES_AN_S.fullmatch(name) else f"{count} x {name}"
