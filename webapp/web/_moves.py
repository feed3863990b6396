"""Applying a request's moves to a game: each exactly once, in order."""

from collections.abc import Callable
from functools import partial
from random import Random, SystemRandom
from secrets import randbits
from typing import NamedTuple

from flask import abort
from werkzeug.exceptions import ServiceUnavailable, TooManyRequests

from webapp.engine import Layout, Move, Size, lay_mines
from webapp.engine._attempt import Attempt, Command, Step
from webapp.solver import NoBoardError, generate
from webapp.storage._games import LoggedTurn
from webapp.storage._stored_game import StoredGame

from . import _boards, _workers
from ._batch import Batch
from ._limits import MOVES_A_GAME

_TRIES = 200
_TOO_MANY_MOVES = (
    f"This game has reached its limit of {MOVES_A_GAME:,} moves."
    " You can still open cells and take flags off."
)


class Notice(NamedTuple):
    """Why a move was not made. `offer` is a size to try instead."""

    text: str
    offer: Size | None = None


class Played(NamedTuple):
    before: Attempt
    game: StoredGame
    steps: list[Step]
    notice: Notice | None


def play(game_id: str, batch: Batch, begin: Callable[[], StoredGame]) -> Played:
    """`begin` supplies the game if these are its first moves."""
    for _ in range(_TRIES):
        game = _boards.find(game_id) or begin()._replace(id=game_id)
        if not _boards.is_own(game):
            abort(403, "This game belongs to another player, so you can only watch it.")
        turns, refusal = _affordable(game, batch.turns)
        applied = _boards.last_applied(game, batch.page, batch.seen)
        after, log, notice = _apply(game, [turn for turn in turns if turn.sequence > applied])
        if _boards.save(game, after, log):
            steps = [logged.turn.step for logged in turns]
            return Played(game.attempt, game._replace(attempt=after), steps, notice or refusal)
    raise ServiceUnavailable("Too many requests are moving in this game at once.", retry_after=1)


def _affordable(
    game: StoredGame, turns: list[LoggedTurn]
) -> tuple[list[LoggedTurn], Notice | None]:
    """Leave out help that cannot be given now, so that it does not make the game assisted."""
    helps = {Command.HINT, Command.UNDO, None if game.attempt.shows_odds else Command.ODDS}
    others = [logged for logged in turns if logged.turn.step not in helps]
    if len(others) < len(turns):
        try:
            _workers.check_solver()
        except TooManyRequests as refusal:
            return others, Notice(str(refusal.description))
    return turns, None


def _apply(
    game: StoredGame, turns: list[LoggedTurn]
) -> tuple[Attempt, list[LoggedTurn], Notice | None]:
    attempt = game.attempt
    if undos := sum(logged.turn.step is Command.UNDO for logged in turns):
        so_far = _boards.turns_of(game, attempt.turns)
        attempt = _workers.run(partial(attempt.recalling, so_far, undos))
    size = attempt.game.size
    log, notice = [], None
    for logged in turns:
        step = logged.turn.step
        if isinstance(step, Move) and step.cell >= size.area:
            abort(400, f"Cell {step.cell} is off the {size.width}×{size.height} board.")
        try:
            after = attempt.play(logged.turn, _deal_no_guess if game.no_guess else _deal)
        except NoBoardError as error:
            notice = _no_board(size, error.fewer_mines)
            break
        if after.turns > MOVES_A_GAME and not _nears_the_end(step, attempt, after):
            notice = Notice(_TOO_MANY_MOVES)
            continue
        attempt = after
        log.append(logged)
    return attempt, log, notice


def _nears_the_end(step: Step, before: Attempt, after: Attempt) -> bool:
    """True of moves that cannot be repeated without end."""
    if not isinstance(step, Move):
        return before.paused and not after.paused
    old, new = before.game, after.game
    return new.opened > old.opened or new.exploded > old.exploded or new.flagged < old.flagged


def _deal(size: Size, cell: int) -> Layout:
    return lay_mines(size, cell, SystemRandom())


def _deal_no_guess(size: Size, cell: int) -> Layout:
    rng, seconds = Random(randbits(128)), _workers.SOLVER_SECONDS
    return _workers.run(partial(generate, size, rng, start=cell, no_guess=True, seconds=seconds))


def _no_board(size: Size, fewer_mines: int | None) -> Notice:
    text = f"No no-guess board of {size.width}×{size.height} with {size.mines} mines was found."
    if fewer_mines is None:
        return Notice(f"{text} Choose a larger board.")
    return Notice(f"{text} Fewer mines will work.", Size(size.width, size.height, fewer_mines))
