"""A player's puzzle rating. It is worked out from their tries, so a merge needs none."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from webapp.course.puzzles import Listed
from webapp.engine.rating import Rating
from webapp.solver.puzzles import Theme
from webapp.storage.tries import Try

_TRIES_TO_JUDGE = 3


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
            rating = rating.after(puzzle.rating, each.is_solved)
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
