"""Who a player is now. One who was merged into another keeps their old id as an alias."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, bindparam, select

from ._tables import aliases
from .database import Database

_ALIASES = select(aliases).where(aliases.c.id.in_([bindparam("one"), bindparam("other")]))


def _present_ids(connection: Connection, one: str, other: str) -> tuple[str, str]:
    rows = connection.execute(_ALIASES, {"one": one, "other": other})
    merged = {row.id: row.player for row in rows}
    return merged.get(one, one), merged.get(other, other)


def present_id(connection: Connection, player: str) -> str:
    return _present_ids(connection, player, player)[0]


def is_same_player(database: Database, one: str, other: str) -> bool:
    with database.reading() as connection:
        return len(set(_present_ids(connection, one, other))) == 1


@contextmanager
def writing_as(database: Database, player: str) -> Iterator[tuple[Connection, str]]:
    """A transaction, with the id under which it must store the player's rows.

    No merge runs beside a transaction, so no row is ever left under an alias.
    """
    with database.writing() as connection:
        yield connection, present_id(connection, player)
