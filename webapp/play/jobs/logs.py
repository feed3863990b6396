"""Jobs that read a game's log, or make one."""

from dataclasses import replace
from typing import NamedTuple

from webapp.course import Exercise, setup_for
from webapp.engine import Game, Layout, Move
from webapp.engine.attempt import Attempt
from webapp.engine.duel import Point, pace_of
from webapp.engine.guess_mode import GuessMode
from webapp.engine.shortening import shortened
from webapp.engine.turns import Turn, read_log, write_log
from webapp.formats.replays import read_replay, write_rawvf
from webapp.solver.facts import Facts
from webapp.solver.reviewing import Review, review
from webapp.solver.teaching import missed_idea

_REVIEW_STEP_SECONDS = 2


class LoggedAttempt(NamedTuple):
    attempt: Attempt
    log: str


def _logged(layout: Layout, turns: list[Turn]) -> LoggedAttempt:
    attempt = Attempt(Game.from_layout(layout)).after(turns)
    return LoggedAttempt(attempt._replace(past=None), write_log(turns))


def recall(attempt: Attempt, undos: int, log: str) -> Attempt:
    return attempt.recalling(read_log(log, attempt.turn), undos)


def pace(attempt: Attempt, turn_count: int, log: str) -> list[Point]:
    return pace_of(attempt, read_log(log, turn_count))


def review_step(layout: Layout, turn_count: int, so_far: Review | None, log: str) -> Review:
    return review(layout, read_log(log, turn_count), seconds=_REVIEW_STEP_SECONDS, so_far=so_far)


def read_game(data: bytes, now: int) -> tuple[LoggedAttempt, GuessMode | None]:
    """A desktop replay as if it had just ended, and what its program did to guesses."""
    layout, turns, guess_mode = read_replay(data)
    delay = now - max(turn.clicked_at for turn in turns)
    turns = [Turn(input_, at + delay, at + delay) for input_, at, *_ in turns]
    return _logged(layout, turns), guess_mode


def as_rawvf(layout: Layout, turn_count: int, log: str) -> str:
    return write_rawvf(layout, read_log(log, turn_count))


def set_up(exercise: Exercise, now: int) -> LoggedAttempt:
    return _logged(exercise.layout, [Turn(move, now, now) for move in exercise.setup])


def set_up_mistake(
    attempt: Attempt, turn: int, now: int, log: str
) -> tuple[LoggedAttempt, Facts, tuple[int, ...]]:
    """Set up the position before a game's turn, with where to look and the cells to find there."""
    *earlier, mistake = read_log(log, turn)
    position = attempt.after(earlier).position
    assert position.layout
    layout = replace(position.layout, start=None)
    setup = setup_for(layout, position.opened, position.flagged)
    move = mistake.input if isinstance(mistake.input, Move) else None
    return set_up(Exercise(layout, setup, 0, 0), now), *missed_idea(position, move)


def lead_up_to(layout: Layout, turn_count: int, now: int, log: str) -> LoggedAttempt:
    """The position after that many of a game's turns, with its clock and moves to undo."""
    covered = Attempt(Game.from_layout(layout))
    return _logged(layout, shortened(covered, read_log(log, turn_count), now))
