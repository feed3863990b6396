"""Storing turns, with the result that they bring. Each raises `ConflictError` if it is too late."""

from collections.abc import Sequence
from functools import partial

from webapp.engine.change import EVERYTHING, change_between
from webapp.engine.turns import Turn, split_last
from webapp.play.modes import mode_of
from webapp.play.modes.scoring import Counts
from webapp.storage.database import Database
from webapp.storage.games import save_game
from webapp.storage.records import Level, LoggedTurn, Result, StoredGame

from .best_rules import is_inhuman, why_left_out
from .scores import added_to_totals, scoring_as_ended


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


def save_finished(database: Database, game: StoredGame, log: str) -> None:
    """Store a game that was played elsewhere, with its whole log and its result."""
    earlier, last = split_last(log)
    before = game._replace(prologue=earlier)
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
        left_out = why_left_out(level, ending, is_offline=mode_of(after).page_holds_board)
        result = Result(
            kind,
            ending,
            Counts.TABLE in counts,
            can_be_record,
            is_hidden=after.day is not None and is_inhuman(ending),
            can_be_best=can_be_record and not left_out,
        )
        if Counts.PLAYED in counts:
            add_to_totals = partial(added_to_totals, ending, counts)
    save_game(database, before, after, log, result, add_to_totals)
    return after._replace(prologue=None)
