"""Which lesson or drill's position a player gets, and how far they are."""

from functools import partial
from typing import NamedTuple

from webapp.course import LESSONS, Pattern, drill
from webapp.play.jobs import logs
from webapp.play.modes import mode_of
from webapp.play.modes.practice import (
    LONGEST_MS,
    SET_SIZE,
    Practice,
    is_done,
    lesson_of,
    lesson_topic,
)
from webapp.play.refusals import NoMistakes, PositionGone
from webapp.play.visit import Visit
from webapp.solver.reviewing.stored import to_json
from webapp.storage import practice as stored
from webapp.storage.games import load_game
from webapp.storage.practice import Record
from webapp.storage.records import Deal, StoredGame, Task, id_from

from . import access, replays

MIX, MISTAKES = "mix", "mistakes"
DRILLS = (*map(str, Pattern), MIX, MISTAKES)


class TaskProgress(NamedTuple):
    """How a task stands: at the step or position `number` of `total`, counted from 1.

    A drill has its topic's `record`, unless another tab has gone on from this position.
    """

    task: Task
    is_done: bool
    number: int = 0
    total: int = 0
    record: Record | None = None
    lost_flags: int = 0  # the set of a lesson's own flags that have been taken off


def finished_lessons(visit: Visit) -> set[str]:
    records = stored.load_records(visit.database, visit.player)
    return {slug for slug in LESSONS if records.get(lesson_topic(slug), Record()).solved}


def drill_records(visit: Visit) -> dict[str, Record]:
    records = stored.load_records(visit.database, visit.player)
    return {topic: records.get(topic, Record()) for topic in DRILLS}


def mistakes_left(visit: Visit) -> int:
    return stored.count_mistakes(visit.database, visit.player)


def current_position(visit: Visit, topic: str, shown_at: int | None = None) -> StoredGame:
    """Resume the topic's position, or set up the next one, which is stored with its first move.

    Until then it is made anew for each request, from its id, so it is the same in every tab.
    """
    task = Task(topic, stored.load_record(visit.database, visit.player, topic).solved)
    if topic == MISTAKES:
        task = task._replace(source=stored.next_mistake(visit.database, visit.player))
    game_id = id_from(visit.player, topic, task.number, *task.source or ())
    if (game := load_game(visit.database, game_id)) is None:
        began = min(max(shown_at or visit.now, visit.now - LONGEST_MS), visit.now)
        task, (attempt, log) = _set_up(visit, task, game_id, began)
        task = task._replace(opened=attempt.position.opened.bit_count())
        slug = lesson_of(topic)
        deal = Deal(strict=bool(slug and LESSONS[slug].is_strict))
        return StoredGame(
            game_id, visit.player, Practice.name, attempt, deal=deal, task=task, setup_log=log
        )
    if mode_of(game).takes_moves(game):
        return game
    mode_of(game).after_save(visit, game)  # It was solved just before a crash, so count it now.
    return current_position(visit, topic, shown_at)


def shown(visit: Visit, topic: str, game_id: str, shown_at: int) -> StoredGame:
    """The position that a page shows, whether or not it has been stored since."""
    if access.find(visit, game_id):
        return access.visible(visit, game_id)
    if (game := current_position(visit, topic, shown_at)).id != game_id:
        raise PositionGone
    return game


def _set_up(visit: Visit, task: Task, game_id: str, now: int) -> tuple[Task, logs.LoggedAttempt]:
    if slug := lesson_of(task.topic):
        return task, logs.set_up(LESSONS[slug].exercise, now)
    if task.topic != MISTAKES:
        pattern = None if task.topic == MIX else Pattern(task.topic)
        rng = visit.chance.repeatable(visit.secret + game_id, f"drill {task.topic} {task.number}")
        return task, logs.set_up(drill(pattern, rng), now)
    game = task.source and load_game(visit.database, task.source[0])
    if not (task.source and game):
        raise NoMistakes
    job = partial(logs.set_up_mistake, game.attempt.rewound(), task.source[1], now)
    position, prompt, goal = replays.work_on_log(visit, game, job)
    return task._replace(goal=goal, prompt=to_json(prompt)), position


def progress(visit: Visit, game: StoredGame) -> TaskProgress | None:
    task, position = game.task, game.attempt.position
    if task is None or game.mode != Practice.name:
        return None
    if slug := lesson_of(task.topic):
        lesson = LESSONS[slug]
        total = len(lesson.steps)
        number, lost = min(lesson.step_at(position) + 1, total), lesson.flags & ~position.flagged
        return TaskProgress(task, is_done(task, position), number, total, lost_flags=lost)
    return _drill_progress(visit, task, is_done(task, position))


def _drill_progress(visit: Visit, task: Task, is_solved: bool) -> TaskProgress:
    record = stored.load_record(visit.database, visit.player, task.topic)
    if record.solved != task.number + is_solved:
        return TaskProgress(task, is_solved)
    if is_solved and record.is_set_over:
        return TaskProgress(task, is_solved, record.in_set, record.in_set, record)
    solved = record.for_next_position().in_set
    total = min(solved + mistakes_left(visit), SET_SIZE) if task.topic == MISTAKES else SET_SIZE
    return TaskProgress(task, is_solved, solved + (not is_solved), total, record)
