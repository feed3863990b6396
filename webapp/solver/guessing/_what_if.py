"""Counts a position again, supposing what a cell holds or which number it shows."""

from collections.abc import Iterable, Iterator

from webapp.solver._budget import Budget
from webapp.solver.counting.groups import Group, count_group, split
from webapp.solver.counting.position import Position
from webapp.solver.counting.whole_board import BoardCount, count_board
from webapp.solver.facts import Clue


class WhatIf:
    """Counts one position under suppositions. Groups that they do not touch keep their counts."""

    def __init__(self, position: Position, counted: BoardCount) -> None:
        self.position, self.counted = position, counted
        self.chances = counted.chances()
        self.interior = position.interior()
        self.neighbours = position.size.grid.neighbours
        self._around: dict[int, tuple[int, ...]] = {}
        self.group_of = {
            cell: index
            for index, group in enumerate(counted.groups)
            for box in group.boxes
            for cell in box
        }

    def around(self, cell: int) -> tuple[int, ...]:
        """The cell's unknown neighbours."""
        if cell not in self._around:
            self._around[cell] = tuple(filter(self.chances.__contains__, self.neighbours[cell]))
        return self._around[cell]

    def chance_of(self, mines: tuple[int, ...], safe: tuple[int, ...], budget: Budget) -> float:
        """The chance that all of `mines` are mines and none of `safe` is."""
        kept, clues, interior = self._set_apart(mines + safe)
        parts = split([Clue(-1, len(mines), mines), Clue(-2, 0, safe), *clues])
        groups = kept + [count_group(part, budget) for part in parts]
        fitting = count_board(groups, interior, self.position.mines_left, budget)
        return fitting.total / self.counted.total

    def outcomes(self, cell: int, budget: Budget) -> Iterator[BoardCount]:
        """The board's count after each number that the cell can show, likelier numbers first."""
        around = self.around(cell)
        kept, clues, interior = self._set_apart((cell, *around))
        joined = []
        for part in split([Clue(cell, 0, around), *[_without(clue, cell) for clue in clues]]):
            if part[0].at == cell:
                joined = part[1:]
            else:
                kept.append(count_group(part, budget))
        expected = sum([self.chances[other] for other in around])
        for number in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
            shown = count_group([Clue(cell, number, around), *joined], budget)
            after = count_board([*kept, shown], interior, self.position.mines_left, budget)
            if after.total:
                yield after

    def _set_apart(self, cells: Iterable[int]) -> tuple[list[Group], list[Clue], list[int]]:
        """The groups without these cells, the other groups' clues, and the rest of the interior."""
        near, interior = set(), self.interior.copy()
        for cell in cells:
            if cell in self.group_of:
                near.add(self.group_of[cell])
            else:
                interior.remove(cell)
        groups = self.counted.groups
        kept = [group for index, group in enumerate(groups) if index not in near]
        return kept, [clue for index in sorted(near) for clue in groups[index].clues], interior


def _without(clue: Clue, cell: int) -> Clue:
    if cell not in clue.cells:
        return clue
    return Clue(clue.at, clue.need, tuple([other for other in clue.cells if other != cell]))
