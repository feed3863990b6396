"""A view as constraints on its covered cells. Flags count as covered."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from webapp.engine import Size, View
from webapp.solver.facts import Clue

_DIGITS, _COVERED = b"012345678", b"#F?*XW"
_NUMBERS = bytes.maketrans(_COVERED, b"0" * len(_COVERED))
_OPENED = bytes.maketrans(_DIGITS + _COVERED, b"1" * len(_DIGITS) + b"0" * len(_COVERED))
_ONE = re.compile("1")


class ImpossiblePositionError(ValueError):
    """No layout of mines fits the position."""


class Position(NamedTuple):
    """Covered cells that are proved `safe` or `mines`, and the `clues` on the `unknown` rest."""

    size: Size
    safe: list[int]
    mines: list[int]
    unknown: list[int]
    clues: list[Clue]

    @property
    def mines_left(self) -> int:
        return self.size.mines - len(self.mines)

    def interior(self) -> list[int]:
        """The unknown cells that touch no clue."""
        frontier = {cell for clue in self.clues for cell in clue.cells}
        return [cell for cell in self.unknown if cell not in frontier]

    def settle(self, safe: Iterable[int], mines: Iterable[int]) -> "Position":
        """The position once these unknown cells are proved."""
        is_mine = dict.fromkeys(safe, False) | dict.fromkeys(mines, True)
        clues = [
            Clue(
                at,
                need - sum(is_mine.get(cell, False) for cell in cells),
                tuple(cell for cell in cells if cell not in is_mine),
            )
            for at, need, cells in self.clues
        ]
        return Position(
            self.size,
            self.safe + [cell for cell, mine in is_mine.items() if not mine],
            self.mines + [cell for cell, mine in is_mine.items() if mine],
            [cell for cell in self.unknown if cell not in is_mine],
            [clue for clue in clues if clue.cells or clue.need],
        )


def clash(size: Size, cell: int) -> ImpossiblePositionError:
    row, column = divmod(cell, size.width)
    return ImpossiblePositionError(
        f"no layout fits: the number at row {row + 1}, column {column + 1}"
        " conflicts with the cells around it"
    )


@lru_cache(maxsize=8)
def neighbours(width: int, height: int) -> list[tuple[int, ...]]:
    columns = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    rows = [range(max(y - 1, 0), min(y + 2, height)) for y in range(height)]
    return [
        tuple([j * width + i for j in rows[y] for i in columns[x] if i != x or j != y])
        for y in range(height)
        for x in range(width)
    ]


class _Nibbles:
    """Integers with a hexadecimal digit for each cell, to try a rule on every clue at once."""

    def __init__(self, width: int, height: int) -> None:
        self._area, self._row = width * height, 4 * width
        self.ones = int("1" * self._area, 16)
        self._has_left = int(("0" + "1" * (width - 1)) * height, 16)
        self._has_right = int(("1" * (width - 1) + "0") * height, 16)

    def count(self, cells: int) -> int:
        """How many of `cells` lie in the 3×3 around each cell."""
        wide = cells + ((cells & self._has_left) << 4) + ((cells & self._has_right) >> 4)
        return wide + (wide << self._row) + (wide >> self._row)

    def spread(self, cells: int) -> int:
        wide = cells | (cells & self._has_left) << 4 | (cells & self._has_right) >> 4
        return wide | wide << self._row | wide >> self._row

    def equal(self, left: int, right: int) -> int:
        differ = left ^ right
        differ |= differ >> 2
        return self.ones ^ (differ | differ >> 1) & self.ones

    def cells(self, cells: int) -> list[int]:
        return [one.start() for one in _ONE.finditer(f"{cells:0{self._area}x}")] if cells else []


_shared_nibbles = lru_cache(maxsize=8)(_Nibbles)


class FirstLook:
    """Everything that follows from reading one clue at a time."""

    def __init__(self, view: View) -> None:
        symbols = view.cells.encode()
        if len(symbols) != view.size.area or symbols.translate(None, _DIGITS + _COVERED):
            raise ValueError(f"the view must hold {view.size.area} cells, each 0 to 8 or #F?*XW")
        self._view = view
        self._board = board = _shared_nibbles(view.size.width, view.size.height)
        numbers, opened = int(symbols.translate(_NUMBERS), 16), int(symbols.translate(_OPENED), 16)
        possible = covered = board.ones ^ opened
        while True:
            full = opened & board.equal(numbers, board.count(possible))
            mines = board.spread(full) & possible
            satisfied = opened & board.equal(numbers, board.count(mines))
            safe = board.spread(satisfied) & (possible ^ mines)
            if not safe:
                break
            possible ^= safe
        self._safe, self._mines, self._unknown = covered ^ possible, mines, possible ^ mines
        self._unsatisfied = opened ^ satisfied

    def safe(self) -> list[int]:
        return self._board.cells(self._safe)

    def position(self) -> Position:
        cells = self._board.cells
        mines, unknown = cells(self._mines), cells(self._unknown)
        clues = read_clues(self._view, cells(self._unsatisfied), set(unknown), set(mines))
        return Position(self._view.size, self.safe(), mines, unknown, clues)


def read_clues(
    view: View, opened: Iterable[int], unknown: Collection[int], mines: set[int]
) -> list[Clue]:
    around = neighbours(view.size.width, view.size.height)
    clues = []
    for at in opened:
        cells = tuple([cell for cell in around[at] if cell in unknown])
        need = int(view.cells[at]) - len(mines.intersection(around[at]))
        if not 0 <= need <= len(cells):
            raise clash(view.size, at)
        if cells:
            clues.append(Clue(at, need, cells))
    return clues
