"""Clamor behind the kernel's contract."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random

from decks.clamor import LANGUAGE
from decks.clamor.language.cards import ClamorCard
from games.clamor.rules import endings, flow, guessing, prompts, setup, view
from games.clamor.rules.cards import CompiledCards
from games.clamor.rules.events import EVENT_TYPES
from games.clamor.rules.settling import settle
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import ClamorOptions, MatchOver, Table
from games.clamor.rules.view_types import ClamorView
from games.engine.dice import Dice
from games.engine.events import FallReason
from games.engine.limits import FEWEST_SEATS, MOST_SEATS
from games.engine.log import Log
from games.engine.prompts import Option, Prompt
from games.engine.rules import Entrant, Options, Rules

_UNREAD = Log()
"""For looking at a table, which reports nothing."""


class ClamorRules(Rules[ClamorCard, ClamorState, ClamorView]):
    language = LANGUAGE
    state_type = ClamorState
    view_type = ClamorView
    options_type = ClamorOptions
    event_types = EVENT_TYPES
    options: ClamorOptions

    def __init__(
        self,
        cards: Mapping[str, ClamorCard],
        mode: str | None = None,
        options: Options | None = None,
    ) -> None:
        super().__init__(cards, mode, options)
        self.compiled = CompiledCards(cards)

    def table(self, state: ClamorState, log: Log = _UNREAD) -> Table:
        return Table(self.compiled, self.options, state, log)

    def step_due(self, state: ClamorState) -> bool:
        return flow.boss_step_due(state)

    def step(self, state: ClamorState, log: Log) -> None:
        table = self.table(state, log)
        with suppress(MatchOver):
            flow.take_boss_step(table)
            flow.run_on(table)

    def forfeit(self, state: ClamorState, seat: int, reason: FallReason, log: Log) -> None:
        table = self.table(state, log)
        with suppress(MatchOver):
            state.fall(seat, reason, log)
            endings.carry_on_without(table, [state.players[seat]])
            settle(table)
            flow.run_on(table)

    def view(self, state: ClamorState, seat: int | None, *, open_hands: bool = False) -> ClamorView:
        return view.view(self.table(state), seat, open_hands)

    def census(self, state: ClamorState, seat: int) -> Counter[str]:
        player = state.players[seat]
        return Counter(player.deck + player.hand + guessing.face_up_keys(self.table(state), seat))

    def _start(self, entrants: Sequence[Entrant], dice: Dice, log: Log) -> ClamorState:
        if not FEWEST_SEATS <= len(entrants) <= MOST_SEATS:
            raise ValueError(f"Clamor seats {FEWEST_SEATS} to {MOST_SEATS} players.")
        if not self.compiled.bosses:
            raise ValueError("A match of Clamor needs at least one boss among its cards.")
        names = tuple(entrant.name for entrant in entrants)
        state = ClamorState(names=names, dice=dice, moves=[0] * len(names), players=[])
        setup.deal(self.table(state, log), entrants)
        return state

    def _prompts(self, state: ClamorState) -> list[Prompt]:
        table, seats = Table(self.compiled, self.options, state, _UNREAD), prompts.awaited(state)
        if len(seats) == 1:
            return [prompts.prompt(table, state.players[seats[0]])]
        return [prompts.prompt(table, state.players[seat]) for seat in seats]

    def _apply(self, state: ClamorState, prompt: Prompt, picked: list[Option], log: Log) -> None:
        table = Table(self.compiled, self.options, state, log)
        try:
            prompts.answer(table, state.players[prompt.seat], prompt.kind, picked)
            flow.run_on(table)
        except MatchOver:
            return

    def _cancel(self, state: ClamorState, prompt: Prompt, log: Log) -> None:
        state.players[prompt.seat].draft = None

    def _resample(self, state: ClamorState, seat: int, random: Random) -> None:
        guessing.resample(self.table(state), seat, random)
