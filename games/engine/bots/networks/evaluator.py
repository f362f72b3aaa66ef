"""Who is likely to win, at a table of any size."""

from collections.abc import Sequence
from math import exp

from games.engine.bots.networks.layer import Layer

_SUREST = 30


class Evaluator(Layer):
    """Scores each living player from their own features and the mean of their rivals'.

    A feature has a weight for each unit as the player's own, and then one as a rival's. The
    softmax of the scores gives the chances.
    """

    def scores(self, players: Sequence[Sequence[float]]) -> list[float]:
        sums = [self.weigh(seen) for seen in players]
        units, everyone, share, scores = len(self.outputs), sum(sums), 1 / (len(sums) - 1), []
        for packed in sums:
            own, rivals = self.unpack(packed), self.unpack(everyone - packed)[units:-1]
            levels = [one + share * other for one, other in zip(own, rivals, strict=False)]
            scores.append(self.output([*levels, own[-1]]))
        return scores

    def odds_against(self, players: Sequence[Sequence[float]], place: int, doubt: float) -> float:
        """Of the winning of the player in that place. `doubt` divides the scores."""
        scores = self.scores(players)
        own = scores.pop(place)
        return sum([exp(max(-_SUREST, min(_SUREST, (score - own) / doubt))) for score in scores])
