"""Rooms and their rounds. Every change raises a room's version."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, case, func, literal_column, select

from webapp.engine import Layout
from webapp.engine.snapshot import dump_layout, dumps, load_layout

from ._tables import games, rooms, rounds, seats
from .aliases import writing_as
from .database import Database


class SeatState(StrEnum):
    """A player has at most one seat in a room that is not `PAST`."""

    TAKEN = "taken"
    REMOVED = "removed"
    LEFT = "left"
    PAST = "past"  # kept for its results: its player has another seat now, or has been deleted


class Seat(NamedTuple):
    """A name in a room, and its player. Its number stays for as long as the room lasts."""

    number: int
    player: str
    state: SeatState
    name: str


class Round(NamedTuple):
    """One board of a room. Its `id` is secret. It `is_settled` once its places are stored.

    A game may last `minutes`. If the round `is_self_paced`, each player starts their own clock.
    """

    id: str
    number: int
    layout: Layout
    difficulty: str
    starts_at: int
    ends_at: int
    minutes: int
    is_self_paced: bool
    is_settled: bool = False


class Place(NamedTuple):
    """How a seat did in a round. One that took no part has no `rank`.

    `share` is of the board in a race, and of all that was opened in a co-op game. `hit` is the set
    of mines that it hit.
    """

    seat: int
    rank: int | None = None
    points: int = 0
    share: float = 0
    time_ms: int | None = None
    hit: int = 0
    last_cell: int | None = None


class Room(NamedTuple):
    """A room with its latest round, the `turns` made in that, and the seat of whoever is asking.

    A `stand_in` runs it while its host is away. `host_seen_at` is when either was last there, or
    the end of a self-paced round, until which the host counts as present.
    """

    code: str
    mode: str
    host: str
    stand_in: str
    host_seen_at: int
    is_closed: bool
    is_locked: bool
    version: int
    seat: Seat | None
    turns: int
    round: Round | None


IS_PRESENT = seats.c.state != literal_column("'past'")  # in the words of its index

_OWN = rooms.c[
    "code", "kind", "host", "stand_in", "host_seen_at", "is_closed", "is_locked", "version"
]
_ROUND = rounds.c[Round._fields]
_IS_ASKER = (seats.c.room == rooms.c.code) & (seats.c.player == bindparam("player")) & IS_PRESENT
# All that a poll needs in order to find that nothing has happened.
_ROOMS = (
    select(
        *_OWN,
        *seats.c["number", "state", "name"],
        select(func.sum(games.c.turns)).where(games.c.round == rounds.c.id).scalar_subquery(),
        *_ROUND,
    )
    .select_from(rooms)
    .outerjoin(seats, _IS_ASKER)
    .outerjoin(rounds, (rounds.c.room == rooms.c.code) & (rounds.c.number == rooms.c.round))
)
_ROOM = _ROOMS.where(rooms.c.code == bindparam("code"))


def _round(row: Sequence[Any]) -> Round:
    round_id, number, layout, *rest = row
    return Round(round_id, number, load_layout(layout), *rest)


def _room(row: Sequence[Any], player: str) -> Room:
    number, state, name, turns, *latest = row[len(_OWN) :]
    seat = Seat(number, player, SeatState(state), name) if state else None
    return Room._make((*row[: len(_OWN)], seat, turns or 0, _round(latest) if latest[0] else None))


def load_room(database: Database, code: str, player: str) -> Room | None:
    rows = database.rows(_ROOM, code=code, player=player)
    return _room(rows[0], player) if rows else None


def rooms_of(database: Database, player: str, limit: int) -> list[Room]:
    """The rooms that the player hosts or has had a seat in, the latest first."""
    sat_in = select(seats.c.room).where(seats.c.player == player)
    own = rooms.c.code.in_(sat_in.union(select(rooms.c.code).filter_by(host=player)))
    query = _ROOMS.where(own).order_by(rooms.c.host_seen_at.desc()).limit(limit)
    return [_room(row, player) for row in database.rows(query, player=player)]


def load_round(database: Database, code: str, number: int) -> Round | None:
    rows = database.rows(select(*_ROUND).filter_by(room=code, number=number))
    return _round(rows[0]) if rows else None


def load_places(database: Database, code: str) -> dict[int, list[Place]]:
    """The places of each settled round, the best first, by the round's number."""
    query = select(rounds.c.number, rounds.c.places).filter_by(room=code, is_settled=True)
    rows = database.rows(query.order_by(rounds.c.number))
    return {number: [Place(*each) for each in json.loads(places)] for number, places in rows}


