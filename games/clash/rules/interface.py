"""Clash of Realms behind the kernel's contract."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from decks.clash import LANGUAGE
from decks.clash.language.cards import ClashCard
from decks.clash.language.deck_rules import HERO_BATTLE
from games.clash.rules import endings, mulligan, prompts, setup, triggers, turn
from games.clash.rules.cards import compile_cards
from games.clash.rules.events import EVENTS
from games.clash.rules.frames import Combat, Deciding, Redrawing
from games.clash.rules.options import ClashOptions
from games.clash.rules.state import ClashState, Resolving
from games.clash.rules.table import Table
from games.clash.rules.view import ClashView, project
from games.engine.dice import Dice
from games.engine.events import FallReason
from games.engine.log import Log
from games.engine.prompts import Option, Prompt
from games.engine.rules import Entrant, Options, Rules

_UNWRITTEN = Log()
"""Asking a question reports nothing, so all questions share one log."""


class ClashRules(Rules[ClashCard, ClashState, ClashView]):
    language = LANGUAGE
    state_type = ClashState
    view_type = ClashView
    options_type = ClashOptions
    event_types = EVENTS

    def __init__(
        self,
        cards: Mapping[str, ClashCard],
        mode: str | None = None,
        options: Options | None = None,
    ) -> None:
        super().__init__(cards, mode, options)
        self.compiled = compile_cards(cards)
        self._layouts: dict[bytes, Any] = {}
        self.heard = triggers.heard_by(self.compiled.values())
        self._keys = sorted(self.compiled)
        assert isinstance(self.options, ClashOptions)
        self.choices = self.options

    def table(self, state: ClashState, log: Log | None = None) -> Table:
        return Table(state, self.compiled, log or Log(), self.choices, None, self.heard)

    def forfeit(self, state: ClashState, seat: int, reason: FallReason, log: Log) -> None:
        table, fight = self.table(state, log), state.pending
        # An unfinished move may name cards or rows that are about to go.
        state.step = None
        if isinstance(fight, Combat) and (
            seat in (state.active, state.piece(fight.attack.target).owner)
        ):
            state.pending = None
        endings.eliminate(table, [seat], reason)
        if isinstance(fight, Redrawing) and state.outcome is None:
            mulligan.excuse(table, fight, seat)
        elif isinstance(fight, Deciding):
            # The answers so far may name what has gone, so the effect asks afresh.
            state.agenda = (replace(state.agenda[0], answers=()), *state.agenda[1:])
            state.pending = None
        turn.settle(table)

    def view(self, state: ClashState, seat: int | None, *, open_hands: bool = False) -> ClashView:
        return project(self.table(state), seat, open_hands=open_hands)

    def census(self, state: ClashState, seat: int) -> Counter[str]:
        player = state.players[seat]
        own = [p for p in state.pieces() if p.owner == seat and p.kind != "villager"]
        board = [piece.key for piece in own if piece.token is None]
        board += [key for c in state.agenda if c.source.owner == seat for key in c.held or ()]
        aside = [player.hero] if player.hero and player.hero_id is None else []
        return Counter(player.deck + player.hand + player.discard + board + aside)

    def _start(self, entrants: Sequence[Entrant], dice: Dice, log: Log) -> ClashState:
        state = setup.empty_state([entrant.name for entrant in entrants], dice)
        decks = [entrant.deck for entrant in entrants]
        setup.deal(self.table(state, log), decks, with_heroes=self.mode == HERO_BATTLE)
        return state

    def _prompts(self, state: ClashState) -> list[Prompt]:
        table = Table(state, self.compiled, _UNWRITTEN, self.choices, self._layouts)
        if isinstance(state.pending, Redrawing):
            return mulligan.mulligan_prompts(table, state.pending)
        return [prompts.ask(table)]

    def _apply(self, state: ClashState, prompt: Prompt, picked: list[Option], log: Log) -> None:
        table = Table(state, self.compiled, log, self.choices, None, self.heard)
        if isinstance(state.pending, Redrawing):
            mulligan.answer(table, state.pending, prompt.seat, picked[0])
        else:
            prompts.answer(table, picked)

    def _cancel(self, state: ClashState, prompt: Prompt, log: Log) -> None:
        state.step = None

    def _resample(self, state: ClashState, seat: int, random: Random) -> None:
        """Face-down cards keep their faces: each was played face up under the id it still has."""
        if seat != state.active:
            state.step = None
        shown = None
        if state.agenda:
            shown = state.agenda[0].shown if state.agenda[0].source.owner == seat else None
            state.agenda = (self._guessed(state.agenda[0], seat, random), *state.agenda[1:])
        for other, player in enumerate(state.players):
            if other == seat:
                player.deck.sort()
                random.shuffle(player.deck)
            else:
                if other == shown:
                    player.hand.sort()
                else:
                    player.hand = random.choices(self._keys, k=len(player.hand))
                player.deck = random.choices(self._keys, k=len(player.deck))

    def _guessed(self, cause: Resolving, seat: int, random: Random) -> Resolving:
        if cause.held and cause.source.owner != seat:
            return replace(cause, held=tuple(random.choices(self._keys, k=len(cause.held))))
        return cause
