"""Lessons and drills: games that begin at a position, and take only moves that are proved."""

from contextlib import suppress
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from webapp.course import LESSONS, Exercise, Pattern, drill, objection
from webapp.engine import Game, Move
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command, Input
from webapp.solver.review import Review, Verdict
from webapp.storage import practice as stored
from webapp.storage.database import ConflictError
from webapp.storage.games import load_game
from webapp.storage.practice import Record
from webapp.storage.records import StoredGame, Task

from . import games, history, jobs
from .limits import Rate
from .refusals import GameGone, NoMistakes, Unproved
from .standing import Kind
from .visit import Visit

MIX, MISTAKES = "mix", "mistakes"
DRILLS = (*map(str, Pattern), MIX, MISTAKES)
SET_SIZE = 10

_LONGEST_MS = 120_000  # a position that was left open counts as this long


class Progress(NamedTuple):
    """In a lesson, `step` is the one in play. `record` comes with a solved drill."""

    task: Task
    is_done: bool
    step: int = 0
    record: Record | None = None


def lesson_topic(slug: str) -> str:
    return f"lesson:{slug}"


def slug_of(task: Task) -> str | None:
    """None for a drill."""
    return task.topic.removeprefix("lesson:") if task.topic.startswith("lesson:") else None


def finished_lessons(visit: Visit) -> set[str]:
    records = stored.load_records(visit.database, visit.player)
    return {slug for slug in LESSONS if records.get(lesson_topic(slug), Record()).solved}


def mistakes_left(visit: Visit) -> int:
    return stored.count_mistakes(visit.database, visit.player)


def collect_mistakes(visit: Visit, game: StoredGame, review: Review) -> None:
    """Those with a safe cell to find. A co-op game's may be a partner's."""
    wrong = (Verdict.NEEDLESS_GUESS, Verdict.PROVED_MINE)
    turns = [m.turn for m in review.moments if m.verdict in wrong and m.better_risk == 0]
    if turns and game.origin != Kind.COOP and not game.attempt.played_on:
        with suppress(ConflictError):
            stored.add_mistakes(visit.database, game.id, game.player, turns)


def _record(visit: Visit, topic: str) -> Record:
    return stored.load_records(visit.database, visit.player).get(topic, Record())


def next_game(visit: Visit, topic: str) -> StoredGame:
    """The topic's position that is in play, or else a fresh one."""
    number = _record(visit, topic).solved
    game_id = games.id_from(visit.player, topic, number)
    game = load_game(visit.database, game_id)
    if game and note_if_solved(visit, game):
        return next_game(visit, topic)
    if game is None:
        visit.spend(Rate.NEW_GAMES)
        task, (attempt, earlier, last) = _set_up(visit, Task(topic, number))
        task = task._replace(opened=attempt.position.opened.bit_count())
        fresh = StoredGame(game_id, visit.player, Kind.PRACTICE, attempt, task=task)
        history.store_whole(visit, fresh, earlier, last)
        game = load_game(visit.database, game_id)
    if game is None:
        raise GameGone
    return game


def _set_up(visit: Visit, task: Task) -> tuple[Task, jobs.Whole]:
    if task.topic != MISTAKES:
        return task, jobs.set_up(_exercise(task), visit.now)
    source = stored.next_mistake(visit.database, visit.player)
    game = source and load_game(visit.database, source[0])
    if not (source and game):
        raise NoMistakes
    job = partial(jobs.set_up_as, game.attempt.rewound(), source[1] - 1, visit.now)
    return task._replace(source=source), history.on_log(visit, game, job)


def _exercise(task: Task) -> Exercise:
    if slug := slug_of(task):
        return LESSONS[slug].exercise
    return drill(None if task.topic == MIX else Pattern(task.topic), SystemRandom())


def _is_done(task: Task, position: Game) -> bool:
    if slug := slug_of(task):
        return LESSONS[slug].exercise.is_done(position)
    return position.opened.bit_count() > task.opened


def progress(visit: Visit, game: StoredGame) -> Progress | None:
    task, position = game.task, game.attempt.position
    if task is None:
        return None
    is_done = _is_done(task, position)
    if slug := slug_of(task):
        return Progress(task, is_done, LESSONS[slug].step_at(position))
    record = _record(visit, task.topic) if is_done else None
    return Progress(
        task, is_done, record=record if record and record.solved == task.number + 1 else None
    )


def admits(visit: Visit, task: Task, attempt: Attempt, input_: Input) -> bool:
    """False of what practice has no use for. A move that is not proved is refused."""
    position, slug = attempt.position, slug_of(task)
    if _is_done(task, position) or not isinstance(input_, Move):
        return input_ is Command.HINT and not _is_done(task, position)
    allowed = LESSONS[slug].goal(LESSONS[slug].step_at(position)).allowed if slug else 0
    if facts := visit.work(partial(objection, position, input_, allowed)):
        slipped = _record(visit, task.topic)._replace(has_slipped=True, solved=task.number)
        stored.save_record(visit.database, visit.player, task, slipped)
        raise Unproved(facts)
    return True


def note_if_solved(visit: Visit, game: StoredGame) -> bool:
    task, attempt = game.task, game.attempt
    if task is None or not _is_done(task, attempt.position):
        return False
    _, clean, time_ms, has_slipped = _record(visit, task.topic)
    if not task.number % SET_SIZE:
        clean = time_ms = 0
    has_slipped = has_slipped or attempt.assisted
    time_ms += min(attempt.server.played, _LONGEST_MS)
    record = Record(task.number + 1, clean + (not has_slipped), time_ms, has_slipped)
    stored.save_record(visit.database, visit.player, task, record)
    return True
