"""What a host wants to know of a database."""

from sqlalchemy import func, select, text

from ._tables import games, rooms
from .database import Database
from .opening import address_of

_SQLITE_BYTES = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
_POSTGRESQL_BYTES = "SELECT pg_database_size(current_database())"


def describe(database: Database) -> dict[str, object]:
    """Its address without a password, its size and its schema."""
    return {
        "address": address_of(database.engine.url),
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
