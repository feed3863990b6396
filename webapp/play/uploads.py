"""Boards, positions, replays and walls that a visitor sends."""

from functools import partial
from hashlib import sha256

from webapp.engine import Layout, View
from webapp.solver.grading import Grade, grade
from webapp.storage.records import StoredGame

from . import history, jobs, upload_jobs
from .limits import Rate
from .standing import Kind
from .visit import SOLVER_SECONDS, Visit

_LONG_UPLOAD = 100_000
_GRADE_SECONDS = 0.5  # the editor asks after every stroke


def read(visit: Visit, source: str | bytes) -> upload_jobs.Upload:
    visit.spend(Rate.IMPORTS)
    return visit.work(partial(upload_jobs.read_upload, source), is_long=len(source) > _LONG_UPLOAD)


def study(visit: Visit, position: View) -> upload_jobs.Study:
    """Raises `ImpossiblePositionError`."""
    return visit.work(partial(upload_jobs.study, position, SOLVER_SECONDS), is_long=True)


def graded(visit: Visit, drawing: Layout) -> Grade:
    return visit.work(partial(grade, drawing, seconds=_GRADE_SECONDS))


def replay(visit: Visit, data: bytes) -> str:
    """The id of the game in a desktop replay. The file is not kept, nor the name in it."""
    visit.spend(Rate.IMPORTS)
    attempt, earlier, last = visit.work(partial(jobs.read_game, data, visit.now), is_long=True)
    # The same file, sent again, is the same game, and is then not saved.
    game_id = sha256(visit.player.encode() + data).hexdigest()[:20]
    history.store_whole(
        visit, StoredGame(game_id, visit.player, Kind.UPLOAD, attempt), earlier, last
    )
    return game_id


def wall(visit: Visit, text: str) -> upload_jobs.Climb:
    visit.spend(Rate.IMPORTS)
    return visit.work(partial(upload_jobs.climb, text), is_long=len(text) > _LONG_UPLOAD)
