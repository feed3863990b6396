"""Players' names, and forgetting a player."""

from sqlalchemy import select

from ._tables import PLAYER_COLUMNS, games, players
from .aliases import present_id, writing_as
from .database import Database, insert_if_absent
from .seats import pass_rooms_on
from .upkeep import remove_games


def load_name(database: Database, player: str) -> str:
    return database.value(select(players.c.name).filter_by(id=player)) or ""


def save_name(database: Database, player: str, name: str) -> None:
    with writing_as(database, player) as (connection, player):
        connection.execute(players.delete().filter_by(id=player))
        if name:
            insert_if_absent(connection, players, id=player, name=name)


def remove_name(database: Database, name: str) -> int:
    """Take a name from every player who has it, and return how many did."""
    with database.writing() as connection:
        return connection.execute(players.delete().filter_by(name=name)).rowcount


def forget_player(database: Database, player: str) -> None:
    """Delete all that is stored about a player."""
    remove_games(database, games.c.player == player)  # the bulk, without holding others up
    with database.writing(alone=True) as connection:
        player = present_id(connection, player)
        pass_rooms_on(connection, player, "")
        for column in PLAYER_COLUMNS:
            connection.execute(column.table.delete().where(column == player))
