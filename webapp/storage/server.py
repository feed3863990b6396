"""What the server keeps for itself."""

import secrets

from sqlalchemy import select

from ._tables import server
from .database import Database, DiskFullError, insert_if_absent


def stored_secret_key(database: Database) -> str:
    """A random key, made by whichever process asks first."""
    while not (key := database.value(select(server.c.value).filter_by(name="secret_key"))):
        with database.writing() as connection:
            insert_if_absent(connection, server, name="secret_key", value=secrets.token_hex(32))
    return str(key)


def probe(database: Database) -> None:
    """Write and remove a row: a database on a full disk still answers reads."""
    name = f"probe {secrets.token_hex(8)}"
    with database.writing() as connection:
        connection.execute(server.insert().values(name=name, value=secrets.token_hex(8192)))
        connection.execute(server.delete().where(server.c.name == name))
    # The probe may fit in a page that is free when a move does not.
    if database.was_just_full:
        raise DiskFullError
