"""Figures and moves in words."""

from datetime import UTC, datetime

from webapp.engine import LEVELS, Size, Status, View

from ._cells import FACES

_LEVEL_NAMES = {str(size): name for name, size in LEVELS.items()}
_DASH = "–"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def level(size: Size | str) -> str:
    return _LEVEL_NAMES.get(str(size)) or str(size).replace("x", "×")


def seconds(milliseconds: int | None) -> str:
    return _DASH if milliseconds is None else f"{milliseconds / 1000:.2f} s"


def decimal(value: float | None) -> str:
    return _DASH if value is None else f"{value:.2f}"


def percent(share: float | None) -> str:
    return _DASH if share is None else f"{share:.0%}"


def moment(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(milliseconds // 1000, UTC):%Y-%m-%d %H:%M}"


FILTERS = {
    function.__name__: function for function in (counted, level, seconds, decimal, percent, moment)
}


def headline(view: View, status: Status, wrong_flag: bool) -> str:
    if status is Status.LOST:
        return "Lost: a flag was wrong" if wrong_flag else "Lost: a mine was hit"
    if status is Status.READY:
        return "Open any cell to begin" if view.start is None else "Begin at the marked cell"
    return {Status.WON: "Won: the board is clear", Status.PAUSED: "Paused"}.get(status, "Playing")


def summary(before: View, after: View, changed: list[int]) -> str:
    """One sentence on what a move did, for screen readers."""
    opened = [after.cells[cell] for cell in changed if after.cells[cell].isdigit()]
    if len(opened) == 1:
        return f"1 cell opened: {FACES[opened[0]][2]}"
    if opened:
        return f"{len(opened)} cells opened"
    if covered := sum(before.cells[cell].isdigit() for cell in changed):
        return f"{counted(covered, 'cell')} covered again"
    if not changed:
        return "Nothing changed"
    mark = {"F": "Flag placed", "?": "Question mark placed"}.get(after.cells[changed[-1]])
    return f"{mark or 'Mark removed'}, {counted(after.mines_left, 'mine')} left"
