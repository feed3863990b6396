"""Rooms and their rounds. Every change raises a room's version."""

import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, exists, literal_column, select

from webapp.engine import Layout
from webapp.engine.snapshot import dump_layout, dumps, load_layout

from ._tables import games, rooms, rounds, seats
from .aliases import writing_as
from .database import Database
from .records import id_from


class SeatState(StrEnum):
    """A player has at most one seat in a room that is not `PAST`."""

    TAKEN = "taken"
    REMOVED = "removed"
    LEFT = "left"
    PAST = "past"  # kept for its results: its player has another seat now, or has been deleted


class Seat(NamedTuple):
    """A name in a room, and its player. Its number stays for as long as the room lasts.

    Its `code` lets another browser take it. A seat that was removed or deleted has none.
    """

    number: int
    player: str
    state: SeatState
    name: str
    code: str = ""

    @property
    def is_removed(self) -> bool:
        return bool(self.player) and not self.code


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

    def game_id(self, seat: int | None) -> str:
        """The id of a seat's game, or without a seat, of the one that all share."""
        return id_from(self.id, seat)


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

    `host_seen_at` is when its host was last there, or the end of a self-paced round, until which
    the host counts as present. `host` is empty once they have deleted their data.
    """

    code: str
    mode: str
    host: str
    host_seen_at: int
    is_closed: bool
    is_locked: bool
    version: int
    seat: Seat | None
    turns: int
    round: Round | None


# This is written exactly as in the partial index, or the database would not use that index.
IS_PRESENT = seats.c.state != literal_column("'past'")

_ROUND = rounds.c[Round._fields]
# All that a move needs of a room, and all that a poll needs to find that nothing has happened.
# Plain SQL spares both SQLAlchemy's work on parameters and rows.
_ROOMS = f"""
    SELECT rooms.code, kind, host, host_seen_at, is_closed, is_locked, version,
        seats.number, state, name, seats.code,
        (SELECT sum(turns) FROM games WHERE games.round = rounds.id),
        {", ".join(f"rounds.{name}" for name in Round._fields)}
    FROM rooms
    LEFT JOIN seats ON seats.room = rooms.code AND seats.player = ? AND state != 'past'
    LEFT JOIN rounds ON rounds.room = rooms.code AND rounds.number = rooms.round"""
_ROOM = f"{_ROOMS} WHERE rooms.code = ?"
_ROOMS_OF = f"""{_ROOMS}
    WHERE rooms.code IN (
        SELECT room FROM seats WHERE player = ? UNION SELECT code FROM rooms WHERE host = ?)
    ORDER BY host_seen_at DESC LIMIT ?"""


def _round(row: Sequence[Any]) -> Round:
    round_id, number, layout, *rest, is_self_paced, is_settled = row
    switches = bool(is_self_paced), bool(is_settled)
    return Round._make((round_id, number, load_layout(layout), *rest, *switches))


def _room(row: Sequence[Any], player: str) -> Room:
    code, mode, host, host_seen_at, is_closed, is_locked, version, *rest = row
    number, state, name, seat_code, turns, *latest = rest
    seat = Seat(number, player, SeatState(state), name, seat_code) if state else None
    switches, round_ = (bool(is_closed), bool(is_locked)), _round(latest) if latest[0] else None
    return Room(code, mode, host, host_seen_at, *switches, version, seat, turns or 0, round_)


def load_room(database: Database, code: str, player: str) -> Room | None:
    return next((_room(row, player) for row in database.read_plain(_ROOM, player, code)), None)


def rooms_of(database: Database, player: str, limit: int) -> list[Room]:
    """The rooms that the player hosts or has had a seat in, the latest first."""
    return [_room(row, player) for row in database.read_plain(_ROOMS_OF, *[player] * 3, limit)]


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


def unsettled_rounds(
    database: Database, now: int, player: str | None
) -> list[tuple[str, str, Round]]:
    """Rounds that are over but not settled, with their room's code and mode: a player's, or all."""
    query = select(rooms.c.code, rooms.c.kind, *_ROUND).join(rounds)
    query = query.where(~rounds.c.is_settled, rounds.c.ends_at <= now).order_by(rounds.c.ends_at)
    if player:
        query = query.where(rounds.c.room.in_(select(seats.c.room).filter_by(player=player)))
    return [(row.code, row.kind, _round(row[2:])) for row in database.rows(query)]


def add_room(database: Database, code: str, mode: str, host: str, now: int) -> None:
    with writing_as(database, host) as (connection, host):
        row = {"code": code, "kind": mode, "host": host, "host_seen_at": now}
        connection.execute(rooms.insert(), row | {"is_closed": False, "version": 0, "round": 0})


@contextmanager
def changing(database: Database, code: str, **values: object) -> Iterator[Connection]:
    """Run a transaction that raises the room's version. That also locks the room meanwhile."""
    with database.writing() as connection:
        raised = rooms.update().values(version=rooms.c.version + 1, **values)
        connection.execute(raised.where(rooms.c.code == code))
        yield connection


def set_switches(database: Database, code: str, **switches: bool) -> None:
    """Store whether a room `is_closed` or `is_locked`."""
    with changing(database, code, **switches):
        pass


def save_presence(database: Database, code: str, now: int) -> None:
    """Store that a room's host is there."""
    earlier = rooms.update().where(rooms.c.code == code, rooms.c.host_seen_at < now)
    with database.writing() as connection:
        connection.execute(earlier.values(host_seen_at=now))


def add_round(database: Database, code: str, round_: Round) -> None:
    """Store a room's next round. Raises `ConflictError` if it has one of that number."""
    present_until = {"host_seen_at": round_.ends_at} if round_.is_self_paced else {}
    with changing(database, code, round=round_.number, **present_until) as connection:
        row = round_._asdict() | {"room": code, "layout": dump_layout(round_.layout)}
        connection.execute(rounds.insert(), row)


def remove_round(database: Database, code: str, round_: Round) -> bool:
    """Take back a round, unless a game of it has begun. Returns whether it is gone."""
    is_unplayed = ~exists().where(games.c.round == round_.id)
    with changing(database, code) as connection:
        own = rounds.delete().where(rounds.c.id == round_.id, is_unplayed)
        if is_removed := bool(connection.execute(own).rowcount):
            connection.execute(rooms.update().filter_by(code=code).values(round=round_.number - 1))
        return is_removed


def end_round(database: Database, code: str, round_id: str, now: int) -> None:
    with changing(database, code) as connection:
        running = rounds.update().where(rounds.c.id == round_id, rounds.c.ends_at > now)
        if connection.execute(running, {"ends_at": now}).rowcount:
            ahead = rooms.update().where(rooms.c.code == code, rooms.c.host_seen_at > now)
            connection.execute(ahead, {"host_seen_at": now})


def save_places(database: Database, code: str, round_id: str, places: list[Place]) -> None:
    """Store a round's places, which settles it. If it has places already, those are kept."""
    with changing(database, code) as connection:
        unsettled = rounds.update().filter_by(id=round_id, is_settled=False)
        connection.execute(unsettled, {"is_settled": True, "places": dumps(places)})
