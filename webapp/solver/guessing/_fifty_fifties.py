"""50/50s: cells whose mines could change places without changing any number outside them.

Of two layouts that differ only so, at most one is won, whatever the player does.
"""

from collections.abc import Iterable, Iterator
from math import prod
from typing import NamedTuple

from webapp.solver._budget import Budget

from ._what_if import WhatIf

_MOST_CELLS = 8
# A pair of cells may have one witness more, since it is likelier to be a 50/50.
_MOST_WITNESSES = 2
_HOPELESS_WITNESSES = 7  # too many for further cells to make up for
_NEGLIGIBLE = 0.002

_Cells = tuple[int, ...]


class FiftyFifty(NamedTuple):
    """Cells that can hold their mines in two ways, which only the `witnesses` would tell apart.

    A witness is an unknown cell, and tells nothing if it is a mine. `loss` is the chance of each
    way with every witness a mine: the share of layouts that the 50/50 costs.
    """

    cells: _Cells
    witnesses: _Cells
    loss: float


def fifty_fifties(what_if: WhatIf, cells: Iterable[int], budget: Budget) -> Iterator[FiftyFifty]:
    """Find the 50/50s that begin at one of the cells, whether certain or only possible."""
    search = _FiftyFiftySearch(what_if, budget)
    for cell in cells:
        for mines, safe in search.starts(cell):
            yield from search.complete(mines, safe)


class _FiftyFiftySearch:
    def __init__(self, what_if: WhatIf, budget: Budget) -> None:
        self._what_if, self._budget = what_if, budget
        self._width, self._neighbours = what_if.position.size.width, what_if.neighbours
        self._clues = {clue.at: clue.cells for clue in what_if.position.clues}
        self._seen: set[frozenset[frozenset[int]]] = set()

    def starts(self, cell: int) -> Iterator[tuple[_Cells, _Cells]]:
        """The mines and safe cells from which to grow a 50/50 at this cell.

        They are the cell alone if it touches a clue, or else in pairs; then its 2×2 squares.
        """
        around = self._what_if.around(cell)
        beside = [other for other in around if other // self._width == cell // self._width]
        upright = [other for other in around if abs(other - cell) == self._width]
        if self._clues.keys().isdisjoint(self._neighbours[cell]):
            yield from (((cell,), (other,)) for other in beside + upright)
        else:
            yield (cell,), ()
        for one in beside:
            for other in upright:
                if one + other - cell in around:
                    yield (cell, one + other - cell), (one, other)

    def complete(self, mines: _Cells, safe: _Cells) -> Iterator[FiftyFifty]:
        """Add cells until every clue sees as many of `mines` as of `safe`."""
        key = frozenset((frozenset(mines), frozenset(safe)))
        if key in self._seen:
            return
        self._seen.add(key)
        cells = mines + safe
        self._budget.spend(4 * len(cells))
        surplus = self._surplus(mines, safe)
        uneven = [cell for cell, more in surplus.items() if more and cell not in cells]
        witnesses = tuple([cell for cell in uneven if cell in self._what_if.chances])
        if clues := [cell for cell in uneven if cell in self._clues]:
            if len(cells) == _MOST_CELLS or len(witnesses) >= _HOPELESS_WITNESSES:
                return
            at = min(clues)
            for cell in self._clues[at]:
                if cell > cells[0] and cell not in cells:  # an earlier cell has its own start
                    longer = (mines, (*safe, cell)) if surplus[at] > 0 else ((*mines, cell), safe)
                    yield from self.complete(*longer)
        elif len(mines) == len(safe) and len(witnesses) <= _MOST_WITNESSES + (len(cells) == 2):
            yield FiftyFifty(cells, witnesses, self._loss(mines + witnesses, safe))

    def _loss(self, mines: _Cells, safe: _Cells) -> float:
        """The chance of these mines and safe cells; rough if it is tiny or they touch no clue."""
        chances = self._what_if.chances
        rough = prod([chances[cell] for cell in mines] + [1 - chances[cell] for cell in safe])
        if rough < _NEGLIGIBLE or self._what_if.group_of.keys().isdisjoint(mines + safe):
            return rough
        return self._what_if.chance_of(mines, safe, self._budget)

    def _surplus(self, mines: _Cells, safe: _Cells) -> dict[int, int]:
        """How many more of `mines` than of `safe` each nearby cell touches."""
        surplus: dict[int, int] = {}
        for cells, sign in (mines, 1), (safe, -1):
            for cell in cells:
                for other in self._neighbours[cell]:
                    surplus[other] = surplus.get(other, 0) + sign
        return surplus
