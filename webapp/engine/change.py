"""What a turn changed for someone who is looking on. Internal."""

from enum import IntEnum
from typing import NamedTuple

from ._game import Game
from ._view import Status
from .attempt import Attempt


class Reach(IntEnum):
    CELLS = 0
    PHASE = 1  # The status has changed too, or what the game counts for, or its ending.
    EVERYTHING = 2


class Change(NamedTuple):
    """The set of `cells` that may look different, and how much of the rest of the page may."""

    cells: int = 0
    reach: Reach = Reach.CELLS

    def then(self, later: "Change") -> "Change":
        return Change(self.cells | later.cells, max(self.reach, later.reach))


EVERYTHING = Change(reach=Reach.EVERYTHING)


def change_between(before: Attempt, after: Attempt) -> Change:
    if before.hides_board != after.hides_board:
        return EVERYTHING
    reach = Reach.CELLS if _phase(before) == _phase(after) else Reach.PHASE
    return Change(changed_cells(before.position, after.position), reach)


def changed_cells(old: Game, new: Game) -> int:
    cells = old.opened ^ new.opened | old.flagged ^ new.flagged | old.questioned ^ new.questioned
    if old.status is not new.status or old.layout is not new.layout:
        cells |= _shown_by_status(old) | _shown_by_status(new)
    return cells


def _phase(attempt: Attempt) -> tuple[object, ...]:
    # The card of a failed puzzle speaks of the latest unproved click, and of cells yet to open.
    retrying = attempt.failures and (attempt.failures, attempt.position.opened)
    return attempt.status, attempt.shared, attempt.assisted, attempt.shows_chances, retrying


def _shown_by_status(position: Game) -> int:
    """Return the cells that a status draws differently.

    Before the game, that is the start. After it, those are the mines and the wrong marks.
    """
    layout, status = position.layout, position.status
    if layout and status.is_over:
        return layout.mines ^ position.flagged | position.questioned
    if layout and status is Status.READY and layout.start is not None:
        return 1 << layout.start
    return 0
