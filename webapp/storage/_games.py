"""Games: a snapshot to play on, beside the log of moves that led to it."""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, CursorResult, exists, func, select
from sqlalchemy.exc import IntegrityError

from webapp.engine import Layout
from webapp.engine._attempt import Attempt, Turn, parse_step

from ._results import add_result
from ._snapshot import dump_attempt, dump_layout, load_attempt, load_layout, mines_key
from ._stored_game import StoredGame
from ._tables import dailies, games, moves, results
from .database import Database, insert_if_absent


class LoggedTurn(NamedTuple):
    """A turn, and which of its page's turns it was."""

    turn: Turn
    page: str = ""
    sequence: int = 0


# Every move runs these three. As plain SQL they skip SQLAlchemy's work on parameters and rows.
_SELECT = "SELECT id, player, no_guess, day, snapshot FROM games WHERE "
_UPDATE = "UPDATE games SET turns = ?, moved_at = ?, snapshot = ? WHERE id = ? AND turns = ?"
_LOG = """INSERT INTO moves (game, number, step, clicked_at, received_at, page, sequence)
    VALUES (?, ?, ?, ?, ?, ?, ?)"""


def _run(connection: Connection, sql: str, values: Any) -> CursorResult[*tuple[Any, ...]]:
    is_sqlite = connection.dialect.name == "sqlite"
    return connection.exec_driver_sql(sql if is_sqlite else sql.replace("?", "%s"), values)


def _games_where(database: Database, condition: str, *values: str) -> list[StoredGame]:
    with database.reading() as connection:
        rows = _run(connection, _SELECT + condition, values).fetchall()
    return [
        StoredGame(
            game_id,
            player,
            bool(no_guess),
            day and date.fromisoformat(str(day)),
            load_attempt(snapshot),
        )
        for game_id, player, no_guess, day, snapshot in rows
    ]


def load_game(database: Database, game_id: str) -> StoredGame | None:
    return next(iter(_games_where(database, "id = ?", game_id)), None)


def latest_games_on(database: Database, player: str, layout: Layout) -> list[StoredGame]:
    """The player's most recent games with these mines, newest first."""
    condition = "player = ? AND mines_key = ? ORDER BY moved_at DESC LIMIT 20"
    return _games_where(database, condition, player, mines_key(layout))


def load_turns(database: Database, game_id: str, count: int) -> list[Turn]:
    query = select(moves.c.step, moves.c.clicked_at, moves.c.received_at)
    query = query.where(moves.c.game == game_id, moves.c.number <= count).order_by(moves.c.number)
    with database.reading() as connection:
        return [Turn(parse_step(step), *times) for step, *times in connection.execute(query)]


def last_sequence(database: Database, game_id: str, page: str, after_turn: int) -> int:
    """The highest sequence number that a page has had applied since that turn, or 0."""
    query = select(func.max(moves.c.sequence)).where(
        moves.c.game == game_id, moves.c.number > after_turn, moves.c.page == page
    )
    with database.reading() as connection:
        return connection.scalar(query) or 0


def save_game(
    database: Database, before: StoredGame, after: Attempt, log: Sequence[LoggedTurn]
) -> bool:
    """Store the turns that led to `after`. False, with nothing stored, if another got in first."""
    turns, layout = before.attempt.turns, after.game.layout
    moved_at, snapshot = log[-1].turn.received_at, dump_attempt(after)
    rows = [
        (before.id, number, str(step), clicked_at, received_at, page, sequence)
        for number, ((step, clicked_at, received_at), page, sequence) in enumerate(log, turns + 1)
    ]
    try:
        with database.writing() as connection:
            if not turns:
                row = {name: getattr(before, name) for name in ("id", "player", "no_guess", "day")}
                connection.execute(
                    games.insert(), row | {"turns": 0, "moved_at": 0, "snapshot": ""}
                )
            if not _run(
                connection, _UPDATE, (after.turns, moved_at, snapshot, before.id, turns)
            ).rowcount:
                return False
            _run(connection, _LOG, rows)
            if layout and not (turns and before.attempt.game.layout):
                this_game = games.update().where(games.c.id == before.id)
                connection.execute(this_game, {"mines_key": mines_key(layout)})
            if layout and after.first_ending and not before.attempt.first_ending:
                add_result(connection, before, layout, after.first_ending, moved_at)
    except IntegrityError:
        return False
    return True


def load_daily(database: Database, day: date) -> Layout | None:
    with database.reading() as connection:
        text = connection.scalar(select(dailies.c.layout).where(dailies.c.day == day))
    return load_layout(text) if text else None


def propose_daily(database: Database, day: date, layout: Layout) -> None:
    """The first proposal for a day stands."""
    with database.writing() as connection:
        insert_if_absent(connection, dailies, day=day, layout=dump_layout(layout))


def _is_abandoned(before: int) -> ColumnElement[bool]:
    return (games.c.moved_at < before) & ~exists().where(results.c.game == games.c.id)


def count_abandoned(database: Database, before: int) -> tuple[int, int]:
    """How many games never ended and were last moved before then, and their moves."""
    query = select(func.count(), func.sum(games.c.turns)).where(_is_abandoned(before))
    with database.reading() as connection:
        count, turns = connection.execute(query).one()
    return count, turns or 0


def remove_abandoned(database: Database, before: int) -> int:
    with database.reading() as connection:
        ids = connection.scalars(select(games.c.id).where(_is_abandoned(before))).all()
    removed = 0
    # In small transactions, so that players' moves get their turn at SQLite's one write lock.
    for first in range(0, len(ids), 100):
        batch = games.c.id.in_(ids[first : first + 100])
        with database.writing() as connection:
            removed += connection.execute(
                games.delete().where(batch, _is_abandoned(before))
            ).rowcount
    return removed
