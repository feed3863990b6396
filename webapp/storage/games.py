"""Games: a snapshot to play on, beside the log of turns that led to it.

What every move and poll runs is plain SQL, which skips SQLAlchemy's work on parameters and rows.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import reduce

from sqlalchemy import Connection

from webapp.engine import Layout
from webapp.engine.attempt import Attempt
from webapp.engine.change import EVERYTHING, Change

from ._snapshot import dump_change, dump_snapshot, load_change, load_snapshot, mines_key
from ._tables import games
from .database import ConflictError, Database
from .records import Deal, LoggedTurn, Result, StoredGame, Tally
from .results import add_result

_SELECT = "SELECT id, player, no_guess, difficulty, day, is_first, snapshot FROM games WHERE "
_UPDATE = "UPDATE games SET turns = ?, moved_at = ?, snapshot = ? WHERE id = ? AND turns = ?"
_LOG = """INSERT INTO moves
    (game, number, step, clicked_at, received_at, page, sequence, changed, earlier)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"""
_MOST_CHANGES = 200


def _games_where(database: Database, condition: str, *values: object) -> list[StoredGame]:
    return [
        StoredGame(
            game_id,
            player,
            *load_snapshot(snapshot),
            deal=Deal(bool(no_guess), difficulty),
            day=day and date.fromisoformat(str(day)),
            is_first=bool(is_first),
        )
        for game_id, player, no_guess, difficulty, day, is_first, snapshot in database.rows(
            _SELECT + condition, *values
        )
    ]


def load_game(database: Database, game_id: str) -> StoredGame | None:
    return next(iter(_games_where(database, "id = ?", game_id)), None)


def games_on(database: Database, player: str, layout: Layout) -> list[StoredGame]:
    """The player's first attempt at these mines, then their most recent games with them."""
    condition = "player = ? AND mines_key = ? ORDER BY is_first DESC, moved_at DESC LIMIT 20"
    return _games_where(database, condition, player, mines_key(layout))


def unfinished_games(database: Database, player: str, limit: int) -> list[StoredGame]:
    """Those that never ended, the most recently played first."""
    condition = "player = ? AND is_unfinished ORDER BY moved_at DESC LIMIT ?"
    return _games_where(database, condition, player, limit)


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
    update = (after.turn, moved_at, dump_snapshot(game.origin, after), game.id, before.turn)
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
    layout = game.attempt.position.layout
    row = {name: getattr(game, name) for name in ("id", "player", "day", "is_first")}
    row |= game.deal._asdict() | {"mines_key": layout and mines_key(layout), "is_unfinished": True}
    connection.execute(games.insert(), row | {"turns": 0, "moved_at": 0, "snapshot": ""})
