"""What can be known of any match and any prompt, with no rule of either game."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random

from bellpost.generated.types import Match, MatchSummary, Prompt

Chooser = Callable[[Match, Prompt], Sequence[str]]
AsyncChooser = Callable[[Match, Prompt], Awaitable[Sequence[str]]]


def is_over(match: Match | MatchSummary) -> bool:
    return match["finished_at"] is not None


def random_picks(prompt: Prompt, random: Random | None = None) -> list[str]:
    """A legal answer, chosen at random."""
    random = random or Random()
    pool: list[str] = []
    groups: set[str | None] = set()
    shuffled = random.sample(prompt["options"], len(prompt["options"]))
    for option in shuffled:
        if option["group"] is None or option["group"] not in groups:
            groups.add(option["group"])
            pool += [option["id"]] * option["max_times"]
    if len(pool) < prompt["min"]:
        return list(prompt["default"])
    return random.sample(pool, random.randint(prompt["min"], min(prompt["max"], len(pool))))
