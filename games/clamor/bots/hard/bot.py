"""The `hard` bot: it plays its best answers out in many imagined matches, and takes the best.

`planning` lists the best ways to play the rest of this turn. They are then compared over the turns
that follow, all with the same made-up hands and draws, until one is clearly ahead or the work
allowed is done. `evaluation` judges where they end up.
"""

from math import sqrt
from operator import mul, sub
from statistics import fmean

from games.clamor.bots.hard.candidates import first_candidates
from games.clamor.bots.hard.guesses import likely_world
from games.clamor.bots.hard.planning import Planner
from games.clamor.bots.hard.rollouts import Candidate, Rollouts
from games.clamor.bots.moves import ClamorSight, Picks, is_forced, rules_of
from games.clamor.bots.normal import normal_bot

WORK = 10_000
"""For one decision in an even match, in the units of `Rollouts.work`."""
LEAST_SHARE = 0.15
"""Of that work, which a match gets however nearly it is won or lost."""
TURN_WEIGHTS = (0.2, 0.25, 0.55)
"""How much the end of this turn counts, and the end of each one after it."""
TRUST = 0.012
"""The lead in its chance of winning that `normal`'s answer starts with, in an even match. The
search otherwise picks out its own noise and the errors of `evaluation`."""
FEWEST_WORLDS = 5
MOST_WORLDS = 40
STANDARD_ERRORS = 1.5
"""An answer drops out when it is this many standard errors behind the leader."""
INDIFFERENCE = 0.008
"""A gain in log odds that is not worth looking for."""


def hard_bot(sight: ClamorSight) -> Picks:
    if is_forced(sight.prompt):
        return sight.prompt.default
    world, rollouts = likely_world(sight), Rollouts(sight)
    candidates = first_candidates(rules_of(sight), world, sight.prompt)
    if len(candidates) == 1:
        return candidates[0].answers[0]
    # `normal`'s answer is always shortlisted, in case `evaluation` underrates it.
    usual = Candidate.of(normal_bot(sight))
    if sight.out_of_time:
        return usual.answers[0]
    shortlist = Planner(rollouts, WORK / 2).shortlist(world, candidates, usual)
    return _best_by_rollouts(rollouts, shortlist).answers[0]


def _best_by_rollouts(rollouts: Rollouts, candidates: list[Candidate]) -> Candidate:
    results: dict[Candidate, list[float]] = {candidate: [] for candidate in candidates}
    leader, work = candidates[0], float(WORK)
    for worlds in range(1, MOST_WORLDS + 1):
        # Candidates that begin alike are told apart at the next prompt.
        if rollouts.have_spent(work) or len({candidate.answers[0] for candidate in results}) == 1:
            break
        world = likely_world(rollouts.sight)
        for candidate, scores in results.items():
            if rollouts.sight.out_of_time:
                return leader
            chances = rollouts.chances(world, candidate, len(TURN_WEIGHTS))
            chance = sum(map(mul, TURN_WEIGHTS, chances))
            scores.append(chance + TRUST * _at_stake(chance) * (candidate == candidates[0]))
        leader = max(results, key=lambda candidate: sum(results[candidate]))
        if worlds >= FEWEST_WORLDS:
            ahead = results[leader]
            work = WORK * max(LEAST_SHARE, _at_stake(fmean(ahead)))
            results = {k: v for k, v in results.items() if k == leader or _may_pass(v, ahead)}
    return leader


def _at_stake(chance: float) -> float:
    """How much a given gain in log odds is worth at this chance of winning, from 0 to 1."""
    return 4 * chance * (1 - chance)


def _may_pass(scores: list[float], leader: list[float]) -> bool:
    """Whether more worlds could show these scores to be better by enough to matter."""
    gaps = list(map(sub, scores, leader))
    mean, count = fmean(gaps), len(gaps)
    error = sqrt(sum((gap - mean) ** 2 for gap in gaps) / (count - 1) / count)
    chance = fmean(leader)
    return mean + STANDARD_ERRORS * (1 + 2 / count) * error > INDIFFERENCE * chance * (1 - chance)
