"""What a host's commands ask of a database: its figures, and the removal of old rows."""

from sqlalchemy import ColumnElement, exists, func, select, text

from ._tables import games, keys, metadata, rooms, rounds, server
from .database import Database
from .opening import address_of

_SQLITE_BYTES = "SELECT page_count * page_size FROM pragma_page_count(), pragma_page_size()"
_POSTGRESQL_BYTES = "SELECT pg_database_size(current_database())"


def describe(database: Database) -> dict[str, object]:
    """Give a database's address without its password, its size and its schema."""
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


_GAMES_AT_ONCE = 50


def _is_abandoned(before: int) -> ColumnElement[bool]:
    is_awaited = exists().where(rounds.c.id == games.c.round, ~rounds.c.is_settled)
    return games.c.is_unfinished & (games.c.moved_at < before) & ~is_awaited


def count_abandoned(database: Database, before: int) -> tuple[int, int]:
    """How many games never ended and were last moved before then, and their turns."""
    query = select(func.count(), func.sum(games.c.turns)).where(_is_abandoned(before))
    [(count, turns)] = database.rows(query)
    return count, turns or 0


def remove_abandoned(database: Database, before: int) -> int:
    return remove_games(database, _is_abandoned(before))


def count_idle_rooms(database: Database, before: int) -> int:
    return int(database.value(select(func.count()).where(rooms.c.host_seen_at < before)))


def remove_idle_rooms(database: Database, before: int) -> int:
    """Remove rooms whose host was last there before then. The games that ended in them stay."""
    with database.writing() as connection:
        return connection.execute(rooms.delete().where(rooms.c.host_seen_at < before)).rowcount


def remove_expired_keys(database: Database, now: int) -> None:
    with database.writing() as connection:
        connection.execute(keys.delete().where(keys.c.expires_at < now))


def remove_everything(database: Database) -> None:
    """Empty a sandbox. Its secret key stays, since the running server signs cookies with it."""
    with database.writing(alone=True) as connection:
        for table in reversed(metadata.sorted_tables):
            if table is not server:
                connection.execute(table.delete())


def remove_games(database: Database, condition: ColumnElement[bool]) -> int:
    """Remove games with their turns and results, a few at a time, so that others can move."""
    ids = [game.id for game in database.rows(select(games.c.id).where(condition))]
    removed = 0
    for first in range(0, len(ids), _GAMES_AT_ONCE):
        batch = games.c.id.in_(ids[first : first + _GAMES_AT_ONCE])
        with database.writing() as connection:
            removed += connection.execute(games.delete().where(batch, condition)).rowcount
    return removed
