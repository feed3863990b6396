"""Boards and walls that a visitor sends."""

from functools import partial

from webapp.engine import Layout
from webapp.formats import read_board
from webapp.gecko import Path

from . import jobs
from .limits import Rate
from .visit import Visit

MOST_TILES_DRAWN = 40

_LONG_UPLOAD = 100_000


def board(visit: Visit, source: str | bytes) -> Layout:
    visit.spend(Rate.IMPORTS)
    return visit.work(partial(read_board, source), is_long=len(source) > _LONG_UPLOAD)


def wall(visit: Visit, text: str) -> tuple[Path, list[list[int]] | None]:
    visit.spend(Rate.IMPORTS)
    job = partial(jobs.solve_wall, text, MOST_TILES_DRAWN)
    return visit.work(job, is_long=len(text) > _LONG_UPLOAD)
