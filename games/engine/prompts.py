"""The one shape of every decision, and what makes an answer to it legal."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace


class Option(Struct, frozen=True, gc=False):
    """One thing that can be picked.

    `id` describes the move and `label` says it to a person. For programs, `verb` is the sort of
    move, `card` the id in the view of the card that acts, `key` that card's key in the catalogue,
    and `target` what it acts on: `card:17`, `seat:1`, `row:3` or `boss`.
    """

    id: str
    label: str
    verb: str
    card: int | None = None
    key: str | None = None
    target: str | None = None
    amount: int | None = None
    group: str | None = None
    max_times: int = 1


class Prompt(Struct, frozen=True, gc=False):
    """A question to one seat."""

    seat: int
    kind: str
    text: str
    options: Sequence[Option]
    default: tuple[str, ...]
    """A legal answer that moves the match on. A timeout plays it."""
    min: int = 1
    max: int = 1
    cancel: str | None = None
    """One extra legal answer, sent alone, that backs out of a move made in steps."""
    window: bool = False
    """Whether this is a chance to respond, which the default lets go by."""
    stamp: int = 0
    """Changing it asks the seat afresh although the rest is the same. It may depend only on
    what the seat knows."""

    @property
    def is_idle_window(self) -> bool:
        """Whether this is a window in which the seat can do nothing but pass."""
        return self.window and self.cancel is None and len(self.options) == len(self.default)

    def default_only(self) -> "Prompt":
        """This prompt with everything but its default taken away."""
        times = Counter(self.default)
        options = [replace(o, max_times=times[o.id]) for o in self.options if o.id in times]
        size = len(self.default)
        return replace(self, options=options, min=size, max=size, cancel=None)


class IllegalAnswer(ValueError):
    """Picks that the prompt does not allow. `code` is stable."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def picked_options(prompt: Prompt, picks: Sequence[str]) -> list[Option] | None:
    """The options that a legal answer names, in its order, or `None` if it cancels."""
    if prompt.cancel is not None and prompt.cancel in picks:
        if len(picks) > 1:
            raise IllegalAnswer("cancel_not_alone", f"Send {prompt.cancel!r} with no other pick.")
        return None
    if not prompt.min <= len(picks) <= prompt.max:
        wanted = prompt.min if prompt.min == prompt.max else f"{prompt.min} to {prompt.max}"
        code = "too_few_picks" if len(picks) < prompt.min else "too_many_picks"
        raise IllegalAnswer(code, f"Pick {wanted} of the options, not {len(picks)}.")
    if len(picks) == 1:
        pick = picks[0]
        for option in prompt.options:
            if option.id == pick:
                return [option]
    offered = {option.id: option for option in prompt.options}
    try:
        options = [offered[pick] for pick in picks]
    except KeyError as missing:
        raise IllegalAnswer("unknown_option", f"{missing} is not one of the options.") from None
    if len(options) > 1:
        _check_together(options)
    return options


def _check_together(options: list[Option]) -> None:
    first_of_group: dict[str, Option] = {}
    for option, times in Counter(options).items():
        if times > option.max_times:
            raise IllegalAnswer(
                "picked_too_often",
                f"{option.id!r} is picked {times} times; its limit is {option.max_times}.",
            )
        if option.group is not None:
            rival = first_of_group.setdefault(option.group, option)
            if rival is not option:
                raise IllegalAnswer(
                    "group_conflict",
                    f"{rival.id!r} and {option.id!r} are of one group: pick at most one of them.",
                )
