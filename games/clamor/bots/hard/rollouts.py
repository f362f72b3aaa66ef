"""Playing an imagined match on with `fitted_policy`, to see where an answer leads."""

from collections.abc import Iterator
from typing import NamedTuple

from games.clamor.bots import rollout_policy
from games.clamor.bots.hard import evaluation, fitted_policy
from games.clamor.bots.moves import ClamorSight, Picks, rules_of
from games.clamor.rules.state import ClamorState
from games.clamor.rules.table import Table
from games.clamor.rules.turn import END_TURN
from games.engine.log import Log
from games.engine.prompts import IllegalAnswer, Prompt, picked_options

DOUBT = 1.5
"""Keeps chances away from 0 and 1, so that a bot far ahead or behind still tells moves apart."""
LONGEST = 150
"""Answers in one rollout, whatever the cards do."""
_CROWD = 10
"""Every so many permanents make an answer cost as much again."""
_JUDGING = 2
"""The work of judging one player's position, in answers."""


class Candidate(NamedTuple):
    """The seat's next answers. If `thrifty`, no more is cast in a main phase."""

    answers: tuple[tuple[str, ...], ...]
    thrifty: bool = False

    @classmethod
    def of(cls, *answers: Picks, thrifty: bool = False) -> "Candidate":
        return cls(tuple(map(tuple, answers)), thrifty)

    def then(self, more: "Candidate") -> "Candidate":
        return Candidate(self.answers + more.answers, self.thrifty or more.thrifty)


def ends_turn(picks: Picks) -> bool:
    return END_TURN.id in picks


def _face_down(state: ClamorState) -> list[int]:
    """The sizes of the piles, which change when a hidden card is seen."""
    return [len(state.boss_deck), len(state.treasure_deck), *[len(p.deck) for p in state.players]]


def _is_legal(prompt: Prompt, picks: Picks) -> bool:
    """An answer that was planned in one imagined match may not be offered in another."""
    try:
        picked_options(prompt, picks)
    except IllegalAnswer:
        return False
    return True


class Rollouts:
    """For one prompt. `work` counts what they have cost, and does not depend on the machine."""

    def __init__(self, sight: ClamorSight, doubt: float = DOUBT) -> None:
        self.sight, self.rules, self.seat = sight, rules_of(sight), sight.seat
        self.doubt, self.work = doubt, 0.0

    def have_spent(self, work: float) -> bool:
        return self.work >= work or self.sight.out_of_time

    def chances(self, world: ClamorState, candidate: Candidate, turns: int) -> list[float]:
        """The seat's chance of winning at the end of each of the next so many turns."""
        table, chances = self._table(world), []
        for _, picks in self._play(table, candidate):
            if ends_turn(picks):
                chances.append(self._chance(table))
                if len(chances) == turns:
                    return chances
        return chances + [self._chance(table)] * (turns - len(chances))

    def next_choice(
        self, world: ClamorState, candidate: Candidate
    ) -> tuple[ClamorState, Prompt] | None:
        """What the seat is asked after these answers, unless the turn ends or a secret is seen."""
        table, left = self._table(world), len(candidate.answers)
        for prompt, picks in self._play(table, candidate):
            if _face_down(table.state) != _face_down(world) or table.state.turn != world.turn:
                break
            if prompt.seat == self.seat:
                if not left:
                    return table.state, prompt
                left -= 1
            if ends_turn(picks):
                break
        return None

    def _table(self, world: ClamorState) -> Table:
        state = world.clone()
        # Every turn is then ended by an answer, which is where it is judged.
        state.lingers = True
        return self.rules.table(state)

    def _chance(self, table: Table) -> float:
        self.work += _JUDGING * (len(table.state.players) - len(table.state.fallen))
        return evaluation.chance(table, self.seat, self.doubt)

    def _play(self, table: Table, candidate: Candidate) -> Iterator[tuple[Prompt, Picks]]:
        """Each answer, just before it is given."""
        rules, state, log = self.rules, table.state, Log()
        turn, script = state.turn, list(candidate.answers)
        for _ in range(LONGEST):
            if state.outcome or self.seat in state.fallen:
                return
            self.work += 1 + len(state.permanents) / _CROWD
            if rules.step_due(state):
                rules.step(state, log)
                continue
            prompts = rules.prompts(state)
            prompt = next((p for p in prompts if p.seat == self.seat), prompts[0])
            picks: Picks
            asked = prompt.seat == self.seat
            if script and (state.turn != turn or (asked and not _is_legal(prompt, script[0]))):
                script.clear()
            if script and asked:
                picks = script.pop(0)
            elif state.turn == turn:
                picks = self._this_turn(table, prompt, candidate)
            else:
                picks = fitted_policy.answer(table, prompt)
            yield prompt, picks
            rules.apply(state, prompt, picks, log)

    def _this_turn(self, table: Table, prompt: Prompt, candidate: Candidate) -> Picks:
        if prompt.seat != self.seat and prompt.window:
            # Sampled Reactions would add more noise than they tell about the move.
            return prompt.default
        if prompt.seat == self.seat and prompt.kind == "main" and candidate.thrifty:
            return rollout_policy.move_on(prompt)
        return fitted_policy.answer(table, prompt)
