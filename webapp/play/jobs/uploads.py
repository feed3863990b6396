"""Jobs that read what a visitor sends."""

from dataclasses import replace
from typing import NamedTuple

from webapp.engine import Layout, View
from webapp.formats import FormatError, read_board, read_position, read_wall
from webapp.gecko import Path, best_path
from webapp.solver.adviser import hint_facts
from webapp.solver.facts import Facts

from .chances import Chances, chances

_MOST_TILES_DRAWN = 40


class Imported(NamedTuple):
    """A board or a position, and what else the input held."""

    content: Layout | View
    unread: list[FormatError]


class Assessment(NamedTuple):
    """A position's chances and, unless every safe cell is open, its hint."""

    chances: Chances
    hint: Facts | None


class Climb(NamedTuple):
    """The best path down a wall, with the wall if it is small enough to draw."""

    path: Path
    wall: list[list[int]] | None
    unread: list[FormatError]


def read_upload(source: str | bytes) -> Imported:
    unread: list[FormatError] = []
    try:
        return Imported(read_board(source, warn=unread.append), unread)
    except FormatError as error:
        if error.cause != "position":
            raise
    return Imported(read_position(source, warn=unread.append), unread)


def assess(view: View, seconds: float) -> Assessment:
    found = chances(view, seconds)
    if sum(not symbol.isdigit() for symbol in view.cells) == view.size.mines:
        return Assessment(found, None)
    # The page marks the proved mines, so the hint goes on to a cell to open.
    cells = ("F" if found.near.get(at) == 1 else symbol for at, symbol in enumerate(view.cells))
    return Assessment(found, hint_facts(replace(view, cells="".join(cells)), seconds=seconds))


def climb(text: str) -> Climb:
    unread: list[FormatError] = []
    wall = read_wall(text, warn=unread.append)
    is_small = max(len(wall), len(wall[0])) <= _MOST_TILES_DRAWN
    return Climb(best_path(wall), wall if is_small else None, unread)
