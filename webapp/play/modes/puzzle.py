"""A puzzle: solved when all that can be proved safe is open, and failed by one unproved reveal.

A failed puzzle can be played on, and a hint in it is its answer.
"""

from functools import partial

from webapp.course.puzzles import Listed
from webapp.engine import Action, Move, Status
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Command
from webapp.play.clicks import Batch, Click
from webapp.play.refusals import Unproved
from webapp.play.visit import Visit
from webapp.solver.adviser import hint_facts
from webapp.solver.facts import AdviceKind, Facts
from webapp.solver.reviewing.stored import from_json
from webapp.solver.teaching import answer, nudge, objection
from webapp.storage.practice import add_mistakes
from webapp.storage.records import StoredGame
from webapp.storage.tries import Try, save_try

from .base import ClickFilter, HintFinder, Mode


def puzzle_of(game: StoredGame) -> Listed:
    assert game.task
    return Listed.parse(game.task.topic)


class Puzzle(Mode):
    name = "puzzle"
    paints_marks = True

    def hint_finder(self, game: StoredGame) -> HintFinder:
        if not game.attempt.failures:
            return hint_facts if game.hint else nudge
        hit = from_json(Facts, game.hint).hit if game.hint else None
        return partial(answer, tried=hit.cell if hit else None)

    def click_filter(self, visit: Visit, game: StoredGame, batch: Batch) -> ClickFilter:
        return partial(_admits, visit, puzzle_of(game).cells("o"))

    def ending(self, game: StoredGame, now: int, *, is_unproved: bool) -> Command | None:
        if is_unproved:
            return Command.FAIL
        return (
            None if puzzle_of(game).cells("o") & ~game.attempt.position.opened else Command.SOLVED
        )

    def after_save(self, visit: Visit, game: StoredGame) -> None:
        puzzle, attempt = puzzle_of(game), game.attempt
        status = attempt.shown_status
        is_solved = status is Status.WON if status.is_over else None
        now = Try(puzzle.id, str(puzzle), game.id, not attempt.assisted, is_solved, visit.now)
        has_ended = game.is_stored and save_try(visit.database, visit.player, now)
        if has_ended and attempt.failures:
            add_mistakes(visit.database, game.id, visit.player, [attempt.turn])


def _admits(visit: Visit, to_open: int, attempt: Attempt, click: Click) -> bool:
    position, move = attempt.position, click.input
    if attempt.status.is_over or not to_open & ~position.opened:
        return False
    if not isinstance(move, Move):
        return move is Command.HINT
    opens = move.action in (Action.REVEAL, Action.CHORD)
    if opens and (facts := visit.work(partial(objection, position, move))):
        kept = Facts(AdviceKind.NEEDLESS_GUESS, facts.width, facts.total_mines, is_withheld=True)
        raise Unproved(kept._replace(hit=facts.hit, stop=facts.stop))
    return True
