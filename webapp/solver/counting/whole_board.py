"""Counts a whole board's layouts, by joining its groups and interior through the count of mines."""

from collections.abc import Sequence
from math import comb, nextafter
from operator import mul
from random import Random
from typing import NamedTuple

from webapp.solver._budget import MAX_BYTES, Budget, OverBudgetError

from .groups import Group, random_layout, weighted_index

_NEARLY_NONE, _NEARLY_ALL = nextafter(0, 1), nextafter(1, 0)


class BoardCount(NamedTuple):
    """The `total` of layouts that fit, and the mine chance of each box, the interior among them."""

    groups: Sequence[Group]
    total: int
    boxes: list[tuple[float, Sequence[int]]]

    def chances(self) -> dict[int, float]:
        return {cell: chance for chance, cells in self.boxes for cell in cells}


def count_board(
    groups: Sequence[Group], interior: Sequence[int], mines: int, budget: Budget
) -> BoardCount:
    spare = mines - sum(group.fewest for group in groups)
    if spare < 0 or not all(group.layouts for group in groups):
        return BoardCount(groups, total=0, boxes=[])
    span = min(spare, sum(len(group.layouts) - 1 for group in groups)) + 1
    interior_ways = _interior_ways(len(interior), spare, span)
    completions = _ways_to_finish(groups, interior_ways, budget)
    total = completions[0][0]
    if not total:
        return BoardCount(groups, total=0, boxes=[])
    so_far = [1]
    boxes: list[tuple[float, Sequence[int]]] = []
    for group, rest in zip(groups, completions[1:], strict=True):
        products = len(group.layouts) * (len(so_far) + len(group.boxes))
        budget.spend(products * (0.2 + total.bit_length() / 2000 * (1 + len(so_far) / 100)))
        weight = [sum(map(mul, so_far, rest[extra:])) for extra in range(len(group.layouts))]
        for box, in_box in zip(group.boxes, group.box_mines, strict=True):
            boxes.append((ratio(sum(map(mul, in_box, weight)), total * len(box)), box))
        so_far = _convolve(so_far, group.layouts)[:span]
    if interior:
        inside = sum(map(mul, map(mul, so_far, interior_ways), range(spare, -1, -1)))
        boxes.append((ratio(inside, total * len(interior)), interior))
    return BoardCount(groups, total, boxes)


def random_mines(
    groups: Sequence[Group], interior: Sequence[int], mines: int, rng: Random, budget: Budget
) -> list[int]:
    """The mined cells of one of the layouts that `count_board` counts, each as likely."""
    spare, used, laid = mines - sum(group.fewest for group in groups), 0, []
    span = min(spare, sum(len(group.layouts) - 1 for group in groups)) + 1
    completions = _ways_to_finish(groups, _interior_ways(len(interior), spare, span), budget)
    for group, rest in zip(groups, completions[1:], strict=True):
        extra = weighted_index(list(map(mul, group.layouts, rest[used:])), rng)
        laid += random_layout(group.clues, group.fewest + extra, rng, budget)
        used += extra
    return laid + rng.sample(interior, spare - used)


def ratio(part: int, whole: int) -> float:
    """`part / whole`, never rounded to a certainty."""
    value = part / whole
    if 0 < value < 1 or part in (0, whole):
        return value
    return _NEARLY_ALL if value else _NEARLY_NONE


def _interior_ways(cells: int, mines: int, span: int) -> list[int]:
    """The ways to lay `mines`, `mines - 1` and so on in `cells` cells."""
    interior_ways = [comb(cells, mines)]
    for left in range(mines - 1, mines - span, -1):
        interior_ways.append(
            interior_ways[-1] * (left + 1) // (cells - left) if left < cells else int(left == cells)
        )
    return interior_ways


def _ways_to_finish(
    groups: Sequence[Group], interior_ways: list[int], budget: Budget
) -> list[list[int]]:
    """The ways to finish by the spare mines used so far, before each group and after the last."""
    completions, held = [interior_ways], 0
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
