"""What `autoplay` prints: a win rate, or two and their difference, with 95% intervals."""

import json
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Run(NamedTuple):
    wins: list[bool]
    seconds: float

    def figures(self) -> dict[str, object]:
        games, won = len(self.wins), sum(self.wins)
        figures = {"games": games, "won": won, "seconds": round(self.seconds, 3)}
        return {**figures, "win_rate": won / games, "interval": wilson_interval(won, games)}

    def __str__(self) -> str:
        games, won = len(self.wins), sum(self.wins)
        low, high = wilson_interval(won, games)
        return (
            f"Won {won:,} of {games:,} in {self.seconds:.1f} s:"
            f" {won / games:.1%} (95% interval {low:.1%} to {high:.1%})"
        )


def comparison(bot: Run, solver: Run, *, as_json: bool) -> str:
    """Report two runs on the same boards, and the difference between them."""
    pairs = list(zip(bot.wins, solver.wins, strict=True))
    gained, lost = pairs.count((True, False)), pairs.count((False, True))
    difference = (gained - lost) / len(pairs)
    low, high = _paired_interval(gained, lost, len(pairs))
    if as_json:
        between = {"difference": difference, "difference_interval": [low, high]}
        return json.dumps({**bot.figures(), "solver": solver.figures(), **between})
    return (
        f"Bot:        {bot}\nSolver:     {solver}\n"
        f"Difference: {100 * difference:+.1f} points"
        f" (95% interval {100 * low:+.1f} to {100 * high:+.1f})"
    )


def wilson_interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's interval for a win rate, which holds for few games and near 0% or 100%."""
    margin = _Z * sqrt(won * (games - won) / games + _Z * _Z / 4)
    low, high = ((won + _Z * _Z / 2 + side) / (games + _Z * _Z) for side in (-margin, margin))
    return low if won else 0.0, high if won < games else 1.0


def _paired_interval(gained: int, lost: int, games: int) -> tuple[float, float]:
    """Bonett and Price's interval for a paired difference, which adds one game to each side."""
    gains, losses = (gained + 1) / (games + 2), (lost + 1) / (games + 2)
    margin = _Z * sqrt((gains + losses - (gains - losses) ** 2) / (games + 2))
    return max(gains - losses - margin, -1.0), min(gains - losses + margin, 1.0)
