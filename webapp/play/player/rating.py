"""A player's puzzle rating by Glicko. It is worked out from their tries, so a merge needs none."""

from collections.abc import Iterable, Iterator
from math import log, pi, sqrt
from typing import NamedTuple

from webapp.course.puzzles import Listed
from webapp.solver.puzzles import Theme
from webapp.storage.tries import Try

_Q = log(10) / 400
_PUZZLE_DEVIATION = 100  # how far a proof's measure may be from its true difficulty
_DRIFT = 22  # a try, since players learn. It keeps the deviation near 90.
_TRIES_TO_JUDGE = 3
_WEIGHT = 1 / sqrt(1 + 3 * (_Q * _PUZZLE_DEVIATION / pi) ** 2)


class Rating(NamedTuple):
    value: float = 1000
    deviation: float = 500

    def expected(self, puzzle: int) -> float:
        """The chance of solving a puzzle of that rating."""
        return float(1 / (1 + 10 ** (_WEIGHT * (puzzle - self.value) / 400)))

    def after(self, puzzle: int, *, is_solved: bool) -> "Rating":
        expected = self.expected(puzzle)
        evidence = (_Q * _WEIGHT) ** 2 * expected * (1 - expected)
        variance = 1 / (1 / (self.deviation**2 + _DRIFT**2) + evidence)
        return Rating(self.value + _Q * variance * _WEIGHT * (is_solved - expected), sqrt(variance))


class RatedTry(NamedTuple):
    game: str
    at: int
    puzzle: Listed
    is_solved: bool
    before: Rating
    after: Rating


def rated(tries: Iterable[Try]) -> Iterator[RatedTry]:
    """The tries that count, each with what it did to the rating."""
    rating = Rating()
    for each in tries:
        if each.is_rated and each.is_solved is not None:
            puzzle, before = Listed.parse(each.line), rating
            rating = rating.after(puzzle.rating, is_solved=each.is_solved)
            yield RatedTry(each.game, each.at, puzzle, each.is_solved, before, rating)


def rating_after(history: list[RatedTry]) -> int:
    return round((history[-1].after if history else Rating()).value)


def weakest_theme(history: list[RatedTry]) -> Theme | None:
    """The theme whose results fall furthest short of the rating, once two can be compared."""
    surplus: dict[Theme, list[float]] = {}
    for each in history:
        own = each.is_solved - each.before.expected(each.puzzle.rating)
        surplus.setdefault(each.puzzle.theme, []).append(own)
    means = {t: sum(own) / len(own) for t, own in surplus.items() if len(own) >= _TRIES_TO_JUDGE}
    return min(means, key=means.__getitem__) if len(means) > 1 else None
