"""Trying a move on an imagined table, where nobody responds, to see what comes of it."""

from collections.abc import Iterator, Sequence

from games.bots.clamor import fighting
from games.bots.clamor.position import permanent_worth, position_worth
from games.clamor.rules import ClamorRules
from games.clamor.state import BOSS, ClamorState, reference
from games.clamor.stats import measure
from games.clamor.turn import COMBAT
from games.engine.log import Log
from games.engine.prompts import Option, Prompt

STEPS = ("target", "divide", "sacrifice", "pay")
"""The prompts that finish a move once it is begun."""
MOST_ANSWERS = 24


class Trials:
    """Every trial starts from the same imagined state, so that luck favours no move."""

    def __init__(self, rules: ClamorRules, imagined: ClamorState, seat: int) -> None:
        self.rules, self.state, self.seat = rules, imagined, seat
        # A main phase with nothing left to do must not run on into the next turn.
        imagined.lingers = True

    def idle_worth(self) -> float:
        return self._play_out(self.state.clone())

    def worth(self, prompt: Prompt, picks: Sequence[str]) -> float:
        """The position after this answer and the best way to finish the move."""
        return self._try(self.state, prompt, picks)

    def best_step(self, prompt: Prompt) -> Sequence[str]:
        answers = list(self._answers(self.state, prompt))
        if len(answers) == 1:
            return answers[0]
        return max(answers, key=lambda picks: self.worth(prompt, picks))

    def _try(self, before: ClamorState, prompt: Prompt, picks: Sequence[str]) -> float:
        state = before.clone()
        self.rules.apply(state, prompt, picks, Log())
        if state.outcome or not state.players[self.seat].draft:
            return self._play_out(state)
        step = next(p for p in self.rules.prompts(state) if p.seat == self.seat)
        return max(self._try(state, step, answer) for answer in self._answers(state, step))

    def _play_out(self, state: ClamorState) -> float:
        """Resolve the stack and this turn's combat, and judge what is left."""
        known = self.state.boss and self.state.boss.id
        while state.outcome is None:
            # A new boss counts only by its bell, or nothing would be cast at 9 clamor.
            if state.boss and state.boss.id != known:
                state.boss, state.ringers = None, ()
            prompts = self.rules.prompts(state) if state.turn == self.state.turn else []
            if not prompts or (picks := self._routine(state, prompts[0])) is None:
                break
            self.rules.apply(state, prompts[0], picks, Log())
        return position_worth(self.rules.table(state), self.seat)

    def _routine(self, state: ClamorState, prompt: Prompt) -> Sequence[str] | None:
        match prompt.kind:
            case "main" if prompt.seat == self.seat and COMBAT in prompt.options:
                return [COMBAT.id]
            case "attack":
                return fighting.choose_attacks(self.rules.table(state), prompt)
            case "block" | "block_boss":
                return fighting.choose_blocks(self.rules.table(state), prompt)
            case "respond" | "ascendant":
                return prompt.default
        return None

    def _answers(self, state: ClamorState, step: Prompt) -> Iterator[Sequence[str]]:
        """The answers to a step that are worth trying."""
        if step.kind == "divide":
            yield from self._divisions(state, step)
        elif step.kind == "sacrifice":
            table = self.rules.table(state)
            stats = measure(table)
            worth = {
                o.id: permanent_worth(table, stats, table.permanent(o.card)) for o in step.options
            }
            yield [min(worth, key=worth.__getitem__)]
        elif step.kind == "target":
            # Options with one label are alike. Players and the boss come last, and are kept.
            unlike = list({option.label: option.id for option in self._apt(state, step)}.values())
            singles = [[pick] for pick in unlike[-MOST_ANSWERS:]]
            yield from singles
            if step.max > 1:
                singles.sort(key=lambda picks: -self._try(state, step, picks))
                label = {option.id: option.label for option in step.options}
                ranked = [i for [best] in singles for i in label if label[i] == label[best]]
                yield from (ranked[:size] for size in range(2, step.max + 1))
        else:
            yield step.default

    def _apt(self, state: ClamorState, step: Prompt) -> list[Option]:
        """Targets on the default's side: one's own for help, and the others' for harm."""
        own = {reference(card) for card in state.permanents if card.controller == self.seat}
        own.add(reference(state.players[self.seat]))
        helps = any(option.id in step.default and option.target in own for option in step.options)
        return [option for option in step.options if (option.target in own) == helps]

    def _divisions(self, state: ClamorState, step: Prompt) -> Iterator[Sequence[str]]:
        """All at one opponent or the boss, or the best kills first and the rest there."""
        table, ids = self.rules.table(state), {o.target: o.id for o in step.options}
        stats = measure(table)
        health = {
            card.id: stats[card.id].toughness - card.damage
            for card in table.creatures()
            if card.controller != self.seat and reference(card) in ids
        }
        kills: list[str] = []
        for card in sorted(
            map(table.permanent, health),
            key=lambda card: -permanent_worth(table, stats, card) / max(1, health[card.id]),
        ):
            if len(kills) + health[card.id] <= step.max:
                kills += [ids[reference(card)]] * health[card.id]
        aims = [*map(reference, table.living(self.seat)[1:]), BOSS]
        for sink in [ids[aim] for aim in aims if aim in ids] or step.default[:1]:
            yield [sink] * step.max
            if kills:
                yield kills + [sink] * (step.max - len(kills))
