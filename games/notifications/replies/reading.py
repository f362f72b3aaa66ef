"""Which options the lines of a reply name. Where there is doubt, they name none."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.prompts import IllegalAnswer, Option, Prompt, picked_options
from games.notifications.replies.refusals import comes_first, why_not_offered
from games.notifications.replies.rewordings import END_TURN, has_verb, reworded, terms
from games.notifications.replies.situation import Situation
from games.notifications.replies.words import LIST_MARK, plain, unmarked

OPTIONS_LISTED = 200
NONE, DONE, CANCEL = "none", "done", "cancel"

_NUMBERS = re.compile(r"#?[0-9]{1,4}(([ ,;+&]| and )+#?[0-9]{1,4})*")
_MOST_COMMAS_IN_A_LABEL = 8
_ILLEGAL = {
    "picked_too_often": "An option is picked more often than it can be.",
    "group_conflict": "Two of those picks rule each other out.",
}


class Unclear(Exception):
    """Its words are for the player."""


class _NotOffered(Unclear):
    pass


@dataclass(frozen=True)
class Answer:
    picks: list[str]
    text: str
    lines_left: list[str]


def next_answer(lines: Sequence[str], situation: Situation) -> Answer:
    """The whole answer with which the lines begin. Raises `Unclear`."""
    prompt, left = situation.prompt, deque(lines)
    if (word := plain(left[0])) == CANCEL and prompt.cancel:
        return Answer([prompt.cancel], "Cancel", list(lines[1:]))
    if word == NONE and prompt.min == 0:
        return Answer([], "Pick none", list(lines[1:]))
    picked = _take_line(left, situation, [])
    if prompt.max > 1:
        _take_further_picks(left, situation, picked)
    elif len(picked) > 1:
        raise Unclear(f'"{lines[0]}" names several options. Write one move a line.')
    if left and plain(left[0]) == DONE:
        left.popleft()
    picks = [option.id for option in picked]
    try:
        picked_options(prompt, picks)
    except IllegalAnswer as error:
        raise Unclear(_ILLEGAL.get(error.code, str(error))) from None
    return Answer(picks, "; ".join(option.label for option in picked), list(left))


def ends_turn(line: str, mailed: Prompt) -> bool:
    """In words, or by the number that ending the turn had in the mail."""
    words = plain(unmarked(line))
    for number, option in enumerate(mailed.options[:OPTIONS_LISTED], 1):
        if words.removeprefix("#") == str(number):
            return terms(option.label) == END_TURN
    return terms(words) == END_TURN


def _take_further_picks(left: deque[str], situation: Situation, picked: list[Option]) -> None:
    """Half a list of blockers is a move that nobody meant, so a list must end clearly."""
    while left and plain(left[0]) != DONE:
        try:
            picked += _take_line(left, situation, picked)
        except _NotOffered as error:
            if len(picked) >= situation.prompt.max or _begins_next_move(left[0], situation, picked):
                return
            raise Unclear(f'{error} If it is no pick, write "{DONE}" before it.') from None


def _begins_next_move(line: str, situation: Situation, picked: list[Option]) -> bool:
    picks = [option.id for option in picked]
    try:
        picked_options(situation.prompt, picks)
    except IllegalAnswer:
        return False
    words = plain(unmarked(line))
    if words == "pass" or terms(words) == END_TURN:
        return True
    later = situation.options_after(picks)
    # A bare name here is more likely a pick that is not allowed than a card to cast.
    fitting = _fitting(words, later) or [
        option for option in reworded(words, later, situation) if has_verb(words, option)
    ]
    return len(_labels(fitting)) == 1


def _take_line(left: deque[str], situation: Situation, picked: list[Option]) -> list[Option]:
    """With the lines after it, if a mail program has wrapped a long label."""
    line, count, options = left[0], 1, situation.prompt.options
    while count < len(left) and _fitting(plain(unmarked(f"{line} {left[count]}")), options):
        line, count = f"{line} {left[count]}", count + 1
    named = _named_on(line, situation, picked)
    for _ in range(count):
        left.popleft()
    return named


def _named_on(line: str, situation: Situation, picked: list[Option]) -> list[Option]:
    words = plain(unmarked(line))
    if _NUMBERS.fullmatch(words):
        return [_numbered(int(number), situation) for number in re.findall("[0-9]+", words)]
    if (mark := LIST_MARK.match(line)) and mark[1] and situation.prompt is situation.mailed:
        # Copied from the mail, where its number tells it from others with its label.
        listed = situation.mailed.options[int(mark[1]) - 1 : int(mark[1])]
        if copied := [option for option in listed if plain(option.label) == words]:
            return copied
    named: list[Option] = []
    pieces = re.split(r"(?<=[,;])", words)
    while pieces:
        for count in range(min(len(pieces), _MOST_COMMAS_IN_A_LABEL + 1), 0, -1):
            if fitting := _meant(plain("".join(pieces[:count])), situation):
                break
        else:
            raise _NotOffered(why_not_offered(line, situation))
        named.append(_one_of(fitting, line, situation.prompt, picked + named))
        del pieces[:count]
    return named


def _numbered(number: int, situation: Situation) -> Option:
    """A number always means the option that had it in the mail, and never one of a later list."""
    listed = situation.mailed.options[:OPTIONS_LISTED]
    if situation.prompt is not situation.mailed and not situation.is_mailed_again:
        unseen = f"The number {number} cannot answer a question whose list you had not seen."
        raise Unclear(f"{comes_first(situation)} {unseen}")
    if not 1 <= number <= len(listed):
        raise Unclear(f"The list had no number {number}.")
    meant = listed[number - 1]
    for option in situation.prompt.options:
        if (option.id, option.label) == (meant.id, meant.label):
            return option
    raise Unclear(f'Number {number} was "{meant.label}", which was no longer offered.')


def _meant(words: str, situation: Situation) -> list[Option]:
    """The options that fit, unless the words could be for one that is not offered."""
    fitting = _fitting(words, situation.prompt.options)
    if any(words in (plain(option.label), option.id) for option in fitting):
        return fitting
    fitting = fitting or reworded(words, situation.prompt.options, situation)
    if situation.is_mailed_again:
        offered, listed = {option.id for option in fitting}, situation.mailed.options
        earlier = _fitting(words, listed) or reworded(words, listed, situation)
        if any(option.id not in offered for option in earlier):
            return []
    # "Attack with Warband" is no short form of "Attack with Warband Drummer" if there is a Warband.
    names = {plain(piece.name) for piece in situation.pieces}
    longer = tuple(
        words + other.removeprefix(name)
        for name in names
        if words.endswith(name)
        for other in names
        if other.startswith(f"{name} ")
    )
    return [option for option in fitting if not plain(option.label).startswith(longer)]


def _fitting(words: str, options: Sequence[Option]) -> list[Option]:
    """Those with this label or id, or else those whose label begins with these whole words."""
    labelled = [(plain(option.label), option) for option in options]
    exact = [option for label, option in labelled if words in (label, option.id)]
    beginnings = tuple(words + gap for gap in " ,:")
    return exact or [option for label, option in labelled if words and label.startswith(beginnings)]


def _one_of(fitting: list[Option], line: str, prompt: Prompt, picked: list[Option]) -> Option:
    """Of options with one label, as for identical cards, each mention takes the next free one."""
    if len(labels := _labels(fitting)) > 1:
        raise Unclear(f'"{line}" could be "{labels[0]}" or "{labels[1]}".')
    groups = [option.group for option in fitting if option.group]
    if prompt.max > 1 and len(set(groups)) < len(groups):
        raise Unclear(f'"{line}" could be several different options. Use their numbers.')
    taken = {option.group for option in picked if option.group}
    free = (
        option
        for option in fitting
        if picked.count(option) < option.max_times
        and (option in picked or option.group not in taken)
    )
    return next(free, fitting[0])


def _labels(options: Sequence[Option]) -> list[str]:
    return list(dict.fromkeys(option.label for option in options))
