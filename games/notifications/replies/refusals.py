"""Why a line names no option, and what its writer may have meant."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from games.engine.explaining.board import BUSY
from games.engine.prompts import Option
from games.notifications.replies.rewordings import PLAY, terms
from games.notifications.replies.situation import Situation
from games.notifications.replies.words import mentions, unmarked

MOST_SUGGESTED = 3
_LIKENESS = 0.75


def why_not_offered(line: str, situation: Situation) -> str:
    words = unmarked(line)
    if reason := _reason(words, situation):
        return f'"{line}" could not be played. {reason}'
    if situation.is_follow_up:
        why = f'{comes_first(situation)} "{line}" does not answer it.'
    else:
        why = f'"{line}" is not one of the options at that point.'
    if alike := _alike(words, situation.prompt.options):
        why += " Did you mean " + " or ".join(f'"{label}"' for label in alike) + "?"
    return why


def comes_first(situation: Situation) -> str:
    return f'Another question came up, and needs an answer first: "{situation.prompt.text}"'


def _reason(words: str, situation: Situation) -> str:
    """What the board says of the first piece that the words name."""
    written = " ".join(terms(words))
    named = [piece for piece in situation.pieces if piece.key and mentions(words, piece.name)]
    if not named:
        return ""
    name = min(named, key=lambda p: (written.find(" ".join(terms(p.name))), -len(p.name))).name
    is_play = terms(words)[:1] == [PLAY] or terms(words) == terms(name)
    pieces = [p for p in named if p.name == name and p.seat == situation.prompt.seat]
    if situation.is_follow_up and is_play:
        return ""
    if is_play and (situation.is_turn or situation.prompt.window):
        pieces = [piece for piece in pieces if piece in situation.hand or piece.kind == "ascendant"]
    else:
        pieces = [piece for piece in pieces if piece.kind != "card"]
    reasons = [piece.reason for piece in pieces]
    return f"{name}: {reasons[0]}" if reasons and all(reasons) and BUSY not in reasons else ""


def _alike(words: str, options: Sequence[Option]) -> list[str]:
    """The labels that have all the words, or else the one that is spelt most like them."""
    written, labels = terms(words), list(dict.fromkeys(option.label for option in options))
    if having := [label for label in labels if written and set(written) <= set(terms(label))]:
        return having if len(having) <= MOST_SUGGESTED else []
    spellings: dict[str, str] = {}
    for label in labels:
        short = terms(re.sub(r"\([^()]*\)", "", label))
        for spelling in (short, short[1:]):
            spellings.setdefault(" ".join(spelling), label)
    close = get_close_matches(" ".join(written), spellings, 1, _LIKENESS)
    return [spellings[spelling] for spelling in close if spelling]
