"""Other ways to write a label. They leave out only words that cannot change what it means."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from games.engine.prompts import Option
from games.notifications.replies.situation import Situation
from games.notifications.replies.words import WORD, mentions, plain, words_of

PLAY, END_TURN = "play", ["end", "turn"]
_SYNONYMS = {"cast": PLAY, "my": "your", "attacks": "attack", "moves": "move"}
_ARTICLES = ("a", "an", "the")
_OPTIONAL = ("your", "to", "at", "in", "village")
"""Only in lower case, in which they are not the whole of a card's name."""
_ASIDE = re.compile(r"(\([^()]*\)| for .*)")


class _Word(NamedTuple):
    text: str
    is_optional: bool


def reworded(line: str, options: Sequence[Option], situation: Situation) -> list[Option]:
    """The options that the line could be. If it is one, the line is safe to play."""
    written = terms(line)
    fitting = [o for o in options if _fits(written, o, situation, any_owner=True)]
    if len({option.label for option in fitting}) > 1:
        return fitting
    return [o for o in fitting if _fits(written, o, situation, any_owner=False)]


def has_verb(line: str, option: Option) -> bool:
    return terms(line)[:1] == terms(option.label)[:1]


def terms(text: str) -> list[str]:
    found = [_SYNONYMS.get(word, word) for word in words_of(text) if word not in _ARTICLES]
    return END_TURN if found == ["end", "your", "turn"] else found


def _fits(written: list[str], option: Option, situation: Situation, *, any_owner: bool) -> bool:
    label = _label_words(option.label, situation.opponents, any_owner=any_owner)
    if _spells(written, label):
        return True
    rest = [word._replace(is_optional=True) if word.text == "with" else word for word in label[1:]]
    return _spells(written, rest) and _verb_is_understood(" ".join(written), option, situation)


def _label_words(label: str, opponents: Collection[str], *, any_owner: bool) -> list[_Word]:
    """An opponent's name is optional as an attack's aim, or before their card but not their row."""
    found: list[_Word] = []
    for place, part in enumerate(_ASIDE.split(label)):
        words = WORD.findall(part)
        for word, following in zip(words, [*words[1:], ""], strict=False):
            owner = word.removesuffix("'s")
            is_optional = bool(place % 2) or word in _OPTIONAL
            if owner in opponents:
                is_optional |= following == "with" if owner == word else following[:1].isupper()
            is_optional |= any_owner and owner != word
            found += [_Word(term, is_optional) for term in terms(word)]
    return found


def _spells(written: list[str], label: Sequence[_Word]) -> bool:
    """Whether the written words are the label's, in order, less some optional ones."""
    counts = {0}
    for text, is_optional in label:
        further = {count + 1 for count in counts if written[count : count + 1] == [text]}
        counts = counts | further if is_optional else further
    return len(written) in counts and not all(word.is_optional for word in label)


def _verb_is_understood(name: str, option: Option, situation: Situation) -> bool:
    """Whether the label's first word goes without saying, as in "Ember Vent" or "front"."""
    prompt, verb = situation.prompt, plain(option.label).split()[0]
    if situation.is_turn or prompt.window:
        elsewhere = any(o.label != option.label and mentions(o.label, name) for o in prompt.options)
        # The name of a creature in play may be meant as an attack.
        in_play = verb == "cast" and any(
            piece.seat == prompt.seat
            and piece.kind not in ("card", "ascendant")
            and mentions(piece.name, name)
            for piece in situation.pieces
        )
        return verb in (PLAY, "cast") and not elsewhere and not in_play
    if situation.is_follow_up:
        # The line may be meant as the next move, and must not become a target or a sacrifice.
        return verb in ("attack", "in") and not any(mentions(name, c.name) for c in situation.hand)
    return verb == "in" or all(has_verb(option.label, other) for other in prompt.options)
