"""Join the groups and the interior through the count of mines, in exact integers."""

from collections.abc import Sequence
from math import comb, nextafter
from operator import mul
from typing import NamedTuple

from webapp.solver._budget import MAX_BYTES, Budget, OverBudgetError

from .groups import Group

_NEARLY_NONE, _NEARLY_ALL = nextafter(0, 1), nextafter(1, 0)


class Census(NamedTuple):
    """`total` layouts fit. Each box of cells, the interior too, has one chance of a mine.

    `weights[g][i]` is the number of ways to complete a layout of group g with `fewest + i` mines.
    """

    groups: Sequence[Group]
    total: int
    weights: list[list[int]]
    boxes: list[tuple[float, Sequence[int]]]

    def chances(self) -> dict[int, float]:
        return {cell: chance for chance, cells in self.boxes for cell in cells}


def take_census(
    groups: Sequence[Group], interior: Sequence[int], mines: int, budget: Budget
) -> Census:
    spare = mines - sum(group.fewest for group in groups)
    if spare < 0 or not all(group.layouts for group in groups):
        return Census(groups, 0, [], [])
    span = min(spare, sum(len(group.layouts) - 1 for group in groups)) + 1
    fillings = _fillings(len(interior), spare, span)
    completions = _completions(groups, fillings, budget)
    total = completions[0][0]
    if not total:
        return Census(groups, 0, [], [])
    weights, so_far = [], [1]
    boxes: list[tuple[float, Sequence[int]]] = []
    for group, rest in zip(groups, completions[1:], strict=True):
        products = len(group.layouts) * (len(so_far) + len(group.boxes))
        budget.spend(products * (0.2 + total.bit_length() / 2000 * (1 + len(so_far) / 100)))
        weight = [sum(map(mul, so_far, rest[extra:])) for extra in range(len(group.layouts))]
        weights.append(weight)
        for box, tally in zip(group.boxes, group.tallies, strict=True):
            boxes.append((ratio(sum(map(mul, tally, weight)), total * len(box)), box))
        so_far = _convolve(so_far, group.layouts)[:span]
    if interior:
        inside = sum(map(mul, map(mul, so_far, fillings), range(spare, -1, -1)))
        boxes.append((ratio(inside, total * len(interior)), interior))
    return Census(groups, total, weights, boxes)


def ratio(part: int, whole: int) -> float:
    """`part / whole`, never rounded to a certainty."""
    value = part / whole
    if 0 < value < 1 or part in (0, whole):
        return value
    return _NEARLY_ALL if value else _NEARLY_NONE


def _fillings(cells: int, mines: int, span: int) -> list[int]:
    """The ways to lay `mines`, `mines - 1` and so on in `cells` cells."""
    fillings = [comb(cells, mines)]
    for left in range(mines - 1, mines - span, -1):
        fillings.append(
            fillings[-1] * (left + 1) // (cells - left) if left < cells else int(left == cells)
        )
    return fillings


def _completions(groups: Sequence[Group], fillings: list[int], budget: Budget) -> list[list[int]]:
    """Before each group and after the last: the ways to finish, by the spare mines used so far."""
    completions, held = [fillings], 0
    reach = sum(len(group.layouts) - 1 for group in groups) + 1
    for group in reversed(groups):
        later, width = completions[-1], len(group.layouts)
        size = len(later) * max(later).bit_length() // 8
        held += size
        if held > MAX_BYTES:
            raise OverBudgetError
        budget.spend(width * (len(later) / 5 + size / 1000))
        reach -= width - 1
        completions.append(
            [
                sum(map(mul, group.layouts, later[used : used + width]))
                for used in range(min(reach, len(later)))
            ]
        )
    return completions[::-1]


def _convolve(left: list[int], right: list[int]) -> list[int]:
    product = [0] * (len(left) + len(right) - 1)
    for offset, factor in enumerate(right):
        for index, value in enumerate(left, offset):
            product[index] += factor * value
    return product
