"""Connections to a SQLite file."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import OperationalError

_OWNER_ONLY = 0o600
_OTHERS = 0o007


def connect(url: URL, options: dict[str, Any], seconds: int) -> Engine:
    engine = create_engine(url, connect_args={"timeout": seconds}, **options)

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # A commit must outlast a power cut. On macOS, a plain sync leaves it in the drive's cache.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")

    return engine


def create_private(url: URL) -> None:
    """Create the file for its owner alone, as it holds the secret key. -wal and -shm follow it."""
    if "uri" not in url.query:
        # SQLite reports what else is wrong with the path.
        with suppress(OSError):
            Path(str(url.database)).touch(_OWNER_ONLY, exist_ok=False)


def file_of(connection: Connection) -> Path:
    return Path(connection.exec_driver_sql("PRAGMA database_list").all()[0].file)


def copy(source: Path, target: Path) -> None:
    """Copy a database as it is at one moment. The copy gets its name only once it is whole."""
    # The temporary file is for its owner alone, as it must be: it holds the secret key.
    handle, name = mkstemp(".partial", f".{target.name}.", target.parent)
    os.close(handle)
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(name)) as new:
            old.backup(new)
            new.execute("PRAGMA journal_mode = DELETE")  # so that it is one file
        Path(name).rename(target)
    finally:
        Path(name).unlink(missing_ok=True)


def make_private(engine: Engine) -> None:
    """Take away everyone's right to read the file. A right that only a group has is left."""
    with engine.connect() as connection:
        file = file_of(connection)
    for path in (Path(f"{file}{suffix}") for suffix in ("", "-wal", "-shm")):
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
