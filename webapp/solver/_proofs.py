"""Find the simplest chain of steps that settles a cell."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from webapp.engine import View

from ._analysis import Survey
from ._budget import Budget, OverBudgetError
from ._groups import clues_by_cell, count_group, split
from ._position import Clue, Position, read_clues
from ._prover import Prover, Rule, Step

_RIVALS = 40  # proofs compared before the shortest is taken


class Proofs:
    """Starts from what the player has in hand: the numbers, and the flags that are provable."""

    def __init__(self, view: View, found: Survey, budget: Budget) -> None:
        self._found, self._budget = found, budget
        self.flags = {cell for cell in found.chances if view.cells[cell] in "FW"}
        given = {cell for cell in self.flags if found.chances[cell] == 1}
        unknown = found.chances.keys() - given
        grid = view.size.grid
        covered = grid.pack(found.chances)
        clues = read_clues(view, grid.unpack(grid.spread(covered) ^ covered), unknown, given)
        self._prover = Prover(Position(view.size, [], sorted(given), sorted(unknown), clues))

    def waves(self, wanted: Collection[int]) -> Iterator[list[Step]]:
        """Rounds of steps, each by the simplest rule left, until the proofs or the time run out."""
        prover, budget = self._prover, self._budget
        with suppress(OverBudgetError):
            while steps := (
                prover.one_clue_steps(budget)
                or prover.two_clue_steps(budget)
                or self._group_steps(wanted)
                or self._count_steps()
            ):
                for step in steps:
                    budget.spend(10)
                    prover.take(step)
                yield steps

    def prove(self, cells: Collection[int]) -> list[Step]:
        """The proof of whichever of the cells is easiest; empty if the time runs out."""
        for steps in self.waves(cells):
            if proof := self.shortest(steps, cells):
                return proof
        return []

    def shortest(self, steps: list[Step], cells: Collection[int]) -> list[Step]:
        ends = [step for step in steps if any(cell in cells for cell in step.safe + step.mines)]
        ends.sort(key=lambda step: (len(step.premises), step.clues))
        return min(map(self._chain, ends[:_RIVALS]), key=len, default=[])

    def _chain(self, last: Step) -> list[Step]:
        """A step, after the steps that it rests on. Flagged mines need no second telling."""
        reasons = self._prover.reasons
        needed, waiting = set(), list(last.premises)
        while waiting:
            cell = waiting.pop()
            if cell not in needed and not (cell in self.flags and self._prover.is_mine[cell]):
                needed.add(cell)
                waiting += reasons[cell].premises
        earlier = {id(step): step for cell, step in reasons.items() if cell in needed}
        return [*earlier.values(), last]

    def _group_steps(self, wanted: Collection[int]) -> list[Step]:
        """The smallest set of clues found that proves a cell."""
        chances, prover = self._found.chances, self._prover
        best: tuple[list[Clue], int] | None = None
        for clues in split([clue for clue in prover.clues.values() if clue.cells]):
            if not any(chances[cell] in (0, 1) for clue in clues for cell in clue.cells):
                continue
            safe, mines = count_group(clues, self._budget).certainties()
            for cell in sorted(safe + mines, key=lambda cell: cell not in wanted)[:_RIVALS]:
                core = self._core(clues, cell)
                if best is None or len(core) < len(best[0]):
                    best = core, cell
        if best is None:
            return []
        core, cell = best
        safe_cell, mine = ((), (cell,)) if chances[cell] == 1 else ((cell,), ())
        return [Step(Rule.GROUP, tuple(sorted(core)), safe_cell, mine, prover.premises(core))]

    def _core(self, clues: list[Clue], cell: int) -> list[Clue]:
        """Widen a ring of clues around the cell until it proves it, then drop what it can spare."""
        touching = clues_by_cell(clues)
        core = touching[cell]
        while not self._settles(core, cell):
            ring = [other for clue in core for near in clue.cells for other in touching[near]]
            core = list(dict.fromkeys(core + ring))
        for spare in core[::-1]:
            fewer = [clue for clue in core if clue != spare]
            if self._settles(fewer, cell):
                core = fewer
        return core

    def _settles(self, clues: list[Clue], cell: int) -> bool:
        for part in split(clues):
            if any(cell in clue.cells for clue in part):
                safe, mines = count_group(part, self._budget).certainties()
                return cell in safe or cell in mines
        return False

    def _count_steps(self) -> list[Step]:
        """What is certain and still unproved can only follow from the count of mines."""
        position, chances = self._prover.position(), self._found.chances
        clues, premises = tuple(position.clues), tuple(self._prover.is_mine)
        if position.mines_left == 0:
            safe, mines = position.unknown, []
        elif self._found.census is not None:
            safe = [cell for cell in position.unknown if chances[cell] == 0]
            mines = [cell for cell in position.unknown if chances[cell] == 1]
        else:
            return []
        step = Step(Rule.MINE_COUNT, clues, tuple(safe), tuple(mines), premises)
        return [step._replace(left=(position.mines_left, len(position.unknown)))] * bool(
            safe + mines
        )
