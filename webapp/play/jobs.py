"""What runs in worker processes. They load this module, so it imports no database."""

from typing import NamedTuple

from webapp.engine import Game, Layout, View
from webapp.engine.attempt import Attempt
from webapp.engine.film import Frame, film, taken_over
from webapp.engine.turns import read_log, write_log
from webapp.formats import read_wall
from webapp.gecko import Path, best_path
from webapp.solver import analyse

from .refusals import TooMuchWork

_MOST_FILM_CHARACTERS = 4_000_000


class Chances(NamedTuple):
    """Covered cells that touch no open one all have the `far` chance; the rest are in `near`."""

    near: dict[int, float]
    far: float | None
    exact: bool


def chances(view: View, seconds: float) -> Chances:
    analysis, grid = analyse(view, seconds=seconds), view.size.grid
    of_cell = analysis.probabilities
    opened = grid.pack(cell for cell, chance in enumerate(of_cell) if chance is None)
    beside = grid.spread(opened)
    far = grid.everything & ~beside
    near = {cell: of_cell[cell] or 0.0 for cell in grid.unpack(beside ^ opened)}
    return Chances(near, of_cell[far.bit_length() - 1] if far else None, analysis.exact)


def recall(attempt: Attempt, undos: int, log: str) -> Attempt:
    return attempt.recalling(read_log(log, attempt.turn), undos)


class Film(NamedTuple):
    """`frames` has a word a frame, and `cells` is the whole view at frame `number`."""

    frames: str
    last: int
    number: int
    frame: Frame
    cells: str


def make_film(attempt: Attempt, turn_count: int, number: int, log: str) -> Film:
    frames, characters = [], 0
    for frame in film(attempt, read_log(log, turn_count)):
        frames.append(frame)
        characters += len(frame.cells)
        if characters > _MOST_FILM_CHARACTERS:
            raise TooMuchWork
    number = min(number, len(frames) - 1)
    cells = list(frames[0].cells)
    for frame in frames[: number + 1]:
        cells[frame.first : frame.first + len(frame.cells)] = frame.cells
    words = (",".join("" if field is None else str(field) for field in each) for each in frames)
    return Film(" ".join(words), len(frames) - 1, number, frames[number], "".join(cells))


def take_over(layout: Layout, turn_count: int, now: int, log: str) -> tuple[Attempt, str]:
    turns = taken_over(read_log(log, turn_count), now)
    attempt = Attempt(Game.from_layout(layout)).after(turns)
    return attempt._replace(past=None), write_log(turns)


def solve_wall(text: str, most_drawn: int) -> tuple[Path, list[list[int]] | None]:
    """The wall itself comes back only if it is small enough to draw."""
    wall = read_wall(text)
    return best_path(wall), wall if max(len(wall), len(wall[0])) <= most_drawn else None
