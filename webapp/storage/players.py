"""Players' names, the names that the host has blocked, and forgetting a player."""

from collections import Counter
from collections.abc import Collection

from sqlalchemy import Connection, select

from ._tables import PLAYER_COLUMNS, blocked_names, games, players, results, seats
from .aliases import present_id, writing_as
from .bests import show_bests
from .database import Database, upsert
from .seats import pass_rooms_on, update_seats
from .upkeep import remove_games


def load_name(database: Database, player: str) -> str:
    return database.value(select(players.c.name).filter_by(id=player)) or ""


def is_listed(database: Database, player: str) -> bool:
    return bool(database.value(select(players.c.is_listed).filter_by(id=player)))


def save_name(database: Database, player: str, name: str, *, is_listed: bool | None = None) -> None:
    """Store a name, and perhaps whether it is listed. A player with no name is never listed."""
    with writing_as(database, player) as (connection, player):
        if not name:
            _drop_name(connection, player)
        elif is_listed is None:
            upsert(connection, players, {"id": player, "name": name})
        else:
            upsert(connection, players, {"id": player, "name": name, "is_listed": is_listed})
            show_bests(connection, player, is_listed=is_listed)


def _drop_name(connection: Connection, player: str) -> None:
    connection.execute(players.delete().filter_by(id=player))
    take_name_off_tables(connection, player)
    show_bests(connection, player, is_listed=False)


def take_name_off_tables(connection: Connection, player: str) -> None:
    """Make the player's rows on tables anonymous. They chose to show the old name, not the next."""
    own = results.update().filter_by(player=player, shows_name=True)
    connection.execute(own.values(shows_name=False))


def names_in_use(database: Database) -> Counter[str]:
    """How many players have each name, as their own or in a room."""
    both = select(players.c.name, players.c.id).union(select(seats.c.name, seats.c.player))
    return Counter(name for name, _ in database.rows(both) if name)


def remove_names(database: Database, names: Collection[str]) -> None:
    with database.writing() as connection:
        for player in connection.scalars(
            select(players.c.id).where(players.c.name.in_(names))
        ).all():
            _drop_name(connection, player)
        update_seats(connection, seats.c.name.in_(names), name="")


def load_blocks(database: Database) -> list[str]:
    return [name for (name,) in database.rows(select(blocked_names.c.name))]


def save_block(database: Database, name: str) -> None:
    with database.writing() as connection:
        upsert(connection, blocked_names, {"key": name, "name": name})


def lift_blocks(database: Database, names: Collection[str]) -> None:
    with database.writing() as connection:
        connection.execute(blocked_names.delete().where(blocked_names.c.name.in_(names)))


def forget_player(database: Database, player: str) -> None:
    """Delete all that is stored about a player."""
    # Most rows go in small transactions first, so that other players are not held up.
    remove_games(database, games.c.player == player)
    with database.writing(alone=True) as connection:
        player = present_id(connection, player)
        pass_rooms_on(connection, player, "")
        for column in PLAYER_COLUMNS:
            connection.execute(column.table.delete().where(column == player))
