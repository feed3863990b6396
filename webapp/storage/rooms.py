"""Rooms, with their seats and rounds. Every change raises a room's version."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from webapp.engine import Layout
from webapp.engine.snapshot import dump_layout, load_layout

from ._tables import games, players, rooms, rounds, seats
from .aliases import present_id, writing_as
from .database import Database

_ROUND = rounds.c["id", "number", "layout", "difficulty", "starts_at", "ends_at", "is_settled"]
# All that a poll needs in order to find that nothing has happened.
_ROOM = (
    select(
        *rooms.c["code", "kind", "host", "host_seen_at", "is_closed", "version"],
        *seats.c["number", "state"],
        select(func.sum(games.c.turns)).where(games.c.round == rounds.c.id).scalar_subquery(),
        *_ROUND,
    )
    .select_from(rooms)
    .outerjoin(seats, (seats.c.room == rooms.c.code) & (seats.c.player == bindparam("player")))
    .outerjoin(rounds, (rounds.c.room == rooms.c.code) & (rounds.c.number == rooms.c.round))
    .where(rooms.c.code == bindparam("code"))
)


class SeatState(StrEnum):
    TAKEN = "taken"
    LEFT = "left"
    REMOVED = "removed"


class Seat(NamedTuple):
    """A player's place in a room. They keep its number for as long as the room lasts."""

    number: int
    player: str
    state: SeatState
    name: str | None = None


class Round(NamedTuple):
    """One board of a room. Its `id` is secret. It `is_settled` once its games have results."""

    id: str
    number: int
    layout: Layout
    difficulty: str
    starts_at: int
    ends_at: int
    is_settled: bool = False


class Room(NamedTuple):
    """A room with its latest round, the `turns` made in that, and the seat of whoever is asking."""

    code: str
    mode: str
    host: str
    host_seen_at: int
    is_closed: bool
    version: int
    seat: Seat | None
    turns: int
    round: Round | None


def _round(row: Sequence[Any]) -> Round:
    round_id, number, layout, *rest = row
    return Round(round_id, number, load_layout(layout), *rest)


def load_room(database: Database, code: str, player: str) -> Room | None:
    for row in database.rows(_ROOM, code=code, player=player):
        number, state, turns, *latest = row[6:]
        seat = Seat(number, player, SeatState(state)) if state else None
        return Room._make((*row[:6], seat, turns or 0, _round(latest) if latest[0] else None))
    return None


def load_round(database: Database, code: str, number: int) -> Round | None:
    rows = database.rows(select(*_ROUND).filter_by(room=code, number=number))
    return _round(rows[0]) if rows else None


def end_of_round(database: Database, round_id: str | None) -> int:
    """When a round ends or has ended; 0 if its room has been pruned."""
    return database.value(select(rounds.c.ends_at).filter_by(id=round_id)) or 0


def unsettled_rounds(database: Database, now: int, player: str | None) -> list[tuple[str, Round]]:
    """Rounds that are over but not settled, with their rooms' codes: a player's, or all."""
    query = select(rounds.c.room, *_ROUND).where(~rounds.c.is_settled, rounds.c.ends_at <= now)
    if player:
        query = query.where(rounds.c.room.in_(select(seats.c.room).filter_by(player=player)))
    return [(row.room, _round(row[1:])) for row in database.rows(query.order_by(rounds.c.ends_at))]


def load_seats(database: Database, code: str) -> list[Seat]:
    query = select(*seats.c["number", "player", "state"], players.c.name).filter_by(room=code)
    named = query.outerjoin(players, players.c.id == seats.c.player).order_by(seats.c.number)
    return [Seat(r.number, r.player, SeatState(r.state), r.name) for r in database.rows(named)]


