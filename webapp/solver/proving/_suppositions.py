"""Suppose something of a cell, and follow it to a clash."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from webapp.solver._budget import Budget
from webapp.solver.counting.deductions import Prover
from webapp.solver.counting.groups import clues_by_cell
from webapp.solver.counting.position import ImpossiblePositionError, Position
from webapp.solver.facts import Clue, Rule, Step, Supposition

from ._tallies import tallies


class Supposer:
    """The count of mines plays a part only if it `counts`."""

    def __init__(self, budget: Budget, *, counts: bool) -> None:
        self._budget, self._counts = budget, counts

    def shortest(
        self, position: Position, guesses: Iterable[tuple[int, bool]], depth: int
    ) -> Step | None:
        """The step that refutes one of the guesses, with others nested up to `depth` inside."""
        touching = clues_by_cell(position.clues)
        # Cells that touch the same clues fare alike.
        unlike = {(mine, *touching.get(cell, ())): (cell, mine) for cell, mine in guesses}
        found = (self._refute(position, cell, mine, depth) for cell, mine in unlike.values())
        if not (best := min(filter(None, found), key=lambda own: own.length, default=None)):
            return None
        used = {clue.at for clue in _clues_in(best)}
        clues = tuple(clue for clue in position.clues if clue.at in used)
        safe, mines = ((best.cell,), ()) if best.is_mine else ((), (best.cell,))
        rule = Rule.MINE_COUNT if _counts(best) else Rule.GROUP
        return Step(rule, clues, safe, mines, (), supposition=best)

    def _refute(self, position: Position, cell: int, mine: bool, depth: int) -> Supposition | None:
        self._budget.spend(10 * len(position.clues) + len(position.unknown))
        prover, begun = Prover(position), Supposition(cell, mine, ())
        try:
            prover.assume(cell, mine=mine)
            while True:
                if not (steps := prover.one_clue_steps(self._budget)):
                    if ended := self._clash(prover, begun):
                        return ended
                    steps = prover.two_clue_steps(self._budget) or self._nested(prover, depth)
                if not steps:
                    return None
                for step in steps:
                    prover.take(step)
        except ImpossiblePositionError:
            broken = next(c for c in prover.clues.values() if not 0 <= c.need <= len(c.cells))
            blamed = [
                c for c in prover.premises([broken]) if prover.is_mine[c] == (broken.need < 0)
            ]
            return begun._replace(steps=_leading_to(blamed, prover), broken=(broken,))

    def _clash(self, prover: Prover, begun: Supposition) -> Supposition | None:
        position = prover.position()
        self._budget.spend(20 * len(position.clues))
        for clues in clues_by_cell(position.clues).values():
            for pair in permutations(clues, 2):
                heavy, light = pair
                if heavy.need - light.need > len(set(heavy.cells).difference(light.cells)):
                    steps = _leading_to(prover.premises(pair), prover)
                    return begun._replace(steps=steps, broken=pair)
        for tally, spare, _ in tallies(position, self._budget) if self._counts else ():
            if spare < 0:
                return begun._replace(steps=_leading_to(prover.is_mine, prover), miscount=tally)
        return None

    def _nested(self, prover: Prover, depth: int) -> list[Step]:
        if not depth:
            return []
        position = prover.position()
        cells = clues_by_cell(position.clues)
        guesses = [(cell, mine) for cell in cells for mine in (True, False)]
        if not (step := self.shortest(position, guesses, depth - 1)):
            return []
        premises = prover.is_mine if step.rule is Rule.MINE_COUNT else prover.premises(step.clues)
        return [step._replace(premises=tuple(premises))]


def _leading_to(cells: Iterable[int], prover: Prover) -> tuple[Step, ...]:
    """The steps that these cells rest on, each cut down to the conclusions that matter."""
    needed, waiting = set(), list(cells)
    while waiting:
        if (cell := waiting.pop()) not in needed and cell in prover.reasons:
            needed.add(cell)
            waiting += prover.reasons[cell].premises
    settled: dict[Step, list[int]] = {}
    for cell, step in prover.reasons.items():
        if cell in needed:
            settled.setdefault(step, []).append(cell)
    return tuple(
        step._replace(
            safe=tuple(cell for cell in own if not prover.is_mine[cell]),
            mines=tuple(cell for cell in own if prover.is_mine[cell]),
        )
        for step, own in settled.items()
    )


def _clues_in(supposition: Supposition) -> Iterator[Clue]:
    for step in supposition.steps:
        yield from step.clues
    yield from supposition.miscount.clues if supposition.miscount else supposition.broken


def _counts(supposition: Supposition) -> bool:
    return bool(supposition.miscount) or any(s.rule is Rule.MINE_COUNT for s in supposition.steps)
