"""The rules of Minesweeper. Standard library only; time and randomness are passed in."""

from ._game import Action, Game, Move
from ._grid import Grid
from ._layout import Layout, lay_mines
from ._mine_board import IllegalMoveError, MineBoard, MineCell
from ._view import Status, View
from .size import LEVELS, Size, SizeError

__all__ = [
    "LEVELS",
    "Action",
    "Game",
    "Grid",
    "IllegalMoveError",
    "Layout",
    "MineBoard",
    "MineCell",
    "Move",
    "Size",
    "SizeError",
    "Status",
    "View",
    "lay_mines",
]
