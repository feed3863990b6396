"""Applies the one-clue rules to all clues at once, on integers with a hex digit for each cell."""

from functools import lru_cache
from itertools import compress

from webapp.engine import View
from webapp.engine.geometry import Counters

from .position import Position, read_clues

_DIGITS, _COVERED = b"012345678", b"#F?*XW"
_NUMBERS = bytes.maketrans(_COVERED, b"0" * len(_COVERED))
_OPENED = bytes.maketrans(_DIGITS + _COVERED, b"1" * len(_DIGITS) + b"0" * len(_COVERED))
_FLAGS = bytes.maketrans(b"01", b"\0\1")

_indexes = lru_cache(maxsize=8)(lambda area: tuple(range(area)))
_counters = lru_cache(maxsize=8)(Counters)


class OneClueSolver:
    """Finds every safe cell and mine that follows from reading one clue at a time."""

    def __init__(self, view: View) -> None:
        symbols = view.cells.encode()
        if len(symbols) != view.size.area or symbols.translate(None, _DIGITS + _COVERED):
            raise ValueError(f"the view must hold {view.size.area} cells, each 0 to 8 or #F?*XW")
        self._view = view
        board = _counters(view.size.width, view.size.height, bits=4)
        numbers, opened = int(symbols.translate(_NUMBERS), 16), int(symbols.translate(_OPENED), 16)
        possible = covered = board.everything ^ opened
        while True:
            full = _where_equal(opened, numbers, board.in_blocks(possible))
            mines = board.spread(full) & possible
            satisfied = _where_equal(opened, numbers, board.in_blocks(mines))
            safe = board.spread(satisfied) & (possible ^ mines)
            if not safe:
                break
            possible ^= safe
        self._safe, self._mines, self._unknown = covered ^ possible, mines, possible ^ mines
        self._unsatisfied = opened ^ satisfied

    def safe(self) -> list[int]:
        return self._listed(self._safe)

    def position(self) -> Position:
        view, mines, unknown = self._view, self._listed(self._mines), self._listed(self._unknown)
        clues = read_clues(view, self._listed(self._unsatisfied), set(unknown), set(mines))
        return Position(view.size, safe=self.safe(), mines=mines, unknown=unknown, clues=clues)

    def _listed(self, cells: int) -> list[int]:
        area = self._view.size.area
        digits = cells.to_bytes((area + 1) // 2).hex()[area % 2 :]
        return list(compress(_indexes(area), digits.encode().translate(_FLAGS))) if cells else []


def _where_equal(cells: int, left: int, right: int) -> int:
    """Those of `cells` whose digit is the same in `left` and in `right`."""
    differ = left ^ right
    differ |= differ >> 2
    return cells ^ (differ | differ >> 1) & cells