def end_of_round(database: Database, round_id: str | None) -> int:
    """When a round ends or has ended; 0 if its room has been pruned."""
    return database.value(select(rounds.c.ends_at).filter_by(id=round_id)) or 0


def unsettled_rounds(database: Database, now: int, player: str | None) -> list[tuple[str, Round]]:
    """Rounds that are over but not settled, with their rooms' codes: a player's, or all."""
    query = select(rounds.c.room, *_ROUND).where(~rounds.c.is_settled, rounds.c.ends_at <= now)
    if player:
        query = query.where(rounds.c.room.in_(select(seats.c.room).filter_by(player=player)))
    return [(row.room, _round(row[1:])) for row in database.rows(query.order_by(rounds.c.ends_at))]


def add_room(database: Database, code: str, mode: str, host: str, now: int) -> None:
    with writing_as(database, host) as (connection, host):
        row = {"code": code, "kind": mode, "host": host, "host_seen_at": now}
        connection.execute(rooms.insert(), row | {"is_closed": False, "version": 0, "round": 0})


@contextmanager
def changing(database: Database, code: str, **values: object) -> Iterator[Connection]:
    """Run a transaction that raises the room's version, which also makes changes take turns."""
    with database.writing() as connection:
        raised = rooms.update().values(version=rooms.c.version + 1, **values)
        connection.execute(raised.where(rooms.c.code == code))
        yield connection


def set_switches(database: Database, code: str, **switches: bool) -> None:
    """Store whether a room `is_closed` or `is_locked`."""
    with changing(database, code, **switches):
        pass


def save_presence(database: Database, room: Room, player: str, now: int) -> None:
    """Store that the player runs the room now, unless it has changed hands since it was loaded.

    They are its stand-in if it has another host.
    """
    unchanged = rooms.update().filter_by(code=room.code, host=room.host, stand_in=room.stand_in)
    with writing_as(database, player) as (connection, player):
        host = room.host or player
        stand_in = "" if player == host else player
        version = rooms.c.version + int((host, stand_in) != (room.host, room.stand_in))
        seen_at = case((rooms.c.host_seen_at > now, rooms.c.host_seen_at), else_=now)
        connection.execute(
            unchanged.values(host=host, stand_in=stand_in, host_seen_at=seen_at, version=version)
        )


def add_round(database: Database, code: str, round_: Round) -> None:
    """Store a room's next round. Raises `ConflictError` if it has one of that number."""
    present_until = {"host_seen_at": round_.ends_at} if round_.is_self_paced else {}
    with changing(database, code, round=round_.number, **present_until) as connection:
        row = round_._asdict() | {"room": code, "layout": dump_layout(round_.layout)}
        connection.execute(rounds.insert(), row)


def end_round(database: Database, code: str, round_id: str, now: int) -> None:
    with changing(database, code) as connection:
        running = rounds.update().where(rounds.c.id == round_id, rounds.c.ends_at > now)
        if connection.execute(running, {"ends_at": now}).rowcount:
            ahead = rooms.update().where(rooms.c.code == code, rooms.c.host_seen_at > now)
            connection.execute(ahead, {"host_seen_at": now})


def save_places(database: Database, code: str, round_id: str, places: list[Place]) -> None:
    """Settle a round. Its first places stand."""
    with changing(database, code) as connection:
        unsettled = rounds.update().filter_by(id=round_id, is_settled=False)
        connection.execute(unsettled, {"is_settled": True, "places": dumps(places)})
