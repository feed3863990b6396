"""Games: a snapshot to play on, beside the log of turns that led to it.

What every move and poll runs is plain SQL, which skips SQLAlchemy's work on parameters and rows.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache, reduce
from typing import Any

from sqlalchemy import Connection

from webapp.engine import Layout
from webapp.engine.attempt import Attempt
from webapp.engine.change import EVERYTHING, Change

from ._snapshot import (
    dump_change,
    dump_snapshot,
    dump_task,
    load_change,
    load_snapshot,
    load_task,
    mines_key,
)
from ._tables import answers, games
from .database import ConflictError, Database
from .records import Deal, LoggedTurn, Result, StoredGame, Tally
from .results import add_result

_SELECT = """SELECT id, player, no_guess, difficulty, day, is_first, round, task, snapshot
    FROM games WHERE """
_UPDATE = "UPDATE games SET turns = ?, moved_at = ?, snapshot = ? WHERE id = ? AND turns = ?"
_LOG = """INSERT INTO moves
    (game, number, step, clicked_at, received_at, page, sequence, changed, earlier)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_MOST_CHANGES = 200


def _read_game(row: Sequence[Any]) -> StoredGame:
    game_id, player, no_guess, difficulty, day, is_first, round_id, task, snapshot = row
    origin, attempt, shares = load_snapshot(snapshot)
    deal, day = Deal(bool(no_guess), difficulty), day and date.fromisoformat(str(day))
    occasion = day, bool(is_first), round_id, task and load_task(task)
    return StoredGame(game_id, player, origin, attempt, deal, *occasion, shares)


# Between two racers' polls, few of a round's sixty games change.
_recent_game = lru_cache(maxsize=512)(_read_game)


def _games_where(database: Database, condition: str, *values: object) -> list[StoredGame]:
    return list(map(_read_game, database.rows(_SELECT + condition, *values)))


def load_game(database: Database, game_id: str) -> StoredGame | None:
    return next(iter(_games_where(database, "id = ?", game_id)), None)


def games_on(database: Database, player: str, layout: Layout) -> list[StoredGame]:
    """The player's first attempt at these mines, then their most recent games with them."""
    condition = "player = ? AND mines_key = ? ORDER BY is_first DESC, moved_at DESC LIMIT 20"
    return _games_where(database, condition, player, mines_key(layout))


def unfinished_games(database: Database, player: str, limit: int) -> list[StoredGame]:
    """Solo games that never ended, the most recently played first."""
    condition = """player = ? AND is_unfinished AND round IS NULL AND task IS NULL
        ORDER BY moved_at DESC LIMIT ?"""
    return _games_where(database, condition, player, limit)


def games_of_round(database: Database, round_id: str) -> dict[str, StoredGame]:
    rows = database.rows(_SELECT + "round = ?", round_id)
    return {game.id: game for game in map(_recent_game, rows)}


def load_log(database: Database, game_id: str) -> str:
    """For `read_log`. The database joins the lines: rows by the thousand would hold the GIL."""
    join = "group_concat" if database.is_sqlite else "string_agg"
    line = "number || ' ' || step || ' ' || clicked_at || ' ' || received_at || '\n'"
    query = f"SELECT {join}(coalesce(earlier, '') || {line}, '') FROM moves WHERE game = ?"
    return database.rows(query, game_id)[0][0] or ""


def load_changes(database: Database, game_id: str, after: int, through: int) -> Change:
    """All that the turns between these numbers changed."""
    if not 0 <= after <= through <= after + _MOST_CHANGES:
        return EVERYTHING
    query = "SELECT changed FROM moves WHERE game = ? AND number > ? AND number <= ?"
    rows = database.rows(query, game_id, after, through)
    return reduce(Change.then, (load_change(text) for (text,) in rows), Change())


def changes_by_others(
    database: Database, game_id: str, sender: str, after_turn: int
) -> list[tuple[int, int]]:
    """Each later turn that came from another sender, with the cells that it changed."""
    query = "SELECT number, changed FROM moves WHERE game = ? AND number > ? AND page != ?"
    rows = database.rows(query, game_id, after_turn, sender)
    return [(number, load_change(text).cells) for number, text in rows]


def last_sequence(database: Database, game_id: str, sender: str, after_turn: int) -> int:
    """The highest sequence number that a sender has had applied since that turn, or 0."""
    query = "SELECT max(sequence) FROM moves WHERE game = ? AND number > ? AND page = ?"
    return database.rows(query, game_id, after_turn, sender)[0][0] or 0


def save_game(
    database: Database,
    game: StoredGame,
    after: Attempt,
    log: Sequence[LoggedTurn],
    result: Result | None = None,
    tally: Callable[[Tally], Tally] | None = None,
) -> bool:
    """Store the turns that led to `after`, with the result if they brought the first ending.

    False, with nothing stored, if another request got in first.
    """
    before, layout = game.attempt, after.position.layout
    moved_at = log[-1].turn.received_at
    snapshot = dump_snapshot(game.origin, after, game.shares)
    update = (after.turn, moved_at, snapshot, game.id, before.turn)
    rows = [
        (game.id, number, str(input_), *times, sender, sequence, dump_change(change), earlier)
        for number, ((input_, *times), change, sender, sequence, earlier) in enumerate(
            log, after.turn - len(log) + 1
        )
    ]
    # The log's key refuses a second turn of the same number, so no lock is needed.
    statements = [(_UPDATE, update), *((_LOG, row) for row in rows)]
    is_dealt = layout is not before.position.layout
    try:
        if before.turn and not (result or is_dealt):
            database.write(statements)
            return True
        with database.writing() as connection:
            if not before.turn:
                _insert(connection, game)
            database.write(statements, within=connection)
            this_game = games.update().where(games.c.id == game.id)
            if layout and is_dealt:
                connection.execute(this_game, {"mines_key": mines_key(layout)})
            if layout and result:
                connection.execute(this_game, {"is_unfinished": False})
                add_result(connection, game, layout, result, tally)
    except ConflictError:
        return False
    return True


def _insert(connection: Connection, game: StoredGame) -> None:
    # A lesson's board is nobody's attempt at those mines.
    layout = None if game.task else game.attempt.position.layout
    row = {name: getattr(game, name) for name in ("id", "player", "day", "is_first", "round")}
    row |= {"mines_key": layout and mines_key(layout), "task": game.task and dump_task(game.task)}
    row |= {"is_unfinished": True, "turns": 0, "moved_at": 0, "snapshot": ""}
    connection.execute(games.insert(), row | game.deal._asdict())
    if game.challenge:
        connection.execute(answers.insert(), {"challenge": game.challenge, "game": game.id})
