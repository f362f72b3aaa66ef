"""Bots that the command line names as `module:function`. A server never runs one."""

import random
import sys
from collections.abc import Callable, Iterable, Sequence
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from traceback import extract_tb
from typing import Any

from games.ai.replies import Heading, Json, prompt_reply
from games.ai.running import match_id
from games.engine.prompts import IllegalAnswer, Prompt, picked_options
from games.engine.sight import Bot, Sight
from games.registry import GAMES
from games.simulation.plan import Simulation

Chooser = Callable[[Json, Json], Any]

_LONGEST_QUOTE = 200


class BotFault(Exception):
    """Its message is one line."""

    def __init__(self, message: str) -> None:
        super().__init__(" ".join(message.split()))


def is_own(bot: str) -> bool:
    return ":" in bot


@cache
def imported(name: str) -> Chooser:
    """The module may be in the current folder, as with `python -m`."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        with redirect_stdout(sys.stderr):
            choose: Chooser = resolve_name(name)
    except (Exception, SystemExit) as error:
        advice = " Leave out .py and any folder." if ".py:" in name or "/" in name else ""
        raise BotFault(f"The bot {name} cannot be imported: {_said(error)}.{advice}") from error
    if not callable(choose):
        raise BotFault(f"The bot {name} is not a function of a match and a prompt.")
    return choose


def seated(simulation: Simulation, number: int) -> list[Bot]:
    """The bot in each seat of that match."""
    fixture, built_in = simulation.fixture(number), GAMES[simulation.game].bots
    names = [simulation.bots[player] for player in fixture.players]
    if not any(map(is_own, names)):
        return [built_in[name] for name in names]
    # So that a bot which draws on the `random` module repeats, in whichever process it plays.
    random.seed(f"bots {simulation.seed} {number}")
    decks = [deck.name for deck in fixture.decks]
    heading = Heading(match_id(random.Random(random.random())), simulation.rules, decks)
    return [OwnBot(name, heading, number) if is_own(name) else built_in[name] for name in names]


class OwnBot:
    """Calls the function as the Python client would. What it prints goes to standard error."""

    def __init__(self, name: str, heading: Heading, number: int) -> None:
        self._name, self._heading, self._number, self._asked = name, heading, number, 0

    def __call__(self, sight: Sight[Any, Any, Any]) -> Sequence[str]:
        self._asked += 1
        prompt, choose = sight.prompt, imported(self._name)
        reply = prompt_reply(prompt, self._asked)
        match = self._heading.reply(sight.view, sight.seat, reply, None)
        try:
            with redirect_stdout(sys.stderr):
                given = choose(match, reply)
                is_many = isinstance(given, Iterable) and not isinstance(given, str | dict)
                picks = list(given) if is_many else None
        except (Exception, SystemExit) as error:
            raise self._fault(prompt, "raised an error", _said(error)) from error
        if picks is None or not all(isinstance(pick, str) for pick in picks):
            wrong = f"{_short(repr(given))} is not a list of option ids"
            raise self._fault(prompt, "answered illegally", wrong)
        try:
            picked_options(prompt, picks)
        except IllegalAnswer as error:
            raise self._fault(prompt, "answered illegally", _short(str(error))) from None
        return picks

    def _fault(self, prompt: Prompt, did: str, detail: str) -> BotFault:
        where = f'the {prompt.kind} prompt "{prompt.text}" of match {self._number + 1}'
        return BotFault(f"The bot {self._name} {did} at {where}: {detail.removesuffix('.')}.")


def _said(error: BaseException) -> str:
    """With the last line of the bot's own file that it passed through."""
    said = _short(f"{type(error).__name__}: {error}".removesuffix(": "))
    frames = extract_tb(error.__traceback__)[1:]
    frames = [f for f in frames if not any(word in f.filename for word in ("importlib", "pkgutil"))]
    own = [frame for frame in frames if frame.filename == frames[0].filename]
    return f"{said} ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else said


def _short(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
