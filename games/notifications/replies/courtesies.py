"""Greetings, sign-offs and "please". Only set phrases count, so an out-of-office stays unclear."""

import re
from collections.abc import Collection, Iterable, Sequence

from games.notifications.replies.words import plain, words_of

_GREETING = r"hi|hiya|hello|hey|dear|greetings|(?:good )?(?:morning|afternoon|evening)"
_WISH = (
    r"cheers|(?:many )?thanks(?: again| a lot)?|thank you|thx|ta|good luck|have fun|gl|glhf|gg"
    r"|good game|well played|(?:all the )?best(?: wishes)?|(?:best |kind |warm )?regards"
    r"|yours|sincerely|bye|see you|take care|over to you|your move"
)
_NAME = r"[^\W\d][\w.'-]*?"
_WISHES = rf"(?:{_WISH})(?:(?:[,.!]| and)? (?:{_WISH}))*"
_WHOLE_LINE = re.compile(
    rf"(?:(?P<greeting>{_GREETING})|{_WISHES})(?:(?P<comma>,)? (?P<name>{_NAME}))?(?:\W*:-?\)|:)?"
)
_OPENING = re.compile(rf"(?:{_GREETING})(?: {_NAME})?[,!.:] +", re.IGNORECASE)
_BEFORE = re.compile(r"^(?:please,? +|I(?:['\u2019]ll| will)? +)", re.IGNORECASE)
_AFTER = re.compile(rf"(?:,? +please|[,.!] +{_WISHES})+[.!]*$", re.IGNORECASE)
_USUAL_MOVES = ("attack", "block", "cast", "play", "pass", "end", "done", "none", "cancel")
_SMALL_WORDS = ("a", "an", "and", "at", "for", "in", "of", "the", "to", "with", "your")


def without_courtesies(
    lines: Sequence[str], game_texts: Iterable[str], players: Collection[str]
) -> list[str]:
    """`game_texts` are labels and pieces' names. Nothing that may be about them is left out."""
    names = {word for name in players for word in words_of(name)}
    in_game = {word for text in game_texts for word in words_of(text)}
    in_game = in_game.difference(names, _SMALL_WORDS).union(_USUAL_MOVES)
    moves: list[str] = []
    for place, line in enumerate(lines):
        if not _is_courtesy(line, in_game, names, is_first=not moves):
            moves.append(_trimmed(line, in_game, is_first=not moves))
        elif moves:
            if not any(_may_be_a_move(later, in_game) for later in lines[place + 1 :]):
                break
            # Moves or a signature? As an unclear line, the sign-off stops both.
            moves.append(line)
    return moves


def _is_courtesy(line: str, in_game: set[str], names: set[str], *, is_first: bool) -> bool:
    found = _WHOLE_LINE.fullmatch(plain(line))
    if not found or in_game.issuperset(words_of(line)) or found["name"] in in_game:
        return False
    is_known = not found["name"] or found["name"] in names
    if found["greeting"]:
        # "Hi, Kepe" may be a greeting and a slip.
        return is_first and (is_known or not found["comma"])
    # "Thanks Benny" signs off, and "Best not" does not.
    return is_known or found["name"].title() in line


def _may_be_a_move(line: str, in_game: set[str]) -> bool:
    is_numbers = re.fullmatch(r"\W*\d{1,3}(\W+\d{1,3})*\W*", line)
    return bool(is_numbers) or any(word in in_game for word in words_of(line) if word.isalpha())


def _trimmed(line: str, in_game: set[str], *, is_first: bool) -> str:
    opening = _OPENING.match(line) if is_first else None
    if opening and in_game.isdisjoint(words_of(opening[0])):
        line = line[opening.end() :]
    for pattern in (_BEFORE, _AFTER):
        if (found := pattern.search(line)) and not in_game.issuperset(words_of(found[0])):
            line = pattern.sub("", line) or line
    return line
