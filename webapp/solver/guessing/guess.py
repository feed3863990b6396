"""Which cell to open when none is provably safe."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from math import isclose
from typing import NamedTuple

from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.counting.analysis import Survey, survey
from webapp.solver.facts import Motive

from ._endgame import best_in_endgame
from ._fifty_fifties import fifty_fifties
from ._lookahead import Lookahead, interior_candidates
from ._what_if import Supposer

_ENDGAME_LAYOUTS = 1000
_ENDGAME_STEPS = 400_000
_FIFTY_FIFTY_STEPS = 100_000
_LOOKAHEAD_STEPS = 300_000


class Guess(NamedTuple):
    cell: int
    motive: Motive


def best_guess(found: Survey, budget: Budget) -> Guess:
    """The searches are bounded by work, so the choice repeats unless `budget` cuts it short."""
    guess = Guess(_safest(found.chances), Motive.SAFEST)
    position, census, chances = found
    if census and (mines := [cell for cell in position.unknown if chances[cell] == 1]):
        position, census, _ = survey(position.settle((), mines), budget.part(0.5))
    if census is None:
        return guess
    if census.total <= _ENDGAME_LAYOUTS:
        with suppress(OverBudgetError):
            _, cell = best_in_endgame(position, census, budget.part(0.7, steps=_ENDGAME_STEPS))
            return Guess(cell, Motive.ENDGAME)
    with suppress(OverBudgetError):
        for better in _improvements(Supposer(position, census), budget):
            guess = better
    return guess


def _safest(chances: dict[int, float]) -> int:
    return min(chances, key=lambda cell: (chances[cell], cell))


def _improvements(supposer: Supposer, budget: Budget) -> Iterator[Guess]:
    chances, interior = supposer.chances, interior_candidates(supposer, budget)
    starts = [*sorted(supposer.group_of), *interior]
    tolls: defaultdict[int, float] = defaultdict(float)
    with suppress(OverBudgetError):
        for found in fifty_fifties(supposer, starts, budget.part(0.3, steps=_FIFTY_FIFTY_STEPS)):
            first = found.cells[0]
            # Waiting is no use if the 50/50 is certain, or the only way for a pair to be mined.
            if isclose(found.toll, chances[first] if len(found.cells) == 2 else 0.5):
                yield Guess(first, Motive.FIFTY_FIFTY)
                return
            for cell in found.cells + found.witnesses:
                tolls[cell] += found.toll
    lookahead = Lookahead(supposer, tolls, budget.part(1, steps=_LOOKAHEAD_STEPS))
    safest = _safest(chances)
    for cell in lookahead.improvements(interior):
        is_for_toll = lookahead.safety(cell) > lookahead.safety(safest)
        yield Guess(cell, Motive.FIFTY_FIFTY if is_for_toll else Motive.LOOKAHEAD)
