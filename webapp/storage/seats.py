"""A room's seats, and what becomes of them when their player is merged or deleted."""

from collections.abc import Callable

from sqlalchemy import ColumnElement, Connection, bindparam, select

from ._tables import games, rooms, rounds, seats
from .aliases import present_id
from .database import Database
from .records import id_from
from .rooms import IS_PRESENT, Seat, SeatState, changing

NEW = 0  # the number of a seat that is not yet stored

_SEATS = select(*seats.c[Seat._fields]).filter_by(room=bindparam("code")).order_by(seats.c.number)

# Given the asker's id and the room's seats, it returns those that change, or raises.
Decide = Callable[[str, list[Seat]], list[Seat]]


def _seats(connection: Connection, code: str) -> list[Seat]:
    rows = connection.execute(_SEATS, {"code": code}).all()
    return [Seat(number, player, SeatState(state), *rest) for number, player, state, *rest in rows]


def load_seats(database: Database, code: str) -> list[Seat]:
    with database.reading() as connection:
        return _seats(connection, code)


def change_seats(database: Database, code: str, asker: str, decide: Decide) -> None:
    """Store what is decided, with no other change to the room in between.

    A seat's unfinished game goes with it to whoever now holds it.
    """
    with changing(database, code) as connection:
        for seat in decide(present_id(connection, asker), _seats(connection, code)):
            if seat.number == NEW:
                # A new seat's number is the room's version, which is never repeated.
                number = select(rooms.c.version).filter_by(code=code).scalar_subquery()
                row = seat._asdict() | {"room": code, "number": number}
                connection.execute(seats.insert().values(row))
            else:
                own = seats.update().filter_by(room=code, number=seat.number)
                connection.execute(own, seat._asdict())
                _pass_game_on(connection, code, seat)


def _pass_game_on(connection: Connection, code: str, seat: Seat) -> None:
    running = select(rounds.c.id).filter_by(room=code, is_settled=False)
    for round_id in connection.scalars(running).all():
        own = games.update().filter_by(id=id_from(round_id, seat.number), is_unfinished=True)
        connection.execute(own.where(games.c.player != seat.player), {"player": seat.player})


def update_seats(connection: Connection, which: ColumnElement[bool], **values: str) -> None:
    """Change seats in any room, and tell those rooms' pages."""
    their_rooms = rooms.c.code.in_(select(seats.c.room).where(which))
    connection.execute(rooms.update().where(their_rooms).values(version=rooms.c.version + 1))
    connection.execute(seats.update().where(which), values)


def pass_rooms_on(connection: Connection, player: str, heir: str) -> None:
    """Give a player's rooms and seats to `heir`, or with none, keep the seats without a name."""
    connection.execute(rooms.update().where(rooms.c.host == player), {"host": heir})
    if heir:
        _keep_one_present(connection, player, heir)
    nameless = {} if heir else {"name": "", "code": "", "state": SeatState.PAST}
    update_seats(connection, seats.c.player == player, player=heir, **nameless)


def _keep_one_present(connection: Connection, player: str, heir: str) -> None:
    """If both players have a seat in a room, keep the one that is taken, or else the heir's."""
    rows = connection.execute(select(seats).where(seats.c.player.in_((player, heir)), IS_PRESENT))
    kept = set()
    for row in sorted(rows, key=lambda row: (list(SeatState).index(row.state), row.player != heir)):
        if row.room in kept:
            own = seats.update().filter_by(room=row.room, number=row.number)
            connection.execute(own, {"state": SeatState.PAST})
        kept.add(row.room)
