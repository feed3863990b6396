"""Asks a user's bot for its next cells and checks them, for each kind of bot that is known."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from operator import index
from reprlib import repr as short
from types import ModuleType
from typing import Any

from webapp.engine import View

# A chooser returns the cells to open. If it returns none, it is called again with a fresh time
# limit.
Chooser = Callable[[View], list[int]]


class BadAnswer(Exception):
    pass


def chooser_maker(module: ModuleType) -> Callable[[], Chooser]:
    """Find the bot in a file's module, and return what makes its chooser for each new game."""
    if callable(choose := getattr(module, "choose_cells", None)):
        return lambda: lambda view: _checked_cells(choose(view), view)
    if callable(ai_class := getattr(module, "MinesweeperAI", None)):
        return lambda: _Cs50Game(ai_class)
    raise BadAnswer("it has no function choose_cells(view) and no class MinesweeperAI")


def _is_whole_number(item: object) -> bool:
    return hasattr(item, "__index__") and not isinstance(item, bool)


def _checked_cells(answer: object, view: View) -> list[int]:
    if not isinstance(answer, Iterable):
        raise BadAnswer(f"choose_cells returned {short(answer)}, not a list of cells")
    cells: dict[int, None] = {}  # without repeats, so an endless answer takes no memory
    for item in answer:
        if not _is_whole_number(item):
            raise BadAnswer(f"it chose {short(item)}, but a cell is row * width + column")
        cell = index(item)
        if not 0 <= cell < view.size.area:
            raise BadAnswer(f"cell {short(cell)} is off the board (0 to {view.size.area - 1})")
        if view.cells[cell] != "#":
            raise BadAnswer(f"cell {cell} is already open")
        cells[cell] = None
    if not cells:
        raise BadAnswer("choose_cells returned no cell")
    return list(cells)


class _Cs50Game:
    """One game of a `MinesweeperAI`, as CS50's course has it.

    A call tells it of one cell or asks for one move, so that a large flood is no timeout.
    """

    def __init__(self, ai_class: Callable[..., Any]) -> None:
        self._ai_class = ai_class
        self._ai: Any = None
        self._to_tell: deque[int] = deque()
        self._opened: set[int] = set()
        self._chosen: set[int] = set()

    def __call__(self, view: View) -> list[int]:
        size = view.size
        if self._ai is None:
            self._ai = self._ai_class(height=size.height, width=size.width)
        if view.start is not None:
            return self._open([view.start])
        if not self._to_tell:
            # CS50's game has no flood, so its bot may choose a cell that our flood has opened.
            return self._open([self._next_move(size.height, size.width)])
        cell = self._to_tell.popleft()
        self._ai.add_knowledge(divmod(cell, size.width), int(view.cells[cell]))
        if view.cells[cell] == "0":
            self._open(size.grid.unpack(size.grid.around(cell)))
        return []

    def _open(self, cells: list[int]) -> list[int]:
        """Note the cells that are new, to tell the bot of them, and return those."""
        new = [cell for cell in cells if cell not in self._opened]
        self._opened.update(new)
        self._to_tell.extend(new)
        return new

    def _next_move(self, height: int, width: int) -> int:
        move = self._ai.make_safe_move()
        if move is None and (move := self._ai.make_random_move()) is None:
            raise BadAnswer("make_safe_move and make_random_move both returned None")
        if not (isinstance(move, Sequence) and len(move) == 2 and all(map(_is_whole_number, move))):
            raise BadAnswer(f"it chose {short(move)}, but a cell is (row, column)")
        row, column = map(index, move)
        if not (0 <= row < height and 0 <= column < width):
            raise BadAnswer(f"{short(move)} is off the board of {height} rows and {width} columns")
        if (cell := row * width + column) in self._chosen:
            raise BadAnswer(f"it chose {(row, column)} a second time")
        self._chosen.add(cell)
        return cell
