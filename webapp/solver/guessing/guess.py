"""Which cell to open when none is provably safe."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from math import isclose
from operator import attrgetter
from typing import NamedTuple

from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.counting.analysis import CellChances, find_chances
from webapp.solver.facts import GuessReason

from ._endgame import best_in_endgame
from ._fifty_fifties import FiftyFifty, fifty_fifties
from ._lookahead import Lookahead, interior_candidates
from ._what_if import WhatIf

_ENDGAME_LAYOUTS = 1000
_ENDGAME_STEPS = 400_000
_FIFTY_FIFTY_STEPS = 100_000
_LOOKAHEAD_STEPS = 300_000


class Guess(NamedTuple):
    cell: int
    motive: GuessReason
    fifty_fifty: tuple[int, ...] = ()  # the cells of the one that is the motive


def best_guess(found: CellChances, budget: Budget) -> Guess:
    """Choose the cell to guess. The choice is the same each time, unless `budget` cuts it short."""
    guess = Guess(safest_cell(found.chances), GuessReason.SAFEST)
    position, counted, chances = found
    if counted and (mines := [cell for cell in position.unknown if chances[cell] == 1]):
        position, counted, _ = find_chances(position.settle((), mines), budget.part(0.5))
    if counted is None:
        return guess
    if counted.total <= _ENDGAME_LAYOUTS:
        with suppress(OverBudgetError):
            _, cell = best_in_endgame(position, counted, budget.part(0.7, steps=_ENDGAME_STEPS))
            return Guess(cell, GuessReason.ENDGAME)
    with suppress(OverBudgetError):
        for better in _improvements(WhatIf(position, counted), budget):
            guess = better
    return guess


def safest_cell(chances: dict[int, float]) -> int:
    return min(chances, key=lambda cell: (chances[cell], cell))


def _improvements(what_if: WhatIf, budget: Budget) -> Iterator[Guess]:
    chances, interior = what_if.chances, interior_candidates(what_if, budget)
    starts = [*sorted(what_if.group_of), *interior]
    losses: defaultdict[int, float] = defaultdict(float)
    costliest: dict[int, FiftyFifty] = {}
    with suppress(OverBudgetError):
        for found in fifty_fifties(what_if, starts, budget.part(0.3, steps=_FIFTY_FIFTY_STEPS)):
            first = found.cells[0]
            # Waiting is no use if the 50/50 is certain, or the only way for a pair to be mined.
            if isclose(found.loss, chances[first] if len(found.cells) == 2 else 0.5):
                yield Guess(first, GuessReason.FIFTY_FIFTY, found.cells)
                return
            for cell in found.cells + found.witnesses:
                losses[cell] += found.loss
                costliest[cell] = max(costliest.get(cell, found), found, key=attrgetter("loss"))
    lookahead = Lookahead(what_if, losses, budget.part(1, steps=_LOOKAHEAD_STEPS))
    safest = safest_cell(chances)
    for cell in lookahead.improvements(interior):
        if cell in costliest and lookahead.safety(cell) > lookahead.safety(safest):
            yield Guess(cell, GuessReason.FIFTY_FIFTY, costliest[cell].cells)
        else:
            yield Guess(cell, GuessReason.LOOKAHEAD)
