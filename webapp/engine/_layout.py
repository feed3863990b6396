"""Where the mines are."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from .size import Size


@dataclass(frozen=True)
class Layout:
    """A board's set of `mines` (see `Grid`), and the `start` that its first reveal opens."""

    width: int
    height: int
    mines: int
    start: int | None = None

    def __post_init__(self) -> None:
        area = self.size.area
        if self.mines >> area:
            raise ValueError("a mine is off the board")
        if self.start is not None and not 0 <= self.start < area:
            raise ValueError("the start is off the board")
        if self.start is not None and self.mines >> self.start & 1:
            raise ValueError("the start is a mine")

    @classmethod
    def from_cells(
        cls, width: int, height: int, mines: Iterable[int], start: int | None = None
    ) -> "Layout":
        return cls(width, height, Size(width, height, 0).grid.pack(mines), start)

    @classmethod
    def from_rows(cls, rows: Sequence[str], start: int | None = None) -> "Layout":
        """Rows from the top, with `*` for a mine and `=` for a safe cell."""
        width = len(rows[0]) if rows else 0
        for number, row in enumerate(rows, 1):
            if len(row) != width:
                raise ValueError(f"row {number} has {len(row)} cells, but row 1 has {width}")
            if strange := row.strip("=*"):
                raise ValueError(f"row {number} holds {strange[0]!r}; a cell is '=' or '*'")
        mines = (cell for cell, symbol in enumerate("".join(rows)) if symbol == "*")
        return cls.from_cells(width, len(rows), mines, start)

    def rows(self) -> list[str]:
        """The inverse of `from_rows`."""
        cells = f"{self.mines:0{self.size.area}b}"[::-1].replace("0", "=").replace("1", "*")
        return [cells[first : first + self.width] for first in range(0, len(cells), self.width)]

    @cached_property
    def size(self) -> Size:
        return Size(self.width, self.height, self.mines.bit_count())

    @cached_property
    def safe(self) -> int:
        return self.size.grid.everything ^ self.mines

    @cached_property
    def _zeros(self) -> int:
        return self.safe & ~self.size.grid.spread(self.mines)

    @cached_property
    def _numbers(self) -> int:
        return self.size.grid.neighbour_counts(self.mines)

    def number(self, cell: int) -> int:
        """The mines among a cell's neighbours."""
        return (self.size.grid.around(cell) & self.mines).bit_count()

    def three_bv(self, opened: int | None = None) -> int:
        """The fewest reveals that clear the board, or how many of them `opened` has made."""
        grid, zeros = self.size.grid, self._zeros
        opened = self.safe if opened is None else opened
        reveals = (opened & ~grid.spread(zeros)).bit_count()
        while zeros:
            opening = grid.flood(zeros & -zeros, through=zeros, within=zeros)
            reveals += not opening & ~opened
            zeros ^= opening
        return reveals


def lay_mines(size: Size, start: int | None, rng: Random, *, opening: bool = True) -> Layout:
    """Lay mines uniformly, sparing `start` and, for an `opening` that fits, the 3×3 around it."""
    grid = size.grid
    spared = 0 if start is None else 1 << start
    if opening and size.mines <= size.area - grid.spread(spared).bit_count():
        spared = grid.spread(spared)
    mines = rng.sample(grid.unpack(grid.everything & ~spared), size.mines)
    return Layout.from_cells(size.width, size.height, mines, start)
