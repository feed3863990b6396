"""Players' names, and forgetting a player."""

import unicodedata

from sqlalchemy import select

from ._tables import games, players, tallies
from .database import Database, insert_if_absent


def tidy_name(name: str) -> str:
    """One spelling for names that look the same, so that a host can type the one they see."""
    return " ".join(unicodedata.normalize("NFC", name).split())


def load_name(database: Database, player: str) -> str:
    with database.reading() as connection:
        return connection.scalar(select(players.c.name).where(players.c.id == player)) or ""


def save_name(database: Database, player: str, name: str) -> None:
    with database.writing() as connection:
        connection.execute(players.delete().where(players.c.id == player))
        if name:
            insert_if_absent(connection, players, id=player, name=name)


def remove_name(database: Database, name: str) -> int:
    """Returns how many players had it."""
    with database.writing() as connection:
        removal = players.delete().where(players.c.name == tidy_name(name))
        return connection.execute(removal).rowcount


def forget_player(database: Database, player: str) -> None:
    """Moves and results go with their games."""
    with database.writing() as connection:
        connection.execute(games.delete().where(games.c.player == player))
        connection.execute(tallies.delete().where(tallies.c.player == player))
        connection.execute(players.delete().where(players.c.id == player))
