"""A view in the form that the solver works on: its clues, and its proved and unknown cells."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from webapp.engine import Size, View
from webapp.solver.facts import Clue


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
            safe=self.safe + [cell for cell, mine in is_mine.items() if not mine],
            mines=self.mines + [cell for cell, mine in is_mine.items() if mine],
            unknown=[cell for cell in self.unknown if cell not in is_mine],
            clues=[clue for clue in clues if clue.cells or clue.need],
        )


def conflict_at(size: Size, cell: int) -> ImpossiblePositionError:
    row, column = divmod(cell, size.width)
    return ImpossiblePositionError(
        f"no layout fits: the number at row {row + 1}, column {column + 1}"
        " conflicts with the cells around it"
    )


def read_clues(
    view: View, opened: Iterable[int], unknown: Collection[int], mines: set[int]
) -> list[Clue]:
    around = view.size.grid.neighbours
    clues = []
    for at in opened:
        cells = tuple([cell for cell in around[at] if cell in unknown])
        need = int(view.cells[at]) - len(mines.intersection(around[at]))
        if not 0 <= need <= len(cells):
            raise conflict_at(view.size, at)
        if cells:
            clues.append(Clue(at, need, cells))
    return clues
