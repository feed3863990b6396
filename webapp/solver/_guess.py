"""Which cell to open when none is provably safe."""

from contextlib import suppress
from typing import NamedTuple

from ._analysis import Survey, survey
from ._budget import Budget, OverBudgetError
from ._endgame import best_in_endgame
from ._lookahead import Lookahead
from .facts import Motive

_ENDGAME_LAYOUTS = 1000
_ENDGAME_STEPS = 400_000
_LOOKAHEAD_STEPS = 300_000


class Guess(NamedTuple):
    cell: int
    motive: Motive


def best_guess(found: Survey, budget: Budget) -> Guess:
    """The searches are bounded by work, so the choice repeats unless `budget` cuts it short."""
    guess = Guess(min(found.chances, key=lambda cell: (found.chances[cell], cell)), Motive.SAFEST)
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
        lookahead = Lookahead(position, census, budget.part(1, steps=_LOOKAHEAD_STEPS))
        for cell in lookahead.improvements():
            guess = Guess(cell, Motive.LOOKAHEAD)
    return guess
