"""Finding the best few ways to play the rest of a turn, in one imagined match."""

from collections.abc import Iterable

from games.clamor.bots import rollout_policy
from games.clamor.bots.hard.candidates import first_candidates, variations
from games.clamor.bots.hard.rollouts import Candidate, Rollouts
from games.clamor.rules.state import ClamorState
from games.engine.prompts import Prompt

SHORTLIST_SIZE = 5
HOPELESS = 0.1
"""A plan this far behind in its chance of winning after this turn is not shortlisted."""
COMPLETED = 4
"""So many of the best first moves get a plan for the rest of the turn."""
_ROUNDS_OF_VARIATION = 3

Scores = dict[Candidate, float]


class Planner:
    """It stops looking when the rollouts have done so much `work`."""

    def __init__(self, rollouts: Rollouts, work: float) -> None:
        self.rollouts, self.work = rollouts, work
        self.searched: set[tuple[str, int, float]] = set()

    def shortlist(
        self, world: ClamorState, candidates: list[Candidate], usual: Candidate
    ) -> list[Candidate]:
        """The `usual`, then the best. A plan that wins at once is the only one."""
        prompt = self.rollouts.sight.prompt
        scores = self._scores(world, prompt, [usual, *candidates])
        if world.active == prompt.seat and world.in_a_turn and world.turn:
            for plan in _best(scores)[:COMPLETED]:
                scores |= self._completions(world, plan, scores[plan])
        best = _best(scores)
        return best[:1] if scores[best[0]] == 1 else list(dict.fromkeys([usual, *best]))

    def _scores(self, state: ClamorState, prompt: Prompt, candidates: list[Candidate]) -> Scores:
        """Each with the rest of the turn left to `fitted_policy`."""
        scores: Scores = {}

        def score(fresh: Iterable[Candidate]) -> None:
            for candidate in fresh:
                if candidate not in scores and not (scores and self.rollouts.have_spent(self.work)):
                    [chance] = self.rollouts.chances(state, candidate, 1)
                    scores[candidate] = round(chance, 9)

        score(candidates)
        for _ in range(_ROUNDS_OF_VARIATION):
            score(variations(prompt, max(scores, key=scores.__getitem__)))
        return scores

    def _completions(self, state: ClamorState, plan: Candidate, chance: float) -> Scores:
        """The plan with the best answer to each later prompt of the turn, if that improves it."""
        rollouts, last, improved = self.rollouts, plan, {}
        while not rollouts.have_spent(self.work) and (choice := rollouts.next_choice(state, last)):
            state, prompt = choice
            # The same moves in another order lead to the same prompt and the same chance.
            if (place := (prompt.kind, len(prompt.options), chance)) in self.searched:
                break
            candidates = _candidates_after(plan, rollouts, state, prompt)
            last = candidates[0]
            if len(candidates) > 1:
                self.searched.add(place)
                scores = self._scores(state, prompt, candidates)
                last = max(scores, key=scores.__getitem__)
                if scores[last] < chance:
                    break
                if scores[last] > chance:
                    chance = scores[last]
                    improved = {plan.then(last): chance}
            plan = plan.then(last)
        return improved


def _candidates_after(
    plan: Candidate, rollouts: Rollouts, state: ClamorState, prompt: Prompt
) -> list[Candidate]:
    if not plan.thrifty:
        return first_candidates(rollouts.rules, state, prompt)
    if prompt.kind == "main":
        return [Candidate.of(rollout_policy.move_on(prompt), thrifty=True)]
    return [c._replace(thrifty=True) for c in first_candidates(rollouts.rules, state, prompt)]


def _best(scores: Scores) -> list[Candidate]:
    """The best first. Of plans that end alike, the first stands for all."""
    unlike: dict[float, Candidate] = {}
    for candidate, chance in scores.items():
        unlike.setdefault(chance, candidate)
    best = sorted(unlike, reverse=True)[:SHORTLIST_SIZE]
    return [unlike[chance] for chance in best if chance > best[0] - HOPELESS]
