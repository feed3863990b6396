"""Judges the moves of a Strict game, and notes in each turn where that has put the mines."""

from functools import partial

from webapp.engine import Move, Status
from webapp.engine.attempt import Attempt
from webapp.engine.turns import Turn
from webapp.play.refusals import TooHardToJudge
from webapp.play.visit import SOLVER_SECONDS, Visit
from webapp.solver.strict import TooHardError, is_plainly_safe, play_strictly


def judged(visit: Visit, attempt: Attempt, turn: Turn) -> Turn:
    position, move = attempt.position, turn.input
    if attempt.status is not Status.PLAYING or not isinstance(move, Move):
        return turn
    if is_plainly_safe(position, move):
        return turn
    job = partial(
        play_strictly, position, move, visit.chance.fresh("strict"), seconds=SOLVER_SECONDS
    )
    try:
        layout = visit.work(job).layout
    except TooHardError:
        raise TooHardToJudge from None
    return turn._replace(mines=layout.mines) if layout and layout != position.layout else turn


def with_first_layout(turn: Turn, before: Attempt, after: Attempt) -> Turn:
    layout, has_begun = after.position.layout, after.position.opened and not before.position.opened
    return turn._replace(mines=layout.mines) if layout and has_begun else turn
