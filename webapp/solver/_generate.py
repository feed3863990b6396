"""Boards that need no guess: solve a random one, and move mines wherever the solver sticks."""

from functools import lru_cache
from itertools import product
from random import Random

from webapp.engine import Grid, Layout, Size, lay_mines
from webapp.language import ENGLISH, ngettext, speaking

from ._budget import DEFAULT_SECONDS, Budget, OverBudgetError

_PASSES = 40  # before starting again from a fresh layout
_RELIABLE_DENSITY = 0.25
_BLOCK = list(product((-1, 0, 1), repeat=2))
_PARTNERS = sorted(
    (offset for offset in product(range(-2, 3), repeat=2) if 0 < sum(map(abs, offset)) < 4),
    key=lambda offset: offset[0] ** 2 + offset[1] ** 2,
)


class NoBoardError(ValueError):
    """No board without guesses was found. `fewer_mines` is a count that works, if there is one."""

    def __init__(self, message: str, fewer_mines: int | None = None) -> None:
        super().__init__(message)
        self.fewer_mines = fewer_mines


def generate(
    size: Size,
    rng: Random,
    *,
    start: int | None = None,
    no_guess: bool = False,
    seconds: float = DEFAULT_SECONDS,
) -> Layout:
    """A layout that opens at `start`, by default the centre.

    With `no_guess`, hints alone clear it; `NoBoardError` is raised if none is found in `seconds`.
    """
    start = size.centre if start is None else start
    if not 0 <= start < size.area:
        raise ValueError(f"the start, cell {start}, is off the {size.width}×{size.height} board")
    if not no_guess:
        return lay_mines(size, start, rng)
    budget = Budget(seconds=seconds)
    try:
        while True:
            draft = _Draft(size, lay_mines(size, start, rng).mines, start, rng)
            if draft.make_fair(budget):
                return Layout(size.width, size.height, draft.mines, start)
    except OverBudgetError:
        fewer = _fewer_mines(size)
        raise NoBoardError(_no_board(size, fewer), fewer) from None


def _no_board(size: Size, fewer: int | None) -> str:
    if not fewer:
        return f"found no {size} board that needs no guess; try a larger board"
    with speaking(ENGLISH):
        return ngettext(
            "found no %(size)s board that needs no guess; try %(num)s mine",
            "found no %(size)s board that needs no guess; try %(num)s mines",
            fewer,
            size=size,
        )


def _fewer_mines(size: Size) -> int | None:
    opening = min(size.width, 3) * min(size.height, 3)
    mines = min(size.mines - 1, size.area - opening, int(size.area * _RELIABLE_DENSITY))
    if min(size.width, size.height) == 2:
        mines -= mines % 2  # no number tells two cells across the board apart: mines come in pairs
    return mines if mines > 0 else None


class _Shifter:
    """Moves sets of cells by an offset (across, down), dropping what leaves the board."""

    def __init__(self, grid: Grid) -> None:
        self._width = grid.width
        self._staying = {
            (x, y): grid.pack(
                row * grid.width + column
                for row in range(max(0, -y), grid.height - max(0, y))
                for column in range(max(0, -x), grid.width - max(0, x))
            )
            for x, y in [(0, 0), *_PARTNERS]
        }

    def __call__(self, cells: int, x: int, y: int) -> int:
        cells &= self._staying[x, y]
        distance = y * self._width + x
        return cells << distance if distance > 0 else cells >> -distance


_shifter = lru_cache(maxsize=8)(_Shifter)
# For each partner's offset: the part of a clue's 3×3 that the partner does not touch.
_OWN = {
    (x, y): [(i, j) for i, j in _BLOCK if max(abs(i - x), abs(j - y)) > 1] for x, y in _PARTNERS
}


class _Draft:
    """A layout being repaired.

    Knowing the mines makes the rules cheap: a clue is satisfied exactly when it touches no hidden
    mine, and full exactly when it touches no hidden safe cell. A player can tell both by counting.
    """

    def __init__(self, size: Size, mines: int, start: int, rng: Random) -> None:
        self.mines = mines
        self._grid, self._start, self._rng = size.grid, 1 << start, rng
        self._shift = _shifter(size.grid)
        self._opened = self._hidden = 0

    def make_fair(self, budget: Budget) -> bool:
        """A moved mine can spoil an earlier deduction, so only a pass without repairs counts."""
        for _ in range(_PASSES):
            self._opened, self._hidden = self._start, self._grid.everything ^ self._start
            repairs = 0
            while not self._solve(budget):
                repairs += 1
                if repairs > self._grid.area or not self._repair():
                    return False
            if not repairs:
                return True
        return False

    def _solve(self, budget: Budget) -> bool:
        spread = self._grid.spread
        while True:
            budget.spend(1)
            mines = self._hidden & self.mines
            safe = self._hidden ^ mines
            if not mines or not safe:  # the count of mines left settles the rest
                return True
            near_mine, near_safe = spread(mines), spread(safe)
            proved = spread(self._opened & (near_mine ^ near_safe)) & self._hidden
            proved = proved or self._compare_pairs(self._opened & near_mine, mines, safe)
            if not proved:
                return False
            self._hidden ^= proved
            self._opened |= proved & safe

    def _compare_pairs(self, clues: int, mines: int, safe: int) -> int:
        """Two clues settle the cells they do not share if one's are mines and the other's safe."""
        shift = self._shift
        sees_safe = {(i, j): shift(safe, -i, -j) for i, j in _BLOCK}
        sees_mine = {(i, j): shift(mines, i, j) for i, j in _BLOCK}
        for (x, y), own in _OWN.items():
            not_heavy = not_light = proved = 0
            for offset in own:
                not_heavy |= sees_safe[offset]
                not_light |= sees_mine[offset]
            if heavy := clues & ~not_heavy & shift(clues & ~not_light, -x, -y):
                light = shift(heavy, x, y)
                for i, j in own:
                    proved |= shift(heavy, i, j) | shift(light, -i, -j)
                if proved := proved & self._hidden:
                    return proved
        return 0

    def _repair(self) -> bool:
        """Make the hidden cells around one clue all safe or all mines, with the fewest moves."""
        spread, hidden = self._grid.spread, self._hidden
        clues = self._opened & spread(hidden)
        if not clues:
            return self._breach()
        around = spread(self._pick(clues)) & hidden
        choices = [around & self.mines, around & ~self.mines]
        self._rng.shuffle(choices)
        choices.sort(key=int.bit_count)
        # A swap with a cell that touches no clue changes the fewest numbers already seen.
        for source in hidden & ~spread(self._opened), hidden, self._grid.everything:
            for cells in choices:
                if self._swap(cells, source & ~around):
                    return True
        return False

    def _breach(self) -> bool:
        """Take a mine out of the wall that shuts the hidden cells off."""
        spread = self._grid.spread
        wall = self.mines & ~self._hidden & spread(self._opened)
        cell = self._pick(wall & spread(self._hidden) or wall)
        return self._swap(cell, self._hidden)

    def _swap(self, cells: int, source: int) -> bool:
        """Exchange `cells`, all mines or all safe, with as many of the other kind in `source`."""
        source &= ~self.mines if cells & self.mines else self.mines
        source &= ~self._grid.spread(self._start)
        if source.bit_count() < cells.bit_count():
            return False
        for _ in range(cells.bit_count()):
            cells |= self._pick(source & ~cells)
        self.mines ^= cells
        self._opened = self._grid.everything & ~(self._hidden | self.mines)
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
