"""Finds the chance of a mine in every covered cell: by counting, or else by an estimate."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from webapp.engine import View
from webapp.solver._budget import DEFAULT_SECONDS, Budget, OverBudgetError

from ._estimate import estimate
from .deductions import Deducer
from .groups import Group, count_group, mine_range, split
from .one_clue import OneClueSolver
from .position import ImpossiblePositionError, Position, conflict_at
from .whole_board import BoardCount, count_board

_LARGE_GROUP = 60  # clues; below this, counting is quicker than trying pairs first


@dataclass(frozen=True, slots=True)
class Analysis:
    """A chance for each cell in reading order, None if it is open. Only a proof gives 0 or 1."""

    probabilities: tuple[float | None, ...]
    exact: bool


class CellChances(NamedTuple):
    """The chances of all covered cells. `counted` is None if they are an estimate."""

    position: Position
    counted: BoardCount | None
    chances: dict[int, float]

    def cells_at(self, chance: float) -> list[int]:
        return [cell for cell, own in self.chances.items() if own == chance]


def analyse(view: View, *, seconds: float = DEFAULT_SECONDS) -> Analysis:
    """Count every layout that fits the view, or estimate if that takes over `seconds`.

    Flags count as covered. Raises `ImpossiblePositionError` on finding that no layout fits.
    """
    budget = Budget(seconds=seconds)
    found = find_chances(OneClueSolver(view).position(), budget)
    return Analysis(tuple(map(found.chances.get, range(view.size.area))), found.counted is not None)


def find_chances(position: Position, budget: Budget) -> CellChances:
    parts = split(position.clues)
    if parts and len(parts[-1]) > _LARGE_GROUP:
        deducer = Deducer(position)
        with suppress(OverBudgetError):
            deducer.exhaust(budget.part(0.5))
        position = deducer.position()
        parts = split(position.clues)
    groups: list[Group] = []
    try:
        counting = budget.part(0.7)
        for clues in parts:
            groups.append(count_group(clues, counting))
            if not groups[-1].layouts:
                raise conflict_at(position.size, clues[0].at)
        counted = count_board(groups, position.interior(), position.mines_left, counting)
    except OverBudgetError:
        position = _settle_locally(position, groups)
        guessed = estimate(position, groups, budget.part(0.7))
        return CellChances(position, None, _proved(position) | guessed)
    if not counted.total:
        raise _miscount(position, groups)
    return CellChances(position, counted, _proved(position) | counted.chances())


def _proved(position: Position) -> dict[int, float]:
    return dict.fromkeys(position.safe, 0.0) | dict.fromkeys(position.mines, 1.0)


def _settle_locally(position: Position, groups: list[Group]) -> Position:
    """Keep what the groups that were counted prove, and check the count as far as they allow."""
    fewest, most = mine_range(groups, len(position.unknown))
    if not fewest <= position.mines_left <= most:
        raise _miscount(position, groups)
    proofs = [group.certainties() for group in groups]
    return position.settle(
        (cell for safe, _ in proofs for cell in safe),
        (cell for _, mines in proofs for cell in mines),
    )


def _miscount(position: Position, groups: list[Group]) -> ImpossiblePositionError:
    fewest, most = (len(position.mines) + n for n in mine_range(groups, len(position.unknown)))
    mines = position.size.mines
    if mines < fewest:
        cause = f"the numbers need at least {fewest}"
    elif mines > most:
        cause = f"there is room for at most {most}"
    else:
        cause = "the numbers allow only fewer or more"
    return ImpossiblePositionError(f"no layout fits: the count of mines is {mines}, but {cause}")
