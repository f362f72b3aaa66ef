"""Playing an answer through on a made-up table, as far as its maker can foresee."""

from collections.abc import Sequence
from random import Random
from typing import Any

from games.engine.events import Event
from games.engine.explaining.explainer import AnyExplainer
from games.engine.explaining.lines import named_in
from games.engine.log import Log
from games.engine.prompts import Prompt
from games.engine.rules import AnyRules
from games.engine.state import State

MOST_PROMPTS = 40
UNSEEN = "The rest is still hidden."
UNFINISHED = "You have more to choose."
NO_RESPONSE = "Others may respond."
OTHERS_CHOOSE = "Another player has a choice to make."


class _WatchedLog(Log):
    """Notes which events show the seat something hidden or random."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self.seat = seat
        self.revealing: set[int] = set()
        self._draws = 0

    def emit(self, event: Event) -> None:
        self._note_chance()
        super().emit(event)

    def confide(self, seat: int, secret: Event, public: Event) -> None:
        self._note_chance()
        super().confide(seat, secret, public)

    def inform(self, seat: int | None = None) -> None:
        if seat in (None, self.seat):
            self.revealing.add(len(self.events) - 1)
        super().inform(seat)

    def _note_chance(self) -> None:
        if (draws := len(self.shuffles) + len(self.rolls)) > self._draws:
            self._draws = draws
            self.revealing.add(len(self.events))


class Rehearsal:
    """`events` are those that can be foreseen, and `caveats` what they rest on.

    If it is `cut_short`, `state` has gone further than `events`, and must not be told of.
    """

    def __init__(
        self,
        explainer: AnyExplainer,
        rules: AnyRules,
        state: State,
        prompt: Prompt,
        picks: Sequence[str],
        random: Random,
    ) -> None:
        self.explainer, self.rules, self.seat = explainer, rules, prompt.seat
        self.state = rules.determinise(state, prompt.seat, random)
        self.events: list[Event] = []
        self.caveats: dict[str, None] = {}
        self.next: str | None = None
        self.cut_short = False
        self._unknown_cards: set[int] = set()
        self._play(prompt, picks)
        for _ in range(MOST_PROMPTS):
            if self.cut_short or self.state.turn != state.turn or not self._play_on():
                break
        else:
            self.caveats[UNFINISHED] = None
        if not self.cut_short and rules.step_due(self.state):
            self.caveats[UNSEEN] = None

    def _play_on(self) -> bool:
        """Answer one more prompt by its default, if that is fair to assume."""
        prompts = self.rules.prompts(self.state)
        own = next((prompt for prompt in prompts if prompt.seat == self.seat), None)
        if own and own.cancel:
            return self._take_step(own)
        asked = own or next(iter(prompts), None)
        if asked is None or asked.kind in self.explainer.turn_kinds:
            return False
        if asked.window:
            if not (own and own.is_idle_window):
                self.caveats[NO_RESPONSE] = None
        elif own:
            self.next = own.text
            return False
        else:
            self.caveats[self.explainer.assumed_replies.get(asked.kind, OTHERS_CHOOSE)] = None
            if asked.kind not in self.explainer.assumed_replies:
                return False
        self._play(asked, asked.default)
        return True

    def _take_step(self, step: Prompt) -> bool:
        is_forced = len(step.options) == 1 and step.min == step.max
        if not is_forced:
            self.next = self.next or step.text
            self.caveats[self.explainer.assumed_steps.get(step.kind, UNFINISHED)] = None
            if step.kind not in self.explainer.assumed_steps:
                self._finish_anyhow(step)
                return False
        self._play(step, step.default)
        return True

    def _finish_anyhow(self, first: Prompt) -> None:
        """Keep only what the move does however its steps are answered."""
        known, step = len(self.events), first
        for _ in range(MOST_PROMPTS):
            self._play(step, step.default)
            steps = [p for p in self.rules.prompts(self.state) if p.seat == self.seat and p.cancel]
            if self.cut_short or not steps:
                break
            step = steps[0]
        sure = self.explainer.whatever_is_chosen
        self.events[known:] = [event for event in self.events[known:] if isinstance(event, sure)]
        self.cut_short = True

    def _play(self, prompt: Prompt, picks: Sequence[str]) -> None:
        log = _WatchedLog(self.seat)
        self.rules.apply(self.state, prompt, picks, log)
        if -1 in log.revealing or log.rolls or log.shuffles:
            self.caveats[UNSEEN] = None
        seen = log.seen_by(self.seat)
        for place, event in enumerate(seen):
            if self._unknown_cards & _card_ids(event):
                self.cut_short = True
            elif place in log.revealing:
                self._add_veiled(event)
            else:
                self.events.append(event)
            if self.cut_short:
                self._add_deaths(seen[place:])
                return

    def _add_deaths(self, unforeseen: Sequence[Event]) -> None:
        """A foreseen wound still kills, if nothing hidden touches its piece first."""
        wounded = {_subject(e) for e in self.events if isinstance(e, self.explainer.wounds)}
        for event in unforeseen:
            if isinstance(event, self.explainer.deaths) and _subject(event) in wounded:
                self.events.append(event)
            wounded -= _card_ids(event)

    def _add_veiled(self, event: Event) -> None:
        veiled = self.explainer.veil(event, self.seat)
        if veiled is None or veiled.event is not event:
            self.caveats[UNSEEN] = None
            self._unknown_cards |= _card_ids(event)
        if veiled:
            self.events.append(veiled.event)
        self.cut_short = veiled is None or veiled.ends_preview


def _card_ids(event: Event) -> set[int]:
    return {number for part in named_in(event) if (number := getattr(part, "id", None))}


def _subject(event: Any) -> int:
    number: int = event.card.id
    return number
