"""Trying a move on an imagined table, where nobody responds, to see what comes of it."""

from games.clamor.bots import attacks, fights
from games.clamor.bots.moves import ClamorSight, Picks, moves_in, rules_of, step_answers
from games.clamor.bots.position import position_worth
from games.clamor.rules.state import ClamorState
from games.clamor.rules.turn import COMBAT
from games.engine.log import Log
from games.engine.prompts import Option, Prompt


class Lookahead:
    """Every trial starts from the same imagined state, so that luck favours no move.

    Unless they are `careful`, trials take no heed of an attack still to be declared, of a bell's
    boss or of the blow that comes back.
    """

    def __init__(self, sight: ClamorSight, imagined: ClamorState, *, careful: bool) -> None:
        self.sight, self.rules, self.seat = sight, rules_of(sight), sight.seat
        self.state, self.careful = imagined, careful
        self.boss = imagined.boss.id if imagined.boss else None
        # A main phase with nothing left to do must not run on into the next turn.
        imagined.lingers = True

    def gains(self) -> dict[Option, float]:
        """What each move gains over making none, when it is finished in the best way."""
        prompt, idle, gains = self.sight.prompt, self._play_out(self.state.clone()), {}
        for option in moves_in(prompt):
            gains[option] = self._try(self.state, prompt, [option.id]) - idle
            if self.sight.out_of_time:
                break
        return gains

    def best_step(self) -> Picks:
        step = self.sight.prompt
        answers = step_answers(self.rules.table(self.state), step)
        if len(answers) == 1:
            return answers[0]
        return max(answers, key=lambda picks: self._try(self.state, step, picks))

    def _try(self, before: ClamorState, prompt: Prompt, picks: Picks) -> float:
        state = before.clone()
        self.rules.apply(state, prompt, picks, Log())
        draft = state.players[self.seat].draft
        if state.outcome or not draft or draft.verb == "attack":
            return self._play_out(state)
        step = next(p for p in self.rules.prompts(state) if p.seat == self.seat)
        answers = step_answers(self.rules.table(state), step)
        return max(self._try(state, step, answer) for answer in answers)

    def _play_out(self, state: ClamorState) -> float:
        """Resolve the stack and this turn's combat, and judge what is left."""
        while state.outcome is None and state.turn == self.state.turn:
            if not self.careful and state.boss and state.boss.id != self.boss:
                state.boss, state.ringers = None, ()
            prompts = self.rules.prompts(state)
            if not prompts or (picks := self._routine(state, prompts[0])) is None:
                break
            self.rules.apply(state, prompts[0], picks, Log())
        return position_worth(self.rules.table(state), self.seat, self.boss, careful=self.careful)

    def _routine(self, state: ClamorState, prompt: Prompt) -> Picks | None:
        match prompt.kind:
            case "main" if self.careful and prompt.seat == self.seat and COMBAT in prompt.options:
                return [COMBAT.id]
            case "attack":
                return attacks.choose_attacks(self.rules.table(state), prompt)
            case "block" | "block_boss":
                table = self.rules.table(state)
                return fights.choose_blocks(table, prompt, careful=self.careful)
            case _ if state.asked is not None:
                return step_answers(self.rules.table(state), prompt)[0]
            case "respond" | "ascendant":
                return prompt.default
        return None
