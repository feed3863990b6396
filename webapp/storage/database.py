"""An open database. Whatever goes wrong with it, a caller learns so within seconds."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock
from typing import Any

from sqlalchemy import ColumnElement, Connection, Engine, Executable, Row, Table
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, IntegrityError, InterfaceError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from webapp.log import log

from ._breaker import Breaker
from ._tables import SCHEMA

# A request may wait for a thread, for its turn to write and for the database: 7 s in all.
WAIT_SECONDS = 3
# This is the shortest wait, so that requests in the queue give up first and free their threads.
_TURN_SECONDS = 2

_UNTRANSLATABLE_CODE = "22P05"
_FULL_DISK_IS_REMEMBERED_SECONDS = 5

PLAYERS_LOCK = 0x706C61796572
_BEGIN = f"BEGIN; SELECT pg_advisory_xact_lock_shared({PLAYERS_LOCK})"
# Every other transaction waits behind one that runs alone, so PostgreSQL must end it if a process
# freezes.
_BEGIN_ALONE = f"""BEGIN; SET LOCAL lock_timeout = '{_TURN_SECONDS}s';
    SET LOCAL idle_in_transaction_session_timeout = '10s';
    SELECT pg_advisory_xact_lock({PLAYERS_LOCK})"""


class DatabaseAwayError(OSError):
    """Nothing can be read or stored for now."""

    def __str__(self) -> str:
        return "the database cannot be used for now"


class DiskFullError(DatabaseAwayError):
    pass


class ReadOnlyError(DatabaseAwayError):
    pass


class OutdatedError(DatabaseAwayError):
    """A newer release has migrated the database, so this process must not use it any more."""


_READ_SCHEMA = "SELECT version_num FROM alembic_version"
# This check of the schema is part of a move's single statement, so it can stop the move only by
# raising an error.
_DIVIDE_BY_ZERO_IF_OUTDATED = (
    f"SELECT 1 / count(*) FROM alembic_version WHERE version_num = '{SCHEMA}'"
)

_OUTAGES = {
    "22012": OutdatedError,
    **dict.fromkeys(("SQLITE_FULL", "53100"), DiskFullError),
    **dict.fromkeys(("SQLITE_READONLY", "25006"), ReadOnlyError),
}


class EncodingError(ValueError):
    """A PostgreSQL database that is not in UTF-8 has no place for a letter."""

    def __str__(self) -> str:
        return "the database's encoding cannot hold that text"


class ConflictError(Exception):
    """Another request has stored the same key, or removed what this one refers to."""


class Database:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.name == "sqlite"
        # A locked SQLite file can still be read.
        self._reads, self._writes = Breaker(), Breaker()
        self._sqlite_writer = Lock()
        self._disk_full_at = 0.0
        self._last_outage = DatabaseAwayError
        driver = engine.dialect.loaded_dbapi
        self._conflicts = (IntegrityError, driver.IntegrityError)
        self._errors = (DBAPIError, driver.Error)
        self._faults = (
            *(OperationalError, InterfaceError, PoolTimeoutError),
            *(driver.OperationalError, driver.InterfaceError),
        )

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """Lend a connection on which each statement is a transaction of its own."""
        with self._guarded(self._reads), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def writing(self, *, alone: bool = False) -> Iterator[Connection]:
        """Run one transaction: on SQLite, or if it is `alone`, with no other beside it."""
        begin = "BEGIN IMMEDIATE" if self.is_sqlite else _BEGIN_ALONE if alone else _BEGIN
        with self._guarded(self._writes), self._turn_to_write(), self.engine.begin() as connection:
            connection.exec_driver_sql(begin)
            _require_schema(connection.exec_driver_sql(_READ_SCHEMA).scalar())
            yield connection

    def require_schema(self) -> None:
        """Raise `OutdatedError` unless the schema is this release's. Each write checks it too."""
        _require_schema(self.read_plain(_READ_SCHEMA)[0][0])

    def rows(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        with self.reading() as connection:
            return connection.execute(query, values).all()

    def value(self, query: Executable) -> Any:
        """The first column of the query's first row, or None."""
        with self.reading() as connection:
            return connection.scalar(query)

    def read_plain(self, sql: str, *values: object) -> list[Any]:
        """The rows of plain SQL, with `?` for each value. It is for the reads of every move."""
        with self._guarded(self._reads), self._driver() as driver:
            return list(driver.execute(self._in_dialect(sql), values).fetchall())

    def write_plain(self, statements: Sequence[tuple[str, Sequence[object]]]) -> None:
        """Run all of a move's plain statements, or none. None may read what another writes."""
        if not self.is_sqlite:
            # As one statement they need one round trip, where a transaction needs four.
            parts = ", ".join(f"s{at} AS ({sql})" for at, (sql, _) in enumerate(statements))
            whole = f"WITH {parts} {_DIVIDE_BY_ZERO_IF_OUTDATED}"
            statements = [(whole, [value for _, own in statements for value in own])]
        with self._guarded(self._writes), self._turn_to_write(), self._driver() as driver:
            if self.is_sqlite:
                driver.execute("BEGIN IMMEDIATE")
                _require_schema(driver.execute(_READ_SCHEMA).fetchall()[0][0])
            for sql, values in statements:
                driver.execute(self._in_dialect(sql), values)
            driver.commit()

    def _in_dialect(self, sql: str) -> str:
        return sql if self.is_sqlite else sql.replace("?", "%s")

    @contextmanager
    def _driver(self) -> Iterator[Any]:
        pooled = self.engine.raw_connection()
        try:
            yield pooled.driver_connection
        except self._faults:
            pooled.invalidate()
            raise
        finally:
            pooled.close()

    @property
    def was_just_full(self) -> bool:
        return time.time() - self._disk_full_at < _FULL_DISK_IS_REMEMBERED_SECONDS

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        """Queue threads for SQLite's one write lock. SQLite's own wait sleeps, which is slower."""
        if self.is_sqlite and not self._sqlite_writer.acquire(timeout=_TURN_SECONDS):
            raise PoolTimeoutError("database is locked")
        try:
            yield
        finally:
            if self.is_sqlite:
                self._sqlite_writer.release()

    @contextmanager
    def _guarded(self, breaker: Breaker) -> Iterator[None]:
        if not breaker.admits():
            raise self._last_outage
        is_well = True
        try:
            yield
        except self._conflicts as error:
            raise ConflictError from error
        except (*self._faults, *self._errors) as error:
            fault = getattr(error, "orig", error)
            code = getattr(fault, "sqlite_errorname", None) or getattr(fault, "sqlstate", "")
            if code == _UNTRANSLATABLE_CODE:
                raise EncodingError from error
            if not (isinstance(error, self._faults) or code in _OUTAGES):
                raise
            is_well = False
            raise self._outage(fault, _OUTAGES.get(code, DatabaseAwayError)) from error
        finally:
            breaker.report(is_well=is_well)

    def _outage(self, fault: BaseException, kind: type[DatabaseAwayError]) -> DatabaseAwayError:
        log.error("The database failed: %s", " ".join(map(str, fault.args[:1])))
        self._last_outage = kind
        if kind is DiskFullError:
            self._disk_full_at = time.time()
        if kind is ReadOnlyError:
            self.engine.dispose()  # after a failover, only new connections reach the new primary
        return kind()


def _require_schema(found: str | None) -> None:
    if found != SCHEMA:
        log.error("The database has schema %s, and this release needs %s.", str(found), SCHEMA)
        raise OutdatedError


def _insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def insert_if_absent(connection: Connection, table: Table, **values: Any) -> None:
    connection.execute(_insert(connection, table).values(values).on_conflict_do_nothing())


def upsert(
    connection: Connection,
    table: Table,
    values: dict[str, Any],
    where: ColumnElement[bool] | None = None,
) -> None:
    """Insert a row, or update the one with its key if that meets the condition."""
    key, insert = list(table.primary_key), _insert(connection, table).values(values)
    connection.execute(insert.on_conflict_do_update(index_elements=key, set_=values, where=where))
