"""Reading what a visitor sends, in a worker process. So this module imports no database."""

from dataclasses import replace
from typing import NamedTuple

from webapp.engine import Layout, View
from webapp.formats import FormatError, read_board, read_position, read_wall
from webapp.gecko import Path, best_path
from webapp.solver import hint
from webapp.solver.facts import Facts

from .jobs import Chances, chances

_MOST_TILES_DRAWN = 40


class Upload(NamedTuple):
    """A board or a position, and what else the input held."""

    content: Layout | View
    unread: list[FormatError]


class Study(NamedTuple):
    """There is no hint if every safe cell is open."""

    chances: Chances
    hint: Facts | None


class Climb(NamedTuple):
    """The wall itself comes back only if it is small enough to draw."""

    path: Path
    wall: list[list[int]] | None
    unread: list[FormatError]


def read_upload(source: str | bytes) -> Upload:
    unread: list[FormatError] = []
    try:
        return Upload(read_board(source, warn=unread.append), unread)
    except FormatError as error:
        if error.cause != "position":
            raise
    return Upload(read_position(source, warn=unread.append), unread)


def study(view: View, seconds: float) -> Study:
    found = chances(view, seconds)
    if sum(not symbol.isdigit() for symbol in view.cells) == view.size.mines:
        return Study(found, None)
    # The page marks the proved mines, so the hint goes on to a cell to open.
    cells = ("F" if found.near.get(at) == 1 else symbol for at, symbol in enumerate(view.cells))
    return Study(found, hint(replace(view, cells="".join(cells)), seconds=seconds).facts)


def climb(text: str) -> Climb:
    unread: list[FormatError] = []
    wall = read_wall(text, warn=unread.append)
    is_small = max(len(wall), len(wall[0])) <= _MOST_TILES_DRAWN
    return Climb(best_path(wall), wall if is_small else None, unread)
