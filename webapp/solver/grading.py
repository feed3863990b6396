"""How hard a layout is to clear by logic alone."""

from typing import NamedTuple

from webapp.engine import Game, Layout, View

from ._budget import DEFAULT_SECONDS, Budget, OverBudgetError
from .generating.sweeper import Difficulty, Sweeper


class Grade(NamedTuple):
    """A layout's `difficulty`, or for one that needs a guess, the view where logic is `stuck`.

    That view has a flag on each mine that was proved. Both are None if the time ran out.
    """

    difficulty: Difficulty | None
    stuck: View | None


def grade(layout: Layout, *, seconds: float = DEFAULT_SECONDS) -> Grade:
    """The hardest rule needed from `layout.start`, when the simplest is always used first."""
    if layout.start is None:
        raise ValueError("a layout needs a start to be graded")
    budget = Budget(seconds=seconds)
    sweeper = Sweeper(layout.size, layout.mines, layout.start)
    try:
        while not sweeper.sweep(budget):
            if not sweeper.take_hard_step(budget):
                found = layout.mines & ~sweeper.hidden
                return Grade(None, Game(layout.size, layout, sweeper.opened, found).view())
    except OverBudgetError:
        return Grade(None, None)
    return Grade(sweeper.needed, None)
