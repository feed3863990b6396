"""Boards, positions, replays and walls that a visitor sends."""

from contextlib import suppress
from functools import partial

from webapp.engine import Layout, View
from webapp.play.jobs import logs
from webapp.play.jobs import uploads as jobs
from webapp.play.limits import Rate
from webapp.play.modes.solo import Upload
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.grading import Grade, grade
from webapp.solver.reviewing import Review
from webapp.solver.reviewing.stored import to_json
from webapp.storage.database import ConflictError
from webapp.storage.records import StoredGame, id_from
from webapp.storage.reviews import StoredReview, save_review

from .saving import save_finished

_LONG_UPLOAD = 100_000
_GRADE_SECONDS = 0.5  # the editor asks after every stroke


def read(visit: Visit, source: str | bytes) -> jobs.Imported:
    visit.spend(Rate.IMPORTS)
    return visit.work(partial(jobs.read_upload, source), is_long=len(source) > _LONG_UPLOAD)


def assess(visit: Visit, position: View) -> jobs.Assessment:
    """A position's chances and hint. Raises `ImpossiblePositionError`."""
    return visit.work(partial(jobs.assess, position, SOLVER_SECONDS), is_long=True)


def graded(visit: Visit, drawing: Layout) -> Grade:
    return visit.work(partial(grade, drawing, seconds=_GRADE_SECONDS))


def save_replay(visit: Visit, data: bytes) -> str:
    """Store the game in a desktop replay, without the file or the name in it, and give its id."""
    visit.spend(Rate.IMPORTS)
    (attempt, log), guess_mode = visit.work(partial(logs.read_game, data, visit.now), is_long=True)
    visit.spend(Rate.MOVES, attempt.turn)
    # The id depends on what was read too, so a file that an earlier release misread is read afresh.
    game_id = id_from(visit.player, data, attempt.ending()._replace(ended_at=0))
    with suppress(ConflictError):  # the same file, sent again, is the same game
        save_finished(visit.database, StoredGame(game_id, visit.player, Upload.name, attempt), log)
        if guess_mode:  # only the review needs it
            facts = to_json(Review.not_begun(guess_mode))
            save_review(visit.database, game_id, StoredReview(facts, reached=0))
    return game_id


def wall(visit: Visit, text: str) -> jobs.Climb:
    visit.spend(Rate.IMPORTS)
    return visit.work(partial(jobs.climb, text), is_long=len(text) > _LONG_UPLOAD)
