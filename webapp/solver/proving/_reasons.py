"""Reasons that a person can follow, for the steps that the solver found by counting layouts."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from webapp.engine import Size
from webapp.solver._budget import Budget, OverBudgetError
from webapp.solver.counting.position import Position
from webapp.solver.facts import Share, Sharing, Step, Tally

from ._suppositions import Refuter
from ._tallies import tallies

_MOST_SHARES = 4
_DEEPEST_NESTING = 2  # suppositions within a supposition
_MOST_SENTENCES = 30  # roughly
_WORK_STEPS = 300_000  # bounded by work, so that the same position gets the same reason


def with_group_reason(step: Step, size: Size, budget: Budget) -> Step:
    if shared := _by_sharing(step):
        return shared
    position = Position(size, safe=[], mines=[], unknown=[], clues=list(step.clues))
    with suppress(OverBudgetError):
        refuter = Refuter(budget.part(0.5, steps=_WORK_STEPS), uses_count=False)
        if found := _refute(refuter, position, step, step.safe + step.mines):
            return step._replace(supposition=found.supposition)
    return step


def with_count_reason(
    step: Step, position: Position, wanted: Collection[int], budget: Budget
) -> Step:
    """Add a reason to a step from the count, if one is found, and keep the cells that it shows."""
    if position.mines_left in (0, len(position.unknown)):
        return step._replace(clues=(), tally=Tally(position.mines_left, ()))
    budget, certain = budget.part(0.5, steps=_WORK_STEPS), step.safe + step.mines
    with suppress(OverBudgetError):
        if added := list(_steps_by_tally(step, position, budget)):
            return max(added, key=lambda own: any(c in wanted for c in own.safe + own.mines))
        cells = [cell for cell in certain if cell in wanted] or certain
        return _refute(Refuter(budget, uses_count=True), position, step, cells) or step
    return step


def _by_sharing(step: Step) -> Step | None:
    """The step with a `Sharing`, if one clue's mines are divided among clues that overlap it."""
    for hub in step.clues:
        others = [clue for clue in step.clues if clue != hub]
        shared = [set(clue.cells).intersection(hub.cells) for clue in others]
        own = tuple(sorted(set(hub.cells).difference(*shared)))
        if len(own) + sum(map(len, shared)) > len(hub.cells) or len(others) > _MOST_SHARES:
            continue
        if (step.safe + step.mines)[0] in own:
            if step.safe:
                mines = [clue.need - len(set(clue.cells).difference(hub.cells)) for clue in others]
                adds_up = min(mines) > 0 and sum(mines) == hub.need
            else:
                mines = [clue.need for clue in others]
                adds_up = sum(mines) + len(own) == hub.need
            if adds_up:
                sharing = Sharing(hub.at, tuple(map(Share, (c.at for c in others), mines)))
                step = step._replace(sharing=sharing)
                return step._replace(safe=own) if step.safe else step._replace(mines=own)
    return None


def _steps_by_tally(step: Step, position: Position, budget: Budget) -> Iterator[Step]:
    """Steps in which some clues take all the mines, or all the safe cells, and settle the rest."""
    for tally, spare, of_mines in tallies(position, budget):
        taken = {cell for clue in tally.clues for cell in clue.cells}
        if not spare and (rest := tuple(cell for cell in position.unknown if cell not in taken)):
            safe, mines = (rest, ()) if of_mines else ((), rest)
            yield step._replace(clues=tally.clues, safe=safe, mines=mines, tally=tally)


def _refute(
    refuter: Refuter, position: Position, step: Step, cells: Collection[int]
) -> Step | None:
    safe = set(step.safe)
    for depth in range(_DEEPEST_NESTING + 1):
        found = refuter.shortest(position, [(cell, cell in safe) for cell in cells], depth)
        if found and found.supposition and found.supposition.length <= _MOST_SENTENCES:
            return found
    return None
