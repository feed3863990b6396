"""A lesson or a drill's position: a game with a task, which takes only moves that are proved."""

from functools import partial

from webapp.course import LESSONS, objection
from webapp.engine import Game, Move
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command
from webapp.play.clicks import Batch, Click
from webapp.play.refusals import Unproved
from webapp.play.visit import Visit
from webapp.solver.teaching import drill_hint
from webapp.storage.practice import Record, count_mistakes, load_record, save_record
from webapp.storage.records import StoredGame, Task

from .base import ClickFilter, HintFinder, Mode

SET_SIZE = 10
LONGEST_MS = 120_000  # a position that was left open counts as this long

_LESSON = "lesson:"


def lesson_topic(slug: str) -> str:
    return _LESSON + slug


def lesson_of(topic: str) -> str | None:
    """The slug of a topic's lesson; None for a drill."""
    return topic.removeprefix(_LESSON) if topic.startswith(_LESSON) else None


def is_done(task: Task, position: Game) -> bool:
    if slug := lesson_of(task.topic):
        return LESSONS[slug].exercise.is_done(position)
    if task.goal:
        return any(position.opened >> cell & 1 for cell in task.goal)
    return position.opened.bit_count() > task.opened


def _task(game: StoredGame) -> Task:
    assert game.task
    return game.task


class Practice(Mode):
    name = "practice"

    def takes_moves(self, game: StoredGame) -> bool:
        return not is_done(_task(game), game.attempt.position)

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        return partial(_admits, visit, _task(game))

    def hint_finder(self, game: StoredGame) -> HintFinder:
        return partial(drill_hint, goal=_task(game).goal)

    def after_save(self, visit: Visit, game: StoredGame) -> None:
        task, attempt = _task(game), game.attempt
        if not is_done(task, attempt.position):
            return
        so_far = load_record(visit.database, visit.player, task.topic).for_next_position()
        has_slipped = so_far.has_slipped or attempt.assisted
        # A mistake that was not right at once comes back, so it is never the last.
        is_last = (
            not has_slipped and task.source and count_mistakes(visit.database, visit.player) < 2
        )
        record = Record(
            solved=task.number + 1,
            clean=so_far.clean + (not has_slipped),
            time_ms=so_far.time_ms + min(attempt.table.ms, LONGEST_MS),
            has_slipped=has_slipped,
            in_set=so_far.in_set + 1,
            is_set_over=bool(is_last) or so_far.in_set + 1 == SET_SIZE,
        )
        save_record(visit.database, visit.player, task, record)


def _admits(visit: Visit, task: Task, attempt: Attempt, click: Click) -> bool:
    """Let a hint and proved moves through, refuse other moves, and ignore the rest."""
    position, move, slug = attempt.position, click.input, lesson_of(task.topic)
    if is_done(task, position):
        return False
    if not isinstance(move, Move):
        return move is Command.HINT
    allowed = LESSONS[slug].goal(LESSONS[slug].step_at(position)).allowed if slug else 0
    if facts := visit.work(partial(objection, position, move, allowed)):
        record = load_record(visit.database, visit.player, task.topic)
        slipped = record._replace(has_slipped=True, solved=task.number)
        save_record(visit.database, visit.player, task, slipped)
        raise Unproved(facts)
    return True
