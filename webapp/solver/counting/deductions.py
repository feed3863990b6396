"""Deductions from one clue or two, each kept with its reason."""

from collections.abc import Container, Iterable, Iterator

from webapp.solver._budget import Budget
from webapp.solver.facts import Clue, Rule, Step

from .groups import clues_by_cell
from .position import Position, conflict_at


class Deducer:
    """Proves cells from a position step by step, and remembers the step that proved each."""

    def __init__(self, position: Position) -> None:
        self._start = position
        self._first = {clue.at: clue for clue in position.clues}
        self._touching = clues_by_cell(position.clues)
        self._untried = dict.fromkeys(self._first)
        self._unpaired = dict.fromkeys(self._first)
        self.clues = dict(self._first)
        self.is_mine: dict[int, bool] = {}
        self._reasons: dict[int, Step] = {}

    def position(self) -> Position:
        safe = [cell for cell, mine in self.is_mine.items() if not mine]
        return self._start.settle(safe, [cell for cell, mine in self.is_mine.items() if mine])

    def one_clue_steps(self, budget: Budget) -> list[Step]:
        budget.spend(10 * len(self._untried))
        clues, self._untried = [self.clues[at] for at in self._untried], {}
        steps = []
        for clue in clues:
            if clue.cells and clue.need in (0, len(clue.cells)):
                safe, mines = ((), clue.cells) if clue.need else (clue.cells, ())
                used = tuple([c for c in self.premises([clue]) if self.is_mine[c] == bool(safe)])
                steps.append(Step(Rule.ONE_CLUE, (clue,), safe=safe, mines=mines, premises=used))
        return steps

    def two_clue_steps(self, budget: Budget) -> list[Step]:
        steps: list[Step] = []
        while self._unpaired:
            budget.spend(30)
            clue = self.clues[self._unpaired.popitem()[0]]
            for at in {other.at for cell in clue.cells for other in self._touching[cell]}:
                if at != clue.at and at not in self._unpaired:
                    steps.extend(self._compare(clue, self.clues[at]))
        return steps

    def _compare(self, one: Clue, other: Clue) -> Iterator[Step]:
        """Settle unshared cells, where one clue needs all of its own and all the other can give."""
        for heavy, light in (one, other), (other, one):
            if heavy.need >= light.need:
                mines = tuple([cell for cell in heavy.cells if cell not in light.cells])
                if heavy.need - light.need == len(mines):
                    safe = tuple([cell for cell in light.cells if cell not in heavy.cells])
                    if safe or mines:
                        used = self.premises(pair := (heavy, light))
                        yield Step(Rule.TWO_CLUES, pair, safe=safe, mines=mines, premises=used)

    def premises(self, clues: Iterable[Clue]) -> tuple[int, ...]:
        """The cells around these clues that are proved so far."""
        around = (cell for clue in clues for cell in self._first[clue.at].cells)
        return tuple(cell for cell in around if cell in self.is_mine)

    def reasons_for(self, cells: Iterable[int], given: Container[int] = ()) -> dict[int, Step]:
        """The step that proved each of the cells and all that it rests on, short of `given`."""
        needed, waiting = set(), list(cells)
        while waiting:
            if (cell := waiting.pop()) in self._reasons and not (cell in needed or cell in given):
                needed.add(cell)
                waiting += self._reasons[cell].premises
        return {cell: step for cell, step in self._reasons.items() if cell in needed}

    def take(self, step: Step) -> None:
        for cells, mine in (step.safe, False), (step.mines, True):
            for cell in cells:
                if cell not in self.is_mine:
                    self._reasons[cell] = step
                    self.assume(cell, mine=mine)

    def assume(self, cell: int, *, mine: bool) -> None:
        self.is_mine[cell] = mine
        for at, _, _ in self._touching.get(cell, ()):
            _, need, cells = self.clues[at]
            self.clues[at] = Clue(at, need - mine, tuple([c for c in cells if c != cell]))
            self._untried[at] = self._unpaired[at] = None
            if not 0 <= need - mine < len(cells):
                raise conflict_at(self._start.size, at)

    def exhaust(self, budget: Budget) -> None:
        while steps := self.one_clue_steps(budget) or self.two_clue_steps(budget):
            for step in steps:
                budget.spend(10)
                self.take(step)
