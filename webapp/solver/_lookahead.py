"""Rank the nearly safest cells by the chance to survive both them and the move after."""

from collections.abc import Iterator

from ._budget import Budget
from ._census import Census, take_census
from ._groups import clues_by_cell, count_group, split
from ._position import Position, neighbours
from .facts import Clue

_NEARLY_SAFEST = 0.9
_FRONTIER_CANDIDATES = 16
_INTERIOR_CANDIDATES = 8
_ROUNDING = 1e-9


class Lookahead:
    def __init__(self, position: Position, census: Census, budget: Budget) -> None:
        self._position, self._census, self._budget = position, census, budget
        self._chances = census.chances()
        self._interior = position.interior()
        self._touching = clues_by_cell(position.clues)
        self._neighbours = neighbours(position.size.width, position.size.height)

    def _around(self, cell: int) -> tuple[int, ...]:
        return tuple([other for other in self._neighbours[cell] if other in self._chances])

    def improvements(self) -> Iterator[int]:
        """Ever better cells, so that a search cut short still has an answer."""
        best = 0.0
        for cell in self._candidates():
            score = self._score(cell, best)
            if score > best + _ROUNDING:
                best = score
                yield cell

    def _candidates(self) -> list[int]:
        frontier = sorted(filter(self._around, self._touching), key=self._rank)
        cells = frontier[:_FRONTIER_CANDIDATES] + self._interior_candidates()
        cells.sort(key=self._chances.__getitem__)
        if not cells:
            return []
        least = (1 - self._chances[cells[0]]) * _NEARLY_SAFEST
        return [cell for cell in cells if 1 - self._chances[cell] >= least]

    def _rank(self, cell: int) -> tuple[float, int, int]:
        return self._chances[cell], len(self._around(cell)), cell

    def _interior_candidates(self) -> list[int]:
        """Those with the fewest neighbours that nothing is known about; one of each kind."""
        self._budget.spend(2 * len(self._interior))
        inside = set(self._interior)
        kinds: dict[tuple[int, tuple[int, ...]], int] = {}
        for cell in self._interior:
            around = self._neighbours[cell]
            if inside.issuperset(around):
                kinds.setdefault((len(around), ()), cell)
            else:
                frontier = tuple([other for other in around if other in self._touching])
                kinds.setdefault((len(inside.intersection(around)), frontier), cell)
        kinds.pop((0, ()), None)
        ranked = sorted(kinds, key=lambda kind: kind[0] + len(kind[1]) / 2)
        return [kinds[kind] for kind in ranked[:_INTERIOR_CANDIDATES]]

    def _score(self, cell: int, to_beat: float) -> float:
        """The chance to survive this click and the next; 0 once it cannot exceed `to_beat`."""
        unseen = safety = 1 - self._chances[cell]
        survival = 0.0
        outcomes = self._outcomes(cell)
        while unseen > _ROUNDING:
            if survival + unseen <= to_beat:
                return 0.0
            after = next(outcomes)
            share = after.total / self._census.total
            if share > safety - _ROUNDING:  # it can show only one number, and so teaches nothing
                return 0.0
            risk = min((chance for chance, _ in after.boxes if chance < 1), default=0)
            unseen -= share
            survival += share * (1 - risk)
        return survival

    def _outcomes(self, cell: int) -> Iterator[Census]:
        """The census after each number that the cell can show. Far groups are not recounted."""
        around = self._around(cell)
        near = {clue.at for other in (cell, *around) for clue in self._touching.get(other, ())}
        kept, clues = [], []
        for group in self._census.groups:
            if near.isdisjoint([clue.at for clue in group.clues]):
                kept.append(group)
            else:
                clues += [_without(clue, cell) for clue in group.clues]
        interior = [other for other in self._interior if other != cell and other not in around]
        joined = []
        for part in split([*clues, Clue(cell, 0, around)]):
            if any(clue.at == cell for clue in part):
                joined = part
            else:
                kept.append(count_group(part, self._budget))
        expected = sum(self._chances[other] for other in around)
        for number in sorted(range(len(around) + 1), key=lambda number: abs(number - expected)):
            shown = [Clue(cell, number, around) if clue.at == cell else clue for clue in joined]
            groups = [*kept, count_group(shown, self._budget)]
            after = take_census(groups, interior, self._position.mines_left, self._budget)
            if after.total:
                yield after


def _without(clue: Clue, cell: int) -> Clue:
    if cell not in clue.cells:
        return clue
    return Clue(clue.at, clue.need, tuple([other for other in clue.cells if other != cell]))
