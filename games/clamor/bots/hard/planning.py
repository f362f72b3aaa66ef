"""Finding the best few ways to play the rest of a turn, in one imagined match."""

from collections.abc import Iterable

from games.clamor.bots import rollout_policy
from games.clamor.bots.hard.candidates import first_candidates, variations
from games.clamor.bots.hard.rollouts import Candidate, Rollouts
from games.clamor.rules.state import ClamorState
from games.engine.prompts import Prompt

SHORTLIST_SIZE = 5
HOPELESS = 0.12
"""A plan this far behind in its chance of winning after this turn is not shortlisted."""
_ROUNDS_OF_VARIATION = 3

Scores = dict[Candidate, float]


class Planner:
    """It stops looking when the rollouts have done so much `work`."""

    def __init__(self, rollouts: Rollouts, work: float) -> None:
        self.rollouts, self.work = rollouts, work

    def shortlist(self, world: ClamorState, candidates: list[Candidate]) -> list[Candidate]:
        """The best first. Plans that end alike count once."""
        prompt = self.rollouts.sight.prompt
        scores = _best(self._scores(world, prompt, candidates))
        if prompt.kind == "main" and len(scores) > 1:
            scores = _best(dict(self._completed(world, *scored) for scored in scores.items()))
        return list(scores)

    def _scores(self, state: ClamorState, prompt: Prompt, candidates: list[Candidate]) -> Scores:
        """Each with the rest of the turn left to `rollout_policy`."""
        scores: Scores = {}

        def score(fresh: Iterable[Candidate]) -> None:
            for candidate in fresh:
                if candidate not in scores and not (scores and self.rollouts.have_spent(self.work)):
                    [scores[candidate]] = self.rollouts.chances(state, candidate, 1)

        score(candidates)
        for _ in range(_ROUNDS_OF_VARIATION):
            score(variations(prompt, max(scores, key=scores.__getitem__)))
        return scores

    def _completed(
        self, state: ClamorState, plan: Candidate, chance: float
    ) -> tuple[Candidate, float]:
        """With the best answer to each later prompt of the turn, as far as it can be foreseen."""
        rollouts, last = self.rollouts, plan
        while not rollouts.have_spent(self.work) and (choice := rollouts.next_choice(state, last)):
            state, prompt = choice
            if plan.thrifty and prompt.kind == "main":
                candidates = [Candidate.of(rollout_policy.move_on(prompt), thrifty=True)]
            else:
                found = first_candidates(rollouts.rules, state, prompt)
                candidates = [c._replace(thrifty=c.thrifty or plan.thrifty) for c in found]
            last = candidates[0]
            if len(candidates) > 1:
                scores = self._scores(state, prompt, candidates)
                last = max(scores, key=scores.__getitem__)
                if scores[last] < chance - 1e-9:
                    break
                chance = scores[last]
            plan = plan.then(last)
        return plan, chance


def _best(scores: Scores) -> Scores:
    unlike: dict[float, Candidate] = {}
    for candidate, chance in scores.items():
        unlike.setdefault(round(chance, 9), candidate)
    best = sorted(unlike, reverse=True)[:SHORTLIST_SIZE]
    return {unlike[chance]: scores[unlike[chance]] for chance in best if chance > best[0] - HOPELESS}
