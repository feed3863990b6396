"""One set of rules for the browser, the script player and `MineBoard`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from ._layout import Layout
from ._view import Status, View
from .size import Size

Dealer = Callable[[Size, int], Layout]

_SYMBOLS = "#012345678F?*XW"
_CODES_TO_SYMBOLS = bytes.maketrans(bytes(range(len(_SYMBOLS))), _SYMBOLS.encode())


class Action(StrEnum):
    REVEAL = "r"
    CHORD = "c"
    MARK = "m"  # covered, flagged, questioned, covered
    FLAG = "f"  # the same without the question mark


class _Move(NamedTuple):
    action: Action
    cell: int


class Move(_Move):
    """An action on a cell. The action may be given by its letter."""

    __slots__ = ()

    def __new__(cls, action: Action | str, cell: int) -> "Move":
        return super().__new__(cls, Action(action), cell)

    def __str__(self) -> str:
        return f"{self.action}{self.cell}"


@dataclass(frozen=True, slots=True)
class Game:
    """An immutable position. Its sets of cells are integers (see `Grid`)."""

    size: Size
    layout: Layout | None = None
    opened: int = 0
    flagged: int = 0
    questioned: int = 0
    exploded: int = 0
    floods: bool = True

    @classmethod
    def from_layout(cls, layout: Layout, *, floods: bool = True) -> "Game":
        return cls(layout.size, layout, floods=floods)

    @property
    def status(self) -> Status:
        if self.exploded:
            return Status.LOST
        if self.layout and self.opened == self.layout.safe:
            return Status.WON
        return Status.PLAYING if self.opened else Status.READY

    def play(self, move: Move, deal: Dealer | None = None) -> "Game":
        """The game after a move: this very object if the move does nothing.

        A game with no layout gets one at its first reveal, from `deal(size, cell)`.
        """
        action, cell = Action(move[0]), move[1]
        if not 0 <= cell < self.size.area:
            raise ValueError(f"cell {cell} is off the {self.size.width}×{self.size.height} board")
        if self.status.is_over:
            return self
        if action is Action.REVEAL:
            return self._reveal(cell, deal)
        if action is Action.CHORD:
            return self._chord(cell)
        return self._mark(1 << cell, asks=action is Action.MARK)

    def _reveal(self, cell: int, deal: Dealer | None) -> "Game":
        if (self.opened | self.flagged) >> cell & 1:
            return self
        layout = self.layout
        if layout is None:
            if deal is None:
                raise ValueError("this game has no mines yet: pass `deal` to lay them")
            layout = deal(self.size, cell)
        if not self.opened and layout.start is not None:
            cell = layout.start
        return self._open(layout, 1 << cell)

    def _chord(self, cell: int) -> "Game":
        if self.layout is None or not self.opened >> cell & 1:
            return self
        around = self.size.grid.around(cell)
        targets = around & ~self.opened & ~self.flagged
        if not targets or (around & self.flagged).bit_count() != self.layout.number(cell):
            return self
        return self._open(self.layout, targets)

    def _open(self, layout: Layout, cells: int) -> "Game":
        if hit := cells & layout.mines:
            return replace(self, layout=layout, exploded=hit)
        if self.floods and cells & layout._zeros:
            free = ~(self.opened | self.flagged)
            cells = self.size.grid.flood(cells, through=layout._zeros, within=free)
        flagged, questioned = self.flagged & ~cells, self.questioned & ~cells
        return Game(self.size, layout, self.opened | cells, flagged, questioned, 0, self.floods)

    def _mark(self, bit: int, *, asks: bool) -> "Game":
        if self.opened & bit:
            return self
        flagged, questioned = self.flagged & ~bit, self.questioned & ~bit
        if self.flagged & bit:
            questioned |= bit if asks else 0
        elif not (asks and self.questioned & bit):
            flagged |= bit
        return Game(self.size, self.layout, self.opened, flagged, questioned, 0, self.floods)

    def view(self) -> View:
        layout, status, lanes = self.layout, self.status, self.size.grid.lanes
        marks = {"F": self.flagged, "?": self.questioned}
        if layout and status is Status.WON:
            marks = {"F": layout.mines}
        elif layout and status is Status.LOST:
            marks = {
                "F": self.flagged & layout.mines,
                "W": self.flagged & layout.safe,
                "?": self.questioned & layout.safe,
                "*": layout.mines & ~self.flagged & ~self.exploded,
                "X": self.exploded,
            }
        codes = sum(lanes(cells) * _SYMBOLS.index(mark) for mark, cells in marks.items() if cells)
        if layout:
            opened = lanes(self.opened)
            codes += (layout._numbers & opened * 0xFF) + opened
        symbols = codes.to_bytes(self.size.area, "little").translate(_CODES_TO_SYMBOLS)
        start = layout.start if layout and status is Status.READY else None
        return View(self.size, symbols.decode(), status, start)
