"""Proofs by contradiction: suppose that a cell is a mine, or safe, and follow the clues."""

from collections.abc import Iterable, Iterator
from itertools import permutations

from webapp.solver._budget import Budget
from webapp.solver.counting.deductions import Deducer
from webapp.solver.counting.groups import clues_by_cell
from webapp.solver.counting.position import ImpossiblePositionError, Position
from webapp.solver.facts import Clue, Rule, Step, Supposition

from ._tallies import tallies


class Refuter:
    """Finds the contradiction that a supposition leads to. `uses_count` adds the count of mines."""

    def __init__(self, budget: Budget, *, uses_count: bool) -> None:
        self._budget, self._uses_count = budget, uses_count

    def shortest(
        self, position: Position, suppositions: Iterable[tuple[int, bool]], depth: int
    ) -> Step | None:
        """The shortest step that refutes a supposition, with others nested up to `depth` deep."""
        touching = clues_by_cell(position.clues)
        # Cells that touch the same clues fare alike.
        unlike = {(mine, *touching.get(cell, ())): (cell, mine) for cell, mine in suppositions}
        found = (self._refute(position, cell, mine, depth) for cell, mine in unlike.values())
        if not (best := min(filter(None, found), key=lambda own: own.length, default=None)):
            return None
        used = {clue.at for clue in _clues_in(best)}
        clues = tuple(clue for clue in position.clues if clue.at in used)
        safe, mines = ((best.cell,), ()) if best.is_mine else ((), (best.cell,))
        rule = Rule.MINE_COUNT if _rests_on_count(best) else Rule.GROUP
        return Step(rule, clues, safe=safe, mines=mines, premises=(), supposition=best)

    def _refute(self, position: Position, cell: int, mine: bool, depth: int) -> Supposition | None:
        self._budget.spend(10 * len(position.clues) + len(position.unknown))
        deducer, begun = Deducer(position), Supposition(cell, mine, ())
        try:
            deducer.assume(cell, mine=mine)
            while True:
                if not (steps := deducer.one_clue_steps(self._budget)):
                    if ended := self._find_conflict(deducer, begun):
                        return ended
                    steps = deducer.two_clue_steps(self._budget) or self._nested(deducer, depth)
                if not steps:
                    return None
                for step in steps:
                    deducer.take(step)
        except ImpossiblePositionError:
            broken = next(c for c in deducer.clues.values() if not 0 <= c.need <= len(c.cells))
            blamed = [
                c for c in deducer.premises([broken]) if deducer.is_mine[c] == (broken.need < 0)
            ]
            return begun._replace(steps=_leading_to(blamed, deducer), broken=(broken,))

    def _find_conflict(self, deducer: Deducer, begun: Supposition) -> Supposition | None:
        position = deducer.position()
        self._budget.spend(20 * len(position.clues))
        for clues in clues_by_cell(position.clues).values():
            for pair in permutations(clues, 2):
                heavy, light = pair
                if heavy.need - light.need > len(set(heavy.cells).difference(light.cells)):
                    steps = _leading_to(deducer.premises(pair), deducer)
                    return begun._replace(steps=steps, broken=pair)
        for tally, spare, _ in tallies(position, self._budget) if self._uses_count else ():
            if spare < 0:
                return begun._replace(steps=_leading_to(deducer.is_mine, deducer), miscount=tally)
        return None

    def _nested(self, deducer: Deducer, depth: int) -> list[Step]:
        if not depth:
            return []
        position = deducer.position()
        cells = clues_by_cell(position.clues)
        suppositions = [(cell, mine) for cell in cells for mine in (True, False)]
        if not (step := self.shortest(position, suppositions, depth - 1)):
            return []
        premises = deducer.is_mine if step.rule is Rule.MINE_COUNT else deducer.premises(step.clues)
        return [step._replace(premises=tuple(premises))]


def _leading_to(cells: Iterable[int], deducer: Deducer) -> tuple[Step, ...]:
    """The steps that these cells rest on, each cut down to the conclusions that matter."""
    settled: dict[Step, list[int]] = {}
    for cell, step in deducer.reasons_for(cells).items():
        settled.setdefault(step, []).append(cell)
    return tuple(
        step._replace(
            safe=tuple(cell for cell in own if not deducer.is_mine[cell]),
            mines=tuple(cell for cell in own if deducer.is_mine[cell]),
        )
        for step, own in settled.items()
    )


def _clues_in(supposition: Supposition) -> Iterator[Clue]:
    for step in supposition.steps:
        yield from step.clues
    yield from supposition.miscount.clues if supposition.miscount else supposition.broken


def _rests_on_count(supposition: Supposition) -> bool:
    return bool(supposition.miscount) or any(s.rule is Rule.MINE_COUNT for s in supposition.steps)
