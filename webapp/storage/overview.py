"""What a host wants to know of a database, and a safe copy of a SQLite one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import URL, func, select, text

from ._tables import games, rooms
from .database import Database

_SQLITE_BYTES = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
_POSTGRESQL_BYTES = "SELECT pg_database_size(current_database())"


def describe(database: Database) -> dict[str, object]:
    """Its address without a password, its size and its schema."""
    return {
        "address": database.engine.url.set(query={}).render_as_string(hide_password=True),
        "bytes": database.value(text(_SQLITE_BYTES if database.is_sqlite else _POSTGRESQL_BYTES)),
        "schema": database.value(text("SELECT version_num FROM alembic_version")),
    }


def count_since(database: Database, since: int) -> dict[str, int]:
    """The players and games with a move since then, and the rooms whose host was there."""
    counts = select(func.count(games.c.player.distinct()), func.count())
    [(players, played)] = database.rows(
        counts.where(games.c.moved_at >= since, games.c.player != "")
    )
    hosted = database.value(select(func.count()).where(rooms.c.host_seen_at >= since))
    return {"players": players, "games": played, "rooms": hosted}


def back_up(url: URL, target: Path) -> None:
    """Copy a SQLite database as it is at one moment, without upgrading it, into a new file."""
    if url.get_backend_name() != "sqlite":
        raise ValueError("only SQLite is copied this way; for PostgreSQL, use pg_dump")
    source = Path(url.database or "").absolute()
    if not source.is_file():
        raise ValueError(f"there is no database at {source}")
    try:
        target.touch(0o600, exist_ok=False)  # it holds the secret key
    except FileExistsError:
        raise ValueError(f"{target} exists, and was left as it is") from None
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
    except sqlite3.Error as error:
        target.unlink()
        raise ValueError(f"the copy failed: {error}") from None