def open_rooms_of(database: Database, player: str, since: int, limit: int) -> list[tuple[str, str]]:
    """The code and mode of the rooms that the player hosts or sits in, the liveliest first."""
    sits_in = select(seats.c.room).filter_by(player=player, state=SeatState.TAKEN)
    hosts = select(rooms.c.code).filter_by(host=player)
    query = select(rooms.c.code, rooms.c.kind).where(
        rooms.c.code.in_(sits_in.union(hosts)), ~rooms.c.is_closed, rooms.c.host_seen_at > since
    )
    found = database.rows(query.order_by(rooms.c.host_seen_at.desc()).limit(limit))
    return [(code, mode) for code, mode in found]


def add_room(database: Database, code: str, mode: str, host: str, now: int) -> None:
    with writing_as(database, host) as (connection, host):
        row = {"code": code, "kind": mode, "host": host, "host_seen_at": now}
        connection.execute(rooms.insert(), row | {"is_closed": False, "version": 0, "round": 0})


@contextmanager
def _changing(database: Database, code: str, **values: object) -> Iterator[Connection]:
    """Run a transaction that raises the room's version, which also makes changes take turns."""
    with database.writing() as connection:
        raised = rooms.update().values(version=rooms.c.version + 1, **values)
        connection.execute(raised.where(rooms.c.code == code))
        yield connection


def close_room(database: Database, code: str) -> None:
    with _changing(database, code, is_closed=True):
        pass


def save_host(database: Database, room: Room, host: str, now: int) -> None:
    """Store who the host is and that they are here, unless another has taken over meanwhile."""
    unchanged = rooms.update().where(rooms.c.code == room.code, rooms.c.host == room.host)
    version = rooms.c.version + int(host != room.host)
    with writing_as(database, host) as (connection, host):
        connection.execute(unchanged.values(host=host, host_seen_at=now, version=version))


def take_seat(database: Database, code: str, player: str, most: int) -> bool:
    """Seat the player, or return False if that many others are seated."""
    with _changing(database, code) as connection:
        player = present_id(connection, player)
        others = seats.c.room == code, seats.c.player != player, seats.c.state == SeatState.TAKEN
        if (connection.scalar(select(func.count()).where(*others)) or 0) >= most:
            return False
        own = seats.update().where(seats.c.room == code, seats.c.player == player)
        if not connection.execute(own, {"state": SeatState.TAKEN}).rowcount:
            # No version comes twice, so no number does, even if its player is deleted.
            number = select(rooms.c.version).filter_by(code=code).scalar_subquery()
            row = {"room": code, "player": player, "number": number, "state": SeatState.TAKEN}
            connection.execute(seats.insert().values(row))
        return True


def vacate_seat(database: Database, code: str, number: int, state: SeatState) -> None:
    with _changing(database, code) as connection:
        connection.execute(seats.update().filter_by(room=code, number=number), {"state": state})


def add_round(database: Database, code: str, round_: Round) -> None:
    """Store a room's next round. Raises `ConflictError` if it has one of that number."""
    with _changing(database, code, round=round_.number) as connection:
        row = round_._asdict() | {"room": code, "layout": dump_layout(round_.layout)}
        connection.execute(rounds.insert(), row)


def end_round(database: Database, code: str, round_id: str, now: int) -> None:
    with _changing(database, code) as connection:
        running = rounds.update().where(rounds.c.id == round_id, rounds.c.ends_at > now)
        connection.execute(running, {"ends_at": now})


def mark_settled(database: Database, code: str, round_id: str) -> None:
    with _changing(database, code) as connection:
        connection.execute(rounds.update().filter_by(id=round_id), {"is_settled": True})


def pass_rooms_on(connection: Connection, player: str, heir: str) -> None:
    """Make `heir` the host of a player's rooms, and tell those where they sit of a change."""
    sits_in = rooms.c.code.in_(select(seats.c.room).filter_by(player=player))
    connection.execute(rooms.update().where(sits_in).values(version=rooms.c.version + 1))
    connection.execute(rooms.update().filter_by(host=player), {"host": heir})
