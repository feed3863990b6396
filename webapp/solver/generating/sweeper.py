"""Clears a known layout as a player could, always by the simplest rule that proves something."""

from enum import StrEnum

from webapp.engine import Size
from webapp.solver._budget import Budget
from webapp.solver.counting.groups import Group, count_group, mine_range, split
from webapp.solver.counting.whole_board import count_board
from webapp.solver.facts import Clue
from webapp.solver.proving.known_layout import proved_by_one_clue, proved_by_pairs

_LARGE_GROUP = 40  # clues; worth counting only if no smaller group proves anything


class Difficulty(StrEnum):
    """The hardest rule that a board needs: one clue, two clues, or more or the count of mines."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class Sweeper:
    """Solves a layout whose mines it knows, by the rules that a player has.

    `hidden` cells are not yet proved. The others are `opened`, or are mines that were found.
    """

    def __init__(self, size: Size, mines: int, start: int) -> None:
        self.mines = mines
        self._grid, self._start = size.grid, 1 << start
        self._counted: dict[tuple[Clue, ...], Group] = {}
        self.restart()

    def restart(self) -> None:
        self.opened, self.hidden = self._start, self._grid.everything ^ self._start
        self.needed = Difficulty.EASY

    def sweep(self, budget: Budget, *, pairs: bool = True) -> bool:
        """Go as far as one clue, or two, can take a player. True if that clears the board."""
        while True:
            budget.spend(1)
            mines = self.hidden & self.mines
            safe = self.hidden ^ mines
            if not mines or not safe:  # every mine is found, or the game is won
                return True
            if proved := proved_by_one_clue(self._grid, self.opened, mines, safe):
                self._take(proved)
            elif not (pairs and self.take_pair_step()):
                return False

    def take_pair_step(self) -> bool:
        """Prove cells by the closest pairs of clues that prove any. False if none does."""
        mines = self.hidden & self.mines
        clues = self.opened & self._grid.spread(mines)
        proved = next(proved_by_pairs(self._grid, clues, mines, self.hidden ^ mines), 0)
        if proved and self.needed is Difficulty.EASY:
            self.needed = Difficulty.MEDIUM
        self._take(proved)
        return bool(proved)

    def _take(self, proved: int) -> None:
        self.hidden ^= proved
        self.opened |= proved & ~self.mines

    def take_hard_step(self, budget: Budget) -> bool:
        """Prove cells by any number of clues and the count of mines. False if nothing follows."""
        proved = self._grid.pack(self._certain_cells(budget))
        if proved:
            self.needed = Difficulty.HARD
        self._take(proved)
        return bool(proved)

    def _certain_cells(self, budget: Budget) -> list[int]:
        groups: list[Group] = []
        certain: list[int] = []
        for clues in map(tuple, split(self._clues())):
            if certain and len(clues) > _LARGE_GROUP:
                break
            # Most of the frontier is as it was when the sweep last stuck.
            groups.append(self._counted.get(clues) or count_group(clues, budget))
            for cells in groups[-1].certainties():
                certain += cells
        self._counted = {tuple(group.clues): group for group in groups}
        return certain or self._certain_by_count(groups, budget)

    def _certain_by_count(self, groups: list[Group], budget: Budget) -> list[int]:
        interior = self.hidden & ~self._grid.spread(self.opened)
        left = (self.hidden & self.mines).bit_count()
        fewest, most = mine_range(groups, (self.hidden ^ interior).bit_count())
        if most < left < fewest + interior.bit_count():  # the interior can take up any slack
            return []
        counted = count_board(groups, self._grid.unpack(interior), left, budget)
        return [cell for chance, cells in counted.boxes if chance in (0, 1) for cell in cells]

    def _clues(self) -> list[Clue]:
        grid, around = self._grid, self._grid.neighbours
        frontier = self.hidden & grid.spread(self.opened)
        unknown, mines = set(grid.unpack(frontier)), set(grid.unpack(frontier & self.mines))
        clues = []
        for at in grid.unpack(self.opened & grid.spread(frontier)):
            cells = tuple([cell for cell in around[at] if cell in unknown])
            clues.append(Clue(at, len(mines.intersection(cells)), cells))
        return clues
