"""Every form in which the solver asks for neighbours, beside plain coordinates."""

from itertools import product
from random import Random

import pytest

from webapp.engine import Grid

pytestmark = pytest.mark.parametrize(("width", "height"), [(2, 2), (2, 5), (5, 2), (3, 3), (7, 4)])


def moved(grid, cell, right, down):
    row, column = cell // grid.width + down, cell % grid.width + right
    return [row * grid.width + column] * (0 <= row < grid.height and 0 <= column < grid.width)


def test_the_table_the_set_and_the_counts_agree_on_each_cells_neighbours(width, height):
    grid, mines = Grid(width, height), Random(1).getrandbits(width * height)
    counts = grid.neighbour_counts(mines).to_bytes(grid.area, "little")
    for cell in range(grid.area):
        block = [c for y, x in product((-1, 0, 1), repeat=2) for c in moved(grid, cell, x, y)]
        block.remove(cell)
        assert list(grid.neighbours[cell]) == grid.unpack(grid.around(cell)) == block
        assert counts[cell] == sum(mines >> other & 1 for other in block)


def test_a_shift_drops_the_cells_that_leave_the_board(width, height):
    grid = Grid(width, height)
    for cell, right, down in product(range(grid.area), range(-2, 3), range(-2, 3)):
        assert grid.unpack(grid.shift(1 << cell, right, down)) == moved(grid, cell, right, down)
