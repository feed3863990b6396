"""Opening a database: SQLite or PostgreSQL, by any number of processes at once.

Only a starting server creates or migrates one. A host's command that did so would change the
schema under an older server, or act on a new, empty database and report success.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from webapp.log import log

from . import _sqlite
from ._tables import SCHEMA
from .database import PLAYERS_LOCK, WAIT_SECONDS, Database

_MIGRATIONS = Path(__file__).with_name("_migrations")
_SCHEMA_LOCK = 0x6D696E6573
_PATIENT_SECONDS = 60
# A connection for each of the server's threads. Transactions are begun by hand, where needed.
_OPTIONS = {"pool_size": 16, "pool_timeout": WAIT_SECONDS, "pool_use_lifo": True}
# A server stores its key as it starts. Earlier releases' commands left databases without any row.
_IS_IN_USE = """
    SELECT EXISTS (SELECT 1 FROM server) OR EXISTS (SELECT 1 FROM games)
        OR EXISTS (SELECT 1 FROM players)"""
_WHICH_DATABASE = "run this with the server's MINESWEEPER_DATA_DIR or MINESWEEPER_DATABASE_URL"


class DatabaseRefusedError(ValueError):
    """The database cannot be used, for the reason in the message."""


class DatabaseUnreachableError(DatabaseRefusedError):
    """Its server did not let us in, which may pass."""


def open_database(address: str) -> Database:
    """Connect for a starting server, and create the schema or bring it up to date."""
    with _refusing(address) as url:
        if url.get_backend_name() == "sqlite":
            _sqlite.create_private(url)
        _prepare(_connect(url, is_patient=True))
        return Database(_connect(url, is_patient=False))


def open_for_upkeep(address: str) -> Database:
    """Connect to a database that a server of this release has used. Slow queries are waited for."""
    with _existing(address) as connection:
        if (found := _schema_of(connection)) != SCHEMA:
            raise DatabaseRefusedError(
                f"the database at {address_of(connection.engine.url)} has the older schema"
                f" {found}, and was left untouched; restart the server to upgrade it"
            )
    return Database(connection.engine)


def back_up(address: str, target: Path) -> Path:
    """Copy a SQLite database of any schema into a new file, and return where it came from."""
    if not address.startswith("sqlite"):
        raise ValueError("only SQLite is copied this way; for PostgreSQL, use pg_dump")
    if target.exists():
        raise ValueError(f"{target} exists, and was left as it is")
    with _existing(address) as connection:
        source = _sqlite.file_of(connection)
        _copy(source, target)
    connection.engine.dispose()
    return source


def address_of(url: URL) -> str:
    """A database's address without its password."""
    return url.set(query={}).render_as_string(hide_password=True)


@contextmanager
def _existing(address: str) -> Iterator[Connection]:
    with _refusing(address) as url:
        missing = DatabaseRefusedError(
            f"there is no database of the game at {address_of(url)}; {_WHICH_DATABASE}"
        )
        engine = _connect(url, is_patient=True)
        is_path = engine.name == "sqlite" and "uri" not in url.query
        if is_path and not Path(str(url.database)).is_file():  # connecting would create it
            raise missing
        with engine.connect() as connection:
            has_schema = MigrationContext.configure(connection).get_current_revision()
            if not (has_schema and connection.exec_driver_sql(_IS_IN_USE).scalar()):
                raise missing
            yield connection


@contextmanager
def _refusing(address: str) -> Iterator[URL]:
    """Read an address, and turn whatever goes wrong with it into a refusal that says why."""
    try:
        # Hosting services hand out postgres:// URLs, a spelling that SQLAlchemy does not know.
        url = make_url(address.replace("postgres://", "postgresql://", 1))
        yield url
    except ImportError as error:
        raise DatabaseRefusedError(
            f"the database driver {error.name} is missing; install the 'hosting' extra"
        ) from None
    except ArgumentError as error:
        raise DatabaseRefusedError(f"the database URL is wrong: {error}") from None
    except DBAPIError as error:
        may_pass = isinstance(error, OperationalError) and url.get_backend_name() != "sqlite"
        refusal = DatabaseUnreachableError if may_pass else DatabaseRefusedError
        raise refusal(f"cannot open the database: {error.orig}") from None


def _connect(url: URL, *, is_patient: bool) -> Engine:
    options = _OPTIONS | {"isolation_level": "AUTOCOMMIT"}
    if url.get_backend_name() == "postgresql":
        from . import _postgresql  # its driver is an extra

        return _postgresql.connect(url, options, WAIT_SECONDS, is_patient=is_patient)
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise DatabaseRefusedError("the database URL must name a SQLite file or PostgreSQL")
    return _sqlite.connect(url, options, _PATIENT_SECONDS if is_patient else WAIT_SECONDS)


def _prepare(engine: Engine) -> None:
    try:
        _migrate(engine)
        if engine.name == "sqlite":
            _sqlite.use_write_ahead_log(engine, _PATIENT_SECONDS)
            _sqlite.make_private(engine)
    finally:
        engine.dispose()


def _migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    with engine.begin() as connection:
        # Processes that start together take turns here.
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"BEGIN; SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        if (found := _schema_of(connection)) == SCHEMA:
            return
        if engine.name != "sqlite":  # a running server's writes wait, and then find the new schema
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({PLAYERS_LOCK})")
        elif found:
            _copy_aside(_sqlite.file_of(connection), found)
        if found is None and engine.name != "sqlite":
            _require_unicode(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _schema_of(connection: Connection) -> str | None:
    """The latest migration that a database has had. One from a newer release is refused."""
    found = MigrationContext.configure(connection).get_current_revision()
    if found and found > SCHEMA:
        raise DatabaseRefusedError(
            f"the database is from a newer release (schema {found}) and was left untouched;"
            " upgrade Minesweeper to open it"
        )
    return found


def _copy_aside(file: Path, schema: str) -> None:
    numbers = (f"-{number}" if number > 1 else "" for number in count(1))
    names = (file.with_name(f"{file.name}.schema-{schema}{number}") for number in numbers)
    target = next(name for name in names if not name.exists())
    _copy(file, target)
    log.warning("Before its upgrade, the database was copied to %s", str(target))


def _copy(source: Path, target: Path) -> None:
    try:
        _sqlite.copy(source, target)
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", None) or error
        raise DatabaseRefusedError(f"cannot copy the database to {target}: {cause}") from None


def _require_unicode(connection: Connection) -> None:
    """Refuse a new database that cannot hold every name. SQL_ASCII keeps any bytes."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise DatabaseRefusedError(
            f"the database's encoding is {encoding}, which cannot hold every name;"
            " create it with `createdb --encoding=UTF8 --template=template0`"
        )
