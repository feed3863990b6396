"""Connections to a SQLite file."""

import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

_OWNER_ONLY = 0o600
_OTHERS = 0o007


def connect(url: URL, options: dict[str, Any], seconds: int) -> Engine:
    engine = create_engine(url, connect_args={"timeout": seconds}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # With a write-ahead log this survives any crash of the process without a sync a move.
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


def create_private(url: URL) -> None:
    """Create the file for its owner alone, as it holds the secret key. -wal and -shm follow it."""
    if "uri" not in url.query:
        # SQLite reports what else is wrong with the path.
        with suppress(OSError):
            Path(str(url.database)).touch(_OWNER_ONLY, exist_ok=False)


def make_private(engine: Engine) -> None:
    """Close a file that everyone can read. One that was opened only to a group stays so."""
    with engine.connect() as connection:
        name = connection.exec_driver_sql("PRAGMA database_list").all()[0].file
    for path in (Path(name + suffix) for suffix in ("", "-wal", "-shm")):
        with suppress(FileNotFoundError, PermissionError):
            if path.stat().st_mode & _OTHERS:
                path.chmod(_OWNER_ONLY)


def use_write_ahead_log(engine: Engine, seconds: int) -> None:
    # SQLite does not wait for this pragma's lock as it does for others.
    give_up_at = time.monotonic() + seconds
    while True:
        try:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError:
            if time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)
