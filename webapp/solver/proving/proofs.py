"""Find the simplest chain of steps that settles a cell."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import islice

from webapp.engine import View
from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.counting.analysis import CellChances
from webapp.solver.counting.deductions import Deducer
from webapp.solver.counting.groups import clues_by_cell, count_group, split
from webapp.solver.counting.position import Position, read_clues
from webapp.solver.facts import Clue, Rule, Step

from ._patterns import with_pattern
from ._reasons import with_count_reason, with_group_reason

_MOST_COMPARED = 40  # proofs compared before the shortest is taken
_SHORT_PROOF = 3  # steps; proofs no longer than this are equally simple, if their rules are


class ProofFinder:
    """Finds proofs from what the player has: the numbers, and the flags that are provable."""

    def __init__(
        self, view: View, found: CellChances, budget: Budget, near: int | None = None
    ) -> None:
        self._size, self._found, self._budget, self._near = view.size, found, budget, near
        self.flags = {cell for cell in found.chances if view.cells[cell] in "FW"}
        given = {cell for cell in self.flags if found.chances[cell] == 1}
        unknown = found.chances.keys() - given
        grid = view.size.grid
        covered = grid.pack(found.chances)
        clues = read_clues(view, grid.unpack(grid.spread(covered) ^ covered), unknown, given)
        self._deducer = Deducer(
            Position(view.size, safe=[], mines=sorted(given), unknown=sorted(unknown), clues=clues)
        )

    def prove(self, cells: Collection[int]) -> list[Step]:
        """The proof of whichever of the cells is easiest; empty if the time runs out."""
        return self._search(cells, lambda: self._simplest_steps(cells))

    def prove_by_single_clues(self, cells: Collection[int]) -> list[Step]:
        """Like `prove`, going on from what is proved already with the simplest rule alone."""
        return self._search(cells, lambda: self._deducer.one_clue_steps(self._budget))

    def simple_steps(self) -> list[Step]:
        """All the steps that one clue allows now, or else all that two do."""
        return self._deducer.one_clue_steps(self._budget) or [
            with_pattern(step, self._deducer, self._size.width)
            for step in self._deducer.two_clue_steps(self._budget)
        ]

    def _simplest_steps(self, wanted: Collection[int]) -> list[Step]:
        return self.simple_steps() or self._group_steps(wanted) or self._count_steps(wanted)

    def _search(self, cells: Collection[int], next_steps: Callable[[], list[Step]]) -> list[Step]:
        with suppress(OverBudgetError):
            while steps := next_steps():
                for step in steps:
                    self._deducer.take(step)
                if ends := [s for s in steps if any(cell in cells for cell in s.safe + s.mines)]:
                    ends.sort(key=lambda s: (not s.safe, self._gap(s), len(s.premises), s.clues))
                    return min(map(self._proof_of, ends[:_MOST_COMPARED]), key=self._effort)
        return []

    def _effort(self, chain: list[Step]) -> tuple[int, ...]:
        last, harder = chain[-1], sum(step.rule is not Rule.ONE_CLUE for step in chain)
        length = len(chain)
        simplicity = not last.safe, harder, max(length, _SHORT_PROOF)
        return *simplicity, self._gap(last), length, -len(last.pattern or "")

    def _gap(self, step: Step) -> int:
        """The square of the distance from the last move to the nearest cell to act on."""
        if self._near is None:
            return 0
        row, column = divmod(self._near, self._size.width)
        places = (divmod(cell, self._size.width) for cell in step.safe or step.mines)
        return min((y - row) ** 2 + (x - column) ** 2 for y, x in places)

    def _proof_of(self, last: Step) -> list[Step]:
        """A step, preceded by the steps that it rests on. A flagged mine is not proved again."""
        flagged_mines = set(filter(self._deducer.is_mine.get, self.flags))
        reasons = self._deducer.reasons_for(last.premises, given=flagged_mines)
        earlier = {id(step): step for step in reasons.values()}
        return [*earlier.values(), last]

    def _group_steps(self, wanted: Collection[int]) -> list[Step]:
        """The step with the fewest clues, of those found in half of the time that is left."""
        steps: list[Step] = []
        try:
            for step in islice(self._all_group_steps(self._budget.part(0.5)), _MOST_COMPARED):
                steps.append(step)
        except OverBudgetError:
            if not steps:
                raise
        steps.sort(key=lambda s: (len(s.clues), (s.safe + s.mines)[0] not in wanted, self._gap(s)))
        return [with_group_reason(step, self._size, self._budget) for step in steps[:1]]

    def _all_group_steps(self, budget: Budget) -> Iterator[Step]:
        chances, deducer = self._found.chances, self._deducer
        for clues in split([clue for clue in deducer.clues.values() if clue.cells]):
            if any(chances[cell] in (0, 1) for clue in clues for cell in clue.cells):
                safe, mines = count_group(clues, budget).certainties()
                for cell in safe + mines:
                    core = tuple(sorted(_few_clues(clues, cell, budget)))
                    free, mined = ((cell,), ()) if cell in safe else ((), (cell,))
                    used = deducer.premises(core)
                    yield Step(Rule.GROUP, core, safe=free, mines=mined, premises=used)

    def _count_steps(self, wanted: Collection[int]) -> list[Step]:
        """The step from the count of mines, for certain cells that the clues alone do not prove."""
        position, chances = self._deducer.position(), self._found.chances
        safe = tuple(cell for cell in position.unknown if chances[cell] == 0)
        mines = tuple(cell for cell in position.unknown if chances[cell] == 1)
        if not safe and not mines:
            return []
        step = Step(Rule.MINE_COUNT, tuple(position.clues), safe=safe, mines=mines, premises=())
        step = with_count_reason(step, position, wanted, self._budget)
        # A count rests on every proved mine. If it counts the room that is left, it rests on every
        # proved safe cell too.
        proved, is_of_room = self._deducer.is_mine, not (step.tally and step.safe)
        beside = set(self._deducer.premises(step.clues))
        premises = (cell for cell, mine in proved.items() if mine or is_of_room or cell in beside)
        return [step._replace(premises=tuple(premises), mines_left=position.mines_left)]


def _few_clues(clues: list[Clue], cell: int, budget: Budget) -> list[Clue]:
    """Few clues that prove the cell: add those nearby until they do, then drop the needless."""
    budget.spend(len(clues))
    touching = clues_by_cell(clues)
    core = touching[cell]
    while not _proves(core, cell, budget):
        ring = [other for clue in core for near in clue.cells for other in touching[near]]
        core = list(dict.fromkeys(core + ring))
    for spare in core[::-1]:
        fewer = [clue for clue in core if clue != spare]
        if _proves(fewer, cell, budget):
            core = fewer
    return core


def _proves(clues: list[Clue], cell: int, budget: Budget) -> bool:
    for part in split(clues):
        if any(cell in clue.cells for clue in part):
            safe, mines = count_group(part, budget).certainties()
            return cell in safe or cell in mines
    return False
