"""The keys with which a device becomes a player, and merging the player that it was."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, Table, func, select

from . import _tables as tables
from ._snapshot import dump_snapshot, load_snapshot
from ._tables import aliases, games, keys, moves, players, practice, results, rooms, seats, tallies
from .database import Database
from .records import StoredGame, Tally

Recount = Callable[[Iterable[StoredGame]], Tally]

_LEVEL = ("size", "no_guess", "difficulty")
_OWNED = (games, results, tallies, practice, seats, aliases, tables.challenges, tables.mistakes)


def save_key(database: Database, digest: str, player: str, expires_at: int | None) -> None:
    """It replaces the player's last one. A key that never expires is for recovery."""
    is_alike = keys.c.expires_at.is_not(None) if expires_at else keys.c.expires_at.is_(None)
    with database.writing() as connection:
        connection.execute(keys.delete().where(keys.c.player == player, is_alike))
        row = {"hash": digest, "player": player, "expires_at": expires_at}
        connection.execute(keys.insert(), row)


def _opens(digest: str, now: int) -> ColumnElement[bool]:
    return (keys.c.hash == digest) & (keys.c.expires_at.is_(None) | (keys.c.expires_at > now))


def owner_of_key(database: Database, digest: str, now: int) -> str | None:
    with database.reading() as connection:
        owner: str | None = connection.scalar(select(keys.c.player).where(_opens(digest, now)))
    return owner


def has_recovery_key(database: Database, player: str) -> bool:
    return bool(database.rows("SELECT 1 FROM keys WHERE player = ? AND expires_at IS NULL", player))


def present_id(database: Database, player: str) -> str:
    rows = database.rows("SELECT player FROM aliases WHERE id = ?", player)
    return str(rows[0][0]) if rows else player


def redeem_key(database: Database, digest: str, now: int, old: str, recount: Recount) -> str | None:
    """The key's owner, who now has all that was `old`'s; None if the key is spent."""
    with database.writing() as connection:
        new: str | None = connection.scalar(
            select(keys.c.player).where(_opens(digest, now)).with_for_update()
        )
        if new and new != old:
            connection.execute(keys.delete().where(_opens(digest, now), keys.c.expires_at > now))
            _merge(connection, old, new, recount)
        return new


def _merge(connection: Connection, old: str, new: str, recount: Recount) -> None:
    _keep_earlier_attempts(connection, old, new)
    levels = connection.execute(_in_both(tallies, _LEVEL, old, new)).all()
    _keep_further_practice(connection, old, new)
    for table, key in ((tallies, _LEVEL), (seats, ("room",))):
        for row in connection.execute(_in_both(table, key, old, new)).all():
            connection.execute(table.delete().filter_by(player=old, **row._asdict()))
    for table in _OWNED:
        connection.execute(table.update().filter_by(player=old), {"player": new})
    for level in levels:
        total = recount(_ended_games(connection, player=new, **level._asdict()))
        connection.execute(
            tallies.update().filter_by(player=new, **level._asdict()), total._asdict()
        )
    connection.execute(rooms.update().filter_by(host=old), {"host": new})
    is_named = connection.scalar(select(players.c.name).filter_by(id=new))
    renamed = players.delete() if is_named else players.update().values(id=new)
    connection.execute(renamed.where(players.c.id == old))
    # The old player's own recovery link goes on working if there is no other.
    connection.execute(keys.delete().where(keys.c.player == old, keys.c.expires_at.is_not(None)))
    lasting = select(keys.c.hash).where(keys.c.player == new, keys.c.expires_at.is_(None))
    moved = keys.delete() if connection.scalar(lasting) else keys.update().values(player=new)
    connection.execute(moved.where(keys.c.player == old))
    connection.execute(aliases.insert(), {"id": old, "player": new})


def _in_both(table: Table, key: Iterable[str], old: str, new: str) -> Select[*tuple[Any, ...]]:
    columns = [table.c[name] for name in key]
    of_either = select(*columns).where(table.c.player.in_((old, new)))
    return of_either.group_by(*columns).having(func.count(table.c.player.distinct()) == 2)


def _keep_earlier_attempts(connection: Connection, old: str, new: str) -> None:
    """A first attempt at mines that the other device had already played becomes a retry."""
    both = games.c.mines_key.in_(_in_both(games, ("mines_key",), old, new))
    began = select(func.min(moves.c.received_at)).where(moves.c.game == games.c.id)
    query = select(games).where(games.c.player.in_((old, new)), both)
    seen = set()
    for game in connection.execute(query.order_by(began.scalar_subquery())).all():
        if game.is_first and game.mines_key in seen:
            _, attempt, shares = load_snapshot(game.snapshot)
            retry = {"is_first": False, "snapshot": dump_snapshot("retry", attempt, shares)}
            connection.execute(games.update().filter_by(id=game.id), retry)
            figures = func.replace(results.c.figures, '"kind":"given"', '"kind":"retry"')
            result = results.update().filter_by(game=game.id)
            connection.execute(result.values(table_order=None, figures=figures))
        seen.add(game.mines_key)


def _keep_further_practice(connection: Connection, old: str, new: str) -> None:
    for topic in connection.scalars(_in_both(practice, ("topic",), old, new)).all():
        either = select(practice.c.player).where(practice.c.player.in_((old, new)))
        behind = connection.scalar(either.filter_by(topic=topic).order_by(practice.c.solved))
        connection.execute(practice.delete().filter_by(player=behind, topic=topic))


def _ended_games(connection: Connection, **conditions: object) -> Iterator[StoredGame]:
    """In the order in which they ended."""
    query = select(games.c.id, games.c.player, games.c.snapshot).join(results)
    query = query.where(*(results.c[name] == value for name, value in conditions.items()))
    for game_id, player, snapshot in connection.execute(query.order_by(results.c.id)):
        origin, attempt, _ = load_snapshot(snapshot)
        yield StoredGame(game_id, player, origin, attempt)
