"""A finished game as its review's page plays it back."""

from typing import NamedTuple

from webapp.engine.attempt import Attempt
from webapp.engine.frames import Frame, frames_of
from webapp.engine.turns import read_log
from webapp.formats.replays import fits_rawvf
from webapp.play.refusals import TooMuchWork

_MOST_CHARACTERS = 4_000_000
_CURVE_SLICES = 100


class Playback(NamedTuple):
    """A game's frames for the page's script, and the one that it opens at."""

    frames: str  # One word for each change of the board.
    turns: list[int]  # The number of each frame's turn.
    idle: str  # One word for each click that changed nothing.
    curve: list[tuple[int, int]]  # 3BV by time
    number: int
    frame: Frame
    cells: str  # the whole view at that frame
    fits_rawvf: bool


def make_replay(attempt: Attempt, turn_count: int, number: int | None, log: str) -> Playback:
    """With no frame's `number`, it opens at the end, or for a loss just before its last move."""
    frames, idle, characters = list[Frame](), list[Frame](), 0
    turns = read_log(log, turn_count)
    for frame in frames_of(attempt, turns):
        (frames if frame.cells else idle).append(frame)
        characters += len(frame.cells)
        if characters > _MOST_CHARACTERS:
            raise TooMuchWork
    last = len(frames) - 1
    if number is None:
        number = last - ("X" in frames[last].cells and frames[last].turn == turn_count)
    number = min(number, last)
    cells = list(frames[0].cells)
    for frame in frames[: number + 1]:
        cells[frame.first : frame.first + len(frame.cells)] = frame.cells
    words = (
        ",".join("" if field is None else str(field) for field in each[:-1]) for each in frames
    )
    return Playback(
        frames=" ".join(words),
        turns=[frame.turn for frame in frames],
        idle=" ".join(f"{click.time_ms},{click.last_cell}" for click in idle),
        curve=_curve(attempt, frames),
        number=number,
        frame=frames[number],
        cells="".join(cells),
        fits_rawvf=fits_rawvf(turns),
    )


def _curve(attempt: Attempt, frames: list[Frame]) -> list[tuple[int, int]]:
    layout, whole_ms = attempt.position.layout, frames[-1].time_ms
    assert layout
    last_in_slice = {frame.time_ms * _CURVE_SLICES // (whole_ms + 1): frame for frame in frames}
    return [(frame.time_ms, layout.three_bv(frame.opened)) for frame in last_in_slice.values()]
