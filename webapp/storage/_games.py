"""Games: a snapshot to play on, beside the log of moves that led to it."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from datetime import date
from threading import Lock
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, CursorResult, Engine, exists, func, select
from sqlalchemy.exc import IntegrityError

from webapp.engine import Layout
from webapp.engine._attempt import Attempt, Turn, parse_step

from ._database import insert_if_absent
from ._results import add_result
from ._snapshot import dump_attempt, dump_layout, load_attempt, load_layout, mines_key
from ._stored_game import StoredGame
from ._tables import dailies, games, moves, results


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

_SQLITE_WRITER = Lock()


def _one_writer(database: Engine) -> AbstractContextManager[object]:
    """SQLite has one write lock, and waits for it by sleeping; threads queue here instead."""
    return _SQLITE_WRITER if database.name == "sqlite" else nullcontext()


def _run(connection: Connection, sql: str, values: Any) -> CursorResult[*tuple[Any, ...]]:
    is_sqlite = connection.dialect.name == "sqlite"
    return connection.exec_driver_sql(sql if is_sqlite else sql.replace("?", "%s"), values)


def _games_where(database: Engine, condition: str, *values: str) -> list[StoredGame]:
    with database.connect() as connection:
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


def load_game(database: Engine, game_id: str) -> StoredGame | None:
    return next(iter(_games_where(database, "id = ?", game_id)), None)


def latest_games_on(database: Engine, player: str, layout: Layout) -> list[StoredGame]:
    """The player's most recent games with these mines, newest first."""
    condition = "player = ? AND mines_key = ? ORDER BY moved_at DESC LIMIT 20"
    return _games_where(database, condition, player, mines_key(layout))


def load_turns(database: Engine, game_id: str, count: int) -> list[Turn]:
    query = select(moves.c.step, moves.c.clicked_at, moves.c.received_at)
    query = query.where(moves.c.game == game_id, moves.c.number <= count).order_by(moves.c.number)
    with database.connect() as connection:
        return [Turn(parse_step(step), *times) for step, *times in connection.execute(query)]


def last_sequence(database: Engine, game_id: str, page: str, after_turn: int) -> int:
    """The highest sequence number that a page has had applied since that turn, or 0."""
    query = select(func.max(moves.c.sequence)).where(
        moves.c.game == game_id, moves.c.number > after_turn, moves.c.page == page
    )
    with database.connect() as connection:
        return connection.scalar(query) or 0


def save_game(
    database: Engine, before: StoredGame, after: Attempt, log: Sequence[LoggedTurn]
) -> bool:
    """Store the turns that led to `after`. False, with nothing stored, if another got in first."""
    turns, layout = before.attempt.turns, after.game.layout
    moved_at, snapshot = log[-1].turn.received_at, dump_attempt(after)
    rows = [
        (before.id, number, str(step), clicked_at, received_at, page, sequence)
        for number, ((step, clicked_at, received_at), page, sequence) in enumerate(log, turns + 1)
    ]
    try:
        with _one_writer(database), database.begin() as connection:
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


def load_daily(database: Engine, day: date) -> Layout | None:
    with database.connect() as connection:
        text = connection.scalar(select(dailies.c.layout).where(dailies.c.day == day))
    return load_layout(text) if text else None


def propose_daily(database: Engine, day: date, layout: Layout) -> None:
    """The first proposal for a day stands."""
    with database.begin() as connection:
        insert_if_absent(connection, dailies, day=day, layout=dump_layout(layout))


def _is_abandoned(before: int) -> ColumnElement[bool]:
    return (games.c.moved_at < before) & ~exists().where(results.c.game == games.c.id)


def count_abandoned(database: Engine, before: int) -> tuple[int, int]:
    """How many games never ended and were last moved before then, and their moves."""
    query = select(func.count(), func.sum(games.c.turns)).where(_is_abandoned(before))
    with database.connect() as connection:
        count, turns = connection.execute(query).one()
    return count, turns or 0


def remove_abandoned(database: Engine, before: int) -> int:
    with database.connect() as connection:
        ids = connection.scalars(select(games.c.id).where(_is_abandoned(before))).all()
    removed = 0
    # In small transactions, so that players' moves get their turn at SQLite's one write lock.
    for first in range(0, len(ids), 100):
        batch = games.c.id.in_(ids[first : first + 100])
        with database.begin() as connection:
            removed += connection.execute(
                games.delete().where(batch, _is_abandoned(before))
            ).rowcount
    return removed
