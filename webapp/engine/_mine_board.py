"""The check-then-act API, for people who write their own interface or bot."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from random import Random

from ._game import Action, Game, Move
from ._layout import Layout, lay_mines
from ._view import Status
from .size import Size


class MineCell(Enum):
    OUT_OF_BOUNDS = auto()
    CLEARED_EMPTY = auto()
    UNEXPLORED_MINE = auto()
    UNEXPLORED_EMPTY = auto()
    MARKED_MINE = auto()
    MARKED_EMPTY = auto()


class IllegalMoveError(ValueError):
    """Raised by `mark`, `unmark` or `explore` when that move is not allowed on the cell."""


_MARKED = (MineCell.MARKED_MINE, MineCell.MARKED_EMPTY)
_UNMARKED = (MineCell.UNEXPLORED_MINE, MineCell.UNEXPLORED_EMPTY)
_DRAWING = dict(zip(MineCell, " .*=FW", strict=True))


class MineBoard:
    """A board whose cells are `(i, j)`: row and column, from 0 at the top left."""

    def __init__(self, rows: int, columns: int, mines: int, rng: Random | None = None) -> None:
        self._begin(lay_mines(Size.custom(columns, rows, mines), None, rng or Random()))

    @classmethod
    def from_rows(cls, rows: Sequence[str]) -> "MineBoard":
        board = cls.__new__(cls)
        board._begin(Layout.from_rows(rows))
        return board

    def _begin(self, layout: Layout) -> None:
        self._layout = layout
        self._game = Game.from_layout(layout, floods=False)

    @property
    def num_marked(self) -> int:
        return self._game.flagged.bit_count()

    @property
    def num_explored(self) -> int:
        return self._game.opened.bit_count()

    @property
    def game_lost(self) -> bool:
        return self._game.status is Status.LOST

    @property
    def game_won(self) -> bool:
        return self._game.status is Status.WON

    @property
    def game_over(self) -> bool:
        return self._game.status.is_over

    def cell(self, i: int, j: int) -> MineCell:
        if i not in range(self._layout.height) or j not in range(self._layout.width):
            return MineCell.OUT_OF_BOUNDS
        bit = 1 << self._index(i, j)
        if self._game.opened & bit:
            return MineCell.CLEARED_EMPTY
        mine, empty = _MARKED if self._game.flagged & bit else _UNMARKED
        return mine if self._layout.mines & bit else empty

    def askable(self, i: int, j: int) -> bool:
        return self.cell(i, j) is MineCell.CLEARED_EMPTY

    def markable(self, i: int, j: int) -> bool:
        return not self.game_over and self.cell(i, j) in _UNMARKED

    def unmarkable(self, i: int, j: int) -> bool:
        return not self.game_over and self.cell(i, j) in _MARKED

    def explorable(self, i: int, j: int) -> bool:
        return self.markable(i, j) or self.unmarkable(i, j)

    def ask(self, i: int, j: int) -> int:
        return self._layout.number(self._checked("ask", self.askable(i, j), i, j))

    def mark(self, i: int, j: int) -> None:
        cell = self._checked("mark", self.markable(i, j), i, j)
        self._game = self._game.play(Move(Action.FLAG, cell))

    def unmark(self, i: int, j: int) -> None:
        cell = self._checked("unmark", self.unmarkable(i, j), i, j)
        self._game = self._game.play(Move(Action.FLAG, cell))

    def explore(self, i: int, j: int) -> None:
        cell = self._checked("explore", self.explorable(i, j), i, j)
        marks = self._game.flagged
        after = replace(self._game, flagged=0).play(Move(Action.REVEAL, cell))
        self._game = replace(after, flagged=marks & ~after.opened)

    def _index(self, i: int, j: int) -> int:
        # int() because a NumPy index would overflow in a shift.
        return int(i) * self._layout.width + int(j)

    def _checked(self, act: str, allowed: bool, i: int, j: int) -> int:
        if not allowed:
            state = self._game.status if self.game_over else "in progress"
            raise IllegalMoveError(
                f"cannot {act} ({i}, {j}): the cell is {self.cell(i, j).name}"
                f" and the game is {state}"
            )
        return self._index(i, j)

    def __str__(self) -> str:
        return "\n".join(
            "".join(_DRAWING[self.cell(i, j)] for j in range(self._layout.width))
            for i in range(self._layout.height)
        )
