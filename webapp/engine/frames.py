"""A finished attempt as the frames of its replay. Internal."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .attempt import Attempt
from .change import changed_cells
from .turns import Turn


class Frame(NamedTuple):
    """One change: after `turn` and `time_ms` of play, the view reads `cells` from `first` on.

    A click that changed nothing has no `cells`.
    """

    turn: int
    time_ms: int
    first: int
    cells: str
    mines_left: int
    last_cell: int | None
    opened: int = 0


def frames_of(attempt: Attempt, turns: Iterable[Turn]) -> Iterator[Frame]:
    """The attempt's view, then a frame for each click, and each other turn that changes it."""
    view = attempt.position.view()
    yield Frame(0, 0, 0, view.cells, view.mines_left, view.start)
    for turn in turns:
        before, attempt = attempt, attempt.play(turn)
        position, time_ms = attempt.position, attempt.own.ms
        if changed := changed_cells(before.position, position):
            first, end = (changed & -changed).bit_length() - 1, changed.bit_length()
            shown = _shown(attempt, first, end), attempt.mines_left
            yield Frame(attempt.turn, time_ms, first, *shown, attempt.last_cell, position.opened)
        elif attempt.clicks > before.clicks:
            yield Frame(attempt.turn, time_ms, 0, "", 0, attempt.last_cell)


def _shown(attempt: Attempt, first: int, end: int) -> str:
    position = attempt.position
    if end - first > 1 or position.status.is_over or attempt.hit >> first & 1:
        return attempt.view().cells[first:end]
    # Most turns change one cell, so building the view of a large board would be wasteful.
    bit, layout = 1 << first, position.layout
    if layout and position.opened & bit:
        return str(layout.number(first))
    return "F" if position.flagged & bit else "?" if position.questioned & bit else "#"
