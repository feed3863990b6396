"""Count the layouts of a group of linked clues by dynamic programming.

Cells that touch the same clues form a box. The boxes are filled one after another, and partial
layouts that leave every clue with the same need are merged into one state.
"""

from bisect import bisect
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, combinations
from math import comb
from random import Random
from typing import NamedTuple

from webapp.solver._budget import MAX_BYTES, Budget, OverBudgetError
from webapp.solver.facts import Clue

# A state is one integer with five bits for each clue: four for the mines that it still needs, and a
# guard bit above them. Taking away too many mines clears the guard bit.
_SLOT, _GUARD = 5, 16
_WAYS = [[comb(cells, mines) for mines in range(cells + 1)] for cells in range(9)]
_EDGE_BYTES = 250
_SMALL_CLUES, _SMALL_STEPS = 50, 2000

_Edge = tuple[int, int, int, int]  # state before, state after, mines in the box, ways to lay them


class Group(NamedTuple):
    """The counted layouts of clues that are linked by shared cells.

    `layouts[i]` counts those with `fewest + i` mines; it is empty if none fits. `box_mines[b][i]`
    sums, over those layouts, the mines in `boxes[b]`.
    """

    clues: Sequence[Clue]
    boxes: list[list[int]]
    fewest: int
    layouts: list[int]
    box_mines: list[list[int]]

    def certainties(self) -> tuple[list[int], list[int]]:
        """The safe cells and the mines that these clues prove without the count of mines."""
        total = sum(self.layouts)
        sums = list(zip(self.boxes, map(sum, self.box_mines), strict=True))
        return (
            [cell for box, mines in sums if not mines for cell in box],
            [cell for box, mines in sums if mines == total * len(box) for cell in box],
        )


