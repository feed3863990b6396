"""Opening a database: SQLite or PostgreSQL, by any number of processes at once."""

import secrets
import sqlite3
import time
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, Table, create_engine, event, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from ._tables import server

_MIGRATIONS = Path(__file__).with_name("_migrations")
_SCHEMA_LOCK = 0x6D696E6573
_WAIT_SECONDS = 5


class DatabaseRefusedError(ValueError):
    """The database cannot be used, for the reason in the message."""


def open_database(url: str) -> Engine:
    """Connect, and bring the schema up to date."""
    try:
        database = _connect(url)
        _migrate(database)
        if database.name == "sqlite":
            _use_write_ahead_log(database)
    except ImportError as error:
        raise DatabaseRefusedError(
            f"the database driver {error.name} is missing; install the 'hosting' extra"
        ) from None
    except ArgumentError as error:
        raise DatabaseRefusedError(f"the database URL is wrong: {error}") from None
    except DBAPIError as error:
        raise DatabaseRefusedError(f"cannot open the database: {error.orig}") from None
    return database


def _connect(text: str) -> Engine:
    # Hosting services hand out postgres:// URLs, a spelling that SQLAlchemy does not know.
    url = make_url(text.replace("postgres://", "postgresql://", 1))
    if url.get_backend_name() == "postgresql":
        return create_engine(
            url,
            pool_pre_ping=True,
            pool_timeout=_WAIT_SECONDS,
            connect_args={"connect_timeout": _WAIT_SECONDS},
        )
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseRefusedError("the database URL must name a SQLite file or PostgreSQL")
    database = create_engine(
        url, pool_size=16, pool_use_lifo=True, connect_args={"timeout": _WAIT_SECONDS}
    )

    @event.listens_for(database, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # With a write-ahead log this survives any crash of the process without a sync a move.
        connection.execute("PRAGMA synchronous = NORMAL")

    return database


def _migrate(database: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with database.begin() as connection:
        # Processes that start together take turns here.
        if database.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise DatabaseRefusedError(
                f"the database is from a newer release (schema {found}) and was left untouched;"
                " upgrade Minesweeper to open it"
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _use_write_ahead_log(database: Engine) -> None:
    # SQLite does not wait for this pragma's lock as it does for others.
    give_up_at = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            with database.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            return
        except OperationalError:
            if time.monotonic() > give_up_at:
                raise
            time.sleep(0.02)


def insert_if_absent(connection: Connection, table: Table, **values: Any) -> None:
    insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
    connection.execute(insert(table).values(values).on_conflict_do_nothing())


def stored_secret_key(database: Engine) -> str:
    """A random key, made by whichever process asks first."""
    with database.begin() as connection:
        insert_if_absent(connection, server, name="secret_key", value=secrets.token_hex(32))
        return str(connection.scalar(select(server.c.value).where(server.c.name == "secret_key")))


def probe(database: Engine) -> None:
    """Write and remove a row: a database on a full disk still answers reads."""
    name = f"probe {secrets.token_hex(8)}"
    with database.begin() as connection:
        connection.execute(server.insert().values(name=name, value=secrets.token_hex(8192)))
        connection.execute(server.delete().where(server.c.name == name))
