"""Carrying out one seat's orders. The server and the simulator both play through this."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from random import Random

from games.engine.events import Event
from games.engine.limits import MOVES_PER_TURN
from games.engine.orders.order import Answer, OneOff, Order, Situation, Wake
from games.engine.prompts import Prompt
from games.engine.rules import AnyRules
from games.engine.sight import Sight
from games.engine.state import State

_GUESSES = Random(0)
"""Fills in the hidden cards of an imagined table, on which no order depends."""


@dataclass(frozen=True)
class OneOffOrder:
    """A one-off order that is in force. It is `cued` once what it waits for has happened."""

    id: int
    order: OneOff
    cued: bool
    hindrance: str = ""


@dataclass(frozen=True)
class OrderReport:
    order: Order
    acted: bool
    text: str
    ended: OneOffOrder | None = None
    """The one-off order, if an event has ended it."""


@dataclass
class OrderRunner:
    seat: int
    orders: Sequence[Order]
    one_offs: list[OneOffOrder] = field(default_factory=list)
    reports: list[OrderReport] = field(default_factory=list)

    def consult(
        self, rules: AnyRules, state: State, prompt: Prompt, present: bool
    ) -> Sequence[Sequence[str]]:
        """The picks for this prompt and its steps, or nothing if the player must be asked."""
        if state.moves[self.seat] >= MOVES_PER_TURN:
            return [prompt.default] if prompt.is_idle_window else ()
        # No order searches, and the default CPU clock costs a system call.
        sight = Sight(rules, state, prompt, _GUESSES, clock=time.monotonic)
        for one_off in self.one_offs:
            if verdict := one_off.order.decide(Situation(sight, present, one_off.cued)):
                if isinstance(verdict, Wake) or verdict.fulfils:
                    self.one_offs.remove(one_off)
                return self._report(one_off.order, verdict)
        for order in self.orders:
            if verdict := order.decide(Situation(sight, present)):
                return self._report(order, verdict)
        return ()

    def observe(self, events: Iterable[Event]) -> None:
        """Take in what the seat is told, which may cue or end a one-off order."""
        for event in events:
            one_offs, self.one_offs = self.one_offs, []
            for one_off in one_offs:
                if why := one_off.order.stopped_by(event, self.seat, one_off.cued):
                    self.reports.append(OrderReport(one_off.order, False, why, one_off))
                else:
                    cued = one_off.cued or one_off.order.is_cued_by(event, self.seat)
                    self.one_offs.append(replace(one_off, cued=cued))

    def note_hindrances(self, rules: AnyRules, state: State) -> None:
        """Kept with each order, since by its end the table has changed."""
        self.one_offs = [
            replace(one_off, hindrance=one_off.order.hindrance(rules, state, self.seat))
            for one_off in self.one_offs
        ]

    def _report(self, order: Order, verdict: Answer | Wake) -> Sequence[Sequence[str]]:
        self.reports.append(OrderReport(order, isinstance(verdict, Answer), verdict.text))
        return verdict.steps if isinstance(verdict, Answer) else ()
