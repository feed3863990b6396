"""Finding a room, who may see it, and who runs it."""

import secrets
import unicodedata
from contextlib import suppress
from enum import StrEnum

from webapp.play.limits import Rate
from webapp.play.modes import MODES
from webapp.play.modes.room import RoomMode
from webapp.play.refusals import NoRoom, NotHost, RoomAsleep, RoomEnded, RoomLocked
from webapp.play.visit import Visit
from webapp.storage import rooms
from webapp.storage.database import ConflictError
from webapp.storage.rooms import Room, SeatState

ROOM_MODES = {name: mode for name, mode in MODES.items() if isinstance(mode, RoomMode)}

_CODE_DIGITS = 8  # digits can be read aloud in any language
_HEARTBEAT_MS = 60_000
_AWAKE_MS = 24 * 60 * 60 * 1000  # A room falls asleep once its host has been away for this long.
_MOST_LISTED = 500


class Phase(StrEnum):
    LOBBY = "lobby"
    COUNTDOWN = "countdown"
    RUNNING = "running"
    OVER = "over"


def phase_of(room: Room, now: int) -> Phase:
    if room.round is None:
        return Phase.LOBBY
    if now >= room.round.ends_at:
        return Phase.OVER
    return Phase.COUNTDOWN if now < room.round.starts_at else Phase.RUNNING


def seat_taken(room: Room) -> int | None:
    return room.seat.number if room.seat and room.seat.state is SeatState.TAKEN else None


def is_host(visit: Visit, room: Room) -> bool:
    return room.host == visit.player


def digits_in(typed: str) -> str:
    """The digits of a code, in any script, without the spaces or dashes between them."""
    return "".join(str(unicodedata.decimal(sign)) for sign in typed[:100] if sign.isdecimal())


def code_in(typed: str) -> str:
    """Read a room's code, typed with spaces or dashes, or from its whole link."""
    code = digits_in(typed.strip().rstrip("/").rpartition("/")[2])
    if len(code) != _CODE_DIGITS:
        raise NoRoom
    return code


def create(visit: Visit, mode: str) -> str:
    visit.spend(Rate.NEW_GAMES)
    while True:
        code = f"{secrets.randbelow(10**_CODE_DIGITS):0{_CODE_DIGITS}}"
        with suppress(ConflictError):
            rooms.add_room(visit.database, code, mode, visit.player, visit.now)
            return code


def find(visit: Visit, code: str, *, has_seat_code: bool = False) -> Room:
    """Load a room. One that has ended, is locked or lacks its host is only for its members.

    Someone who brings a seat's code may be one, and must be shown nothing until that is checked.
    """
    room = rooms.load_room(visit.database, code_in(code), visit.cookie_id)
    if room and (room.seat or room.host == visit.cookie_id):
        # A merged id has no rooms, so this one needs no lookup. That spares each move a query.
        visit.player = visit.cookie_id
    elif room and visit.player != visit.cookie_id:
        room = rooms.load_room(visit.database, room.code, visit.player)
    if room and (room.seat or is_host(visit, room)):
        return room
    # Past the limit, a right code is refused too, or a guesser could tell it from the wrong ones.
    # Visitors with no cookie are not counted as one session, since a whole class arrives so.
    guesser = visit.caller._replace(session=visit.cookie_id)
    visit.limits.spend(guesser, Rate.WRONG_CODES, cost=int(room is None))
    if room is None:
        raise NoRoom
    if room.is_closed:
        raise RoomEnded
    if not has_seat_code:
        require_open_to_newcomers(visit, room)
    return room


def require_open_to_newcomers(visit: Visit, room: Room) -> None:
    if room.is_locked:
        raise RoomLocked
    if visit.now - room.host_seen_at > _AWAKE_MS:
        raise RoomAsleep


def enter(visit: Visit, room: Room) -> Room:
    """Refuse a room that has ended. Otherwise note that its host is there, if that is who asks."""
    if room.is_closed:
        raise RoomEnded
    if is_host(visit, room) and visit.now - room.host_seen_at > _HEARTBEAT_MS:
        rooms.save_presence(visit.database, room.code, visit.now)
    return room


def own_rooms(visit: Visit) -> list[Room]:
    """The visitor's rooms that are open or have results."""
    found = rooms.rooms_of(visit.database, visit.player, _MOST_LISTED)
    return [room for room in found if room.round or not room.is_closed]


def require_host(visit: Visit, room: Room) -> None:
    if not is_host(visit, room):
        raise NotHost


def lock(visit: Visit, room: Room, is_locked: bool) -> None:
    require_host(visit, room)
    rooms.set_switches(visit.database, room.code, is_locked=is_locked)
