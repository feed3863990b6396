"""Sets of cells as big integers, so that a flood is a few shifts a step."""

from collections.abc import Iterable
from functools import lru_cache

_DIGITS_TO_BYTES = bytes.maketrans(b"01", b"\0\1")


class Grid:
    """A board's geometry.

    A cell is its index in reading order. A set of cells is an `int` with bit `cell` set for each.
    """

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height
        self.area = width * height
        self.everything = (1 << self.area) - 1
        first_column = self.everything // ((1 << width) - 1)
        self._has_left = self.everything ^ first_column
        self._has_right = self.everything ^ (first_column << (width - 1))

    def spread(self, cells: int) -> int:
        """The cells and all their neighbours."""
        wide = cells | (cells & self._has_left) >> 1 | (cells & self._has_right) << 1
        return (wide | wide >> self.width | wide << self.width) & self.everything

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
        """In lanes: how many of `cells` each cell touches."""
        own = self.lanes(cells)
        wide = own + (self.lanes(cells & self._has_left) >> 8)
        wide += self.lanes(cells & self._has_right) << 8
        row = 8 * self.width
        return (wide + (wide >> row) + (wide << row) - own) & ((1 << 8 * self.area) - 1)


shared_grid = lru_cache(maxsize=64)(Grid)
