"""The Gecko puzzle: the path down a wall that passes the most mosquitoes."""

from collections.abc import Sequence
from typing import NamedTuple

__all__ = ["MAX_MOSQUITOES", "MAX_SIDE", "Path", "best_path"]

MAX_SIDE = 500
MAX_MOSQUITOES = 1000


class Path(NamedTuple):
    total: int
    columns: list[int]


def best_path(wall: Sequence[Sequence[int]]) -> Path:
    """The most that the gecko can eat, and its column (from 0) in each row from the top."""
    if not wall or not wall[0] or any(len(row) != len(wall[0]) for row in wall):
        raise ValueError("a wall needs at least one tile, and rows of equal length")
    # From each tile, the most that can be eaten on the way to the bottom.
    most = [list(wall[-1])]
    for row in reversed(wall[:-1]):
        below = most[-1]
        steps = map(max, [below[0], *below], below, [*below[1:], below[-1]])
        most.append([tile + step for tile, step in zip(row, steps, strict=True)])
    columns = []
    width = len(wall[0])
    reach = range(width)
    for totals in reversed(most):
        column = max(reach, key=totals.__getitem__)
        columns.append(column)
        reach = range(max(column - 1, 0), min(column + 2, width))
    return Path(max(most[-1]), columns)
