"""Whether a position needs a supposition within a supposition."""

from webapp.solver._budget import Budget
from webapp.solver.counting.deductions import Deducer
from webapp.solver.counting.groups import clues_by_cell
from webapp.solver.counting.position import Position

from ._suppositions import Refuter


def needs_nesting(position: Position) -> bool:
    """Whether no cell is proved safe by one clue, by two, or by one supposition at a time."""
    deducer, refuter = Deducer(position), Refuter(Budget(), uses_count=False)
    while True:
        deducer.exhaust(Budget())
        rest = deducer.position()
        if rest.safe:
            return False
        either_way = [(cell, mine) for cell in clues_by_cell(rest.clues) for mine in (True, False)]
        if not (step := refuter.shortest(rest, either_way, 0)):
            return True
        deducer.take(step)
