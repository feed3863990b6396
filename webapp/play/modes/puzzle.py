"""A puzzle: won when all that can be proved safe is open, and lost by one unproved reveal."""

from functools import partial

from webapp.course.puzzles import Listed
from webapp.engine import Action, Move
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command
from webapp.play.clicks import Batch, Click
from webapp.play.refusals import Unproved
from webapp.play.visit import Visit
from webapp.solver.teaching import failure
from webapp.storage.records import StoredGame
from webapp.storage.tries import Try, save_try

from .base import ClickFilter, Mode


def puzzle_of(game: StoredGame) -> Listed:
    assert game.task
    return Listed.parse(game.task.topic)


class Puzzle(Mode):
    name = "puzzle"
    paints_marks = True
    nudges_first = True

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        return partial(_admits, visit, puzzle_of(game).cells("o"))

    def ending(self, game: StoredGame, now: int, *, is_unproved: bool) -> Command | None:
        if is_unproved:
            return Command.STOP
        return (
            None if puzzle_of(game).cells("o") & ~game.attempt.position.opened else Command.SOLVED
        )

    def after_save(self, visit: Visit, game: StoredGame) -> None:
        puzzle, attempt = puzzle_of(game), game.attempt
        ending = attempt.first_ending
        is_solved, at = (ending.won, ending.ended_at) if ending else (None, visit.now)
        if game.is_stored:
            now = Try(puzzle.id, str(puzzle), game.id, not attempt.assisted, is_solved, at)
            save_try(visit.database, visit.player, now)


def _admits(visit: Visit, to_open: int, attempt: Attempt, click: Click) -> bool:
    position, move = attempt.position, click.input
    if attempt.status.is_over or not to_open & ~position.opened:
        return False
    if not isinstance(move, Move):
        return move is Command.HINT
    opens = move.action in (Action.REVEAL, Action.CHORD)
    if opens and (facts := visit.work(partial(failure, position, move))):
        raise Unproved(facts)
    return True
