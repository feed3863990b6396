"""Rooms, with their seats and rounds. Every change raises a room's version."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, func, select

from webapp.engine import Layout

from ._snapshot import dump_layout, recent_layout
from ._tables import rooms, rounds, seats
from .database import Database

_ROUND = "d.id, d.number, d.layout, d.difficulty, d.starts_at, d.ends_at, d.is_settled"
# All that a poll needs in order to find that nothing has happened.
_ROOM = f"""SELECT r.kind, r.host, r.host_seen_at, r.is_closed, r.version, s.number, s.state,
        (SELECT sum(turns) FROM games WHERE games.round = d.id), {_ROUND}
    FROM rooms r
    LEFT JOIN seats s ON s.room = r.code AND s.player = ?
    LEFT JOIN rounds d ON d.room = r.code AND d.number = r.round
    WHERE r.code = ?"""


class SeatState(StrEnum):
    TAKEN = "taken"
    LEFT = "left"
    REMOVED = "removed"


class Seat(NamedTuple):
    """A player keeps their seat's number for as long as the room lasts."""

    number: int
    player: str
    state: SeatState
    name: str | None = None


class Round(NamedTuple):
    """Its `id` is secret. It `is_settled` once all its games have their results."""

    id: str
    number: int
    layout: Layout
    difficulty: str
    starts_at: int
    ends_at: int
    is_settled: bool = False


class Room(NamedTuple):
    """With its latest round, the `turns` made in that, and the seat of whoever is asking."""

    code: str
    kind: str
    host: str
    host_seen_at: int
    is_closed: bool
    version: int
    seat: Seat | None
    turns: int
    round: Round | None


def _round(row: Sequence[Any]) -> Round:
    round_id, number, layout, difficulty, starts_at, ends_at, is_settled = row
    times = starts_at, ends_at
    return Round(round_id, number, recent_layout(layout), difficulty, *times, bool(is_settled))


def load_room(database: Database, code: str, player: str) -> Room | None:
    for kind, host, seen_at, is_closed, version, number, state, turns, *latest in database.rows(
        _ROOM, player, code
    ):
        seat = Seat(number, player, SeatState(state)) if state else None
        round_ = _round(latest) if latest[0] else None
        return Room(code, kind, host, seen_at, bool(is_closed), version, seat, turns or 0, round_)
    return None


def load_round(database: Database, code: str, number: int) -> Round | None:
    query = f"SELECT {_ROUND} FROM rounds d WHERE room = ? AND number = ?"
    return next(map(_round, database.rows(query, code, number)), None)


def end_of_round(database: Database, round_id: str) -> int:
    """0 if its room has been pruned."""
    return database.rows("SELECT max(ends_at) FROM rounds WHERE id = ?", round_id)[0][0] or 0


def load_seats(database: Database, code: str) -> list[Seat]:
    query = """SELECT number, player, state, name FROM seats LEFT JOIN players ON id = player
        WHERE room = ? ORDER BY number"""
    rows = database.rows(query, code)
    return [Seat(number, player, SeatState(state), name) for number, player, state, name in rows]


def open_rooms_of(database: Database, player: str, since: int, limit: int) -> list[tuple[str, str]]:
    """The code and kind of those that the player hosts or sits in, the liveliest first."""
    sits_in = select(seats.c.room).filter_by(player=player, state=SeatState.TAKEN)
    hosts = select(rooms.c.code).filter_by(host=player)
    query = select(rooms.c.code, rooms.c.kind).where(
        rooms.c.code.in_(sits_in.union(hosts)), ~rooms.c.is_closed, rooms.c.host_seen_at > since
    )
    with database.reading() as connection:
        found = connection.execute(query.order_by(rooms.c.host_seen_at.desc()).limit(limit))
        return [(code, kind) for code, kind in found]


def add_room(database: Database, code: str, kind: str, host: str, now: int) -> None:
    row = {"code": code, "kind": kind, "host": host, "host_seen_at": now}
    with database.writing() as connection:
        connection.execute(rooms.insert(), row | {"is_closed": False, "version": 0, "round": 0})


@contextmanager
def _changing(database: Database, code: str, **values: object) -> Iterator[Connection]:
    """The update locks the room, so that changes to it take turns."""
    with database.writing() as connection:
        raised = rooms.update().values(version=rooms.c.version + 1, **values)
        connection.execute(raised.where(rooms.c.code == code))
        yield connection


def close_room(database: Database, code: str) -> None:
    with _changing(database, code, is_closed=True):
        pass


def save_host(database: Database, room: Room, host: str, now: int) -> None:
    """Unless somebody else has become the host since the room was loaded."""
    unchanged = rooms.update().where(rooms.c.code == room.code, rooms.c.host == room.host)
    version = rooms.c.version + int(host != room.host)
    with database.writing() as connection:
        connection.execute(unchanged.values(host=host, host_seen_at=now, version=version))


def take_seat(database: Database, code: str, player: str, most: int) -> bool:
    """False if that many others are seated."""
    with _changing(database, code) as connection:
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
    """`ConflictError` if the room has a round of that number."""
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


def leave_all_rooms(connection: Connection, player: str) -> None:
    sits_in = rooms.c.code.in_(select(seats.c.room).filter_by(player=player))
    connection.execute(rooms.update().where(sits_in).values(version=rooms.c.version + 1))
    connection.execute(rooms.update().filter_by(host=player), {"host": ""})
    connection.execute(seats.delete().filter_by(player=player))
