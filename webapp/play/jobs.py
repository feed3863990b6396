"""What runs in worker processes. They load this module, so it imports no database."""

from dataclasses import replace
from typing import NamedTuple

from webapp.course import Exercise, setup_for
from webapp.engine import Game, Layout, View
from webapp.engine.attempt import Attempt
from webapp.engine.film import Frame, film, taken_over
from webapp.engine.turns import Turn, read_log, write_log
from webapp.formats.replays import read_replay
from webapp.solver import analyse
from webapp.solver.review import Review, review

from .refusals import TooMuchWork

_MOST_FILM_CHARACTERS = 4_000_000
_CURVE_SLICES = 100
_REVIEW_STEP_SECONDS = 2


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
    """`frames` has a word for each change, made in the `turns` of these numbers, and `idle` one
    for each other click. `cells` is the whole view at frame `number`. `curve` is 3BV by time.
    """

    frames: str
    turns: list[int]
    idle: str
    curve: list[tuple[int, int]]
    number: int
    frame: Frame
    cells: str


def make_film(attempt: Attempt, turn_count: int, number: int, log: str) -> Film:
    frames, idle, characters = list[Frame](), list[Frame](), 0
    for frame in film(attempt, read_log(log, turn_count)):
        (frames if frame.cells else idle).append(frame)
        characters += len(frame.cells)
        if characters > _MOST_FILM_CHARACTERS:
            raise TooMuchWork
    number = min(number, len(frames) - 1)
    cells = list(frames[0].cells)
    for frame in frames[: number + 1]:
        cells[frame.first : frame.first + len(frame.cells)] = frame.cells
    words = (
        ",".join("" if field is None else str(field) for field in each[:-1]) for each in frames
    )
    return Film(
        " ".join(words),
        [frame.turn for frame in frames],
        " ".join(f"{click.time_ms},{click.last_cell}" for click in idle),
        _curve(attempt, frames),
        number,
        frames[number],
        "".join(cells),
    )


def _curve(attempt: Attempt, frames: list[Frame]) -> list[tuple[int, int]]:
    layout, whole_ms = attempt.position.layout, frames[-1].time_ms
    assert layout
    last_in_slice = {frame.time_ms * _CURVE_SLICES // (whole_ms + 1): frame for frame in frames}
    return [(frame.time_ms, layout.three_bv(frame.opened)) for frame in last_in_slice.values()]


def pace(attempt: Attempt, turn_count: int, log: str) -> list[tuple[int, int]]:
    """Each time at which another per cent of the safe cells was open, with that per cent."""
    size, reached = attempt.position.size, dict[int, int]()
    for frame in film(attempt, read_log(log, turn_count)):
        percent = 100 * frame.opened.bit_count() // max(size.area - size.mines, 1)
        reached.setdefault(percent, frame.time_ms)
    return [(time_ms, percent) for percent, time_ms in reached.items()]


def review_step(layout: Layout, turn_count: int, so_far: Review | None, log: str) -> Review:
    return review(layout, read_log(log, turn_count), seconds=_REVIEW_STEP_SECONDS, so_far=so_far)


class Whole(NamedTuple):
    """A game that is stored at once: its attempt, the log before its last turn, and that turn."""

    attempt: Attempt
    earlier: str
    last: Turn


def _whole(layout: Layout, turns: list[Turn]) -> Whole:
    attempt = Attempt(Game.from_layout(layout)).after(turns)
    return Whole(attempt._replace(past=None), write_log(turns[:-1]), turns[-1])


def read_game(data: bytes, now: int) -> Whole:
    """A desktop replay as if it had just ended."""
    layout, turns = read_replay(data)
    return _whole(layout, taken_over(turns, now))


def set_up(exercise: Exercise, now: int) -> Whole:
    return _whole(exercise.layout, [Turn(move, now, now) for move in exercise.setup])


def set_up_as(attempt: Attempt, turn_count: int, now: int, log: str) -> Whole:
    """The position after that many of a game's turns, without its clock or its help."""
    position = attempt.after(read_log(log, turn_count)).position
    assert position.layout
    layout = replace(position.layout, start=None)
    return set_up(Exercise(layout, setup_for(layout, position.opened, position.flagged), 0, 0), now)


def take_over(layout: Layout, turn_count: int, now: int, log: str) -> tuple[Attempt, str]:
    turns = taken_over(read_log(log, turn_count), now)
    attempt = Attempt(Game.from_layout(layout)).after(turns)
    return attempt._replace(past=None), write_log(turns)
