"""The keys with which a device becomes a player. Only their hashes are stored."""

from sqlalchemy import ColumnElement, select

from ._tables import keys
from .aliases import present_id, writing_as
from .database import Database
from .merging import Recount, merge


def save_key(database: Database, digest: str, player: str, expires_at: int | None) -> None:
    """Store a key in place of the player's last of its kind. One for recovery never expires."""
    is_alike = keys.c.expires_at.is_not(None) if expires_at else keys.c.expires_at.is_(None)
    with writing_as(database, player) as (connection, player):
        connection.execute(keys.delete().where(keys.c.player == player, is_alike))
        row = {"hash": digest, "player": player, "expires_at": expires_at}
        connection.execute(keys.insert(), row)


def _opens(digest: str, now: int) -> ColumnElement[bool]:
    return (keys.c.hash == digest) & (keys.c.expires_at.is_(None) | (keys.c.expires_at > now))


def owner_of_key(database: Database, digest: str, now: int) -> str | None:
    owner: str | None = database.value(select(keys.c.player).where(_opens(digest, now)))
    return owner


def has_recovery_key(database: Database, player: str) -> bool:
    return bool(database.rows(select(keys).filter_by(player=player, expires_at=None)))


def redeem_key(
    database: Database, digest: str, now: int, player: str, recount: Recount
) -> str | None:
    """Merge the player into the key's owner, and return the owner; None if the key is spent."""
    with database.writing(alone=True) as connection:
        owner: str | None = connection.scalar(select(keys.c.player).where(_opens(digest, now)))
        if owner and owner != (player := present_id(connection, player)):
            connection.execute(keys.delete().where(_opens(digest, now), keys.c.expires_at > now))
            merge(connection, player, owner, recount)
        return owner
