"""Players' names, and forgetting a player."""

from sqlalchemy import select

from ._tables import aliases, games, keys, players, practice, tallies
from .database import Database, insert_if_absent
from .rooms import leave_all_rooms
from .upkeep import remove_games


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
        return connection.execute(players.delete().where(players.c.name == name)).rowcount


def forget_player(database: Database, player: str) -> None:
    remove_games(database, games.c.player == player)
    with database.writing() as connection:
        leave_all_rooms(connection, player)
        for table in (tallies, practice, keys, aliases):
            connection.execute(table.delete().where(table.c.player == player))
        connection.execute(players.delete().where(players.c.id == player))
