"""Each covered cell's chance of a mine."""

from typing import NamedTuple

from webapp.engine import View
from webapp.solver import analyse


class Chances(NamedTuple):
    """The chances of the covered cells `near` an open one, and the one of those `far` off."""

    near: dict[int, float]
    far: float | None
    exact: bool


def chances(view: View, seconds: float) -> Chances:
    analysis, grid = analyse(view, seconds=seconds), view.size.grid
    of_cell = analysis.probabilities
    opened = grid.pack(cell for cell, chance in enumerate(of_cell) if chance is None)
    beside = grid.spread(opened)
    far = grid.everything & ~beside
    near = {cell: of_cell[cell] or 0.0 for cell in grid.unpack(beside ^ opened)}
    return Chances(near, of_cell[far.bit_length() - 1] if far else None, analysis.exact)
