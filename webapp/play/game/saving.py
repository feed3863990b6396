"""Collects a request's turns, and stores them with the result that they bring.

Storing raises `ConflictError` if another request has moved in the game first.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from webapp.engine import Move
from webapp.engine.attempt import Attempt
from webapp.engine.change import EVERYTHING, change_between
from webapp.engine.turns import Command, Turn, split_last
from webapp.play.clicks import Batch
from webapp.play.limits import Rate
from webapp.play.modes import mode_of
from webapp.play.modes.base import Counts
from webapp.play.refusals import TooManyTurns
from webapp.play.visit import Visit
from webapp.storage.database import ConflictError, Database
from webapp.storage.games import load_game, save_game
from webapp.storage.records import Level, LoggedTurn, Result, StoredGame

from . import replays, strict
from .best_rules import is_inhuman, why_left_out
from .coach import hint_after
from .dealing import deal_board
from .scores import added_to_totals, scoring_as_ended

TURNS_A_GAME = 50_000

# The rate limit is charged once for this many turns, so that most moves skip it.
_TURNS_A_CHARGE = 20
_CELLS_A_TURN = 200  # a layout of this many cells takes as much room as a turn


class PendingTurns:
    def __init__(self, visit: Visit, game: StoredGame, batch: Batch) -> None:
        self._visit, self._stored, self._batch = visit, game, batch
        self.game = game
        self.log: list[LoggedTurn] = []

    def add(self, sequence: int, turn: Turn, hint: str | None = None) -> None:
        """Apply a turn, unless it is a command that does nothing, or an idle first click."""
        before = self.game.attempt
        if turn.input is Command.UNDO and before.allows(Command.UNDO) and not before.past:
            before = self._with_past(before)
        if isinstance(turn.input, Command) and not before.allows(turn.input):
            return
        deal = self.game.deal
        turn = strict.judged(self._visit, before, turn) if deal.strict else turn
        after = before.play(turn, partial(deal_board, self._visit, deal))
        turn = strict.with_first_layout(turn, before, after) if deal.strict else turn
        is_idle = isinstance(turn.input, Move) and after.position is before.position
        if is_idle and not (self.game.is_stored or self.log):
            return
        if _size_in_turns(after) > TURNS_A_GAME and not _nears_the_end(turn, before, after):
            raise TooManyTurns
        hint = hint or hint_after(self.game.hint, before, after)
        game = self.game._replace(attempt=after, hint=hint)
        self.game = mode_of(game).after_turn(game, before, self._batch)
        change = change_between(before, after)
        self.log.append(LoggedTurn(turn, change, self._batch.sender, sequence))

    def save(self) -> StoredGame:
        """Store the turns. Raises `ConflictError` if another request has moved first."""
        if not self.log:
            return self.game
        if not self._stored.is_stored:
            self._visit.spend(Rate.NEW_GAMES)
        before, after = (_size_in_turns(game.attempt) for game in (self._stored, self.game))
        if blocks := after // _TURNS_A_CHARGE - before // _TURNS_A_CHARGE:
            self._visit.spend(Rate.MOVES, blocks * _TURNS_A_CHARGE)
        return save_turns(self._visit.database, self._stored, self.game, self.log)

    def _with_past(self, attempt: Attempt) -> Attempt:
        """Rebuild the earlier positions that an undo needs. They are not stored, but the log is."""
        undos = sum(click.input is Command.UNDO for click in self._batch.clicks)
        recalled = replays.ready_to_undo(self._visit, self._stored, undos)
        return attempt._replace(past=recalled.past, undoable=recalled.undoable)


def _size_in_turns(attempt: Attempt) -> int:
    """How much room a game's log takes. In Strict, a turn that moves the mines holds them all."""
    return attempt.turn + attempt.layings * (attempt.position.size.area // _CELLS_A_TURN)


def _nears_the_end(turn: Turn, before: Attempt, after: Attempt) -> bool:
    """Whether a turn brings the game nearer to its end. Such turns are allowed past the limit."""
    if not isinstance(turn.input, Move):
        return before.paused and not after.paused
    old, new = before.position, after.position
    return new.opened > old.opened or new.exploded > old.exploded or new.flagged < old.flagged


def save_turns(
    database: Database, before: StoredGame, after: StoredGame, log: Sequence[LoggedTurn]
) -> StoredGame:
    has_result = mode_of(after).stores_result and not before.attempt.first_ending
    return _save(database, before, after, log, has_result=has_result)


def save_command(database: Database, game: StoredGame, turn: Turn) -> StoredGame:
    """Make and store a turn of the server's own."""
    after = game.attempt.play(turn)
    log = [LoggedTurn(turn, change_between(game.attempt, after))]
    return save_turns(database, game, game._replace(attempt=after), log)


def command_or_reload(
    database: Database, game: StoredGame, command: Command, at: int
) -> StoredGame | None:
    """Store a command of the server's, or if another request has moved first, load the game again.

    Returns None if the game has been deleted, or its player is gone.
    """
    with suppress(ConflictError):
        return save_command(database, game, Turn(command, at, at))
    return load_game(database, game.id)


def save_finished(database: Database, game: StoredGame, log: str) -> None:
    """Store a game that was played elsewhere, with its whole log and its result."""
    earlier, last = split_last(log)
    before = game._replace(setup_log=earlier)
    _save(database, before, game, [LoggedTurn(last, EVERYTHING)], has_result=True)


def _save(
    database: Database,
    before: StoredGame,
    after: StoredGame,
    log: Sequence[LoggedTurn],
    *,
    has_result: bool,
) -> StoredGame:
    ending, result, add_to_totals = after.attempt.first_ending, None, None
    if ending and has_result:
        kind, counts = scoring_as_ended(after, ending)
        can_be_record = ending.won and Counts.RECORD in counts
        level = Level(str(after.attempt.position.size), after.deal)
        mode = mode_of(after)
        left_out = why_left_out(level, ending, is_admitted=mode.enters_best_times)
        result = Result(
            kind,
            ending,
            Counts.TABLE in counts,
            can_be_record,
            is_hidden=mode.hides_inhuman_results and is_inhuman(ending),
            can_be_best=can_be_record and not left_out,
        )
        if Counts.PLAYED in counts:
            add_to_totals = partial(added_to_totals, ending, counts)
    save_game(database, before, after, log, result, add_to_totals)
    return after._replace(setup_log=None)
