"""A player's rating by Glicko, for puzzles and for duels. Internal."""

from math import log, pi, sqrt
from typing import NamedTuple

_Q = log(10) / 400
_RIVAL_DEVIATION = 100  # how far the measure of a puzzle or an opponent may be from the truth
_WEIGHT = 1 / sqrt(1 + 3 * (_Q * _RIVAL_DEVIATION / pi) ** 2)
_DRIFT = 22  # added with each result, since players learn. It keeps the deviation near 90.

SETTLED_DEVIATION = 120  # about ten close results bring the deviation under this


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 500

    @property
    def shown(self) -> int:
        return round(self.value)

    @property
    def is_provisional(self) -> bool:
        return self.deviation >= SETTLED_DEVIATION

    def expected(self, rival: float) -> float:
        """The chance of beating a puzzle or an opponent of that rating."""
        return float(1 / (1 + 10 ** (_WEIGHT * (rival - self.value) / 400)))

    def after(self, rival: float, score: float) -> "Rating":
        """The rating after a win (1), a tie (0.5) or a loss (0)."""
        expected = self.expected(rival)
        evidence = (_Q * _WEIGHT) ** 2 * expected * (1 - expected)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + evidence)
        return Rating(self.value + _Q * variance * _WEIGHT * (score - expected), sqrt(variance))
