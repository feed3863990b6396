"""Makes a layout need no guess, by moving mines wherever the solver sticks."""

from contextlib import suppress
from random import Random

from webapp.engine import Size
from webapp.solver._budget import Budget, OverBudgetError

from .sweeper import Difficulty, Sweeper

_PASSES = 40  # before starting again from a fresh layout
_HARD_STEPS = 3  # in a pass; looking for more would cost a large board seconds
# The limit is on work and not on time, so that a seed always gives the same board.
_WORK_A_HARD_STEP = 20_000


class Repairer(Sweeper):
    """Solves and repairs one layout. With no `wanted` difficulty, it comes out easy or medium."""

    def __init__(
        self, size: Size, mines: int, start: int, *, rng: Random, wanted: Difficulty | None
    ) -> None:
        super().__init__(size, mines, start)
        self._rng, self._wanted = rng, wanted

    def remove_guesses(self, budget: Budget) -> bool:
        """Solve and repair until a pass needs no repair, since a moved mine can spoil a deduction.

        False if this layout should be given up.
        """
        for _ in range(_PASSES):
            self.restart()
            repairs, hard_steps = 0, _HARD_STEPS if self._wanted is Difficulty.HARD else 0
            while not self.sweep(budget, pairs=self._wanted is not Difficulty.EASY):
                if hard_steps and self._try_hard_step():
                    hard_steps -= 1
                    continue
                repairs += 1
                if repairs > self._grid.area or not self._repair():
                    return False
            # The board is too easy, and repairs seldom make one harder.
            if self._wanted not in (None, self.needed):
                return False
            if not repairs:
                return True
        return False

    def _try_hard_step(self) -> bool:
        with suppress(OverBudgetError):
            return self.take_hard_step(Budget(steps=_WORK_A_HARD_STEP))
        return False

    def _repair(self) -> bool:
        """Make the hidden cells around one clue all safe or all mines, with the fewest moves."""
        spread, hidden = self._grid.spread, self.hidden
        clues = self.opened & spread(hidden)
        if not clues:
            return self._open_wall()
        around = spread(self._pick(clues)) & hidden
        choices = [around & self.mines, around & ~self.mines]
        self._rng.shuffle(choices)
        choices.sort(key=int.bit_count)
        # A swap with a cell that touches no clue changes the fewest numbers already seen.
        for source in hidden & ~spread(self.opened), hidden, self._grid.everything:
            for cells in choices:
                if self._swap(cells, source & ~around):
                    return True
        return False

    def _open_wall(self) -> bool:
        """Take a mine out of the wall that shuts the hidden cells off."""
        spread = self._grid.spread
        wall = self.mines & ~self.hidden & spread(self.opened)
        cell = self._pick(wall & spread(self.hidden) or wall)
        return self._swap(cell, self.hidden)

    def _swap(self, cells: int, source: int) -> bool:
        """Exchange `cells`, all mines or all safe, with as many of the other kind in `source`."""
        source &= ~self.mines if cells & self.mines else self.mines
        source &= ~self._grid.spread(self._start)
        if source.bit_count() < cells.bit_count():
            return False
        for _ in range(cells.bit_count()):
            cells |= self._pick(source & ~cells)
        self.mines ^= cells
        self.opened = self._grid.everything & ~(self.hidden | self.mines)
        return True

    def _pick(self, cells: int) -> int:
        """One of the cells, uniformly, as a set."""
        rank, skipped = self._rng.randrange(cells.bit_count()), 0
        while cells > 1:
            half = cells.bit_length() // 2
            low = cells & (1 << half) - 1
            if rank < low.bit_count():
                cells = low
            else:
                rank, cells, skipped = rank - low.bit_count(), cells >> half, skipped + half
        return 1 << skipped
