"""Opening a database: SQLite or PostgreSQL, by any number of processes at once."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from . import _sqlite
from .database import WAIT_SECONDS, Database

_MIGRATIONS = Path(__file__).with_name("_migrations")
_SCHEMA_LOCK = 0x6D696E6573
_PATIENT_SECONDS = 60
# A connection for each of the server's threads. Transactions are begun by hand, where needed.
_OPTIONS = {"pool_size": 16, "pool_timeout": WAIT_SECONDS, "pool_use_lifo": True}


class DatabaseRefusedError(ValueError):
    """The database cannot be used, for the reason in the message."""


class DatabaseUnreachableError(DatabaseRefusedError):
    """Its server did not let us in, which may pass."""


def parse_url(address: str) -> URL:
    try:
        # Hosting services hand out postgres:// URLs, a spelling that SQLAlchemy does not know.
        return make_url(address.replace("postgres://", "postgresql://", 1))
    except ArgumentError as error:
        raise DatabaseRefusedError(f"the database URL is wrong: {error}") from None


def open_database(address: str, *, is_patient: bool = False) -> Database:
    """Connect, and bring the schema up to date. A patient connection waits for slow queries."""
    url = parse_url(address)
    try:
        _prepare(_connect(url, is_patient=True))
        return Database(_connect(url, is_patient=is_patient))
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
    _sqlite.create_private(url)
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
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    with engine.begin() as connection:
        # Processes that start together take turns here.
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(f"BEGIN; SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in known:
            raise DatabaseRefusedError(
                f"the database is from a newer release (schema {found}) and was left untouched;"
                " upgrade Minesweeper to open it"
            )
        if found is None and engine.name != "sqlite":
            _require_unicode(connection)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")


def _require_unicode(connection: Connection) -> None:
    """Refuse a new database that cannot hold every name. SQL_ASCII keeps any bytes."""
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise DatabaseRefusedError(
            f"the database's encoding is {encoding}, which cannot hold every name;"
            " create it with `createdb --encoding=UTF8 --template=template0`"
        )
