"""The class that docs/ai.md describes."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any, Self

import msgspec

from games.ai import catalogues
from games.ai.arguments import check, check_picks
from games.ai.replies import NO_ID, Heading, Json, as_json, prompt_reply, read_prompt
from games.ai.running import RunningMatch, deal
from games.engine.prompts import Prompt
from games.engine.sight import Sight

Seed = int | str | None
_NEEDED = {"id", "game", "mode", "options", "seat", "seats", "view", "prompt"}


class LocalMatch:
    """Made by `start` or `from_view`. It takes and gives plain data, in the shapes of the API.

    As on a server, bosses move by themselves, and a seat with no legal response passes. Where a
    `seat` may be left out, it is the first that is `waiting`. Without a `seed`, one is drawn from
    the `random` module.
    """

    def __init__(self, running: RunningMatch, chance: Random) -> None:
        self._running, self._random = running, chance

    @classmethod
    def start(
        cls,
        game: str,
        mode: str | None = None,
        seats: int = 2,
        *,
        decks: Sequence[str] | None = None,
        options: Mapping[str, Any] | None = None,
        seed: Seed = None,
    ) -> Self:
        """Deal a new match. `decks` names a starter deck for each seat, by default at random."""
        chance = _random(seed)
        return cls(deal(game, mode, seats, decks, options, chance), chance)

    @classmethod
    def from_view(
        cls,
        match: Mapping[str, Any],
        release: Mapping[str, Any] | None = None,
        *,
        deck: Mapping[str, int] | None = None,
        seed: Seed = None,
    ) -> Self:
        """A match that fits the API's `match` at your prompt, with all the rest made up.

        `release` is the API's reply for the match's `release_id`, and by default the starter set.
        `deck` is your own list, as copies by key. A starter deck's is known from its name.
        """
        _check_whole(match, _NEEDED, "Give a whole match, as the API or `seen_by` does")
        if release is not None:
            advice = "`release` is the API's whole reply for the match's `release_id`"
            _check_whole(release, {"id"}, advice)
        check(deck, dict[str, int] | None, "`deck` has the copies of each card, by key")
        game, chance = catalogues.game_named(match["game"]), _random(seed)
        if match["prompt"] is None:
            raise ValueError("The match has no prompt for you, so there is nothing to try.")
        if game.rebuilder is None:
            raise ValueError(f"{game.language.title} cannot be played on from a view.")
        seat, mode = match["seat"], match["mode"]
        options = game.rules.options_type.read(match["options"])
        if release is None:
            rules = catalogues.starter_rules(match["game"], mode, options)
        elif match["release_id"] in (release["id"], NO_ID):
            rules = catalogues.release_rules(release, mode, options)
        else:
            raise ValueError(f"The match has the release {match['release_id']}, not this one.")
        keys = {*_keys_in([match["view"], match["prompt"]]), *(deck or ())}
        if unknown := keys - rules.cards.keys():
            raise ValueError(f"There is no card {min(unknown)!r} here. Give the match's release.")
        decks = [each["deck"] if each["seat"] == seat else None for each in match["seats"]]
        if deck is None and (starter := catalogues.starter_deck(game, mode, decks[seat] or "")):
            deck = starter.deck.cards
        view = msgspec.convert(match["view"], rules.view_type)
        prompt = read_prompt(match["prompt"], seat)
        state = game.rebuilder(rules, view, prompt, deck, chance).rebuild()
        return cls(RunningMatch.at(Heading(match["id"], rules, decks), state, prompt), chance)

    @property
    def waiting(self) -> list[int]:
        """The seats that have a prompt. There are none once the match is over."""
        return list(self._running.prompts)

    @property
    def result(self) -> Json | None:
        """`winner`, `reason` and `places`, once the match is over."""
        result: Json | None = as_json(self._running.state.outcome)
        return result

    def prompt(self, seat: int | None = None) -> Json | None:
        """The seat's prompt, if it has one."""
        prompt = self._running.prompts.get(self._seat(seat))
        return prompt_reply(prompt, self._running.answers[prompt.seat] + 1) if prompt else None

    def view(self, seat: int | None = None) -> Json:
        """The table as the seat sees it."""
        view: Json = as_json(self._running.view(self._seat(seat)))
        return view

    def seen_by(self, seat: int | None = None) -> Json:
        """The `match` that a server would send to the seat, with its view and its prompt."""
        seat, running = self._seat(seat), self._running
        view, outcome = running.view(seat), running.state.outcome
        return running.heading.reply(view, seat, self.prompt(seat), outcome)

    def answer(self, picks: Sequence[str], seat: int | None = None) -> None:
        """Answer the seat's prompt. `IllegalAnswer` leaves the match as it was."""
        check_picks(picks)
        self._running.answer(self._asked(seat), picks)

    def suggest(self, bot: str = "normal", seat: int | None = None) -> list[str]:
        """What a built-in bot would answer, from what the seat knows."""
        rules = self._running.heading.rules
        if bot not in (bots := catalogues.game_named(rules.language.game).bots):
            raise ValueError(f"There is no bot {bot!r}. Choose from: {', '.join(bots)}.")
        return list(bots[bot](Sight(rules, self._running.state, self._asked(seat), self._random)))

    def copy(self) -> Self:
        """The same match, hidden cards and coming draws included, to play on apart from this."""
        return type(self)(self._running.clone(), self._random)

    def imagine(self, seat: int | None = None, *, seed: Seed = None) -> Self:
        """A copy that the seat cannot tell from this match, with all else made up afresh."""
        seat, chance, running = self._seat(seat), _random(seed), self._running
        state = running.heading.rules.determinise(running.state, seat, chance)
        decks = [name if at == seat else None for at, name in enumerate(running.heading.decks)]
        made = RunningMatch.at(
            replace(running.heading, decks=decks), state, running.prompts.get(seat)
        )
        made.answers[seat] = running.answers[seat]
        return type(self)(made, chance)

    def _seat(self, seat: int | None) -> int:
        if seat is None:
            return next(iter(self._running.prompts), 0)
        if seat not in range(seats := len(self._running.answers)):
            raise ValueError(f"The seats are 0 to {seats - 1}, not {seat!r}.")
        return seat

    def _asked(self, seat: int | None) -> Prompt:
        if prompt := self._running.prompts.get(self._seat(seat)):
            return prompt
        raise ValueError(f"Seat {seat} has no prompt." if self.waiting else "The match is over.")


def _check_whole(reply: Mapping[str, Any], needed: set[str], advice: str) -> None:
    check(reply, dict, advice)
    if missing := needed - reply.keys():
        raise ValueError(f"{advice}. This has no {', '.join(sorted(missing))}.")


def _random(seed: Seed) -> Random:
    return Random(random.getrandbits(64) if seed is None else seed)


def _keys_in(data: list[Any] | dict[str, Any]) -> Iterator[str]:
    if isinstance(data, dict) and isinstance(data.get("key"), str):
        yield data["key"]
    for part in data.values() if isinstance(data, dict) else data:
        if isinstance(part, dict | list):
            yield from _keys_in(part)
