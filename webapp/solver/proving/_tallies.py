"""Clues that share no cell, whose needs can be added up and set against the count of mines."""

from collections.abc import Callable, Iterator

from webapp.solver._budget import Budget
from webapp.solver.counting.groups import split
from webapp.solver.counting.position import Position
from webapp.solver.facts import Clue, Tally


def tallies(position: Position, budget: Budget) -> Iterator[tuple[Tally, int, bool]]:
    """The clues that take up the most mines, then those that take up the most safe cells.

    Each comes with how many of that kind are left for the other cells, and whether it is mines.
    """
    left, parts = position.mines_left, split(position.clues)
    for of_mines, total, weight in (
        (True, left, _mines),
        (False, len(position.unknown) - left, _safe_cells),
    ):
        clues = [c for part in parts for c in _heaviest(part, weight, budget)] if total >= 0 else []
        yield Tally(left, tuple(sorted(clues))), total - sum(map(weight, clues)), of_mines


def _mines(clue: Clue) -> int:
    return clue.need


def _safe_cells(clue: Clue) -> int:
    return len(clue.cells) - clue.need


def _heaviest(clues: list[Clue], weight: Callable[[Clue], int], budget: Budget) -> tuple[Clue, ...]:
    """The clues of greatest total weight that share no cell.

    Of the choices that rule out the same later clues, only the best is kept.
    """
    budget.spend(len(clues) ** 2 / 4)
    best: dict[int, tuple[int, int, tuple[Clue, ...]]] = {0: (0, 0, ())}
    for index, clue in enumerate(clues):
        budget.spend(2 * len(best))
        own, later = set(clue.cells), enumerate(clues[index + 1 :])
        blocks = sum(1 << ahead for ahead, other in later if not own.isdisjoint(other.cells))
        choices = [(blocked >> 1, choice) for blocked, choice in best.items()]
        choices += [
            (blocked >> 1 | blocks, (total + weight(clue), fewness - 1, (*chosen, clue)))
            for blocked, (total, fewness, chosen) in best.items()
            if not blocked & 1
        ]
        best = dict(sorted(choices))
    return best[0][2]
