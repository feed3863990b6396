"""Sets of cells as big integers, so that a flood is a few shifts a step."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import product

from .geometry import Counters, Geometry

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


class Grid(Geometry):
    """A board's geometry.

    A cell is its index in reading order. A set of cells is an `int` with bit `cell` set for each.
    """

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, bits=1)
        self.width = width
        self.height = height
        self.area = width * height

    @property
    def neighbours(self) -> Sequence[tuple[int, ...]]:
        """Each cell's neighbours in reading order: a table, for code that looks up many."""
        return _neighbour_table(self)

    def around(self, cell: int) -> int:
        """The set of one cell's neighbours."""
        return self.spread(1 << cell) ^ 1 << cell

    def flood(self, seeds: int, *, through: int, within: int) -> int:
        """The seeds and what they reach: only cells in `through` pass the flood on."""
        reached = edge = seeds
        while edge := self.spread(edge & through) & within & ~reached:
            reached |= edge
        return reached

    def pack(self, cells: Iterable[int]) -> int:
        digits = bytearray(b"0" * self.area)
        for cell in cells:
            digits[cell] = ord("1")
        return int(digits[::-1], 2)

    def unpack(self, cells: int) -> list[int]:
        first = max((cells & -cells).bit_length() - 1, 0)
        digits = enumerate(f"{cells >> first:b}"[::-1], first)
        return [cell for cell, digit in digits if digit == "1"]

    def lanes(self, cells: int) -> int:
        """The set with a byte for each cell in place of a bit, so that sets can be summed."""
        return int.from_bytes(f"{cells:b}".encode().translate(_DIGITS_TO_BYTES))

    def neighbour_counts(self, cells: int) -> int:
        """How many of `cells` each cell touches, with a byte for each cell."""
        own = self.lanes(cells)
        return self._byte_counters.in_blocks(own) - own

    @cached_property
    def _byte_counters(self) -> Counters:
        return Counters(self.width, self.height, bits=8)


@lru_cache(maxsize=8)  # fewer than the grids that are kept, since a table takes up to 3 MB
def _neighbour_table(grid: Grid) -> list[tuple[int, ...]]:
    table: list[list[int]] = [[] for _ in range(grid.area)]
    for down, right in product((-1, 0, 1), repeat=2):
        if distance := down * grid.width + right:
            for neighbour in grid.unpack(grid.shift(grid.everything, right, down)):
                table[neighbour - distance].append(neighbour)
    return list(map(tuple, table))


shared_grid = lru_cache(maxsize=64)(Grid)
