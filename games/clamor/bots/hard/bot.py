"""The `hard` bot: it plays its best answers out in many imagined matches, and takes the best.

Each answer is first played to the end of this turn. The best are then compared over the turns
that follow, all with the same made-up hands and draws, until one is clearly ahead or the work
allowed is done. `evaluation` judges where they end up.
"""

from collections.abc import Iterable
from math import sqrt
from operator import mul, sub
from statistics import fmean

from games.clamor.bots.hard.candidates import first_candidates, variations
from games.clamor.bots.hard.rollouts import Candidate, Rollouts
from games.clamor.bots.moves import ClamorSight, Picks, is_forced, rules_of
from games.clamor.bots.normal import normal_bot
from games.clamor.rules.state import ClamorState

WORK = 5000
"""For one decision in an even match, in the units of `Rollouts.work`."""
LEAST_SHARE = 0.15
"""Of that work, which a match gets however nearly it is won or lost."""
TURN_WEIGHTS = (0.1, 0.3, 0.6)
"""How much the end of this turn counts, and the end of each one after it."""
SHORTLIST_SIZE = 5
HOPELESS = 0.12
"""An answer this far behind in its chance of winning after this turn is not shortlisted."""
TRUST = 0.012
"""The lead in its chance of winning that `normal`'s answer starts with, in an even match. The
search otherwise picks out the errors of `evaluation`, such as leaving mana unspent."""
FEWEST_WORLDS = 7
MOST_WORLDS = 40
STANDARD_ERRORS = 1.5
"""An answer drops out when it is this many standard errors behind the leader."""
INDIFFERENCE = 0.008
"""A gain in log odds that is not worth looking for."""
_ROUNDS_OF_VARIATION = 3


def hard_bot(sight: ClamorSight) -> Picks:
    if is_forced(sight.prompt):
        return sight.prompt.default
    world, rollouts = sight.imagine(), Rollouts(sight)
    candidates = first_candidates(rules_of(sight), world, sight.prompt)
    if len(candidates) == 1:
        return candidates[0].answers[0]
    # `normal`'s answer is always shortlisted, in case `evaluation` underrates it.
    usual = Candidate.of(normal_bot(sight))
    if sight.out_of_time:
        return usual.answers[0]
    return _best_by_rollouts(rollouts, _shortlist(rollouts, world, candidates, usual)).answers[0]


def _shortlist(
    rollouts: Rollouts, world: ClamorState, candidates: list[Candidate], usual: Candidate
) -> list[Candidate]:
    """The `usual`, then the best by the end of this turn. Candidates that end alike count once."""
    scores: dict[Candidate, float] = {}

    def score(fresh: Iterable[Candidate]) -> None:
        for candidate in fresh:
            if candidate not in scores and not rollouts.have_spent(WORK / 2):
                [scores[candidate]] = rollouts.chances(world, candidate, 1)

    score(candidates)
    [scores[usual]] = rollouts.chances(world, usual, 1)
    for _ in range(_ROUNDS_OF_VARIATION):
        score(variations(rollouts.sight.prompt, max(scores, key=scores.__getitem__)))
    unlike: dict[float, Candidate] = {}
    for candidate, chance in scores.items():
        unlike.setdefault(round(chance, 9), candidate)
    best = sorted(unlike, reverse=True)[:SHORTLIST_SIZE]
    if best[0] == 1:
        return [unlike[1]]
    close = [unlike[chance] for chance in best if chance > best[0] - HOPELESS]
    return list(dict.fromkeys([unlike[round(scores[usual], 9)], *close]))


def _best_by_rollouts(rollouts: Rollouts, candidates: list[Candidate]) -> Candidate:
    results: dict[Candidate, list[float]] = {candidate: [] for candidate in candidates}
    leader, work = candidates[0], float(WORK)
    for worlds in range(1, MOST_WORLDS + 1):
        # Candidates that begin alike are told apart at the next prompt.
        if rollouts.have_spent(work) or len({candidate.answers[0] for candidate in results}) == 1:
            break
        world = rollouts.sight.imagine()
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