def clues_by_cell(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    touching: dict[int, list[Clue]] = {}
    for clue in clues:
        for cell in clue.cells:
            touching.setdefault(cell, []).append(clue)
    return touching


def split(clues: Sequence[Clue]) -> list[list[Clue]]:
    """Divide clues into groups that share no cell, the smallest first.

    Each group is in breadth-first order, so its last clue lies at one of its ends.
    """
    touching = clues_by_cell(clues)
    seen: set[int] = set()
    groups = []
    for first in clues:
        if first.at in seen:
            continue
        seen.add(first.at)
        group = [first]
        for clue in group:
            for cell in clue.cells:
                for other in touching.pop(cell, ()):
                    if other.at not in seen:
                        seen.add(other.at)
                        group.append(other)
        groups.append(group)
    return sorted(groups, key=len)


def count_group(clues: Sequence[Clue], budget: Budget) -> Group:
    if len(clues) <= _SMALL_CLUES:
        group, steps = _count_small(tuple(clues))
        # A cached count is charged too, so that a result never depends on what was counted before.
        budget.spend(steps)
        if group:
            return group
    return _count(clues, budget)


@lru_cache(maxsize=1024)
def _count_small(clues: tuple[Clue, ...]) -> tuple[Group | None, float]:
    """Count a group if that is quick, with the steps taken. Cached: most groups outlast a move."""
    budget = Budget(steps=_SMALL_STEPS)
    try:
        return _count(clues, budget), _SMALL_STEPS - budget.steps
    except OverBudgetError:
        return None, _SMALL_STEPS


def _count(clues: Sequence[Clue], budget: Budget) -> Group:
    boxes, layers, total = _fill_boxes(clues, budget)
    if not total:
        return Group(clues, boxes=[], fewest=0, layouts=[], box_mines=[])
    # The counts for each number of mines are packed into one integer, with `bits` bits for each.
    # Multiplying two such integers then combines the counts of two parts.
    bits = total.bit_length() + 3
    endings = _ways_to_finish(layers, bits, budget)
    (packed,) = endings[0].values()
    fewest = ((packed & -packed).bit_length() - 1) // bits
    shifts, mask = range(fewest * bits, packed.bit_length(), bits), (1 << bits) - 1
    box_mines = [
        [in_box >> shift & mask for shift in shifts]
        for in_box in _mines_in_boxes(layers, endings, bits, budget)
    ]
    layouts = [packed >> shift & mask for shift in shifts]
    return Group(clues, boxes=boxes, fewest=fewest, layouts=layouts, box_mines=box_mines)


def mine_range(groups: Sequence[Group], cells: int) -> tuple[int, int]:
    """The fewest and the most mines that `cells` cells hold, the groups' cells among them."""
    fewest = sum(group.fewest for group in groups)
    free = cells - sum(len(box) for group in groups for box in group.boxes)
    return fewest, fewest + free + sum(len(group.layouts) - 1 for group in groups)


def list_layouts(clues: Sequence[Clue], mines: int, budget: Budget) -> list[tuple[int, ...]]:
    """The mined cells of every layout of the group that has this many mines."""
    boxes, layers, total = _fill_boxes(clues, budget)
    bits = total.bit_length()
    endings = _ways_to_finish(layers, bits, budget)
    partial: dict[int, list[tuple[int, ...]]] = {state: [()] for state in endings[0]}
    for box, edges, ending in zip(boxes, layers, endings[1:], strict=True):
        budget.spend(sum(map(len, partial.values())))
        longer: dict[int, list[tuple[int, ...]]] = {}
        for before, after, added, _ in edges:
            for laid in partial.get(before, ()):
                left = mines - len(laid) - added
                if left >= 0 and ending.get(after, 0) >> left * bits & (1 << bits) - 1:
                    longer.setdefault(after, []).extend(
                        laid + more for more in combinations(box, added)
                    )
        partial = longer
    return [layout for layouts in partial.values() for layout in layouts]


def random_layout(clues: Sequence[Clue], mines: int, rng: Random, budget: Budget) -> list[int]:
    """The mined cells of one of the group's layouts with this many mines, each as likely."""
    boxes, layers, total = _fill_boxes(clues, budget)
    bits = total.bit_length()
    endings = _ways_to_finish(layers, bits, budget)
    (state,), laid = endings[0], list[int]()
    for box, edges, ending in zip(boxes, layers, endings[1:], strict=True):
        left = mines - len(laid)
        onward = [edge for edge in edges if edge[0] == state and edge[2] <= left]
        weights = [
            ways * (ending.get(after, 0) >> (left - added) * bits & (1 << bits) - 1)
            for _, after, added, ways in onward
        ]
        _, state, added, _ = onward[weighted_index(weights, rng)]
        laid += rng.sample(box, added)
    return laid


def weighted_index(weights: list[int], rng: Random) -> int:
    """Draw an index. `Random.choices` would round counts that pass a float's range."""
    return bisect(list(accumulate(weights)), rng.randrange(sum(weights)))


@lru_cache(maxsize=2)  # the look-ahead counts the same cells once for each number
def _ordered_boxes(clues: tuple[tuple[int, ...], ...]) -> list[tuple[list[int], list[int]]]:
    """Each box's clues (as indices) and cells, in an order that leaves few clues half filled."""
    owners: dict[int, list[int]] = {}
    for index, clue in enumerate(clues):
        for cell in clue:
            owners.setdefault(cell, []).append(index)
    unfilled = [len(clue) for clue in clues]
    boxes = []
    begun = {len(clues) - 1: None}
    while begun:
        index = min(reversed(begun), key=unfilled.__getitem__)
        del begun[index]
        fresh: dict[tuple[int, ...], list[int]] = {}
        for cell in clues[index]:
            if cell in owners:
                fresh.setdefault(tuple(owners.pop(cell)), []).append(cell)
        for indices, cells in fresh.items():
            boxes.append((list(indices), cells))
            for other in indices:
                unfilled[other] -= len(cells)
                if unfilled[other]:
                    begun[other] = None
                else:
                    begun.pop(other, None)
    return boxes


def _fill_boxes(
    clues: Sequence[Clue], budget: Budget
) -> tuple[list[list[int]], list[list[_Edge]], int]:
    """The boxes, the ways from state to state at each box, and the number of layouts."""
    budget.spend(10 * len(clues))
    guards = start = room = 0
    for _, need, cells in reversed(clues):
        guards = guards << _SLOT | _GUARD
        start = start << _SLOT | _GUARD + need
        room = (room << _SLOT) + 2 * _GUARD + len(cells)
    boxes, layers, states = [], [], {start: 1}
    edges_left, steps_a_state = MAX_BYTES // (_EDGE_BYTES + len(clues)), 1 + len(clues) / 200
    for indices, box in _ordered_boxes(tuple([clue.cells for clue in clues])):
        choices = _WAYS[len(box)]
        if len(states) * len(choices) > edges_left:
            raise OverBudgetError
        budget.spend(len(states) * steps_a_state)
        one_mine = 0
        for index in indices:
            one_mine |= 1 << _SLOT * index
        room -= one_mine * len(box)
        edges = []
        following: dict[int, int] = {}
        for before, count in states.items():
            after = before
            for mines, ways in enumerate(choices):
                if room - after & guards == guards:  # every need still fits in its unfilled cells
                    following[after] = following.get(after, 0) + count * ways
                    edges.append((before, after, mines, ways))
                after -= one_mine
                if after & guards != guards:  # a clue has too many mines
                    break
        if not following:
            return [], [], 0
        boxes.append(box)
        layers.append(edges)
        edges_left -= len(edges)
        states = following
    return boxes, layers, states[guards]


def _ways_to_finish(layers: list[list[_Edge]], bits: int, budget: Budget) -> list[dict[int, int]]:
    """The packed ways to finish from each state, before each box and after the last."""
    later = {layers[-1][0][1]: 1}
    endings, held = [later], 0
    for edges in reversed(layers):
        size = len(edges) * (next(iter(later.values())).bit_length() + bits) // 8
        held += size
        if held > MAX_BYTES:
            raise OverBudgetError
        budget.spend(len(edges) / 4 + size / 1000)
        earlier: dict[int, int] = {}
        for before, after, mines, ways in edges:
            if after in later:
                earlier[before] = earlier.get(before, 0) + (later[after] * ways << mines * bits)
        endings.append(earlier)
        later = earlier
    return endings[::-1]


def _mines_in_boxes(
    layers: list[list[_Edge]], endings: list[dict[int, int]], bits: int, budget: Budget
) -> list[int]:
    (packed,) = endings[0].values()
    steps_an_edge = 1 + (packed.bit_length() / 2500) ** 1.6  # the price of a long multiplication
    earlier = dict.fromkeys(endings[0], 1)
    box_mines = []
    for edges, ending in zip(layers, endings[1:], strict=True):
        budget.spend(len(ending) * steps_an_edge)
        in_box, later = 0, dict.fromkeys(ending, 0)
        for before, after, mines, ways in edges:
            if after in ending:
                beginnings = earlier[before] * ways << mines * bits
                later[after] += beginnings
                if mines:
                    in_box += beginnings * ending[after] * mines
        box_mines.append(in_box)
        earlier = later
    return box_mines
