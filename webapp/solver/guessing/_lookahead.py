"""Rank the nearly safest cells by their own risk and by the choice of moves that they leave."""

from collections.abc import Iterator, Mapping
from operator import itemgetter

from webapp.solver._budget import Budget
from webapp.solver.counting.whole_board import BoardCount

from ._what_if import WhatIf

_NEARLY_SAFEST = 0.88
_FRONTIER_CANDIDATES = 10
_INTERIOR_CANDIDATES = 12
_ROUNDING = 1e-9

# The weights were fitted to games played on from each of the candidates at a guess.
_NEXT_MOVE_WEIGHTS = (0.6, 0.25, 0.16)
_COST_A_NEIGHBOUR = 0.015  # a number among more doubtful cells is less likely to settle any
_INTERIOR_NEIGHBOURS = 4  # the next interior cell would be in a corner or on an edge
_WORST_COST = 0.5
_LOSS_WEIGHT = 0.75


def interior_candidates(what_if: WhatIf, budget: Budget) -> list[int]:
    """The interior cells worth a guess: those with the fewest interior neighbours, no two alike."""
    budget.spend(len(what_if.interior))
    table, inside = what_if.neighbours, set(what_if.interior)
    kinds: dict[tuple[int, tuple[int, ...]], int] = {}
    for cell in what_if.interior:
        if inside.issuperset(table[cell]):
            kinds.setdefault((len(table[cell]), ()), cell)
        else:
            around = what_if.around(cell)
            frontier = tuple([other for other in around if other not in inside])
            kinds.setdefault((len(around) - len(frontier), frontier), cell)
    kinds.pop((0, ()), None)
    ranked = sorted(kinds, key=lambda kind: kind[0] + len(kind[1]) / 2)
    return [kinds[kind] for kind in ranked[:_INTERIOR_CANDIDATES]]


class Lookahead:
    """Scores guesses. `losses` has the share of layouts lost anyway to 50/50s at each cell."""

    def __init__(self, what_if: WhatIf, losses: Mapping[int, float], budget: Budget) -> None:
        self._what_if, self._losses, self._budget = what_if, losses, budget

    def improvements(self, interior: list[int]) -> Iterator[int]:
        """Yield each cell that beats those before it, so that a search cut short has an answer."""
        around = self._what_if.around
        frontier = sorted(
            filter(around, self._what_if.group_of),
            key=lambda cell: (-self.safety(cell), len(around(cell)), cell),
        )
        cells = sorted(frontier[:_FRONTIER_CANDIDATES] + interior, key=self.safety, reverse=True)
        best = 0.0
        for cell in cells:
            if self.safety(cell) < self.safety(cells[0]) * _NEARLY_SAFEST:
                break
            score = self._score(cell, best)
            if score > best + _ROUNDING:
                best = score
                yield cell

    def safety(self, cell: int) -> float:
        """The chance that the cell is safe, raised for the risk that no other move would avoid."""
        loss = min(self._losses.get(cell, 0), 0.5)
        return (1 - self._what_if.chances[cell]) * (1 + _LOSS_WEIGHT * loss / (1 - loss))

    def _score(self, cell: int, to_beat: float) -> float:
        """The safety, less the cost of going on; 0 once it cannot exceed `to_beat`."""
        score = self.safety(cell)
        unseen = safe = 1 - self._what_if.chances[cell]
        outcomes = self._what_if.outcomes(cell, self._budget)
        while unseen > _ROUNDING:
            if score <= to_beat:
                return 0.0
            after = next(outcomes)
            share = after.total / self._what_if.counted.total
            if share > safe - _ROUNDING:  # it can show only one number, and so teaches nothing
                return 0.0
            unseen -= share
            score -= share * self._cost_of_going_on(cell, after)
        return score

    def _cost_of_going_on(self, opened: int, after: BoardCount) -> float:
        """The cost of the best next moves: low if they are nearly safe and would show much."""
        boxes = sorted(after.boxes, key=itemgetter(0))
        settled = {cell for chance, cells in boxes if chance in (0, 1) for cell in cells}
        settled.add(opened)
        costs = [_WORST_COST] * len(_NEXT_MOVE_WEIGHTS)
        for chance, cells in boxes:
            if chance + _COST_A_NEIGHBOUR >= costs[-1]:
                break
            for cell in cells[:8]:  # only the interior has more, and they are alike
                around = self._what_if.around(cell)
                if cell in self._what_if.group_of or opened in around:
                    doubtful = len(around) - len(settled.intersection(around))
                else:
                    doubtful = _INTERIOR_NEIGHBOURS
                if doubtful:
                    costs.append(chance + _COST_A_NEIGHBOUR * doubtful)
            costs = sorted(costs)[: len(_NEXT_MOVE_WEIGHTS)]
        return sum([weight * cost for weight, cost in zip(_NEXT_MOVE_WEIGHTS, costs, strict=True)])
