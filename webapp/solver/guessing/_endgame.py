"""Perfect play when few enough layouts are left to try every line."""

from itertools import combinations

from webapp.solver._budget import Budget
from webapp.solver.counting.groups import list_layouts
from webapp.solver.counting.position import Position
from webapp.solver.counting.whole_board import BoardCount

# A set of layouts is an integer with a bit for each. A candidate is a cell, the layouts in which
# it is safe, and those same layouts divided by the number that it shows.
_Candidate = tuple[int, int, list[int]]


def best_in_endgame(position: Position, counted: BoardCount, budget: Budget) -> tuple[int, int]:
    """The most layouts that any line of play wins, and the cell that begins such a line."""
    layouts = _all_layouts(position, counted, budget)
    candidates = _candidates(position, layouts, budget)
    return _EndgameSearch(budget).best_guess((1 << len(layouts)) - 1, candidates)


def _all_layouts(position: Position, counted: BoardCount, budget: Budget) -> list[tuple[int, ...]]:
    interior = position.interior()
    # Bit n of `finishes[g]` says whether the interior and the groups from g on can hold n mines.
    finishes = [(2 << len(interior)) - 1]
    for group in reversed(counted.groups):
        reach = 0
        for mines, count in enumerate(group.layouts, group.fewest):
            reach |= finishes[0] << mines if count else 0
        finishes.insert(0, reach)
    layouts: list[tuple[int, ...]] = [()]
    for group, finish in zip(counted.groups, finishes[1:], strict=True):
        longer = []
        for mines in range(group.fewest, group.fewest + len(group.layouts)):
            left = position.mines_left - mines
            if fit := [
                old for old in layouts if len(old) <= left and finish >> left - len(old) & 1
            ]:
                more = list_layouts(group.clues, mines, budget)
                longer += [old + new for old in fit for new in more]
        layouts = longer
    return [
        old + new
        for old in layouts
        for new in combinations(interior, position.mines_left - len(old))
    ]


def _candidates(
    position: Position, layouts: list[tuple[int, ...]], budget: Budget
) -> list[_Candidate]:
    budget.spend(len(layouts) * position.mines_left / 10 + 10 * len(position.unknown))
    mined = dict.fromkeys(position.unknown, 0)
    for index, layout in enumerate(layouts):
        bit = 1 << index
        for cell in layout:
            mined[cell] |= bit
    around = position.size.grid.neighbours
    candidates = []
    for cell in position.unknown:
        safe = (1 << len(layouts)) - 1 ^ mined[cell]
        by_number = [safe]
        for other in around[cell]:
            if mine := mined.get(other):
                by_number = [
                    same & ~mine | one_less & mine
                    for same, one_less in zip([*by_number, 0], [0, *by_number], strict=True)
                ]
        candidates.append((cell, safe, [part for part in by_number if part]))
    return candidates


class _EndgameSearch:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._known: dict[int, int] = {}

    def wins(self, layouts: int, candidates: list[_Candidate]) -> int:
        """In how many of the layouts perfect play wins."""
        if not layouts & layouts - 1:
            return 1
        if layouts not in self._known:
            self._known[layouts] = self._open_safe_cells(layouts, candidates)
        return self._known[layouts]

    def _open_safe_cells(self, layouts: int, candidates: list[_Candidate]) -> int:
        self._budget.spend(2 + len(candidates) / 4)
        risky, parts = [], [layouts]
        for candidate in candidates:
            safe = candidate[1] & layouts
            if safe == layouts:
                for shown in candidate[2]:
                    if seen := shown & layouts:
                        if seen != layouts:  # most safe cells show the same number in all
                            parts = _divide(parts, candidate[2])
                        break
            elif safe:
                risky.append(candidate)
        if len(parts) > 1:
            return sum([self.wins(part, risky) if part & part - 1 else 1 for part in parts])
        return self.best_guess(layouts, risky)[0]

    def best_guess(self, layouts: int, candidates: list[_Candidate]) -> tuple[int, int]:
        """The wins and the cell of the best guess; the safer cell on a tie."""
        ranked = sorted(candidates, key=lambda candidate: -(candidate[1] & layouts).bit_count())
        # A cell that can show only one number is never better than one that can show more.
        best, best_cell = 0, ranked[0][0]
        for cell, safe, by_number in ranked:
            bound = (safe & layouts).bit_count()
            if bound <= best:
                break
            self._budget.spend(2)
            parts = [part for shown in by_number if (part := shown & layouts)]
            if len(parts) == 1:
                continue
            for part in sorted(parts, key=int.bit_count, reverse=True):
                bound -= part.bit_count() - self.wins(part, candidates)
                if bound <= best:
                    break
            else:
                best, best_cell = bound, cell
        return max(best, 1), best_cell


def _divide(parts: list[int], by_number: list[int]) -> list[int]:
    return [both for part in parts for shown in by_number if (both := part & shown)]
